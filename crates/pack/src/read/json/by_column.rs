//! A table that is stored column by column, as pandas does by default, or as names and rows.

use serde_json::{Map, Value};

use super::value::is_one_grid;
use crate::read::looks;
use crate::read::names::Meaning;
use crate::read::symbols;
use crate::read::values::{text_of, text_under};

/// The names and the rows of `object`, if it is such a table.
pub fn table_of(object: &Map<String, Value>) -> Option<(Vec<String>, Vec<Vec<String>>)> {
    let texts =
        |values: &Value| Some(Vec::from_iter(values.as_array()?.iter().cloned().map(text_of)));
    if let (Some(names), Some(Value::Array(rows))) =
        (object.get("columns").and_then(texts), object.get("data"))
    {
        return Some((names, rows.iter().map(texts).collect::<Option<_>>()?));
    }
    let columns =
        Vec::from_iter(object.iter().filter_map(|(name, it)| Some((name, values_of(it)?))));
    let has_puzzles = |(name, values): &&(&String, Vec<(u64, &Value)>)| {
        let is_named = Meaning::of(name).puzzle_rank.is_some();
        let is_start = |cells: &str| looks::is_puzzle(cells) || is_named && looks::is_empty(cells);
        let is_puzzle = |value: &Value| {
            !value.is_object() && is_start(&symbols::squeeze(&text_of(value.clone())))
        };
        values.iter().any(|(_, value)| is_puzzle(value))
    };
    let is_alike = |(_, values): &(_, Vec<(u64, _)>)| {
        values.iter().map(|it| it.0).eq(columns[0].1.iter().map(|it| it.0))
    };
    // Without a field beside them, the lists are groups of puzzles, such as levels.
    let has_field = columns.iter().any(|(name, _)| Meaning::of(name).field.is_some());
    let is_nested =
        object.values().filter(|it| it.is_array() || it.is_object()).count() > columns.len();
    if !has_field
        || is_nested
        || !columns.iter().all(is_alike)
        || columns.iter().filter(has_puzzles).count() != 1
    {
        return None;
    }
    let row = |at: usize| {
        columns.iter().map(|(name, values)| text_under(name, values[at].1.clone())).collect()
    };
    Some((
        columns.iter().map(|it| it.0.clone()).collect(),
        (0..columns[0].1.len()).map(row).collect(),
    ))
}

/// The values of a list, or of an object whose keys number them, in order and with those numbers.
fn values_of(column: &Value) -> Option<Vec<(u64, &Value)>> {
    let mut values: Vec<_> = match column {
        Value::Array(items)
            if is_one_grid(items)
                && symbols::is_grid(&symbols::squeeze(&text_of(column.clone()))) =>
        {
            return None;
        }
        Value::Array(items) => (0..).zip(items).collect(),
        Value::Object(members) => {
            members.iter().map(|(key, it)| Some((key.parse().ok()?, it))).collect::<Option<_>>()?
        }
        _ => return None,
    };
    values.sort_by_key(|&(number, _)| number);
    Some(values)
}
