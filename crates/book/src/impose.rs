//! Imposition: where each page goes on the paper.

use crate::geometry::{Length, Point, Rect};
use crate::page::Folio;
use crate::template::PageStyle;

/// The places of a book's pages on the *sides* of paper, which are the pages of the PDF.
pub struct Imposition {
    /// The finished size of a page.
    page: Rect,
    count: usize,
    bleed: Length,
    bleed_inside: bool,
    pub booklet: bool,
    /// Whether sides are shown in pairs, as left and right pages.
    pub facing: bool,
}

impl Imposition {
    /// For `count` pages, which for a booklet is a multiple of four.
    pub fn new(style: &PageStyle, count: usize) -> Self {
        Self {
            page: Rect::sized(style.width, style.height),
            count,
            bleed: style.bleed,
            // Both sides of a booklet's sheet are outer edges.
            bleed_inside: style.bleed_inside || style.booklet,
            booklet: style.booklet,
            facing: style.facing && !style.booklet,
        }
    }

    /// For one page with bleed all round.
    pub fn single(page: Rect, bleed: Length) -> Self {
        Self { page, count: 1, bleed, bleed_inside: true, booklet: false, facing: false }
    }

    /// The pages on each side, from left to right.
    pub fn sides(&self) -> impl ExactSizeIterator<Item = Vec<Folio>> {
        (0..if self.booklet { self.count / 2 } else { self.count }).map(|side| {
            let (early, late) = (Folio::at(side), Folio::at(self.count - 1 - side));
            match (self.booklet, early.is_right_hand()) {
                (false, _) => vec![early],
                (true, true) => vec![late, early],
                (true, false) => vec![early, late],
            }
        })
    }

    /// The side, from 0, that holds `folio`.
    pub fn side_of(&self, folio: Folio) -> usize {
        let index = folio.index();
        if self.booklet { index.min(self.count - 1 - index) } else { index }
    }

    /// A side, bleed included.
    pub fn paper(&self) -> Rect {
        let bleeds = if self.bleed_inside { 2.0 } else { 1.0 };
        Rect::sized(self.trim_width() + self.bleed * bleeds, self.page.height + self.bleed * 2.0)
    }

    /// What is left, after cutting, of the side that holds `folio`.
    pub fn trim(&self, folio: Folio) -> Rect {
        let bleeds_left = self.bleed_inside || !folio.is_right_hand();
        let left = if bleeds_left { self.bleed } else { Length::ZERO };
        Rect::new(left, self.bleed, self.trim_width(), self.page.height)
    }

    /// Where the top left corner of `folio` is on its side.
    pub fn origin(&self, folio: Folio) -> Point {
        let trim = self.trim(folio);
        let is_second = self.booklet && folio.is_right_hand();
        Point::new(if is_second { trim.centre().x } else { trim.left }, trim.top)
    }

    fn trim_width(&self) -> Length {
        self.page.width * if self.booklet { 2.0 } else { 1.0 }
    }
}
