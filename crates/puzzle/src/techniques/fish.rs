//! X-wings, swordfish and jellyfish: a digit's places in some lines lie in as many crossing lines.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, HouseSet, MOST_DIGITS, Width};
use sudoku_press_core::{Digit, DigitSet};

use super::combinations;
use crate::board::Board;
use crate::board::view::ShapeView;
use crate::candidate::Effect;
use crate::step::{Argument, Pattern};
use crate::{Step, Technique};

/// One fish. Fish sort in scan order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fish<W: Width> {
    in_rows: bool,
    bases: HouseSet<W>,
    pub digit: Digit,
    covers: HouseSet<W>,
}

impl<W: Width> Fish<W> {
    /// Calls `found` for each fish of `size` lines that would remove one of the digit's `places`.
    pub fn each(
        view: &ShapeView<W>,
        digit: Digit,
        places: CellSet<W>,
        lacking: HouseSet<W>,
        size: usize,
        mut found: impl FnMut(Self),
    ) {
        // The rows of two grids may overlap, so a fish keeps to one.
        for [rows, columns] in view.lines.iter().map(|lines| lines.map(|it| it.resize::<W>())) {
            // With fewer lines, the others hold a smaller fish.
            if (lacking & rows).len() < 2 * size {
                continue;
            }
            let more_than: [HouseSet<W>; 5] = view.tally(places);
            for (lines, across) in [(columns, rows), (rows, columns)] {
                let short = lines & (more_than[1] - more_than[size]);
                if short.len() < size {
                    continue;
                }
                let options = short.iter().map(|line| {
                    (HouseSet::of(line), view.houses_meeting(places & view.cells(line)) & across)
                });
                combinations::find(options, size, |bases, covers| {
                    let fish = Self { in_rows: lines == rows, bases, digit, covers };
                    if fish.barred(view).meets(places) {
                        found(fish);
                    }
                    None::<()>
                });
            }
        }
    }

    /// The cells that cannot hold the digit.
    pub fn barred(self, view: &ShapeView<W>) -> CellSet<W> {
        view.cells_of(self.covers) - self.base_cells(view)
    }

    pub fn base_cells(self, view: &ShapeView<W>) -> CellSet<W> {
        view.cells_of(self.bases)
    }
}

/// The search for one size of fish. It remembers the places with which a digit had none.
pub struct FishSearch<W: Width> {
    technique: Technique,
    size: usize,
    ruled_out: [CellSet<W>; MOST_DIGITS],
}

impl<W: Width> FishSearch<W> {
    pub const fn new(technique: Technique, size: usize) -> Self {
        Self { technique, size, ruled_out: [CellSet::EMPTY; MOST_DIGITS] }
    }

    pub fn find(&mut self, board: &Board<W>) -> Option<Step> {
        let view = &board.view;
        let mut first: Option<Fish<W>> = None;
        for digit in view.digits.iter() {
            let (places, ruled_out) = (board.places(digit), &mut self.ruled_out[digit.index()]);
            if std::mem::replace(ruled_out, places) != places {
                board.count_work(10);
                Fish::each(view, digit, places, board.lacking(digit), self.size, |fish| {
                    *ruled_out = CellSet::EMPTY;
                    first = Some(first.map_or(fish, |first| first.min(fish)));
                });
            }
        }
        let fish @ Fish { bases, covers, digit, .. } = first?;
        let digits = DigitSet::of(digit);
        let effect = Effect::removing(board.marks(fish.barred(view), digits))?;
        let cells = board.places(digit) & fish.base_cells(view);
        let pattern = Pattern::new(cells, digits, bases | covers);
        let argument =
            Argument::Confined { bases: bases.resize(), covers: covers.resize(), then: None };
        Some(Step::new(self.technique, effect, pattern, argument))
    }
}
