//! Objects that are records: a puzzle, and what is said of it.

use serde_json::Value;
use sudoku_press_common::Result;

use super::value::{Members, Pairs, RAGGED, is_one_grid, is_ragged};
use crate::field::Field;
use crate::read::collect::Collector;
use crate::read::columns::{Columns, SAMPLE_ROWS};
use crate::read::held::{grids_in, is_prose};
use crate::read::looks;
use crate::read::names::{Meaning, is_among};
use crate::read::notation::Notation;
use crate::read::symbols;
use crate::read::values::{text_of, text_under};

/// The place among `members` of the one whose key and content make it the puzzle.
pub fn named_puzzle(members: &Members) -> Option<usize> {
    let is_grid = |value: &Value| match value {
        Value::Array(items) => {
            is_one_grid(items) && (items.len() >= symbols::MIN_CELLS || !items[0].is_number())
        }
        Value::String(text) => symbols::is_grid(text) || looks::holds_grid(text) && !is_prose(text),
        _ => value.as_f64().is_some_and(|number| number > 1e10),
    };
    let ranks = members.known.iter().enumerate().filter_map(|(place, (key, value))| {
        Some((key.puzzle_rank.filter(|_| is_grid(value))?, place))
    });
    ranks.min().map(|(_, place)| place)
}

/// Whether `members` are those of f-puzzles, whose grid has an object for each cell.
pub fn is_of_fpuzzles(members: &Members) -> bool {
    let has_size = members.known.iter().any(|(key, _)| key.field == Some(Field::Size));
    let is_grid = |key: &Meaning| key.puzzle_rank == Meaning::of("grid").puzzle_rank;
    has_size && members.known.iter().any(|(key, value)| value[0][0].is_object() && is_grid(key))
}

/// The quick way for the usual record, whose only puzzle is at `place`. Returns false, having done
/// nothing, for any other.
pub fn read_plain(
    line: u64,
    members: Members,
    place: usize,
    collector: &mut Collector,
) -> Result<bool> {
    let Members { mut known, others, may_hold_more } = members;
    let (_, puzzle) = known.swap_remove(place);
    if is_ragged(&puzzle) {
        return collector.fault(line, RAGGED).map(|()| true);
    }
    let puzzle = text_of(puzzle);
    let cells = symbols::squeeze(&puzzle);
    let texts = Vec::from_iter(known.into_iter().map(|(key, value)| (key, text_of(value))));
    let is_odd = |(key, text): &(Meaning, String)| match key.field {
        Some(Field::Solution) => !symbols::is_grid(text) && is_prose(text),
        Some(Field::Clues) | None => looks::may_hold_grid(text),
        Some(_) => false,
    };
    if may_hold_more || looks::is_full(&cells) || texts.iter().any(is_odd) {
        return Ok(false);
    }
    others.iter().for_each(|key| collector.leave_out(line, key, || true));
    let fields = Vec::from_iter(texts.iter().filter_map(|(key, text)| Some((key.field?, &**text))));
    collector.record(line, &cells, &fields).map(|()| true)
}

/// A longer path is cut, as each value below it has a copy.
const LONGEST_PATH: usize = 80;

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
    pub fn of(Pairs(members): Pairs) -> Self {
        let mut record = Self::default();
        members.into_iter().for_each(|(name, value)| record.add(name, value, false));
        record
    }

    fn add(&mut self, name: String, value: Value, is_nested: bool) {
        let name = String::from_iter(name.chars().take(LONGEST_PATH));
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
                let text = text_under(&name, value);
                self.is_ragged |= is_ragged && looks::holds_grid(&text);
                self.names.push(name);
                self.row.push(text);
                self.is_nested.push(is_nested);
            }
        }
    }

    /// Whether it is one record though no key names a puzzle, and not a group of several.
    pub fn is_one_record(&self) -> bool {
        let may_hold_puzzle = |name| Meaning::of(name).field.is_none_or(|it| it == Field::Link);
        let unnamed = || (0..self.row.len()).filter(|&it| may_hold_puzzle(&self.names[it]));
        let is_puzzle = |cells: &str| looks::is_puzzle(cells) && looks::region_map(cells).is_none();
        let has_puzzle = |&column: &usize| {
            let text = &self.row[column];
            Notation::of(text).is_some() || grids_in(text).iter().any(|it| is_puzzle(it))
        };
        let (bare, quoted): (Vec<_>, Vec<_>) =
            unnamed().filter(has_puzzle).partition(|&it| !is_prose(&self.row[it]));
        match (&bare[..], &quoted[..]) {
            ([only], _) => !self.is_nested[*only],
            ([], [first, rest @ ..]) => {
                rest.iter().all(|&it| grids_in(&self.row[it]) == grids_in(&self.row[*first]))
            }
            _ => false,
        }
    }

    /// Its text that is nearly a puzzle, where all the grids that can be read are full.
    pub fn hidden_puzzle(&self) -> Option<&str> {
        let grids = Vec::from_iter(self.row.iter().map(|text| grids_in(text)));
        let mut all = grids.iter().flatten().peekable();
        let are_full = all.peek().is_some() && all.all(|cells| looks::is_full(cells));
        let is_hidden = |(text, grids): &(&String, &Vec<_>)| {
            grids.is_empty()
                && is_prose(text)
                && looks::is_nearly_puzzle(text)
                && Notation::of(text).is_none()
        };
        self.row.iter().zip(&grids).find(is_hidden).filter(|_| are_full).map(|it| &**it.0)
    }

    /// Whether one of the keys that were `asked` for holds a grid.
    pub fn has_any(&self, asked: &[String]) -> bool {
        self.names.iter().zip(&self.row).any(|(name, text)| {
            is_among(name, asked)
                && (looks::holds_grid(text)
                    || Notation::of(text).is_some()
                    || !grids_in(text).is_empty())
        })
    }

    /// Reads it as a table's row is read. With `is_chosen`, a key around it was the one asked for.
    pub fn hand_over(self, line: u64, is_chosen: bool, collector: &mut Collector) -> Result<()> {
        if self.is_ragged {
            return collector.fault(line, RAGGED);
        }
        read_table(line, (self.names, vec![self.row]), is_chosen, collector)
    }
}

/// Reads the names and the rows of a table, all of which is at `line`.
pub fn read_table(
    line: u64,
    (names, rows): (Vec<String>, Vec<Vec<String>>),
    is_chosen: bool,
    collector: &mut Collector,
) -> Result<()> {
    let mut reading = collector.reading.clone();
    reading.options.column.retain(|_| !is_chosen);
    let Some(mut columns) = Columns::choose(names, &rows[..rows.len().min(SAMPLE_ROWS)], &reading)?
    else {
        return collector.fault(line, "the puzzle is missing");
    };
    rows.iter().try_for_each(|row| {
        columns.hand_over(line, &Vec::from_iter(row.iter().map(String::as_str)), collector)
    })
}
