//! Two digits that can change places in some cages, which is how most cuts come to have several
//! solutions. Finding that takes a fraction of the time in which a solver gets stuck.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, MOST_ADDENDS};
use sudoku_press_core::{Cell, Digit, Grid};

use super::cages::Cages;

/// Where a full grid has each digit.
pub struct Holders<'a> {
    pub solution: &'a Grid,
    /// For each house, the cell of each digit.
    in_houses: Vec<[Cell; MOST_ADDENDS]>,
}

impl<'a> Holders<'a> {
    pub fn new(solution: &'a Grid) -> Self {
        let by_digit = |cells: &[Cell]| {
            let mut holders = [cells[0]; MOST_ADDENDS];
            let digits = cells.iter().filter_map(|&cell| Some((cell, solution.get(cell)?)));
            digits.for_each(|(cell, digit)| holders[digit.index()] = cell);
            holders
        };
        let in_houses = solution.shape().houses().iter().map(|it| by_digit(it.cells())).collect();
        Self { solution, in_houses }
    }

    /// A cell whose digit can be swapped with another in a way that keeps all houses and `cages`.
    pub fn swappable(&self, cages: &Cages) -> Option<Cell> {
        let starts_swap = |&(cell, digit): &(Cell, Digit)| {
            let mut others = cages.digits(cell).iter().filter(|&other| other > digit);
            others.any(|other| self.keeps_cages(cell, [digit, other], cages))
        };
        self.solution.clues().find(starts_swap).map(|(cell, _)| cell)
    }

    /// Whether each cell that houses draw into a swap at `start` is in a cage with both `digits`.
    fn keeps_cages(&self, start: Cell, digits: [Digit; 2], cages: &Cages) -> bool {
        let tables = self.solution.shape().tables();
        let (mut swapped, mut waiting) = (<CellSet>::of(start), <CellSet>::of(start));
        while let Some(cell) = waiting.first() {
            let houses = tables.houses_of[cell.index()].iter();
            for other in
                houses.flat_map(|it| digits.map(|own| self.in_houses[it.index()][own.index()]))
            {
                if !digits.iter().all(|&digit| cages.digits(other).contains(digit)) {
                    return false;
                } else if !swapped.contains(other) {
                    swapped.insert(other);
                    waiting.insert(other);
                }
            }
            waiting.remove(cell);
        }
        true
    }
}
