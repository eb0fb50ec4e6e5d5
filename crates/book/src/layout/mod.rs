//! The parts that pages are made of, and how much room each takes.

pub mod caption;
pub mod design;
pub mod frame;
pub mod grid;
pub mod rows;
pub mod slots;
pub mod text;
