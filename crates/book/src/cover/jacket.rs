//! What a cover is composed with, and how its texts are set.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{blame, option};
use sudoku_press_core::Kind;

use super::lockup::Lockup;
use super::palette::{Palette, shows};
use super::spread::CoverSpread;
use crate::geometry::{Length, Rect};
use crate::layout::design::Design;
use crate::layout::text::LEADING;
use crate::outline::Item;
use crate::page::{Ink, Style};
use crate::plan::pagination::Pagination;

/// A front that is wider than this share of its height gets no larger type for it.
const WIDEST: f64 = 0.75;

/// A cover that is about to be composed.
pub struct Jacket<'a> {
    pub design: &'a Design,
    pub plan: &'a Pagination,
    pub spread: CoverSpread,
    pub palette: Palette,
    /// None in a rehearsal, so nothing that can fail may depend on them.
    pub items: &'a [Item],
    /// A hundredth of the front's width. Designs state their sizes in it, and so suit any page.
    pub unit: Length,
}

/// One of the maker's texts.
#[derive(Clone, Copy)]
pub enum Legend {
    Title,
    Subtitle,
    Author,
    Publisher,
    Blurb,
}

impl Legend {
    /// What messages call it.
    pub fn key(self) -> String {
        match self {
            Self::Title => option("title"),
            Self::Subtitle => option("subtitle"),
            Self::Author => option("author"),
            Self::Publisher => option("publisher"),
            Self::Blurb => option("blurb") + " or `back-cover` under [words]",
        }
    }
}

impl<'a> Jacket<'a> {
    pub fn new(
        design: &'a Design,
        plan: &'a Pagination,
        spread: CoverSpread,
        items: &'a [Item],
    ) -> Self {
        let palette = Palette::of(&design.template.cover);
        if !shows(palette.text, palette.background) {
            design.doubt("the cover's colours", || {
                blame(&["cover-text-colour", "cover-colour"])
                    + "the cover's text and its background are almost as light as each other, and \
                       hard to tell apart; make one lighter or the other darker"
            });
        }
        let unit = spread.front.width.min(spread.front.height * WIDEST) / 100.0;
        Self { design, plan, spread, palette, items, unit }
    }

    pub fn words(&self, legend: Legend) -> &'a str {
        let template = &self.design.template;
        match legend {
            Legend::Title => &template.book.title,
            Legend::Subtitle => &template.book.subtitle,
            Legend::Author => &template.book.author,
            Legend::Publisher => &template.book.publisher,
            Legend::Blurb => &template.words.back_cover,
        }
    }

    /// That of the book's first puzzle.
    pub fn first_kind(&self) -> Kind {
        self.items.first().map(|it| it.puzzle.shape().kind()).unwrap_or_default()
    }

    pub fn least_type(&self) -> Length {
        self.design.template.printer.least_type
    }

    /// The width of a rule.
    pub fn fine_line(&self) -> Length {
        (self.unit * 0.2).max(self.design.template.printer.least_line)
    }

    /// Type of so many `units`, or the printer's least.
    pub fn regular(&self, units: f64, ink: Ink) -> Style {
        Style::regular((self.unit * units).max(self.least_type())).in_ink(ink)
    }

    pub fn bold(&self, units: f64, ink: Ink) -> Style {
        Style::bold(self.regular(units, ink).size).in_ink(ink)
    }

    /// `legend` as large as `style` and `area` allow.
    pub fn set(&self, legend: Legend, style: Style, area: Rect) -> Result<Lockup> {
        self.set_text(&legend.key(), self.words(legend), style, area)
    }

    /// The same for any `text`. It is news only if that makes it smaller than the text of the pages.
    pub fn set_text(&self, key: &str, text: &str, style: Style, area: Rect) -> Result<Lockup> {
        let area = Rect { height: area.height.max(self.least_type() * LEADING), ..area };
        let set = self.design.largest(key, text, style, area)?;
        let usual = self.design.template.typeface.text_size;
        if !usual.min(style.size).fits(set.size) {
            self.design.doubt(&format!("{key} on the cover"), || {
                format!(
                    "{key} was set at {} to fit the cover, which is smaller than the book's text; \
                     shorten it",
                    set.size
                )
            });
        }
        Ok(set.into())
    }
}
