//! The grids next to a puzzle, among which the searches for rare ones go on.

use sudoku_press_core::internal::CellSet;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cell, DigitSet, Grid, Random};

use super::scatter::crowding;
use super::symmetry::Orbit;

/// How many times the [`edits`] of a puzzle move a group of its clues.
const MOVES: usize = 20;
/// A group moves to the least crowded of this many places.
const PLACES_COMPARED: usize = 3;
/// Larger groups stay where they are, as next to no way to fill a new one gives a proper puzzle.
const LARGEST_MOVED: usize = 2;

/// Grids with the same symmetry that are much like `puzzle`. A few in a hundred are proper.
pub fn edits(puzzle: &Grid, orbits: &[Orbit], random: &mut Random) -> Vec<Grid> {
    let clues = puzzle.clue_set();
    let (present, mut absent): (Vec<&Orbit>, Vec<&Orbit>) =
        orbits.iter().partition(|orbit| orbit.is_in(clues));
    let mut edits: Vec<Grid> = present.iter().map(|it| puzzle.keeping(clues - it.set)).collect();
    edits.extend(digit_edits(puzzle));
    absent.retain(|orbit| orbit.len() <= LARGEST_MOVED);
    for _ in 0..MOVES {
        let from = present.get(random.below(present.len()));
        let Some(from) = from.filter(|orbit| orbit.len() <= LARGEST_MOVED) else { continue };
        let rest = clues - from.set;
        random.shuffle(&mut absent);
        let places = absent.iter().take(PLACES_COMPARED);
        if let Some(to) = places.min_by_key(|to| crowding(to, rest, puzzle.shape())) {
            edits.extend(fillings(puzzle.keeping(rest), &to.cells));
        }
    }
    edits
}

/// `puzzle` with each clue in turn set to every digit that its peers leave, its own among them.
pub fn digit_edits(puzzle: &Grid) -> Vec<Grid> {
    let clues = puzzle.clue_set();
    let refilled = |cell| fillings(puzzle.keeping(clues - CellSet::of(cell)), &[cell]);
    clues.iter().flat_map(refilled).collect()
}

/// Every way to fill the empty `cells` of `puzzle` without a clash.
fn fillings(puzzle: Grid, cells: &[Cell]) -> Vec<Grid> {
    let shape = puzzle.shape().clone();
    cells.iter().fold(vec![puzzle], |grids, &cell| {
        let mut filled = Vec::new();
        for grid in grids {
            let peers = shape.tables().peers(cell) & grid.clue_set();
            let seen: DigitSet = peers.iter().filter_map(|peer| grid.get(peer)).collect();
            for digit in (shape.size().digits() - seen).iter() {
                let mut next = grid.clone();
                next.set(cell, Some(digit));
                filled.push(next);
            }
        }
        filled
    })
}
