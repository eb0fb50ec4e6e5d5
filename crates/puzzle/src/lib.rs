//! Makes, grades and explains Sudoku puzzles, and gives a game its hints.
//!
#![doc = concat!("```\n", include_str!("../examples/hints.rs"), "```")]
#![doc = include_str!("../README.md")]

mod board;
mod candidate;
mod catalogue;
mod chain;
mod depth;
mod effort;
mod explanation;
mod grade;
mod ladder;
mod make;
mod path;
mod position;
mod rating;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod techniques;
mod words;

pub use candidate::Candidate;
pub use catalogue::Technique;
pub use chain::{Cause, Chain, Link};
pub use explanation::{Explanation, explain, explain_nested};
pub use grade::{Grade, NotProper, grade, grade_nested};
pub use make::generator::Generator;
pub use make::maker::OutOfReach;
pub use make::pattern::{CluePattern, CluePatternError};
pub use make::puzzle::Puzzle;
pub use make::request::{Request, RequestError};
pub use make::symmetry::Symmetry;
pub use position::{Hint, Mistake, MoveError, Position};
pub use rating::{Level, Rating, RatingError};
pub use step::Step;
pub use sudoku_press_core::{
    BoxSize, BoxSizeError, Cancel, Cell, Clash, Constraint, ConstraintKind, Digit, DigitIter,
    DigitSet, FillError, Grid, GridError, House, HouseKind, Id, IdError, Kind, Method, Outcome,
    Shape, ShapeError, Size, Solver, UnknownName, Variant, VariantSet, solve,
};

/// What the other Sudoku Press crates share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::board::markings::fitting;
    pub use crate::catalogue::applies_to;
    pub use crate::chain::own_chains;
    pub use crate::depth::depth_proper;
    pub use crate::explanation::explain_proper;
    pub use crate::grade::{grade_from_parts, grade_proper, level_proper};
    pub use crate::ladder::Ladder;
    pub use crate::make::maker::{Made, Maker};
    pub use crate::make::version::Version;
    pub use crate::path::Start;
    pub use crate::position::open_digits;
    pub use crate::step::{Argument, Escape, Inference, Pattern, Proof, grounds_of};
}
