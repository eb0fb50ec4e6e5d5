//! Unique rectangles and loops: cells that must not be left with two digits that could be swapped.
//!
//! Swapping keeps the rules if every house that the loop touches, diagonals and windows included,
//! has one cell from an odd position and one from an even position, and if no marking or other
//! rule binds any of them.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, HouseIndex, HouseSet, MOST_DIGITS, Width};
use sudoku_press_core::{Cell, DigitSet};

use super::combinations;
use super::deadly::Deadly;
use super::sets::{PlaceCounts, digit_options};
use crate::board::Board;
use crate::board::view::ShapeView;
use crate::candidate::Effect;
use crate::step::{Escape, Pattern};
use crate::{Rating, Step, Technique};

/// The most digits in the set of a type 3. A house of nine has no room for more.
const LARGEST_SET: usize = 4;

/// The search for loops. It remembers the cells from which there was none.
pub struct Loops<W: Width> {
    /// The places of each digit at the last search.
    places: [CellSet<W>; MOST_DIGITS],
    ruled_out: CellSet<W>,
}

impl<W: Width> Loops<W> {
    pub const fn new() -> Self {
        Self { places: [CellSet::EMPTY; MOST_DIGITS], ruled_out: CellSet::EMPTY }
    }

    pub fn find(&mut self, board: &Board<W>) -> Option<Step> {
        let (before, mut changed) = (self.places, CellSet::EMPTY);
        for digit in board.view.digits.iter() {
            self.places[digit.index()] = board.places(digit);
            changed |= before[digit.index()] - board.places(digit);
        }
        let mut found = LoopsMet { loops: Vec::new(), best: None };
        let free = board.empty() - board.view.primitives.bound.resize();
        for start in (board.with_up_to(2) & free).iter() {
            board.count_work(2);
            let pair = board.candidates(start);
            let holding = |places: &[CellSet<W>; MOST_DIGITS], among| {
                pair.iter().fold(among, |cells, digit| cells & places[digit.index()])
            };
            if self.ruled_out.contains(start) && holding(&before, changed).is_empty() {
                continue;
            }
            self.ruled_out.insert(start);
            let holders = holding(&self.places, free);
            if let Some(partnered) = partnered(&board.view, holders, start) {
                let mut search =
                    LoopSearch { board, start, pair, holders, partnered, found: &mut found };
                search.enter(start, HouseSet::EMPTY, PartialLoop::NONE);
            }
        }
        found.loops.iter().for_each(|&(cells, _)| self.ruled_out -= cells);
        found.best.map(|(_, step)| step)
    }
}

struct LoopsMet<W: Width> {
    /// The cells and the pair of each loop, which is met twice from each cell that starts a search.
    loops: Vec<(CellSet<W>, DigitSet)>,
    best: Option<(Rank, Step)>,
}

/// The most of `cells` that each have a partner in every house, if `start` is one of them.
fn partnered<W: Width>(
    view: &ShapeView<W>,
    mut cells: CellSet<W>,
    start: Cell,
) -> Option<CellSet<W>> {
    loop {
        let lonely = view.houses_with_one(cells);
        if lonely.is_empty() {
            return Some(cells);
        } else if !(lonely & view.houses_of(start)).is_empty() {
            return None;
        }
        cells -= view.cells_of(lonely);
    }
}

/// The value of a step, and then its type.
type Rank = (Rating, u8);

/// The depth-first search for loops through one cell with two candidates.
struct LoopSearch<'a, W: Width> {
    board: &'a Board<'a, W>,
    start: Cell,
    pair: DigitSet,
    /// The cells that have both digits.
    holders: CellSet<W>,
    /// Those of them that can be on a loop.
    partnered: CellSet<W>,
    found: &'a mut LoopsMet<W>,
}

#[derive(Clone, Copy)]
struct PartialLoop<W: Width> {
    cells: CellSet<W>,
    /// The houses of the cells that are an even and an odd number of moves before the next one.
    touched: [HouseSet<W>; 2],
    roofs: usize,
    /// The extras of every cell looked at, entered or not. The Explainer misses some loops by
    /// counting them all.
    seen: DigitSet,
}

impl<W: Width> PartialLoop<W> {
    const NONE: Self = Self {
        cells: CellSet::EMPTY,
        touched: [HouseSet::EMPTY; 2],
        roofs: 0,
        seen: DigitSet::EMPTY,
    };
}

impl<W: Width> LoopSearch<'_, W> {
    fn enter(&mut self, cell: Cell, came_by: HouseSet<W>, mut partial: PartialLoop<W>) {
        let board = self.board;
        board.count_work(5);
        let houses = board.view.houses_of(cell);
        partial.cells.insert(cell);
        partial.touched = [partial.touched[1], partial.touched[0] | houses];
        let can_close = !((houses - came_by) & board.view.houses_of(self.start)).is_empty();
        if partial.touched[0] == partial.touched[1] && can_close && partial.cells.len() >= 4 {
            self.exploit(partial.cells);
        }
        for house in board.view.rows_first(houses - came_by) {
            for next in ((self.holders & board.view.cells(house)) - partial.cells).iter() {
                let extras = board.candidates(next) - self.pair;
                partial.seen |= extras;
                if (extras.is_empty() || partial.roofs < 2 || partial.seen.single().is_some())
                    && (board.view.houses_of(next) & partial.touched[0]).is_empty()
                    && self.partnered.contains(next)
                    && !board.is_exhausted()
                {
                    let roofs = partial.roofs + usize::from(!extras.is_empty());
                    self.enter(next, HouseSet::of(house), PartialLoop { roofs, ..partial });
                }
            }
        }
    }

    /// Offers every step that the loop of `cells` gives.
    fn exploit(&mut self, cells: CellSet<W>) {
        let (board, pair) = (self.board, self.pair);
        if self.found.loops.contains(&(cells, pair)) {
            return;
        }
        self.found.loops.push((cells, pair));
        board.count_work(50 + self.found.loops.len());
        let (technique, base) = match cells.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let extras = board.marks(cells, board.view.digits - pair).collect();
        let deadly = Deadly::new(board, Pattern::new(cells, pair, HouseSet::EMPTY), extras);
        let mut offer = |kind: u8, bonus: usize, found: Option<(Effect, Escape)>| {
            let rating = Rating::from_tenths(base + bonus as u8);
            // The Explainer adds in floating point, where these two sums fall just short.
            let kind = if base == 46 && matches!(bonus, 1 | 3) { 0 } else { kind };
            if let Some(found) = found
                && self.found.best.as_ref().is_none_or(|(best, _)| (rating, kind) < *best)
            {
                self.found.best =
                    Some(((rating, kind), deadly.step(technique, found).rated(rating)));
            }
        };
        offer(1, 0, deadly.one_cell());
        offer(2, 0, deadly.one_digit());
        if deadly.roofs.len() != 2 {
            return;
        }
        let in_both =
            deadly.roofs.iter().fold(deadly.digits, |both, roof| both & board.candidates(roof));
        for size in (deadly.digits.len()..=LARGEST_SET).take_while(|_| deadly.digits.len() >= 2) {
            for house in deadly.shared_houses() {
                let empty = board.empty_in(house);
                if empty.len() >= 2 * size {
                    let cells = ((empty - deadly.roofs) & board.with_up_to(size)).iter();
                    offer(3, size - 1, deadly.naked_set(house, cells, size, in_both));
                }
                if empty.len() > 2 * size {
                    offer(3, size - 2, hidden_set(&deadly, pair, house, size));
                }
            }
        }
        offer(4, 0, locked(&deadly, pair));
    }
}

/// Type 3: at most one roof holds a digit of the pair, so both count as one cell of a hidden set.
fn hidden_set<W: Width>(
    deadly: &Deadly<W>,
    pair: DigitSet,
    house: HouseIndex,
    size: usize,
) -> Option<(Effect, Escape)> {
    let board = deadly.board;
    board.count_work(5);
    let given =
        pair.iter().fold(CellSet::EMPTY, |cells, digit| cells | board.places_in(house, digit));
    let others = PlaceCounts::new(board, house).with_more_than(0) - pair - deadly.digits;
    combinations::find_with(
        digit_options(board, house, others),
        size - 2,
        given,
        size + 1,
        |digits, cells| {
            let (cells, digits) = (cells - deadly.roofs, digits | pair);
            let effect = Effect::removing(board.marks(cells, board.view.digits - digits))?;
            Some((effect, Escape::HiddenSet(Pattern::new(cells, digits, HouseSet::of(house)))))
        },
    )
}

/// Type 4: one roof must hold one digit of the pair, so neither can hold the other.
fn locked<W: Width>(deadly: &Deadly<W>, pair: DigitSet) -> Option<(Effect, Escape)> {
    let Deadly { board, roofs, .. } = *deadly;
    pair.iter().find_map(|digit| {
        let house = deadly.shared_houses().find(|&house| board.places_in(house, digit) == roofs)?;
        let effect = Effect::removing(board.marks(roofs, pair - DigitSet::of(digit)))?;
        Some((effect, Escape::Locked { house, digit }))
    })
}
