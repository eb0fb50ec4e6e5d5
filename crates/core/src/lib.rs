#![doc = include_str!("../README.md")]

mod bits;
mod canonical;
mod cell;
mod digit;
mod fill;
mod grid;
mod id;
mod name;
mod random;
mod shape;
mod solve;

pub use cell::Cell;
pub use digit::{Digit, DigitSet};
pub use fill::{FillError, Method};
pub use grid::{Clash, Grid, GridError};
pub use id::Id;
pub use name::UnknownName;
pub use random::Random;
pub use shape::{House, HouseKind, Shape, ShapeError, Size, Variant};
pub use solve::{Outcome, Solver, solve};

/// What the other Sudoku Press crates share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::bits::{ones, scramble};
    pub use crate::canonical::disguise::Disguise;
    pub use crate::cell::{CellSet, WIDE};
    pub use crate::name::find_by_name;
    pub use crate::random::StreamKey;
    pub use crate::solve::lanes::{Board, Clues, Lanes, MAX_LANES, Questions, Removal};
    pub use crate::solve::plain::{End, Search};
}
