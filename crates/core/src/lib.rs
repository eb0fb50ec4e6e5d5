#![doc = include_str!("../README.md")]

mod bits;
mod cell;
mod digit;
mod grid;
mod id;
mod name;
mod shape;

pub use cell::Cell;
pub use digit::{Digit, DigitSet};
pub use grid::{Clash, Grid, GridError};
pub use id::Id;
pub use name::UnknownName;
pub use shape::{House, HouseKind, Shape, ShapeError, Size, Variant};

/// What the other Sudoku Press crates share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::bits::{ones, scramble};
    pub use crate::cell::{CellSet, WIDE};
    pub use crate::name::find_by_name;
}
