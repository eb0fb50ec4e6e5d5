//! One attempt at a puzzle: a fresh grid, blanked in a fresh order, and held against the goal.

use sudoku_press_core::Random;
use sudoku_press_core::internal::prelude::*;

use super::blank::blanking::Blanking;
use super::draft::Draft;
use super::goal::{Assessment, Difficulty};
use super::plan::Plan;
use super::puzzle::Puzzle;
use super::repair::Repair;
use super::request::Request;
use super::tools::Tools;
use super::work::{Spent, Work};
use crate::Level;

/// What an attempt keeps aside while its grid is blanked.
pub struct Attempt {
    random: Random,
    target: usize,
}

impl Plan {
    /// Whether near misses are worth mending. A plain level is common, and is left to chance so
    /// that its puzzles are a fair sample.
    fn repairs(&self) -> bool {
        let Request { rating, technique, clues, .. } = &self.request;
        rating.is_some() || technique.is_some() || clues.is_some()
    }

    /// Draws the blanking and the target of the attempt with this number.
    pub fn begin(&self, number: u64, mut random: Random) -> (Blanking<'_>, Attempt) {
        let mut blanking = self.fresh_blanking(&mut random);
        let counts = &self.goal.counts;
        let target = counts.get(random.below(counts.len())).copied().unwrap_or(0);
        // Puzzles with spare clues are seldom hard, so every other attempt at a hard one goes all
        // the way down, and the repair puts clues back around the step that it needs.
        if number.is_multiple_of(2) || !self.needs_pencil_marks() {
            blanking = blanking.stopping_at(target, self.goal.fewest_clues());
        }
        (blanking, Attempt { random, target })
    }

    fn needs_pencil_marks(&self) -> bool {
        match &self.goal.difficulty {
            Difficulty::Any => false,
            Difficulty::Extreme => true,
            Difficulty::Within(ratings, _) => ratings.start().level() >= Level::Hard,
        }
    }

    /// Whether blanking alone sees to the difficulty, as it does where any easy puzzle will do.
    fn is_sure_to_fit(&self) -> bool {
        self.request.level == Some(Level::Easy) && self.request.rating.is_none()
    }

    /// The puzzle that a finished blanking leads to, if it meets the goal.
    pub fn end(
        &self,
        blanking: &Blanking,
        attempt: Attempt,
        tools: Tools,
        spent: &mut Spent,
    ) -> Option<Puzzle> {
        spent.work += blanking.work;
        spent.work += Work::passes(blanking.solution.shape(), 3);
        let (puzzle, count) = (blanking.puzzle(), blanking.count());
        let assessment = if self.is_sure_to_fit() {
            Assessment::FITTING
        } else {
            self.goal.assess(&puzzle, tools, &mut spent.work)
        };
        spent.note(count, assessment.reached);
        if assessment.fits && (self.goal.fewest_clues()..=self.goal.most_clues()).contains(&count) {
            return Some(Puzzle { grid: puzzle, solution: blanking.solution.clone() });
        }
        let Attempt { random, target } = self.repairs().then_some(attempt)?;
        let start =
            Draft { solution: blanking.solution.clone(), clues: blanking.clues, assessment };
        let (solution, clues) = Repair { plan: self, tools, random, target, spent }.run(start)?;
        Some(Puzzle { grid: solution.keeping(clues), solution })
    }
}
