//! Readers: puzzles from anyone's files, streamed, with the format told from the content.
//!
//! `source` undoes compression. One parser for each family of formats finds the puzzles, and hands
//! their text to the collector, which alone makes grids of it.
//!
//! A parser accounts for all of its input. What it does not hand over is plainly no puzzle, or is a
//! fault, or goes into the collector's ledger, from which the warnings are made.

mod collect;
mod columns;
mod dates;
mod entry;
mod held;
mod input;
mod json;
mod looks;
mod names;
mod notation;
mod numpy;
mod options;
mod parquet;
mod parser;
mod reader;
mod relay;
mod rows;
mod source;
mod symbols;
mod table;
mod text;
mod values;
mod workbook;
mod xml;

pub use dates::{DateOrder, DateSurvey, date_of};
pub use entry::{Batch, Entry, Origin, outcomes};
pub use input::{Input, Pace, read, with_identity};
pub use options::{Purpose, ReadOptions, Reading};
pub use reader::is_typed_puzzle;
pub use symbols::is_ruined_number;
