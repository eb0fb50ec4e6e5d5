//! The effort of a puzzle without sums or ties.
//!
//! Two imagined solvers go through the digits in turn, 1, 2, 3 and round again, and fill the hidden
//! singles of each. One looks along lines only when no box has a single; the other always does. A
//! turn takes longer the more cells are empty and the fewer singles are open anywhere. When they
//! run out they take naked singles, and failing those the next step of the ladder's path.
//!
//! The parameters are in hundredths. `bench/difficulty.py` fits them to recorded solving times.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, MOST_DIGITS, Width};
use sudoku_press_core::{Digit, Grid};

use super::costs::{WRITE, step_cost};
use crate::Rating;
use crate::board::singles::Singles;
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
pub fn cost<W: Width>(start: Start, ladder: Ladder, advanced: &[(Rating, Effect)]) -> usize {
    let mut person = Person::<W>::new(start.grid);
    start.eliminate(&mut person.singles);
    person.look();
    (person.clone().solve(Strategy::BoxesFirst, ladder, advanced)
        + person.solve(Strategy::AnyHouse, ladder, advanced))
        / 2
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Strategy {
    BoxesFirst,
    AnyHouse,
}

/// The hidden singles of one digit.
#[derive(Clone, Copy)]
struct OpenSingles<W: Width> {
    /// The places that the digit had when they were found.
    places: CellSet<W>,
    in_boxes: CellSet<W>,
    anywhere: CellSet<W>,
    /// Their number in hundredths, counted once for each house and less in lines.
    weight: usize,
}

#[derive(Clone)]
struct Person<'a, W: Width> {
    singles: Singles<'a, W>,
    open: [OpenSingles<W>; MOST_DIGITS],
}

impl<'a, W: Width> Person<'a, W> {
    const NONE: OpenSingles<W> = OpenSingles {
        places: CellSet::EMPTY,
        in_boxes: CellSet::EMPTY,
        anywhere: CellSet::EMPTY,
        weight: 0,
    };

    fn new(puzzle: &'a Grid) -> Self {
        Self { singles: Singles::new(puzzle), open: [Self::NONE; MOST_DIGITS] }
    }

    /// Brings the open singles up to date.
    fn look(&mut self) {
        let view = &self.singles.view;
        for digit in self.singles.changed(|digit| self.open[digit.index()].places).iter() {
            let places = self.singles.places(digit);
            let mut open = OpenSingles { places, ..Self::NONE };
            for house in view.houses_with_one(places).iter() {
                let (cell, is_box) = (places & view.cells(house), view.blocks.contains(house));
                open.anywhere |= cell;
                open.in_boxes |= if is_box { cell } else { CellSet::EMPTY };
                open.weight += if is_box { 100 } else { LINE };
            }
            self.open[digit.index()] = open;
        }
    }

    /// The cells that the next turn fills, and their digit: the first from `last` on that has any.
    fn turn(&self, strategy: Strategy, last: Digit) -> Option<(Digit, CellSet<W>)> {
        let side = self.singles.view.side;
        let first = |cells: &dyn Fn(Digit) -> CellSet<W>| {
            let digits = (last.index()..side).chain(0..last.index()).map(Digit::from_index);
            digits.map(|digit| (digit, cells(digit))).find(|(_, cells)| !cells.is_empty())
        };
        let in_boxes = || first(&|digit| self.open[digit.index()].in_boxes);
        ((strategy == Strategy::BoxesFirst).then(in_boxes).flatten())
            .or_else(|| first(&|digit| self.open[digit.index()].anywhere))
            .or_else(|| {
                let naked = self.singles.naked();
                first(&|digit| naked & self.singles.places(digit))
            })
    }

    /// The cost in hundredths.
    fn solve(mut self, strategy: Strategy, ladder: Ladder, advanced: &[(Rating, Effect)]) -> usize {
        let mut empty = self.singles.empty().len();
        let (mut cost, mut last, mut advanced) =
            (WRITE * empty, Digit::from_index(0), advanced.iter());
        while empty > 0 {
            if let Some((digit, cells)) = self.turn(strategy, last) {
                let open = &self.open[..self.singles.view.side];
                cost += 100 * LOOK * empty / open.iter().fold(FLOOR, |sum, open| sum + open.weight);
                cells.iter().for_each(|cell| self.singles.place(Candidate { cell, digit }));
                last = digit;
            } else if let Some((rating, effect)) =
                advanced.find(|(_, effect)| self.singles.is_news(effect))
            {
                cost += step_cost(*rating);
                self.singles.apply(effect);
            } else {
                // Beyond the ladder, each cell counts as a step at its very top.
                return cost + empty * step_cost(ladder.top());
            }
            empty = self.singles.empty().len();
            self.look();
        }
        cost
    }
}
