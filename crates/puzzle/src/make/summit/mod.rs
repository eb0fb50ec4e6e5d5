//! Reaching the hardest puzzles, which chance practically never makes.
//!
//! They have *scattered* clues, seldom two in the same line of a box. Grading one takes
//! milliseconds, so the [`ascent`] toward them goes by a cheaper measure, their [`Resistance`].

mod ascent;
mod resistance;

pub use ascent::ascend;
pub use resistance::Resistance;
use sudoku_press_core::Shape;
use sudoku_press_core::internal::CellSet;

use super::symmetry::Orbit;
use crate::Rating;

/// The lowest rating that is sought in this way.
pub const FOOT: Rating = Rating::from_tenths(91);
/// The highest rating that a search reaches in seconds.
pub const TOP: Rating = Rating::from_tenths(100);

/// How many times a cell of `orbit` shares two houses with another of it, or with one of `clues`.
pub fn crowding(orbit: &Orbit, clues: CellSet, shape: &Shape) -> usize {
    let shared = |one, other| (shape.house_bits(one) & shape.house_bits(other)).count_ones();
    let neighbours = |&cell| {
        let peers = shape.peers(cell) & (clues | orbit.set);
        peers.iter().filter(|&peer| shared(cell, peer) > 1).count()
    };
    orbit.cells.iter().map(neighbours).sum()
}

/// Moves orbits that do not crowd each other to the start of `order`, where they are tried last.
pub fn scatter(order: &mut [&Orbit], shape: &Shape) {
    let spread_out = order.iter().fold(CellSet::EMPTY, |clues, orbit| {
        if crowding(orbit, clues, shape) > 0 { clues } else { clues | orbit.set }
    });
    order.sort_by_key(|orbit| !orbit.is_in(spread_out));
}
