//! Walking from a near miss to a puzzle that meets a rare request, on the same full grid.
//!
//! 1. *Climb*, where there are too many clues or the rating is too low: add a clue or two, blank
//!    again, and go on from the best of these neighbours.
//! 2. *Pad*, once a wanted step is on the path: add clues that keep that step, until no harder one
//!    is left and there are clues enough.
//! 3. *Tighten*: take away every clue that the request can do without.

use std::cmp::Reverse;

use sudoku_press_core::internal::CellSet;
use sudoku_press_core::{Grid, Random};

use super::attempt::{Plan, Tally};
use super::blank::{Blanking, stays_proper};
use super::goal::Reading;
use super::symmetry::Orbit;

/// The neighbours tried in each round of a climb: enough to fill the widest lanes.
const NEIGHBOURS: usize = 16;
/// The rounds without progress after which a climb ends.
const PATIENCE: u32 = 30;

pub struct Walk<'a> {
    pub plan: &'a Plan,
    pub solution: &'a Grid,
    pub random: Random,
    /// The clue count to aim for, or 0 for as few as possible.
    pub target: usize,
    pub tally: &'a mut Tally,
}

/// A proper puzzle on the walk's grid.
#[derive(Clone, Copy)]
struct Spot {
    clues: CellSet,
    reading: Reading,
}

impl<'a> Walk<'a> {
    pub fn from(mut self, clues: CellSet, reading: Reading) -> Option<Grid> {
        let spot = self.climb(Spot { clues, reading });
        let goal = &self.plan.goal;
        if !spot.reading.has_step || spot.clues.len() > goal.most_clues() {
            return None;
        }
        let padded = self.pad(spot)?;
        let clues = self.tighten(padded);
        let is_in_range = (goal.fewest_clues()..=goal.most_clues()).contains(&clues.len());
        is_in_range.then(|| self.solution.keeping(clues))
    }

    fn look(&mut self, clues: CellSet) -> Spot {
        let reading = self.plan.goal.read(&self.solution.keeping(clues), &mut self.tally.work);
        self.tally.note(clues.len(), reading.reached);
        Spot { clues, reading }
    }

    /// The orbits that are, or are not, among `clues`, in a random order.
    fn shuffled(&mut self, clues: CellSet, are_in: bool) -> Vec<&'a Orbit> {
        let orbits = self.plan.orbits.iter().filter(|orbit| orbit.is_in(clues) == are_in);
        let mut orbits: Vec<&Orbit> = orbits.collect();
        self.random.shuffle(&mut orbits);
        orbits
    }

    fn excess(&self, clues: CellSet) -> usize {
        clues.len().saturating_sub(self.plan.goal.most_clues())
    }

    fn climb(&mut self, mut best: Spot) -> Spot {
        let score = |walk: &Self, Spot { clues, reading }| {
            (Reverse(walk.excess(clues)), reading.has_step, reading.altitude)
        };
        let mut patience = PATIENCE;
        while patience > 0
            && (self.excess(best.clues) > 0 || !best.reading.has_step && best.reading.altitude > 0)
        {
            patience -= 1;
            let start = best.clues;
            for clues in self.neighbours(start) {
                if clues == start || self.excess(clues) > self.excess(best.clues) {
                    continue;
                }
                let spot = self.look(clues);
                if score(self, spot) > score(self, best) {
                    patience = PATIENCE;
                }
                // Moving on from an equal keeps the climb from circling one puzzle.
                if score(self, spot) >= score(self, best) {
                    best = spot;
                }
            }
        }
        best
    }

    /// Puzzles that have one or two new orbits, and then none to spare.
    fn neighbours(&mut self, clues: CellSet) -> Vec<CellSet> {
        let neighbour = |number: usize| {
            // The new orbits are tried last, so that old ones give way to them.
            let mut order = self.shuffled(clues, false);
            order.truncate(1 + number % 2);
            let wider = order.iter().fold(clues, |clues, orbit| clues | orbit.set);
            order.extend(self.shuffled(clues, true));
            Blanking::new(self.solution.clone(), wider, order)
        };
        let mut blankings: Vec<Blanking> = (0..NEIGHBOURS).map(neighbour).collect();
        self.plan.blank(&mut blankings);
        blankings.iter().for_each(|blanking| self.tally.work += blanking.work);
        blankings.iter().map(|blanking| blanking.clues).collect()
    }

    fn pad(&mut self, mut spot: Spot) -> Option<CellSet> {
        for orbit in self.shuffled(spot.clues, false) {
            if spot.reading.fits && spot.clues.len() >= self.target {
                break;
            }
            let wider = self.look(spot.clues | orbit.set);
            if if spot.reading.fits { wider.reading.fits } else { wider.reading.has_step } {
                spot = wider;
            }
        }
        spot.reading.fits.then_some(spot.clues)
    }

    /// One removal can make room for another that was refused, so it goes round until none does.
    fn tighten(&mut self, mut clues: CellSet) -> CellSet {
        let (goal, solution) = (&self.plan.goal, self.solution);
        loop {
            let mut blanking = Blanking::new(solution.clone(), clues, self.shuffled(clues, true))
                .stopping_at(self.target, goal.fewest_clues());
            blanking.finish(|puzzle, orbit, work| {
                stays_proper(puzzle, solution, orbit, work) && goal.read(puzzle, work).fits
            });
            self.tally.work += blanking.work;
            if blanking.clues == clues {
                return clues;
            }
            clues = blanking.clues;
        }
    }
}
