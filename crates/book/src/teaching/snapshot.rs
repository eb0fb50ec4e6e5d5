//! A puzzle part of the way through.

use sudoku_press_core::{Cell, DigitSet, Grid};
use sudoku_press_puzzle::Step;
use sudoku_press_puzzle::internal::{Start, open_digits};

/// The digits that are filled in so far, and the candidates that steps have removed.
#[derive(Clone)]
pub struct Snapshot {
    pub grid: Grid,
    /// For each cell.
    removed: Vec<DigitSet>,
}

impl Snapshot {
    pub fn new(Start { grid, eliminated }: Start<'_>) -> Self {
        let mut removed = vec![DigitSet::EMPTY; grid.digits().len()];
        eliminated.iter().for_each(|&(cell, digit)| removed[cell.index()].insert(digit));
        Self { grid: grid.clone(), removed }
    }

    /// Those of an empty `cell`. A filled one has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        open_digits(&self.grid, cell) - self.removed[cell.index()]
    }

    pub fn take(&mut self, step: &Step) {
        step.eliminations().iter().for_each(|it| self.removed[it.cell.index()].insert(it.digit));
        step.placement().into_iter().for_each(|it| self.grid.set(it.cell, Some(it.digit)));
    }
}
