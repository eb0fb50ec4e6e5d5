//! Thermometers, signs and arrows: the digits that some way to fill them uses.

use sudoku_press_core::internal::{HouseSet, SumReason, Width, between};
use sudoku_press_core::{Cell, ConstraintKind, DigitSet, internal};

use super::fillings::used_digits;
use crate::board::Board;
use crate::board::markings::{MarkedLine, Markings};
use crate::candidate::Effect;
use crate::step::{Argument, Pattern};
use crate::{Candidate, Step, Technique};

/// What the length and the filled cells allow, with no look at any other cell.
pub fn bounds<W: Width>(
    board: &Board<W>,
    markings: &Markings<W>,
    line: &MarkedLine<W>,
) -> Option<Step> {
    let mut digits = W::per_cell(board.view.digits);
    for cell in (line.cells - board.empty()).iter() {
        digits.as_mut()[cell.index()] = markings.digits()[cell.index()];
    }
    narrow(board, markings, line, digits.as_mut(), Technique::LineBounds)
}

/// What the candidates allow.
pub fn fit<W: Width>(
    board: &Board<W>,
    markings: &Markings<W>,
    line: &MarkedLine<W>,
) -> Option<Step> {
    let mut digits = W::per_cell(DigitSet::EMPTY);
    line.cells
        .iter()
        .for_each(|cell| digits.as_mut()[cell.index()] = markings.digits()[cell.index()]);
    narrow(board, markings, line, digits.as_mut(), Technique::LineFit)
}

fn narrow<W: Width>(
    board: &Board<W>,
    markings: &Markings<W>,
    &MarkedLine { index, cells }: &MarkedLine<W>,
    digits: &mut [DigitSet],
    technique: Technique,
) -> Option<Step> {
    let open = Some(cells & board.empty()).filter(|open| !open.is_empty())?;
    board.count_budget_work(3 * cells.len());
    let constraint = &markings.shape.constraints()[usize::from(index)];
    match constraint.kind {
        ConstraintKind::Thermo => rise(constraint.cells.iter(), digits),
        ConstraintKind::Greater => rise(constraint.cells.iter().rev(), digits),
        _ => {
            let arrow = markings.arrows.iter().find(|it| it.reason == SumReason::Arrow(index))?;
            let used = used_digits(&board.view, arrow, digits);
            cells.iter().zip(used).for_each(|(cell, used)| digits[cell.index()] = used);
        }
    }
    let used = || open.iter().map(|cell| (cell, digits[cell.index()]));
    let forced = used().find_map(|(cell, own)| {
        let digit = own.single().filter(|&digit| board.places(digit).contains(cell))?;
        Some(Effect::Place(Candidate { cell, digit }))
    });
    let effect = forced.or_else(|| Effect::removing(markings.unused(used())))?;
    let all = used().fold(DigitSet::EMPTY, |all, (_, own)| all | own);
    Some(Step::new(
        technique,
        effect,
        Pattern::new(cells, all, HouseSet::EMPTY),
        Argument::Line(index),
    ))
}

/// Keeps the `digits` with which `cells` can rise.
fn rise<'a>(cells: impl DoubleEndedIterator<Item = &'a Cell> + Clone, digits: &mut [DigitSet]) {
    let mut allowed = between(1, 16);
    for cell in cells.clone() {
        digits[cell.index()] &= allowed;
        allowed = between(internal::bounds(digits[cell.index()]).0 + 1, 16);
    }
    allowed = between(1, 16);
    for cell in cells.rev() {
        digits[cell.index()] &= allowed;
        allowed = between(1, internal::bounds(digits[cell.index()]).1 - 1);
    }
}
