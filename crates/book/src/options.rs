//! The options of books and pictures.

use std::path::PathBuf;
use std::sync::Arc;

use sudoku_press_common::internal::{Form, Slot, Spelled, options};
use sudoku_press_core::internal::named_enum;
use sudoku_press_templates::{BOOKS, LANGUAGES};

use crate::colour::Colour;
use crate::cover_design::CoverDesign;
use crate::font::FontFiles;
use crate::geometry::Length;
use crate::isbn::Isbn;
use crate::page_size::{self, PageSize};
use crate::published::PublicationDate;
use crate::symbols;

named_enum! {
    /// Where the solutions go.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Solutions as "place for solutions" {
        /// After all the puzzles.
        #[default]
        End = "end",
        /// Nowhere.
        None = "none",
        /// In place of the puzzles.
        Only = "only",
        /// Each with the next puzzle, as in a newspaper. Only a book can do that.
        Previous = "previous",
    }
}

named_enum! {
    /// A print shop's paper, which decides the spine and the most pages.
    #[non_exhaustive]
    pub enum Paper as "paper" {
        /// The thinner one.
        White = "white",
        /// The thicker one.
        Cream = "cream",
    }
}

/// Where a template comes from. A name or a path converts into one.
///
/// ```
/// use sudoku_press_book::{BookOptions, TemplateSource};
///
/// let mut options = BookOptions::default();
/// options.template = Some("kdp-6x9".into());
/// options.template = Some(TemplateSource::from_toml("base = 'kdp-6x9'\n[puzzles]\nper-page = 1"));
/// ```
#[derive(Clone, Debug)]
pub struct TemplateSource {
    /// A built-in name or a path. For a text, it is what messages call that.
    pub(crate) name: PathBuf,
    pub(crate) text: Option<Arc<str>>,
    pub(crate) fonts: Option<Arc<FontFiles>>,
}

impl TemplateSource {
    /// The template that `toml` spells out. Paths in it start at the working folder.
    pub fn from_toml(toml: &str) -> Self {
        Self { text: Some(toml.into()), .."the template".into() }
    }

    /// The same template in these TTF or OTF fonts, in place of those that it names.
    #[must_use]
    pub fn with_fonts(self, regular: Vec<u8>, bold: Option<Vec<u8>>) -> Self {
        Self { fonts: Some(Arc::new((regular, bold))), ..self }
    }
}

impl<T: Into<PathBuf>> From<T> for TemplateSource {
    fn from(name: T) -> Self {
        Self { name: name.into(), text: None, fonts: None }
    }
}

options! {
    /// What is said of a book or a picture. Each value overrides the template's.
    ///
    /// With serde it is a table whose keys are a recipe's.
    pub struct BookOptions {
        /// A built-in template (`init` lists them) or a TOML file [default: sheet up to 12 puzzles,
        /// else a4]
        template: Option<TemplateSource> = Slot::path("NAME|FILE", |it| it.name.display().to_string())
            .offering(|| BOOKS.iter().map(|it| it.name)),
        /// The book's title
        title: Option<String> = Slot::text("TEXT"),
        /// A line below the title
        subtitle: Option<String> = Slot::text("TEXT"),
        /// The author, on the title page, the copyright page and the cover
        author: Option<String> = Slot::text("NAME"),
        /// The ISBN, for the copyright page and a bar code
        isbn: Option<Isbn> = Slot::text("ISBN"),
        /// The publisher, on the title page and the copyright page
        publisher: Option<String> = Slot::text("NAME"),
        /// The edition, for the copyright page: a number, or words such as "Second edition"
        edition: Option<String> = Slot::text("TEXT"),
        /// The date on the copyright page and in PDF/X: 2027-03-01, 2027-03 or 2027
        published: Option<PublicationDate> = Slot::text("DATE"),
        /// Your own pages before the puzzles, in Markdown; repeatable
        front: Vec<PathBuf> = Slot::paths(),
        /// Your own pages after the solutions, in Markdown; repeatable
        back: Vec<PathBuf> = Slot::paths(),
        /// A PNG, JPEG or SVG picture for the title page and the back cover
        logo: Option<PathBuf> = path_slot("FILE"),
        /// The cover's composition: tiles, poster, classic, mosaic or kids [default: tiles]
        cover_design: Option<CoverDesign> = Slot::text("NAME").among(CoverDesign::ALL),
        /// The words on the back cover
        blurb: Option<String> = Slot::text("TEXT"),
        /// The cover's main colour, such as #17365d
        cover_colour: Option<Colour> = Slot::text("COLOUR"),
        /// The colour of the words on the cover
        cover_text_colour: Option<Colour> = Slot::text("COLOUR"),
        /// The colour of the cover's highlights
        cover_accent_colour: Option<Colour> = Slot::text("COLOUR"),
        /// A picture for the front cover
        cover_art: Option<PathBuf> = path_slot("FILE"),
        /// A picture of the whole cover: back, spine and front, with bleed
        cover_wrap: Option<PathBuf> = path_slot("FILE"),
        /// The printer's own figure for the width of the spine, such as 0.31in
        spine: Option<Length> = length_slot(),
        /// The language of every printed word: en, de, es, fr, it, pt or a TOML file
        language: Option<PathBuf> = path_slot("CODE|FILE")
            .offering(|| LANGUAGES.iter().map(|it| it.name)),
        /// What stands for the digits: numbers (10 to 16), letters, shapes, 4 to 16 different
        /// characters, or a folder of pictures
        symbols: Option<PathBuf> = path_slot("S").offering(|| symbols::NAMED),
        /// A QR code by each puzzle; {number} and {link} are filled in
        qr: Option<String> = Slot::text("URL"),
        /// Puzzles on a page
        per_page: Option<u32> = Slot::number(),
        /// The size of the paper: a4, a5, letter, legal, or any such as 8x10in or 170x240mm
        page: Option<PageSize> = Slot::text("SIZE").offering(page_size::usual),
        /// The print shop's paper, for the spine: white or cream
        paper: Option<Paper> = Slot::text("PAPER").among(Paper::ALL),
        /// The number printed on the first puzzle
        first_number: Option<u64> = Slot::number(),
        /// Pages that you will add elsewhere; they count toward gutter and spine
        extra_pages: Option<u32> = Slot::number(),
        /// Add pages that give the key step of each hard puzzle
        hints: bool = Slot::switch(),
        /// Add a chapter that teaches each technique that the puzzles need
        lessons: bool = Slot::switch(),
        /// The side of an SVG or PNG grid, such as 90mm or 4in [default: 100mm]
        grid_size: Option<Length> = length_slot(),
    }
}

fn path_slot<'a>(field: &'a mut Option<PathBuf>, name: &'static str) -> Slot<'a> {
    Slot::path(field, name, |path| path.display().to_string())
}

/// A length is stored in full, where its `Display` would round it.
fn length_slot(field: &mut Option<Length>) -> Slot<'_> {
    let spell = |length: &Length| Spelled::Text(format!("{} pt", length.in_points()));
    Slot::custom(field, Form::One("LENGTH"), str::parse::<Length>, spell)
}
