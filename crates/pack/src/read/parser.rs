//! What the reader asks of the code for each format.

use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_common::internal::Text;

use super::collect::Collector;

/// What finds the puzzles in one family of formats.
pub trait Parser<'a> {
    /// Reads a little more into `collector`. Returns false at the end of the input.
    fn advance(&mut self, collector: &mut Collector) -> Result<bool>;

    /// Its text, if it stands between two lines with nothing open, and what reads more such lines.
    fn between_lines(&mut self) -> Option<(&mut Text<'a>, LineReader)> {
        None
    }
}

/// Reads all of a text as a parser would go on to, and tells whether that left nothing open.
pub type LineReader = Arc<dyn Fn(Text, &mut Collector) -> Result<bool> + Send + Sync>;

pub type BoxedParser<'a> = Box<dyn Parser<'a> + Send + 'a>;
