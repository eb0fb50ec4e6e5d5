//! The weak links that markings give: two candidates that cannot both be true.

use sudoku_press_core::internal::{CellSet, Width, between};
use sudoku_press_core::{Cell, DigitSet};

use crate::Candidate;
use crate::board::Board;

/// Each such pair that no cell or house gives, at least once.
pub fn forbidden_pairs<W: Width>(board: &Board<W>) -> Vec<(Candidate, Candidate)> {
    let (view, mut pairs) = (&board.view, Vec::new());
    let Some(markings) = &board.markings else { return pairs };
    let mut forbid = |one: Candidate, cell: Cell, mut digits: DigitSet| {
        if view.houses_of(one.cell).meets(view.houses_of(cell)) {
            digits.remove(one.digit);
        }
        let others = (digits & board.candidates(cell)).iter();
        pairs.extend(others.map(|digit| (one, Candidate { cell, digit })));
    };
    let later = |cell: Cell, cells: CellSet<W>| (cells - CellSet::below(cell.index() + 1)).iter();
    for cell in board.empty().iter() {
        let tied = view.primitives.ties_from(cell).iter().map(|tie| tie.to);
        let bound = (view.peers(cell) - view.cells_of(view.houses_of(cell))) | tied.collect();
        for one in board.marks(CellSet::of(cell), view.digits) {
            later(cell, bound).for_each(|other| forbid(one, other, markings.denied(one, other)));
        }
    }
    for cage in &markings.cages {
        for one in board.marks(cage.rest.cells, view.digits) {
            let with = cage.combinations().filter(|digits| digits.contains(one.digit));
            let denied = with.fold(view.digits, |denied, digits| denied - digits);
            later(one.cell, cage.rest.cells).for_each(|other| forbid(one, other, denied));
        }
    }
    for rest in markings.arrows.iter().map(|arrow| markings.rest(arrow)) {
        let sign = |cell| if rest.minus.contains(cell) { -1 } else { 1 };
        for one in board.marks(rest.cells, view.digits).filter(|_| rest.cells.len() == 2) {
            for other in later(one.cell, rest.cells) {
                let value =
                    sign(other) * (rest.total - sign(one.cell) * i32::from(one.digit.get()));
                forbid(one, other, view.digits - between(value, value));
            }
        }
    }
    pairs
}
