//! Naked and hidden pairs, triplets and quads.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, HouseIndex, HouseSet, Width};
use sudoku_press_core::{Cell, DigitSet};

use super::combinations;
use crate::board::Board;
use crate::candidate::Effect;
use crate::step::{Argument, Pattern};
use crate::{Candidate, Step, Technique};

/// The search for one kind of set of `SIZE` digits. It remembers the houses that have none.
pub struct Sets<W: Width, const SIZE: usize> {
    technique: Technique,
    ruled_out: HouseSet<W>,
    /// How many refreshes of the board that is known for.
    as_of: usize,
}

impl<W: Width, const SIZE: usize> Sets<W, SIZE> {
    pub const fn new(technique: Technique) -> Self {
        Self { technique, ruled_out: HouseSet::EMPTY, as_of: 0 }
    }

    /// Searches those of `houses` that may have changed.
    #[inline]
    fn scan(
        &mut self,
        board: &Board<W>,
        houses: HouseSet<W>,
        argument: Argument,
        search: impl Fn(HouseIndex) -> Option<(Effect, CellSet<W>, DigitSet)>,
    ) -> Option<Step> {
        self.ruled_out -= board.houses_changed(&mut self.as_of);
        for kind in board.view.kinds() {
            for house in ((kind & houses) - self.ruled_out).iter() {
                board.count_budget_work(3 * SIZE);
                if let Some((effect, cells, digits)) = search(house) {
                    let pattern = Pattern::new(cells, digits, HouseSet::of(house));
                    return Some(Step::new(self.technique, effect, pattern, argument));
                }
                self.ruled_out |= HouseSet::of(house);
            }
        }
        None
    }

    pub fn naked(&mut self, board: &Board<W>) -> Option<Step> {
        let small = board.with_up_to(SIZE);
        // With fewer empty cells, the rest of the house is a smaller hidden set.
        let houses = board.emptier_than(2 * SIZE - 1) & board.view.tally::<SIZE>(small)[SIZE - 1];
        self.scan(board, houses, Argument::NakedSet, |house| {
            let empty = board.empty_in(house);
            combinations::find(
                cell_options(board, (empty & small).iter()),
                SIZE,
                |cells, digits| {
                    Some((Effect::removing(board.marks(empty - cells, digits))?, cells, digits))
                },
            )
        })
    }

    pub fn hidden(&mut self, board: &Board<W>) -> Option<Step> {
        self.scan(board, board.emptier_than(2 * SIZE), Argument::HiddenSet, |house| {
            let scarce = PlaceCounts::new(board, house).with_up_to(SIZE);
            combinations::find(digit_options(board, house, scarce), SIZE, |digits, cells| {
                let removed = board.marks(cells, board.view.digits - digits);
                Some((Effect::removing(removed)?, cells, digits))
            })
        })
    }

    /// A hidden set that leaves another digit one place in its house.
    pub fn direct(&mut self, board: &Board<W>) -> Option<Step> {
        // If only one cell of a house is outside the set, it is a naked single, and those are few.
        let houses = board.emptier_than(SIZE + 1)
            | board.emptier_than(SIZE) & board.view.houses_meeting(board.naked());
        self.scan(board, houses, Argument::HiddenSet, |house| {
            let tally = PlaceCounts::new(board, house);
            let (scarce, others) = (tally.with_up_to(SIZE), tally.with_up_to(SIZE + 1));
            if scarce.len() < SIZE || others.len() <= SIZE {
                return None;
            }
            combinations::find(digit_options(board, house, scarce), SIZE, |digits, cells| {
                let single = (others - digits).iter().find_map(|digit| {
                    Some(Candidate {
                        cell: (board.places_in(house, digit) - cells).single()?,
                        digit,
                    })
                })?;
                Some((Effect::Place(single), cells, digits))
            })
        })
    }
}

/// The digits with more than 0, 1, 2, 3 and 4 places in a house, in 16 bits each.
#[derive(Clone, Copy)]
pub struct PlaceCounts(u128);

impl PlaceCounts {
    #[inline]
    pub fn new<W: Width>(board: &Board<W>, house: HouseIndex) -> Self {
        Self::of(board.view.house(house).cells().iter().map(|&cell| board.candidates(cell)))
    }

    /// Counts over the candidates of each cell.
    #[inline]
    pub fn of(cells: impl Iterator<Item = DigitSet>) -> Self {
        Self(cells.fold(0, |tally, candidates| {
            let bits = u64::from(candidates.bits());
            let repeated = u128::from(bits) << 64 | u128::from(bits * 0x0001_0001_0001_0001);
            tally | (tally << 16 | 0xffff) & repeated
        }))
    }

    #[inline]
    pub fn with_more_than(self, count: usize) -> DigitSet {
        DigitSet::from_bits((self.0 >> (16 * count)) as u16)
    }

    /// The digits with two to `most` places.
    #[inline]
    pub fn with_up_to(self, most: usize) -> DigitSet {
        self.with_more_than(1) - self.with_more_than(most)
    }
}

/// Some cells, each with its candidates.
#[inline]
pub fn cell_options<W: Width>(
    board: &Board<W>,
    cells: impl Iterator<Item = Cell>,
) -> impl Iterator<Item = (CellSet<W>, DigitSet)> {
    cells.map(|cell| (CellSet::of(cell), board.candidates(cell)))
}

/// Some digits, each with its places in `house`.
#[inline]
pub fn digit_options<W: Width>(
    board: &Board<W>,
    house: HouseIndex,
    digits: DigitSet,
) -> impl Iterator<Item = (DigitSet, CellSet<W>)> {
    let cells = board.empty_in(house);
    digits.iter().map(move |digit| (DigitSet::of(digit), board.places(digit) & cells))
}
