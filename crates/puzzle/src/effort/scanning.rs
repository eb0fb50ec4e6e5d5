//! The effort of a puzzle without sums or ties.
//!
//! Two imagined solvers go through the digits in turn, 1, 2, 3 and round again, and fill the hidden
//! singles of each. One looks along lines only when no box has a single; the other always does. A
//! turn takes longer the more cells are empty and the fewer singles are open anywhere. When they
//! run out they take naked singles, and failing those the next step of the ladder's path.
//!
//! The parameters are in hundredths. `bench/difficulty.py` fits them to recorded solving times.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{HouseBoard, HouseMasks, HouseSet, Middle, Narrow, Wide, Width};
use sudoku_press_core::{Digit, DigitSet};

use super::costs::{WRITE, step_cost};
use crate::Rating;
use crate::board::singles::Singles;
use crate::board::view::ShapeView;
use crate::candidate::{Candidate, Effect};
use crate::ladder::Ladder;
use crate::path::Start;

/// The cost of a turn for each empty cell, with one box single open.
const LOOK: usize = 73;
/// How much an open single in a line counts, beside one in a box.
const LINE: usize = 49;
/// What is added to the open singles, so that a turn without any still ends.
const FLOOR: usize = 30;

/// The mean cost of the two, from `start`, whose path has the `advanced` steps besides its singles.
pub fn cost(start: Start, ladder: Ladder, advanced: &[(Rating, Effect)]) -> usize {
    let masks = start.grid.shape().house_masks();
    match masks.length {
        32 => cost_with::<Narrow, 32>(start, &masks, ladder, advanced),
        64 => cost_with::<Middle, 64>(start, &masks, ladder, advanced),
        _ => cost_with::<Wide, { <HouseSet>::ROOM }>(start, &masks, ladder, advanced),
    }
}

fn cost_with<W: Width, const N: usize>(
    start: Start,
    masks: &HouseMasks,
    ladder: Ladder,
    advanced: &[(Rating, Effect)],
) -> usize {
    let shape = start.grid.shape();
    let (mut singles, mut houses) =
        (Singles::<W>::new(start.grid), HouseBoard::<N>::new(masks, shape.size().get()));
    start.eliminate(&mut singles);
    start.grid.clues().for_each(|(cell, digit)| houses.place(cell, digit));
    let outside = |&(cell, digits)| (cell, shape.size().digits() - digits);
    let eliminated = start.eliminated.iter().map(|&(cell, digit)| (cell, DigitSet::of(digit)));
    for (cell, digits) in shape.tables().primitives.domains.iter().map(outside).chain(eliminated) {
        houses.eliminate(cell, digits);
    }
    let person = Person { singles, houses };
    let cost = |strategy| {
        ladder.lanes.widen(
            #[inline(always)]
            || person.clone().solve(strategy, ladder, advanced),
        )
    };
    [Strategy::BoxesFirst, Strategy::AnyHouse].into_iter().map(cost).sum::<usize>() / 2
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Strategy {
    BoxesFirst,
    AnyHouse,
}

/// A grid in two forms: one shows the hidden singles, and the other all else.
#[derive(Clone)]
struct Person<'a, W: Width, const N: usize> {
    singles: Singles<'a, W>,
    houses: HouseBoard<'a, N>,
}

impl<W: Width, const N: usize> Person<'_, W, N> {
    #[inline(always)]
    fn place(&mut self, candidate: Candidate) {
        self.singles.place(candidate);
        self.houses.place(candidate.cell, candidate.digit);
    }

    /// Every digit, from `first` on and round again.
    #[inline(always)]
    fn digits_from(&self, first: Digit) -> impl Iterator<Item = Digit> + use<W, N> {
        let side = self.singles.view.side;
        let indices = first.index()..first.index() + side;
        indices.map(move |it| Digit::from_index(if it < side { it } else { it - side }))
    }

    /// Fills the hidden singles `among` some houses of the first digit from `last` on that has any.
    /// Returns that digit, and how many cells it got.
    #[inline(always)]
    fn fill_hidden(&mut self, among: HouseSet<W>, last: Digit) -> Option<(Digit, usize)> {
        let mut digits = self.digits_from(last);
        let (digit, mut houses, mut count) = loop {
            let digit = digits.next()?;
            let houses = self.houses.singles(digit) & among;
            if !houses.is_empty() {
                break (digit, houses, 0);
            }
        };
        while let Some(house) = houses.first() {
            let place = self.houses.first_place(house, digit);
            let cell = *self.singles.view.house(house).cells().get(place)?;
            self.place(Candidate { cell, digit });
            (houses, count) = (houses - self.singles.view.houses_of(cell), count + 1);
        }
        Some((digit, count))
    }

    /// The same for the naked singles.
    fn fill_naked(&mut self, last: Digit) -> Option<(Digit, usize)> {
        let naked = self.singles.naked();
        let mut open = self.digits_from(last).map(|it| (it, self.singles.places(it) & naked));
        let (digit, cells) = open.find(|it| !it.1.is_empty())?;
        cells.iter().for_each(|cell| self.place(Candidate { cell, digit }));
        Some((digit, cells.len()))
    }

    fn apply(&mut self, effect: &Effect) {
        self.singles.apply(effect);
        match effect {
            Effect::Place(Candidate { cell, digit }) => self.houses.place(*cell, *digit),
            Effect::Remove(candidates) => {
                candidates
                    .iter()
                    .for_each(|it| self.houses.eliminate(it.cell, DigitSet::of(it.digit)));
            }
        }
    }

    /// The cost in hundredths.
    #[inline(always)]
    fn solve(mut self, strategy: Strategy, ladder: Ladder, advanced: &[(Rating, Effect)]) -> usize {
        let mut empty = self.singles.empty().len();
        let (mut cost, mut last, mut advanced) =
            (WRITE * empty, Digit::from_index(0), advanced.iter());
        while empty > 0 {
            let [in_boxes, in_lines] = self.houses.count_singles();
            let ShapeView { blocks, all, .. } = self.singles.view;
            let among = if strategy == Strategy::BoxesFirst && in_boxes > 0 { blocks } else { all };
            let turn = match in_boxes + in_lines {
                0 => self.fill_naked(last),
                _ => self.fill_hidden(among, last),
            };
            if let Some((digit, count)) = turn {
                cost += 100 * LOOK * empty / (FLOOR + 100 * in_boxes + LINE * in_lines);
                (last, empty) = (digit, empty - count);
            } else if let Some((rating, effect)) =
                advanced.find(|(_, effect)| self.singles.is_news(effect))
            {
                cost += step_cost(*rating);
                self.apply(effect);
                empty = self.singles.empty().len();
            } else {
                // Beyond the ladder, each cell counts as a step at its very top.
                return cost + empty * step_cost(ladder.top());
            }
        }
        cost
    }
}
