//! Turning a near miss into a puzzle that meets a rare request.
//!
//! 1. *Improve*, where there are too many clues or the rating is too low: change a clue or two, blank
//!    again, and go on from the best of these neighbours. The hardest puzzles have a search of
//!    their own, [`best_first`].
//! 2. *Pad*, once a wanted step is on the path: add clues that keep that step, until no harder one
//!    is left and there are clues enough.
//! 3. *Tighten*: take away every clue that the request can do without.

use sudoku_press_core::internal::CellSet;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Grid, Method, Random, Size};

use super::best_first::best_first;
use super::blank::blanking::Blanking;
use super::blank::finish_all;
use super::blank::judge::stays_proper;
use super::draft::Draft;
use super::plan::Plan;
use super::puzzle::Puzzle;
use super::summit::Summit;
use super::symmetry::Orbit;
use super::tools::Tools;
use super::work::{Spent, Work};
use crate::Technique;

/// The neighbours tried in each round of improving: enough to fill the widest lanes.
const NEIGHBOURS: usize = 16;
/// The rounds without progress after which improving ends.
const PATIENCE: u32 = 60;
/// The nodes spent on finding another solution to move to.
const NODES_TO_MOVE: u64 = 1000;

pub struct Repair<'a> {
    pub plan: &'a Plan,
    pub tools: Tools<'a>,
    pub random: Random,
    /// The clue count to aim for, or 0 for as few as possible.
    pub target: usize,
    pub spent: &'a mut Spent,
}

impl<'a> Repair<'a> {
    /// A puzzle that meets the goal, if it gets to one.
    pub fn run(mut self, start: Draft) -> Option<Puzzle> {
        let Plan { goal, request, kind, .. } = self.plan;
        // The searches for the hardest leave their grid, and solve thousands of others in full.
        let may_leave_grid = request.method == Method::Backtracking
            && request.size <= Size::Nine
            && kind.is_one_grid_of_houses();
        let draft = if let Some(floor) = goal.difficulty.floor()
            && floor >= Technique::NestedForcingChain.least()
            && request.is_for_nested()
            && may_leave_grid
            && kind.fits_lanes()
        {
            let Self { plan, tools, .. } = self;
            Summit { plan, tools, random: &mut self.random, spent: self.spent }.run(floor)?
        } else if goal.is_among_hardest() && may_leave_grid {
            best_first(start, self.plan, self.tools, &mut self.random, self.spent)?
        } else {
            self.improve(start)?
        };
        let Draft { solution, clues, .. } = self.pad(draft)?;
        let clues = self.tighten(&solution, clues);
        goal.accepts(clues.len()).then(|| Puzzle { grid: solution.keeping(clues), solution })
    }

    fn improve(&mut self, mut best: Draft) -> Option<Draft> {
        let goal = &self.plan.goal;
        let mut patience = PATIENCE;
        while !best.is_ready(goal) {
            let can_improve = goal.excess(best.clues) > 0 || best.assessment.score > 0;
            patience =
                patience.checked_sub(1).filter(|_| can_improve && !self.tools.cancel.is_set())?;
            let mut neighbours: Vec<Blanking> =
                (0..NEIGHBOURS).map(|number| self.neighbour(&best, number)).collect();
            finish_all(&mut neighbours, self.plan.judge, self.tools);
            for Blanking { solution, clues, work, .. } in neighbours {
                self.spent.work += work;
                if self.spent.is_used_up() {
                    return None;
                }
                if goal.excess(clues) > goal.excess(best.clues)
                    || (clues, &solution) == (best.clues, &best.solution)
                {
                    continue;
                }
                let draft = Draft::assess(solution, clues, goal, self.tools, self.spent);
                if draft.nearness(goal) > best.nearness(goal) {
                    patience = PATIENCE;
                }
                // Moving on from an equal keeps it from circling one puzzle.
                if draft.nearness(goal) >= best.nearness(goal) {
                    best = draft;
                }
            }
        }
        Some(best)
    }

    /// A blanking that leads to a puzzle much like that of `draft`.
    fn neighbour(&mut self, draft: &Draft, number: usize) -> Blanking<'a> {
        let mut absent = self.plan.shuffled_orbits(draft.clues, false, &mut self.random);
        let present = self.plan.shuffled_orbits(draft.clues, true, &mut self.random);
        if number >= NEIGHBOURS / 2
            && let Some(solution) =
                present.first().and_then(|orbit| self.other_solution(draft, orbit))
        {
            // The old clues are tried last, so that new ones stay only where they are needed.
            let every_cell = solution.shape().tables().cells();
            return Blanking::new(solution, every_cell, [present, absent].concat());
        }
        absent.truncate(1 + number % 2);
        Blanking::trading(draft.solution.clone(), draft.clues, &present, &absent)
    }

    /// A grid that agrees with every clue of `draft` but for `orbit`. The permutation method has
    /// only its own grids.
    fn other_solution(&mut self, draft: &Draft, orbit: &Orbit) -> Option<Grid> {
        let cell =
            orbit.set.first().filter(|_| self.plan.request.method == Method::Backtracking)?;
        let (puzzle, mut other) = (draft.solution.keeping(draft.clues - orbit.set), None);
        let search = self.tools.search(&puzzle).without(cell, draft.solution.get(cell)?);
        let mut search = search.within(NODES_TO_MOVE).shuffled(&mut self.random);
        search.run(|grid| {
            other = Some(grid);
            false
        });
        self.spent.work += Work::searching(puzzle.shape(), search.nodes);
        other
    }

    fn pad(&mut self, mut draft: Draft) -> Option<Draft> {
        for orbit in self.plan.shuffled_orbits(draft.clues, false, &mut self.random) {
            if draft.assessment.fits && draft.clues.len() >= self.target {
                break;
            }
            let clues = draft.clues | orbit.set;
            let padded = Draft::assess(
                draft.solution.clone(),
                clues,
                &self.plan.goal,
                self.tools,
                self.spent,
            );
            if padded.assessment.fits || padded.assessment.has_step && !draft.assessment.fits {
                draft = padded;
            }
        }
        draft.assessment.fits.then_some(draft)
    }

    /// One removal can make room for another that was refused, so it goes round until none does.
    fn tighten(&mut self, solution: &Grid, mut clues: CellSet) -> CellSet {
        let goal = &self.plan.goal;
        loop {
            let order = self.plan.shuffled_orbits(clues, true, &mut self.random);
            let mut blanking = Blanking::new(solution.clone(), clues, order)
                .stopping_at(self.target, goal.fewest_clues());
            blanking.finish(|puzzle, orbit, work| {
                stays_proper(puzzle, solution, orbit, self.tools, work)
                    && goal.assess(puzzle, self.tools, work).fits
            });
            self.spent.work += blanking.work;
            if blanking.clues == clues {
                return clues;
            }
            clues = blanking.clues;
        }
    }
}
