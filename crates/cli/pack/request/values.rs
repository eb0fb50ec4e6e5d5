//! The numbers and ranges of a request, as they are typed in a flag or a recipe.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result};
use rand::TryRng;
use rand::rngs::SysRng;

fn whole_number(text: &str) -> Option<u64> {
    text.trim().replace('_', "").parse().ok()
}

/// How many puzzles: at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count(pub u64);

impl FromStr for Count {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let count = whole_number(text).filter(|&count| count > 0).map(Self);
        count.ok_or_else(|| {
            format!("`{}` is no count; give a whole number from 1", text.escape_debug())
        })
    }
}

/// What all random streams of a pack derive from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// A fresh seed below 2^53, which survives programs that read numbers as floating point.
    pub fn draw() -> Result<Self> {
        let bits = SysRng.try_next_u64().context("cannot draw a seed; give one with --seed")?;
        Ok(Self(bits >> 11))
    }
}

impl FromStr for Seed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let error = || {
            format!(
                "`{}` is no seed; give a whole number from 0 to {}",
                text.escape_debug(),
                u64::MAX
            )
        };
        whole_number(text).map(Self).ok_or_else(error)
    }
}

/// A factor on the work that is tried before giving up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub thousandths: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self { thousandths: 1000 }
    }
}

impl FromStr for Budget {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().parse::<f64>() {
            Ok(factor) if factor > 0.0 && factor.is_finite() => {
                Ok(Self { thousandths: (factor * 1000.0).ceil() as u64 })
            }
            _ => Err(format!(
                "`{}` is no budget; give a factor above 0, such as 10",
                text.escape_debug()
            )),
        }
    }
}

/// `A-B`, or one value for both ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span<T>(pub RangeInclusive<T>);

impl<T: FromStr> FromStr for Span<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
        match (low.trim().parse(), high.trim().parse()) {
            (Ok(low), Ok(high)) => Ok(Self(low..=high)),
            _ => Err(format!(
                "`{}` is out of form or range; clues look like 28-32, and ratings like 7.0-7.5",
                text.escape_debug()
            )),
        }
    }
}

impl<T: Display> Display for Span<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0.start(), self.0.end())
    }
}
