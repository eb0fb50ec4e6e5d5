//! What a puzzle carries with it: the solution of the one before, and a QR code.

use sudoku_press_common::Result;

use super::needs::legible_side;
use crate::geometry::{Length, Rect};
use crate::layout::caption::Caption;
use crate::layout::design::Design;
use crate::options::Solutions;
use crate::outline::{Brief, Item};
use crate::page::Face;
use crate::qr;

/// The space between a grid and its annex, and between the parts of that.
pub const GAP: Length = Length::points(qr::QUIET.in_points() + 1.5);

/// The sides of the parts that a book's puzzles have.
#[derive(Clone, Copy)]
pub struct Annex {
    /// With the height of its caption.
    answer: Option<(Length, Length)>,
    code: Option<Length>,
}

/// Where the parts of an annex are, from the top left of their grid.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AnnexPlaces {
    pub answer: Option<Rect>,
    pub code: Option<Rect>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnnexSide {
    Right,
    Below,
}

/// What the QR code of the puzzle with `number` holds, if it has one.
pub fn address(design: &Design, number: u64, link: Option<&str>) -> Option<String> {
    Some(design.template.book.qr.as_ref()?.fill([&number, &link.unwrap_or_default()]))
}

impl Annex {
    /// One size serves the whole book. Links are not known until the puzzles are made.
    pub fn of(design: &Design, brief: Brief<'_>) -> Result<Self> {
        let template = &design.template;
        let groups =
            brief.outline.groups.iter().filter(|_| template.book.solutions == Solutions::Previous);
        let sides = groups.map(|group| {
            legible_side(design, group.kind, Face::Solution, template.solutions.least_cell)
        });
        let answer = sides
            .reduce(Length::max)
            .map(|side| (side, Caption::height_above(design, Face::Solution)));
        let length = |index, link| address(design, template.number(index), link).map(|it| it.len());
        let longest = match brief.items {
            Some(items) => items
                .iter()
                .filter_map(|Item { index, link, .. }| length(*index, link.as_deref()))
                .max(),
            None => length(brief.outline.count(), None),
        };
        Ok(Self { answer, code: longest.map(qr::side).transpose()? })
    }

    /// Its part in a list of what needs room.
    pub fn name(self) -> &'static str {
        if self.code.is_some() { ", a QR code" } else { ", the solution before" }
    }

    pub fn is_empty(self) -> bool {
        self.answer.is_none() && self.code.is_none()
    }

    /// The width and the height that it takes on a `side` of its grid, with the gaps around it.
    pub fn size(self, side: AnnexSide) -> (Length, Length) {
        let answer = self.answer.map(|(side, caption)| (side, side + caption));
        let parts = answer.into_iter().chain(self.code.map(|side| (side, side)));
        parts.fold((Length::ZERO, Length::ZERO), |(width, height), (wide, high)| match side {
            AnnexSide::Right => (width.max(wide + GAP), height + high + GAP),
            AnnexSide::Below => (width + wide + GAP, height.max(high + GAP)),
        })
    }

    /// Its places beside a square `grid`, or flush right with that from `top` down.
    pub fn places(self, side: AnnexSide, grid: Length, top: Length) -> AnnexPlaces {
        let (answer, caption) = self.answer.unzip();
        match side {
            AnnexSide::Right => {
                let code_top =
                    |side| if self.answer.is_some() { Length::ZERO } else { grid - side };
                AnnexPlaces {
                    answer: answer.map(|side| Rect::square(grid + GAP, grid - side, side)),
                    code: self.code.map(|side| Rect::square(grid + GAP, code_top(side), side)),
                }
            }
            AnnexSide::Below => {
                let right = answer.map_or(grid, |side| grid - side - GAP);
                let top = top + GAP;
                AnnexPlaces {
                    answer: answer.map(|side| {
                        Rect::square(grid - side, top + caption.unwrap_or_default(), side)
                    }),
                    code: self.code.map(|side| Rect::square(right - side, top, side)),
                }
            }
        }
    }
}
