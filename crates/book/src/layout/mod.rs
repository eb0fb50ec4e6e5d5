//! The parts that pages are made of, and how much room each takes.

pub mod board;
pub mod caption;
pub mod design;
pub mod frame;
mod grid;
pub mod lattice;
pub mod level_marks;
mod notice;
pub mod shaped;
pub mod slots;
pub mod text;
mod wording;
