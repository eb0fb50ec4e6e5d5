//! The flags of books and pictures.

use std::path::PathBuf;

use sudoku_press_core::internal::named_enum;

use super::geometry::Length;
use super::isbn::Isbn;
use crate::format::Format;

named_enum! {
    /// Where the solutions go.
    #[derive(Default)]
    pub enum Solutions as "place for solutions" {
        #[default]
        End = "end",
        None = "none",
        Only = "only",
    }
}

named_enum! {
    /// The paper in a home printer.
    pub enum PageSize as "page size" {
        A4 = "a4",
        Letter = "letter",
    }
}

impl PageSize {
    /// Width and height, upright.
    pub(super) fn sides(self) -> (Length, Length) {
        match self {
            Self::A4 => (Length::mm(210.0), Length::mm(297.0)),
            Self::Letter => (Length::inches(8.5), Length::inches(11.0)),
        }
    }
}

named_enum! {
    /// A print shop's paper, which decides the spine and the most pages.
    pub enum Paper as "paper" {
        White = "white",
        Cream = "cream",
    }
}

/// What the command line or a recipe says of a book. Each value overrides the template's.
#[derive(Clone, Debug, Default, clap::Args)]
#[group(id = "book")]
pub struct Options {
    /// A built-in template (`init` lists them) or a TOML file [default: sheet up to 12 puzzles,
    /// else a4]
    #[arg(long, value_name = "NAME|FILE", help_heading = HEADING)]
    pub template: Option<PathBuf>,
    /// The book's title
    #[arg(long, value_name = "TEXT", help_heading = HEADING)]
    pub title: Option<String>,
    /// A line below the title
    #[arg(long, value_name = "TEXT", help_heading = HEADING)]
    pub subtitle: Option<String>,
    /// The author, on the title page, the copyright page and the cover
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    pub author: Option<String>,
    /// The ISBN for the copyright page
    #[arg(long, help_heading = HEADING)]
    pub isbn: Option<Isbn>,
    /// Puzzles on a page
    #[arg(long, value_name = "N", help_heading = HEADING)]
    pub per_page: Option<u32>,
    /// The size of the paper: a4 or letter
    #[arg(long, value_name = "SIZE", help_heading = HEADING)]
    pub page: Option<PageSize>,
    /// The print shop's paper, for the spine: white or cream
    #[arg(long, help_heading = HEADING)]
    pub paper: Option<Paper>,
    /// The number printed on the first puzzle
    #[arg(long, value_name = "N", help_heading = HEADING)]
    pub first_number: Option<u64>,
    /// Pages that you will add elsewhere; they count toward gutter and spine
    #[arg(long, value_name = "N", help_heading = HEADING)]
    pub extra_pages: Option<u32>,
    /// Add pages that give the key step of each hard puzzle
    #[arg(long, help_heading = HEADING)]
    pub hints: bool,
    /// The side of an SVG or PNG grid, such as 90mm or 4in [default: 100mm]
    #[arg(long, value_name = "LENGTH", help_heading = HEADING)]
    pub grid_size: Option<Length>,
}

const HEADING: &str = "Books and pictures";

impl Options {
    /// The name of each flag that was given and that none of `formats` obeys, with the reason.
    pub fn unobeyed(&self, formats: &[Format]) -> Vec<(&'static str, String)> {
        const BOOK: &[Format] = &[Format::Pdf];
        let flags: [(_, _, &[Format]); _] = [
            ("template", self.template.is_some(), &[Format::Pdf, Format::Svg, Format::Png]),
            ("title", self.title.is_some(), &[Format::Pdf, Format::OpenSudoku]),
            ("subtitle", self.subtitle.is_some(), BOOK),
            ("author", self.author.is_some(), BOOK),
            ("isbn", self.isbn.is_some(), BOOK),
            ("per-page", self.per_page.is_some(), BOOK),
            ("page", self.page.is_some(), BOOK),
            ("paper", self.paper.is_some(), BOOK),
            ("first-number", self.first_number.is_some(), BOOK),
            ("extra-pages", self.extra_pages.is_some(), BOOK),
            ("hints", self.hints, BOOK),
            ("grid-size", self.grid_size.is_some(), &[Format::Svg, Format::Png]),
        ];
        let mut unobeyed = Vec::new();
        for (flag, is_given, obeying) in flags {
            if is_given && !formats.iter().any(|format| obeying.contains(format)) {
                let names: Vec<_> = obeying.iter().map(|format| format.name()).collect();
                unobeyed.push((flag, format!("changes no output; it is for {}", names.join(", "))));
            }
        }
        unobeyed
    }
}
