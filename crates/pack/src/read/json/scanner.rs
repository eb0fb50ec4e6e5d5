//! The steps through the text of JSON: past what parts its values, and over one value at a time.

use std::io::BufRead;

use serde::de::DeserializeOwned;
use serde_json::Value;
use sudoku_press_common::Result;
use sudoku_press_common::internal::Text;

use crate::json_error::cause_of;
use crate::read::collect::Collector;
use crate::read::source::{MAX_RECORD_BYTES, too_long};

/// The next value, with its length in bytes, or why there is none.
pub enum Look<T> {
    Value(T, usize),
    TooLong,
    Broken(serde_json::Error),
}

impl<T> Look<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Look<U> {
        match self {
            Self::Value(value, length) => Look::Value(convert(value), length),
            Self::TooLong => Look::TooLong,
            Self::Broken(error) => Look::Broken(error),
        }
    }
}

pub struct Scanner<'a> {
    pub text: Text<'a>,
}

impl Scanner<'_> {
    /// The first byte after any white space, commas and comments.
    pub fn peek(&mut self, collector: &mut Collector) -> Result<Option<u8>> {
        loop {
            let window = self.text.window(2)?;
            let gap = window.iter().take_while(|c| c.is_ascii_whitespace() || **c == b',').count();
            match window {
                _ if gap > 0 => self.text.consume(gap),
                [b'#' | b'%' | b'`' | 0x1a, ..] | [b'/', b'/', ..] => {
                    let line = self.text.line();
                    let comment = self.text.next_line()?.unwrap_or_default();
                    collector.comment(line, &String::from_utf8_lossy(comment));
                }
                _ => return Ok(window.first().copied()),
            }
        }
    }

    /// Reads the next value, of at most `limit` bytes, without using it up.
    pub fn look<T: DeserializeOwned>(&mut self, limit: usize) -> Result<Look<T>> {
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
    pub fn scalar(
        &mut self,
        is_outermost: bool,
        collector: &mut Collector,
    ) -> Result<Option<Value>> {
        match self.look(MAX_RECORD_BYTES)? {
            Look::Value(value, length) => {
                self.text.consume(length);
                Ok(Some(value))
            }
            Look::TooLong => Err(collector.fatal(self.text.line(), too_long("string"))),
            Look::Broken(error) => self.broken(&error, is_outermost, collector).map(|()| None),
        }
    }

    /// Reports bad syntax. Between the lines of JSON Lines, reading can go on with the next.
    pub fn broken(
        &mut self,
        error: &serde_json::Error,
        is_outermost: bool,
        collector: &mut Collector,
    ) -> Result<()> {
        let cause = format!("this is not valid JSON: {}", cause_of(error));
        let line = self.text.line();
        let rest = self.text.next_line()?.unwrap_or_default().trim_ascii();
        // A line that was cut short shows its fault only at the very start of the next.
        let is_in_line = error.line() <= 1 || error.line() == 2 && error.column() <= 1;
        let is_record = rest.len() <= MAX_RECORD_BYTES && !matches!(rest.last(), Some(b'[' | b'{'));
        if is_outermost && is_in_line && is_record {
            return collector.fault(line, cause);
        }
        Err(collector.fatal(line + (error.line() as u64).saturating_sub(1), cause))
    }
}
