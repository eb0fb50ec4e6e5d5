//! Pagination: what is on each page.

pub mod doubts;
mod pager;
pub mod pagination;
pub mod printer;
