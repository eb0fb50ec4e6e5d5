//! Where the cells of a shape lie.

use super::error::ShapeError;
use super::size::Size;
use crate::cell::{Cell, MOST_CELLS};
use crate::set::Indexed;

/// The most candidates of an empty shape: its cells times its digits.
pub const MOST_CANDIDATES: usize = 4096;

/// A rectangle on which one or more grids lie. Its cells are numbered in reading order, and a place
/// that no grid covers has none.
#[derive(Clone, Debug)]
pub struct Canvas {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub columns: usize,
    /// The row and column of each cell.
    places: Vec<(usize, usize)>,
    /// The cell at each place, row by row.
    cells: Vec<Option<Cell>>,
}

/// Refuses a shape that has `count` of `what`, where there is room for `most`.
pub(super) fn check_limit(what: &str, count: usize, most: usize) -> Result<(), ShapeError> {
    if count <= most { Ok(()) } else { Err(ShapeError::TooLarge(format!("{most} {what}"))) }
}

impl Canvas {
    /// The canvas of grids of `size`, each with its top row and left column in `origins`.
    pub(super) fn new(size: Size, origins: &[(usize, usize)]) -> Result<Self, ShapeError> {
        let side = size.get();
        let (rows, columns) = origins.iter().fold((0, 0), |(rows, columns), &(top, left)| {
            (usize::max(rows, top + side), usize::max(columns, left + side))
        });
        let is_covered = |&(row, column): &(usize, usize)| {
            let within = |line: usize, first: usize| (first..first + side).contains(&line);
            origins.iter().any(|&(top, left)| within(row, top) && within(column, left))
        };
        let places = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let places: Vec<_> = places.filter(is_covered).collect();
        check_limit("cells", places.len(), MOST_CELLS)?;
        check_limit("candidates", places.len() * side, MOST_CANDIDATES)?;
        let mut cells = vec![None; rows * columns];
        for (index, &(row, column)) in places.iter().enumerate() {
            cells[row * columns + column] = Some(Cell::from_index(index));
        }
        Ok(Self { rows, columns, places, cells })
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        (0..self.places.len()).map(Cell::from_index)
    }

    /// The cell at a row and a column, both from 0, if there is one.
    #[inline]
    pub fn cell(&self, (row, column): (usize, usize)) -> Option<Cell> {
        (row < self.rows && column < self.columns)
            .then(|| self.cells[row * self.columns + column])?
    }

    /// The row and the column of `cell`. A cell of a larger shape lies below the last row.
    #[inline]
    pub fn place(&self, cell: Cell) -> (usize, usize) {
        self.places.get(cell.index()).copied().unwrap_or((self.rows, 0))
    }
}
