//! Backtracking for any shape: the plain solver on an empty grid, with digits in a random order.

use crate::solve::plain::{Search, SearchOrder};
use crate::{Grid, Random, Shape};

/// The nodes, for each cell, after which a fresh start is likelier to succeed than going on.
const NODES_PER_CELL: u64 = 10;

pub fn fill(shape: Shape, order: SearchOrder, random: &mut Random) -> Option<Grid> {
    let limit = NODES_PER_CELL * shape.cells().len() as u64;
    let mut full = None;
    Search::new(&Grid::empty(shape), order).within(limit).shuffled(random).run(|grid| {
        full = Some(grid);
        false
    });
    full
}
