//! X-wings, swordfish and jellyfish: a digit's places in some lines lie in as many crossing lines.

use sudoku_press_core::internal::CellSet;
use sudoku_press_core::{Digit, DigitSet};

use super::subsets;
use crate::board::{Board, DIGITS, HouseSet, Layout};
use crate::step::{Argument, Effect, Pattern};
use crate::{Step, Technique};

/// One fish. Fish sort in scan order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fish {
    in_rows: bool,
    bases: HouseSet,
    pub digit: Digit,
    covers: HouseSet,
}

impl Fish {
    /// Calls `found` for each fish of `size` lines that would remove one of the digit's `places`.
    pub fn each<const W: usize>(
        layout: &Layout<W>,
        digit: Digit,
        places: CellSet<W>,
        lacking: HouseSet,
        size: usize,
        mut found: impl FnMut(Self),
    ) {
        // With fewer lines, the others hold a smaller fish.
        if (lacking & layout.rows).len() < 2 * size {
            return;
        }
        let more_than: [HouseSet; 5] = layout.tally(places);
        for (lines, across) in [(layout.columns, layout.rows), (layout.rows, layout.columns)] {
            let short = lines & (more_than[1] - more_than[size]);
            if short.len() < size {
                continue;
            }
            let options = short.iter().map(|line| {
                (HouseSet::of(line), layout.houses_meeting(places & layout.cells(line)) & across)
            });
            subsets::find(options, size, |bases, covers| {
                let fish = Self { in_rows: lines == layout.rows, bases, digit, covers };
                if !(fish.barred(layout) & places).is_empty() {
                    found(fish);
                }
                None::<()>
            });
        }
    }

    /// The cells that cannot hold the digit.
    pub fn barred<const W: usize>(self, layout: &Layout<W>) -> CellSet<W> {
        layout.cells_of(self.covers) - self.base_cells(layout)
    }

    pub fn base_cells<const W: usize>(self, layout: &Layout<W>) -> CellSet<W> {
        layout.cells_of(self.bases)
    }
}

/// The search for one size of fish. It remembers the places with which a digit had none.
pub struct Fishery<const W: usize> {
    technique: Technique,
    size: usize,
    barren: [CellSet<W>; DIGITS],
}

impl<const W: usize> Fishery<W> {
    pub const fn new(technique: Technique, size: usize) -> Self {
        Self { technique, size, barren: [CellSet::EMPTY; DIGITS] }
    }

    pub fn find(&mut self, board: &Board<W>) -> Option<Step> {
        let layout = &board.layout;
        let mut first: Option<Fish> = None;
        for digit in layout.digits.iter() {
            let (places, barren) = (board.places(digit), &mut self.barren[digit.index()]);
            if std::mem::replace(barren, places) != places {
                board.spend(10);
                Fish::each(layout, digit, places, board.lacking(digit), self.size, |fish| {
                    *barren = CellSet::EMPTY;
                    first = Some(first.map_or(fish, |first| first.min(fish)));
                });
            }
        }
        let fish @ Fish { bases, covers, digit, .. } = first?;
        let digits = DigitSet::of(digit);
        let effect = Effect::removing(board.marks(fish.barred(layout), digits))?;
        let cells = board.places(digit) & fish.base_cells(layout);
        let pattern = Pattern::new(cells, digits, bases | covers);
        let argument = Argument::Confined { bases, covers, then: None };
        Some(Step::new(self.technique, effect, pattern, argument))
    }
}
