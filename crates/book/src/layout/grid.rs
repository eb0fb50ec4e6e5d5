//! One grid of any shape: its shading, lines and digits.

use sudoku_press_common::Result;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cell, Digit, Grid, HouseKind, Shape, Size};

use super::design::Design;
use crate::geometry::{Length, Point, Rect};
use crate::page::{Face, Ink, Mark, Page, Style, TextRun, Weight};
use crate::template::GridStyle;

/// The largest type size of a digit, as a share of its cell.
pub const LARGEST_DIGIT: f64 = 0.85;
/// The ink of filled digits, where there is no bold font to tell the givens apart.
const PENCIL: Ink = Ink::Grey(0.55);

/// The cells of a grid on the page.
pub struct Lattice<'a> {
    shape: &'a Shape,
    style: &'a GridStyle,
    /// The middle of the frame's line, at the top left.
    origin: Point,
    thick_line: Length,
    pub cell: Length,
}

/// The side of a cell, in a grid that takes up `side` with its frame.
pub fn cell_side(side: Length, size: Size, frame: Length) -> Length {
    (side - frame) / size.get() as f64
}

impl<'a> Lattice<'a> {
    /// A grid that fills the square `area` to the outer edge of its frame.
    pub fn new(area: Rect, shape: &'a Shape, style: &'a GridStyle) -> Self {
        // The eye knows where boxes are, but has to find a jigsaw's regions.
        let thick_line = style.thick_line * if shape.kind().has_regions() { 1.25 } else { 1.0 };
        let inner = area.inset(thick_line / 2.0);
        let cell = cell_side(area.width, shape.size(), thick_line);
        Self { shape, style, origin: Point::new(inner.left, inner.top), thick_line, cell }
    }

    fn corner(&self, row: usize, column: usize) -> Point {
        Point::new(
            self.origin.x + self.cell * column as f64,
            self.origin.y + self.cell * row as f64,
        )
    }

    /// Fills the cells that `is_shaded`, a row's neighbours as one so that no seam shows.
    pub fn shade(&self, page: &mut Page, ink: Ink, is_shaded: impl Fn(Cell) -> bool) {
        let side = self.shape.size().get();
        for row in 0..side {
            for (from, to) in
                stretches(side, |column| self.shape.cell(row, column).is_some_and(&is_shaded))
            {
                let Point { x, y } = self.corner(row, from);
                page.fill(Rect::new(x, y, self.cell * (to - from) as f64, self.cell), ink);
            }
        }
    }

    /// Shades the diagonals or windows.
    pub fn shade_extra_houses(&self, page: &mut Page, ink: Ink) {
        let is_extra = |kind| matches!(kind, HouseKind::Diagonal | HouseKind::Window);
        self.shade(page, ink, |cell| {
            self.shape.houses_of(cell).any(|house| is_extra(house.kind()))
        });
    }

    /// Thin lines between cells, and thick ones around boxes or regions.
    pub fn lines(&self, page: &mut Page) {
        let side = self.shape.size().get();
        let (mut thin, mut thick) = (Vec::new(), Vec::new());
        for level in [true, false] {
            let place = |line, along| if level { (line, along) } else { (along, line) };
            let block =
                |(row, column)| self.shape.cell(row, column).map(|cell| self.shape.block(cell));
            for line in 0..=side {
                let segment = |(from, to)| {
                    [place(line, from), place(line, to)]
                        .map(|(row, column)| self.corner(row, column))
                };
                let is_border =
                    |along| line == 0 || block(place(line - 1, along)) != block(place(line, along));
                let borders = stretches(side, is_border);
                if borders != [(0, side)] {
                    thin.push(segment((0, side)));
                }
                thick.extend(borders.into_iter().map(segment));
            }
        }
        for (segments, width) in [(thin, self.style.thin_line), (thick, self.thick_line)] {
            page.marks.push(Mark::Lines { segments, width, ink: Ink::BLACK });
        }
    }
}

/// The unbroken stretches of `0..count` where `holds`, each as its start and end.
fn stretches(count: usize, holds: impl Fn(usize) -> bool) -> Vec<(usize, usize)> {
    let mut found: Vec<(usize, usize)> = Vec::new();
    for index in (0..count).filter(|&index| holds(index)) {
        match found.last_mut() {
            Some((_, end)) if *end == index => *end += 1,
            _ => found.push((index, index + 1)),
        }
    }
    found
}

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
        lattice.shade_extra_houses(page, Ink::Grey(style.shade.get()));
        lattice.lines(page);
        let size = self.digit_size(&lattice);
        let Some(solution) = solution else {
            return self.digits(page, &lattice, Style::regular(size), |cell| puzzle.get(cell));
        };
        self.digits(page, &lattice, Style::bold(size), |cell| puzzle.get(cell))?;
        let filled =
            Style::regular(size).in_ink(if self.fonts.has_bold() { Ink::BLACK } else { PENCIL });
        self.digits(page, &lattice, filled, |cell| {
            solution.get(cell).filter(|_| puzzle.get(cell).is_none())
        })
    }

    /// The template's size, or the printer's least if that is larger.
    pub fn digit_size(&self, lattice: &Lattice<'_>) -> Length {
        (lattice.cell * lattice.style.digit_size.get()).max(self.template.printer.least_type)
    }

    /// Sets a run for each row, with the ink of each digit in the middle of its cell.
    pub fn digits(
        &self,
        page: &mut Page,
        lattice: &Lattice<'_>,
        style: Style,
        digit_at: impl Fn(Cell) -> Option<Digit>,
    ) -> Result<()> {
        let (font, side) = (self.fonts.get(style.weight), lattice.shape.size().get());
        // One baseline serves the row, so one digit stands for the height of all.
        let (_, rise) = font.centre(Digit::from_index(0))?;
        for row in 0..side {
            let mut characters = Vec::new();
            for column in 0..side {
                if let Some(digit) = lattice.shape.cell(row, column).and_then(&digit_at) {
                    let middle = lattice.cell * (column as f64 + 0.5);
                    characters.push((middle - style.size * font.centre(digit)?.0, digit.symbol()));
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

    /// Refuses fonts that lack a digit of `size`.
    pub fn check_digits(&self, size: Size) -> Result<()> {
        let has = |digit| {
            [Weight::Regular, Weight::Bold]
                .into_iter()
                .try_for_each(|weight| self.fonts.get(weight).outline(digit).map(drop))
        };
        size.digits().iter().try_for_each(has)
    }
}
