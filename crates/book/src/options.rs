//! The options of books and pictures.

use std::path::PathBuf;
use std::sync::Arc;

use sudoku_press_common::internal::{Slot, options};
use sudoku_press_core::internal::named_enum;

use crate::geometry::Length;
use crate::isbn::Isbn;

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
    }
}

named_enum! {
    /// The paper in a home printer.
    #[non_exhaustive]
    pub enum PageSize as "page size" {
        /// 210 × 297 mm.
        A4 = "a4",
        /// 8.5 × 11 in.
        Letter = "letter",
    }
}

impl PageSize {
    /// Width and height, upright.
    pub(crate) fn sides(self) -> (Length, Length) {
        match self {
            Self::A4 => (Length::mm(210.0), Length::mm(297.0)),
            Self::Letter => (Length::inches(8.5), Length::inches(11.0)),
        }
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
/// options.template = Some(TemplateSource::text("base = 'kdp-6x9'\n[puzzles]\nper-page = 1"));
/// ```
#[derive(Clone, Debug)]
pub struct TemplateSource {
    /// A built-in name or a path. For a text, it is what messages call that.
    pub(crate) name: PathBuf,
    pub(crate) text: Option<Arc<str>>,
    pub(crate) fonts: Option<Arc<FontFiles>>,
}

/// The contents of a regular font's file, and of a bold one's.
pub type FontFiles = (Vec<u8>, Option<Vec<u8>>);

impl TemplateSource {
    /// The template that `toml` spells out. Paths in it start at the working folder.
    pub fn text(toml: &str) -> Self {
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
        template: Option<TemplateSource> = Slot::path("NAME|FILE", |it| it.name.display().to_string()),
        /// The book's title
        title: Option<String> = Slot::text("TEXT"),
        /// A line below the title
        subtitle: Option<String> = Slot::text("TEXT"),
        /// The author, on the title page, the copyright page and the cover
        author: Option<String> = Slot::text("NAME"),
        /// The ISBN for the copyright page
        isbn: Option<Isbn> = Slot::text("ISBN"),
        /// Puzzles on a page
        per_page: Option<u32> = Slot::number(),
        /// The size of the paper: a4 or letter
        page: Option<PageSize> = Slot::text("SIZE"),
        /// The print shop's paper, for the spine: white or cream
        paper: Option<Paper> = Slot::text("PAPER"),
        /// The number printed on the first puzzle
        first_number: Option<u64> = Slot::number(),
        /// Pages that you will add elsewhere; they count toward gutter and spine
        extra_pages: Option<u32> = Slot::number(),
        /// Add pages that give the key step of each hard puzzle
        hints: bool = Slot::switch(),
        /// The side of an SVG or PNG grid, such as 90mm or 4in [default: 100mm]
        grid_size: Option<Length> = Slot::text("LENGTH"),
    }
}

/// The name or the path of the template that `options` name.
pub fn template_path(options: &BookOptions) -> Option<&std::path::Path> {
    Some(&options.template.as_ref().filter(|source| source.text.is_none())?.name)
}
