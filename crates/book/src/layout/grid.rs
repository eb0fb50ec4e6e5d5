//! One grid of any kind, with its digits.

use sudoku_press_common::Result;
use sudoku_press_core::{Cell, Digit, Grid, Kind};

use super::board::{self, Easel};
use super::design::Design;
use super::lattice::Lattice;
use crate::geometry::{Length, Point, Rect};
use crate::page::{Face, Ink, Mark, Page, Style, TextRun, Weight};

/// The ink of filled digits, where there is no bold font to tell the givens apart.
const PENCIL: Ink = Ink::Grey(0.55);

impl Design {
    /// Draws `puzzle` in the square `area`, filled in from `solution` if there is one.
    pub fn grid(
        &self,
        page: &mut Page,
        area: Rect,
        puzzle: &Grid,
        solution: Option<&Grid>,
    ) -> Result<()> {
        let style = self.grid_style(if solution.is_some() { Face::Solution } else { Face::Puzzle });
        let lattice = Lattice::new(area, puzzle.shape(), style);
        let mut easel = Easel::new(self, &lattice);
        let Some(solution) = solution else {
            easel.draw(page)?;
            let style = Style::regular(self.digit_size(&easel));
            let places = easel.places_of_digits(style.size);
            return self.digits(page, &places, style, |cell| puzzle.get(cell));
        };
        // A solution can do without markings that it has no room for.
        if !self.least_cell(puzzle.shape().kind()).fits(lattice.cell) {
            easel.markings = &[];
        }
        self.worked_grid(page, &easel, puzzle, solution)
    }

    /// Draws a board with the `given` digits in bold, and those others that are `filled` in.
    pub fn worked_grid(
        &self,
        page: &mut Page,
        easel: &Easel<'_>,
        given: &Grid,
        filled: &Grid,
    ) -> Result<()> {
        easel.draw(page)?;
        let size = self.digit_size(easel);
        let places = easel.places_of_digits(size);
        self.digits(page, &places, Style::bold(size), |cell| given.get(cell))?;
        let ink = if self.fonts.has_bold() { Ink::BLACK } else { PENCIL };
        self.digits(page, &places, Style::regular(size).in_ink(ink), |cell| {
            filled.get(cell).filter(|_| given.get(cell).is_none())
        })
    }

    /// The smallest cell in which the digits and the markings of `kind` keep the printer's least.
    pub fn least_cell(&self, kind: Kind) -> Length {
        self.template.printer.least_type / board::room_for_type(kind)
    }

    /// The template's size as far as markings leave room, or the printer's least if that is larger.
    pub fn digit_size(&self, easel: &Easel<'_>) -> Length {
        let Easel { lattice, markings, .. } = easel;
        let most = board::largest_digit_among_markings(lattice.shape.kind());
        let most = most.filter(|_| !markings.is_empty()).unwrap_or(1.0);
        (lattice.cell * lattice.style.digit_size.get().min(most)).max(easel.least_type)
    }

    /// Sets a run for each row, with the ink of each digit in the middle of its cell.
    pub fn digits(
        &self,
        page: &mut Page,
        lattice: &Lattice<'_>,
        style: Style,
        digit_at: impl Fn(Cell) -> Option<Digit>,
    ) -> Result<()> {
        let font = self.fonts.get(style.weight);
        // One baseline serves the row, so one digit stands for the height of all.
        let (_, rise) = font.centre('1')?;
        for row in 0..lattice.side {
            let mut characters = Vec::new();
            for column in 0..lattice.side {
                if let Some(digit) = lattice.shape.cell(row, column).and_then(&digit_at) {
                    let (middle, symbol) = (lattice.cell * (column as f64 + 0.5), digit.symbol());
                    characters.push((middle - style.size * font.centre(symbol)?.0, symbol));
                }
            }
            if !characters.is_empty() {
                let Point { x, y } = lattice.corner(row, 0);
                let origin = Point::new(x, y + lattice.cell / 2.0 + style.size * rise);
                page.marks.push(Mark::Text(TextRun {
                    origin,
                    style,
                    characters,
                    downwards: false,
                }));
            }
        }
        Ok(())
    }

    /// Refuses fonts that lack a character which a grid of `kind` can show.
    pub fn check_characters(&self, kind: Kind) -> Result<()> {
        let has = |character| {
            [Weight::Regular, Weight::Bold]
                .into_iter()
                .try_for_each(|weight| self.fonts.get(weight).outline(character).map(drop))
        };
        let digits = kind.size().digits().iter().map(Digit::symbol);
        digits.chain(board::characters(kind)).try_for_each(has)
    }
}
