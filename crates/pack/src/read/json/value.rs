//! The JSON values that are read whole: records, and grids written as lists.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;
use sudoku_press_common::Result;
use sudoku_press_core::Size;

use crate::field::Field;
use crate::read::looks;
use crate::read::names::Meaning;
use crate::read::symbols;
use crate::read::values::text_of;

/// The members of an object, as far as the usual record needs them.
pub struct Members {
    pub known: Vec<(Meaning, Value)>,
    /// The keys of the others that have a value, if fields are kept.
    pub others: Vec<String>,
    /// Whether any of the others may hold a grid or a rule.
    pub may_hold_more: bool,
}

/// Reads [`Members`]. Unless this is true, only the essential ones are kept.
struct WithFields(pub bool);

impl<'de> Visitor<'de> for WithFields {
    type Value = Members;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Members, A::Error> {
        let mut members =
            Members { known: Vec::with_capacity(12), others: Vec::new(), may_hold_more: false };
        while let Some((meaning, key)) = map.next_key_seed(KeyMeaning { keeps_unknown: self.0 })? {
            if meaning.field == Some(Field::Constraints) {
                // It is long, and has a parser of its own.
                members.known.push((meaning, constraints_text(map.next_value()?).into()));
            } else if meaning.is_essential() || self.0 && meaning.is_known() {
                members.known.push((meaning, map.next_value()?));
            } else if meaning.is_known() {
                map.next_value::<IgnoredAny>()?;
            } else {
                let text = map.next_value::<&RawValue>()?.get();
                members.others.extend(key.filter(|_| !matches!(text, "null" | "\"\"")));
                members.may_hold_more |= meaning.is_rule
                    || match text.strip_prefix('"') {
                        Some(string) => looks::may_hold_grid(&string[..string.len() - 1]),
                        None => text.len() >= symbols::MIN_CELLS && text.starts_with(['[', '{']),
                    };
            }
        }
        Ok(members)
    }
}

/// The JSON of a list, or that which a string holds.
fn constraints_text(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned())
}

/// Reads [`Members`] as a type of its own, for a stream of values.
pub struct ParsedMembers<const WITH_FIELDS: bool>(pub Members);

impl<'de, const WITH_FIELDS: bool> serde::Deserialize<'de> for ParsedMembers<WITH_FIELDS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(WithFields(WITH_FIELDS)).map(Self)
    }
}

/// The members of an object in their order, with any key that comes twice.
pub struct Pairs(pub Vec<(String, Value)>);

impl<'de> serde::Deserialize<'de> for Pairs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Pairs {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}

/// Reads a key as its meaning, without copying it.
struct KeyMeaning {
    /// Whether a key with no known meaning is given too.
    keeps_unknown: bool,
}

impl<'de> DeserializeSeed<'de> for KeyMeaning {
    type Value = (Meaning, Option<String>);

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for KeyMeaning {
    type Value = (Meaning, Option<String>);

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E>(self, key: &str) -> Result<Self::Value, E> {
        // `puzzles` is the list in our own files, far too long to build as one value.
        let meaning = if key == "puzzles" { Meaning::default() } else { Meaning::of(key) };
        Ok((meaning, (self.keeps_unknown && !meaning.is_known()).then(|| key.to_owned())))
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
    let is_row = |item| {
        row_length(item).is_some_and(|length| {
            length <= Size::Sixteen.get() || length == items.len() && item.is_array()
        })
    };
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
