//! JSON of any layout: records, bare grids, and the lists and groups around them.
//!
//! A file may be larger than memory, so the brackets around the puzzles are walked here, and
//! serde reads each value that is a puzzle or a record.

mod by_column;
mod record;
mod scanner;
mod value;

use std::io::BufRead;
use std::sync::Arc;

use record::FlatRecord;
use scanner::{Look, Scanner};
use serde_json::Value;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Text, other_format, quoted};
use sudoku_press_core::Size;
use value::{ParsedMembers, RAGGED, is_one_grid, is_ragged};

use super::collect::{Collector, Remark};
use super::held::{grids_in, is_prose};
use super::looks::{self, holds_grid};
use super::names::{Meaning, is_among};
use super::notation::{Game, Notation};
use super::parser::{LineReader, Parser};
use super::source::{MAX_RECORD_BYTES, too_long};
use super::symbols;
use super::values::text_of;
use crate::field::Field;
use crate::format::JSON_FORMAT;
use crate::fpuzzles;

const MAX_NESTING: usize = 64;

/// Whether a text that begins with `sample` is JSON. `[Puzzle]` begins an sdk file.
pub fn starts(sample: &str) -> bool {
    let is_comment = |line: &str| line.is_empty() || symbols::is_comment(line);
    let first = sample.lines().map(str::trim).find(|line| !is_comment(line)).unwrap_or_default();
    match first.strip_prefix('[').map(str::trim_start) {
        // NumPy prints a grid in brackets too, but without commas.
        Some(_) if first.ends_with(']') && first.contains(' ') && !first.contains([',', '"']) => {
            false
        }
        Some(rest) => !rest.starts_with(char::is_alphabetic) || rest.starts_with("null"),
        None => first.starts_with('{'),
    }
}

/// What the keys around a value make of it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    /// Its grids are puzzles.
    #[default]
    Open,
    /// It is under a key such as `solution`, and its grids are not.
    Under(Field),
    /// The caller named keys, and it is under none of them.
    NotAsked,
}

impl Place {
    /// The place of what is under the key `name`.
    fn under(self, name: &str, meaning: Meaning, asked: &[String]) -> Self {
        match (self, meaning.field.filter(|_| meaning.puzzle_rank.is_none())) {
            _ if is_among(name, asked) => Self::Open,
            (Self::Open, Some(field)) => Self::Under(field),
            _ => self,
        }
    }
}

/// A list or an object that is being walked.
#[derive(Default)]
struct Container {
    /// Its closing bracket. The file itself has none.
    close: Option<u8>,
    place: Place,
    /// Whether it is an object too long to be read as a record.
    is_oversized: bool,
    has_puzzles: bool,
    /// The line of an item that is no puzzle, which is a fault if it stands among puzzles.
    stray: Option<u64>,
}

pub struct Walker<'a> {
    scanner: Scanner<'a>,
    container: Container,
    outer: Vec<Container>,
}

impl<'a> Walker<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self { scanner: Scanner { text }, container: Container::default(), outer: Vec::new() }
    }

    fn enter(&mut self, close: u8, place: Place, collector: &Collector) -> Result<()> {
        if self.outer.len() >= MAX_NESTING {
            let cause = format!("the JSON is nested deeper than the limit of {MAX_NESTING}");
            return Err(collector.fatal(self.scanner.text.line(), cause));
        }
        self.scanner.text.consume(1);
        let inner = Container { close: Some(close), place, ..Container::default() };
        self.outer.push(std::mem::replace(&mut self.container, inner));
        Ok(())
    }

    /// Whether the text of a value outside any record is meant as a puzzle.
    fn is_puzzle(&self, text: &str) -> bool {
        // Under a key, a date or a short list of numbers is no damaged puzzle.
        let cells = symbols::squeeze(text);
        let is_sure = symbols::is_grid(&cells) || cells.len() > Size::Nine.cell_count() / 2;
        holds_grid(text) && (is_sure || self.container.close != Some(b'}'))
    }

    /// Notes whether an item was a puzzle, and faults those that are not where others are.
    fn note_item(&mut self, line: u64, is_puzzle: bool, collector: &mut Collector) -> Result<()> {
        let container = &mut self.container;
        container.has_puzzles |= is_puzzle;
        if !is_puzzle && container.close != Some(b'}') {
            container.stray.get_or_insert(line);
        }
        match container.stray.take_if(|_| container.has_puzzles) {
            Some(line) => {
                collector.fault(line, "this item has no puzzle, where those beside it have")
            }
            None => Ok(()),
        }
    }

    fn object(&mut self, place: Place, collector: &mut Collector) -> Result<()> {
        let line = self.scanner.text.line();
        let members = if collector.reading.keeps_fields() {
            self.scanner.look(MAX_RECORD_BYTES)?.map(|ParsedMembers::<true>(members)| members)
        } else {
            self.scanner.look(MAX_RECORD_BYTES)?.map(|ParsedMembers::<false>(members)| members)
        };
        let (members, length) = match members {
            Look::Value(members, length) => (members, length),
            Look::Broken(error) => {
                return self.scanner.broken(&error, self.outer.is_empty(), collector);
            }
            Look::TooLong => {
                self.enter(b'}', place, collector)?;
                self.container.is_oversized = true;
                return Ok(());
            }
        };
        let is_sought = place == Place::NotAsked;
        let named = record::named_puzzle(&members).filter(|_| !is_sought);
        if named.is_none() && !is_sought && record::is_of_fpuzzles(&members) {
            let json = String::from_utf8_lossy(&self.scanner.text.window(length)?[..length]);
            let game = fpuzzles::decode(&json).map(Game::from);
            self.scanner.text.consume(length);
            self.note_item(line, true, collector)?;
            return collector.game(line, game, &[]);
        }
        // Keys of a record, with no puzzle among them: its grids are something else.
        let lacks_puzzle = !is_sought
            && members.known.iter().any(|(key, value)| {
                key.puzzle_rank == Some(0) && (value.is_string() || value.is_null())
                    || key.field == Some(Field::Regions)
            });
        let is_usual = named.is_some_and(|at| {
            !members.known[at].1.is_array() || members.known[at].0.field.is_none()
        });
        if self.outer.is_empty() && !is_usual {
            let object = serde_json::from_slice(&self.scanner.text.window(length)?[..length]);
            if let Some(table) = object.ok().as_ref().and_then(by_column::table_of) {
                self.scanner.text.consume(length);
                self.note_item(line, true, collector)?;
                return record::read_table(line, table, false, collector);
            }
        }
        if let Some(puzzle) = named {
            self.note_item(line, true, collector)?;
            if record::read_plain(line, members, puzzle, collector)? {
                self.scanner.text.consume(length);
                return Ok(());
            }
        }
        // A long object without a puzzle of its own is a group of records.
        let bytes = &self.scanner.text.window(length)?[..length];
        let holds_more = bytes[1..].iter().any(|c| b"[{".contains(c));
        let flat = (named.is_some() || length <= Text::WINDOW_BYTES)
            .then(|| serde_json::from_slice(bytes).map(FlatRecord::of).ok());
        let is_record = |flat: &FlatRecord| match place {
            Place::NotAsked => flat.has_any(&collector.reading.options.column),
            _ => named.is_some() || flat.is_one_record(),
        };
        let flat = flat.flatten();
        if let Some(text) = flat.as_ref().filter(|_| !is_sought).and_then(FlatRecord::hidden_puzzle)
        {
            self.scanner.text.consume(length);
            return collector.fault(
                line,
                format!("{} is nearly a puzzle, but in no form that is read", quoted(text)),
            );
        }
        match flat.filter(is_record) {
            Some(flat) => {
                self.scanner.text.consume(length);
                self.note_item(line, true, collector)?;
                flat.hand_over(line, !is_sought, collector)
            }
            None if lacks_puzzle && !holds_more => {
                self.scanner.text.consume(length);
                self.note_item(line, false, collector)
            }
            None => self.enter(b'}', place, collector),
        }
    }

    /// A value that stands outside any record.
    fn loose(
        &mut self,
        line: u64,
        text: &str,
        place: Place,
        collector: &mut Collector,
    ) -> Result<()> {
        let is_open = matches!(place, Place::Open | Place::Under(Field::Link));
        if let Some(notation) = Notation::of(text).filter(|_| is_open) {
            self.note_item(line, true, collector)?;
            return collector.game(line, notation.game(), &[]);
        }
        let is_bare = self.is_puzzle(text) && !is_prose(text);
        let grids =
            if is_bare { vec![symbols::squeeze(text).into_owned()] } else { grids_in(text) };
        match place {
            Place::Open => {
                self.note_item(line, !grids.is_empty(), collector)?;
                if grids.is_empty()
                    && looks::is_nearly_puzzle(text)
                    && text.contains(char::is_alphabetic)
                {
                    collector.pass_over(line, text);
                }
                grids.iter().try_for_each(|cells| collector.loose(line, cells))?;
            }
            Place::Under(field) if grids.iter().any(|cells| looks::is_puzzle(cells)) => {
                collector.remark(Remark::UnreadColumn(Some(field.name().into())), line, "");
            }
            Place::Under(_) if !grids.is_empty() && collector.reading.keeps_fields() => {
                collector.remark(Remark::SolutionApart, line, "");
            }
            Place::Under(field @ (Field::Date | Field::Section | Field::Split))
                if self.container.place == place && collector.reading.keeps_fields() =>
            {
                collector.remark(Remark::UnusedValue(field), line, text);
            }
            Place::Under(_) | Place::NotAsked => {}
        }
        Ok(())
    }

    fn list(&mut self, place: Place, collector: &mut Collector) -> Result<()> {
        let line = self.scanner.text.line();
        // A list that is longer than the window is no grid.
        let (items, length) = match self.scanner.look::<Vec<Value>>(Text::WINDOW_BYTES)? {
            Look::Value(items, length) if is_one_grid(&items) => (items, length),
            Look::Broken(error) => {
                return self.scanner.broken(&error, self.outer.is_empty(), collector);
            }
            _ => return self.enter(b']', place, collector),
        };
        self.scanner.text.consume(length);
        let grid = Value::Array(items);
        let is_ragged = is_ragged(&grid);
        let text = text_of(grid);
        if is_ragged && place == Place::Open && self.is_puzzle(&text) {
            self.note_item(line, true, collector)?;
            return collector.fault(line, RAGGED);
        }
        self.loose(line, &text, place, collector)
    }

    /// Refuses a file of ours from a later release. The next key tells it from other people's.
    fn check_format(&mut self, value: &Value, line: u64, collector: &mut Collector) -> Result<()> {
        let Some(format) = value.as_u64().filter(|&it| it > JSON_FORMAT.into()) else {
            return Ok(());
        };
        self.scanner.peek(collector)?;
        let next = self.scanner.text.window(16)?;
        if next.starts_with(b"\"generator\"") || next.starts_with(b"\"puzzles\"") {
            return Err(collector.fatal(line, other_format("JSON", format, JSON_FORMAT)));
        }
        Ok(())
    }

    fn leave(&mut self, collector: &mut Collector) -> Result<()> {
        self.scanner.text.consume(1);
        let inner = std::mem::replace(&mut self.container, self.outer.pop().unwrap_or_default());
        if matches!(inner.place, Place::Under(_)) || inner.has_puzzles || inner.close == Some(b']')
        {
            return Ok(());
        }
        self.note_item(self.scanner.text.line(), false, collector)
    }
}

impl<'a> Parser<'a> for Walker<'a> {
    fn between_lines(&mut self) -> Option<(&mut Text<'a>, LineReader)> {
        let read = |text: Text, collector: &mut Collector| {
            let mut walker = Walker::new(text);
            walker.container.has_puzzles = true;
            while walker.advance(collector)? {}
            Ok(true)
        };
        let is_between = self.outer.is_empty() && self.container.has_puzzles;
        is_between.then(|| (&mut self.scanner.text, Arc::new(read) as LineReader))
    }

    fn advance(&mut self, collector: &mut Collector) -> Result<bool> {
        let mut next = self.scanner.peek(collector)?;
        if next == self.container.close {
            return if next.is_some() { self.leave(collector).map(|()| true) } else { Ok(false) };
        }
        if self.outer.is_empty() && !collector.reading.options.column.is_empty() {
            self.container.place = Place::NotAsked;
        }
        let (mut key, mut is_format, mut place) = (Meaning::default(), false, self.container.place);
        if self.container.close == Some(b'}') && next.is_some() {
            let name = self.scanner.scalar(self.outer.is_empty(), collector)?;
            let (Some(Value::String(name)), Some(b':')) = (name, self.scanner.peek(collector)?)
            else {
                return Err(collector
                    .fatal(self.scanner.text.line(), "this is not valid JSON: expected a key"));
            };
            (key, is_format) = (Meaning::of(&name), name == "format" && self.outer.len() == 1);
            place = place.under(&name, key, &collector.reading.options.column);
            self.scanner.text.consume(1);
            next = self.scanner.peek(collector)?;
        }
        let line = self.scanner.text.line();
        match next {
            None => {
                return Err(collector.fatal(line, "the JSON ends too soon; the file was cut short"));
            }
            Some(b'{') if matches!(place, Place::Under(_)) => self.enter(b'}', place, collector)?,
            Some(b'{') => self.object(place, collector)?,
            Some(b'[') => self.list(place, collector)?,
            Some(_) => {
                let Some(value) = self.scanner.scalar(self.outer.is_empty(), collector)? else {
                    return Ok(true);
                };
                if is_format {
                    self.check_format(&value, line, collector)?;
                }
                let text = text_of(value);
                if self.container.is_oversized && key.puzzle_rank.is_some() && self.is_puzzle(&text)
                {
                    return Err(collector.fatal(line, too_long("record")));
                }
                self.loose(line, &text, place, collector)?;
            }
        }
        Ok(true)
    }
}
