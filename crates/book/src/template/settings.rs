//! What a template sets. `templates/books/a4.toml` describes each key.

use std::path::PathBuf;

use serde::Deserialize;
use serde::de::IgnoredAny;
use sudoku_press_common::internal::{error, setting};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_puzzle::Level;

use super::values::{PerPage, Share, colour, isbn, parsed, positive};
use super::words::Words;
use crate::geometry::Length;
use crate::isbn::Isbn;
use crate::options::{BookOptions, Paper};
use crate::page::Ink;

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
    #[serde(deserialize_with = "isbn")]
    pub isbn: Option<Isbn>,
    pub first_number: u64,
    pub extra_pages: u32,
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
    pub contents: bool,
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
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct Captions {
    pub level: bool,
    pub level_marks: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct Typeface {
    /// Empty for the built-in font.
    pub regular: PathBuf,
    pub bold: PathBuf,
    pub title_size: Length,
    pub heading_size: Length,
    pub text_size: Length,
    pub small_size: Length,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct Printer {
    pub name: String,
    #[serde(deserialize_with = "parsed")]
    pub paper: Paper,
    pub least_pages: u16,
    pub most_pages: ByPaper<u32>,
    pub page_multiple: std::num::NonZeroU8,
    pub most_notes_pages: u16,
    #[serde(deserialize_with = "positive")]
    pub least_type: Length,
    #[serde(deserialize_with = "positive")]
    pub least_line: Length,
    pub least_shade: Share,
    pub least_margin: Length,
    pub inside_margins: Vec<InsideMargin>,
}

impl Printer {
    pub fn lift_page_limits(&mut self) {
        (self.least_pages, self.most_pages) = (0, ByPaper { white: u32::MAX, cream: u32::MAX });
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct InsideMargin {
    pub up_to: usize,
    pub margin: Length,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a value for each paper, as in { white = …, cream = … }")]
pub struct ByPaper<T> {
    white: T,
    cream: T,
}

impl<T> ByPaper<T> {
    pub fn on(self, paper: Paper) -> T {
        match paper {
            Paper::White => self.white,
            Paper::Cream => self.cream,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct CoverStyle {
    #[serde(deserialize_with = "colour")]
    pub background: Ink,
    #[serde(deserialize_with = "colour")]
    pub text: Ink,
    #[serde(deserialize_with = "colour")]
    pub accent: Ink,
    pub bleed: Length,
    pub margin: Length,
    pub page_thickness: ByPaper<Length>,
    pub spine_extra: Length,
    pub spine_text_from: usize,
    pub spine_margin: Length,
    pub barcode_width: Length,
    pub barcode_height: Length,
    pub barcode_margin: Length,
}

impl Template {
    pub(super) fn apply(&mut self, options: BookOptions) -> Result<()> {
        fn set<T>(value: &mut T, flag: Option<T>) {
            if let Some(flag) = flag {
                *value = flag;
            }
        }
        set(&mut self.book.title, options.title);
        set(&mut self.book.subtitle, options.subtitle);
        set(&mut self.book.author, options.author);
        set(&mut self.book.isbn, options.isbn.map(Some));
        set(&mut self.book.first_number, options.first_number);
        set(&mut self.book.extra_pages, options.extra_pages);
        set(&mut self.printer.paper, options.paper);
        set(
            &mut self.puzzles.per_page,
            options.per_page.map(PerPage::try_from).transpose().map_err(|it| error!("{it}"))?,
        );
        self.parts.hints |= options.hints;
        if let Some((width, height)) = options.page.map(|size| size.sides()) {
            let page = &mut self.page;
            (page.width, page.height) =
                if page.booklet { (height / 2.0, width) } else { (width, height) };
        }
        Ok(())
    }

    /// A note for each detail of the book that no page of this template shows.
    pub fn unprinted(&self, with_cover: bool) -> impl Iterator<Item = Warning> {
        let Self { book, parts, .. } = self;
        let has_front = parts.title_page || with_cover;
        let details = [
            ("subtitle", !book.subtitle.is_empty() && !has_front),
            ("author", !book.author.is_empty() && !has_front && !parts.copyright_page),
            ("ISBN", book.isbn.is_some() && !parts.copyright_page),
        ];
        details.into_iter().filter(|&(_, is_lost)| is_lost).map(|(detail, _)| {
            let other = setting("template", "a4");
            WarningKind::Note
                .says(format!("this template has no page for the {detail}; {other} has one"))
        })
    }

    /// The number printed on the puzzle at `index` in its pack.
    pub fn number(&self, index: u64) -> u64 {
        index.saturating_add(self.book.first_number).saturating_sub(1)
    }
}
