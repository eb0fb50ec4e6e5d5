//! Where the cells of a grid lie on the page, and the lines between them.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cell, Kind, Shape};

use crate::geometry::{Length, Point, Rect};
use crate::page::{Ink, Mark, Page};
use crate::template::GridStyle;

/// Where grids overlap, the lines of boxes have this share of the weight of each grid's frame.
const WITHIN_FRAMES: f64 = 0.66;

/// The cells of a grid on the page.
#[derive(Clone, Copy)]
pub struct Lattice<'a> {
    pub shape: &'a Shape,
    pub style: &'a GridStyle,
    /// The number of rows, and of columns.
    pub side: usize,
    /// The middle of the frame's line, at the top left.
    origin: Point,
    thick_line: Length,
    pub cell: Length,
}

/// The side of a cell, where `count` of them take up `side` with their frame.
pub fn cell_side(side: Length, count: usize, frame: Length) -> Length {
    (side - frame) / count as f64
}

/// The width of the frame of a grid of `kind`, where the template asks for `thick_line`.
pub fn frame_width(kind: Kind, thick_line: Length) -> Length {
    // The eye knows where boxes are, but has to find a jigsaw's regions.
    thick_line * if kind.has_regions() { 1.25 } else { 1.0 }
}

impl<'a> Lattice<'a> {
    /// A grid that fills the square `area` to the outer edge of its frame.
    pub fn new(area: Rect, shape: &'a Shape, style: &'a GridStyle) -> Self {
        let thick_line = frame_width(shape.kind(), style.thick_line);
        let (inner, side) = (area.inset(thick_line / 2.0), shape.tables().canvas.side);
        let cell = cell_side(area.width, side, thick_line);
        Self { shape, style, side, origin: Point::new(inner.left, inner.top), thick_line, cell }
    }

    /// The same cells, lower on the page by `drop`.
    pub fn lowered(self, drop: Length) -> Self {
        Self { origin: self.origin + Point::new(Length::ZERO, drop), ..self }
    }

    pub fn corner(&self, row: usize, column: usize) -> Point {
        self.origin + self.span(column as f64, row as f64)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.corner(self.shape.row(cell), self.shape.column(cell)) + self.span(0.5, 0.5)
    }

    /// The way that leads so many cells to the right, and down.
    pub fn span(&self, right: f64, down: f64) -> Point {
        Point::new(self.cell * right, self.cell * down)
    }

    /// Fills the cells that `is_shaded`, a row's neighbours as one so that no seam shows.
    pub fn shade(&self, page: &mut Page, ink: Ink, is_shaded: &dyn Fn(Cell) -> bool) {
        for row in 0..self.side {
            for (from, to) in
                stretches(self.side, |column| self.shape.cell(row, column).is_some_and(is_shaded))
            {
                let Point { x, y } = self.corner(row, from);
                page.fill(Rect::new(x, y, self.cell * (to - from) as f64, self.cell), ink);
            }
        }
    }

    /// Thin lines between cells, and thick ones around boxes or regions.
    pub fn lines(&self, page: &mut Page) {
        let (thin, thick) = self.edges();
        page.lines(thin, self.style.thin_line);
        if self.shape.kind().is_overlapping() {
            page.lines(thick, (self.thick_line * WITHIN_FRAMES).max(self.style.thin_line));
            page.lines(self.frames(), self.thick_line);
        } else {
            page.lines(thick, self.thick_line);
        }
    }

    /// The same for a drawing whose cells are too small for that much black.
    pub fn sketch(&self, page: &mut Page) {
        let ((cells, boxes), width) = (self.edges(), self.style.thin_line);
        page.marks.push(Mark::Lines { segments: cells, width, ink: Ink::Grey(0.3) });
        page.lines(boxes, width);
        page.lines(self.frames(), self.thick_line);
    }

    /// The lines that part cells, and those that part boxes or regions.
    fn edges(&self) -> (Vec<[Point; 2]>, Vec<[Point; 2]>) {
        let (mut thin, mut thick) = (Vec::new(), Vec::new());
        for level in [true, false] {
            let place = |line, along| if level { (line, along) } else { (along, line) };
            let block =
                |(row, column)| self.shape.cell(row, column).map(|cell| self.shape.block(cell));
            for line in 0..=self.side {
                let segment = |(from, to)| {
                    [place(line, from), place(line, to)]
                        .map(|(row, column)| self.corner(row, column))
                };
                let before = |along| block(place(line.checked_sub(1)?, along));
                let after = |along| block(place(line, along));
                let borders = stretches(self.side, |along| before(along) != after(along));
                let whole = stretches(self.side, |along| before(along).or(after(along)).is_some());
                thin.extend(whole.into_iter().filter(|it| !borders.contains(it)).map(segment));
                thick.extend(borders.into_iter().map(segment));
            }
        }
        (thin, thick)
    }

    /// The four sides of each grid.
    fn frames(&self) -> Vec<[Point; 2]> {
        let size = self.shape.size().get();
        let sides = |&(top, left): &(u8, u8)| {
            let corners = [(0, 0), (0, size), (size, size), (size, 0)].map(|(row, column)| {
                self.corner(usize::from(top) + row, usize::from(left) + column)
            });
            [0, 1, 2, 3].map(|index| [corners[index], corners[(index + 1) % 4]])
        };
        self.shape.kind().origins().iter().flat_map(sides).collect()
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
