//! One attempt at a puzzle: a fresh grid, blanked in a fresh order, and held against the goal.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Grid, Random};

use super::blank::blanking::Blanking;
use super::blank::finish_all;
use super::draft::Draft;
use super::fitting::Fitter;
use super::goal::Assessment;
use super::killer::Carver;
use super::marking::{mark, without_idle_marks};
use super::plan::Plan;
use super::puzzle::Puzzle;
use super::repair::Repair;
use super::request::Request;
use super::tools::Tools;
use super::work::{Spent, Work};
use crate::Level;

/// The failed attempts after which an easy killer gets one more given, up to twice the usual.
const ATTEMPTS_PER_GIVEN: usize = 4;

/// The failed attempts after which a mix need only need its rules together. Some are so strong that
/// either does alone.
const ATTEMPTS_TO_NEED_EACH_RULE: u64 = 100;

/// What an attempt keeps aside while its grid is blanked.
pub struct Attempt {
    random: Random,
    target: usize,
    number: u64,
    /// Whether its puzzle is at the level, if it was screened.
    pub screened: Option<bool>,
}

impl Plan {
    /// Whether near misses are worth mending. A plain level is common, and is left to chance so
    /// that its puzzles are a fair sample.
    fn repairs(&self) -> bool {
        let Request { rating, technique, clues, .. } = &self.request;
        rating.is_some() || technique.is_some() || clues.is_some()
    }

    /// The level that its attempts are screened for, unless it takes more than that to hold one
    /// against the goal.
    pub fn screened_level(&self) -> Option<Level> {
        let is_plain = !self.repairs()
            && self.patterns.is_empty()
            && self.kind.is_of_houses()
            && !self.kind.has_regions();
        self.request.level.filter(|&level| is_plain && level > Level::Easy)
    }

    /// Begins the attempt with this position and number, which has drawn its `full` grid.
    pub fn begin(
        &self,
        (position, number): (u64, u64),
        full: Grid,
        mut random: Random,
    ) -> (Blanking<'_>, Attempt) {
        let (blanking, target) = match position.checked_rem(self.patterns.len() as u64) {
            // A pattern leaves nothing to blank.
            Some(turn) => {
                let (solution, clues) =
                    (mark(full, self.kind, &mut random), self.patterns[turn as usize]);
                (Blanking::new(solution, clues, Vec::new()), clues.len())
            }
            None => self.aimed_blanking(number, full, &mut random),
        };
        (blanking, Attempt { random, target, number, screened: None })
    }

    /// Draws the blanking of the attempt with this `number`, and the clue count that it aims for.
    fn aimed_blanking(
        &self,
        number: u64,
        full: Grid,
        random: &mut Random,
    ) -> (Blanking<'_>, usize) {
        let mut blanking = self.blanking_of(full, random);
        let targets = &self.goal.targets;
        let mut target = targets.get(random.below(targets.len())).copied().unwrap_or(0);
        if self.tiling.is_some() {
            // The usual givens of an easy killer yield to a symmetry that makes its cages large.
            if self.request.clues.is_none() {
                target += (number as usize / ATTEMPTS_PER_GIVEN).min(target);
            }
            return (blanking.stopping_at(target, target).unjudged(), target);
        }
        // Puzzles with spare clues are seldom hard, so every other attempt at a hard one goes all
        // the way down, and the repair puts clues back around the step that it needs.
        if number.is_multiple_of(2) || !self.goal.difficulty.needs_pencil_marks() {
            blanking = blanking.stopping_at(target, self.goal.fewest_clues());
        }
        (blanking, target)
    }

    /// Whether blanking alone sees to the difficulty, as it does where any easy puzzle will do.
    fn is_sure_to_fit(&self) -> bool {
        let Request { level, rating, technique, .. } = &self.request;
        let is_any_step = technique.is_none_or(|_| self.kind.is_of_houses());
        *level == Some(Level::Easy) && rating.is_none() && is_any_step
    }

    /// The puzzle that a finished blanking leads to, if it meets the goal and has the merits of
    /// its kind.
    pub fn end(
        &self,
        blanking: &Blanking,
        attempt: Attempt,
        tools: Tools,
        spent: &mut Spent,
    ) -> Option<Puzzle> {
        let needs_each = attempt.number < ATTEMPTS_TO_NEED_EACH_RULE;
        let mut puzzle = match &self.tiling {
            Some(tiling) => {
                Carver { goal: &self.goal, tiling, tools, random: attempt.random, spent }
                    .run(&blanking.solution, blanking.clues)
                    .filter(|_| self.goal.accepts(blanking.count()))
            }
            None if !self.patterns.is_empty() => {
                Fitter { plan: self, tools, random: attempt.random, spent }.run(blanking.puzzle())
            }
            None => self.assess_or_repair(blanking, attempt, tools, spent),
        }?;
        if self.kind.is_one_grid_of_houses() {
            return Some(puzzle);
        }
        // Where the clues are ours to choose, an easy puzzle loses more until it needs its rules.
        let has_choice = self.request.clues.is_none() && self.patterns.is_empty();
        let can_thin = has_choice && self.is_sure_to_fit() && self.tiling.is_none();
        let mut thinner = [blanking.clone()];
        while !puzzle.needs_its_rules(needs_each, tools, &mut spent.work) {
            spent.lacked_merit = true;
            thinner = thinner.map(Blanking::going_on);
            if !can_thin || thinner[0].is_finished() || tools.cancel.is_set() {
                return None;
            }
            finish_all(&mut thinner, self.judge, tools);
            spent.work += thinner[0].work;
            puzzle.grid = thinner[0].puzzle();
        }
        let may_split = !has_choice || self.goal.difficulty.lowest_level() == Some(Level::Easy);
        if !may_split && !puzzle.needs_every_grid(tools, &mut spent.work) {
            spent.lacked_merit = true;
            return None;
        }
        let grid = without_idle_marks(puzzle.grid);
        Some(Puzzle { solution: puzzle.solution.in_shape(grid.shape().clone()), grid })
    }

    fn assess_or_repair(
        &self,
        blanking: &Blanking,
        attempt: Attempt,
        tools: Tools,
        spent: &mut Spent,
    ) -> Option<Puzzle> {
        spent.work += blanking.work;
        spent.work += Work::passes(blanking.solution.shape(), 3);
        if let Some(fits) = attempt.screened {
            spent.work += Work::restoring(blanking.solution.shape());
            let puzzle = || Puzzle { grid: blanking.puzzle(), solution: blanking.solution.clone() };
            return fits.then(puzzle);
        }
        let (puzzle, count) = (blanking.puzzle(), blanking.count());
        let assessment = if self.is_sure_to_fit() {
            Assessment::FITTING
        } else {
            self.goal.assess(&puzzle, tools, &mut spent.work)
        };
        spent.note(count, assessment.reached);
        if assessment.fits && self.goal.accepts(count) {
            return Some(Puzzle { grid: puzzle, solution: blanking.solution.clone() });
        }
        let Attempt { random, target, .. } = self.repairs().then_some(attempt)?;
        let start =
            Draft { solution: blanking.solution.clone(), clues: blanking.clues, assessment };
        Repair { plan: self, tools, random, target, spent }.run(start)
    }
}
