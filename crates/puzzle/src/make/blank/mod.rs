//! Blanking: taking clues away in a given order, each only if the puzzle stays proper.

mod judge;
mod lanes;

use judge::singles_restore;
pub use judge::{Judge, stays_proper};
use sudoku_press_core::Grid;
use sudoku_press_core::internal::{CellSet, Lanes};

use super::symmetry::Orbit;
use super::work::Work;
use crate::board::Reach;

/// One puzzle on its way down from a full grid, or from any other proper puzzle.
#[derive(Clone)]
pub struct Blanking<'a> {
    pub solution: Grid,
    pub clues: CellSet,
    pub work: Work,
    count: usize,
    /// The orbits yet to be tried, last first.
    untried: Vec<&'a Orbit>,
    /// Blanking stops at or below the target, and never goes below the floor.
    target: usize,
    floor: usize,
}

impl<'a> Blanking<'a> {
    /// Blanking that tries every orbit of `order`, from the last to the first.
    pub fn new(solution: Grid, clues: CellSet, order: Vec<&'a Orbit>) -> Self {
        let (count, work) = (clues.len(), Work::default());
        Self { solution, clues, work, count, untried: order, target: 0, floor: 0 }
    }

    pub fn stopping_at(self, target: usize, floor: usize) -> Self {
        Self { target, floor, ..self }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn puzzle(&self) -> Grid {
        self.solution.keeping(self.clues)
    }

    #[inline(always)]
    fn next_orbit(&mut self) -> Option<&'a Orbit> {
        while self.count > self.target {
            let orbit = self.untried.pop()?;
            if self.count >= self.floor + orbit.len() {
                return Some(orbit);
            }
        }
        None
    }

    #[inline(always)]
    fn remove(&mut self, orbit: &Orbit) {
        self.clues -= orbit.set;
        self.count -= orbit.len();
    }

    /// Gets through the early removals, which nearly all succeed, by trying many at once in ever
    /// shorter leaps. Where singles restore a whole leap they would restore each step of it, so
    /// the result is that of single steps.
    fn leap(&mut self, reach: Reach) {
        let mut length = self.untried.len() * 2 / 5;
        while length > 2 {
            let mut ahead = self.clone();
            for _ in 0..length {
                ahead.next_orbit().into_iter().for_each(|orbit| ahead.remove(orbit));
            }
            if singles_restore(&ahead.puzzle(), self.clues - ahead.clues, reach, &mut ahead.work) {
                *self = ahead;
                length /= 3;
            } else {
                length = length * 2 / 3;
            }
        }
    }

    /// Runs to the end, removing the orbits that `allows` can do without. It is shown the puzzle
    /// with the orbit already gone.
    pub fn finish(&mut self, mut allows: impl FnMut(&Grid, &Orbit, &mut Work) -> bool) {
        let mut puzzle = self.puzzle();
        while let Some(orbit) = self.next_orbit() {
            orbit.cells.iter().for_each(|&cell| puzzle.set(cell, None));
            if allows(&puzzle, orbit, &mut self.work) {
                self.remove(orbit);
            } else {
                orbit.cells.iter().for_each(|&cell| puzzle.set(cell, self.solution.get(cell)));
            }
        }
    }
}

/// Runs each of `blankings` to its end. The results do not depend on `lanes`.
pub fn finish_all(blankings: &mut [Blanking], judge: Judge, lanes: Lanes) {
    if judge == Judge::Lanes {
        lanes::run(blankings, lanes);
    }
    for blanking in blankings.iter_mut() {
        // The lanes leave nothing undone, unless they are switched off.
        if blanking.count > blanking.target && !blanking.untried.is_empty() {
            blanking.leap(judge.sure_reach());
            let solution = blanking.solution.clone();
            blanking.finish(|puzzle, orbit, work| judge.allows(puzzle, &solution, orbit, work));
        }
        if judge == Judge::Lanes {
            blanking.work = Work::LANE_BLANKING;
        }
    }
}
