//! The field `constraints`, as JSON and as data frames respell it in a table.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, error};
use sudoku_press_core::internal::{Rule, rule_of};
use sudoku_press_core::{Cell, Constraint, ConstraintKind, Variant, VariantSet};

use crate::json_error::cause_of;

/// A constraint whose values are not checked yet. Tools turn whole numbers into real ones.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StatedConstraint {
    #[serde(rename = "type")]
    kind: String,
    cells: Vec<f64>,
    value: Option<f64>,
}

impl StatedConstraint {
    fn checked(&self) -> Result<Constraint> {
        let cell = |&index: &f64| {
            let cell = whole(index).and_then(|it| Cell::deserialize(Value::from(it)).ok());
            cell.with_context(|| format!("no puzzle has a cell {index}"))
        };
        let value = |sum| whole(sum).with_context(|| format!("{sum} is no sum of digits"));
        let cells = self.cells.iter().map(cell).collect::<Result<Vec<_>>>()?;
        Ok(Constraint::new(self.kind.parse()?, cells, self.value.map(value).transpose()?))
    }
}

fn whole(number: f64) -> Option<u16> {
    Some(number as u16).filter(|&whole| f64::from(whole) == number)
}

/// The JSON of `constraints`.
pub fn to_text(constraints: &[Constraint]) -> String {
    // They have no map, so they cannot fail to serialise.
    serde_json::to_string(constraints).unwrap_or_default()
}

/// A list in our schema.
pub struct StatedList(Vec<StatedConstraint>);

impl StatedList {
    /// Fails where `text` is in another schema, as other people's `constraints` may be.
    pub fn parse(text: &str) -> Result<Self> {
        let json = if text.contains('"') { Cow::Borrowed(text) } else { as_json(text).into() };
        serde_json::from_str(&json).map(Self).map_err(|error| {
            let form = r#"{"type": "cage", "cells": [0, 1], "value": 3}"#;
            error!("`constraints` is no list of such as {form}: {}", cause_of(&error))
        })
    }

    /// Its constraints. Only a shape can tell whether they fit it.
    pub fn checked(&self) -> Result<Vec<Constraint>> {
        let checked = |(number, it): (usize, &StatedConstraint)| {
            it.checked().with_context(|| format!("constraint {number}"))
        };
        (1..).zip(&self.0).map(checked).collect()
    }
}

/// The JSON of a list as Python, NumPy and DuckDB print it: `[{'type': cage, 'cells': array([0])}`.
fn as_json(text: &str) -> String {
    let mut json = String::new();
    for piece in text.split_inclusive(|c: char| !c.is_alphanumeric() && !".-=".contains(c)) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '=');
        match word {
            "" | "array" => {}
            "None" | "NULL" | "null" | "nan" | "NaN" => json += "null",
            _ if word.starts_with("dtype=") => _ = json.pop(),
            _ if word.starts_with(char::is_alphabetic) => json.extend(["\"", word, "\""]),
            _ => json += word,
        }
        match &piece[word.len()..] {
            "{" if json.ends_with('}') => json += ",{",
            sign @ ("[" | "]" | "{" | "}" | ":" | ",") => json += sign,
            // Two numbers that only a space parts must not become one.
            " " if !word.is_empty() => json += " ",
            _ => {}
        }
    }
    json
}

/// `variants`, and for each marking that none of them has, the one that asks the least besides.
pub fn with_rules_for(variants: VariantSet, constraints: &[Constraint]) -> VariantSet {
    let has = |variant, kind| rule_of(variant).is_some_and(|it| it.markings().contains(&kind));
    let denies_nothing = |rule: Rule| rule.denied().is_empty();
    // Black dots come first, since their rule covers white ones too.
    let kinds = [ConstraintKind::Double].iter().chain(ConstraintKind::ALL).copied();
    kinds.filter(|&kind| constraints.iter().any(|it| it.kind == kind)).fold(
        variants,
        |all, kind| {
            let mut least =
                Variant::ALL.iter().filter(|&&it| rule_of(it).is_some_and(denies_nothing));
            let needed =
                least.find(|&&it| has(it, kind)).filter(|_| !all.iter().any(|it| has(it, kind)));
            needed.map_or(all, |&variant| all.with(variant))
        },
    )
}

/// Whether any of `variants` has markings.
pub fn are_needed_by(variants: VariantSet) -> bool {
    variants.iter().filter_map(rule_of).any(Rule::is_marked)
}
