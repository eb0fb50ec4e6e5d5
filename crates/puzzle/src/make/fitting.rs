//! Finding digits for the givens of a pattern.
//!
//! A fresh grid through the pattern is seldom proper. So a *climb* changes one given at a time,
//! towards the fewest candidates that singles leave. A *walk* among proper puzzles then goes on to
//! the difficulty that is asked for. Each attempt starts from its own grid.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{End, Width, exact_id, for_width, solve_all};
use sudoku_press_core::{DigitSet, Grid, Method, Outcome, Random, Size};

use super::draft::Draft;
use super::edits::digit_edits;
use super::plan::Plan;
use super::puzzle::Puzzle;
use super::tools::Tools;
use super::work::{Spent, Work};
use crate::Candidate;
use crate::board::singles::{Scope, Singles};
use crate::techniques::singles::widest_within;

/// The rounds after which a climb ends. Each tries to change every given.
const ROUNDS: usize = 20;
/// A move may leave so many more candidates than there were, which gets it out of dips.
const TOLERANCE: usize = 6;
/// The rounds without a new best after which a walk ends.
const PATIENCE: u32 = 60;
/// The nodes in which a puzzle that cannot climb must prove proper.
const NODE_LIMIT: u64 = 2000;

pub struct Fitter<'a> {
    pub plan: &'a Plan,
    pub tools: Tools<'a>,
    pub random: Random,
    pub spent: &'a mut Spent,
}

impl Fitter<'_> {
    /// A puzzle that meets the goal and has its givens where `start` has, if it gets to one.
    pub fn run(mut self, start: Grid) -> Option<Puzzle> {
        // Singles know no sums, and other digits would leave the permutation method's grids.
        let may_change = self.plan.request.method == Method::Backtracking
            && !start.shape().tables().primitives.has_arithmetic();
        let (clues, shape) = (start.clue_set(), start.shape().clone());
        let solution = match may_change {
            true => for_width!(shape, |W| self.climb::<W>(start)),
            false => self.only_solution(&start),
        }?;
        let mut draft = Draft::assess(solution, clues, &self.plan.goal, self.tools, self.spent);
        if !draft.assessment.fits {
            draft = self.walk(Some(draft).filter(|_| may_change)?)?;
        }
        Some(Puzzle { grid: draft.solution.keeping(clues), solution: draft.solution })
    }

    fn is_over(&self) -> bool {
        self.spent.is_used_up() || self.tools.cancel.is_set()
    }

    fn only_solution(&mut self, puzzle: &Grid) -> Option<Grid> {
        let (mut search, mut first) = (self.tools.search(puzzle).within(NODE_LIMIT), None);
        let end = search.run(|found| *first.get_or_insert_with(|| found.clone()) == found);
        self.spent.work += Work::searching(puzzle.shape(), search.nodes);
        first.filter(|_| end == End::Exhausted)
    }

    /// The solution of a puzzle on the same cells that singles solve.
    fn climb<W: Width>(&mut self, mut puzzle: Grid) -> Option<Grid> {
        let scope = self.plan.goal.difficulty.ceiling().and_then(widest_within);
        // Last cells alone leave every puzzle as far from its solution.
        let scope = scope.unwrap_or(Scope::All).max(Scope::Boxes);
        let (mut cells, empty) =
            (Vec::from_iter(puzzle.clue_set().iter()), Grid::empty(puzzle.shape().clone()));
        let (blank, mut left) = (Singles::<W>::new(&empty), usize::MAX / 2);
        for _ in 0..ROUNDS {
            self.spent.work += Work::passes(empty.shape(), 3 * cells.len() as u64);
            if self.is_over() {
                return None;
            }
            self.random.shuffle(&mut cells);
            for &cell in &cells {
                let mut rest = blank.clone();
                for (cell, digit) in puzzle.clues().filter(|it| it.0 != cell) {
                    rest.place(Candidate { cell, digit });
                }
                rest.fill(scope, rest.empty());
                let others =
                    rest.view.digits - puzzle.get(cell).map_or(DigitSet::EMPTY, DigitSet::of);
                let mut bar = left + TOLERANCE;
                for digit in others.iter().filter(|&it| rest.places(it).contains(cell)) {
                    let mut trial = rest.clone();
                    trial.place(Candidate { cell, digit });
                    trial.fill(scope, trial.empty());
                    match trial.candidate_count() {
                        count if count > bar || trial.is_broken() => {}
                        0 => return Some(grid_of(&trial, &empty)),
                        count => {
                            (left, bar) = (count, count);
                            puzzle.set(cell, Some(digit));
                        }
                    }
                }
            }
        }
        // What singles cannot finish may be proper all the same.
        (empty.shape().size() <= Size::Nine).then(|| self.only_solution(&puzzle))?
    }

    /// The first puzzle that fits, among those that differ from `start` by one given after another.
    fn walk(&mut self, start: Draft) -> Option<Draft> {
        let (goal, clues) = (&self.plan.goal, start.clues);
        let mut best = self.nearness(&start);
        let mut queue = BTreeMap::from([((best, 0), start.solution)]);
        let (mut met, mut patience) = (BTreeSet::new(), PATIENCE);
        while let Some((_, solution)) = queue.pop_last() {
            patience = patience.checked_sub(1)?;
            let mut edits = digit_edits(&solution.keeping(clues));
            edits.retain(|edit| met.insert(exact_id(edit)));
            self.random.shuffle(&mut edits);
            for outcome in solve_all(&edits, self.tools.lanes, self.tools.cancel) {
                self.spent.work += Work::solving(solution.shape());
                let Outcome::Unique(solution) = outcome else { continue };
                if self.is_over() {
                    return None;
                }
                let draft = Draft::assess(solution, clues, goal, self.tools, self.spent);
                if draft.assessment.fits {
                    return Some(draft);
                }
                let nearness = self.nearness(&draft);
                if nearness > best {
                    (best, patience) = (nearness, PATIENCE);
                }
                queue.insert((nearness, self.random.below(1 << 30)), draft.solution);
            }
        }
        None
    }

    /// The greater, the nearer a puzzle that misses is to the goal. One that is too hard should leave
    /// the ladder less to do, and one that is too easy should leave more to simple steps.
    fn nearness(&self, draft: &Draft) -> (u64, isize) {
        if !draft.assessment.left.is_empty() {
            return (draft.assessment.score, -(draft.assessment.left.len() as isize));
        }
        let needs_marks = self.plan.goal.difficulty.needs_pencil_marks();
        let puzzle = draft.solution.keeping(draft.clues);
        let filled = for_width!(puzzle.shape(), |W| {
            let mut singles = Singles::<W>::new(&puzzle);
            let blanks = singles.empty();
            singles.fill(if needs_marks { Scope::All } else { Scope::LastCells }, blanks);
            (blanks - singles.empty()).len()
        });
        (draft.assessment.score, -(filled as isize))
    }
}

/// The digits of `singles`, on the `empty` grid that it began with.
fn grid_of<W: Width>(singles: &Singles<W>, empty: &Grid) -> Grid {
    let mut grid = empty.clone();
    for digit in singles.view.digits.iter() {
        singles.holders(digit).iter().for_each(|cell| grid.set(cell, Some(digit)));
    }
    grid
}
