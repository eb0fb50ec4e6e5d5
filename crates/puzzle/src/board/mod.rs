//! The pencil marks that the techniques work on.

mod houses;
mod singles;

use std::ops::Deref;

pub use houses::{HouseIndex, HouseSet, Layout};
pub use singles::{Reach, Singles, deduces};
use sudoku_press_core::internal::CellSet;
use sudoku_press_core::{Cell, Digit, DigitSet, Grid};

use crate::Candidate;

/// The length of a table that any digit fits.
pub const DIGITS: usize = 16;

/// The length of a table that any cell fits.
pub const CELLS: usize = 256;

/// The work after which a puzzle counts as beyond the ladder. Changing it changes grades.
const WORK_LIMIT: u64 = 150_000_000;

/// The bits of each byte, one to an element.
static SPREAD: [[u16; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        table[index / 8][index % 8] = ((index / 8) >> (index % 8)) as u16 & 1;
        index += 1;
    }
    table
};

/// Evaluates `$body` with the constant `$width` set to the words that `$grid`'s cells need.
macro_rules! for_width {
    ($grid:expr, |$width:ident| $body:expr) => {
        if $grid.shape().size().cell_count() <= 128 {
            const $width: usize = 2;
            $body
        } else {
            const $width: usize = sudoku_press_core::internal::WIDE;
            $body
        }
    };
}
pub(crate) use for_width;

/// [`Singles`], and the views of it that harder techniques need.
///
/// The views are only right after [`Board::refresh`], so that a run of singles does not pay for
/// them.
pub struct Board<'a, const W: usize> {
    pub singles: Singles<'a, W>,
    /// The places of each digit at the last refresh.
    refreshed: [CellSet<W>; DIGITS],
    candidates: [DigitSet; CELLS],
    /// The cells with more than 0, 1, 2, 3 and 4 candidates.
    more_than: [CellSet<W>; 5],
    /// The houses with more than 0, 1 and so on empty cells.
    emptier_than: [HouseSet; 9],
    /// The houses that each refresh found changed.
    changes: Vec<HouseSet>,
    work: std::cell::Cell<u64>,
    /// The part of the work that does not count towards the limit.
    ticks: std::cell::Cell<u64>,
}

impl<'a, const W: usize> Deref for Board<'a, W> {
    type Target = Singles<'a, W>;

    fn deref(&self) -> &Self::Target {
        &self.singles
    }
}

impl<'a, const W: usize> Board<'a, W> {
    pub fn new(puzzle: &'a Grid) -> Self {
        Self {
            singles: Singles::new(puzzle),
            refreshed: [CellSet::EMPTY; DIGITS],
            candidates: [DigitSet::EMPTY; CELLS],
            more_than: [CellSet::EMPTY; 5],
            emptier_than: [HouseSet::EMPTY; 9],
            changes: Vec::new(),
            work: 0.into(),
            ticks: 0.into(),
        }
    }

    /// Brings the views up to date.
    pub fn refresh(&mut self) {
        let mut changed = CellSet::EMPTY;
        let mut more_than = [CellSet::EMPTY; 5];
        for digit in self.layout.digits.iter() {
            let places = self.places(digit);
            let before = std::mem::replace(&mut self.refreshed[digit.index()], places);
            changed |= (places | before) - (places & before);
            for count in (1..more_than.len()).rev() {
                more_than[count] |= more_than[count - 1] & places;
            }
            more_than[0] |= places;
        }
        let has_filled = std::mem::replace(&mut self.more_than, more_than)[0] != more_than[0];
        // The candidates of eight cells at a time, from a byte of each digit's places.
        let (side, (eights, _)) = (self.layout.side, self.candidates.as_chunks_mut::<8>());
        for (index, eight) in eights.iter_mut().enumerate().take((side * side).div_ceil(8)) {
            let mut bits = [0; 8];
            for places in self.refreshed[..side].iter().rev() {
                let spread =
                    &SPREAD[usize::from(places.words()[index / 8 % W].to_le_bytes()[index % 8])];
                bits = std::array::from_fn(|cell| bits[cell] << 1 | spread[cell]);
            }
            *eight = bits.map(DigitSet::from_bits);
        }
        if has_filled {
            self.emptier_than = self.layout.tally(self.empty());
        }
        self.changes.push(self.layout.houses_meeting(changed));
        self.tick(35);
    }

    /// The houses whose candidates changed after the refresh `since`, which becomes the latest.
    #[inline]
    pub fn houses_changed(&self, since: &mut usize) -> HouseSet {
        let changes = self.changes.iter().skip(std::mem::replace(since, self.changes.len()));
        changes.fold(HouseSet::EMPTY, |all, &houses| all | houses)
    }

    /// The houses with more than `count` empty cells, where `count` is at most 8.
    #[inline]
    pub fn emptier_than(&self, count: usize) -> HouseSet {
        self.emptier_than[count]
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The cells with two to `most` candidates, where `most` is at most 4.
    #[inline]
    pub fn with_up_to(&self, most: usize) -> CellSet<W> {
        self.more_than[1] - self.more_than[most]
    }

    #[inline]
    pub fn places_in(&self, house: HouseIndex, digit: Digit) -> CellSet<W> {
        self.places(digit) & self.layout.cells(house)
    }

    #[inline]
    pub fn empty_in(&self, house: HouseIndex) -> CellSet<W> {
        self.empty() & self.layout.cells(house)
    }

    /// The candidates that `cells` have among `digits`.
    #[inline]
    pub fn marks(&self, cells: CellSet<W>, digits: DigitSet) -> impl Iterator<Item = Candidate> {
        digits.iter().flat_map(move |digit| {
            (self.places(digit) & cells).iter().map(move |cell| Candidate { cell, digit })
        })
    }

    /// Counts work, in units of about 10 ns.
    #[inline]
    pub fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
    }

    /// Counts work that the limit leaves out: it is small, and depends on how singles are filled.
    #[inline]
    pub fn tick(&self, work: usize) {
        self.ticks.set(self.ticks.get() + work as u64);
    }

    pub fn work(&self) -> u64 {
        self.work.get() + self.ticks.get() + 5 * self.scans
    }

    /// Whether it is time to give up. A search that sees this may return anything.
    pub fn is_exhausted(&self) -> bool {
        self.work.get() > WORK_LIMIT
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ladder::NO_CEILING;
    use crate::techniques::Searches;

    /// Whether a puzzle of dynamic chains gets filled with `left` work to spend, and what it took.
    fn attempt(left: u64) -> (bool, u64) {
        let clues =
            "...9.32.......4.814...1......7.....261.........5..714.3.8.4.9.......9..772..3....";
        let puzzle: Grid = clues.parse().unwrap();
        let (mut board, mut searches) = (Board::<2>::new(&puzzle), Searches::new(false));
        board.work.set(WORK_LIMIT - left);
        while !board.singles.fill(Reach::Houses, board.empty())
            && let Some(step) = searches.next(&mut board, NO_CEILING)
        {
            board.singles.apply(&step.effect);
        }
        (board.empty().is_empty(), board.work.get() + left - WORK_LIMIT)
    }

    #[test]
    fn the_searches_stop_soon_after_the_limit() {
        let (finished, needed) = attempt(WORK_LIMIT);
        assert!(finished && needed < WORK_LIMIT / 20, "{needed}");
        let (finished, taken) = attempt(needed / 2);
        assert!(!finished && taken < needed * 6 / 10, "{taken} of {needed}");
    }
}
