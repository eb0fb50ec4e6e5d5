//! The plain solver: depth-first search with singles, for any shape. Its order decides puzzles, so
//! it is frozen, and questions of fact go to [`facts`](super::facts). Both leave sums and ties to
//! [`arithmetic`](super::arithmetic).
//!
//! A sparse puzzle can hide its one contradiction behind millions of irrelevant choices. So the
//! search remembers where it has failed, branches there first, and starts afresh at growing
//! intervals to act on what it has learnt.

use super::arithmetic::Inquiry;
use super::marks::{Conflict, Marks};
use super::outcome::End;
use crate::cancel::{Cancel, NEVER};
use crate::random::Draw;
use crate::set::Indexed;
use crate::shape::HasTables;
use crate::width::{Width, for_width};
use crate::{Cell, Digit, Grid, Random};

/// What decides the order in which the search meets positions.
///
/// That order fills every grid but the classic 9×9, and its node count decides which clues of a
/// large grid are too costly to remove. So the search may get cheaper, but a smarter one needs a
/// new value here.
#[derive(Clone, Copy, Debug)]
pub struct SearchOrder {
    /// The nodes before the first restart. Each later run gets half as many again.
    first_run: u64,
    /// How much more a cell's own failure counts than one elsewhere in its house.
    own_failure: u64,
}

impl SearchOrder {
    /// The order of generator version 1. It never changes.
    pub const V1: Self = Self { first_run: 400, own_failure: 4 };
}

/// Room for so many open guesses is made at once, as marks are large and dear to move.
const USUAL_DEPTH: usize = 32;

/// A search for the solutions of one puzzle.
pub struct Search<'a> {
    puzzle: &'a Grid,
    order: SearchOrder,
    forbidden: Option<(Cell, Digit)>,
    node_limit: u64,
    random: Option<&'a mut Random>,
    cancel: &'a Cancel,
    /// How many positions have been looked at.
    pub nodes: u64,
}

impl<'a> Search<'a> {
    /// A search for every solution, which tries digits lowest first.
    pub fn new(puzzle: &'a Grid, order: SearchOrder) -> Self {
        let (forbidden, random) = (None, None);
        Self { puzzle, order, forbidden, node_limit: u64::MAX, random, cancel: &NEVER, nodes: 0 }
    }

    /// Looks only for solutions without `digit` in the empty `cell`.
    pub fn without(self, cell: Cell, digit: Digit) -> Self {
        Self { forbidden: Some((cell, digit)), ..self }
    }

    /// Gives up after `node_limit` positions.
    pub fn within(self, node_limit: u64) -> Self {
        Self { node_limit, ..self }
    }

    /// Tries digits in an order drawn from `random`.
    pub fn shuffled(self, random: &'a mut Random) -> Self {
        Self { random: Some(random), ..self }
    }

    /// Stops once `cancel` is set.
    pub fn until(self, cancel: &'a Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Shows solutions to `wants_more` until it says no; after a restart, some come again.
    pub fn run(&mut self, mut wants_more: impl FnMut(Grid) -> bool) -> End {
        self.run_with(&mut wants_more)
    }

    /// Not generic, so that it is compiled once, here.
    fn run_with(&mut self, wants_more: &mut dyn FnMut(Grid) -> bool) -> End {
        if self.puzzle.shape().tables().primitives.has_arithmetic() {
            let Self { puzzle, node_limit, cancel, .. } = *self;
            let (eliminated, random) = (self.forbidden.as_slice(), self.random.as_deref_mut());
            let (end, nodes) =
                Inquiry { puzzle, eliminated, node_limit, random, cancel }.run(wants_more);
            self.nodes += nodes;
            return end;
        }
        for_width!(self.puzzle.shape(), |W| self.restart::<W>(wants_more))
    }

    fn restart<W: Width>(&mut self, wants_more: &mut dyn FnMut(Grid) -> bool) -> End {
        let (mut root, mut failures) = (Marks::<W>::new(self.puzzle), W::per_cell(0));
        if let Some((cell, digit)) = self.forbidden {
            root.eliminate(self.puzzle.shape().tables(), cell, digit);
        }
        let mut run = self.order.first_run;
        loop {
            let limit = self.nodes.saturating_add(run).min(self.node_limit);
            let end = self.descend(root.clone(), failures.as_mut(), limit, wants_more);
            if end != End::OutOfNodes || limit == self.node_limit {
                return end;
            }
            run = run.saturating_add(run / 2);
        }
    }

    /// One run from the root, which shows each solution once.
    fn descend<W: Width>(
        &mut self,
        mut marks: Marks<W>,
        failures: &mut [u64],
        node_limit: u64,
        wants_more: &mut dyn FnMut(Grid) -> bool,
    ) -> End {
        let (shape, tables) = (self.puzzle.shape(), self.puzzle.shape().tables());
        let mut untried: Vec<(Marks<W>, Cell, Digit)> = Vec::with_capacity(USUAL_DEPTH);
        while self.nodes < node_limit {
            self.nodes += 1;
            match marks.propagate(tables).map(|()| self.choose(&marks, failures)) {
                Ok(Some((cell, digit))) => {
                    untried.push((marks.clone(), cell, digit));
                    marks.place(tables, cell, digit);
                    continue;
                }
                Ok(None) if wants_more(marks.grid(shape)) => {}
                Err(conflict) if !self.cancel.is_set() => {
                    self.blame(conflict, untried.last().map(|&(_, cell, _)| cell), failures);
                }
                Ok(None) | Err(_) => return End::Stopped,
            }
            let Some((earlier, cell, digit)) = untried.pop() else { return End::Exhausted };
            marks = earlier;
            marks.eliminate(tables, cell, digit);
        }
        End::OutOfNodes
    }

    /// The first open cell with the most failures per spare candidate, and a digit for it.
    fn choose<W: Width>(&mut self, marks: &Marks<W>, failures: &[u64]) -> Option<(Cell, Digit)> {
        let (mut best, mut best_weight, mut best_spare) = (None, 0, 1);
        for cell in marks.open().iter() {
            let weight = 1 + failures[cell.index()];
            let spare = marks.candidates(cell).len() as u64 - 1;
            if weight * best_spare > best_weight * spare {
                (best, best_weight, best_spare) = (Some(cell), weight, spare);
            }
        }
        let candidates = marks.candidates(best?);
        let choice = self.random.as_mut().map_or(0, |random| random.below(candidates.len()));
        best.zip(candidates.iter().nth(choice))
    }

    fn blame(&self, conflict: Conflict, last_guess: Option<Cell>, failures: &mut [u64]) {
        match conflict {
            Conflict::Cell(cell) => failures[cell.index()] += self.order.own_failure,
            Conflict::House(house) => {
                for cell in self.puzzle.shape().houses()[house.index()].cells() {
                    failures[cell.index()] += 1;
                }
            }
        }
        if let Some(cell) = last_guess {
            failures[cell.index()] += self.order.own_failure;
        }
    }
}
