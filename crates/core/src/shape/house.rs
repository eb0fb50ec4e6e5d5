//! Houses: the groups of cells that hold each digit once.

use std::fmt;

use crate::Cell;
use crate::name::named_enum;

named_enum! {
    /// What sort of group a [`House`] is.
    ///
    /// ```
    /// use sudoku_press_core::{HouseKind, Shape, Size};
    ///
    /// assert_eq!(Shape::classic(Size::Nine).houses()[0].kind(), HouseKind::Box);
    /// ```
    #[non_exhaustive]
    pub enum HouseKind as "house" {
        /// A rectangular box.
        Box = "box",
        /// A jigsaw's irregular region, which takes the place of a box.
        Region = "region",
        /// A row.
        Row = "row",
        /// A column.
        Column = "column",
        /// A long diagonal; the first starts at the top left.
        Diagonal = "diagonal",
        /// One of a windoku's four windows.
        Window = "window",
    }
}

/// A group of cells that holds each digit once. It prints as `row 4`, or `row 4 of grid 2`.
///
/// ```
/// use sudoku_press_core::{Shape, Size};
///
/// let shape = Shape::classic(Size::Nine);
/// let centre = shape.cell(4, 4).unwrap();
/// let names: Vec<String> = shape.houses_of(centre).map(|house| house.to_string()).collect();
/// assert_eq!(names, ["box 5", "row 5", "column 5"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct House {
    kind: HouseKind,
    number: usize,
    grid: Option<usize>,
    cells: Vec<Cell>,
}

impl House {
    pub(super) fn new(
        kind: HouseKind,
        number: usize,
        grid: Option<usize>,
        cells: Vec<Cell>,
    ) -> Self {
        Self { kind, number, grid, cells }
    }

    /// What sort of house this is.
    #[inline]
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Its number among the houses of its kind in its grid, from 1. Where grids overlap, a row or
    /// a column has the number that the names of its cells give it.
    #[inline]
    pub fn number(&self) -> usize {
        self.number
    }

    /// Where grids overlap, the first that it belongs to, from 1 in reading order.
    #[inline]
    pub fn grid(&self) -> Option<usize> {
        self.grid
    }

    /// Its cells in reading order.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.number)?;
        self.grid.map_or(Ok(()), |grid| write!(f, " of grid {grid}"))
    }
}
