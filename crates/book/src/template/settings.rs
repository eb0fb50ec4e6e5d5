//! What a template sets. `templates/books/a4.toml` describes each key.

use std::path::PathBuf;

use serde::Deserialize;
use serde::de::IgnoredAny;
use sudoku_press_puzzle::Level;

use super::cover::CoverStyle;
use super::phrase::Address;
use super::printer::Printer;
use super::values::{PerPage, Share, optional, parsed, paths, positive};
use super::words::Words;
use crate::cover_design::CoverDesign;
use crate::geometry::Length;
use crate::isbn::Isbn;
use crate::options::Solutions;
use crate::page::Weight;
use crate::published::PublicationDate;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Template {
    // These two are read before the rest.
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "base")]
    _base: IgnoredAny,
    pub book: About,
    pub page: PageStyle,
    pub parts: BookParts,
    pub puzzles: GridStyle,
    pub solutions: GridStyle,
    pub captions: Captions,
    #[serde(rename = "type")]
    pub typeface: Typeface,
    pub printer: Printer,
    pub cover: CoverStyle,
    pub words: Words,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct About {
    pub title: String,
    pub subtitle: String,
    pub author: String,
    #[serde(deserialize_with = "optional")]
    pub isbn: Option<Isbn>,
    pub publisher: String,
    pub edition: String,
    #[serde(deserialize_with = "optional")]
    pub published: Option<PublicationDate>,
    pub first_number: u64,
    pub extra_pages: u32,
    #[serde(deserialize_with = "paths")]
    pub front: Vec<PathBuf>,
    #[serde(deserialize_with = "paths")]
    pub back: Vec<PathBuf>,
    /// Each of these paths is empty for none.
    pub logo: PathBuf,
    pub cover_art: PathBuf,
    pub cover_wrap: PathBuf,
    #[serde(deserialize_with = "parsed")]
    pub cover_design: CoverDesign,
    #[serde(deserialize_with = "optional")]
    pub spine: Option<Length>,
    pub language: PathBuf,
    pub symbols: PathBuf,
    pub symbols_up_to: usize,
    #[serde(deserialize_with = "optional")]
    pub qr: Option<Address>,
    pub lessons: bool,
    #[serde(deserialize_with = "parsed")]
    pub solutions: Solutions,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct PageStyle {
    #[serde(deserialize_with = "positive")]
    pub width: Length,
    #[serde(deserialize_with = "positive")]
    pub height: Length,
    pub top: Length,
    pub bottom: Length,
    pub inside: Length,
    pub outside: Length,
    pub bleed: Length,
    pub bleed_inside: bool,
    pub facing: bool,
    pub booklet: bool,
    pub links: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct BookParts {
    pub title_page: bool,
    pub copyright_page: bool,
    pub belongs_to: bool,
    pub contents: bool,
    pub contents_link: bool,
    pub how_to_play: bool,
    pub sections: Opening,
    pub running_heads: bool,
    pub page_numbers: bool,
    pub name_and_date: bool,
    pub hints: bool,
    #[serde(deserialize_with = "parsed")]
    pub hints_from: Level,
}

/// How a section opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    TitlePage,
    Heading,
    None,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct GridStyle {
    pub per_page: PerPage,
    pub least_cell: Length,
    #[serde(deserialize_with = "positive")]
    pub largest_cell: Length,
    pub gap: Length,
    pub thin_line: Length,
    pub thick_line: Length,
    pub digit_size: Share,
    pub shade: Share,
    pub caption_size: Length,
    pub bold_clues: bool,
}

impl GridStyle {
    pub fn weight_of_clues(&self) -> Weight {
        if self.bold_clues { Weight::Bold } else { Weight::Regular }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct Captions {
    pub level: bool,
    pub level_marks: bool,
    pub date_above: bool,
    pub classic_rule: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct Typeface {
    /// Empty for the built-in font.
    pub regular: PathBuf,
    pub bold: PathBuf,
    pub italic: PathBuf,
    pub title_size: Length,
    pub heading_size: Length,
    pub text_size: Length,
    pub small_size: Length,
}

impl Template {
    /// The number printed on the puzzle at `index` in its pack.
    pub fn number(&self, index: u64) -> u64 {
        index.saturating_add(self.book.first_number).saturating_sub(1)
    }
}
