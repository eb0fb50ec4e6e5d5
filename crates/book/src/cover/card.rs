//! A puzzle of the book as a picture, on a white card.

use sudoku_press_common::Result;
use sudoku_press_core::Grid;
use sudoku_press_core::internal::prelude::*;

use super::forms::rounded;
use super::jacket::Jacket;
use super::pose::{Pose, Tilt};
use crate::geometry::{Length, Point, Rect};
use crate::layout::board::Easel;
use crate::layout::lattice::Lattice;
use crate::page::{Ink, Page, Style};

/// A card is drawn with cells of this size, which hold any marking, and is then scaled as a whole.
/// It is only looked at, so large print does not raise its sums.
const CELL: Length = Length::mm(13.0);
const LEAST_SUM: Length = Length::points(7.0);
/// The white round the grid, as a share of the grid's side.
const BORDER: f64 = 0.035;
/// In units: a sample that would be smaller shows nothing.
const LEAST_SAMPLE: f64 = 20.0;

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

    /// A row of later puzzles, up to the last, as far as `area` has room for them.
    pub fn samples(
        &self,
        page: &mut Page,
        area: Rect,
        most: usize,
        style: CardStyle,
    ) -> Result<()> {
        let (count, gap) = (most.min(self.items.len().saturating_sub(1)), self.unit * 3.0);
        let side = ((area.width + gap) / most as f64 - gap).min(area.height);
        if side < self.unit * LEAST_SAMPLE {
            return Ok(());
        }
        let row = area.resized((side + gap) * count as f64 - gap, side);
        for place in 0..count {
            let item = &self.items[(self.items.len() - 1) * (place + 1) / count];
            let card = Rect::square(row.left + (side + gap) * place as f64, row.top, side);
            self.card(page, card, &item.puzzle, style)?;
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
        pose.copy(page, &self.drawn(grid, puzzle, style.inks)?, &self.design.fonts)
    }

    fn drawn(&self, area: Rect, puzzle: &Grid, inks: &[Ink]) -> Result<Page> {
        let (shape, design, mut page) = (puzzle.shape(), self.design, Page::default());
        let lattice = Lattice::new(area, shape, &design.template.puzzles);
        let tint = self.palette.wash();
        // Shading that means nothing would be taken for a rule's.
        if let Some(boxes) = shape.kind().box_size().filter(|_| shape.kind().is_classic()) {
            let (height, width) = (boxes.rows(), boxes.columns());
            lattice.shade(&mut page, tint, |cell| {
                (shape.row(cell) / height + shape.column(cell) / width) % 2 == 0
            });
        }
        let easel = Easel { shade: tint, least_type: LEAST_SUM, ..Easel::new(design, &lattice) };
        easel.draw(&mut page)?;
        let size = design.digit_size(&easel);
        let places = easel.places_of_digits(size);
        for (turn, &ink) in inks.iter().enumerate() {
            let style = Style::bold(size).in_ink(ink);
            design.digits(&mut page, (&places, easel.alphabet), style, |cell| {
                puzzle.get(cell).filter(|digit| digit.index() % inks.len() == turn)
            });
        }
        Ok(page)
    }
}
