//! Scattered clues: seldom two in the same line of a box.

use sudoku_press_core::Shape;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, Wide};

use super::symmetry::Orbit;

/// How many times a cell of `orbit` shares two houses with another of it, or with one of `clues`.
pub fn crowding(orbit: &Orbit, clues: CellSet, shape: &Shape) -> usize {
    let shared = |one, other| {
        (shape.tables().houses_of::<Wide>(one) & shape.tables().houses_of(other)).len()
    };
    let neighbours = |&cell| {
        let peers = shape.tables().peers(cell) & (clues | orbit.set);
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
