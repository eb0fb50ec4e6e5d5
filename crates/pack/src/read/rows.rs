//! The rows of a binary table, each value as the text that a csv would hold.

use std::collections::VecDeque;

use sudoku_press_common::Result;
use sudoku_press_common::internal::Context;

use super::collect::Collector;
use super::columns::{Columns, SAMPLE_ROWS, no_puzzle_column};
use super::options::Reading;
use super::parser::{BoxedParser, Parser};

type RowTexts<'a> = Box<dyn Iterator<Item = Result<Vec<String>>> + Send + 'a>;

struct TypedRows<'a> {
    rows: RowTexts<'a>,
    /// The rows that were read to choose the columns.
    first: VecDeque<Vec<String>>,
    columns: Columns,
    position: u64,
}

/// The parser of the table called `name`, whose columns have `headings`.
pub fn open<'a>(
    name: &str,
    headings: Vec<String>,
    mut rows: RowTexts<'a>,
    reading: &Reading,
) -> Result<BoxedParser<'a>> {
    let first = rows.by_ref().take(SAMPLE_ROWS).collect::<Result<Vec<_>>>();
    let first = first.with_context(|| format!("cannot read {name}"))?;
    let columns = Columns::choose(headings, &first, reading).context(name)?;
    let columns = columns.ok_or_else(|| no_puzzle_column(name))?;
    Ok(Box::new(TypedRows { rows, first: first.into(), columns, position: 0 }))
}

impl Parser<'_> for TypedRows<'_> {
    fn advance(&mut self, collector: &mut Collector) -> Result<bool> {
        self.position += 1;
        let Some(row) = self.first.pop_front().map(Ok).or_else(|| self.rows.next()) else {
            return Ok(false);
        };
        let row = row.map_err(|cause| collector.fatal(self.position, cause))?;
        let cells = Vec::from_iter(row.iter().map(String::as_str));
        self.columns.hand_over(self.position, &cells, collector).map(|()| true)
    }
}
