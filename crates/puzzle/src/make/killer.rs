//! The search for a killer: carve cages, and carve afresh wherever the solver is left stuck.
//!
//! A killer has no clues to take away, so this takes the place of blanking.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, End};
use sudoku_press_core::{Grid, Random};

use super::goal::Goal;
use super::marking::cages::{CageSizes, Cages, Lattice};
use super::puzzle::Puzzle;
use super::tools::Tools;
use super::work::{Spent, Work};
use crate::Level;

/// The most cages in a hundred that have two cells, from medium up.
const MOST_DOMINOES: usize = 65;
/// How much likelier cages are to grow after a puzzle that was too easy, and the most that they are.
const GROWTH_STEP: usize = 3;
const MOST_GROWTH: usize = 90;
/// The nodes within which a search must show that a killer is proper. Any that takes more is of
/// no use to a person.
const NODE_LIMIT: u64 = 100;

/// How one cut of the grid compares with the goal.
enum Outlook {
    Fits,
    TooEasy,
    /// These cells have several solutions, or need harder steps.
    Stuck(CellSet),
}

pub struct Carver<'a> {
    pub goal: &'a Goal,
    pub lattice: &'a Lattice,
    pub tools: Tools<'a>,
    pub random: Random,
    pub spent: &'a mut Spent,
}

impl Carver<'_> {
    fn sizes(&self, side: usize) -> CageSizes {
        let (growth, largest) = match self.goal.difficulty.lowest_level() {
            Some(Level::Easy) => (15, 4),
            Some(Level::Medium) => (35, 5),
            None | Some(Level::Hard) => (50, 6),
            Some(Level::Expert) => (62, 6),
            Some(Level::Extreme) => (72, 7),
        };
        CageSizes { growth, largest: largest.min(side.max(5) - 1) }
    }

    /// A killer on `solution` with these `givens`, unless a round for each cell finds none.
    pub fn run(mut self, solution: &Grid, givens: CellSet) -> Option<Puzzle> {
        let (shape, is_easy) =
            (solution.shape(), self.goal.difficulty.lowest_level() == Some(Level::Easy));
        let (mut sizes, every_cell) = (self.sizes(shape.size().get()), shape.tables().cells());
        let (mut best, mut stuck) = (Cages::new(solution, self.lattice), every_cell);
        for _ in shape.cells().take_while(|_| !self.tools.cancel.is_set()) {
            self.spent.work += Work::passes(shape, 10);
            let Some(cages) = self.recarve(&best, stuck, sizes) else { continue };
            if !is_easy && cages.domino_share() > MOST_DOMINOES {
                continue;
            }
            let solution = cages.marked();
            let grid = solution.keeping(givens);
            match self.outlook(&grid, &solution) {
                Outlook::Fits => return Some(Puzzle { grid, solution }),
                Outlook::TooEasy => {
                    sizes.growth = (sizes.growth + GROWTH_STEP).min(MOST_GROWTH);
                    (best, stuck) = (cages, every_cell);
                }
                Outlook::Stuck(left) if left.len() <= stuck.len() => (best, stuck) = (cages, left),
                Outlook::Stuck(_) => {}
            }
            if self.spent.is_used_up() {
                break;
            }
        }
        None
    }

    /// `cages` with those around one of the `stuck` cells cut anew.
    fn recarve<'c>(
        &mut self,
        cages: &Cages<'c>,
        stuck: CellSet,
        sizes: CageSizes,
    ) -> Option<Cages<'c>> {
        let (mut cages, mut cell) =
            (cages.clone(), stuck.iter().nth(self.random.below(stuck.len()))?);
        // Each cell that is left over is the next to be tried.
        for _ in 0..8 {
            cages.dissolve(cell);
            match cages.carve(sizes, &mut self.random) {
                Some(left_over) => cell = left_over,
                None => return Some(cages),
            }
        }
        None
    }

    fn outlook(&mut self, puzzle: &Grid, solution: &Grid) -> Outlook {
        // No step takes a single solution for granted in a cage, so the ladder is proof enough
        // where it has to finish. Chains, though, are too dear to spend on an improper grid.
        if self.goal.difficulty.ceiling().is_none_or(|ceiling| ceiling.level() == Level::Extreme)
            && let Some(cells) = self.doubts(puzzle, solution)
        {
            return Outlook::Stuck(cells);
        }
        let assessment = self.goal.assess(puzzle, self.tools, &mut self.spent.work);
        self.spent.note(puzzle.clue_count(), assessment.reached);
        match assessment {
            _ if assessment.fits => Outlook::Fits,
            _ if assessment.left.is_empty() => Outlook::TooEasy,
            _ => Outlook::Stuck(assessment.left),
        }
    }

    /// The cells in which another solution differs, or all of them where the search is too long.
    fn doubts(&mut self, puzzle: &Grid, solution: &Grid) -> Option<CellSet> {
        let mut cells = puzzle.shape().tables().cells();
        let mut search = self.tools.search(puzzle).within(NODE_LIMIT);
        let end = search.run(|found| {
            let differing = found.clues().filter(|&(cell, it)| solution.get(cell) != Some(it));
            let differing: CellSet = differing.map(|(cell, _)| cell).collect();
            cells = if differing.is_empty() { cells } else { differing };
            differing.is_empty()
        });
        self.spent.work += Work::searching(puzzle.shape(), search.nodes);
        (end != End::Exhausted).then_some(cells)
    }
}
