//! What markings and the rules about moves and neighbours forbid, in the plainest way.

use sudoku_press_puzzle::{Candidate, Cell, Constraint, ConstraintKind, Shape, Variant};

fn markings(shape: &Shape, cells: [Cell; 2]) -> impl Iterator<Item = &Constraint> + Clone {
    shape.constraints().iter().filter(move |it| cells.iter().all(|cell| it.cells.contains(cell)))
}

/// Whether the mark in its own cell forbids a candidate.
pub fn is_barred(shape: &Shape, Candidate { cell, digit }: Candidate) -> bool {
    let wrong = if digit.get() % 2 == 1 { ConstraintKind::Even } else { ConstraintKind::Odd };
    markings(shape, [cell; 2]).any(|marking| marking.kind == wrong)
}

/// Whether candidates of two cells rule each other out, with no adding up over more cells.
pub fn clash(shape: &Shape, one: Candidate, other: Candidate) -> bool {
    use ConstraintKind::*;
    let (a, b) = (u16::from(one.digit.get()), u16::from(other.digit.get()));
    let square = |line: fn(&Shape, Cell) -> usize| {
        line(shape, one.cell).abs_diff(line(shape, other.cell)).pow(2)
    };
    let (distance, shared) =
        (square(Shape::row) + square(Shape::column), markings(shape, [one.cell, other.cell]));
    let (is_next, is_double) = (a.abs_diff(b) == 1, a == 2 * b || b == 2 * a);
    let breaks = |it: &Constraint| match it.kind {
        Cage => a == b,
        Consecutive => !is_next,
        Double => !is_double,
        Sum => Some(a + b) != it.value,
        Greater => a == b || (a > b) != (it.cells[0] == one.cell),
        Thermo => it.cells.windows(2).any(|pair| {
            pair == [one.cell, other.cell] && a >= b || pair == [other.cell, one.cell] && b >= a
        }),
        _ => false,
    };
    let lacks = |kinds: &[ConstraintKind]| {
        distance == 1 && shared.clone().all(|it| !kinds.contains(&it.kind))
    };
    let forbids = |variant| match variant {
        Variant::AntiKnight => a == b && distance == 5,
        Variant::AntiKing => a == b && distance <= 2,
        Variant::NonConsecutive => is_next && distance == 1,
        Variant::Consecutive => is_next && lacks(&[Consecutive, Double]),
        Variant::Kropki => (is_next || is_double) && lacks(&[Consecutive, Double]),
        Variant::Xv => [5, 10].contains(&(a + b)) && lacks(&[Sum]),
        _ => false,
    };
    one.cell != other.cell
        && (shared.clone().any(breaks) || shape.kind().variants().iter().any(forbids))
}

/// Whether two cells are in one cage or on one arrow.
pub fn share_sum(shape: &Shape, cells: [Cell; 2]) -> bool {
    markings(shape, cells).any(|it| matches!(it.kind, ConstraintKind::Cage | ConstraintKind::Arrow))
}
