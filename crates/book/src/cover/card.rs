//! A puzzle of the book as a picture, on a white card.

use sudoku_press_common::Result;
use sudoku_press_core::Grid;
use sudoku_press_core::internal::prelude::*;

use super::forms::rounded;
use super::jacket::Jacket;
use super::pose::{Pose, Tilt};
use crate::geometry::{Length, Point, Rect};
use crate::layout::board::{Easel, room_for_type};
use crate::layout::lattice::Lattice;
use crate::page::{Ink, Page, Style};

/// A card is drawn with cells of this size, and is then scaled as a whole.
const CELL: Length = Length::mm(13.0);
/// Sums have this size where their cells allow. They are only looked at, so large print does not
/// raise them.
const LEAST_SUM: Length = Length::points(7.0);
/// The white round the grid, as a share of the grid's side.
const BORDER: f64 = 0.035;
/// The most samples in a row.
const MOST_SAMPLES: usize = 3;
/// The share of the row that a lone sample takes.
const WIDEST_SAMPLE: f64 = 0.64;

/// How a design shows a puzzle.
#[derive(Clone, Copy)]
pub struct CardStyle<'a> {
    pub tilt: Tilt,
    /// The radius of its corners, as a share of its side.
    pub rounding: f64,
    pub shadow: Option<Ink>,
    /// The symbols take these in turn.
    pub inks: &'a [Ink],
}

impl CardStyle<'_> {
    pub const PLAIN: Self =
        Self { tilt: Tilt::NONE, rounding: 0.0, shadow: None, inks: &[Ink::BLACK] };
}

impl Jacket<'_> {
    /// The book's first puzzle, in the middle of `area`.
    pub fn first_puzzle(&self, page: &mut Page, area: Rect, style: CardStyle) -> Result<()> {
        let first = self.items.first().filter(|_| area.height > Length::ZERO);
        first.map_or(Ok(()), |it| self.card(page, area.largest_square(), &it.puzzle, style))
    }

    /// A row of later puzzles, up to the last: as many as stay legible in `area`, and as near to
    /// `level` as it allows.
    pub fn samples(&self, page: &mut Page, area: Rect, level: Length) -> Result<()> {
        let (last, gap) = (self.items.len().saturating_sub(1), self.unit * 3.0);
        for count in (1..=MOST_SAMPLES.min(last)).rev() {
            let side = ((area.width + gap) / count as f64 - gap)
                .min(area.height)
                .min(area.width * WIDEST_SAMPLE);
            let puzzles =
                Vec::from_iter((1..=count).map(|it| &self.items[last * it / count].puzzle));
            if puzzles.iter().all(|puzzle| least_side(puzzle) <= side) {
                let mut left = area.narrowed((side + gap) * count as f64 - gap).left;
                let top = (level - side / 2.0).min(area.bottom() - side).max(area.top);
                for puzzle in puzzles {
                    self.card(page, Rect::square(left, top, side), puzzle, CardStyle::PLAIN)?;
                    left += side + gap;
                }
                break;
            }
        }
        Ok(())
    }

    fn card(&self, page: &mut Page, card: Rect, puzzle: &Grid, style: CardStyle) -> Result<()> {
        let side = CELL * puzzle.shape().tables().canvas.side as f64;
        let grid = Rect::square(side * -0.5, side * -0.5, side);
        let whole = grid.inset(side * -BORDER);
        let pose =
            Pose { centre: card.centre(), scale: card.width / whole.width, tilt: style.tilt };
        let outline = pose.contour(&rounded(whole, whole.width * style.rounding));
        if let Some(shadow) = style.shadow {
            let drop = Point::new(card.width * 0.02, card.width * 0.025);
            page.paint(outline.mapped(|point| point + drop), Some(shadow), None);
        }
        page.paint(outline, Some(Ink::WHITE), None);
        let least_type = (LEAST_SUM / pose.scale).min(CELL * room_for_type(puzzle.shape().kind()));
        pose.copy(page, &self.drawn(grid, puzzle, style.inks, least_type)?, self.design)
    }

    fn drawn(&self, area: Rect, puzzle: &Grid, inks: &[Ink], least_type: Length) -> Result<Page> {
        let (shape, design, mut page) = (puzzle.shape(), self.design, Page::default());
        let lattice = Lattice::new(area, shape, &design.template.puzzles);
        let tint = self.palette.wash();
        // Shading that means nothing would be taken for a rule's.
        if let Some(boxes) = shape.kind().box_size().filter(|_| shape.kind().is_classic()) {
            let (height, width) = (boxes.rows(), boxes.columns());
            lattice.shade(&mut page, tint, &|cell| {
                (shape.row(cell) / height + shape.column(cell) / width) % 2 == 0
            });
        }
        let easel = Easel { shade: tint, least_type, ..Easel::new(design, &lattice) };
        easel.draw(&mut page)?;
        let size = easel.digit_size();
        for (turn, &ink) in inks.iter().enumerate() {
            let style = Style::bold(size).in_ink(ink);
            easel.digits(&mut page, style, &|cell| {
                puzzle.get(cell).filter(|digit| digit.index() % inks.len() == turn)
            });
        }
        Ok(page)
    }
}

/// That of the smallest card on which all the type of `puzzle` can be read.
fn least_side(puzzle: &Grid) -> Length {
    let shape = puzzle.shape();
    LEAST_SUM / room_for_type(shape.kind()) * shape.tables().canvas.side as f64
}
