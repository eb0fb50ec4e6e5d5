//! JSON of any layout: records, bare grids, and the lists and groups around them.
//!
//! A file may be larger than memory, so the brackets around the puzzles are walked here, and
//! serde reads each value that is a puzzle or a record.

mod value;

use std::io::BufRead;

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sudoku_press_core::Size;
use value::{Members, RAGGED, is_one_grid, is_ragged};

use super::columns::{Meaning, holds_grid, text_of};
use super::source::{MAX_RECORD_BYTES, Text, WINDOW_BYTES, too_long};
use super::{Found, Parser, symbols};
use crate::format::JSON_FORMAT;
use crate::record::Field;
use crate::words::other_format;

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
struct Level {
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

pub struct Walker {
    text: Text,
    level: Level,
    outer: Vec<Level>,
}

impl Walker {
    pub fn new(text: Text) -> Self {
        Self { text, level: Level::default(), outer: Vec::new() }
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
        let mut length = WINDOW_BYTES;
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
    fn scalar(&mut self, found: &mut Found) -> Result<Option<Value>> {
        match self.look(MAX_RECORD_BYTES)? {
            Look::Value(value, length) => {
                self.text.consume(length);
                Ok(Some(value))
            }
            Look::TooLong => Err(found.fatal(self.text.line(), too_long("string"))),
            Look::Broken(error) => self.broken(&error, found).map(|()| None),
        }
    }

    /// Reports bad syntax. Between the lines of JSON Lines, reading can go on with the next.
    fn broken(&mut self, error: &serde_json::Error, found: &mut Found) -> Result<()> {
        let message = error.to_string();
        let cause =
            format!("this is not valid JSON: {}", message.split(" at line").next().unwrap_or(""));
        let line = self.text.line();
        let rest = self.text.next_line()?.unwrap_or_default().trim_ascii();
        // A line that was cut short shows its fault only at the very start of the next.
        let is_in_line = error.line() <= 1 || error.line() == 2 && error.column() <= 1;
        let is_record = rest.len() <= MAX_RECORD_BYTES && !matches!(rest.last(), Some(b'[' | b'{'));
        if self.outer.is_empty() && is_in_line && is_record {
            return found.fault(line, cause);
        }
        Err(found.fatal(line + (error.line() as u64).saturating_sub(1), cause))
    }

    fn enter(&mut self, close: u8, is_ignored: bool, found: &Found) -> Result<()> {
        if self.outer.len() >= MAX_NESTING {
            let cause = format!("the JSON is nested deeper than the limit of {MAX_NESTING}");
            return Err(found.fatal(self.text.line(), cause));
        }
        self.text.consume(1);
        let inner = Level { close: Some(close), is_ignored, ..Level::default() };
        self.outer.push(std::mem::replace(&mut self.level, inner));
        Ok(())
    }

    /// Whether the text of a value outside any record is meant as a puzzle.
    fn is_puzzle(&self, text: &str) -> bool {
        // Under a key, a date or a short list of numbers is no damaged puzzle.
        let cells = symbols::squeeze(text);
        let is_sure = symbols::is_grid(&cells) || cells.len() > Size::Nine.cell_count() / 2;
        holds_grid(text) && (is_sure || self.level.close != Some(b'}'))
    }

    /// Notes whether an item was a puzzle, and faults those that are not where others are.
    fn tally(&mut self, line: u64, is_puzzle: bool, found: &mut Found) -> Result<()> {
        let level = &mut self.level;
        level.has_puzzles |= is_puzzle;
        if !is_puzzle && level.close != Some(b'}') {
            level.stray.get_or_insert(line);
        }
        match level.stray.take_if(|_| level.has_puzzles) {
            Some(line) => found.fault(line, "this item has no puzzle, where those beside it have"),
            None => Ok(()),
        }
    }

    fn object(&mut self, found: &mut Found) -> Result<()> {
        let line = self.text.line();
        let members = if found.keeps_fields() {
            self.look(MAX_RECORD_BYTES)?.map(|Members::<true>(members)| members)
        } else {
            self.look(MAX_RECORD_BYTES)?.map(|Members::<false>(members)| members)
        };
        let (mut members, length) = match members {
            Look::Value(members, length) => (members, length),
            Look::Broken(error) => return self.broken(&error, found),
            Look::TooLong => {
                self.enter(b'}', false, found)?;
                self.level.is_oversized = true;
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
                return self.tally(line, false, found);
            }
            return self.enter(b'}', false, found);
        };
        self.text.consume(length);
        self.tally(line, true, found)?;
        let (_, puzzle) = members.swap_remove(place);
        if is_ragged(&puzzle) {
            return found.fault(line, RAGGED);
        }
        let keeps_fields = found.keeps_fields();
        let texts: Vec<_> = members
            .into_iter()
            .filter(|(key, _)| keeps_fields || key.puzzle_rank.is_none())
            .filter_map(|(key, value)| Some((key.field?, text_of(value))))
            .collect();
        let fields: Vec<_> = texts.iter().map(|(field, text)| (*field, text.as_str())).collect();
        found.record(line, &symbols::squeeze(&text_of(puzzle)), &fields)
    }

    fn list(&mut self, found: &mut Found) -> Result<()> {
        let line = self.text.line();
        // A list that is longer than the window is no grid.
        let (items, length) = match self.look::<Vec<Value>>(WINDOW_BYTES)? {
            Look::Value(items, length) if is_one_grid(&items) => (items, length),
            Look::Broken(error) => return self.broken(&error, found),
            _ => return self.enter(b']', false, found),
        };
        self.text.consume(length);
        let grid = Value::Array(items);
        let is_ragged = is_ragged(&grid);
        let text = text_of(grid);
        let is_puzzle = self.is_puzzle(&text);
        self.tally(line, is_puzzle, found)?;
        match (is_puzzle, is_ragged) {
            (true, true) => found.fault(line, RAGGED),
            (true, false) => found.loose(line, &symbols::squeeze(&text)),
            (false, _) => Ok(()),
        }
    }

    /// Refuses a file of ours from a later release. The next key tells it from other people's.
    fn check_format(&mut self, value: &Value, line: u64, found: &Found) -> Result<()> {
        let Some(format) = value.as_u64().filter(|&it| it > JSON_FORMAT.into()) else {
            return Ok(());
        };
        self.peek()?;
        let next = self.text.window(16)?;
        if next.starts_with(b"\"generator\"") || next.starts_with(b"\"puzzles\"") {
            return Err(found.fatal(line, other_format("JSON", format, JSON_FORMAT)));
        }
        Ok(())
    }

    fn leave(&mut self, found: &mut Found) -> Result<()> {
        self.text.consume(1);
        let inner = std::mem::replace(&mut self.level, self.outer.pop().unwrap_or_default());
        if inner.is_ignored || inner.has_puzzles || inner.close == Some(b']') {
            return Ok(());
        }
        self.tally(self.text.line(), false, found)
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

impl Parser for Walker {
    fn advance(&mut self, found: &mut Found) -> Result<bool> {
        let mut next = self.peek()?;
        if next == self.level.close {
            return if next.is_some() { self.leave(found).map(|()| true) } else { Ok(false) };
        }
        let (mut key, mut is_format) = (Meaning::default(), false);
        if self.level.close == Some(b'}') && next.is_some() {
            let name = self.scalar(found)?;
            let (Some(Value::String(name)), Some(b':')) = (name, self.peek()?) else {
                return Err(found.fatal(self.text.line(), "this is not valid JSON: expected a key"));
            };
            (key, is_format) = (Meaning::of(&name), name == "format" && self.outer.len() == 1);
            self.text.consume(1);
            next = self.peek()?;
        }
        let line = self.text.line();
        let is_ignored = self.level.is_ignored || key.field.is_some() && key.puzzle_rank.is_none();
        match next {
            None => return Err(found.fatal(line, "the JSON ends too soon; the file was cut short")),
            Some(b'{') if is_ignored => self.enter(b'}', true, found)?,
            Some(b'[') if is_ignored => self.enter(b']', true, found)?,
            Some(b'{') => self.object(found)?,
            Some(b'[') => self.list(found)?,
            Some(_) => {
                let Some(value) = self.scalar(found)?.filter(|_| !is_ignored) else {
                    return Ok(true);
                };
                if is_format {
                    self.check_format(&value, line, found)?;
                }
                let text = text_of(value);
                let is_puzzle = self.is_puzzle(&text);
                if is_puzzle && self.level.is_oversized && key.puzzle_rank.is_some() {
                    return Err(found.fatal(line, too_long("record")));
                }
                self.tally(line, is_puzzle, found)?;
                if is_puzzle {
                    found.loose(line, &symbols::squeeze(&text))?;
                }
            }
        }
        Ok(true)
    }
}
