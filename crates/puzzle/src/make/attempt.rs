//! One attempt at a puzzle: a fresh grid, blanked in a fresh order, and held against the goal.

use sudoku_press_core::Random;
use sudoku_press_core::internal::Lanes;

use super::blank::{self, Blanking, Judge};
use super::goal::{Difficulty, Goal, Reading};
use super::puzzle::Puzzle;
use super::request::{Request, RequestError};
use super::spot::Spot;
use super::symmetry::Orbit;
use super::walk::Walk;
use super::work::{Tally, Work};
use super::{plant, summit};
use crate::Level;

/// All that the attempts at one request have in common.
#[derive(Clone, Debug)]
pub struct Plan {
    pub request: Request,
    pub orbits: Vec<Orbit>,
    pub goal: Goal,
    pub judge: Judge,
    pub lanes: Lanes,
}

/// What an attempt keeps aside while its grid is blanked.
pub struct Attempt {
    random: Random,
    target: usize,
}

impl Plan {
    pub fn new(request: &Request) -> Result<Self, RequestError> {
        let orbits = request.symmetry.orbits(request.size);
        let goal = Goal::new(request, &orbits)?;
        let judge = Judge::suited_to(&goal.difficulty, request.size, request.variant);
        Ok(Self { request: request.clone(), orbits, goal, judge, lanes: Lanes::best() })
    }

    /// Whether near misses are worth mending. A plain level is common, and is left to chance so
    /// that its puzzles are a fair sample.
    fn walks(&self) -> bool {
        let Request { rating, technique, clues, .. } = &self.request;
        rating.is_some() || technique.is_some() || clues.is_some()
    }

    /// Draws a grid and an order of removal.
    pub fn fresh_blanking(&self, random: &mut Random) -> Option<Blanking<'_>> {
        let Request { method, size, variant, .. } = self.request;
        let solution = method.fill(size, variant, random).ok()?;
        let mut order: Vec<&Orbit> = self.orbits.iter().collect();
        random.shuffle(&mut order);
        if self.goal.is_summit() {
            summit::scatter(&mut order, solution.shape());
        } else if let Some(technique) = self.request.technique {
            plant::favour(technique, &solution, &mut order, random);
        }
        let clues = solution.shape().cell_set();
        Some(Blanking::new(solution, clues, order))
    }

    /// Draws the blanking and the target of the attempt with this number.
    pub fn begin(&self, number: u64, mut random: Random) -> Option<(Blanking<'_>, Attempt)> {
        let mut blanking = self.fresh_blanking(&mut random)?;
        let counts = &self.goal.counts;
        let target = counts.get(random.below(counts.len())).copied().unwrap_or(0);
        // Puzzles with spare clues are seldom hard, so every other attempt at a hard one goes all
        // the way down, and the walk puts clues back around the step that it needs.
        if number.is_multiple_of(2) || !self.needs_pencil_marks() {
            blanking = blanking.stopping_at(target, self.goal.fewest_clues());
        }
        Some((blanking, Attempt { random, target }))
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

    pub fn blank(&self, blankings: &mut [Blanking]) {
        blank::finish_all(blankings, self.judge, self.lanes);
    }

    /// The puzzle that a finished blanking leads to, if it meets the goal.
    pub fn end(&self, blanking: &Blanking, attempt: Attempt, tally: &mut Tally) -> Option<Puzzle> {
        tally.work += blanking.work;
        tally.work += Work::passes(self.request.size, 3);
        let (puzzle, count) = (blanking.puzzle(), blanking.count());
        let reading = if self.is_sure_to_fit() {
            Reading::FITTING
        } else {
            self.goal.read(&puzzle, &mut tally.work)
        };
        tally.note(count, reading.reached);
        if reading.fits && (self.goal.fewest_clues()..=self.goal.most_clues()).contains(&count) {
            return Some(Puzzle { grid: puzzle, solution: blanking.solution.clone() });
        }
        let Attempt { random, target } = self.walks().then_some(attempt)?;
        let start = Spot { solution: blanking.solution.clone(), clues: blanking.clues, reading };
        let (solution, clues) = Walk { plan: self, random, target, tally }.from(start)?;
        Some(Puzzle { grid: solution.keeping(clues), solution })
    }
}
