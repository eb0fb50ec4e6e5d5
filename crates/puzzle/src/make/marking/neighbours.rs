//! Signs, dots and letters between neighbours.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Rule, Shown};
use sudoku_press_core::{Cell, Constraint, ConstraintKind, Grid, Kind, Random};

/// Of a hundred pairs that could be marked, how many are where not all must be.
const SHARE_SHOWN: usize = 60;

/// Every two neighbours, with the values of their digits.
fn neighbours(grid: &Grid) -> impl Iterator<Item = ([Cell; 2], [u8; 2])> {
    grid.shape().tables().canvas.neighbours().filter_map(|(one, other)| {
        Some(([one, other], [grid.get(one)?.get(), grid.get(other)?.get()]))
    })
}

/// A sign between all neighbours in a box or a region.
pub fn signs(grid: &Grid) -> impl Iterator<Item = Constraint> {
    let in_block =
        |([one, other], _): &([Cell; 2], _)| grid.shape().block(*one) == grid.shape().block(*other);
    neighbours(grid).filter(in_block).map(|([one, other], [first, second])| {
        let cells = if first > second { [one, other] } else { [other, one] };
        Constraint::new(ConstraintKind::Greater, cells, None)
    })
}

/// The marks of every rule about pairs. Two neighbours get at most one dot and one letter.
pub fn dots(grid: &Grid, kind: Kind, random: &mut Random) -> Vec<Constraint> {
    let mut marks = Vec::new();
    if !kind.rules().any(|rule| matches!(rule, Rule::Pairs(..))) {
        return marks;
    }
    for (cells, [one, other]) in neighbours(grid) {
        let is_drawn = random.below(100) < SHARE_SHOWN;
        let is_shown = |mark: &ConstraintKind| {
            let mut rules = kind.rules().filter(|rule| rule.markings().contains(mark));
            rules.any(|rule| is_drawn || matches!(rule, Rule::Pairs(_, Shown::All)))
        };
        let white = (one.abs_diff(other) == 1).then_some(ConstraintKind::Consecutive);
        let black = (one == 2 * other || other == 2 * one).then_some(ConstraintKind::Double);
        let dot = white.filter(is_shown).or(black.filter(is_shown));
        marks.extend(dot.map(|dot| Constraint::new(dot, cells, None)));
        if matches!(one + other, 5 | 10) && is_shown(&ConstraintKind::Sum) {
            marks.push(Constraint::new(ConstraintKind::Sum, cells, Some((one + other).into())));
        }
    }
    marks
}
