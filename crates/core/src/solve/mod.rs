//! Two solvers that answer the same questions: a plain one for any shape, and a vector one for
//! many classic 9×9 puzzles at once. A third steps in for the few jigsaws that mislead the first.

mod batch;
pub mod lanes;
mod overlay;
pub mod plain;

pub use batch::Solver;
use plain::{End, Search};

use crate::{Grid, Variant};

/// The nodes of the plain solver after which a jigsaw goes to the [`overlay`] solver.
const JIGSAW_NODES: u64 = 20_000;

/// How many solutions a puzzle has.
///
/// ```
/// use sudoku_press_core::{Outcome, solve};
///
/// assert_eq!(solve(&"11..............".parse()?), Outcome::None);
/// # Ok::<(), sudoku_press_core::GridError>(())
/// ```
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
    let limit = if puzzle.shape().variant() == Variant::Jigsaw { JIGSAW_NODES } else { u64::MAX };
    match by_plain_search(puzzle, limit) {
        (_, End::OutOfNodes) => overlay::solve(puzzle),
        (outcome, _) => outcome,
    }
}

fn by_plain_search(puzzle: &Grid, node_limit: u64) -> (Outcome, End) {
    let mut outcome = Outcome::None;
    let end = Search::new(puzzle).run(node_limit, None, |solution| {
        outcome.record(solution);
        outcome != Outcome::Multiple
    });
    (outcome, end)
}
