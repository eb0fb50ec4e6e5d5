//! The part of a grid that a figure shows.

use std::ops::Range;

use sudoku_press_core::internal::CellSet;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cell, Shape};

/// Rows and columns of the canvas, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cutout {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Cutout {
    /// The smallest that holds `cells`.
    pub fn around(cells: CellSet, shape: &Shape) -> Self {
        let span = |line: fn(&Shape, Cell) -> usize| {
            let lines = cells.iter().map(|cell| line(shape, cell));
            lines.clone().min().unwrap_or(0)..lines.max().unwrap_or(0) + 1
        };
        Self { rows: span(Shape::row), columns: span(Shape::column) }
    }

    /// The whole grid that holds `cells`. Where they are spread over several, all that lies between.
    pub fn of_grid(cells: CellSet, shape: &Shape) -> Self {
        let size = shape.size().get();
        let mut grids = shape.kind().origins().iter().map(|&(top, left)| {
            let [rows, columns] = [top, left].map(|it| usize::from(it)..usize::from(it) + size);
            Self { rows, columns }
        });
        let whole = grids.find(|grid| cells.iter().all(|cell| grid.holds(cell, shape)));
        let side = shape.tables().canvas.side;
        let canvas = Self { rows: 0..side, columns: 0..side };
        whole.unwrap_or_else(|| Self::around(cells, shape).grown(size, size, &canvas))
    }

    pub fn holds(&self, cell: Cell, shape: &Shape) -> bool {
        self.rows.contains(&shape.row(cell)) && self.columns.contains(&shape.column(cell))
    }

    /// With neighbours on both sides, until it has so many `rows` and `columns`. It lies `within` another.
    pub fn grown(&self, rows: usize, columns: usize, within: &Self) -> Self {
        let grow = |lines: &Range<usize>, count: usize, all: &Range<usize>| {
            let count = count.min(all.len()).max(lines.len());
            let centred = lines.start.saturating_sub((count - lines.len()) / 2);
            let start = centred.min(all.end.saturating_sub(count)).max(all.start);
            start..start + count
        };
        Self {
            rows: grow(&self.rows, rows, &within.rows),
            columns: grow(&self.columns, columns, &within.columns),
        }
    }
}
