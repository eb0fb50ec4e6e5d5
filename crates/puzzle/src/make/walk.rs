//! Walking from a near miss to a puzzle that meets a rare request.
//!
//! 1. *Climb*, where there are too many clues or the rating is too low: change a clue or two, blank
//!    again, and go on from the best of these neighbours. The hardest puzzles have a climb of their
//!    own, in [`summit`].
//! 2. *Pad*, once a wanted step is on the path: add clues that keep that step, until no harder one
//!    is left and there are clues enough.
//! 3. *Tighten*: take away every clue that the request can do without.

use sudoku_press_core::internal::{CellSet, Search};
use sudoku_press_core::{Grid, Method, Random, Size};

use super::attempt::Plan;
use super::blank::{Blanking, stays_proper};
use super::spot::Spot;
use super::summit;
use super::symmetry::Orbit;
use super::work::{Tally, Work};

/// The neighbours tried in each round of a climb: enough to fill the widest lanes.
const NEIGHBOURS: usize = 16;
/// The rounds without progress after which a climb ends.
const PATIENCE: u32 = 60;
/// The nodes spent on finding another solution to move to.
const NODES_TO_MOVE: u64 = 1000;

pub struct Walk<'a> {
    pub plan: &'a Plan,
    pub random: Random,
    /// The clue count to aim for, or 0 for as few as possible.
    pub target: usize,
    pub tally: &'a mut Tally,
}

impl<'a> Walk<'a> {
    /// The solution and the clues of a puzzle that meets the goal, if the walk gets to one.
    pub fn from(mut self, start: Spot) -> Option<(Grid, CellSet)> {
        let Plan { goal, request, .. } = self.plan;
        // The ascent leaves the grid that it was given, and solves thousands of others in full.
        let may_ascend = request.method == Method::Backtracking && request.size <= Size::Nine;
        let spot = if goal.is_summit() && may_ascend {
            summit::ascend(start, self.plan, &mut self.random, self.tally)?
        } else {
            self.climb(start)?
        };
        let Spot { solution, clues, .. } = self.pad(spot)?;
        let clues = self.tighten(&solution, clues);
        (goal.fewest_clues()..=goal.most_clues())
            .contains(&clues.len())
            .then_some((solution, clues))
    }

    /// The orbits that are, or are not, among `clues`, in a random order.
    fn shuffled(&mut self, clues: CellSet, are_in: bool) -> Vec<&'a Orbit> {
        let orbits = self.plan.orbits.iter().filter(|orbit| orbit.is_in(clues) == are_in);
        let mut orbits: Vec<&Orbit> = orbits.collect();
        self.random.shuffle(&mut orbits);
        orbits
    }

    fn climb(&mut self, mut best: Spot) -> Option<Spot> {
        let goal = &self.plan.goal;
        let mut patience = PATIENCE;
        while !best.is_ready(goal) {
            let has_slope = goal.excess(best.clues) > 0 || best.reading.altitude > 0;
            patience = patience.checked_sub(1).filter(|_| has_slope)?;
            let mut neighbours: Vec<Blanking> =
                (0..NEIGHBOURS).map(|number| self.neighbour(&best, number)).collect();
            self.plan.blank(&mut neighbours);
            for Blanking { solution, clues, work, .. } in neighbours {
                self.tally.work += work;
                if goal.excess(clues) > goal.excess(best.clues)
                    || (clues, &solution) == (best.clues, &best.solution)
                {
                    continue;
                }
                let spot = Spot::read(solution, clues, goal, self.tally);
                if spot.standing(goal) > best.standing(goal) {
                    patience = PATIENCE;
                }
                // Moving on from an equal keeps the climb from circling one puzzle.
                if spot.standing(goal) >= best.standing(goal) {
                    best = spot;
                }
            }
        }
        Some(best)
    }

    /// A blanking that leads to a puzzle much like that of `spot`.
    fn neighbour(&mut self, spot: &Spot, number: usize) -> Blanking<'a> {
        let (mut absent, present) =
            (self.shuffled(spot.clues, false), self.shuffled(spot.clues, true));
        if number >= NEIGHBOURS / 2
            && let Some(solution) =
                present.first().and_then(|orbit| self.other_solution(spot, orbit))
        {
            // The old clues are tried last, so that new ones stay only where they are needed.
            let every_cell = solution.shape().cell_set();
            return Blanking::new(solution, every_cell, [present, absent].concat());
        }
        // Here the new clues are tried last, so that old ones give way to them.
        absent.truncate(1 + number % 2);
        let wider = absent.iter().fold(spot.clues, |clues, orbit| clues | orbit.set);
        Blanking::new(spot.solution.clone(), wider, [absent, present].concat())
    }

    /// A grid that agrees with every clue of `spot` but for `orbit`. The permutation method has
    /// only its own grids.
    fn other_solution(&mut self, spot: &Spot, orbit: &Orbit) -> Option<Grid> {
        let cell =
            orbit.set.first().filter(|_| self.plan.request.method == Method::Backtracking)?;
        let (puzzle, mut other) = (spot.solution.keeping(spot.clues - orbit.set), None);
        let mut search = Search::new(&puzzle);
        search.forbid(cell, spot.solution.get(cell)?);
        search.run(NODES_TO_MOVE, Some(&mut self.random), |grid| {
            other = Some(grid);
            false
        });
        self.tally.work += Work::passes(self.plan.request.size, 2 + search.nodes());
        other
    }

    fn pad(&mut self, mut spot: Spot) -> Option<Spot> {
        for orbit in self.shuffled(spot.clues, false) {
            if spot.reading.fits && spot.clues.len() >= self.target {
                break;
            }
            let clues = spot.clues | orbit.set;
            let padded = Spot::read(spot.solution.clone(), clues, &self.plan.goal, self.tally);
            if padded.reading.fits || padded.reading.has_step && !spot.reading.fits {
                spot = padded;
            }
        }
        spot.reading.fits.then_some(spot)
    }

    /// One removal can make room for another that was refused, so it goes round until none does.
    fn tighten(&mut self, solution: &Grid, mut clues: CellSet) -> CellSet {
        let goal = &self.plan.goal;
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
