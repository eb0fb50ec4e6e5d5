//! Puzzles that exist already, into an output.

mod census;
mod pipeline;
mod records;

pub use pipeline::{Converted, Task, convert};
pub use records::write;
