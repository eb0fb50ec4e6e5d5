//! Raising the odds of the rarest patterns, through the order in which clues are tried.
//!
//! Cells that the pattern needs empty go first, when nearly any clue can go. Clues that shape it
//! go last, when most have to stay.

use sudoku_press_core::internal::CellSet;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cell, DigitSet, Grid, Random};

use super::symmetry::Orbit;
use crate::Technique;

struct Preference {
    first: CellSet,
    last: CellSet,
}

/// Reorders `order`, which is tried from its end, in favour of `technique`.
pub fn favour(technique: Technique, solution: &Grid, order: &mut [&Orbit], random: &mut Random) {
    let Preference { first, last } = match technique {
        Technique::Swordfish => fish(3, solution, random),
        Technique::Jellyfish => fish(4, solution, random),
        Technique::HiddenTriplet => hidden_set(3, solution, random),
        Technique::HiddenQuad => hidden_set(4, solution, random),
        Technique::NakedQuad => naked_set(4, solution, random),
        _ => return,
    };
    order.sort_by_key(|orbit| (orbit.is_in(first), !orbit.is_in(last)));
}

/// A digit without a clue, and `count` rows that are filled outside the columns where it lies.
fn fish(count: usize, solution: &Grid, random: &mut Random) -> Preference {
    let shape = solution.shape();
    let digit = solution.get(Cell::from_index(random.below(shape.cells().len())));
    let mut places: Vec<Cell> = shape.cells().filter(|&cell| solution.get(cell) == digit).collect();
    random.shuffle(&mut places);
    let corners = || places.iter().take(count);
    let shapes_it = |&cell: &Cell| {
        corners().any(|&corner| shape.row(corner) == shape.row(cell))
            && corners().all(|&corner| shape.column(corner) != shape.column(cell))
    };
    Preference {
        last: shape.cells().filter(shapes_it).collect(),
        first: places.into_iter().collect(),
    }
}

/// An empty house, with `count` random cells of it and their digits.
fn empty_house(count: usize, solution: &Grid, random: &mut Random) -> (CellSet, CellSet, DigitSet) {
    let houses = solution.shape().houses();
    let house = &houses[random.below(houses.len())];
    let mut cells = house.cells().to_vec();
    random.shuffle(&mut cells);
    cells.truncate(count);
    let digits = cells.iter().filter_map(|&cell| solution.get(cell)).collect();
    (house.cells().iter().copied().collect(), cells.into_iter().collect(), digits)
}

/// The clues that keep the set's digits out of the rest of its house.
fn hidden_set(count: usize, solution: &Grid, random: &mut Random) -> Preference {
    let (house, cells, digits) = empty_house(count, solution, random);
    Preference { first: house, last: looking_at(house - cells, digits, solution) }
}

/// The clues that keep other digits out of the set's cells.
fn naked_set(count: usize, solution: &Grid, random: &mut Random) -> Preference {
    let (house, cells, digits) = empty_house(count, solution, random);
    let others = solution.shape().size().digits() - digits;
    Preference { first: house, last: looking_at(cells, others, solution) }
}

/// The cells that hold one of `digits` and see two or more of `cells`.
fn looking_at(cells: CellSet, digits: DigitSet, solution: &Grid) -> CellSet {
    let sees_two = |cell| (solution.shape().tables().peers(cell) & cells).len() >= 2;
    let clues = solution.clues().filter(|&(cell, digit)| digits.contains(digit) && sees_two(cell));
    clues.map(|(cell, _)| cell).collect()
}
