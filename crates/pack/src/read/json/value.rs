//! The JSON values that are read whole: records, and grids written as lists.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::Value;
use sudoku_press_common::Result;
use sudoku_press_core::Size;

use crate::read::columns::{Meaning, text_of};
use crate::read::symbols;

/// The members of an object whose keys mean something: all, or only the essential ones.
pub struct Members<const ALL: bool>(pub Vec<(Meaning, Value)>);

impl<'de, const ALL: bool> serde::Deserialize<'de> for Members<ALL> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::with_capacity(12)))
    }
}

impl<'de, const ALL: bool> Visitor<'de> for Members<ALL> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(meaning) = map.next_key_seed(KeyMeaning)? {
            if meaning.is_essential() || ALL && meaning.is_known() {
                self.0.push((meaning, map.next_value()?));
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(self)
    }
}

/// Reads a key as its meaning, without copying it.
struct KeyMeaning;

impl<'de> DeserializeSeed<'de> for KeyMeaning {
    type Value = Meaning;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Meaning, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for KeyMeaning {
    type Value = Meaning;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E>(self, key: &str) -> Result<Meaning, E> {
        // `puzzles` is the list in our own files, far too long to build as one value.
        Ok(if key == "puzzles" { Meaning::default() } else { Meaning::of(key) })
    }
}

/// Whether `items` are the cells or the rows of one grid, and not a list of several.
pub fn is_one_grid(items: &[Value]) -> bool {
    let is_cell = |item: &Value| match item {
        Value::String(text) => text.len() <= 2,
        _ => item.is_number() || item.is_null(),
    };
    let row_length = |item: &Value| match item {
        Value::Array(cells) => cells.iter().all(is_cell).then_some(cells.len()),
        Value::String(text) => Some(symbols::squeeze(text).len()),
        _ => None,
    };
    // Sixteen cells are a 4×4, unless a digit is too high for that.
    let is_row = |item| row_length(item).is_some_and(|length| length <= Size::Sixteen.get());
    let is_small_grid = |item: &Value| symbols::is_grid(&symbols::squeeze(&text_of(item.clone())));
    !items.is_empty()
        && (items.iter().all(is_cell)
            || items.iter().all(is_row) && !items.iter().all(is_small_grid))
}

/// Whether `value` has rows of unequal length, which would shift cells even if the total is right.
pub fn is_ragged(value: &Value) -> bool {
    let rows = value.as_array().map_or(&[][..], Vec::as_slice);
    let length = |row: &Value| row.as_array().map(Vec::len).or(row.as_str().map(str::len));
    let is_long = |row| length(row).is_some_and(|length| length > 2);
    rows.iter().any(is_long) && rows.iter().any(|row| length(row) != length(&rows[0]))
}

pub const RAGGED: &str = "the rows of this grid differ in length";
