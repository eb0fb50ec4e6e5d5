//! Reaching the hardest puzzles, which chance practically never makes.
//!
//! They have *scattered* clues, seldom two in the same line of a box. And grading one takes
//! milliseconds, so a climb toward them goes by a cheaper measure.

use sudoku_press_core::internal::{CellSet, Search};
use sudoku_press_core::{Grid, Shape};

use super::symmetry::Orbit;
use super::work::Work;
use crate::Rating;

/// The lowest rating that is sought in this way.
pub const FOOT: Rating = Rating::from_tenths(93);
/// Below this [`resistance`], a puzzle is not even graded.
pub const WORTH_GRADING: u64 = 6_000;
/// What a round that refutes nothing is worth, beside one that refutes a single candidate.
const UNYIELDING: u64 = 1000;

/// How slowly a puzzle yields to trial and error with singles: the more rounds it takes, and the
/// fewer candidates each refutes of the many that it tries, the higher.
pub fn resistance(puzzle: &Grid, work: &mut Work) -> u64 {
    let (mut search, mut sum, mut tried_before) = (Search::new(puzzle), 0, 0);
    while let Some(refuted) = search.refute_candidates() {
        let tried = search.nodes() - std::mem::replace(&mut tried_before, search.nodes());
        sum += (tried * tried).checked_div(refuted as u64).unwrap_or(tried * tried * UNYIELDING);
        if refuted == 0 {
            break;
        }
    }
    *work += Work::passes(puzzle.shape().size(), 2 + search.nodes());
    sum
}

/// Whether a cell of `orbit` shares two houses with one of `clues`.
pub fn crowds(orbit: &Orbit, clues: CellSet, shape: &Shape) -> bool {
    let houses = |cell| shape.house_bits(cell);
    let is_crowded =
        |&cell| clues.iter().any(|clue| (houses(cell) & houses(clue)).count_ones() > 1);
    orbit.cells.iter().any(is_crowded)
}

/// Moves orbits that do not crowd each other to the start of `order`, where they are tried last.
pub fn scatter(order: &mut [&Orbit], shape: &Shape) {
    let spread_out = order.iter().fold(CellSet::EMPTY, |clues, orbit| {
        if crowds(orbit, clues, shape) { clues } else { clues | orbit.set }
    });
    order.sort_by_key(|orbit| !orbit.is_in(spread_out));
}
