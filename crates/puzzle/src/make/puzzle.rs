//! What a generator makes.

use sudoku_press_core::Grid;

use crate::Grade;
use crate::grade::grade_proper;
use crate::ladder::Ladder;

/// A proper puzzle and its solution.
///
/// ```
/// use sudoku_press_puzzle::{Generator, Request};
///
/// let puzzle = Generator::new(&Request::default(), 7)?.puzzle(0)?;
/// assert!(puzzle.grid().clues().all(|(cell, digit)| puzzle.solution().get(cell) == Some(digit)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) grid: Grid,
    pub(crate) solution: Grid,
}

impl Puzzle {
    /// The clues.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The one solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// Works out how hard the puzzle is, without nested chains. For those, see
    /// [`grade_nested`](crate::grade_nested).
    pub fn grade(&self) -> Grade {
        grade_proper(&self.grid, Ladder::V1)
    }
}
