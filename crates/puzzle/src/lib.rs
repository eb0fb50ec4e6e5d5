#![doc = include_str!("../README.md")]

mod board;
mod chain;
mod effort;
mod explanation;
mod grade;
mod ladder;
mod make;
mod rating;
mod step;
mod technique;
mod techniques;
mod words;

pub use chain::{Cause, Chain, Link};
pub use explanation::{Explanation, explain};
pub use grade::{Grade, NotProper, grade};
pub use make::{Generator, OutOfReach, Puzzle, Request, RequestError, Symmetry};
pub use rating::{Level, Rating, RatingError};
pub use step::{Candidate, Step};
pub use sudoku_press_core::{
    Cell, Clash, Digit, DigitSet, FillError, Grid, GridError, House, HouseKind, Id, Method, Shape,
    ShapeError, Size, UnknownName, Variant,
};
pub use technique::Technique;

/// What the other Sudoku Press crates share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::explanation::explain_proper;
    pub use crate::grade::grade_proper;
    pub use crate::make::Found;
}
