//! What solving finds.

use crate::Grid;

/// How many solutions a puzzle has.
///
/// ```
/// use sudoku_press_core::{Outcome, solve};
///
/// assert_eq!(solve(&"11..............".parse()?), Outcome::None);
/// # Ok::<(), sudoku_press_core::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// No solution.
    None,
    /// Exactly this one: the puzzle is proper.
    Unique(Grid),
    /// More than one.
    Multiple,
}

impl Outcome {
    /// Takes one more solution into account, which may be the one already known.
    pub(super) fn record(&mut self, solution: Grid) {
        match self {
            Self::None => *self = Self::Unique(solution),
            Self::Unique(first) if *first != solution => *self = Self::Multiple,
            _ => {}
        }
    }
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Every solution has been shown.
    Exhausted,
    /// The caller wanted no more solutions, or cancelled.
    Stopped,
    /// The nodes ran out.
    OutOfNodes,
}
