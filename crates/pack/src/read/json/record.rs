//! Objects that are records: a puzzle, and what is said of it.

use serde_json::Value;
use sudoku_press_common::Result;

use super::value::{Members, RAGGED, is_one_grid, is_ragged};
use crate::read::collect::Collector;
use crate::read::columns::{Columns, grids_in, text_of};
use crate::read::names::{Meaning, is_same};
use crate::read::symbols;
use crate::record::Field;

/// The place among `members` of the one whose key and content make it the puzzle.
pub fn named_puzzle(members: &Members) -> Option<usize> {
    let is_grid = |value: &Value| match value {
        Value::Array(items) => is_one_grid(items),
        Value::String(text) => symbols::holds_grid(text),
        _ => value.as_f64().is_some_and(|number| number > 1e10),
    };
    let ranks = members.known.iter().enumerate().filter_map(|(place, (key, value))| {
        Some((key.puzzle_rank.filter(|_| is_grid(value))?, place))
    });
    ranks.min().map(|(_, place)| place)
}

/// The quick way for the usual record, whose only puzzle is at `place`. Returns false, having done
/// nothing, for any other.
pub fn read_plain(
    line: u64,
    members: Members,
    place: usize,
    collector: &mut Collector,
) -> Result<bool> {
    let Members { mut known, may_hold_more } = members;
    let (_, puzzle) = known.swap_remove(place);
    if is_ragged(&puzzle) {
        return collector.fault(line, RAGGED).map(|()| true);
    }
    let puzzle = text_of(puzzle);
    let cells = symbols::squeeze(&puzzle);
    let texts = Vec::from_iter(known.into_iter().map(|(key, value)| (key, text_of(value))));
    let is_odd = |(key, text): &(Meaning, String)| match key.field {
        Some(Field::Solution) => text.len() > symbols::MIN_CELLS && !symbols::holds_grid(text),
        Some(_) => false,
        None => symbols::may_hold_grid(text),
    };
    if may_hold_more || symbols::is_full(&cells) || texts.iter().any(is_odd) {
        return Ok(false);
    }
    let fields = Vec::from_iter(texts.iter().filter_map(|(key, text)| Some((key.field?, &**text))));
    collector.record(line, &cells, &fields).map(|()| true)
}

/// An object as the one row of a table. What is nested has a column of its own, named by its path.
#[derive(Default)]
pub struct FlatRecord {
    names: Vec<String>,
    row: Vec<String>,
    /// For each column, whether it is nested.
    is_nested: Vec<bool>,
    is_ragged: bool,
}

impl FlatRecord {
    pub fn of(object: serde_json::Map<String, Value>) -> Self {
        let mut record = Self::default();
        object.into_iter().for_each(|(name, value)| record.add(name, value, false));
        record
    }

    fn add(&mut self, name: String, value: Value, is_nested: bool) {
        let meaning = Meaning::of(&name);
        let is_whole = meaning.is_rule || meaning.field.is_some() && meaning.puzzle_rank.is_none();
        match value {
            Value::Object(members) if !is_whole => {
                members
                    .into_iter()
                    .for_each(|(key, it)| self.add(format!("{name}.{key}"), it, true));
            }
            Value::Array(items) if !is_whole && !is_one_grid(&items) => {
                items.into_iter().for_each(|item| self.add(format!("{name}[]"), item, true));
            }
            value => {
                let is_ragged = !is_whole && is_ragged(&value);
                let text = text_of(value);
                self.is_ragged |= is_ragged && symbols::holds_grid(&text);
                self.names.push(name);
                self.row.push(text);
                self.is_nested.push(is_nested);
            }
        }
    }

    /// Whether it is one record though no key names a puzzle, and not a group of several.
    pub fn is_one_record(&self) -> bool {
        let unnamed =
            || (0..self.row.len()).filter(|&it| Meaning::of(&self.names[it]).field.is_none());
        let is_puzzle =
            |cells: &str| symbols::is_puzzle(cells) && symbols::region_map(cells).is_none();
        let has_puzzle =
            |&column: &usize| grids_in(&self.row[column]).iter().any(|it| is_puzzle(it));
        let (bare, quoted): (Vec<_>, Vec<_>) =
            unnamed().filter(has_puzzle).partition(|&it| symbols::holds_grid(&self.row[it]));
        match (&bare[..], &quoted[..]) {
            ([only], _) => !self.is_nested[*only],
            ([], [first, rest @ ..]) => {
                rest.iter().all(|&it| grids_in(&self.row[it]) == grids_in(&self.row[*first]))
            }
            _ => false,
        }
    }

    /// Whether one of the keys that were `asked` for holds a grid.
    pub fn has_any(&self, asked: &[String]) -> bool {
        self.names.iter().zip(&self.row).any(|(name, text)| {
            asked.iter().any(|it| is_same(it, name))
                && (symbols::holds_grid(text) || !grids_in(text).is_empty())
        })
    }

    /// Reads it as a table's row is read. With `is_chosen`, a key around it was the one asked for.
    pub fn hand_over(self, line: u64, is_chosen: bool, collector: &mut Collector) -> Result<()> {
        if self.is_ragged {
            return collector.fault(line, RAGGED);
        }
        let mut reading = collector.reading.clone();
        reading.options.column.retain(|_| !is_chosen);
        let rows = [self.row];
        match Columns::choose(self.names, &rows, &reading)? {
            Some(mut columns) => columns.hand_over(
                line,
                &Vec::from_iter(rows[0].iter().map(String::as_str)),
                collector,
            ),
            None => collector.fault(line, "the puzzle is missing"),
        }
    }
}
