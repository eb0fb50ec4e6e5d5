//! Pagination: what is on each page, worked out from the outline alone.

mod pager;
pub mod pagination;
pub mod printer;
