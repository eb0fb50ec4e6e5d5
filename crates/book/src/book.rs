//! A book of puzzles that are in memory.

use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{bail, check_cancel};
use sudoku_press_core::internal::{Lanes, solve_all};
use sudoku_press_core::{Cancel, Grid, Outcome};
use sudoku_press_puzzle::internal::{Ladder, grade_proper};

use crate::cover::Covers;
use crate::options::{BookOptions, Solutions};
use crate::outline::{Item, Label, Outline};
use crate::planned::BookSpec;
use crate::rendered::Rendered;

/// Puzzles and the way to print them. The crate's first page has an example.
#[derive(Clone, Debug)]
#[must_use]
pub struct Book {
    spec: BookSpec,
    puzzles: Vec<Grid>,
    /// One for each puzzle.
    sections: Vec<Option<Arc<Label>>>,
    cancel: Cancel,
}

impl Book {
    /// A book without a puzzle or a cover.
    pub fn new(options: BookOptions) -> Self {
        let spec = BookSpec { options, solutions: None, covers: Covers::default() };
        Self { spec, puzzles: Vec::new(), sections: Vec::new(), cancel: Cancel::default() }
    }

    /// Adds `puzzles`. If their levels only rise, each level becomes a section.
    pub fn puzzles(self, puzzles: impl IntoIterator<Item = Grid>) -> Self {
        self.add(None, puzzles)
    }

    /// Adds `puzzles` as a section with this `title`.
    pub fn section(self, title: &str, puzzles: impl IntoIterator<Item = Grid>) -> Self {
        let (name, title) = (self.puzzles.len().to_string(), Some(title.to_owned()));
        self.add(Some(Arc::new(Label { name, title, ..Label::default() })), puzzles)
    }

    fn add(mut self, section: Option<Arc<Label>>, puzzles: impl IntoIterator<Item = Grid>) -> Self {
        self.puzzles.extend(puzzles);
        self.sections.resize(self.puzzles.len(), section);
        self
    }

    /// Says where the solutions go, in place of the template.
    pub fn with_solutions(mut self, solutions: Solutions) -> Self {
        self.spec.solutions = Some(solutions);
        self
    }

    /// Asks for a cover too.
    pub fn with_cover(mut self) -> Self {
        self.spec.covers.wrap = true;
        self
    }

    /// Asks for a picture of the front cover too.
    pub fn with_front_picture(mut self) -> Self {
        self.spec.covers.front_picture = true;
        self
    }

    /// Lets `cancel` stop the rendering, which then fails within a second.
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Solves and grades the puzzles, and lays them out. Each must have exactly one solution.
    pub fn render(&self) -> Result<Rendered> {
        let cancel = &self.cancel;
        let outcomes = self.puzzles.chunks(64).flat_map(|it| solve_all(it, Lanes::best(), cancel));
        let mut items = Vec::new();
        for ((puzzle, section), outcome) in self.puzzles.iter().zip(&self.sections).zip(outcomes) {
            check_cancel(cancel)?;
            let index = items.len() as u64 + 1;
            let Outcome::Unique(solution) = outcome else {
                bail!(Data: "puzzle {index} has no single solution; take it out");
            };
            let grade = Some(grade_proper(puzzle, Ladder::V1.until(cancel)));
            let (puzzle, section) = (puzzle.clone(), section.clone());
            items.push(Item { index, puzzle, solution, grade, section, date: None, link: None });
        }
        check_cancel(cancel)?;
        let planned = self.spec.plan(&Outline::of(&items), false, cancel)?;
        planned.lay_out(items.into(), cancel)?.render(cancel)
    }
}
