//! Pointing beyond houses: a candidate that every place of a digit in a house rules out, by a cage,
//! a move or a rule about neighbours.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, HouseSet, Rule, Width};
use sudoku_press_core::{Cell, Digit, DigitSet};

use crate::board::Board;
use crate::board::markings::Markings;
use crate::candidate::Effect;
use crate::step::{Argument, Pattern};
use crate::{Candidate, Step, Technique};

pub fn find<W: Width>(board: &Board<W>, markings: &Markings<W>) -> Option<Step> {
    board.view.digits.iter().find_map(|digit| {
        board.count_work(board.lacking(digit).len());
        board.view.columns_first(board.lacking(digit)).find_map(|house| {
            let places = Some(board.places_in(house, digit)).filter(|it| !it.is_empty())?;
            let (technique, effect) = by_peers(board, markings, places, digit)
                .or_else(|| by_ties(board, markings, places, digit))?;
            let pattern = Pattern::new(places, DigitSet::of(digit), HouseSet::of(house));
            Some(Step::new(technique, effect, pattern, Argument::Sight))
        })
    })
}

fn by_peers<W: Width>(
    board: &Board<W>,
    markings: &Markings<W>,
    places: CellSet<W>,
    digit: Digit,
) -> Option<(Technique, Effect)> {
    let (view, shape) = (&board.view, markings.shape);
    // The first link that no house gives names the step.
    let technique = |victim: Cell| {
        let place = (places - view.cells_of(view.houses_of(victim))).first()?;
        let step = shape.tables().canvas.offset(place.min(victim), place.max(victim));
        Some(match shape.kind().rules().find(|rule| rule.moves().contains(&step)) {
            Some(Rule::AntiKnight) => Technique::KnightElimination,
            Some(_) => Technique::KingElimination,
            None => Technique::CageOverlap,
        })
    };
    let victims = view.seeing_all(places) & board.places(digit);
    let first = victims.iter().find_map(technique)?;
    let alike = victims.iter().filter(|&cell| technique(cell) == Some(first));
    Some((first, Effect::removing(alike.map(|cell| Candidate { cell, digit }))?))
}

fn by_ties<W: Width>(
    board: &Board<W>,
    markings: &Markings<W>,
    places: CellSet<W>,
    digit: Digit,
) -> Option<(Technique, Effect)> {
    let primitives = Some(board.view.primitives).filter(|it| !it.ties.is_empty())?;
    let tied: CellSet<W> =
        places.iter().flat_map(|it| primitives.ties_from(it)).map(|it| it.to).collect();
    board.count_work(tied.len());
    let left = (tied & board.empty()).iter().map(|other| {
        let denied = places.iter().map(|cell| markings.denied(Candidate { cell, digit }, other));
        (other, denied.fold(DigitSet::EMPTY, |left, denied| left | (board.view.digits - denied)))
    });
    Some((Technique::NeighbourElimination, Effect::removing(markings.unused(left))?))
}
