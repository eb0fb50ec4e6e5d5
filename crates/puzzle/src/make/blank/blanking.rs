//! One puzzle while its clues are taken away.

use sudoku_press_core::Grid;
use sudoku_press_core::internal::CellSet;
use sudoku_press_core::internal::prelude::*;

use super::judge::singles_restore;
use crate::board::singles::Scope;
use crate::make::symmetry::Orbit;
use crate::make::work::Work;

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

    /// Blanking from `clues`, whose orbits are the `old` ones, and some `new` orbits. Those are
    /// tried last, so that the old give way to them.
    pub fn trading(solution: Grid, clues: CellSet, old: &[&'a Orbit], new: &[&'a Orbit]) -> Self {
        let wider = new.iter().fold(clues, |clues, orbit| clues | orbit.set);
        Self::new(solution, wider, [new, old].concat())
    }

    pub fn stopping_at(self, target: usize, floor: usize) -> Self {
        Self { target, floor, ..self }
    }

    /// The blanking that goes on from here until one more orbit is gone.
    pub fn going_on(self) -> Self {
        Self { target: self.count.saturating_sub(1), work: Work::default(), ..self }
    }

    /// Takes orbits away, whatever that leaves, down to the target.
    pub fn unjudged(mut self) -> Self {
        while let Some(orbit) = self.next_orbit() {
            self.remove(orbit);
        }
        self
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn is_finished(&self) -> bool {
        self.count <= self.target || self.untried.is_empty()
    }

    pub fn puzzle(&self) -> Grid {
        self.solution.keeping(self.clues)
    }

    #[inline(always)]
    pub(super) fn next_orbit(&mut self) -> Option<&'a Orbit> {
        while self.count > self.target {
            let orbit = self.untried.pop()?;
            if self.count >= self.floor + orbit.len() {
                return Some(orbit);
            }
        }
        None
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, orbit: &Orbit) {
        self.clues -= orbit.set;
        self.count -= orbit.len();
    }

    pub(super) fn untried(&self) -> &[&'a Orbit] {
        &self.untried
    }

    /// Goes past one orbit, and removes it if it `may_go` and the clue counts allow.
    pub(super) fn decide_next(&mut self, may_go: bool) {
        if self.count > self.target
            && let Some(orbit) = self.untried.pop()
            && may_go
            && self.count >= self.floor + orbit.len()
        {
            self.remove(orbit);
        }
    }

    /// Gets through the early removals, which nearly all succeed, by trying many at once in ever
    /// smaller lots. Where singles restore a whole lot they would restore each orbit of it, so the
    /// result is that of single steps.
    pub(super) fn remove_in_bulk(&mut self, scope: Scope) {
        let mut length = self.untried.len() * 2 / 5;
        while length > 2 {
            let mut ahead = self.clone();
            for _ in 0..length {
                ahead.next_orbit().into_iter().for_each(|orbit| ahead.remove(orbit));
            }
            if singles_restore(&ahead.puzzle(), self.clues - ahead.clues, scope, &mut ahead.work) {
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
