//! One lane's state, as plain words.

use super::layout::{self, CellBits, FIRST_ROW, GRID, ROW};
use crate::digit::MOST_DIGITS;
use crate::set::Indexed;
use crate::{Digit, Grid, Shape, Size};

/// The candidates of one 9×9 puzzle, or of one in each lane where `W` is a vector.
#[derive(Clone, Copy)]
pub struct LaneBoard<W = u32> {
    /// For each digit and band, the cells where the digit may go.
    pub(super) places: [[W; 3]; 9],
    /// For each band, the cells known to have one candidate.
    pub(super) singles: [W; 3],
}

impl LaneBoard {
    /// The board of a classic 9×9 puzzle.
    #[inline(always)]
    pub(crate) fn of(puzzle: &Grid) -> Self {
        let (mut given, mut seen, mut clues) = ([0; MOST_DIGITS], [0; MOST_DIGITS], 0);
        for (cell, digit) in puzzle.clues() {
            let masks = layout::masks(cell);
            given[digit.index()] |= masks.bit;
            seen[digit.index()] |=
                (masks.houses[0] | masks.houses[1] | masks.houses[2]) ^ masks.bit;
            clues |= masks.bit;
        }
        Self::new(clues, |digit| (given[digit] | GRID ^ clues) & !seen[digit])
    }

    /// A board with `places` for the digit of each index.
    #[inline(always)]
    pub(super) fn new(clues: CellBits, places: impl Fn(usize) -> CellBits) -> Self {
        let mut board = Self { places: [[0; 3]; 9], singles: layout::split(clues) };
        for (digit, words) in board.places.iter_mut().enumerate() {
            *words = layout::split(places(digit));
        }
        board
    }

    /// The grid of a solved board.
    #[inline(always)]
    pub(super) fn solution(&self) -> Grid {
        let mut grid = Grid::empty(Shape::classic(Size::Nine));
        let digits = grid.digits_mut();
        for (digit, words) in self.places.iter().enumerate() {
            for row in 0..9 {
                let in_row = words[row / 3] >> (row as u32 % 3 * ROW) & FIRST_ROW;
                digits[row * 9 + in_row.trailing_zeros() as usize] = Some(Digit::from_index(digit));
            }
        }
        grid
    }
}
