//! Singles on many grids of one shape at once: a set of digits for each cell, and a grid in each lane.
//!
//! ```text
//!              lane 0   lane 1   lane 2   ...
//!   cell 0  [ digits | digits | digits | ... ]   256 bits: 16 lanes, or 32 for up to eight digits
//!   cell 1  [ digits | digits | digits | ... ]
//!     ...
//! ```
//!
//! A sweep goes through the shape's houses, so it suits any shape whose houses are all its rules.
//! It works the candidates out afresh, which lets a lane lose clues as cheaply as it gains them.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, u8x32, u16x16};

use super::lanes::{Lanes, on_256_bits};
use crate::digit::DigitBits;
use crate::set::Indexed;
use crate::shape::HasTables;
use crate::width::{HouseIndex, HouseSet};
use crate::{Cell, Digit, DigitSet, Grid, Shape, Size};

/// The singles that a sweep fills, besides the last empty cell of any house.
#[derive(Clone, Copy)]
pub struct SingleRules {
    /// The houses whose hidden singles count.
    pub hidden_in: HouseSet,
    /// Whether naked singles do.
    pub naked: bool,
}

/// A value for each lane.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct LaneRow([u8; 32]);

/// One cell in every lane.
#[derive(Clone, Copy, Default)]
struct LaneCell {
    clue: LaneRow,
    /// Its digit, if it has one. On a grid without a solution it may get several.
    filled: LaneRow,
    /// Its digit before the last sweep, and the candidates that it had then.
    before: LaneRow,
    candidates: LaneRow,
    /// 1 where it need not be filled for its lane to be done.
    is_spare: LaneRow,
}

/// Grids of one shape, side by side. Sets of lanes are bit masks.
pub struct CellLanes<'a> {
    shape: &'a Shape,
    path: Lanes,
    /// Whether a lane has one byte, rather than two.
    is_narrow: bool,
    cells: Vec<LaneCell>,
    /// The digits that each house had before the last sweep.
    used: Vec<LaneRow>,
    /// The lanes that the next sweep takes back to their clues.
    restarted: u64,
}

/// A vector of sets of digits.
trait DigitVector<S: Simd>: SimdInt<S, ByteVector = u8x32<S>> {
    #[inline(always)]
    fn read(simd: S, row: &LaneRow) -> Self {
        Self::from_bytes(u8x32::load_array_ref(simd, &row.0))
    }

    #[inline(always)]
    fn write(self, row: &mut LaneRow) {
        self.to_bytes().store_array(&mut row.0);
    }

    /// The same set in every lane.
    fn all(simd: S, bits: u16) -> Self;

    /// The sets with one digit. The others become empty.
    #[inline(always)]
    fn lone(self, simd: S) -> Self {
        let zero = Self::all(simd, 0);
        (self & (self - Self::all(simd, 1))).simd_eq(zero).select(self, zero)
    }
}

impl<S: Simd> DigitVector<S> for u8x32<S> {
    #[inline(always)]
    fn all(simd: S, bits: u16) -> Self {
        Self::splat(simd, bits as u8)
    }
}

impl<S: Simd> DigitVector<S> for u16x16<S> {
    #[inline(always)]
    fn all(simd: S, bits: u16) -> Self {
        Self::splat(simd, bits)
    }
}

impl LaneRow {
    #[inline(always)]
    fn get(&self, lane: usize, is_narrow: bool) -> u16 {
        match is_narrow {
            true => self.0[lane % 32].into(),
            false => u16::from_ne_bytes(self.0.as_chunks().0[lane % 16]),
        }
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, is_narrow: bool, bits: u16) {
        match is_narrow {
            true => self.0[lane % 32] = bits as u8,
            false => self.0.as_chunks_mut().0[lane % 16] = bits.to_ne_bytes(),
        }
    }
}

impl<'a> CellLanes<'a> {
    /// The most lanes of any shape.
    pub const MOST: usize = 32;

    /// Empty grids of `shape`, to be swept with the instructions of `path`.
    pub fn new(shape: &'a Shape, path: Lanes) -> Self {
        Self {
            shape,
            path,
            is_narrow: shape.size() <= Size::Eight,
            cells: vec![LaneCell::default(); shape.cells().len()],
            used: vec![LaneRow::default(); shape.houses().len()],
            restarted: 0,
        }
    }

    /// Every lane.
    pub fn all(&self) -> u64 {
        (1 << if self.is_narrow { 32 } else { 16 }) - 1
    }

    /// Gives `lane` these clues, in reading order, and nothing else.
    #[inline]
    pub fn load(&mut self, lane: usize, digits: &[Option<Digit>]) {
        for (cell, digit) in self.cells.iter_mut().zip(digits) {
            cell.clue.set(lane, self.is_narrow, (1u32 << digit.map_or(0, Digit::get) >> 1) as u16);
        }
        self.restarted |= 1 << lane;
    }

    /// Changes a clue of `lane`, which loses all that was filled in.
    #[inline]
    pub fn set_clue(&mut self, lane: usize, cell: Cell, digit: Option<Digit>) {
        let bits = digit.map_or(0, |digit| DigitSet::of(digit).bits());
        self.cells[cell.index()].clue.set(lane, self.is_narrow, bits);
        self.restarted |= 1 << lane;
    }

    /// Says whether `lane` can be done while `cell` is empty. At first no cell is spare.
    #[inline]
    pub fn set_spare(&mut self, lane: usize, cell: Cell, is_spare: bool) {
        self.cells[cell.index()].is_spare.set(lane, self.is_narrow, is_spare.into());
    }

    /// Fills `cell` as a single would.
    #[inline]
    pub fn fill(&mut self, lane: usize, cell: Cell, digit: Digit) {
        self.cells[cell.index()].filled.set(lane, self.is_narrow, DigitSet::of(digit).bits());
    }

    /// The digit in `cell` after a sweep.
    #[inline]
    pub fn digit(&self, lane: usize, cell: Cell) -> Option<Digit> {
        DigitSet::from_bits(self.cells[cell.index()].filled.get(lane, self.is_narrow)).single()
    }

    /// The candidates of an empty `cell`, after a sweep that filled nothing in `lane`.
    #[inline]
    pub fn candidates(&self, lane: usize, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.cells[cell.index()].candidates.get(lane, self.is_narrow))
    }

    /// The digits of `lane` after a sweep.
    pub fn grid(&self, lane: usize) -> Grid {
        Grid::from_digits(self.shape.clone(), self.shape.cells().map(|cell| self.digit(lane, cell)))
    }

    /// Fills the singles that are open. Returns the lanes that had none, and those that are done:
    /// full but for their spare cells.
    pub fn sweep(&mut self, rules: SingleRules) -> (u64, u64) {
        on_256_bits!(self.path, |simd| match self.shape.size() {
            Size::Four => self.sweep_on::<_, u8x32<_>, 4>(simd, rules),
            Size::Six => self.sweep_on::<_, u8x32<_>, 6>(simd, rules),
            Size::Eight => self.sweep_on::<_, u8x32<_>, 8>(simd, rules),
            Size::Nine => self.sweep_on::<_, u16x16<_>, 9>(simd, rules),
            Size::Twelve => self.sweep_on::<_, u16x16<_>, 12>(simd, rules),
            Size::Sixteen => self.sweep_on::<_, u16x16<_>, 16>(simd, rules),
        })
    }

    #[inline(always)]
    fn sweep_on<S: Simd, V: DigitVector<S>, const SIDE: usize>(
        &mut self,
        simd: S,
        rules: SingleRules,
    ) -> (u64, u64) {
        let (zero, digits) = (V::all(simd, 0), V::all(simd, self.shape.tables().digits.bits()));
        let (cells, houses) = (&mut self.cells[..], self.shape.houses().iter());
        let houses = houses.map_while(|house| house.cells().first_chunk::<SIDE>().copied());
        let restarted = V::Mask::from_bitmask(simd, std::mem::take(&mut self.restarted));
        for cell in &mut *cells {
            let filled = restarted.select(V::read(simd, &cell.clue), V::read(simd, &cell.filled));
            filled.write(&mut cell.filled);
            filled.write(&mut cell.before);
            filled.simd_eq(zero).select(digits, zero).write(&mut cell.candidates);
        }
        for (house, row) in houses.clone().zip(&mut self.used) {
            let mut used = zero;
            for cell in house {
                used |= V::read(simd, &cells[cell.index()].filled);
            }
            for cell in house {
                let candidates = &mut cells[cell.index()].candidates;
                (V::read(simd, candidates) & !used).write(candidates);
            }
            used.write(row);
        }
        for (index, (house, used)) in houses.zip(&self.used).enumerate() {
            let sure = if rules.hidden_in.contains(HouseIndex::from_index(index)) {
                let (mut once, mut twice) = (zero, zero);
                for cell in house {
                    let candidates = V::read(simd, &cells[cell.index()].candidates);
                    twice |= once & candidates;
                    once |= candidates;
                }
                once ^ twice
            } else {
                (digits ^ V::read(simd, used)).lone(simd)
            };
            for cell in house {
                let LaneCell { filled, candidates, .. } = &mut cells[cell.index()];
                (V::read(simd, filled) | V::read(simd, candidates) & sure).write(filled);
            }
        }
        let naked = if rules.naked { digits } else { zero };
        let (mut news, mut least) = (zero, digits);
        for cell in cells {
            let own = V::read(simd, &cell.candidates).lone(simd) & naked;
            let filled = V::read(simd, &cell.filled) | own;
            filled.write(&mut cell.filled);
            news |= filled ^ V::read(simd, &cell.before);
            least = least.min(filled | V::read(simd, &cell.is_spare));
        }
        (news.simd_eq(zero).to_bitmask(), least.simd_ne(zero).to_bitmask())
    }

    /// For each lane in which the last sweep filled nothing, the first empty cell with the fewest
    /// candidates.
    pub fn tightest(&self) -> impl Fn(usize) -> Cell + use<> {
        let row = on_256_bits!(self.path, |simd| match self.is_narrow {
            true => self.tightest_on::<_, u8x32<_>>(simd),
            false => self.tightest_on::<_, u16x16<_>>(simd),
        });
        let is_narrow = self.is_narrow;
        move |lane| Cell::from_index(row.get(lane, is_narrow).into())
    }

    #[inline(always)]
    fn tightest_on<S: Simd, V: DigitVector<S>>(&self, simd: S) -> LaneRow {
        let (zero, one, most) = (V::all(simd, 0), V::all(simd, 1), V::all(simd, u16::MAX));
        let (mut fewest, mut tightest, mut index) = (most, zero, zero);
        for cell in &self.cells {
            let is_empty = V::read(simd, &cell.filled).simd_eq(zero);
            let count = is_empty.select(V::read(simd, &cell.candidates).count_ones(), most);
            tightest = fewest.min(count).simd_eq(fewest).select(tightest, index);
            (fewest, index) = (fewest.min(count), index + one);
        }
        let mut row = LaneRow::default();
        tightest.write(&mut row);
        row
    }

    /// Whether `lane`, which was full before the last sweep, keeps the rules.
    pub fn is_solved(&self, lane: usize) -> bool {
        let (digits, get) =
            (self.shape.tables().digits, |row: &LaneRow| row.get(lane, self.is_narrow));
        self.used.iter().all(|used| get(used) == digits.bits())
            && self.cells.iter().all(|cell| get(&cell.filled).is_power_of_two())
    }
}
