//! Readers: puzzles from anyone's files, streamed, with the format told from the content.
//!
//! `source` undoes compression. One parser for each family of formats finds the puzzles, and hands
//! their text to the `collector`, which alone makes grids of it.

mod collector;
mod columns;
mod entry;
mod input;
mod json;
mod options;
mod parquet;
mod reader;
mod source;
mod symbols;
mod table;
mod text;
mod xml;

pub use entry::{Batch, Entry, Origin};
pub use input::{Input, Pace, read, with_identity};
pub use options::{ReadOptions, Reading};
pub use reader::is_typed_puzzle;
pub use symbols::is_ruined_number;
