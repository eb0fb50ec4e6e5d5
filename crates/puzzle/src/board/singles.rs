//! A light board that knows only the places of each digit, and fills singles in bulk.
//!
//! A single stays a single until it is filled, so the order of filling does not change where the
//! singles run out.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, HouseSet, MOST_DIGITS, SingleRules, Width, for_width};
use sudoku_press_core::{Cell, Digit, DigitSet, Grid, Shape};

use super::view::ShapeView;
use crate::candidate::{Candidate, Effect};

/// Which singles may be used. Each kind includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// The last empty cell of a house: 1.0.
    LastCells,
    /// Hidden singles in boxes, regions and windows: 1.2.
    Boxes,
    /// Hidden singles in any house: 1.5.
    Houses,
    /// Naked singles too: 2.3.
    All,
}

impl Scope {
    /// The same singles, as the lanes are told them.
    pub fn rules(self, shape: &Shape) -> SingleRules {
        let hidden_in = match self {
            Self::LastCells => HouseSet::EMPTY,
            Self::Boxes => shape.tables().blocks,
            Self::Houses | Self::All => HouseSet::below(shape.houses().len()),
        };
        SingleRules { hidden_in, naked: self == Self::All }
    }
}

/// Whether the singles within `scope` fill all of `cells`. It stops as soon as they do.
pub fn deduces(puzzle: &Grid, cells: CellSet, scope: Scope) -> bool {
    for_width!(puzzle.shape(), |W| Singles::<W>::new(puzzle).fill(scope, cells.resize()))
}

#[derive(Clone)]
pub struct Singles<'a, W: Width> {
    pub view: ShapeView<'a, W>,
    empty: CellSet<W>,
    /// The places of each digit, among filled cells that nobody took the time to remove.
    allowed: [CellSet<W>; MOST_DIGITS],
    /// The houses that still lack each digit.
    lacking: [HouseSet<W>; MOST_DIGITS],
    /// The places of each digit when the `scanned_houses` last had no hidden single for it.
    scanned: [CellSet<W>; MOST_DIGITS],
    scanned_houses: HouseSet<W>,
    /// How many times a digit was scanned for hidden singles.
    pub scans: u64,
}

impl<'a, W: Width> Singles<'a, W> {
    pub fn new(puzzle: &'a Grid) -> Self {
        let view = ShapeView::new(puzzle.shape());
        let empty = puzzle.shape().tables().cells();
        let mut singles = Self {
            view,
            empty,
            allowed: [CellSet::EMPTY; MOST_DIGITS],
            lacking: [view.all; MOST_DIGITS],
            scanned: [CellSet::EMPTY; MOST_DIGITS],
            scanned_houses: view.all,
            scans: 0,
        };
        singles.allowed[..view.side].fill(empty);
        view.primitives.domains.iter().for_each(|&(cell, digits)| singles.keep(cell, digits));
        for cell in puzzle.clue_set().resize::<W>().iter() {
            if let Some(digit) = puzzle.get(cell) {
                singles.place(Candidate { cell, digit });
            }
        }
        singles
    }

    #[inline]
    pub fn empty(&self) -> CellSet<W> {
        self.empty
    }

    /// The empty cells that have `digit` as a candidate.
    #[inline(always)]
    pub fn places(&self, digit: Digit) -> CellSet<W> {
        self.allowed[digit.index()] & self.empty
    }

    /// How many candidates the empty cells have between them.
    #[inline]
    pub fn candidate_count(&self) -> usize {
        self.view.digits.iter().map(|digit| self.places(digit).len()).sum()
    }

    /// The houses in which `digit` is not filled in yet.
    #[inline]
    pub fn lacking(&self, digit: Digit) -> HouseSet<W> {
        self.lacking[digit.index()]
    }

    #[inline]
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.empty.remove(cell);
        self.allowed[digit.index()] -= self.view.peers(cell);
        self.lacking[digit.index()] -= self.view.houses_of(cell);
        if !self.view.primitives.ties.is_empty() {
            self.follow_ties(cell, digit);
        }
    }

    /// What a digit forbids next to it counts as seen, like what it forbids in its houses.
    #[inline(never)]
    fn follow_ties(&mut self, cell: Cell, digit: Digit) {
        for tie in self.view.primitives.ties_from(cell) {
            self.keep(tie.to, tie.partners(digit));
        }
    }

    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        self.eliminate(CellSet::of(cell), self.view.digits - digits);
    }

    #[inline]
    pub fn eliminate(&mut self, cells: CellSet<W>, digits: DigitSet) {
        digits.iter().for_each(|digit| self.allowed[digit.index()] -= cells);
    }

    /// Whether the filled `cell` holds `digit`: its houses have it, and no peer does.
    #[inline]
    pub fn holds(&self, cell: Cell, digit: Digit) -> bool {
        self.allowed[digit.index()].contains(cell)
            && !self.lacking(digit).meets(self.view.houses_of(cell))
    }

    /// The filled cells that hold `digit`.
    #[inline]
    pub fn holders(&self, digit: Digit) -> CellSet<W> {
        self.allowed[digit.index()] - self.empty - self.view.cells_of(self.lacking(digit))
    }

    /// Whether a cell has no candidate left, or a house no place for a digit.
    pub fn is_broken(&self) -> bool {
        let open = self.allowed.iter().fold(CellSet::EMPTY, |all, &places| all | places);
        let is_homeless = |digit| {
            !(self.lacking(digit) - self.view.houses_meeting(self.places(digit))).is_empty()
        };
        !(self.empty - open).is_empty() || self.view.digits.iter().any(is_homeless)
    }

    pub fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Place(candidate) => self.place(*candidate),
            Effect::Remove(candidates) => {
                for Candidate { cell, digit } in candidates {
                    self.allowed[digit.index()].remove(*cell);
                }
            }
        }
    }

    /// Whether `effect` would change anything.
    pub fn is_news(&self, effect: &Effect) -> bool {
        let is_open = |mark: &Candidate| self.places(mark.digit).contains(mark.cell);
        match effect {
            Effect::Place(candidate) => is_open(candidate),
            Effect::Remove(candidates) => candidates.iter().any(is_open),
        }
    }

    /// The digits whose places are not what they were `before`.
    #[inline]
    pub fn changed(&self, before: impl Fn(Digit) -> CellSet<W>) -> DigitSet {
        // A branch for each digit would be mispredicted all the time.
        let digits = (0..self.view.side).rev().map(Digit::from_index);
        let differs = digits.map(|digit| u16::from(self.places(digit).differs(before(digit))));
        DigitSet::from_bits(differs.fold(0, |bits, differs| bits << 1 | differs))
    }

    /// The lowest candidate of `cell`.
    pub fn first_candidate(&self, cell: Cell) -> Option<Candidate> {
        let digit = self.view.digits.iter().find(|&digit| self.places(digit).contains(cell))?;
        Some(Candidate { cell, digit })
    }

    /// The cells with exactly one candidate.
    #[inline]
    pub fn naked(&self) -> CellSet<W> {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for &allowed in &self.allowed[..self.view.side] {
            twice |= once & allowed;
            once |= allowed;
        }
        (once - twice) & self.empty
    }

    /// Fills singles until all of `wanted` are filled, which it reports, or there are no more.
    pub fn fill(&mut self, scope: Scope, wanted: CellSet<W>) -> bool {
        let ShapeView { all, blocks, .. } = self.view;
        while !(self.empty & wanted).is_empty() {
            let progress = match scope {
                Scope::LastCells => self.fill_last_cells(),
                Scope::Boxes => self.fill_hidden(blocks, wanted) || self.fill_last_cells(),
                Scope::Houses => self.fill_hidden(all, wanted),
                Scope::All => self.fill_naked() || self.fill_hidden(all, wanted),
            };
            if !progress {
                return false;
            }
        }
        true
    }

    /// Goes once through the naked singles and once through the hidden ones.
    pub fn fill_once(&mut self) {
        self.fill_naked();
        self.fill_hidden(self.view.all, self.empty);
    }

    fn fill_last_cells(&mut self) -> bool {
        let before = self.empty;
        for house in self.view.houses_with_one(before).iter() {
            let last = (self.empty & self.view.cells(house)).first();
            if let Some(candidate) = last.and_then(|cell| self.first_candidate(cell)) {
                self.place(candidate);
            }
        }
        self.empty != before
    }

    /// One pass over the digits whose places changed.
    fn fill_hidden(&mut self, houses: HouseSet<W>, wanted: CellSet<W>) -> bool {
        if houses != self.scanned_houses {
            (self.scanned, self.scanned_houses) = ([CellSet::EMPTY; MOST_DIGITS], houses);
        }
        let before = self.empty;
        for digit in self.changed(|digit| self.scanned[digit.index()]).iter() {
            let places = self.places(digit);
            self.scanned[digit.index()] = places;
            self.scans += 1;
            let mut singles = self.view.houses_with_one(places) & houses;
            while let Some(house) = singles.first() {
                // Only on a grid without a solution can one single take away another.
                let cell = (self.places(digit) & self.view.cells(house)).first();
                cell.into_iter().for_each(|cell| self.place(Candidate { cell, digit }));
                singles = (singles - HouseSet::of(house)) & self.lacking(digit);
            }
            if (self.empty & wanted).is_empty() {
                break;
            }
        }
        self.empty != before
    }

    fn fill_naked(&mut self) -> bool {
        let naked = self.naked();
        if naked.is_empty() {
            return false;
        }
        for digit in self.view.digits.iter() {
            while let Some(cell) = (naked & self.places(digit)).first() {
                self.place(Candidate { cell, digit });
            }
        }
        true
    }
}
