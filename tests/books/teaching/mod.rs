//! Hints, lessons and pictures of steps.

mod hints;
mod lessons;
mod steps;

use serde_json::Value;

use super::reader;
use crate::support::Scratch;

/// The text of each page of `file`, in the order in which it was set, with one space between words.
fn pages(scratch: &Scratch, file: &str) -> Vec<String> {
    reader::pages(scratch, &format!("-raw {file}"))
}

/// The built-in English under `[words]`, by the keys that lead to it.
fn english(keys: &[&str]) -> String {
    let file: toml::Value =
        toml::from_str(include_str!("../../../templates/languages/en/teaching.toml")).unwrap();
    keys.iter().fold(&file["words"], |table, &key| &table[key]).as_str().unwrap().to_owned()
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

/// The digit of a 9×9's solution at a row and a column from 1.
fn solved(record: &Value, row: usize, column: usize) -> usize {
    usize::from(record["solution"].as_str().unwrap().as_bytes()[row * 9 + column - 10] - b'0')
}

fn techniques(record: &Value) -> impl Iterator<Item = &str> {
    record["techniques"].as_array().unwrap().iter().map(|it| it.as_str().unwrap())
}
