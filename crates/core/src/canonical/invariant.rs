//! A hash that equivalent grids of any shape share: colour refinement on cells, houses and digits.

use crate::bits::{scramble, stir, sum};
use crate::digit::MOST_DIGITS;
use crate::set::Indexed;
use crate::{Grid, HouseKind};

/// Enough rounds for every cell to have heard from every other, through houses and digits, twice.
const ROUNDS: usize = 6;

pub fn hash(grid: &Grid) -> u64 {
    let mut colours: Vec<u64> = grid.digits().iter().map(|digit| digit.is_some().into()).collect();
    refine(grid, &mut colours);

    // A regular grid, such as a full one, leaves cells alike. Marking each of them in turn shows
    // the structure around it.
    let mut sorted = colours.clone();
    sorted.sort_unstable();
    let shared = sorted.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
    let alike = (0..colours.len()).filter(|&cell| Some(colours[cell]) == shared);
    alike.fold(sum(&colours), |hash, cell| {
        let mut marked = colours.clone();
        marked[cell] = scramble(marked[cell]);
        refine(grid, &mut marked);
        hash.wrapping_add(scramble(sum(&marked)))
    })
}

fn refine(grid: &Grid, colours: &mut [u64]) {
    let shape = grid.shape();
    // The sum of the colours of each cell's houses.
    let mut around = vec![0u64; colours.len()];
    for _ in 0..ROUNDS {
        around.fill(0);
        for house in shape.houses() {
            let cells = house.cells().iter().map(|cell| cell.index());
            let own = cells.clone().map(|cell| colours[cell]);
            let colour = scramble(own.fold(kind_colour(house.kind()), u64::wrapping_add));
            cells.for_each(|cell| around[cell] = around[cell].wrapping_add(colour));
        }
        let mut digits = [0u64; MOST_DIGITS];
        for (cell, digit) in grid.clues() {
            digits[digit.index()] = digits[digit.index()].wrapping_add(colours[cell.index()]);
        }
        for (cell, colour) in shape.cells().zip(&mut *colours) {
            let digit = grid.get(cell).map_or(0, |digit| stir(digits[digit.index()]));
            *colour = scramble(around[cell.index()].wrapping_add(digit) ^ colour.rotate_left(23));
        }
    }
}

/// Rows and columns are alike, as transposing exchanges them.
fn kind_colour(kind: HouseKind) -> u64 {
    scramble(match kind {
        HouseKind::Row | HouseKind::Column => 1,
        HouseKind::Box | HouseKind::Region => 2,
        HouseKind::Diagonal | HouseKind::Window => 3,
    })
}
