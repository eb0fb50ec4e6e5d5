//! One grid of any kind, with its digits.

use sudoku_press_common::Result;
use sudoku_press_core::{Cell, Digit, Grid, Kind};

use super::board::{self, Easel};
use super::design::Design;
use super::lattice::Lattice;
use crate::geometry::{Length, Point, Rect};
use crate::page::{Face, Ink, Page, Style, Weight};
use crate::signs::EMBLEM;
use crate::symbols::Alphabet;

/// The ink of filled digits, where no bold type tells the givens apart.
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
            let style = Style {
                weight: style.weight_of_clues(),
                ..Style::regular(self.digit_size(&easel))
            };
            let places = easel.places_of_digits(style.size);
            self.digits(page, (&places, easel.alphabet), style, |cell| puzzle.get(cell));
            return Ok(());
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
        let (places, weight) = ((&places, easel.alphabet), easel.lattice.style.weight_of_clues());
        self.digits(page, places, Style { weight, ..Style::regular(size) }, |cell| given.get(cell));
        let ink = if self.fonts.has_bold() && weight == Weight::Bold { Ink::BLACK } else { PENCIL };
        self.digits(page, places, Style::regular(size).in_ink(ink), |cell| {
            filled.get(cell).filter(|_| given.get(cell).is_none())
        });
        Ok(())
    }

    /// The smallest cell in which the digits and the markings of `kind` keep the printer's least.
    pub fn least_cell(&self, kind: Kind) -> Length {
        let scale = self.signs(self.symbols.alphabet(kind), Weight::Bold).scale(kind.size());
        self.template.printer.least_type / (board::room_for_type(kind) * scale)
    }

    /// The template's size as far as markings leave room, or the printer's least if that is larger.
    pub fn digit_size(&self, easel: &Easel<'_>) -> Length {
        let Easel { lattice, markings, .. } = easel;
        let most = board::largest_digit_among_markings(lattice.shape.kind());
        let most = most.filter(|_| !markings.is_empty()).unwrap_or(1.0);
        (lattice.cell * lattice.style.digit_size.get().min(most)).max(easel.least_type)
    }

    /// Sets the symbol of each digit with its ink in the middle of its cell.
    pub fn digits(
        &self,
        page: &mut Page,
        (lattice, alphabet): (&Lattice<'_>, Alphabet),
        style: Style,
        digit_at: impl Fn(Cell) -> Option<Digit>,
    ) {
        let signs = self.signs(alphabet, style.weight);
        let scale = self.signs(alphabet, Weight::Bold).scale(lattice.shape.size());
        let least = self.template.printer.least_type.min(style.size);
        let style = Style { size: (style.size * scale).max(least), ..style };
        for art in self.symbols.pictures(alphabet) {
            let side = style.size * EMBLEM;
            self.check_resolution(art, art.within(Rect::sized(side, side)));
        }
        for row in 0..lattice.side {
            let digits = (0..lattice.side).filter_map(|column| {
                let digit = lattice.shape.cell(row, column).and_then(&digit_at)?;
                Some((lattice.cell * (column as f64 + 0.5), digit))
            });
            let Point { x, y } = lattice.corner(row, 0);
            signs.put_row(page, Point::new(x, y + lattice.cell / 2.0), style, digits);
        }
    }
}
