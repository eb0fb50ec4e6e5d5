//! Singles, one at a time.

use sudoku_press_core::DigitSet;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, HouseSet, Width};

use crate::board::Board;
use crate::board::singles::Scope;
use crate::candidate::Effect;
use crate::step::{Argument, Pattern};
use crate::{Candidate, Rating, Step, Technique};

/// The technique and the value of the hardest singles within `scope`.
pub const fn grade_of(scope: Scope) -> (Technique, Rating) {
    match scope {
        Scope::LastCells => (Technique::HiddenSingle, Rating::from_tenths(10)),
        Scope::Boxes => (Technique::HiddenSingle, Rating::from_tenths(12)),
        Scope::Houses => (Technique::HiddenSingle, Rating::from_tenths(15)),
        Scope::All => (Technique::NakedSingle, Technique::NakedSingle.least()),
    }
}

/// The singles that are rated up to `ceiling`.
pub fn widest_within(ceiling: Rating) -> Option<Scope> {
    let scopes = [Scope::All, Scope::Houses, Scope::Boxes, Scope::LastCells];
    scopes.into_iter().find(|&scope| grade_of(scope).1 <= ceiling)
}

/// The first of the hidden singles that come before every other step. With markings, those in
/// lines are not among them.
pub fn hidden<W: Width>(board: &Board<W>) -> Option<Step> {
    let view = &board.view;
    let houses = if board.markings.is_some() { view.blocks } else { view.all };
    let last_cell = view.columns_first(view.all).find_map(|house| {
        let candidate = board.first_candidate(board.empty_in(house).single()?)?;
        Some(step(candidate, Scope::LastCells, HouseSet::of(house)))
    });
    last_cell.or_else(|| {
        view.columns_first(houses).find_map(|house| {
            let candidate = view.digits.iter().find_map(|digit| {
                Some(Candidate { cell: board.places_in(house, digit).single()?, digit })
            })?;
            let scope = if view.blocks.contains(house) { Scope::Boxes } else { Scope::Houses };
            Some(step(candidate, scope, HouseSet::of(house)))
        })
    })
}

/// The lowest digit's hidden single, on a board that has none in boxes. `scanned` keeps the places
/// with which each digit had none.
pub fn in_lines<W: Width>(board: &Board<W>, scanned: &mut [CellSet<W>]) -> Option<Step> {
    board.changed(|digit| scanned[digit.index()]).iter().find_map(|digit| {
        let Some(house) = board.view.houses_with_one(board.places(digit)).first() else {
            scanned[digit.index()] = board.places(digit);
            return None;
        };
        let cell = board.places_in(house, digit).first()?;
        Some(step(Candidate { cell, digit }, Scope::Houses, HouseSet::of(house)))
    })
}

pub fn naked<W: Width>(board: &Board<W>) -> Option<Step> {
    let candidate = board.first_candidate(board.naked().first()?)?;
    Some(step(candidate, Scope::All, HouseSet::EMPTY))
}

fn step(candidate: Candidate, scope: Scope, houses: HouseSet) -> Step {
    let (technique, rating) = grade_of(scope);
    let argument = match scope {
        Scope::LastCells => Argument::LastCell,
        Scope::Boxes | Scope::Houses => Argument::LastPlace,
        Scope::All => Argument::LastCandidate,
    };
    let pattern = Pattern {
        cells: CellSet::of(candidate.cell),
        digits: DigitSet::of(candidate.digit),
        houses,
    };
    Step::new(technique, Effect::Place(candidate), pattern, argument).rated(rating)
}
