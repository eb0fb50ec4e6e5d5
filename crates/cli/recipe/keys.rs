//! Reading a TOML table key by key, each value as the text that its flag would take.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Error, Result, anyhow};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::toml_file;

/// The file that a table stands in.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

/// A table whose keys are asked for one at a time. Those that nobody asked for are mistakes.
pub struct Keys<'a> {
    origin: Origin<'a>,
    table: &'a DeTable<'a>,
    /// Where the table starts in the text.
    offset: usize,
    asked: Vec<&'static str>,
    /// The text of each value that was read.
    pub read: BTreeMap<&'static str, String>,
}

impl<'a> Keys<'a> {
    pub fn new(origin: Origin<'a>, table: &'a DeTable<'a>, offset: usize) -> Self {
        Self { origin, table, offset, asked: Vec::new(), read: BTreeMap::new() }
    }

    fn error_at(&self, offset: usize, cause: impl Display) -> Error {
        let Origin { name, text } = self.origin;
        anyhow!("{name}, line {}: {cause:#}", toml_file::line_at(text, offset))
    }

    /// An error at the line of `key`, or at the table's first line if it has no such key.
    pub fn error(&self, key: &str, cause: impl Display) -> Error {
        self.error_at(self.table.get(key).map_or(self.offset, |value| value.span().start), cause)
    }

    fn value(&mut self, key: &'static str) -> Option<&'a Spanned<DeValue<'a>>> {
        self.asked.push(key);
        self.table.get(key)
    }

    fn text(&self, key: &str, value: &Spanned<DeValue>) -> Result<String> {
        Ok(match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.to_string(), |number| number.to_string()),
            DeValue::Float(number) => number.as_str().to_owned(),
            DeValue::Boolean(truth) => truth.to_string(),
            DeValue::Datetime(date) => date.to_string(),
            DeValue::Array(_) | DeValue::Table(_) => {
                return Err(self.error(key, format_args!("`{key}` takes a single value")));
            }
        })
    }

    fn parse<T: FromStr<Err: Display>>(&self, key: &str, text: &str) -> Result<T> {
        text.parse().map_err(|cause| self.error(key, format_args!("`{key}`: {cause}")))
    }

    /// The value of `key`, if the table has it.
    pub fn get<T: FromStr<Err: Display>>(&mut self, key: &'static str) -> Result<Option<T>> {
        let Some(value) = self.value(key) else { return Ok(None) };
        let text = self.text(key, value)?;
        let parsed = self.parse(key, &text)?;
        self.read.insert(key, text);
        Ok(Some(parsed))
    }

    /// Replaces `slot` with the value of `key`, if the table has it.
    pub fn update<T: FromStr<Err: Display>>(
        &mut self,
        key: &'static str,
        slot: &mut Option<T>,
    ) -> Result<()> {
        *slot = self.get(key)?.or(slot.take());
        Ok(())
    }

    /// Replaces `slot` with the truth value of `key`, if the table has it.
    pub fn switch(&mut self, key: &'static str, slot: &mut bool) -> Result<()> {
        *slot = self.get(key)?.unwrap_or(*slot);
        Ok(())
    }

    /// The values of `key`: an array, or a single value that stands for an array of one.
    pub fn list(&mut self, key: &'static str) -> Result<Option<Vec<String>>> {
        let Some(value) = self.value(key) else { return Ok(None) };
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items);
        let texts = items.iter().map(|item| self.text(key, item)).collect::<Result<Vec<_>>>()?;
        self.read.insert(key, texts.join(","));
        Ok(Some(texts))
    }

    /// The value of `key`, as an array or as one text with commas, read as the latter.
    pub fn joined<T: FromStr<Err: Display>>(&mut self, key: &'static str) -> Result<Option<T>> {
        self.list(key)?.map(|texts| self.parse(key, &texts.join(","))).transpose()
    }

    /// The tables under `key`, as `[[key]]` or `[key]` makes them.
    pub fn tables(&mut self, key: &'static str) -> Result<Vec<Self>> {
        let Some(value) = self.value(key) else { return Ok(Vec::new()) };
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items);
        let table = |item: &'a Spanned<DeValue<'a>>| match item.get_ref() {
            DeValue::Table(table) => Ok(Self::new(self.origin, table, item.span().start)),
            _ => Err(self.error(key, format_args!("write [[{key}]] on a line above its keys"))),
        };
        items.iter().map(table).collect()
    }

    /// Refuses the first key that was never asked for.
    pub fn refuse_unknown(&self) -> Result<()> {
        let unknown = self.table.keys().filter(|key| !self.asked.contains(&key.get_ref().as_ref()));
        unknown.min_by_key(|key| key.span().start).map_or(Ok(()), |key| {
            Err(self.error_at(key.span().start, toml_file::unknown_key(key.get_ref(), &self.asked)))
        })
    }
}
