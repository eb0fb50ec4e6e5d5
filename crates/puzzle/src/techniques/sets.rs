//! Naked and hidden pairs, triplets and quads.

use sudoku_press_core::DigitSet;
use sudoku_press_core::internal::CellSet;

use super::subsets::Options;
use crate::board::{Board, HouseIndex, HouseSet};
use crate::step::{Argument, Effect, Pattern};
use crate::{Candidate, Step, Technique};

/// The search for one kind of set. It remembers the houses that have none.
#[derive(Clone, Copy)]
pub struct Sets {
    technique: Technique,
    size: usize,
    barren: HouseSet,
}

impl Sets {
    pub const fn new(technique: Technique, size: usize) -> Self {
        Self { technique, size, barren: HouseSet::EMPTY }
    }

    /// Has `houses` searched again, because their candidates changed.
    pub fn forget(&mut self, houses: HouseSet) {
        self.barren -= houses;
    }

    fn scan<const W: usize>(
        &mut self,
        board: &Board<W>,
        argument: Argument,
        search: impl Fn(HouseIndex) -> Option<(Effect, CellSet<W>, DigitSet)>,
    ) -> Option<Step> {
        for kind in board.layout.kinds() {
            for house in (kind - self.barren).iter() {
                board.spend(2);
                if let Some((effect, cells, digits)) = search(house) {
                    let pattern = Pattern::new(cells, digits, HouseSet::of(house));
                    return Some(Step::new(self.technique, effect, pattern, argument));
                }
                self.barren |= HouseSet::of(house);
            }
        }
        None
    }

    pub fn naked<const W: usize>(&mut self, board: &Board<W>) -> Option<Step> {
        let size = self.size;
        self.scan(board, Argument::NakedSet, |house| {
            let empty = board.empty_in(house);
            let small = empty & board.with_up_to(size);
            // With fewer empty cells, the rest of the house is a smaller hidden set.
            if small.len() < size || empty.len() < 2 * size {
                return None;
            }
            cell_options(board, small).find(size, |cells, digits| {
                Some((Effect::removing(board.marks(empty - cells, digits))?, cells, digits))
            })
        })
    }

    pub fn hidden<const W: usize>(&mut self, board: &Board<W>) -> Option<Step> {
        let size = self.size;
        self.scan(board, Argument::HiddenSet, |house| {
            if board.empty_in(house).len() <= 2 * size {
                return None;
            }
            let scarce = Tally::new(board, house).with_up_to(size);
            digit_options(board, house, scarce).find(size, |digits, cells| {
                let removed = board.marks(cells, board.layout.digits - digits);
                Some((Effect::removing(removed)?, cells, digits))
            })
        })
    }

    /// A hidden set that leaves another digit one place in its house.
    pub fn direct<const W: usize>(&mut self, board: &Board<W>) -> Option<Step> {
        let size = self.size;
        self.scan(board, Argument::HiddenSet, |house| {
            // Without a cell to spare, the one outside the set would be the last of its house.
            if board.empty_in(house).len() <= size {
                return None;
            }
            let tally = Tally::new(board, house);
            let (scarce, others) = (tally.with_up_to(size), tally.with_up_to(size + 1));
            if scarce.len() < size || others.len() <= size {
                return None;
            }
            digit_options(board, house, scarce).find(size, |digits, cells| {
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

/// The digits with more than 0, 1, 2, 3 and 4 places in a house.
pub struct Tally([DigitSet; 5]);

impl Tally {
    #[inline]
    pub fn new<const W: usize>(board: &Board<W>, house: HouseIndex) -> Self {
        Self::of(board.layout.house(house).cells().iter().map(|&cell| board.candidates(cell)))
    }

    /// Counts over the candidates of each cell.
    #[inline]
    pub fn of(cells: impl Iterator<Item = DigitSet>) -> Self {
        let mut more_than = [DigitSet::EMPTY; 5];
        for candidates in cells {
            for count in (1..more_than.len()).rev() {
                more_than[count] |= more_than[count - 1] & candidates;
            }
            more_than[0] |= candidates;
        }
        Self(more_than)
    }

    /// The digits with any place.
    pub fn present(&self) -> DigitSet {
        self.0[0]
    }

    /// The digits with two to `most` places.
    #[inline]
    pub fn with_up_to(&self, most: usize) -> DigitSet {
        self.0[1] - self.0[most]
    }
}

/// Some cells of one house, each with its candidates.
#[inline]
pub fn cell_options<const W: usize>(
    board: &Board<W>,
    cells: CellSet<W>,
) -> Options<CellSet<W>, DigitSet> {
    Options::new(cells.iter().map(|cell| (CellSet::of(cell), board.candidates(cell))))
}

/// Some digits, each with its places in `house`.
#[inline]
pub fn digit_options<const W: usize>(
    board: &Board<W>,
    house: HouseIndex,
    digits: DigitSet,
) -> Options<DigitSet, CellSet<W>> {
    Options::new(digits.iter().map(|digit| (DigitSet::of(digit), board.places_in(house, digit))))
}
