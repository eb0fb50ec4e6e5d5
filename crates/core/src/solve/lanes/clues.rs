//! The clues of a 9×9 while it is blanked, kept so that most removals need no search.

use super::board::LaneBoard;
use super::layout::{self, BAND, CellBits, CellMasks, HouseBits};
use crate::digit::{DigitBits, MOST_DIGITS};
use crate::set::Indexed;
use crate::width::{CellSet, Narrow};
use crate::{Cell, Digit, DigitSet, Grid};

/// What the removal of one clue does to a proper puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    /// The other clues force its digit.
    Harmless,
    /// The puzzle has another solution now.
    Fatal,
    /// Only a search can tell.
    Unknown,
}

/// Some cells of a classic 9×9 solution.
#[derive(Clone)]
pub struct LaneClues {
    digits: [Digit; 128],
    /// The cells of each digit in the solution, and the same for each band.
    solution: [CellBits; MOST_DIGITS],
    in_band: [[u32; MOST_DIGITS]; 3],
    /// For each band, the cells that are no clues.
    empty: [u32; 4],
    /// For each digit, the houses in which it is no clue. A digit is in a house once, so a clue that
    /// comes or goes flips exactly its own three.
    lacking: [HouseBits; MOST_DIGITS],
    /// The same by house.
    missing: [u16; 32],
}

impl LaneClues {
    /// The cells `kept` of `solution`.
    #[inline(always)]
    pub fn new(solution: &Grid, kept: CellSet) -> Self {
        let mut clues = Self {
            digits: [Digit::from_index(0); _],
            solution: [0; _],
            in_band: [[0; _]; _],
            empty: [0; 4],
            lacking: [0; _],
            missing: [0; _],
        };
        for (own, digit) in clues.digits.iter_mut().zip(solution.digits()) {
            *own = digit.unwrap_or(*own);
        }
        for band in 0..3 {
            for index in 0..27 {
                clues.in_band[band][clues.digits[27 * band + index].index()] |=
                    1 << (index + index / 9);
            }
        }
        let [top, middle, bottom] = &clues.in_band;
        (0..9).for_each(|it| clues.solution[it] = layout::join([top[it], middle[it], bottom[it]]));
        (CellSet::<Narrow>::below(81) - kept.resize()).iter().for_each(|cell| clues.flip(cell));
        clues
    }

    #[inline(always)]
    fn digit(&self, cell: Cell) -> Digit {
        self.digits[cell.index() % self.digits.len()]
    }

    /// Takes the clue in `cell` away, or puts it back.
    #[inline(always)]
    pub fn flip(&mut self, cell: Cell) {
        let (masks, digit) = (layout::masks(cell), self.digit(cell).index());
        self.empty[masks.band % 4] ^= masks.bit;
        self.lacking[digit] ^= masks.houses;
        for place in masks.house_places {
            self.missing[usize::from(place) % 32] ^= 1 << digit;
        }
    }

    /// Takes the clue in `cell` away, and tells what that does.
    #[inline(always)]
    pub fn remove(&mut self, cell: Cell) -> Removal {
        let (masks, digit) = (layout::masks(cell), self.digit(cell));
        let &CellMasks { band, bit, lines: [row, column, block], house_places, .. } = masks;
        let missing = |house: usize| self.missing[usize::from(house_places[house]) % 32];
        let rivals = DigitSet::from_bits(missing(0) & missing(1) & missing(2));
        self.flip(cell);
        if rivals.is_empty() {
            return Removal::Harmless;
        }
        let free = layout::cells_within(self.lacking[digit.index()]);
        let [top, middle, bottom, _] = self.empty;
        let open = [free[0] & top, free[1] & middle, free[2] & bottom];
        let band = band.min(2);
        let (own, beside) = (open[band] ^ bit, open[[1, 0, 0][band]] | open[[2, 2, 1][band]]);
        if (own & row).min(own & block).min((own | beside) & column) == 0 {
            return Removal::Harmless;
        }
        // Most swaps fail at once, because `digit` would have to go where one of its clues looks.
        let start = 32 * band as u32 + bit.trailing_zeros();
        let closed = layout::peers_at(start) & !layout::join(free);
        let ([top, middle, bottom], mut blocked) = (&self.in_band, 0u32);
        for rival in 0..MOST_DIGITS {
            let cells = top[rival] & closed as u32
                | middle[rival] & (closed >> 32) as u32
                | bottom[rival] & (closed >> 64) as u32;
            blocked |= if cells == 0 { 0 } else { 1 << rival };
        }
        let hopeful = rivals - DigitSet::from_bits(blocked as u16);
        if hopeful.iter().any(|rival| self.can_swap(start, digit, rival)) {
            Removal::Fatal
        } else {
            Removal::Unknown
        }
    }

    /// A board whose solutions are those with another digit in the empty `cell`. Its clues are taken
    /// out of their columns, as in [`LaneBoard::of`].
    #[inline(always)]
    pub fn without(&self, cell: Cell) -> LaneBoard {
        let mut board = LaneBoard::EMPTY;
        for (band, words) in board.places.iter_mut().enumerate() {
            for (digit, word) in words.iter_mut().enumerate() {
                let columns = layout::columns_among(self.lacking[digit]);
                *word = self.in_band[band][digit] | columns & self.empty[band];
            }
            board.singles[band] = BAND ^ self.empty[band];
        }
        let masks = layout::masks(cell);
        board.places[masks.band.min(2)][self.digit(cell).index().min(8)] ^= masks.bit;
        board
    }

    /// Whether two digits can trade places in the solution without moving a clue, if the cell at the
    /// bit `start` does.
    #[inline(always)]
    fn can_swap(&self, start: u32, first: Digit, second: Digit) -> bool {
        let both = self.solution[first.index()] | self.solution[second.index()];
        let [top, middle, bottom, _] = self.empty;
        let clues = both & !layout::join([top, middle, bottom]);
        let mut waiting = layout::peers_at(start) & both;
        let mut unmoved = both ^ waiting ^ 1 << start;
        while waiting != 0 {
            let pushed = layout::peers_at(waiting.trailing_zeros()) & unmoved;
            if pushed & clues != 0 {
                return false;
            }
            waiting = waiting & (waiting - 1) | pushed;
            unmoved ^= pushed;
        }
        true
    }
}
