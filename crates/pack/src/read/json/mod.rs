//! JSON of any layout: records, bare grids, and the lists and groups around them.
//!
//! A file may be larger than memory, so the brackets around the puzzles are walked here, and
//! serde reads each value that is a puzzle or a record.

mod value;

use std::io::BufRead;

use serde::de::DeserializeOwned;
use serde_json::Value;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Text, other_format};
use sudoku_press_core::Size;
use value::{Members, RAGGED, is_one_grid, is_ragged};

use super::collector::{Collector, Parser};
use super::columns::{Meaning, holds_grid, text_of};
use super::source::{MAX_RECORD_BYTES, too_long};
use super::symbols;
use crate::format::JSON_FORMAT;
use crate::record::Field;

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

/// A list or an object that is being walked.
#[derive(Default)]
struct Container {
    /// Its closing bracket. The file itself has none.
    close: Option<u8>,
    /// Whether it is under a key such as `solution`, and holds no puzzles.
    is_ignored: bool,
    /// Whether it is an object too long to be read as a record.
    is_oversized: bool,
    has_puzzles: bool,
    /// The line of an item that is no puzzle, which is a fault if it stands among puzzles.
    stray: Option<u64>,
}

pub struct Walker<'a> {
    text: Text<'a>,
    container: Container,
    outer: Vec<Container>,
}

impl<'a> Walker<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self { text, container: Container::default(), outer: Vec::new() }
    }

    /// The first byte after any white space, commas and comments.
    fn peek(&mut self) -> Result<Option<u8>> {
        loop {
            let window = self.text.window(2)?;
            let gap = window.iter().take_while(|c| c.is_ascii_whitespace() || **c == b',').count();
            match window {
                _ if gap > 0 => self.text.consume(gap),
                [b'#' | b'%' | b'`' | 0x1a, ..] | [b'/', b'/', ..] => drop(self.text.next_line()?),
                _ => return Ok(window.first().copied()),
            }
        }
    }

    /// Reads the next value, of at most `limit` bytes, without using it up.
    fn look<T: DeserializeOwned>(&mut self, limit: usize) -> Result<Look<T>> {
        let mut length = Text::WINDOW_BYTES;
        loop {
            let window = self.text.window(length)?;
            let is_whole = window.len() < length;
            let mut values =
                serde_json::Deserializer::from_slice(&window[..length.min(window.len())])
                    .into_iter();
            match values.next() {
                Some(Ok(value)) => return Ok(Look::Value(value, values.byte_offset())),
                Some(Err(error)) if is_whole || !error.is_eof() => return Ok(Look::Broken(error)),
                _ if length >= limit => return Ok(Look::TooLong),
                _ => length = limit.min(length * 8),
            }
        }
    }

    /// Reads a string, a number or a literal.
    fn scalar(&mut self, collector: &mut Collector) -> Result<Option<Value>> {
        match self.look(MAX_RECORD_BYTES)? {
            Look::Value(value, length) => {
                self.text.consume(length);
                Ok(Some(value))
            }
            Look::TooLong => Err(collector.fatal(self.text.line(), too_long("string"))),
            Look::Broken(error) => self.broken(&error, collector).map(|()| None),
        }
    }

    /// Reports bad syntax. Between the lines of JSON Lines, reading can go on with the next.
    fn broken(&mut self, error: &serde_json::Error, collector: &mut Collector) -> Result<()> {
        let message = error.to_string();
        let cause =
            format!("this is not valid JSON: {}", message.split(" at line").next().unwrap_or(""));
        let line = self.text.line();
        let rest = self.text.next_line()?.unwrap_or_default().trim_ascii();
        // A line that was cut short shows its fault only at the very start of the next.
        let is_in_line = error.line() <= 1 || error.line() == 2 && error.column() <= 1;
        let is_record = rest.len() <= MAX_RECORD_BYTES && !matches!(rest.last(), Some(b'[' | b'{'));
        if self.outer.is_empty() && is_in_line && is_record {
            return collector.fault(line, cause);
        }
        Err(collector.fatal(line + (error.line() as u64).saturating_sub(1), cause))
    }

    fn enter(&mut self, close: u8, is_ignored: bool, collector: &Collector) -> Result<()> {
        if self.outer.len() >= MAX_NESTING {
            let cause = format!("the JSON is nested deeper than the limit of {MAX_NESTING}");
            return Err(collector.fatal(self.text.line(), cause));
        }
        self.text.consume(1);
        let inner = Container { close: Some(close), is_ignored, ..Container::default() };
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

    fn object(&mut self, collector: &mut Collector) -> Result<()> {
        let line = self.text.line();
        let members = if collector.keeps_fields() {
            self.look(MAX_RECORD_BYTES)?.map(|Members::<true>(members)| members)
        } else {
            self.look(MAX_RECORD_BYTES)?.map(|Members::<false>(members)| members)
        };
        let (mut members, length) = match members {
            Look::Value(members, length) => (members, length),
            Look::Broken(error) => return self.broken(&error, collector),
            Look::TooLong => {
                self.enter(b'}', false, collector)?;
                self.container.is_oversized = true;
                return Ok(());
            }
        };
        let is_grid = |value: &Value| match value {
            Value::Array(items) => is_one_grid(items),
            Value::String(text) => holds_grid(text),
            _ => value.as_f64().is_some_and(|number| number > 1e10),
        };
        let ranks = members
            .iter()
            .enumerate()
            .filter(|(_, (key, value))| key.puzzle_rank.is_some() && is_grid(value));
        let best = ranks.filter_map(|(place, (key, _))| Some((key.puzzle_rank?, place))).min();
        let Some((_, place)) = best else {
            // Keys of a record, with no puzzle among them: its grids are something else.
            let is_record = members.iter().any(|(key, value)| {
                key.puzzle_rank == Some(0) && (value.is_string() || value.is_null())
                    || key.field == Some(Field::Regions)
            });
            let holds_more = self.text.window(length)?[1..length].iter().any(|c| b"[{".contains(c));
            if is_record && !holds_more {
                self.text.consume(length);
                return self.note_item(line, false, collector);
            }
            return self.enter(b'}', false, collector);
        };
        self.text.consume(length);
        self.note_item(line, true, collector)?;
        let (_, puzzle) = members.swap_remove(place);
        if is_ragged(&puzzle) {
            return collector.fault(line, RAGGED);
        }
        let keeps_fields = collector.keeps_fields();
        let texts: Vec<_> = members
            .into_iter()
            .filter(|(key, _)| keeps_fields || key.puzzle_rank.is_none())
            .filter_map(|(key, value)| Some((key.field?, text_of(value))))
            .collect();
        let fields: Vec<_> = texts.iter().map(|(field, text)| (*field, text.as_str())).collect();
        collector.record(line, &symbols::squeeze(&text_of(puzzle)), &fields)
    }

    fn list(&mut self, collector: &mut Collector) -> Result<()> {
        let line = self.text.line();
        // A list that is longer than the window is no grid.
        let (items, length) = match self.look::<Vec<Value>>(Text::WINDOW_BYTES)? {
            Look::Value(items, length) if is_one_grid(&items) => (items, length),
            Look::Broken(error) => return self.broken(&error, collector),
            _ => return self.enter(b']', false, collector),
        };
        self.text.consume(length);
        let grid = Value::Array(items);
        let is_ragged = is_ragged(&grid);
        let text = text_of(grid);
        let is_puzzle = self.is_puzzle(&text);
        self.note_item(line, is_puzzle, collector)?;
        match (is_puzzle, is_ragged) {
            (true, true) => collector.fault(line, RAGGED),
            (true, false) => collector.loose(line, &symbols::squeeze(&text)),
            (false, _) => Ok(()),
        }
    }

    /// Refuses a file of ours from a later release. The next key tells it from other people's.
    fn check_format(&mut self, value: &Value, line: u64, collector: &Collector) -> Result<()> {
        let Some(format) = value.as_u64().filter(|&it| it > JSON_FORMAT.into()) else {
            return Ok(());
        };
        self.peek()?;
        let next = self.text.window(16)?;
        if next.starts_with(b"\"generator\"") || next.starts_with(b"\"puzzles\"") {
            return Err(collector.fatal(line, other_format("JSON", format, JSON_FORMAT)));
        }
        Ok(())
    }

    fn leave(&mut self, collector: &mut Collector) -> Result<()> {
        self.text.consume(1);
        let inner = std::mem::replace(&mut self.container, self.outer.pop().unwrap_or_default());
        if inner.is_ignored || inner.has_puzzles || inner.close == Some(b']') {
            return Ok(());
        }
        self.note_item(self.text.line(), false, collector)
    }
}

/// The next value, with its length in bytes, or why there is none.
enum Look<T> {
    Value(T, usize),
    TooLong,
    Broken(serde_json::Error),
}

impl<T> Look<T> {
    fn map<U>(self, convert: impl FnOnce(T) -> U) -> Look<U> {
        match self {
            Self::Value(value, length) => Look::Value(convert(value), length),
            Self::TooLong => Look::TooLong,
            Self::Broken(error) => Look::Broken(error),
        }
    }
}

impl Parser for Walker<'_> {
    fn advance(&mut self, collector: &mut Collector) -> Result<bool> {
        let mut next = self.peek()?;
        if next == self.container.close {
            return if next.is_some() { self.leave(collector).map(|()| true) } else { Ok(false) };
        }
        let (mut key, mut is_format) = (Meaning::default(), false);
        if self.container.close == Some(b'}') && next.is_some() {
            let name = self.scalar(collector)?;
            let (Some(Value::String(name)), Some(b':')) = (name, self.peek()?) else {
                return Err(
                    collector.fatal(self.text.line(), "this is not valid JSON: expected a key")
                );
            };
            (key, is_format) = (Meaning::of(&name), name == "format" && self.outer.len() == 1);
            self.text.consume(1);
            next = self.peek()?;
        }
        let line = self.text.line();
        let is_ignored =
            self.container.is_ignored || key.field.is_some() && key.puzzle_rank.is_none();
        match next {
            None => {
                return Err(collector.fatal(line, "the JSON ends too soon; the file was cut short"));
            }
            Some(b'{') if is_ignored => self.enter(b'}', true, collector)?,
            Some(b'[') if is_ignored => self.enter(b']', true, collector)?,
            Some(b'{') => self.object(collector)?,
            Some(b'[') => self.list(collector)?,
            Some(_) => {
                let Some(value) = self.scalar(collector)?.filter(|_| !is_ignored) else {
                    return Ok(true);
                };
                if is_format {
                    self.check_format(&value, line, collector)?;
                }
                let text = text_of(value);
                let is_puzzle = self.is_puzzle(&text);
                if is_puzzle && self.container.is_oversized && key.puzzle_rank.is_some() {
                    return Err(collector.fatal(line, too_long("record")));
                }
                self.note_item(line, is_puzzle, collector)?;
                if is_puzzle {
                    collector.loose(line, &symbols::squeeze(&text))?;
                }
            }
        }
        Ok(true)
    }
}
