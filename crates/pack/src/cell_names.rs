//! Cells by their names, such as `r4c7`.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, quoted};
use sudoku_press_core::{Cell, Shape};

/// The row and the column, both from 1, of a `name` such as `r4c7` in either case.
pub fn place_named(name: &str) -> Option<(usize, usize)> {
    let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

/// The cell of `shape` that has such a `name`.
pub fn cell_named(shape: &Shape, name: &str) -> Result<Cell> {
    let cell =
        |(row, column): (usize, usize)| shape.cell(row.checked_sub(1)?, column.checked_sub(1)?);
    place_named(name)
        .and_then(cell)
        .with_context(|| format!("the grid has no cell {}", quoted(name)))
}
