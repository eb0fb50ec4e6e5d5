//! One table of a recipe, in which each value counts as the text that its flag would take.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Fill, Options, Table, TomlFile, blame, error};
use toml::Spanned;
use toml::de::DeValue;

pub struct Keys<'a> {
    file: &'a TomlFile,
    /// Where the paths in it start.
    pub folder: &'a Path,
    table: Table<'a>,
}

/// Turns numbers and dates into text: a seed has 64 bits, and `title = 1.10` keeps its zero.
fn as_typed(value: &mut DeValue) {
    let text = match value {
        DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| number.to_string(), |number| number.to_string()),
        DeValue::Float(number) => number.as_str().to_owned(),
        DeValue::Boolean(truth) => truth.to_string(),
        DeValue::Datetime(date) => date.to_string(),
        DeValue::Array(items) => return items.iter_mut().for_each(|item| as_typed(item.get_mut())),
        DeValue::String(_) | DeValue::Table(_) => return,
    };
    *value = DeValue::String(text.into());
}

fn items<'v, 'a>(value: &'v Spanned<DeValue<'a>>) -> &'v [Spanned<DeValue<'a>>] {
    value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items)
}

fn item_texts<'v>(value: &'v Spanned<DeValue>) -> impl Iterator<Item = &'v str> {
    items(value).iter().filter_map(|item| item.get_ref().as_str())
}

impl<'a> Keys<'a> {
    pub fn new(file: &'a TomlFile, folder: &'a Path, mut table: Table<'a>) -> Self {
        table.get_mut().iter_mut().for_each(|(_, value)| as_typed(value.get_mut()));
        Self { file, folder, table }
    }

    pub fn has(&self, key: &str) -> bool {
        self.table.get_ref().contains_key(key)
    }

    /// The line of `key`, or the table's first line if it has no such key.
    pub fn place(&self, key: &str) -> String {
        self.file.place_of(&self.table, key)
    }

    /// An error at that place, unless a condition `holds`.
    pub fn ensure(&self, holds: bool, key: &str, cause: impl Display) -> Result<()> {
        if holds { Ok(()) } else { Err(error!("{}: {}{cause}", self.place(key), blame(&[key]))) }
    }

    /// `defaults`, with the options that the table states in their place.
    pub fn fill<T: Options>(&self, defaults: T) -> Result<T> {
        self.file.convert(self.table.clone(), Fill(defaults))
    }

    /// The text of each value. A list has commas between its items.
    pub fn texts(&self) -> BTreeMap<String, String> {
        self.texts_with(&|_, text| text.to_owned())
    }

    /// The same, with each item as `spell` makes it of its key and its text.
    pub fn texts_with(&self, spell: &dyn Fn(&str, &str) -> String) -> BTreeMap<String, String> {
        let entries = self.table.get_ref().iter().map(|(key, value)| {
            let texts = item_texts(value).map(|text| spell(key.get_ref(), text));
            (key.to_string(), Vec::from_iter(texts).join(","))
        });
        entries.collect()
    }

    /// The line, from 0, on which the table starts.
    pub fn line(&self) -> usize {
        self.file.lines_before(self.table.span().start)
    }

    /// Each key, with its line and the texts of its items.
    pub fn entries(&self) -> impl Iterator<Item = (&str, usize, Vec<String>)> {
        self.table.get_ref().iter().map(|(key, value)| {
            let line = self.file.lines_before(key.span().start);
            (&**key.get_ref(), line, item_texts(value).map(str::to_owned).collect())
        })
    }

    /// Takes out the tables under `key`, as `[[key]]` or `[key]` makes them.
    pub fn take_tables(&mut self, key: &str) -> Result<Vec<Self>> {
        let place = self.place(key);
        let table = |item: &Spanned<DeValue<'a>>| match item.get_ref() {
            DeValue::Table(table) => {
                Ok(Self::new(self.file, self.folder, Spanned::new(item.span(), table.clone())))
            }
            _ => Err(error!("{place}: write [[{key}]] on a line above its keys")),
        };
        let tables =
            self.table.get_ref().get(key).map_or(&[][..], items).iter().map(table).collect();
        self.table.get_mut().remove(key);
        tables
    }
}
