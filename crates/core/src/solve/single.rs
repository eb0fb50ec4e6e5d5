//! Solving one puzzle of any shape.

use super::facts::each_solution;
use super::outcome::Outcome;
use crate::cancel::{Cancel, NEVER};
use crate::{Cell, Digit, Grid};

/// Solves one puzzle of any shape. For many 9×9 puzzles, a [`Solver`](crate::Solver) is far quicker.
///
/// It always decides, so nothing bounds its time on a grid that was built to be hard.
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
    solve_without(puzzle, &[], &NEVER)
}

/// [`solve`] among the grids that have none of the `eliminated` candidates.
pub fn solve_without(puzzle: &Grid, eliminated: &[(Cell, Digit)], cancel: &Cancel) -> Outcome {
    let mut outcome = Outcome::None;
    each_solution(puzzle, eliminated, cancel, &mut |solution| {
        outcome.record(solution);
        outcome != Outcome::Multiple
    });
    outcome
}
