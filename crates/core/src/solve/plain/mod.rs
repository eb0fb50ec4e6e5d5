//! The plain solver: depth-first search with singles, for any shape.
//!
//! A sparse puzzle can hide its one contradiction behind millions of irrelevant choices. So the
//! search remembers where it has failed, branches there first, and starts afresh at growing
//! intervals to act on what it has learnt.
//!
//! The order of this search is part of generator version 1: it fills every grid but the classic
//! 9×9, and its node count decides which clues of a large grid are too costly to remove.

mod marks;

use marks::{Conflict, Marks};

use crate::{Cell, Digit, Grid, Random, Shape};

/// The nodes before the first restart. Each later run gets half as many again.
const FIRST_RUN: u64 = 400;
/// How much more a cell's own failure counts than one elsewhere in its house.
const OWN_FAILURE: u64 = 4;

/// Room for so many open guesses is made at once, as marks are large and dear to move.
const USUAL_DEPTH: usize = 32;

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Every solution has been shown.
    Exhausted,
    /// The caller wanted no more solutions.
    Stopped,
    /// The nodes ran out.
    OutOfNodes,
}

/// A search for the solutions of one puzzle.
pub struct Search<'a> {
    shape: &'a Shape,
    root: Marks,
    failures: [u64; Cell::COUNT],
    nodes: u64,
}

impl<'a> Search<'a> {
    /// A search that has not begun.
    pub fn new(puzzle: &'a Grid) -> Self {
        Self { shape: puzzle.shape(), root: Marks::new(puzzle), failures: [0; _], nodes: 0 }
    }

    /// Looks only for solutions without `digit` in the empty `cell`.
    pub fn forbid(&mut self, cell: Cell, digit: Digit) {
        self.root.eliminate(self.shape, cell, digit);
    }

    /// How many positions have been looked at.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Shows solutions to `wants_more` until it says no; after a restart, some come again.
    ///
    /// Digits are tried lowest first, or in an order drawn from `random`.
    pub fn run(
        &mut self,
        node_limit: u64,
        mut random: Option<&mut Random>,
        mut wants_more: impl FnMut(Grid) -> bool,
    ) -> End {
        let mut run = FIRST_RUN;
        loop {
            let limit = self.nodes.saturating_add(run).min(node_limit);
            let end = self.descend(limit, random.as_deref_mut(), &mut wants_more);
            if end != End::OutOfNodes || limit == node_limit {
                return end;
            }
            run = run.saturating_add(run / 2);
        }
    }

    /// One run from the root, which shows each solution once.
    pub fn descend(
        &mut self,
        node_limit: u64,
        mut random: Option<&mut Random>,
        mut wants_more: impl FnMut(Grid) -> bool,
    ) -> End {
        let mut marks = self.root.clone();
        let mut untried: Vec<(Marks, Cell, Digit)> = Vec::with_capacity(USUAL_DEPTH);
        while self.nodes < node_limit {
            self.nodes += 1;
            match marks.propagate(self.shape).map(|()| self.choose(&marks, random.as_deref_mut())) {
                Ok(Some((cell, digit))) => {
                    untried.push((marks.clone(), cell, digit));
                    marks.place(self.shape, cell, digit);
                    continue;
                }
                Ok(None) if wants_more(marks.grid(self.shape)) => {}
                Ok(None) => return End::Stopped,
                Err(conflict) => self.blame(conflict, untried.last().map(|&(_, cell, _)| cell)),
            }
            let Some((earlier, cell, digit)) = untried.pop() else { return End::Exhausted };
            marks = earlier;
            marks.eliminate(self.shape, cell, digit);
        }
        End::OutOfNodes
    }

    /// The first open cell with the most failures per spare candidate, and a digit for it.
    fn choose(&self, marks: &Marks, random: Option<&mut Random>) -> Option<(Cell, Digit)> {
        let (mut best, mut best_weight, mut best_spare) = (None, 0, 1);
        for cell in marks.open().iter() {
            let weight = 1 + self.failures[cell.index()];
            let spare = marks.candidates(cell).len() as u64 - 1;
            if weight * best_spare > best_weight * spare {
                (best, best_weight, best_spare) = (Some(cell), weight, spare);
            }
        }
        let candidates = marks.candidates(best?);
        let choice = random.map_or(0, |random| random.below(candidates.len()));
        best.zip(candidates.iter().nth(choice))
    }

    fn blame(&mut self, conflict: Conflict, last_guess: Option<Cell>) {
        match conflict {
            Conflict::Cell(cell) => self.failures[cell.index()] += OWN_FAILURE,
            Conflict::House(house) => {
                for cell in self.shape.houses()[house].cells() {
                    self.failures[cell.index()] += 1;
                }
            }
        }
        if let Some(cell) = last_guess {
            self.failures[cell.index()] += OWN_FAILURE;
        }
    }
}
