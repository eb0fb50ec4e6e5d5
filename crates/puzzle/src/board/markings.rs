//! The view of a board that the techniques for markings need: the digits of each cell, and what is
//! left of each sum.

use std::cell::OnceCell;
use std::mem::replace;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{
    CellSet, ConstraintIndex, Fit, MOST_ADDENDS, MOST_DIGITS, Span, Sum, Width, arrow_sums, bounds,
    cage_sums, combinations, derived_sums,
};
use sudoku_press_core::{Cell, ConstraintKind, DigitSet, Shape};

use super::singles::Singles;
use crate::Candidate;

/// The empty cells of a sum whose digits all differ, and the combinations that fit them.
#[derive(Clone, Copy)]
pub struct OpenCage<W: Width> {
    pub rest: Sum<W>,
    pub fit: Fit,
    /// The digits of its filled cells.
    pub used: DigitSet,
}

impl<W: Width> OpenCage<W> {
    /// Tries the combinations that are `allowed` on the `digits` of the cells of `rest`.
    #[inline]
    pub fn new(rest: Sum<W>, digits: &[DigitSet], allowed: impl Fn(DigitSet) -> bool) -> Self {
        let (mut own, mut count) = ([DigitSet::EMPTY; MOST_ADDENDS], 0);
        for (own, cell) in own.iter_mut().zip(rest.cells.iter()) {
            (*own, count) = (digits[cell.index()], count + 1);
        }
        Self { rest, fit: Fit::new(&own[..count], rest.total, allowed), used: DigitSet::EMPTY }
    }

    /// The one combination that fits, unless there are others or it is full.
    #[inline]
    pub fn sole(&self) -> Option<DigitSet> {
        (self.fit.fitting.is_power_of_two() && !self.rest.cells.is_empty())
            .then_some(self.fit.needed)
    }

    /// Each cell with the digits that some combination gives it.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = (Cell, DigitSet)> + Clone + use<W> {
        self.rest.cells.iter().zip(self.fit.candidates)
    }

    /// The combinations that fit.
    pub fn combinations(&self) -> impl Iterator<Item = DigitSet> + Clone + use<W> {
        fitting(self.rest.cells.len(), self.rest.total, self.fit.fitting)
    }
}

/// The combinations of `count` digits for `total` that have a bit in `bits`.
pub fn fitting(count: usize, total: i32, bits: u16) -> impl Iterator<Item = DigitSet> + Clone {
    let all = combinations(count, total).iter().enumerate();
    all.filter(move |(place, _)| bits >> place & 1 == 1).map(|(_, &digits)| digits)
}

/// A thermometer, a sign or an arrow.
pub struct MarkedLine<W: Width> {
    pub index: ConstraintIndex,
    pub cells: CellSet<W>,
}

/// It is only right after [`Markings::update`].
pub struct Markings<'a, W: Width> {
    pub shape: &'a Shape,
    /// The candidates of each empty cell, and the digit of each filled one.
    digits: W::PerCell<DigitSet>,
    places: [CellSet<W>; MOST_DIGITS],
    empty: CellSet<W>,
    pub cages: Vec<OpenCage<W>>,
    whole_cages: Vec<Sum<W>>,
    pub arrows: Vec<Sum<W>>,
    pub lines: Vec<MarkedLine<W>>,
    derived: [OnceCell<Vec<Sum<W>>>; 2],
}

impl<'a, W: Width> Markings<'a, W> {
    pub fn new(shape: &'a Shape) -> Self {
        use ConstraintKind::{Arrow, Greater, Thermo};
        let (digits, empty) = (W::per_cell(shape.tables().digits), shape.tables().cells());
        let cage = |sum| OpenCage::new(sum, digits.as_ref(), |_| true);
        let whole_cages = cage_sums(shape);
        let lines = (0..).zip(shape.constraints()).filter_map(|(index, it)| {
            let is_line = matches!(it.kind, Greater | Thermo | Arrow);
            is_line.then(|| MarkedLine { index, cells: it.cells.iter().copied().collect() })
        });
        Self {
            shape,
            digits,
            places: [empty; MOST_DIGITS],
            empty,
            cages: whole_cages.iter().copied().map(cage).collect(),
            whole_cages,
            arrows: arrow_sums(shape),
            lines: lines.collect(),
            derived: Default::default(),
        }
    }

    /// Catches up with `singles`, and returns the cells whose digits or whose cage's rest changed.
    pub fn update(&mut self, singles: &Singles<W>) -> CellSet<W> {
        let filled = replace(&mut self.empty, singles.empty()) - singles.empty();
        let (digits, mut changed) = (self.digits.as_mut(), filled);
        for digit in singles.view.digits.iter() {
            let places = singles.places(digit);
            let lost = replace(&mut self.places[digit.index()], places) - places - filled;
            lost.iter().for_each(|cell| digits[cell.index()].remove(digit));
            changed |= lost;
        }
        for cell in filled.iter() {
            let own = &mut digits[cell.index()];
            *own = own.iter().find(|&it| singles.holds(cell, it)).into_iter().collect();
        }
        if changed.is_empty() {
            return changed;
        }
        let mut narrowed = changed;
        for cage in self.cages.iter_mut().filter(|cage| cage.rest.cells.meets(changed)) {
            let newly = (cage.rest.cells & filled).iter();
            let used = newly.fold(cage.used, |used, cell| used | digits[cell.index()]);
            let rest = rest_of(&cage.rest, self.empty, digits);
            narrowed |= rest.cells.when(used != cage.used);
            *cage = OpenCage { used, ..OpenCage::new(rest, digits, |_| true) };
        }
        narrowed
    }

    /// The candidates of each empty cell, and the digit of each filled one.
    #[inline]
    pub fn digits(&self) -> &[DigitSet] {
        self.digits.as_ref()
    }

    /// What `sum` leaves to its empty cells.
    #[inline]
    pub fn rest(&self, sum: &Sum<W>) -> Sum<W> {
        rest_of(sum, self.empty, self.digits())
    }

    /// The sums that the rule of 45 gives.
    pub fn derived(&self, span: Span) -> &[Sum<W>] {
        self.derived[span as usize]
            .get_or_init(|| derived_sums(self.shape, &self.whole_cages, span))
    }

    /// The candidates of each of `cells` that are not among the digits beside it.
    #[inline]
    pub fn unused(
        &self,
        cells: impl Iterator<Item = (Cell, DigitSet)>,
    ) -> impl Iterator<Item = Candidate> {
        cells.filter(|&(cell, _)| self.empty.contains(cell)).flat_map(|(cell, used)| {
            (self.digits()[cell.index()] - used).iter().map(move |digit| Candidate { cell, digit })
        })
    }

    /// The digits of `other` that `candidate` rules out as a peer, a neighbour or the same cell.
    pub fn denied(&self, Candidate { cell, digit }: Candidate, other: Cell) -> DigitSet {
        let (tables, own) = (self.shape.tables(), DigitSet::of(digit));
        let ties = tables.primitives.ties_from(cell).iter().filter(|tie| tie.to == other);
        let seen = if tables.peers::<W>(cell).contains(other) { own } else { DigitSet::EMPTY };
        let start = if other == cell { tables.digits - own } else { seen };
        ties.fold(start, |denied, tie| denied | (tables.digits - tie.partners(digit)))
    }
}

#[inline]
fn rest_of<W: Width>(sum: &Sum<W>, empty: CellSet<W>, digits: &[DigitSet]) -> Sum<W> {
    let value = |cell: Cell| {
        let value = bounds(digits[cell.index()]).1;
        if sum.minus.contains(cell) { -value } else { value }
    };
    let total = sum.total - (sum.cells - empty).iter().map(value).sum::<i32>();
    Sum { cells: sum.cells & empty, minus: sum.minus & empty, total, reason: sum.reason }
}
