//! What all sums have in common: their steps, and their last cell.

use sudoku_press_core::DigitSet;
use sudoku_press_core::internal::{HouseSet, Sum, Width, digit_of};

use crate::board::Board;
use crate::board::markings::Markings;
use crate::candidate::Effect;
use crate::step::{Argument, Inference, Pattern};
use crate::{Candidate, Step, Technique};

/// A step on `rest`, which is what a sum leaves to its empty cells.
pub fn step<W: Width>(
    technique: Technique,
    effect: Effect,
    rest: &Sum<W>,
    digits: DigitSet,
    inference: Inference,
) -> Step {
    let mut pattern = Pattern::new(rest.cells, digits, rest.reason.houses());
    if let Inference::Holds { house, .. } = inference {
        pattern.houses |= HouseSet::of(house);
    }
    let (reason, minus) = (rest.reason.widened(), rest.minus.resize());
    Step::new(
        technique,
        effect,
        pattern,
        Argument::Sum { reason, minus, rest: rest.total, inference },
    )
}

/// The step that fills `rest`, if it has just one cell.
#[inline]
pub fn last<W: Width>(board: &Board<W>, rest: &Sum<W>, technique: Technique) -> Option<Step> {
    let cell = rest.cells.single()?;
    let digit = digit_of(if rest.minus.is_empty() { rest.total } else { -rest.total })?;
    let effect = Effect::Place(Candidate { cell, digit });
    // Only on a grid without a solution is the digit gone.
    let is_open = board.places(digit).contains(cell);
    is_open.then(|| step(technique, effect, rest, DigitSet::of(digit), Inference::Last))
}

/// The last cell of a cage or an arrow.
pub fn remainder<W: Width>(board: &Board<W>, markings: &Markings<W>) -> Option<Step> {
    let last = |rest: &Sum<W>| last(board, rest, Technique::SumRemainder);
    let in_cage = markings.cages.iter().find_map(|cage| last(&cage.rest));
    in_cage.or_else(|| markings.arrows.iter().find_map(|arrow| last(&markings.rest(arrow))))
}
