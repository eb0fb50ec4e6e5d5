//! Cells.

use crate::set::Indexed;

/// A place in a grid. A [`Shape`](crate::Shape) hands cells out and knows their rows and columns.
///
/// A cell is only a position in reading order, so it means another place, or none, in another size.
///
/// ```
/// use sudoku_press_core::{Shape, Size};
///
/// let shape = Shape::classic(Size::Nine);
/// let cell = shape.cell(3, 6).unwrap();
/// assert_eq!((cell.index(), shape.cell_name(cell).as_str()), (33, "r4c7"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

/// The most cells of any shape. A samurai has 369.
pub const MOST_CELLS: usize = 384;

impl Cell {
    /// The position in reading order, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Indexed for Cell {
    #[inline(always)]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        debug_assert!(index < MOST_CELLS);
        Self(index as u16)
    }
}
