//! The bivalue universal grave: two candidates in every empty cell, and two places for every
//! candidate in every house. The candidates that one solution leaves over would be another,
//! unless a marking or a rule binds an empty cell.

use sudoku_press_core::internal::{CellSet, HouseIndex, HouseSet, Width};
use sudoku_press_core::{Cell, Digit, DigitSet};

use super::deadly::Deadly;
use crate::board::Board;
use crate::candidate::Effect;
use crate::step::{Escape, Pattern};
use crate::{Candidate, Rating, Step, Technique};

/// The most digits in the set of a type 3.
const LARGEST_SET: usize = 6;

pub fn find<W: Width>(board: &Board<W>) -> Option<Step> {
    board.count_work(10);
    if board.empty().meets(board.view.primitives.bound.resize()) {
        return None;
    }
    let roofs = board.empty() - board.with_up_to(2);
    let extras = extras(board, roofs)?;
    board.count_work(100);
    let is_grave = board.view.digits.iter().all(|digit| {
        let own = extras.iter().filter(|extra| extra.digit == digit);
        let places = board.places(digit) - own.map(|extra| extra.cell).collect();
        board.lacking(digit).iter().all(|house| (places & board.view.cells(house)).len() == 2)
    });
    if !is_grave || extras.is_empty() {
        return None;
    }
    let digits = extras.iter().map(|extra| extra.digit).collect();
    let deadly = Deadly::new(board, Pattern::new(roofs, digits, HouseSet::EMPTY), extras);
    let (bonus, found) = (deadly.one_cell().map(|found| (0, found)))
        .or_else(|| Some((1, deadly.one_digit().or_else(|| locked(&deadly))?)))
        .or_else(|| naked_set(&deadly))?;
    let rating = Rating::from_tenths(Technique::Bug.least().tenths() + bonus);
    Some(deadly.step(Technique::Bug, found).rated(rating))
}

/// The roof that is to blame, on its own, for `digit` not having two places in `house`.
fn culprit<W: Width>(
    board: &Board<W>,
    roofs: CellSet<W>,
    house: HouseIndex,
    digit: Digit,
) -> Option<Cell> {
    let places = board.places_in(house, digit);
    (places & roofs).single().filter(|_| places.len() != 2)
}

/// The extras, if they leave each roof two candidates.
fn extras<W: Width>(board: &Board<W>, roofs: CellSet<W>) -> Option<Vec<Candidate>> {
    let mut extras = Vec::new();
    for cell in roofs.iter() {
        let (candidates, houses) = (board.candidates(cell), board.view.houses_of(cell));
        let is_extra =
            |&digit: &Digit| houses.iter().any(|h| culprit(board, roofs, h, digit).is_some());
        let own: DigitSet = candidates.iter().filter(is_extra).collect();
        if (candidates - own).len() != 2 {
            return None;
        }
        extras.extend(own.iter().map(|digit| Candidate { cell, digit }));
    }
    Some(extras)
}

/// Type 4: two roofs are the only places of a digit, so each holds that digit or an extra.
fn locked<W: Width>(deadly: &Deadly<W>) -> Option<(Effect, Escape)> {
    let house = deadly.shared_houses().next().filter(|_| deadly.roofs.len() == 2)?;
    let twice = |digit: &Digit| deadly.ordinary().filter(|mark| mark.digit == *digit).count() == 2;
    let digit = deadly.board.view.digits.iter().filter(twice).collect::<DigitSet>().single()?;
    let effect = Effect::removing(deadly.ordinary().filter(|mark| mark.digit != digit))?;
    Some((effect, Escape::Locked { house, digit }))
}

/// Type 3, with the size of its set.
fn naked_set<W: Width>(deadly: &Deadly<W>) -> Option<(u8, (Effect, Escape))> {
    let Deadly { board, roofs, digits, .. } = *deadly;
    let view = &board.view;
    let first = view.rows_first(view.all).find_map(|house| {
        view.digits.iter().find_map(|digit| culprit(board, roofs, house, digit))
    })?;
    deadly.shared_houses().filter(|_| digits.len() >= 2).find_map(|house| {
        (2..=LARGEST_SET).find_map(|size| {
            let cells = view.in_peer_order(first, board.empty_in(house) - roofs);
            Some((size as u8, deadly.naked_set(house, cells, size, DigitSet::EMPTY)?))
        })
    })
}
