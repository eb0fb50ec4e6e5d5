//! One lane's state, as plain words.

use super::layout::{self, BAND, EVERY_HOUSE, FIRST_ROW, ROW};
use crate::bits::ones;
use crate::digit::MOST_DIGITS;
use crate::grid::GridParts;
use crate::set::Indexed;
use crate::{Cell, Digit, Grid, Shape, Size};

/// The candidates of one 9×9 puzzle, or of one in each lane where `W` is a vector.
#[derive(Clone, Copy)]
pub struct LaneBoard<W = u32> {
    /// For each band and digit, the cells where the digit may go.
    pub(super) places: [[W; 9]; 3],
    /// For each band, the cells known to have one candidate.
    pub(super) singles: [W; 3],
}

impl LaneBoard {
    pub(super) const EMPTY: Self = Self { places: [[0; 9]; 3], singles: [0; 3] };

    /// The board of a classic 9×9 puzzle.
    ///
    /// The clues are only taken out of their columns, as the first sweep does the rest in passing.
    #[inline(always)]
    pub(crate) fn of(puzzle: &Grid) -> Self {
        let (mut given, mut lacking) = ([[0; MOST_DIGITS]; 4], [EVERY_HOUSE; MOST_DIGITS]);
        let (mut clashes, digits, clues) = (0, puzzle.digits(), puzzle.clue_set());
        for (first, &word) in [0, 64].into_iter().zip(clues.words()) {
            for index in ones(word).map(|it| first + it) {
                let digit = digits[index].map_or(0, Digit::index);
                let masks = layout::masks(Cell::from_index(index));
                given[masks.band % 4][digit] |= masks.bit;
                clashes |= masks.houses & !lacking[digit];
                lacking[digit] ^= masks.houses;
            }
        }
        let mut board = Self::EMPTY;
        // Where clues clash, no cell has a candidate.
        for (band, given) in given.iter().enumerate().take(if clashes == 0 { 3 } else { 0 }) {
            board.singles[band] = given[..9].iter().fold(0, |all, cells| all | cells);
            for digit in 0..9 {
                let open = layout::columns_among(lacking[digit]) & (BAND ^ board.singles[band]);
                board.places[band][digit] = open | given[digit];
            }
        }
        board
    }

    /// The grid of a solved board.
    #[inline(always)]
    pub(super) fn solution(&self) -> Grid {
        let mut digits = [None; 128];
        for row in 0..9 {
            for (digit, word) in self.places[row / 3].iter().enumerate() {
                let in_row = word >> (row as u32 % 3 * ROW) | !FIRST_ROW;
                digits[row * 9 + in_row.trailing_zeros() as usize] = Some(Digit::from_index(digit));
            }
        }
        let mut grid = Grid::empty(Shape::classic(Size::Nine));
        grid.digits_mut().copy_from_slice(&digits[..81]);
        grid
    }

    /// The grid of the cells with one candidate.
    pub(super) fn filled(&self) -> Grid {
        let mut grid = Grid::empty(Shape::classic(Size::Nine));
        let digits = grid.digits_mut();
        each_candidate(
            |band, digit| self.places[band][digit] & self.singles[band],
            |cell, digit| digits[cell.index()] = Some(digit),
        );
        grid
    }

    /// The candidates that the singles leave, and that this board has lost all the same.
    pub(super) fn eliminated(&self) -> Vec<(Cell, Digit)> {
        let mut lacking = [EVERY_HOUSE; MOST_DIGITS];
        each_candidate(
            |band, digit| self.places[band][digit] & self.singles[band],
            |cell, digit| lacking[digit.index()] &= !layout::masks(cell).houses,
        );
        let lost = |band: usize, digit: usize| {
            layout::cells_within(lacking[digit])[band]
                & !self.singles[band]
                & !self.places[band][digit]
        };
        let mut eliminated = Vec::new();
        each_candidate(lost, |cell, digit| eliminated.push((cell, digit)));
        eliminated
    }
}

/// Shows `see` the candidates in the `word` of each band and digit.
#[inline(always)]
fn each_candidate(word: impl Fn(usize, usize) -> u32, mut see: impl FnMut(Cell, Digit)) {
    for digit in 0..9 {
        for (first, bands) in [(0, [word(0, digit), word(1, digit)]), (2, [word(2, digit), 0])] {
            for position in ones(u64::from(bands[0]) | u64::from(bands[1]) << 32) {
                let (band, bit) = (first + position / 32, position % 32);
                see(
                    Cell::from_index(27 * band + bit - bit / ROW as usize),
                    Digit::from_index(digit),
                );
            }
        }
    }
}
