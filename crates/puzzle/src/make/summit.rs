//! The search for classic puzzles that need nested chains.
//!
//! Chance makes none, so they are cut from grids that nearly have an [`Oddagon`]. Those that have a
//! trial-and-error depth of 2 start a climb on their [`Resistance::slack`], and the ladder sees only
//! the puzzles with slack enough for the rating.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, solve_all};
use sudoku_press_core::{Grid, Outcome, Random};

use super::blank::blanking::Blanking;
use super::blank::finish_all;
use super::draft::Draft;
use super::edits::edits;
use super::oddagon::Oddagon;
use super::plan::Plan;
use super::resistance::Resistance;
use super::symmetry::Symmetry;
use super::tools::Tools;
use super::work::{Spent, Work};
use crate::Rating;

/// The puzzles that are cut from each new grid.
const FIRST_CUTS: usize = 8;
/// Those that a climb cuts from each puzzle, with up to so many orbits added.
const CUTS: usize = 32;
const MOST_ADDED: usize = 3;

/// The slack below which too few puzzles reach `rating` to repay their grading.
fn least_slack(rating: Rating) -> u64 {
    500 * u64::from(rating.tenths().saturating_sub(89)).min(23)
}

/// The rounds without a new best after which a climb ends. The higher the goal, the rarer its starts.
fn patience(rating: Rating) -> u32 {
    4 * u32::from(rating.tenths().saturating_sub(102)).clamp(1, 16)
}

pub struct Summit<'a, 'b> {
    pub plan: &'a Plan,
    pub tools: Tools<'a>,
    pub random: &'b mut Random,
    pub spent: &'b mut Spent,
}

/// A proper puzzle, as its solution and its clues.
type Cutting = (Grid, CellSet);

impl<'a> Summit<'a, '_> {
    /// The first puzzle that has a wanted step and few enough clues, unless the work runs out.
    pub fn run(mut self, floor: Rating) -> Option<Draft> {
        while !self.is_over() {
            self.spent.work += Work::LANE_BLANKING;
            if let Some(draft) = self.fresh().and_then(|starts| self.climb(starts, floor)) {
                return Some(draft);
            }
        }
        None
    }

    fn is_over(&self) -> bool {
        self.spent.is_used_up() || self.tools.cancel.is_set()
    }

    /// Puzzles of a new grid, unless its pattern leaves it improper.
    fn fresh(&mut self) -> Option<Vec<Cutting>> {
        let is_symmetric = self.plan.request.symmetry != Symmetry::None;
        let Oddagon { full, empty, sides } =
            Oddagon::draw(is_symmetric, self.tools.version.order, self.random)?;
        let kept = self.plan.orbits.iter().filter(|it| !it.is_in(empty));
        let clues = kept.fold(CellSet::EMPTY, |all, it| all | it.set);
        let outcome = solve_all(&[full.keeping(clues)], self.tools.lanes, self.tools.cancel).pop();
        outcome.filter(|it| matches!(it, Outcome::Unique(_)))?;
        let blanking = |_| {
            let mut order = self.plan.shuffled_orbits(clues, true, self.random);
            order.sort_by_key(|it| it.is_in(sides));
            Blanking::new(full.clone(), clues, order)
        };
        let blankings = (0..FIRST_CUTS).map(blanking).collect();
        Some(self.finish(blankings))
    }

    /// Proper puzzles that are much like this one.
    fn neighbours(&mut self, (solution, clues): Cutting) -> Vec<Cutting> {
        let blanking = |number: usize| {
            let mut absent = self.plan.shuffled_orbits(clues, false, self.random);
            let present = self.plan.shuffled_orbits(clues, true, self.random);
            absent.truncate(1 + number % MOST_ADDED);
            Blanking::trading(solution.clone(), clues, &present, &absent)
        };
        let blankings = (0..CUTS).map(blanking).collect();
        let mut cuts = self.finish(blankings);
        let mut edits = edits(&solution.keeping(clues), &self.plan.orbits, self.random);
        edits.retain(|it| it.clue_count() >= self.plan.goal.fewest_clues());
        for (edit, outcome) in
            edits.iter().zip(solve_all(&edits, self.tools.lanes, self.tools.cancel))
        {
            self.spent.work += Work::solving(edit.shape());
            if let Outcome::Unique(solution) = outcome {
                cuts.push((solution, edit.clue_set()));
            }
        }
        cuts
    }

    fn finish(&mut self, blankings: Vec<Blanking<'a>>) -> Vec<Cutting> {
        let fewest = self.plan.goal.fewest_clues();
        let mut blankings =
            Vec::from_iter(blankings.into_iter().map(|it| it.stopping_at(0, fewest)));
        finish_all(&mut blankings, self.plan.judge, self.tools);
        blankings.iter().for_each(|it| self.spent.work += it.work);
        blankings.into_iter().map(|it| (it.solution, it.clues)).collect()
    }

    fn climb(&mut self, mut met: Vec<Cutting>, floor: Rating) -> Option<Draft> {
        let goal = &self.plan.goal;
        let (mut queue, mut known) = (BTreeMap::new(), BTreeSet::new());
        let mut rounds_left = patience(floor);
        loop {
            for (solution, clues) in met {
                let puzzle = solution.keeping(clues);
                let resistance = Resistance::of(&puzzle, self.tools.ladder(), &mut self.spent.work);
                let Some(slack) = resistance.slack else { continue };
                // A puzzle that is exactly as near as an earlier one is most likely its twin.
                let nearness = (Reverse(goal.excess(clues)), slack);
                if !known.insert(nearness) {
                    continue;
                }
                if known.last() == Some(&nearness) {
                    rounds_left = patience(floor);
                }
                if slack >= least_slack(floor) && goal.excess(clues) == 0 && !self.is_over() {
                    let draft =
                        Draft::assess(solution.clone(), clues, goal, self.tools, self.spent);
                    if draft.is_ready(goal) {
                        return Some(draft);
                    }
                }
                queue.insert(nearness, (solution, clues));
            }
            rounds_left = rounds_left.checked_sub(1).filter(|_| !self.is_over())?;
            met = self.neighbours(queue.pop_last()?.1);
        }
    }
}
