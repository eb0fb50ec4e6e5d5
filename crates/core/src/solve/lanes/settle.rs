//! Singles and locked candidates on a list of puzzles, without a guess.

use super::Lanes;
use super::board::LaneBoard;
use super::questions::{MAX_LANES, Questions};
use crate::{Cell, Digit, Grid};

/// Where singles and locked candidates leave a puzzle that they do not finish.
pub struct Remains {
    /// The filled cells.
    pub grid: Grid,
    /// The candidates that are gone, though no filled cell sees them.
    pub eliminated: Vec<(Cell, Digit)>,
}

/// What remains of each of the proper classic 9×9 `puzzles`. The last few locks may be left in it,
/// and without lanes all is.
pub fn settle_all(puzzles: &[Grid], lanes: Lanes) -> Vec<Option<Remains>> {
    let mut list = Settling { puzzles, remains: Vec::new(), puzzle_in: [0; _] };
    lanes.answer(&mut list);
    let untouched = puzzles[list.remains.len()..].iter().cloned();
    list.remains.extend(untouched.map(|grid| Some(Remains { grid, eliminated: Vec::new() })));
    list.remains
}

struct Settling<'a> {
    puzzles: &'a [Grid],
    remains: Vec<Option<Remains>>,
    puzzle_in: [usize; MAX_LANES],
}

impl Questions for Settling<'_> {
    const ARE_SHALLOW: bool = false;
    const MOST_GUESSES: u32 = 0;

    #[inline(always)]
    fn next(&mut self, lane: usize) -> Option<LaneBoard> {
        let puzzle = self.puzzles.get(self.remains.len())?;
        self.puzzle_in[lane] = self.remains.len();
        self.remains.push(None);
        Some(LaneBoard::of(puzzle))
    }

    fn solved(&mut self, _: usize, _: impl FnOnce() -> Grid) -> bool {
        false
    }

    fn abandoned(&mut self, lane: usize, board: &LaneBoard) {
        let (grid, eliminated) = (board.filled(), board.eliminated());
        self.remains[self.puzzle_in[lane]] = Some(Remains { grid, eliminated });
    }
}
