//! Solving a list of puzzles, on the lanes where they apply.

use super::lanes::board::LaneBoard;
use super::lanes::questions::{MAX_LANES, Questions};
use super::lanes::{Lanes, answer_at_width};
use super::outcome::Outcome;
use super::single::solve_without;
use crate::Grid;
use crate::cancel::{Cancel, NEVER};
use crate::shape::kind::KindParts;

/// Solves many puzzles at once. A classic 9×9 takes a lane of the CPU's widest vectors.
///
/// ```
/// use sudoku_press_core::{Grid, Outcome, Solver};
///
/// let puzzle: Grid =
///     "..9.2.7....17..6..8.6....1.....58...4....217.....6.952....4.........652....8...96".parse()?;
/// let outcomes = Solver::new().solve_all(&[puzzle]);
/// assert!(matches!(outcomes[..], [Outcome::Unique(_)]));
/// # Ok::<(), sudoku_press_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Solver(Lanes);

impl Solver {
    /// A solver for this CPU. Its answers are the same on any other.
    pub fn new() -> Self {
        Self::default()
    }

    /// The outcome of each puzzle, in order. A few hundred at a time keep the lanes busy.
    pub fn solve_all(&self, puzzles: &[Grid]) -> Vec<Outcome> {
        solve_all(puzzles, self.0, &NEVER)
    }
}

/// [`Solver::solve_all`] on `lanes`, or on the widest below them that the CPU has.
pub fn solve_all(puzzles: &[Grid], lanes: Lanes, cancel: &Cancel) -> Vec<Outcome> {
    Worklist::new(puzzles).finish(cancel, |list| lanes.answer(list))
}

/// [`Solver::solve_all`] on 4, 8 or 16 lanes of whatever vectors the CPU has, for tests.
#[inline] // So that only the tests compile it.
pub fn solve_at_width(puzzles: &[Grid], width: usize) -> Vec<Outcome> {
    Worklist::new(puzzles).finish(&NEVER, |list| answer_at_width(width, list))
}

struct Worklist<'a> {
    puzzles: &'a [Grid],
    outcomes: Vec<Outcome>,
    /// Whether the lanes have answered each puzzle.
    answered: Vec<bool>,
    next: usize,
    puzzle_in: [usize; MAX_LANES],
}

impl<'a> Worklist<'a> {
    fn new(puzzles: &'a [Grid]) -> Self {
        let outcomes = puzzles.iter().map(|_| Outcome::None).collect();
        let answered = vec![false; puzzles.len()];
        Self { puzzles, outcomes, answered, next: 0, puzzle_in: [0; MAX_LANES] }
    }

    /// Runs the lanes, then the solver for facts on all that they left.
    fn finish(mut self, cancel: &Cancel, run_lanes: impl FnOnce(&mut Self)) -> Vec<Outcome> {
        run_lanes(&mut self);
        for (index, _) in self.answered.iter().enumerate().filter(|(_, answered)| !**answered) {
            self.outcomes[index] = solve_without(&self.puzzles[index], &[], cancel);
        }
        self.outcomes
    }
}

impl Questions for Worklist<'_> {
    const ARE_SHALLOW: bool = false;

    #[inline(always)]
    fn next(&mut self, lane: usize) -> Option<LaneBoard> {
        self.next +=
            self.puzzles[self.next..].iter().position(|p| p.shape().kind().fits_lanes())?;
        self.puzzle_in[lane] = self.next;
        self.answered[self.next] = true;
        self.next += 1;
        Some(LaneBoard::of(&self.puzzles[self.next - 1]))
    }

    #[inline(always)]
    fn solved(&mut self, lane: usize, solution: impl FnOnce() -> Grid) -> bool {
        let outcome = &mut self.outcomes[self.puzzle_in[lane]];
        outcome.record(solution());
        !matches!(outcome, Outcome::Multiple)
    }

    fn abandoned(&mut self, lane: usize, _: &LaneBoard) {
        self.answered[self.puzzle_in[lane]] = false;
    }
}
