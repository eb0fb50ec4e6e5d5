//! The clues of a 9×9 while it is blanked, kept so that most removals need no search.

use super::board::LaneBoard;
use super::layout::{self, CellBits, GRID};
use crate::digit::{DigitBits, MOST_DIGITS};
use crate::set::Indexed;
use crate::width::{CellSet, Narrow};
use crate::{Cell, Digit, DigitSet, Grid};

/// What the removal of one clue does to a proper puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    /// The puzzle is still proper.
    Harmless,
    /// The puzzle has another solution now.
    Fatal,
    /// Only a search can tell.
    Unknown,
}

/// Some cells of a classic 9×9 solution.
#[derive(Clone)]
pub struct LaneClues {
    /// The cells of each digit in the solution.
    solution: [CellBits; 9],
    clues: CellBits,
    /// For each digit, the rows, the columns and the boxes in which it is no clue. A digit is in a
    /// house once, so a clue that comes or goes flips exactly its own three.
    free: [[CellBits; 3]; 9],
    /// The same by house: the digits that are no clue in each row, column and box.
    missing: [DigitSet; 32],
}

/// Where each cell's row, column and box are in [`LaneClues::missing`].
static HOUSES: [[u8; 3]; 81] = {
    let (mut houses, mut cell) = ([[0; 3]; 81], 0);
    while cell < 81 {
        houses[cell as usize] = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        cell += 1;
    }
    houses
};

impl LaneClues {
    /// The cells `kept` of `solution`.
    #[inline(always)]
    pub fn new(solution: &Grid, kept: CellSet) -> Self {
        let mut cells = [0; MOST_DIGITS];
        for (index, digit) in solution.digits().iter().enumerate().take(81) {
            cells[digit.map_or(0, Digit::index)] |= layout::masks(Cell::from_index(index)).bit;
        }
        let by_digit = std::array::from_fn(|digit| cells[digit]);
        let mut clues = Self {
            solution: by_digit,
            clues: GRID,
            free: [[0; 3]; 9],
            missing: [DigitSet::EMPTY; 32],
        };
        for cell in (CellSet::<Narrow>::below(81) - kept.resize()).iter() {
            solution.get(cell).into_iter().for_each(|digit| clues.flip(cell, digit));
        }
        clues
    }

    /// Takes the clue in `cell` away, or puts it back. `digit` is the solution's.
    #[inline(always)]
    pub fn flip(&mut self, cell: Cell, digit: Digit) {
        let masks = layout::masks(cell);
        self.clues ^= masks.bit;
        for (free, house) in self.free[digit.index()].iter_mut().zip(masks.houses) {
            *free ^= house;
        }
        for house in HOUSES[cell.index()] {
            let missing = &mut self.missing[usize::from(house) % 32];
            *missing = DigitSet::from_bits(missing.bits() ^ DigitSet::of(digit).bits());
        }
    }

    /// Judges the removal of `digit` from `cell`, which has just been flipped.
    #[inline(always)]
    pub fn judge(&self, cell: Cell, digit: Digit) -> Removal {
        let masks = layout::masks(cell);
        let [row, column, block] =
            HOUSES[cell.index()].map(|at| self.missing[usize::from(at) % 32]);
        let rivals = (row & column & block) - DigitSet::of(digit);
        let elsewhere = self.open_places(digit.index()) ^ masks.bit;
        let [row, column, block] = masks.houses.map(|house| elsewhere & house == 0);
        if rivals.is_empty() | row | column | block {
            return Removal::Harmless;
        }
        // Most swaps fail at once, because `digit` would have to go where one of its clues looks.
        let [rows, columns, boxes] = self.free[digit.index()];
        let closed = layout::peers_of_lowest(masks.bit) & !(rows & columns & boxes);
        let blocked = self
            .solution
            .iter()
            .rev()
            .fold(0, |bits, cells| bits << 1 | u16::from(cells & closed != 0));
        let hopeful = rivals - DigitSet::from_bits(blocked);
        if hopeful.iter().any(|rival| self.can_swap(masks.bit, digit, rival)) {
            Removal::Fatal
        } else {
            Removal::Unknown
        }
    }

    /// The board whose solutions are those with another digit than `digit` in the empty `cell`.
    #[inline(always)]
    pub fn without(&self, cell: Cell, digit: Digit) -> LaneBoard {
        let mut board = LaneBoard::new(self.clues, |digit| {
            self.open_places(digit) | self.solution[digit] & self.clues
        });
        let band = cell.index() / 27;
        board.places[digit.index()][band] ^= layout::split(layout::masks(cell).bit)[band];
        board
    }

    #[inline(always)]
    fn open_places(&self, digit: usize) -> CellBits {
        let [rows, columns, boxes] = self.free[digit];
        rows & columns & boxes & !self.clues
    }

    /// Whether two digits can trade places in the solution, from `start` on, without moving a clue.
    #[inline(always)]
    fn can_swap(&self, start: CellBits, first: Digit, second: Digit) -> bool {
        let both = self.solution[first.index()] | self.solution[second.index()];
        let (mut moved, mut waiting) = (start, start);
        while waiting != 0 {
            let pushed = layout::peers_of_lowest(waiting) & both & !moved;
            if pushed & self.clues != 0 {
                return false;
            }
            waiting = waiting & (waiting - 1) | pushed;
            moved |= pushed;
        }
        true
    }
}
