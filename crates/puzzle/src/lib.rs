#![doc = include_str!("../README.md")]

mod board;
mod chain;
mod effort;
mod grade;
mod ladder;
mod make;
mod path;
mod rating;
mod step;
mod technique;
mod techniques;
mod words;

pub use chain::{Cause, Chain, Link};
pub use grade::{Grade, NotProper, grade};
pub use make::{Generator, OutOfReach, Puzzle, Request, RequestError, Symmetry};
pub use path::{Path, explain};
pub use rating::{Level, Rating, RatingError};
pub use step::{Candidate, Step};
/// Grids, shapes and solvers: the crate `sudoku-press-core`.
pub use sudoku_press_core as core;
pub use technique::Technique;

/// What the other Sudoku Press crates share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::grade::grade_proper;
    pub use crate::make::Found;
    pub use crate::path::explain_proper;
}
