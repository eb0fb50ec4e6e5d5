//! Sizes of paper.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};
use sudoku_press_common::internal::{Context, quoted};
use sudoku_press_common::{Error, Result};

use crate::geometry::Length;

const NAMED: [(&str, &str); 4] =
    [("a4", "210x297mm"), ("a5", "148x210mm"), ("letter", "8.5x11in"), ("legal", "8.5x14in")];

/// The sizes that have a name, and the commonest of books.
pub fn usual() -> impl Iterator<Item = &'static str> {
    let books = ["5x8in", "5.5x8.5in", "6x9in", "7x10in", "8x10in", "8.5x11in"];
    NAMED.into_iter().map(|(name, _)| name).chain(books)
}

/// A size of paper: `a4`, `a5`, `letter`, `legal`, or any such as `8x10in` or `170x240mm`.
///
/// ```
/// use sudoku_press_book::PageSize;
///
/// let [width, height] = "8x10in".parse::<PageSize>()?.sides();
/// assert_eq!((width.in_inches(), height.in_inches()), (8.0, 10.0));
/// # Ok::<(), sudoku_press_book::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct PageSize {
    name: String,
    sides: [Length; 2],
}

impl PageSize {
    /// Its width and its height.
    pub fn sides(&self) -> [Length; 2] {
        self.sides
    }
}

impl FromStr for PageSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.to_lowercase().replace('×', "x").replace(char::is_whitespace, "");
        let measures = NAMED.iter().find(|it| it.0 == name).map_or(&*name, |it| it.1);
        let sides = measures.split_once('x').and_then(|(width, height)| {
            // The unit of the height serves for both.
            let unit = height.trim_start_matches(|it: char| !it.is_alphabetic());
            let width = width.parse().or_else(|_| format!("{width}{unit}").parse());
            Some([width.ok()?, height.parse().ok()?])
        });
        let sides = sides.filter(|sides| !sides.contains(&Length::ZERO)).with_context(|| {
            format!(
                "{} is not a page size; choose from a4, a5, letter and legal, or give width, \
                 height and unit, as in 8x10in or 170x240mm",
                quoted(text)
            )
        })?;
        Ok(Self { name, sides })
    }
}

impl fmt::Display for PageSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl<'de> Deserialize<'de> for PageSize {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_read_as_people_type_it() {
        let inches =
            |text: &str| text.parse::<PageSize>().map(|it| it.sides.map(Length::in_inches));
        for text in ["Letter", "8.5x11in", "8.5 × 11 IN", "8.5in x 792pt"] {
            assert_eq!(inches(text), Ok([8.5, 11.0]), "{text}");
        }
        for wrong in ["", "a3", "6x9", "6inx9", "0x9in", "-6x9in", "6x9x2in", "6x900in"] {
            assert!(inches(wrong).is_err(), "{wrong}");
        }
    }
}
