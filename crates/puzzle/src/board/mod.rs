//! The pencil marks that the techniques work on.

pub mod markings;
pub mod singles;
pub mod view;

use std::ops::Deref;

use markings::Markings;
use singles::Singles;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, HouseIndex, HouseSet, MOST_DIGITS, Width};
use sudoku_press_core::{Cell, Digit, DigitSet, Grid};

use crate::Candidate;
use crate::ladder::Ladder;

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

/// [`Singles`], and the views of it that harder techniques need.
///
/// The views are only right after [`Board::refresh`], so that a run of singles does not pay for
/// them.
pub struct Board<'a, W: Width> {
    pub singles: Singles<'a, W>,
    pub ladder: Ladder<'a>,
    /// Present for a kind with more rules than houses.
    pub markings: Option<Box<Markings<'a, W>>>,
    /// The places of each digit at the last refresh.
    refreshed: [CellSet<W>; MOST_DIGITS],
    candidates: W::PerCell<DigitSet>,
    /// The cells with more than 0, 1, 2, 3 and 4 candidates.
    more_than: [CellSet<W>; 5],
    /// The houses with more than 0, 1 and so on empty cells.
    emptier_than: [HouseSet<W>; 9],
    /// The houses that each refresh found changed.
    changes: Vec<HouseSet<W>>,
    work: std::cell::Cell<u64>,
    /// The part of the work that counts towards budgets alone.
    budget_work: std::cell::Cell<u64>,
}

impl<'a, W: Width> Deref for Board<'a, W> {
    type Target = Singles<'a, W>;

    fn deref(&self) -> &Self::Target {
        &self.singles
    }
}

impl<'a, W: Width> Board<'a, W> {
    pub fn new(puzzle: &'a Grid, ladder: Ladder<'a>) -> Self {
        Self {
            ladder,
            singles: Singles::new(puzzle),
            markings: (!puzzle.shape().kind().is_of_houses())
                .then(|| Markings::new(puzzle.shape()).into()),
            refreshed: [CellSet::EMPTY; MOST_DIGITS],
            candidates: W::per_cell(DigitSet::EMPTY),
            more_than: [CellSet::EMPTY; 5],
            emptier_than: [HouseSet::EMPTY; 9],
            changes: Vec::new(),
            work: 0.into(),
            budget_work: 0.into(),
        }
    }

    /// Brings the views up to date.
    pub fn refresh(&mut self) {
        let mut changed = CellSet::EMPTY;
        let mut more_than = [CellSet::EMPTY; 5];
        for digit in self.view.digits.iter() {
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
        let (side, cells) = (self.view.side, self.view.cell_count());
        let (eights, _) = self.candidates.as_mut().as_chunks_mut::<8>();
        for (index, eight) in eights.iter_mut().enumerate().take(cells.div_ceil(8)) {
            let mut bits = [0; 8];
            for places in self.refreshed[..side].iter().rev() {
                let spread =
                    &SPREAD[usize::from(places.words()[index / 8].to_le_bytes()[index % 8])];
                bits = std::array::from_fn(|cell| bits[cell] << 1 | spread[cell]);
            }
            *eight = bits.map(DigitSet::from_bits);
        }
        if has_filled {
            self.emptier_than = self.view.tally(self.empty());
        }
        self.changes.push(self.view.houses_meeting(changed));
        self.count_budget_work(35);
    }

    /// The houses whose candidates changed after the refresh `since`, which becomes the latest.
    #[inline]
    pub fn houses_changed(&self, since: &mut usize) -> HouseSet<W> {
        let changes = self.changes.iter().skip(std::mem::replace(since, self.changes.len()));
        changes.fold(HouseSet::EMPTY, |all, &houses| all | houses)
    }

    /// The houses with more than `count` empty cells, where `count` is at most 8.
    #[inline]
    pub fn emptier_than(&self, count: usize) -> HouseSet<W> {
        self.emptier_than[count]
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates.as_ref()[cell.index()]
    }

    /// The cells with two to `most` candidates, where `most` is at most 4.
    #[inline]
    pub fn with_up_to(&self, most: usize) -> CellSet<W> {
        self.more_than[1] - self.more_than[most]
    }

    #[inline]
    pub fn places_in(&self, house: HouseIndex, digit: Digit) -> CellSet<W> {
        self.places(digit) & self.view.cells(house)
    }

    #[inline]
    pub fn empty_in(&self, house: HouseIndex) -> CellSet<W> {
        self.empty() & self.view.cells(house)
    }

    /// The candidates that `cells` have among `digits`.
    #[inline]
    pub fn marks(&self, cells: CellSet<W>, digits: DigitSet) -> impl Iterator<Item = Candidate> {
        digits.iter().flat_map(move |digit| {
            (self.places(digit) & cells).iter().map(move |cell| Candidate { cell, digit })
        })
    }

    /// Counts work towards the ladder's limit, in units of about 10 ns. A change here changes
    /// grades.
    #[inline]
    pub fn count_work(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
    }

    /// Counts work towards budgets alone, so never towards a grade. It is small, and depends on how
    /// singles are filled.
    #[inline]
    pub fn count_budget_work(&self, work: usize) {
        self.budget_work.set(self.budget_work.get() + work as u64);
    }

    pub fn work(&self) -> u64 {
        self.work.get() + self.budget_work.get() + 5 * self.scans
    }

    /// Whether it is time to give up. A search that sees this may return anything.
    pub fn is_exhausted(&self) -> bool {
        self.ladder.gives_up_after(self.work.get())
    }
}
