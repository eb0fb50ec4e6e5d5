//! Values that are checked as a template is read, so that an error can name the line.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use sudoku_press_common::Result;

use crate::colour::Colour;
use crate::geometry::Length;
use crate::page::Ink;

/// How many grids share a page.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "u32")]
pub struct PerPage(usize);

impl PerPage {
    /// No page takes more.
    pub const MOST: u32 = 48;

    /// The number.
    pub fn get(self) -> usize {
        self.0
    }
}

impl TryFrom<u32> for PerPage {
    type Error = String;

    fn try_from(count: u32) -> Result<Self, String> {
        let most = Self::MOST;
        let refusal = || format!("per-page is {count}; choose from 1 to {most}");
        (1..=most).contains(&count).then_some(Self(count as usize)).ok_or_else(refusal)
    }
}

/// A number from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Deserialize)]
#[serde(try_from = "f64")]
pub struct Share(f64);

impl Share {
    pub fn get(self) -> f64 {
        self.0
    }
}

impl TryFrom<f64> for Share {
    type Error = String;

    fn try_from(share: f64) -> Result<Self, String> {
        let refusal = || format!("{share} is not from 0 to 1; write 15% as 0.15");
        (0.0..=1.0).contains(&share).then_some(Self(share)).ok_or_else(refusal)
    }
}

/// Any value that has a name.
pub fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(from: D) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

/// A length that is large enough to print.
pub fn positive<'de, D: Deserializer<'de>>(from: D) -> Result<Length, D::Error> {
    Some(Length::deserialize(from)?)
        .filter(|&length| length >= Length::points(0.01))
        .ok_or_else(|| D::Error::custom("this length cannot be zero"))
}

/// Such a value, or an empty text for none. A number or a date needs no quotes.
pub fn optional<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    let text = match toml::Value::deserialize(from)? {
        toml::Value::String(text) => text,
        toml::Value::Datetime(date) => date.to_string(),
        other => other.to_string(),
    };
    (!text.is_empty()).then(|| text.parse()).transpose().map_err(D::Error::custom)
}

/// A path, or a list of them.
pub fn paths<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<PathBuf>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a path or a list of paths")]
    enum OneOrMore {
        One(PathBuf),
        More(Vec<PathBuf>),
    }
    Ok(match OneOrMore::deserialize(from)? {
        OneOrMore::One(path) => vec![path],
        OneOrMore::More(paths) => paths,
    })
}

/// A colour, written as `#rrggbb`.
pub fn colour<'de, D: Deserializer<'de>>(from: D) -> Result<Ink, D::Error> {
    parsed::<_, Colour>(from).map(Ink::from)
}
