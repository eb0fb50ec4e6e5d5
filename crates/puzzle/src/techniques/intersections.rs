//! Pointing and claiming: a digit's places in one house all lie in another.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, HouseIndex, HouseSet, MOST_DIGITS, Width};
use sudoku_press_core::{Digit, DigitSet};

use crate::board::Board;
use crate::board::view::ShapeView;
use crate::candidate::Effect;
use crate::step::{Argument, Pattern};
use crate::{Candidate, Rating, Step, Technique};

const DIRECT_CLAIMING: Rating = Rating::from_tenths(19);

/// The places of `digit` in `base` all lie in `cover`, which has others. Locks sort in scan order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lock {
    pass: u8,
    pub base: HouseIndex,
    pub cover: HouseIndex,
    pub digit: Digit,
}

impl Lock {
    /// Calls `found` for each lock of a digit that has `places` and is `lacking` in some houses.
    #[inline]
    pub fn each<W: Width>(
        view: &ShapeView<W>,
        digit: Digit,
        places: CellSet<W>,
        lacking: HouseSet<W>,
        mut found: impl FnMut(Self),
    ) {
        // Any two houses that share two cells include a block, so the blocks see every lock.
        for block in (lacking & view.blocks).iter() {
            let inside = places & view.cells(block);
            let (mut once, mut twice, mut always) = (HouseSet::EMPTY, HouseSet::EMPTY, view.all);
            for houses in inside.iter().map(|cell| view.houses_of(cell)) {
                twice |= once & houses;
                once |= houses;
                always &= houses;
            }
            for other in (twice - HouseSet::of(block)).iter() {
                let is_row = u8::from(!view.columns.contains(other));
                let goes_on = !((places & view.cells(other)) - inside).is_empty();
                if always.contains(other) && goes_on {
                    found(Self { pass: is_row, base: block, cover: other, digit });
                } else if !always.contains(other) && !goes_on && !view.blocks.contains(other) {
                    found(Self { pass: 2 + is_row, base: other, cover: block, digit });
                }
            }
        }
    }

    pub fn technique(self) -> Technique {
        if self.pass < 2 { Technique::Pointing } else { Technique::Claiming }
    }

    /// The cells that cannot hold the digit.
    pub fn barred<W: Width>(self, view: &ShapeView<W>) -> CellSet<W> {
        view.cells(self.cover) - view.cells(self.base)
    }

    /// The hidden single that the lock leaves in another house of its base's kind.
    fn single<W: Width>(self, board: &Board<W>) -> Option<(HouseIndex, Candidate)> {
        let Self { base, digit, .. } = self;
        let barred = self.barred(&board.view) & board.places(digit);
        let kind = board.view.kinds().into_iter().find(|kind| kind.contains(base))?;
        (board.view.houses_meeting(barred) & kind).iter().find_map(|house| {
            let cell = (board.places_in(house, digit) - barred).single()?;
            Some((house, Candidate { cell, digit }))
        })
    }

    fn step<W: Width>(
        self,
        board: &Board<W>,
        technique: Technique,
        effect: Effect,
        then: Option<HouseIndex>,
    ) -> Step {
        let (bases, covers) = (HouseSet::of(self.base), HouseSet::of(self.cover));
        let houses = bases | covers | then.map_or(HouseSet::EMPTY, HouseSet::of);
        let cells = board.places_in(self.base, self.digit);
        let pattern = Pattern::new(cells, DigitSet::of(self.digit), houses.resize());
        Step::new(technique, effect, pattern, Argument::Confined { bases, covers, then })
    }
}

/// The first lock of each digit, remembered for as long as its places stay the same.
pub struct Intersections<W: Width> {
    places: [CellSet<W>; MOST_DIGITS],
    first: [Option<Lock>; MOST_DIGITS],
    first_direct: [Option<Lock>; MOST_DIGITS],
}

impl<W: Width> Intersections<W> {
    pub fn new() -> Self {
        Self { places: [CellSet::EMPTY; _], first: [None; _], first_direct: [None; _] }
    }

    fn update(&mut self, board: &Board<W>) {
        for digit in board.view.digits.iter() {
            let places = board.places(digit);
            if std::mem::replace(&mut self.places[digit.index()], places) == places {
                continue;
            }
            board.count_budget_work(14);
            let (mut first, mut direct) = (None, None);
            Lock::each(&board.view, digit, places, board.lacking(digit), |lock| {
                if first.is_none_or(|first| lock < first) {
                    first = Some(lock);
                }
                if direct.is_none_or(|direct| lock < direct) && lock.single(board).is_some() {
                    direct = Some(lock);
                }
            });
            (self.first[digit.index()], self.first_direct[digit.index()]) = (first, direct);
        }
    }

    pub fn direct(&mut self, board: &Board<W>) -> Option<Step> {
        self.update(board);
        let lock = self.first_direct.into_iter().flatten().min()?;
        let (house, single) = lock.single(board)?;
        let step = lock.step(board, Technique::DirectPointing, Effect::Place(single), Some(house));
        Some(if lock.technique() == Technique::Claiming {
            step.rated(DIRECT_CLAIMING)
        } else {
            step
        })
    }

    pub fn indirect(&mut self, board: &Board<W>) -> Option<Step> {
        self.update(board);
        let lock = self.first.into_iter().flatten().min()?;
        let removed = board.marks(lock.barred(&board.view), DigitSet::of(lock.digit));
        Some(lock.step(board, lock.technique(), Effect::removing(removed)?, None))
    }
}
