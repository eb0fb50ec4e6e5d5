//! XY-wings and XYZ-wings.

use sudoku_press_core::internal::{CellSet, HouseSet, Width};
use sudoku_press_core::{Cell, DigitSet};

use crate::board::Board;
use crate::candidate::Effect;
use crate::step::{Argument, Pattern};
use crate::{Candidate, Step, Technique};

pub fn xy<W: Width>(board: &Board<W>) -> Option<Step> {
    board.with_up_to(2).iter().find_map(|pivot| around(board, pivot, Technique::XyWing))
}

pub fn xyz<W: Width>(board: &Board<W>) -> Option<Step> {
    let pivots = board.with_up_to(3) - board.with_up_to(2);
    pivots.iter().find_map(|pivot| around(board, pivot, Technique::XyzWing))
}

fn around<W: Width>(board: &Board<W>, pivot: Cell, technique: Technique) -> Option<Step> {
    board.count_work(3);
    let (view, own) = (&board.view, board.candidates(pivot));
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for places in own.iter().map(|digit| board.places(digit)) {
        twice |= once & places;
        once |= places;
    }
    // A wing of an XY-wing shares one digit with the pivot, and a wing of an XYZ-wing both.
    let fitting = if technique == Technique::XyWing { once - twice } else { twice };
    let wings = fitting & board.with_up_to(2) & view.peers(pivot);
    if wings.is_empty() || wings.single().is_some() {
        return None;
    }
    let with = |first: Cell, second: Cell| {
        let [a, b] = [first, second].map(|wing| board.candidates(wing));
        let shared = (a & b).single()?;
        let digits = DigitSet::of(shared);
        if a | b != own | digits {
            return None;
        }
        let cells = CellSet::from_iter([pivot, first, second]);
        let seeing = view.seeing_all(cells & board.places(shared));
        let effect = Effect::removing(board.marks(seeing, digits))?;
        let wing = |cell, own: DigitSet| Some(Candidate { cell, digit: (own - digits).first()? });
        let argument = Argument::Wing { pivot, wings: [wing(first, a)?, wing(second, b)?] };
        Some(Step::new(technique, effect, Pattern::new(cells, a | b, HouseSet::EMPTY), argument))
    };
    // Wings are rare, so the order matters only once one is known to exist.
    let mut rest = wings;
    wings.iter().find_map(|first| {
        rest.remove(first);
        rest.iter().find_map(|second| with(first, second))
    })?;
    let ordered = || view.in_peer_order(pivot, wings);
    ordered().find_map(|first| ordered().find_map(|second| with(first, second)))
}
