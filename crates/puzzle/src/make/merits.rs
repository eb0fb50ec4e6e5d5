//! What a variant must have besides one solution, to be worth its name.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Rule, rule_of};
use sudoku_press_core::{Constraint, Grid, Kind, Shape, VariantSet};

use super::puzzle::Puzzle;
use super::tools::Tools;
use super::work::Work;

/// The nodes within which a second solution must turn up.
const NODE_LIMIT: u64 = 2000;

/// Whether `puzzle` has a solution besides `solution`, as far as a short search can tell.
fn is_ambiguous(puzzle: &Grid, solution: &Grid, tools: Tools, work: &mut Work) -> bool {
    let shape = puzzle.shape();
    // Two digits that are no clue can change places.
    if shape.kind().is_of_houses() && puzzle.clue_count() + 1 < shape.size().get() {
        return true;
    }
    let (mut search, mut has_other) = (tools.search(puzzle).within(NODE_LIMIT), false);
    search.run(|found| {
        has_other = found.digits() != solution.digits();
        !has_other
    });
    *work += Work::searching(shape, search.nodes);
    has_other
}

impl Puzzle {
    /// Whether it has several solutions without `each` of its rules that are no houses. Else that
    /// is asked only of its markings together or, if it has none, of its other such rules.
    pub(super) fn needs_its_rules(&self, each: bool, tools: Tools, work: &mut Work) -> bool {
        let (shape, kind) = (self.grid.shape(), self.grid.shape().kind());
        let mut needs_more_than = |less: Kind| {
            let is_kept =
                |it: &&Constraint| less.rules().any(|rule| rule.markings().contains(&it.kind));
            let less = shape
                .with_rules(less, shape.constraints().iter().filter(is_kept).cloned().collect());
            is_ambiguous(&self.grid.in_shape(less), &self.solution, tools, work)
        };
        if each || kind.is_of_houses() {
            let mut rules = kind.rules().filter(|rule| !rule.is_of_houses());
            return rules.all(|rule| needs_more_than(kind.keeping(|other| other != rule)));
        }
        needs_more_than(if kind.has_markings() {
            kind.unmarked()
        } else {
            kind.keeping(Rule::is_of_houses)
        })
    }

    /// Whether each of its grids has several solutions on its own. A lone grid has no other to need.
    pub(super) fn needs_every_grid(&self, tools: Tools, work: &mut Work) -> bool {
        let kind = self.grid.shape().kind();
        let has_choice = |&origin: &(u8, u8)| {
            self.part(origin).is_some_and(|it| is_ambiguous(&it.grid, &it.solution, tools, work))
        };
        !kind.is_overlapping() || kind.origins().iter().all(has_choice)
    }

    /// The grid with this top row and left column, and the markings that lie wholly in it.
    fn part(&self, (top, left): (u8, u8)) -> Option<Self> {
        let (whole, top, left) = (self.grid.shape(), usize::from(top), usize::from(left));
        let rules = whole.kind().variants().iter().filter(|&it| rule_of(it).is_some());
        let mut shape =
            Shape::of(Kind::new(whole.size(), VariantSet::from_iter(rules)).ok()?).ok()?;
        let moved = |it: &Constraint| {
            let moved = |&cell| {
                shape.cell(whole.row(cell).checked_sub(top)?, whole.column(cell).checked_sub(left)?)
            };
            let cells: Option<Vec<_>> = it.cells.iter().map(moved).collect();
            Some(Constraint::new(it.kind, cells?, it.value))
        };
        if whole.kind().has_markings() {
            shape = shape
                .with_rules(shape.kind(), whole.constraints().iter().filter_map(moved).collect());
        }
        let cut = |grid: &Grid| {
            let digit =
                |cell| grid.get(whole.cell(top + shape.row(cell), left + shape.column(cell))?);
            Grid::from_digits(shape.clone(), shape.cells().map(digit))
        };
        Some(Self { grid: cut(&self.grid), solution: cut(&self.solution) })
    }
}
