//! When a book comes out.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use sudoku_press_common::internal::{Context, quoted};
use sudoku_press_common::{Error, Result};

/// A day, a month or a year: `2027-03-01`, `2027-03` or `2027`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PublicationDate {
    first_day: Date,
    pub(crate) precision: Precision,
}

/// How much of a date was stated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Year,
    Month,
    Day,
}

impl PublicationDate {
    pub(crate) fn first_day(self) -> Date {
        self.first_day
    }
}

impl FromStr for PublicationDate {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = || {
            let parts = Vec::from_iter(text.trim().split(['-', '/', '.']));
            let (precision, month, day) = match parts[1..] {
                [] => (Precision::Year, "1", "1"),
                [month] => (Precision::Month, month, "1"),
                [month, day] => (Precision::Day, month, day),
                _ => return None,
            };
            let year = parts[0].parse().ok().filter(|year| *year >= 1000)?;
            let first_day = Date::new(year, month.parse().ok()?, day.parse().ok()?).ok()?;
            Some(Self { first_day, precision })
        };
        read().with_context(|| {
            format!(
                "{} is not a date; write the year first: 2027-03-01, 2027-03 or 2027",
                quoted(text)
            )
        })
    }
}

impl fmt::Display for PublicationDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = match self.precision {
            Precision::Year => 4,
            Precision::Month => 7,
            Precision::Day => 10,
        };
        f.pad(&self.first_day.to_string()[..length])
    }
}
