//! The search for a killer: carve cages, and carve afresh wherever the solver is left stuck.
//!
//! A killer has no clues to take away, so this takes the place of blanking.

use std::ops::RangeInclusive;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, End};
use sudoku_press_core::{Grid, Random};

use super::difficulty::Difficulty;
use super::goal::Goal;
use super::marking::cages::{CageSizes, Cages, Tiling};
use super::marking::swaps::Holders;
use super::puzzle::Puzzle;
use super::tools::Tools;
use super::work::{Spent, Work};
use crate::ladder::{Basic, NO_CEILING};
use crate::{Level, Rating, path};

/// The most cages in a hundred that have two cells, from medium up.
const MOST_DOMINOES: usize = 65;
/// How much likelier cages are to grow after a puzzle that was too easy, and the most that they are.
const GROWTH_STEP: usize = 3;
const MOST_GROWTH: usize = 90;
/// The nodes within which a search must show that a killer is proper. Those that take more need
/// chains beyond most people, so they are made only where their rating or technique is asked for.
const NODE_LIMIT: u64 = 5;
const NODE_LIMIT_TO_ORDER: u64 = 100;

/// How one cut of the grid compares with the goal.
enum Outlook {
    Fits,
    TooEasy,
    /// These cells have several solutions, or need harder steps.
    Stuck(CellSet),
}

pub struct Carver<'a> {
    pub goal: &'a Goal,
    pub tiling: &'a Tiling,
    pub tools: Tools<'a>,
    pub random: Random,
    pub spent: &'a mut Spent,
}

impl Carver<'_> {
    fn sizes(&self, side: usize) -> CageSizes {
        let (growth, largest, plainness) = match self.goal.difficulty.lowest_level() {
            Some(Level::Easy) => (15, 4, 80),
            Some(Level::Medium) => (30, 5, 20),
            None | Some(Level::Hard) => (50, 6, 0),
            Some(Level::Expert) => (62, 6, 0),
            Some(Level::Extreme) => (68, 7, 0),
        };
        CageSizes { growth, plainness, largest: largest.min(side.max(5) - 1) }
    }

    /// A killer on `solution` with these `givens`, unless a round for each cell finds none.
    pub fn run(mut self, solution: &Grid, givens: CellSet) -> Option<Puzzle> {
        let (shape, is_easy) =
            (solution.shape(), self.goal.difficulty.lowest_level() == Some(Level::Easy));
        let (mut sizes, every_cell) = (self.sizes(shape.size().get()), shape.tables().cells());
        let (mut best, mut stuck) = (Cages::new(solution, self.tiling), every_cell);
        let holders = Holders::new(solution);
        for _ in shape.cells().take_while(|_| !self.tools.cancel.is_set()) {
            self.spent.work += Work::passes(shape, 10);
            let Some(cages) = self.recarve(&best, &holders, stuck, sizes) else { continue };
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
        holders: &Holders,
        stuck: CellSet,
        sizes: CageSizes,
    ) -> Option<Cages<'c>> {
        let (mut cages, mut cell) =
            (cages.clone(), stuck.iter().nth(self.random.below(stuck.len()))?);
        // Each cell that is left over, or has two digits to choose from, is the next to be tried.
        for _ in 0..holders.solution.digits().len() / 4 {
            self.spent.work += Work::passes(holders.solution.shape(), 7);
            cages.dissolve(cell);
            match cages.carve(sizes, &mut self.random).or_else(|| holders.swappable(&cages)) {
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
        if let Difficulty::Within(ratings, None) = &self.goal.difficulty
            && *ratings.end() <= Basic::TOP
        {
            return self.outlook_by_basics(puzzle, ratings);
        }
        let assessment = self.goal.assess(puzzle, self.tools, &mut self.spent.work);
        self.spent.note(puzzle.clue_count(), assessment.reached);
        match assessment {
            _ if assessment.fits => Outlook::Fits,
            _ if assessment.left.is_empty() => Outlook::TooEasy,
            _ => Outlook::Stuck(assessment.left),
        }
    }

    /// The basic steps end alike in any order, so they need not be told apart.
    fn outlook_by_basics(&mut self, puzzle: &Grid, ratings: &RangeInclusive<Rating>) -> Outlook {
        let mut left_by = |ceiling| {
            let survey = path::survey(puzzle, self.tools.ladder(), NO_CEILING..=ceiling, |_, _| {});
            self.spent.work += Work::of_survey(&survey);
            survey.left
        };
        match left_by(*ratings.end()) {
            left if !left.is_empty() => {
                self.spent.note(puzzle.clue_count(), Some(*ratings.end()));
                Outlook::Stuck(left)
            }
            _ if left_by(ratings.start().below()).is_empty() => Outlook::TooEasy,
            _ => Outlook::Fits,
        }
    }

    /// The cells in which another solution differs, or all of them where the search is too long.
    fn doubts(&mut self, puzzle: &Grid, solution: &Grid) -> Option<CellSet> {
        let mut cells = puzzle.shape().tables().cells();
        let is_ordered = self.goal.difficulty.ceiling().is_some();
        let limit = if is_ordered { NODE_LIMIT_TO_ORDER } else { NODE_LIMIT };
        let mut search =
            self.tools.search(puzzle).within(limit * puzzle.shape().kind().origins().len() as u64);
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
