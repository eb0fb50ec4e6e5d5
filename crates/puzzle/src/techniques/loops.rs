//! Unique rectangles and loops: cells that must not be left with two digits that could be swapped.
//!
//! Swapping keeps the rules if every house that the loop touches, diagonals and windows included,
//! has one cell from an odd position and one from an even position.

use sudoku_press_core::internal::CellSet;
use sudoku_press_core::{Cell, DigitSet};

use super::deadly::Deadly;
use super::sets::{Tally, digit_options};
use super::subsets;
use crate::board::{Board, DIGITS, HouseIndex, HouseSet, Layout};
use crate::step::{Effect, Escape, Pattern};
use crate::{Rating, Step, Technique};

/// The most digits in the set of a type 3. A house of nine has no room for more.
const LARGEST_SET: usize = 4;

/// The search for loops. It remembers the cells from which there was none.
pub struct Loops<const W: usize> {
    /// The places of each digit at the last search.
    places: [CellSet<W>; DIGITS],
    barren: CellSet<W>,
}

impl<const W: usize> Loops<W> {
    pub const fn new() -> Self {
        Self { places: [CellSet::EMPTY; DIGITS], barren: CellSet::EMPTY }
    }

    pub fn find(&mut self, board: &Board<W>) -> Option<Step> {
        let (before, mut changed) = (self.places, CellSet::EMPTY);
        for digit in board.layout.digits.iter() {
            self.places[digit.index()] = board.places(digit);
            changed |= before[digit.index()] - board.places(digit);
        }
        let mut found = Found { loops: Vec::new(), best: None };
        for start in board.with_up_to(2).iter() {
            board.spend(2);
            let pair = board.candidates(start);
            let holding = |places: &[CellSet<W>; DIGITS], among| {
                pair.iter().fold(among, |cells, digit| cells & places[digit.index()])
            };
            if self.barren.contains(start) && holding(&before, changed).is_empty() {
                continue;
            }
            self.barren.insert(start);
            let holders = holding(&self.places, board.empty());
            if let Some(partnered) = partnered(&board.layout, holders, start) {
                let mut search =
                    Search { board, start, pair, holders, partnered, found: &mut found };
                search.enter(start, HouseSet::EMPTY, Walk::NONE);
            }
        }
        found.loops.iter().for_each(|&(cells, _)| self.barren -= cells);
        found.best.map(|(_, step)| step)
    }
}

struct Found<const W: usize> {
    /// The cells and the pair of each loop, which is met twice from each cell that starts a search.
    loops: Vec<(CellSet<W>, DigitSet)>,
    best: Option<(Rank, Step)>,
}

/// The most of `cells` that each have a partner in every house, if `start` is one of them.
fn partnered<const W: usize>(
    layout: &Layout<W>,
    mut cells: CellSet<W>,
    start: Cell,
) -> Option<CellSet<W>> {
    loop {
        let lonely = layout.houses_with_one(cells);
        if lonely.is_empty() {
            return Some(cells);
        } else if !(lonely & layout.houses_of(start)).is_empty() {
            return None;
        }
        cells -= layout.cells_of(lonely);
    }
}

/// The value of a step, and then its type.
type Rank = (Rating, u8);

/// The depth-first search for loops through one cell with two candidates.
struct Search<'a, const W: usize> {
    board: &'a Board<'a, W>,
    start: Cell,
    pair: DigitSet,
    /// The cells that have both digits.
    holders: CellSet<W>,
    /// Those of them that can be on a loop.
    partnered: CellSet<W>,
    found: &'a mut Found<W>,
}

#[derive(Clone, Copy)]
struct Walk<const W: usize> {
    cells: CellSet<W>,
    /// The houses of the cells that are an even and an odd number of moves before the next one.
    touched: [HouseSet; 2],
    roofs: usize,
    /// The extras of every cell looked at, entered or not. The Explainer misses some loops by
    /// counting them all.
    seen: DigitSet,
}

impl<const W: usize> Walk<W> {
    const NONE: Self = Self {
        cells: CellSet::EMPTY,
        touched: [HouseSet::EMPTY; 2],
        roofs: 0,
        seen: DigitSet::EMPTY,
    };
}

impl<const W: usize> Search<'_, W> {
    fn enter(&mut self, cell: Cell, came_by: HouseSet, mut walk: Walk<W>) {
        let board = self.board;
        board.spend(5);
        let houses = board.layout.houses_of(cell);
        walk.cells.insert(cell);
        walk.touched = [walk.touched[1], walk.touched[0] | houses];
        let can_close = !((houses - came_by) & board.layout.houses_of(self.start)).is_empty();
        if walk.touched[0] == walk.touched[1] && can_close && walk.cells.len() >= 4 {
            self.exploit(walk.cells);
        }
        for house in board.layout.rows_first(houses - came_by) {
            for next in ((self.holders & board.layout.cells(house)) - walk.cells).iter() {
                let extras = board.candidates(next) - self.pair;
                walk.seen |= extras;
                if (extras.is_empty() || walk.roofs < 2 || walk.seen.single().is_some())
                    && (board.layout.houses_of(next) & walk.touched[0]).is_empty()
                    && self.partnered.contains(next)
                    && !board.is_exhausted()
                {
                    let roofs = walk.roofs + usize::from(!extras.is_empty());
                    self.enter(next, HouseSet::of(house), Walk { roofs, ..walk });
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
        board.spend(50 + self.found.loops.len());
        let (technique, base) = match cells.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let extras = board.marks(cells, board.layout.digits - pair).collect();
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
fn hidden_set<const W: usize>(
    deadly: &Deadly<W>,
    pair: DigitSet,
    house: HouseIndex,
    size: usize,
) -> Option<(Effect, Escape)> {
    let board = deadly.board;
    board.spend(5);
    let given =
        pair.iter().fold(CellSet::EMPTY, |cells, digit| cells | board.places_in(house, digit));
    let others = Tally::new(board, house).with_more_than(0) - pair - deadly.digits;
    subsets::find_with(
        digit_options(board, house, others),
        size - 2,
        given,
        size + 1,
        |digits, cells| {
            let (cells, digits) = (cells - deadly.roofs, digits | pair);
            let effect = Effect::removing(board.marks(cells, board.layout.digits - digits))?;
            Some((effect, Escape::HiddenSet(Pattern::new(cells, digits, HouseSet::of(house)))))
        },
    )
}

/// Type 4: one roof must hold one digit of the pair, so neither can hold the other.
fn locked<const W: usize>(deadly: &Deadly<W>, pair: DigitSet) -> Option<(Effect, Escape)> {
    let Deadly { board, roofs, .. } = *deadly;
    pair.iter().find_map(|digit| {
        let house = deadly.shared_houses().find(|&house| board.places_in(house, digit) == roofs)?;
        let effect = Effect::removing(board.marks(roofs, pair - DigitSet::of(digit)))?;
        Some((effect, Escape::Locked { house, digit }))
    })
}
