//! A proper puzzle on the way to a goal, and how near it is.

use std::cmp::Reverse;

use sudoku_press_core::Grid;
use sudoku_press_core::internal::CellSet;
use sudoku_press_core::internal::prelude::*;

use super::goal::{Assessment, Goal};
use super::tools::Tools;
use super::work::Spent;

pub struct Draft {
    pub solution: Grid,
    pub clues: CellSet,
    pub assessment: Assessment,
}

/// How near a [`Draft`] is to its goal: the greater, the nearer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nearness {
    excess_clues: Reverse<usize>,
    has_step: bool,
    score: u64,
}

impl Draft {
    /// Holds the `clues` of `solution` against `goal`.
    pub fn assess(
        solution: Grid,
        clues: CellSet,
        goal: &Goal,
        tools: Tools,
        spent: &mut Spent,
    ) -> Self {
        let assessment = goal.assess(&solution.keeping(clues), tools, &mut spent.work);
        spent.note(clues.len(), assessment.reached);
        Self { solution, clues, assessment }
    }

    pub fn nearness(&self, goal: &Goal) -> Nearness {
        let Assessment { has_step, score, .. } = self.assessment;
        Nearness { excess_clues: Reverse(goal.excess(self.clues)), has_step, score }
    }

    /// Whether it has a wanted step and no clue too many, so that more clues may do the rest.
    pub fn is_ready(&self, goal: &Goal) -> bool {
        self.assessment.has_step && goal.excess(self.clues) == 0
    }
}
