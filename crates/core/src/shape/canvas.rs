//! Where the cells of a shape lie.

use std::sync::Arc;

use super::size::Size;
use crate::cell::Cell;
use crate::set::Indexed;

/// The most candidates of an empty shape: its cells times its digits.
pub const MOST_CANDIDATES: usize = 4096;

/// A square on which one or more grids lie. Its cells are numbered in reading order, and a place
/// that no grid covers has none. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Canvas {
    /// The number of rows, and of columns.
    pub side: usize,
    /// The row and column of each cell.
    places: Arc<[(usize, usize)]>,
    /// The cell at each place, row by row.
    cells: Arc<[Option<Cell>]>,
}

impl Canvas {
    /// The canvas of grids of `size`, each with its top row and left column in `origins`.
    pub(super) fn new(size: Size, origins: &[(u8, u8)]) -> Self {
        let last = origins.iter().map(|&(top, left)| top.max(left)).max().unwrap_or(0);
        let side = usize::from(last) + size.get();
        let is_covered = |&(row, column): &(usize, usize)| {
            let within = |line: usize, first: u8| line.wrapping_sub(first.into()) < size.get();
            origins.iter().any(|&(top, left)| within(row, top) && within(column, left))
        };
        let places = (0..side * side).map(|index| (index / side, index % side));
        let places: Arc<[_]> = places.filter(is_covered).collect();
        let mut cells = vec![None; side * side];
        for (index, &(row, column)) in places.iter().enumerate() {
            cells[row * side + column] = Some(Cell::from_index(index));
        }
        Self { side, places, cells: cells.into() }
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        (0..self.places.len()).map(Cell::from_index)
    }

    /// The cell at a row and a column, both from 0, if there is one.
    #[inline]
    pub fn cell(&self, (row, column): (usize, usize)) -> Option<Cell> {
        (row < self.side && column < self.side).then(|| self.cells[row * self.side + column])?
    }

    /// The row and the column of `cell`. A cell of a larger shape lies below the last row.
    #[inline]
    pub fn place(&self, cell: Cell) -> (usize, usize) {
        self.places.get(cell.index()).copied().unwrap_or((self.side, 0))
    }

    /// The usual name of `cell`, such as `r4c7`.
    pub fn name(&self, cell: Cell) -> String {
        let (row, column) = self.place(cell);
        format!("r{}c{}", row + 1, column + 1)
    }

    /// The cell so many rows down and columns right of `cell`, if there is one.
    #[inline]
    pub fn step(&self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let (row, column) = self.place(cell);
        self.cell((row.wrapping_add_signed(down), column.wrapping_add_signed(right)))
    }

    /// The rows down and the columns right that lead from one cell to another.
    #[inline]
    pub fn offset(&self, from: Cell, to: Cell) -> (isize, isize) {
        let (from, to) = (self.place(from), self.place(to));
        (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize)
    }

    /// Whether two cells share a side.
    pub fn share_side(&self, one: Cell, other: Cell) -> bool {
        let (down, right) = self.offset(one, other);
        down.abs() + right.abs() == 1
    }

    /// The cells that share a side with `cell`.
    #[inline]
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |it| self.step(cell, it))
    }

    /// Each cell with the one that `step` leads to.
    pub fn pairs(&self, step: (isize, isize)) -> impl Iterator<Item = (Cell, Cell)> {
        self.cells().filter_map(move |cell| Some((cell, self.step(cell, step)?)))
    }

    /// Every two cells that share a side, in reading order.
    pub fn neighbours(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let later = |cell| self.around(cell).filter(move |&it| it > cell).map(move |it| (cell, it));
        self.cells().flat_map(later)
    }
}
