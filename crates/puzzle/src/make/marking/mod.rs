//! Markings, read off a full grid. Cages come last, as they are carved until the puzzle is right.

pub mod cages;
mod lines;
mod neighbours;
pub mod swaps;

use lines::LineLayer;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Rule, is_idle, tidy};
use sudoku_press_core::{Constraint, ConstraintKind, Grid, Kind, Random};

/// The full `grid` as one of `kind`, with all its markings but the cages.
pub fn mark(grid: Grid, kind: Kind, random: &mut Random) -> Grid {
    if !kind.has_markings() {
        return grid;
    }
    let (mut constraints, mut lines) =
        (neighbours::dots(&grid, kind, random), LineLayer::new(&grid));
    for rule in kind.rules() {
        match rule {
            Rule::OddEven => constraints.extend(parities(&grid)),
            Rule::GreaterThan => constraints.extend(neighbours::signs(&grid)),
            Rule::Thermo => constraints.extend(lines.lay(ConstraintKind::Thermo, random)),
            Rule::Arrow => constraints.extend(lines.lay(ConstraintKind::Arrow, random)),
            Rule::Killer | Rule::Pairs(..) | Rule::Diagonal | Rule::Windoku => {}
            Rule::AntiKnight | Rule::AntiKing | Rule::NonConsecutive => {}
        }
    }
    tidy(&mut constraints);
    grid.in_shape(grid.shape().with_rules(kind, constraints))
}

fn parities(grid: &Grid) -> impl Iterator<Item = Constraint> {
    grid.clues().map(|(cell, digit)| {
        let kind = if digit.get() % 2 == 1 { ConstraintKind::Odd } else { ConstraintKind::Even };
        Constraint::new(kind, [cell], None)
    })
}

/// `puzzle` without the marks that say whether a given is odd or even.
pub fn without_idle_marks(puzzle: Grid) -> Grid {
    let is_idle = |constraint: &Constraint| is_idle(constraint, &puzzle);
    let shape = puzzle.shape();
    if !shape.constraints().iter().any(is_idle) {
        return puzzle;
    }
    let kept = shape.constraints().iter().filter(|it| !is_idle(it)).cloned().collect();
    puzzle.in_shape(shape.with_rules(shape.kind(), kept))
}
