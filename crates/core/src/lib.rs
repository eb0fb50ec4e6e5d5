#![doc = include_str!("../README.md")]

mod bits;
mod cancel;
mod canonical;
mod cell;
mod clash;
mod constraint;
mod digit;
mod fill;
mod grid;
mod id;
mod name;
mod parse;
mod random;
mod set;
mod shape;
mod solve;
#[cfg(feature = "serde")]
mod stored;
mod sums;
mod width;

pub use cancel::Cancel;
pub use cell::Cell;
pub use clash::Clash;
pub use constraint::{Constraint, ConstraintKind};
pub use digit::{Digit, DigitIter, DigitSet};
pub use fill::{FillError, Method};
pub use grid::Grid;
pub use id::{Id, IdError};
pub use name::UnknownName;
pub use parse::GridError;
pub use random::Random;
pub use shape::Shape;
pub use shape::boxes::{BoxSize, BoxSizeError};
pub use shape::error::ShapeError;
pub use shape::house::{House, HouseKind};
pub use shape::kind::Kind;
pub use shape::size::Size;
pub use shape::variant::{Variant, VariantSet};
pub use solve::batch::Solver;
pub use solve::outcome::Outcome;
pub use solve::single::solve;

/// What the other Sudoku Press crates share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "serde")]
    pub use serde;

    pub use crate::bits::ones;
    pub use crate::cancel::NEVER;
    pub use crate::canonical::disguise::Disguise;
    pub use crate::canonical::exact_id;
    pub use crate::clash::{constraint_name, is_idle};
    pub use crate::constraint::tidy;
    pub use crate::digit::MOST_DIGITS;
    pub use crate::fill::Filler;
    pub use crate::name::{find_by_name, named_enum, serde_as_text};
    pub use crate::parse::{BLANKS, parse_symbols};
    pub use crate::random::StreamKey;
    pub use crate::set::Set;
    pub use crate::shape::canvas::{Canvas, MOST_CANDIDATES};
    pub use crate::shape::house_masks::HouseMasks;
    pub use crate::shape::primitives::{ConstraintIndex, MOST_ADDENDS, Primitives, Tie};
    pub use crate::shape::rule::{Layout, PairRule, Relabelling, Rule, Shown};
    pub use crate::shape::tables::{MOST_HOUSES_OF_A_CELL, Tables};
    pub use crate::shape::variant::rule_of;
    pub use crate::solve::batch::{solve_all, solve_at_width};
    pub use crate::solve::cell_lanes::{CellLanes, SingleRules};
    pub use crate::solve::facts::each_solution;
    pub use crate::solve::house_board::HouseBoard;
    pub use crate::solve::lanes::Lanes;
    pub use crate::solve::lanes::board::LaneBoard;
    pub use crate::solve::lanes::clues::{LaneClues, Removal};
    pub use crate::solve::lanes::questions::{MAX_LANES, Questions};
    pub use crate::solve::lanes::settle::{Remains, settle_all};
    pub use crate::solve::outcome::End;
    pub use crate::solve::plain::{Search, SearchOrder};
    pub use crate::solve::single::solve_without;
    #[cfg(feature = "serde")]
    pub use crate::stored::serde_as;
    pub use crate::sums::derived::{Span, derived_sums};
    pub use crate::sums::distinct::{Fit, between, bounds, combinations, digit_of};
    pub use crate::sums::{Sum, SumReason, arrow_sums, cage_sums};
    pub use crate::width::{CellSet, HouseIndex, HouseSet, Middle, Narrow, Wide, Width, for_width};

    /// The traits that give the public types their inner methods.
    pub mod prelude {
        pub use crate::digit::DigitBits;
        pub use crate::grid::GridParts;
        pub use crate::random::Draw;
        pub use crate::set::Indexed;
        pub use crate::shape::HasTables;
        pub use crate::shape::kind::KindParts;
    }
}
