//! Two neighbours with a dot or a letter between them, or with none where all are shown.

use sudoku_press_core::internal::{CellSet, HouseSet, Tie, Width};
use sudoku_press_core::{Cell, ConstraintKind, DigitSet};

use crate::board::Board;
use crate::board::markings::Markings;
use crate::candidate::Effect;
use crate::step::{Argument, Pattern};
use crate::{Step, Technique};

/// The technique for `tie`, unless it is a link of a line.
fn technique<W: Width>(markings: &Markings<W>, tie: &Tie) -> Option<Technique> {
    match tie.source.map(|index| markings.shape.constraints()[usize::from(index)].kind) {
        None => Some(Technique::UnmarkedPair),
        Some(ConstraintKind::Greater | ConstraintKind::Thermo) => None,
        Some(_) => Some(Technique::DotPair),
    }
}

fn step(technique: Technique, effect: Effect, tie: &Tie, from: Cell, digits: DigitSet) -> Step {
    let pattern = Pattern::new(<CellSet>::from_iter([tie.from, tie.to]), digits, HouseSet::EMPTY);
    Step::new(technique, effect, pattern, Argument::Pair { from, marking: tie.source })
}

/// A cell to which a mark beside a filled cell leaves one digit.
pub fn sole_partner<W: Width>(board: &Board<W>, markings: &Markings<W>) -> Option<Step> {
    let primitives = Some(board.view.primitives).filter(|it| !it.ties.is_empty())?;
    let mut ties = board.naked().iter().flat_map(|cell| primitives.ties_from(cell));
    let tie = ties.find(|tie| {
        !board.empty().contains(tie.to) && technique(markings, tie) == Some(Technique::DotPair)
    })?;
    let effect = Effect::Place(board.first_candidate(tie.from)?);
    Some(step(Technique::SolePartner, effect, tie, tie.to, markings.digits()[tie.to.index()]))
}

/// Removes the candidates that have no partner in one of the `untied` cells. Those that give no
/// step are taken out of that set.
pub fn pair<W: Width>(
    board: &Board<W>,
    markings: &Markings<W>,
    untied: &mut CellSet<W>,
) -> Option<Step> {
    let primitives = Some(board.view.primitives).filter(|it| !it.ties.is_empty())?;
    for cell in (*untied & board.empty()).iter() {
        board.count_budget_work(4);
        let own = markings.digits()[cell.index()];
        let found = primitives.ties_from(cell).iter().find_map(|tie| {
            let support = tie.support(own);
            let loses = !(markings.digits()[tie.to.index()] - support).is_empty();
            let technique = loses.then(|| technique(markings, tie))??;
            let effect = Effect::removing(markings.unused([(tie.to, support)].into_iter()))?;
            Some(step(technique, effect, tie, cell, own))
        });
        if found.is_some() {
            return found;
        }
        untied.remove(cell);
    }
    None
}
