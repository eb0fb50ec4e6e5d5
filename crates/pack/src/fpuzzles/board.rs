//! The JSON itself, as far as we have its rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct FpuzzlesBoard {
    pub size: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub ruleset: String,
    pub grid: Vec<Vec<Square>>,
    #[serde(flatten)]
    pub switches: Switches,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub extraregion: Vec<Drawn>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub killercage: Vec<Drawn>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub odd: Vec<Drawn>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub even: Vec<Drawn>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub difference: Vec<Drawn>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ratio: Vec<Drawn>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub xv: Vec<Drawn>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub thermometer: Vec<Drawn>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub arrow: Vec<Drawn>,
    #[serde(skip_serializing_if = "Value::is_null")]
    pub solution: Value,
    #[serde(flatten)]
    pub others: BTreeMap<String, Value>,
}

/// The rules of the whole grid.
#[derive(Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Switches {
    #[serde(rename = "diagonal+", skip_serializing_if = "is_default")]
    pub rising: bool,
    #[serde(rename = "diagonal-", skip_serializing_if = "is_default")]
    pub falling: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub antiknight: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub antiking: bool,
    /// It spares the neighbours that have a dot.
    #[serde(skip_serializing_if = "is_default")]
    pub nonconsecutive: bool,
    /// The keys of the marks that are all shown.
    #[serde(skip_serializing_if = "is_default")]
    pub negative: Vec<String>,
}

/// One cell of the grid.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Square {
    #[serde(skip_serializing_if = "Value::is_null")]
    pub value: Value,
    #[serde(skip_serializing_if = "is_default")]
    pub given: bool,
    /// Among them is `region`, where a null is not the same as no key.
    #[serde(flatten)]
    pub others: BTreeMap<String, Value>,
}

pub const REGION: &str = "region";

/// One marking of any sort. Cells are named like `R1C1`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Drawn {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub cells: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub lines: Vec<Vec<String>>,
    #[serde(skip_serializing_if = "Value::is_null")]
    pub value: Value,
    /// Our own key, on a thermometer that stands for a greater-than sign.
    #[serde(skip_serializing_if = "is_default")]
    pub sign: bool,
    #[serde(flatten)]
    pub others: BTreeMap<String, Value>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
