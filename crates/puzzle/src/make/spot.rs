//! A proper puzzle on the way to a goal, and how near it is.

use std::cmp::Reverse;

use sudoku_press_core::Grid;
use sudoku_press_core::internal::CellSet;

use super::goal::{Goal, Reading};
use super::work::Tally;

pub struct Spot {
    pub solution: Grid,
    pub clues: CellSet,
    pub reading: Reading,
}

/// How near a [`Spot`] is to its goal: the greater, the nearer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    excess_clues: Reverse<usize>,
    has_step: bool,
    altitude: u64,
}

impl Spot {
    /// Holds the `clues` of `solution` against `goal`.
    pub fn read(solution: Grid, clues: CellSet, goal: &Goal, tally: &mut Tally) -> Self {
        let reading = goal.read(&solution.keeping(clues), &mut tally.work);
        tally.note(clues.len(), reading.reached);
        Self { solution, clues, reading }
    }

    pub fn standing(&self, goal: &Goal) -> Standing {
        let Reading { has_step, altitude, .. } = self.reading;
        Standing { excess_clues: Reverse(goal.excess(self.clues)), has_step, altitude }
    }

    /// Whether it has a wanted step and no clue too many, so that more clues may do the rest.
    pub fn is_ready(&self, goal: &Goal) -> bool {
        self.reading.has_step && goal.excess(self.clues) == 0
    }
}
