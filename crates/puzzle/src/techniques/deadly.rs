//! What unique loops and BUGs share: a pattern that would allow a second solution but for a few
//! *extra* candidates, one of which must therefore be true. Their cells are the *roofs*.

use sudoku_press_core::internal::{CellSet, HouseIndex, HouseSet, Width};
use sudoku_press_core::{Cell, DigitSet};

use super::combinations;
use super::sets::cell_options;
use crate::board::Board;
use crate::candidate::Effect;
use crate::step::{Argument, Escape, Pattern};
use crate::{Candidate, Step, Technique};

pub struct Deadly<'a, W: Width> {
    pub board: &'a Board<'a, W>,
    pattern: Pattern,
    extras: Vec<Candidate>,
    pub roofs: CellSet<W>,
    /// The digits of the extras.
    pub digits: DigitSet,
}

impl<'a, W: Width> Deadly<'a, W> {
    pub fn new(board: &'a Board<W>, pattern: Pattern, mut extras: Vec<Candidate>) -> Self {
        extras.sort_unstable();
        let roofs = extras.iter().map(|extra| extra.cell).collect();
        let digits = extras.iter().map(|extra| extra.digit).collect();
        Self { board, pattern, extras, roofs, digits }
    }

    /// The houses that hold every roof, in scan order.
    pub fn shared_houses(&self) -> impl Iterator<Item = HouseIndex> + use<W> {
        self.board.view.rows_first(self.board.view.houses_around(self.roofs))
    }

    /// The candidates of the roofs that are not extras.
    pub fn ordinary(&self) -> impl Iterator<Item = Candidate> {
        let marks = self.board.marks(self.roofs, self.board.view.digits);
        marks.filter(|mark| !self.extras.contains(mark))
    }

    /// Type 1: the only roof holds an extra.
    pub fn one_cell(&self) -> Option<(Effect, Escape)> {
        self.roofs.single()?;
        Some((Effect::removing(self.ordinary())?, Escape::OneCell))
    }

    /// Type 2: one of the roofs holds the only extra digit.
    pub fn one_digit(&self) -> Option<(Effect, Escape)> {
        self.digits.single()?;
        let seeing = self.board.view.seeing_all(self.roofs);
        Some((Effect::removing(self.board.marks(seeing, self.digits))?, Escape::OneDigit))
    }

    /// Type 3: the extras and some `cells` of `house` make a naked set of `size` digits.
    ///
    /// Those cells must have all of the set's digits between them, but for the `optional` ones.
    pub fn naked_set(
        &self,
        house: HouseIndex,
        cells: impl Iterator<Item = Cell>,
        size: usize,
        optional: DigitSet,
    ) -> Option<(Effect, Escape)> {
        let board = self.board;
        board.count_work(5);
        combinations::find_with(
            cell_options(board, cells),
            size - 1,
            self.digits,
            size,
            |cells, digits| {
                let own = cells.iter().fold(optional, |own, cell| own | board.candidates(cell));
                let removed = board.marks(board.empty_in(house) - self.roofs - cells, digits);
                let effect = (digits - own).is_empty().then(|| Effect::removing(removed))??;
                Some((effect, Escape::NakedSet(Pattern::new(cells, digits, HouseSet::of(house)))))
            },
        )
    }

    pub fn step(&self, technique: Technique, (effect, escape): (Effect, Escape)) -> Step {
        let houses = match escape {
            Escape::NakedSet(set) | Escape::HiddenSet(set) => set.houses,
            Escape::Locked { house, .. } => HouseSet::of(house),
            Escape::OneCell | Escape::OneDigit => HouseSet::EMPTY,
        };
        let argument = Argument::Deadly { extras: self.extras.clone(), escape };
        Step::new(technique, effect, Pattern { houses, ..self.pattern }, argument)
    }
}
