//! What follows from a change to some cells' candidates.
//!
//! The cheaper rules run to their end before a dearer one is looked at, and each looks only where
//! a cell has changed since its last turn.

use std::mem::take;
use std::ops::{Index, IndexMut};

use super::loose::LooseSum;
use crate::digit::DigitBits;
use crate::set::Indexed;
use crate::shape::HasTables;
use crate::shape::primitives::MOST_ADDENDS;
use crate::shape::tables::Tables;
use crate::sums::combined::mask;
use crate::sums::derived::{Span, derived_sums};
use crate::sums::distinct::{Fit, bounds};
use crate::sums::{Sum, arrow_sums, cage_sums, wrong_total};
use crate::width::{CellSet, Width};
use crate::{Cell, Digit, DigitSet, Grid, Shape};

/// The most cells of a derived sum that is worth its time, unless its digits all differ.
const MOST_LOOSE_CELLS: usize = 6;

/// The candidates of every cell.
#[derive(Clone, Copy)]
pub struct Candidates<W: Width> {
    cells: W::PerCell<DigitSet>,
    /// The cells whose peers have not lost a digit to them.
    pub open: CellSet<W>,
}

impl<W: Width> Candidates<W> {
    pub fn new(puzzle: &Grid, eliminated: &[(Cell, Digit)]) -> Self {
        let tables = puzzle.shape().tables();
        let mut state = Self { cells: W::per_cell(tables.digits), open: tables.cells() };
        puzzle.clues().for_each(|(cell, digit)| state[cell] = DigitSet::of(digit));
        tables.primitives.domains.iter().for_each(|&(cell, digits)| state[cell] &= digits);
        eliminated.iter().for_each(|&(cell, digit)| state[cell].remove(digit));
        state
    }

    pub fn grid(&self, shape: &Shape) -> Grid {
        Grid::from_digits(shape.clone(), self.cells.as_ref().iter().map(|left| left.single()))
    }
}

impl<W: Width> Index<Cell> for Candidates<W> {
    type Output = DigitSet;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &DigitSet {
        // The remainder changes nothing, but spares a bounds check.
        &self.cells.as_ref()[cell.index() % CellSet::<W>::ROOM]
    }
}

impl<W: Width> IndexMut<Cell> for Candidates<W> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.cells.as_mut()[cell.index() % CellSet::<W>::ROOM]
    }
}

/// The cells of a rule that cannot be kept.
pub type Broken<W> = CellSet<W>;

/// The rules of one shape.
pub struct Network<'a, W: Width> {
    shape: &'a Shape,
    tables: &'a Tables,
    /// The sums whose digits all differ: the cages, and then the derived ones.
    distinct: [Vec<Sum<W>>; 2],
    loose: Vec<LooseSum<W>>,
    /// For each distinct sum, the bits of its cells added up after its last turn. They only fall,
    /// so that a sum can tell its own changes from news.
    fitted: Vec<u16>,
}

/// Candidates while they are narrowed.
struct Narrowing<'a, W: Width> {
    tables: &'a Tables,
    state: &'a mut Candidates<W>,
    changed: CellSet<W>,
}

impl<'a, W: Width> Network<'a, W> {
    pub fn new(shape: &'a Shape) -> Self {
        let tables = shape.tables();
        let loose = arrow_sums(shape).iter().map(|sum| LooseSum::new(sum, tables)).collect();
        Self { shape, tables, distinct: [cage_sums(shape), Vec::new()], loose, fitted: Vec::new() }
    }

    /// Propagates from nothing. Sums are derived only while the puzzle is not settled.
    pub fn start(&mut self, state: &mut Candidates<W>) -> Result<(), Broken<W>> {
        if wrong_total(self.shape).is_some() {
            return Err(self.tables.cells());
        }
        self.propagate(state, self.tables.cells())?;
        for span in Span::ALL {
            if !state.open.is_empty() && !self.distinct[0].is_empty() {
                self.derive(span, state)?;
            }
        }
        Ok(())
    }

    fn derive(&mut self, span: Span, state: &mut Candidates<W>) -> Result<(), Broken<W>> {
        let mut derived = derived_sums(self.shape, &self.distinct[0], span);
        derived.retain(|sum| sum.cells.meets(state.open));
        derived.sort_by_cached_key(|sum| (sum.cells.len(), sum.cells, sum.minus));
        derived.dedup_by_key(|sum| (sum.cells, sum.minus, sum.total));
        for sum in derived {
            let sees_all = |cell| (sum.cells - self.tables.peers(cell)) == CellSet::of(cell);
            if sum.minus.is_empty() && sum.cells.iter().all(sees_all) {
                self.distinct[1].push(sum);
            } else if sum.cells.len() <= MOST_LOOSE_CELLS {
                self.loose.push(LooseSum::new(&sum, self.tables));
            }
        }
        self.propagate(state, self.tables.cells())
    }

    /// Narrows `state` until nothing more follows from the cells that have `changed`.
    pub fn propagate(
        &mut self,
        state: &mut Candidates<W>,
        changed: CellSet<W>,
    ) -> Result<(), Broken<W>> {
        let mut it = Narrowing { tables: self.tables, state, changed };
        self.fitted.clear();
        self.fitted.resize(self.distinct[0].len() + self.distinct[1].len(), 0);
        let mut waiting = [CellSet::EMPTY; 5];
        loop {
            let changed = it.fill_naked()?;
            waiting.iter_mut().for_each(|cells| *cells |= changed);
            let Some(tier) = waiting.iter().position(|cells| !cells.is_empty()) else {
                return Ok(());
            };
            let cells = take(&mut waiting[tier]);
            match tier {
                0 => it.follow_ties(cells)?,
                1 | 2 => {
                    let fitted = &mut self.fitted[(tier - 1) * self.distinct[0].len()..];
                    for (sum, fitted) in self.distinct[tier - 1].iter().zip(fitted) {
                        if sum.cells.meets(cells) {
                            it.fit(sum, fitted)?;
                        }
                    }
                }
                3 => {
                    for sum in self.loose.iter().filter(|sum| sum.cells.meets(cells)) {
                        it.changed |= sum.narrow(it.state.cells.as_mut()).ok_or(sum.cells)?;
                    }
                }
                _ => it.fill_hidden(cells)?,
            }
        }
    }
}

impl<W: Width> Narrowing<'_, W> {
    #[inline(always)]
    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        let before = self.state[cell];
        self.state[cell] &= digits;
        self.changed |= CellSet::of(cell).when(self.state[cell] != before);
    }

    /// Takes the digit of each cell that has one left from its peers. Returns all that changed.
    fn fill_naked(&mut self) -> Result<CellSet<W>, Broken<W>> {
        let mut all = CellSet::EMPTY;
        while !self.changed.is_empty() {
            all |= self.changed;
            for cell in take(&mut self.changed).iter() {
                let own = self.state[cell].bits();
                if own == 0 {
                    return Err(CellSet::of(cell));
                } else if own & (own - 1) == 0 && self.state.open.contains(cell) {
                    self.state.open.remove(cell);
                    for peer in (self.tables.peers(cell) & self.state.open).iter() {
                        self.keep(peer, DigitSet::from_bits(!own));
                    }
                }
            }
        }
        Ok(all)
    }

    fn follow_ties(&mut self, cells: CellSet<W>) -> Result<(), Broken<W>> {
        let primitives = &self.tables.primitives;
        let cells = if primitives.ties.is_empty() { CellSet::EMPTY } else { cells };
        for tie in cells.iter().flat_map(|cell| primitives.ties_from(cell)) {
            self.keep(tie.to, tie.support(self.state[tie.from]));
            if self.state[tie.to].is_empty() {
                return Err(CellSet::of(tie.from) | CellSet::of(tie.to));
            }
        }
        Ok(())
    }

    fn fill_hidden(&mut self, changed: CellSet<W>) -> Result<(), Broken<W>> {
        let tables = self.tables;
        for (house, cells) in tables.houses.iter().zip(&*tables.cells_in) {
            let cells: CellSet<W> = cells.resize();
            if !cells.meets(changed) {
                continue;
            }
            let [mut once, mut twice, mut filled] = [DigitSet::EMPTY; 3];
            for own in house.cells().iter().map(|&cell| self.state[cell]) {
                filled |=
                    own & DigitSet::from_bits(mask(own.bits() & own.bits().wrapping_sub(1) == 0));
                twice |= once & own;
                once |= own;
            }
            if once != tables.digits {
                return Err(cells);
            } else if once == twice | filled {
                continue;
            }
            for cell in (cells & self.state.open).iter() {
                let hidden = self.state[cell] - twice;
                if !hidden.is_empty() {
                    self.keep(cell, DigitSet::of(hidden.single().ok_or(cells)?));
                }
            }
        }
        Ok(())
    }

    /// Keeps the candidates that some combination uses. A digit that all of them need leaves the
    /// cells that see all its places.
    fn fit(&mut self, sum: &Sum<W>, fitted: &mut u16) -> Result<(), Broken<W>> {
        let (mut cells, mut own) =
            ([Cell::from_index(0); MOST_ADDENDS + 1], [DigitSet::EMPTY; MOST_ADDENDS + 1]);
        let (mut count, mut total, mut bits) = (0, sum.total, 0);
        for cell in sum.cells.iter() {
            let (digits, is_open) = (self.state[cell], self.state.open.contains(cell));
            (cells[count], own[count], bits) = (cell, digits, bits + digits.bits());
            count += usize::from(is_open);
            total -= bounds(digits).0 * i32::from(!is_open);
        }
        if bits == *fitted && bits != 0 {
            return Ok(());
        }
        let fit = Fit::new(&own[..count], total, |_| true);
        if fit.fitting == 0 {
            return Err(sum.cells);
        }
        let places = || cells[..count].iter().copied().zip(fit.candidates);
        *fitted = own
            .iter()
            .zip(places())
            .fold(bits, |bits, (own, (_, left))| bits - (*own - left).bits());
        places().for_each(|(cell, digits)| self.keep(cell, digits));
        for digit in fit.needed {
            let unseeing = |(cell, digits): (Cell, DigitSet)| {
                (self.state.open - self.tables.peers(cell)).when(digits.contains(digit))
            };
            let seeing = places().map(unseeing).fold(self.state.open, |all, cells| all - cells);
            seeing
                .iter()
                .for_each(|cell| self.keep(cell, self.tables.digits - DigitSet::of(digit)));
        }
        Ok(())
    }
}
