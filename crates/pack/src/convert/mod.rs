//! Puzzles that exist already, into an output.

mod census;
mod converter;
mod pipeline;
mod records;
mod task;

pub use pipeline::{Converted, convert, read_whole};
pub use records::write;
pub use task::{ExportOptions, RateOptions, SolveOptions, Task};
