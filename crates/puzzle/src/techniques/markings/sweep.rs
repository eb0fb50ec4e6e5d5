//! All the basic steps that are open at one time, taken together and untold.

use sudoku_press_core::internal::{CellSet, Span, Width, between};
use sudoku_press_core::{Cell, DigitSet};

use super::fillings::used_digits;
use crate::board::markings::{Markings, OpenCage};
use crate::board::singles::Singles;

/// Removes what each marking rules out, where a cell has `changed` since the last sweep.
pub fn sweep<W: Width>(singles: &mut Singles<W>, markings: &Markings<W>, changed: CellSet<W>) {
    let (view, digits) = (singles.view, markings.digits());
    let keep = |singles: &mut Singles<W>, (cell, kept): (Cell, DigitSet)| {
        singles.eliminate(CellSet::of(cell), digits[cell.index()] - kept);
    };
    for cage in markings.cages.iter().filter(|cage| cage.rest.cells.meets(changed)) {
        cage.cells().for_each(|used| keep(singles, used));
        if let Some(combination) = cage.sole() {
            singles.eliminate(view.seeing_all(cage.rest.cells), combination);
        }
    }
    let (empty, has_ties) = (singles.empty(), !view.primitives.ties.is_empty());
    for cell in (changed & empty).when(has_ties).iter() {
        for tie in view.primitives.ties_from(cell).iter().filter(|tie| empty.contains(tie.to)) {
            keep(singles, (tie.to, tie.support(digits[cell.index()])));
        }
    }
    for arrow in markings.arrows.iter().filter(|arrow| arrow.cells.meets(changed)) {
        let rest = markings.rest(arrow);
        let used = used_digits(&view, &rest, digits);
        rest.cells.iter().zip(used).for_each(|used| keep(singles, used));
    }
}

/// Leaves each innie and each outie of this `span` its one digit, and tells whether that is news.
pub fn sweep_innies<W: Width>(
    singles: &mut Singles<W>,
    markings: &Markings<W>,
    span: Span,
) -> bool {
    let (empty, mut is_news) = (singles.empty(), false);
    for sum in markings.derived(span) {
        if let Some(cell) = (sum.cells & empty).single() {
            let total = markings.rest(sum).total;
            let value = if sum.minus.contains(cell) { -total } else { total };
            let others = markings.digits()[cell.index()] - between(value, value);
            singles.eliminate(CellSet::of(cell), others);
            is_news |= !others.is_empty();
        }
    }
    is_news
}

/// Narrows the sums of the rule of 45 whose cells all differ, where one of them has `changed`.
pub fn sweep_derived<W: Width>(
    singles: &mut Singles<W>,
    markings: &Markings<W>,
    changed: CellSet<W>,
) {
    let (view, digits, empty) = (singles.view, markings.digits(), singles.empty());
    let sums = Span::ALL.iter().flat_map(|&span| markings.derived(span));
    for sum in sums.filter(|sum| sum.cells.meets(changed) && !sum.minus.meets(empty)) {
        let open = sum.cells & empty;
        if !open.is_empty() && view.see_each_other(open) {
            for (cell, used) in OpenCage::new(markings.rest(sum), digits, |_| true).cells() {
                singles.eliminate(CellSet::of(cell), digits[cell.index()] - used);
            }
        }
    }
}
