//! Singles, one at a time.

use sudoku_press_core::DigitSet;
use sudoku_press_core::internal::CellSet;

use crate::board::{Board, HouseSet, Reach};
use crate::step::{Argument, Effect, Pattern};
use crate::{Candidate, Rating, Step, Technique};

/// The technique and the value of the hardest singles within `reach`.
pub const fn grade_of(reach: Reach) -> (Technique, Rating) {
    match reach {
        Reach::LastCells => (Technique::HiddenSingle, Rating::from_tenths(10)),
        Reach::Boxes => (Technique::HiddenSingle, Rating::from_tenths(12)),
        Reach::Houses => (Technique::HiddenSingle, Rating::from_tenths(15)),
        Reach::All => (Technique::NakedSingle, Technique::NakedSingle.least()),
    }
}

pub fn hidden<const W: usize>(board: &Board<W>) -> Option<Step> {
    let layout = &board.layout;
    let last_cell = layout.columns_first(layout.all).find_map(|house| {
        let candidate = board.first_candidate(board.empty_in(house).single()?)?;
        Some(step(candidate, Reach::LastCells, HouseSet::of(house)))
    });
    last_cell.or_else(|| {
        layout.columns_first(layout.all).find_map(|house| {
            let candidate = layout.digits.iter().find_map(|digit| {
                Some(Candidate { cell: board.places_in(house, digit).single()?, digit })
            })?;
            let reach = if layout.blocks.contains(house) { Reach::Boxes } else { Reach::Houses };
            Some(step(candidate, reach, HouseSet::of(house)))
        })
    })
}

pub fn naked<const W: usize>(board: &Board<W>) -> Option<Step> {
    let candidate = board.first_candidate(board.naked().first()?)?;
    Some(step(candidate, Reach::All, HouseSet::EMPTY))
}

fn step(candidate: Candidate, reach: Reach, houses: HouseSet) -> Step {
    let (technique, rating) = grade_of(reach);
    let argument = match reach {
        Reach::LastCells => Argument::LastCell,
        Reach::Boxes | Reach::Houses => Argument::LastPlace,
        Reach::All => Argument::LastCandidate,
    };
    let pattern = Pattern {
        cells: CellSet::of(candidate.cell),
        digits: DigitSet::of(candidate.digit),
        houses,
    };
    Step::new(technique, Effect::Place(candidate), pattern, argument).rated(rating)
}
