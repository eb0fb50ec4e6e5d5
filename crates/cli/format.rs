//! The formats, what each can hold, and the conventions that their readers and writers share.

use std::path::Path;
use std::str::FromStr;

use anyhow::{Result, bail};
use jiff::civil::{Date, date};
use sudoku_press_core::internal::named_enum;
use sudoku_press_core::{Size, Variant};

/// The version of the `json` layout.
pub const JSON_FORMAT: u32 = 1;

/// The day from which parquet counts dates.
pub const PARQUET_EPOCH: Date = date(1970, 1, 1);

named_enum! {
    /// A value of `--format`, which is also its file extension.
    pub enum Format as "format" {
        Json = "json",
        Jsonl = "jsonl",
        Txt = "txt",
        Line = "line",
        Sdm = "sdm",
        Csv = "csv",
        Parquet = "parquet",
        OpenSudoku = "opensudoku",
        Pdf = "pdf",
        Svg = "svg",
        Png = "png",
    }
}

impl Format {
    /// The format that the extension of `path` names, before any `.gz`.
    pub fn of_path(path: &Path) -> Option<Self> {
        let name = if is_gzip(path) { Path::new(path.file_stem()?) } else { path };
        match name.extension()?.to_str()? {
            "ndjson" => Some(Self::Jsonl),
            extension => extension.parse().ok(),
        }
    }

    /// Whether `--fields` applies.
    pub fn has_fields(self) -> bool {
        matches!(self, Self::Json | Self::Jsonl | Self::Csv | Self::Parquet)
    }

    /// Whether it is for reading on paper or a screen, which is where `--solutions` applies.
    pub fn is_printed(self) -> bool {
        self == Self::Txt || self.is_drawn()
    }

    /// Whether its columns are fixed before its first record.
    pub fn is_table(self) -> bool {
        matches!(self, Self::Csv | Self::Parquet)
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    /// Whether it is laid out with a template: a book or a picture.
    pub fn is_drawn(self) -> bool {
        self == Self::Pdf || self.is_picture()
    }

    pub fn is_binary(self) -> bool {
        matches!(self, Self::Parquet | Self::Pdf | Self::Png)
    }

    /// Refuses a shape that a reader of this format would take for another.
    pub fn check_shape(self, size: Size, variant: Variant) -> Result<()> {
        let classic = variant == Variant::Classic;
        let reason = match self {
            Self::Line if variant == Variant::Jigsaw => "it has no place for the regions",
            Self::Sdm if !classic => "it is for classic puzzles",
            Self::OpenSudoku if !classic || size != Size::Nine => "it is for classic 9×9 puzzles",
            _ => return Ok(()),
        };
        bail!("`{self}` cannot hold a {size}×{size} {variant}: {reason}; use jsonl, csv or txt")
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
    pub const ZERO: Self = Self(b'0');
    pub const SYMBOLS: &[u8] = b".0_*xX-? ";

    pub fn byte(self) -> u8 {
        self.0
    }
}

impl Default for Blank {
    fn default() -> Self {
        Self(b'.')
    }
}

impl FromStr for Blank {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.as_bytes() {
            &[symbol] if Self::SYMBOLS.contains(&symbol) => Ok(Self(symbol)),
            _ => bail!(
                "`{}` would not read back as a blank; choose from . 0 _ * x X - ? and a space",
                text.escape_debug()
            ),
        }
    }
}
