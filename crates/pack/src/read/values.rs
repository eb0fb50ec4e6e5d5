//! The values of a record as text, however JSON, spreadsheets and data frames spell them.

use serde_json::Value;

use super::names::Meaning;
use super::symbols;
use crate::field::Field;

/// What tools write where a value is missing.
const NULLS: [&str; 8] = ["nan", "na", "<na>", "n/a", "#n/a", "nat", "null", "\\n"];

fn is_null(text: &str) -> bool {
    text.is_empty() || text == "None" || NULLS.iter().any(|null| null.eq_ignore_ascii_case(text))
}

/// The text of `field` among `fields`, unless it is missing.
#[inline]
pub fn stated<'a>(fields: &[(Field, &'a str)], field: Field) -> Option<&'a str> {
    Some(fields.iter().find(|(name, _)| *name == field)?.1.trim()).filter(|text| !is_null(text))
}

/// Whether a row has the columns of a grade, but no grade. A grade's `rating` may be null, but
/// these others never are.
pub fn is_ungraded(fields: &[(Field, &str)]) -> bool {
    let is_of_grade =
        |field| matches!(field, Field::Difficulty | Field::Techniques | Field::Effort);
    let mut others = fields.iter().filter(|it| is_of_grade(it.0));
    others.clone().next().is_some() && others.all(|it| is_null(it.1.trim()))
}

/// The field that `text` is, spelled as we write it, unless it is missing. A missing `rating` is
/// empty, since that says something.
pub fn tidied(field: Field, raw: &str) -> Option<(Field, String)> {
    let text = raw.trim();
    let whole = || text.strip_suffix(".0").or(text.strip_suffix(",0")).unwrap_or(text).to_owned();
    let tidy = match field {
        Field::Section | Field::Split if !text.is_empty() => raw.to_owned(),
        Field::Rating if is_null(text) => String::new(),
        _ if is_null(text) => return None,
        Field::Rating => text.replace(',', "."),
        // `solutions` is a grid in some data sets, and a count in others.
        Field::Solution if text.len() < symbols::MIN_CELLS && whole().parse::<u64>().is_ok() => {
            return Some((Field::Solutions, whole()));
        }
        Field::Solution if !symbols::is_ruined_number(text) => symbols::squeeze(text).into_owned(),
        Field::Index | Field::Clues | Field::Effort | Field::Copy | Field::Depth => whole(),
        Field::Techniques => {
            let names = text.split(|c: char| c.is_whitespace() || ",;[]{}()'\"".contains(c));
            Vec::from_iter(names.filter(|name| !name.is_empty())).join(" ")
        }
        _ => text.to_owned(),
    };
    Some((field, tidy))
}

/// A JSON or parquet value as the text that a table would hold.
pub fn text_of(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        Value::Array(items) if !items.iter().any(Value::is_object) => {
            let text = |item| Some(text_of(item)).filter(|it| !it.trim().is_empty());
            let items: Vec<_> =
                items.into_iter().map(|it| text(it).unwrap_or(".".into())).collect();
            items.join(", ")
        }
        other => other.to_string(),
    }
}

/// The same for the value of the key or column `name`, where an empty list may say something.
pub fn text_under(name: &str, value: Value) -> String {
    let is_empty = value.as_array().is_some_and(Vec::is_empty);
    if is_empty && Meaning::of(name).field == Some(Field::Constraints) {
        return value.to_string();
    }
    text_of(value)
}
