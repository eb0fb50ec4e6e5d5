//! What the lanes are asked, and how they answer.

use super::board::LaneBoard;
use crate::Grid;

/// The most lanes that any path has.
pub const MAX_LANES: usize = 16;

/// A supply of boards to search. A board of which nothing is reported has no further solution.
pub trait Questions {
    /// Whether the boards take only a guess or two. It then pays to guess early and at the first
    /// cell that will do, where a deep search gains from guessing late and well.
    const ARE_SHALLOW: bool;

    /// The guesses after which a board is abandoned. The hardest proper puzzles take a few thousand;
    /// only sparse ones without a solution go on, as they mislead a fixed search order.
    const MOST_GUESSES: u32 = 20_000;

    /// The next board for `lane`, which has finished its last one. `None` retires the lane.
    fn next(&mut self, lane: usize) -> Option<LaneBoard>;

    /// The board in `lane` has a solution. Returns whether to look for another.
    fn solved(&mut self, lane: usize, solution: impl FnOnce() -> Grid) -> bool;

    /// The board in `lane` takes too many guesses, and has come to `board`.
    fn abandoned(&mut self, lane: usize, board: &LaneBoard);
}
