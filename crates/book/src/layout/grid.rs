//! One grid of any kind, with its digits.

use sudoku_press_common::Result;
use sudoku_press_core::{Cell, Digit, Grid, Kind};

use super::board::{self, Easel};
use super::design::Design;
use super::lattice::Lattice;
use crate::geometry::{Length, Point, Rect};
use crate::page::{Face, Ink, Page, Style, Weight};
use crate::signs::EMBLEM;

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
            easel.digits(page, easel.style_of_clues(), &|cell| puzzle.get(cell));
            return Ok(());
        };
        // A solution can do without markings that it has no room for.
        if !self.least_cell(puzzle.shape().kind()).fits(lattice.cell) {
            easel.markings = &[];
        }
        easel.worked_grid(page, puzzle, solution)
    }

    /// The smallest cell in which the digits and the markings of `kind` keep the printer's least.
    pub fn least_cell(&self, kind: Kind) -> Length {
        let scale = self.signs(self.symbols.alphabet(kind), Weight::Bold).scale(kind.size());
        self.template.printer.least_type / (board::room_for_type(kind) * scale)
    }
}

impl Easel<'_> {
    /// Draws the board with the `given` digits in bold, and those others that are `filled` in.
    pub fn worked_grid(&self, page: &mut Page, given: &Grid, filled: &Grid) -> Result<()> {
        self.draw(page)?;
        let clues = self.style_of_clues();
        self.digits(page, clues, &|cell| given.get(cell));
        let is_bold = self.design.fonts.has_bold() && clues.weight == Weight::Bold;
        let style = Style::regular(clues.size).in_ink(if is_bold { Ink::BLACK } else { PENCIL });
        self.digits(page, style, &|cell| filled.get(cell).filter(|_| given.get(cell).is_none()));
        Ok(())
    }

    fn style_of_clues(&self) -> Style {
        Style { weight: self.lattice.style.weight_of_clues(), ..Style::regular(self.digit_size()) }
    }

    /// The template's size as far as markings leave room, or the printer's least if that is larger.
    pub fn digit_size(&self) -> Length {
        let Self { lattice, markings, .. } = self;
        let most = board::largest_digit_among_markings(lattice.shape.kind());
        let most = most.filter(|_| !markings.is_empty()).unwrap_or(1.0);
        (lattice.cell * lattice.style.digit_size.get().min(most)).max(self.least_type)
    }

    /// Sets the symbol of each digit with its ink in the middle of its cell, clear of any sums.
    pub fn digits(&self, page: &mut Page, style: Style, digit_at: &dyn Fn(Cell) -> Option<Digit>) {
        let Self { design, alphabet, .. } = *self;
        let (lattice, signs) =
            (self.places_of_digits(style.size), design.signs(alphabet, style.weight));
        let scale = design.signs(alphabet, Weight::Bold).scale(lattice.shape.size());
        let least = design.template.printer.least_type.min(style.size);
        let style = Style { size: (style.size * scale).max(least), ..style };
        for art in design.symbols.pictures(alphabet) {
            let side = style.size * EMBLEM;
            design.check_resolution(art, art.within(Rect::sized(side, side)));
        }
        for row in 0..lattice.side {
            let digits = (0..lattice.side).filter_map(|column| {
                let digit = lattice.shape.cell(row, column).and_then(digit_at)?;
                Some((lattice.cell * (column as f64 + 0.5), digit))
            });
            let Point { x, y } = lattice.corner(row, 0);
            signs.put_row(page, Point::new(x, y + lattice.cell / 2.0), style, digits);
        }
    }
}
