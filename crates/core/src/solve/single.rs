//! Solving one puzzle of any shape.

use super::outcome::Outcome;
use super::overlay;
use super::plain::{End, Search, SearchOrder};
use crate::Grid;
use crate::cancel::{Cancel, NEVER};
use crate::shape::kind::{KindParts, Layout};

/// The nodes of the plain solver after which a jigsaw goes to the [`overlay`] solver.
const JIGSAW_NODES: u64 = 20_000;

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
    solve_until(puzzle, &NEVER)
}

pub(super) fn solve_until(puzzle: &Grid, cancel: &Cancel) -> Outcome {
    let limit = match puzzle.shape().kind().layout() {
        Layout::Classic => u64::MAX,
        Layout::Jigsaw => JIGSAW_NODES,
    };
    match by_plain_search(puzzle, limit, cancel) {
        (_, End::OutOfNodes) => overlay::solve(puzzle, cancel),
        (outcome, _) => outcome,
    }
}

pub(super) fn by_plain_search(puzzle: &Grid, node_limit: u64, cancel: &Cancel) -> (Outcome, End) {
    let mut outcome = Outcome::None;
    let mut search = Search::new(puzzle, SearchOrder::V1).within(node_limit).until(cancel);
    let end = search.run(|solution| {
        outcome.record(solution);
        outcome != Outcome::Multiple
    });
    (outcome, end)
}
