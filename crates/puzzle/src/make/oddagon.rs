//! Grids in which the hardest puzzles are common.
//!
//! Take four boxes at the corners of a rectangle, and in each three cells that share no line. If an
//! odd number of those triples is an odd permutation, three digits cannot fill all twelve cells:
//! players call that a trivalue oddagon. No short chain shows it, as none of its cells has a strong
//! link. So the grid gets three digits in eleven of the cells, and another in the twelfth.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, Search, SearchOrder};
use sudoku_press_core::{Cell, Digit, Grid, Random, Shape, Size};

/// The nodes in which the rest of the grid must be filled.
const NODE_LIMIT: u64 = 200;

/// A full classic 9×9 that nearly has the pattern.
pub struct Oddagon {
    pub full: Grid,
    /// The cells that must be empty to show it: the twelfth, and the three digits everywhere but in
    /// the one box that sees none of it.
    pub empty: CellSet,
    /// The four boxes between. The emptier they are, the less can be settled around the pattern.
    pub sides: CellSet,
}

fn shuffled_three(random: &mut Random) -> [usize; 3] {
    let mut three = [0, 1, 2];
    random.shuffle(&mut three);
    three
}

impl Oddagon {
    /// One that `is_symmetric` lies in the corners, and two of its boxes are each other turned. No
    /// more can be, as turning keeps the parity.
    pub fn draw(is_symmetric: bool, order: SearchOrder, random: &mut Random) -> Option<Self> {
        let shape = Shape::classic(Size::Nine);
        let [bands, stacks] = [(); 2].map(|()| match is_symmetric {
            true => [[0, 2, 1], [2, 0, 1]][random.below(2)],
            false => shuffled_three(random),
        });
        let columns = loop {
            let mut columns = [(); 4].map(|()| shuffled_three(random));
            if is_symmetric {
                columns[3] = [2, 1, 0].map(|row| 2 - columns[0][row]);
            }
            if columns.iter().filter(|[first, second, _]| (first + 1) % 3 != *second).count() % 2
                == 1
            {
                break columns;
            }
        };
        let cell = |corner: usize, row: usize| {
            let column = 3 * stacks[corner % 2] + columns[corner][row];
            Cell::from_index(9 * (3 * bands[corner / 2] + row) + column)
        };
        let mut digits = Vec::from_iter(Size::Nine.digits());
        random.shuffle(&mut digits);
        let (trio, twelfth) = (&digits[..3], cell(random.below(4), random.below(3)));
        let eleven = loop {
            let mut grid = Grid::empty(shape.clone());
            for corner in 0..4 {
                for (row, place) in shuffled_three(random).into_iter().enumerate() {
                    grid.set(cell(corner, row), Some(trio[place]));
                }
            }
            grid.set(twelfth, None);
            if grid.clash().is_none() {
                break grid;
            }
        };
        let mut full = None;
        Search::new(&eleven, order).within(NODE_LIMIT).shuffled(random).run(|grid| {
            full = Some(grid);
            false
        });
        let full = full?;
        let is_far = |cell| [shape.row(cell) / 3 == bands[2], shape.column(cell) / 3 == stacks[2]];
        let shows_it =
            |(cell, digit): &(Cell, Digit)| trio.contains(digit) && is_far(*cell) != [true; 2];
        let empty = full.clues().filter(shows_it).map(|(cell, _)| cell).chain([twelfth]).collect();
        let sides = shape.cells().filter(|&cell| is_far(cell)[0] != is_far(cell)[1]).collect();
        Some(Self { full, empty, sides })
    }
}
