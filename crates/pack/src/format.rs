//! The formats, what each can hold, and the conventions that their readers and writers share.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use jiff::civil::{Date, date};
use sudoku_press_common::internal::{bail, ensure};
use sudoku_press_common::{Error, Result};
use sudoku_press_core::Kind;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{BLANKS, named_enum};

use crate::fpuzzles;

/// The version of the `json` layout.
pub const JSON_FORMAT: u32 = 1;

/// The day from which parquet counts dates.
pub const PARQUET_EPOCH: Date = date(1970, 1, 1);

/// Version 1 passes over a variant that it does not know in a txt caption, but refuses regions that
/// it cannot read. So the caption of any later kind has a line `Regions` that ends in the first of
/// these, or begins with the second.
pub const REGIONS_OF_BOXES: &str = " boxes";
pub const REGIONS_OF_JIGSAW: &str = "jigsaw ";

named_enum! {
    /// What an output is written as. Its name is also its file extension.
    #[non_exhaustive]
    pub enum Format as "format" {
        /// One document, with an object for each puzzle.
        Json = "json",
        /// An object on each line.
        Jsonl = "jsonl",
        /// Captioned grids, drawn in characters.
        Txt = "txt",
        /// The cells of a puzzle on each line.
        Line = "line",
        /// The same with `0` for a blank.
        Sdm = "sdm",
        /// A table with a header.
        Csv = "csv",
        /// A table of typed, compressed columns.
        Parquet = "parquet",
        /// The XML of the OpenSudoku apps.
        OpenSudoku = "opensudoku",
        /// The JSON of f-puzzles, a puzzle on each line.
        Fpuzzles = "fpuzzles",
        /// A book.
        Pdf = "pdf",
        /// A drawing of each grid.
        Svg = "svg",
        /// An image of each grid.
        Png = "png",
        /// An archive of NumPy arrays, one for each field.
        Npz = "npz",
        /// A web page that plays them.
        Html = "html",
    }
}

/// Formats that hold the same things.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// Fields, which may differ from record to record.
    Objects,
    /// Fields, which are fixed before the first record.
    Table,
    /// Nothing but the cells.
    Bare,
    /// The cells and the rules, in another program's terms.
    Foreign,
    /// Grids under captions.
    Captioned,
    Book,
    Picture,
    Player,
}

impl Format {
    /// The format that the extension of `path` names, before any `.gz`.
    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        let name = if is_gzip(path) { Path::new(path.file_stem()?) } else { path };
        match name.extension()?.to_str()? {
            "ndjson" => Some(Self::Jsonl),
            "htm" => Some(Self::Html),
            extension => extension.parse().ok(),
        }
    }

    pub(crate) fn family(self) -> Family {
        match self {
            Self::Json | Self::Jsonl => Family::Objects,
            Self::Csv | Self::Parquet | Self::Npz => Family::Table,
            Self::Line | Self::Sdm | Self::OpenSudoku => Family::Bare,
            Self::Fpuzzles => Family::Foreign,
            Self::Txt => Family::Captioned,
            Self::Pdf => Family::Book,
            Self::Svg | Self::Png => Family::Picture,
            Self::Html => Family::Player,
        }
    }

    /// Whether the option `fields` applies.
    pub(crate) fn has_fields(self) -> bool {
        matches!(self.family(), Family::Objects | Family::Table)
    }

    /// Whether it is for reading on paper or a screen, so that the option `solutions` applies.
    pub(crate) fn is_printed(self) -> bool {
        matches!(self.family(), Family::Captioned | Family::Book | Family::Picture)
    }

    /// Whether it is laid out with a template.
    pub(crate) fn is_drawn(self) -> bool {
        matches!(self.family(), Family::Book | Family::Picture | Family::Player)
    }

    pub(crate) fn is_binary(self) -> bool {
        match self {
            Self::Parquet | Self::Npz | Self::Pdf | Self::Png => true,
            Self::Json | Self::Jsonl | Self::Csv | Self::Txt | Self::Svg | Self::Html => false,
            Self::Line | Self::Sdm | Self::OpenSudoku | Self::Fpuzzles => false,
        }
    }

    /// Whether the book option called `key` changes it.
    pub(crate) fn obeys(self, key: &str) -> bool {
        match self.family() {
            Family::Book => key != "grid-size",
            Family::Picture => matches!(key, "template" | "symbols" | "grid-size"),
            Family::Player => matches!(
                key,
                "template"
                    | "title"
                    | "subtitle"
                    | "author"
                    | "language"
                    | "symbols"
                    | "first-number"
            ),
            Family::Bare => (self, key) == (Self::OpenSudoku, "title"),
            Family::Objects | Family::Table | Family::Foreign | Family::Captioned => false,
        }
    }

    /// The same where it holds the steps of solutions.
    pub(crate) fn obeys_in_steps(self, key: &str) -> bool {
        match key {
            "template" | "language" | "symbols" => self.is_drawn() && self.is_printed(),
            "page" | "first-number" => self.family() == Family::Book,
            _ => false,
        }
    }

    /// Refuses a kind that a reader of this format would take for another.
    pub(crate) fn check_kind(self, kind: Kind) -> Result<()> {
        let (fits, reason) = match self {
            Self::Line | Self::Npz if kind.has_markings() => {
                (false, "it has no place for the markings")
            }
            Self::Line => (!kind.has_regions(), "it has no place for the regions"),
            Self::Sdm => {
                (kind.is_told_by_length(), "it is for classic puzzles with the usual boxes")
            }
            Self::OpenSudoku => (kind == Kind::default(), "it is for classic 9×9 puzzles"),
            Self::Fpuzzles => fpuzzles::obstacle(kind).map_or((true, ""), |reason| (false, reason)),
            Self::Json | Self::Jsonl | Self::Csv | Self::Parquet | Self::Npz => return Ok(()),
            Self::Txt | Self::Pdf | Self::Svg | Self::Png | Self::Html => return Ok(()),
        };
        ensure!(fits, "`{self}` cannot hold a {kind}: {reason}; use jsonl, csv or txt");
        Ok(())
    }
}

pub fn is_gzip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// Whether a spreadsheet would run `text` as a formula, once any leading apostrophes are gone.
///
/// Such a text is written after one more apostrophe, which the reader takes off again.
pub fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// The character that stands for an empty cell: any of those that read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blank(u8);

impl Blank {
    pub(crate) const ZERO: Self = Self(b'0');

    pub(crate) fn byte(self) -> u8 {
        self.0
    }
}

impl Default for Blank {
    fn default() -> Self {
        Self(b'.')
    }
}

impl fmt::Display for Blank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.0).fmt(f)
    }
}

impl FromStr for Blank {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.as_bytes() {
            &[symbol] if BLANKS.as_bytes().contains(&symbol) => Ok(Self(symbol)),
            _ => bail!(
                "`{}` would not read back as a blank; choose from . 0 _ * x X - ? and a space",
                text.escape_debug()
            ),
        }
    }
}
