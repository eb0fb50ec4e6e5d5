//! Plain text: a puzzle to a line, or a grid over several, among comments, titles and rules.
//!
//! `conventions` are learnt from the first lines. `lines` then sorts each line: rows go to `piles`,
//! the grids among `words` go to the collector, and what is left goes to a `block`, which names it.

mod block;
mod caption;
mod conventions;
mod frame;
mod labels;
mod lines;
mod piles;
mod row;
mod sheet;
mod solo;
mod stack;
mod words;

pub use lines::Lines;
use sudoku_press_common::internal::Text;
pub use words::is_qqwing_sentence;

use super::collect::{Collector, Parser};
use super::entry::{Entry, Origin};
use super::options::{Purpose, ReadOptions, Reading};
use crate::record::Field;

pub fn is_solo_id(text: &str) -> bool {
    solo::cells(text).is_some()
}

/// The cells of each grid that `prose` quotes, as a prompt or an answer does.
pub fn grids_in_prose(prose: &str) -> Vec<String> {
    // A list over several lines may begin and end inside a sentence.
    let prose = prose.replace("[[", "\n[[").replace("]]", "]]\n");
    let reading =
        Reading::new(&ReadOptions { skip_invalid: true, ..Default::default() }, Purpose::Checking);
    let mut collector = Collector::new(Origin::new("", "line"), reading);
    let mut lines = Lines::new(Text::new(&[], Box::new(prose.as_bytes())), &prose, None);
    while lines.advance(&mut collector).unwrap_or(false) {}
    let cells = |entry: Entry| {
        let puzzle = entry.marks.as_ref().map_or(entry.puzzle.to_string(), ToString::to_string);
        [puzzle].into_iter().chain(entry.stated(Field::Solution).map(str::to_owned))
    };
    let batch = collector.take(true);
    let answers = batch.answers.into_iter().map(|answer| answer.grid.to_string());
    batch.entries.into_iter().flat_map(cells).chain(answers).collect()
}
