//! Two solvers that answer the same questions: a plain one for any shape, and a vector one for
//! many classic 9×9 puzzles at once.

mod batch;
pub mod lanes;
pub mod plain;

pub use batch::Solver;

use crate::Grid;

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "nearly every outcome is the large one")]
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
    fn record(&mut self, solution: Grid) {
        match self {
            Self::None => *self = Self::Unique(solution),
            Self::Unique(first) if *first != solution => *self = Self::Multiple,
            _ => {}
        }
    }
}

/// Solves one puzzle of any shape. For many 9×9 puzzles, a [`Solver`] is far quicker.
///
/// ```
/// use sudoku_press_core::{Outcome, solve};
///
/// let puzzle = "1.....2..3.....4".parse()?;
/// assert_eq!(solve(&puzzle), Outcome::Unique("1243342143122134".parse()?));
/// assert_eq!(solve(&"1...............".parse()?), Outcome::Multiple);
/// # Ok::<(), sudoku_press_core::GridError>(())
/// ```
pub fn solve(puzzle: &Grid) -> Outcome {
    let mut outcome = Outcome::None;
    plain::Search::new(puzzle).run(u64::MAX, None, |solution| {
        outcome.record(solution);
        outcome != Outcome::Multiple
    });
    outcome
}
