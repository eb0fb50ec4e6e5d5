//! One grid's places by digit and by house, so that all its hidden singles show without a branch.
//!
//! A cell stands in it once for each of its houses, and one mask takes it out of all of them.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, u16x16};

use super::lanes::on_baseline;
use crate::digit::MOST_DIGITS;
use crate::set::Indexed;
use crate::shape::house_masks::HouseMasks;
use crate::width::{HouseIndex, HouseSet, Width};
use crate::{Cell, Digit, DigitSet};

/// The places of each digit in each house, where the masks have `N` words to a set of cells.
#[derive(Clone)]
pub struct HouseBoard<'a, const N: usize> {
    side: usize,
    own: &'a [[u16; N]],
    peers: &'a [[u16; N]],
    blocks: &'a [u16; N],
    empty: [u16; N],
    /// The cells that each digit is not barred from, filled ones among them.
    allowed: [[u16; N]; MOST_DIGITS],
}

#[inline(always)]
fn take_out<const N: usize>(words: &mut [u16; N], cells: &[u16; N]) {
    // Copies cannot overlap, which lets this be vectorised.
    let (mut own, cells) = (*words, *cells);
    own.iter_mut().zip(cells).for_each(|(word, cells)| *word &= !cells);
    *words = own;
}

impl<'a, const N: usize> HouseBoard<'a, N> {
    /// An empty grid of `side` digits.
    pub fn new(masks: &'a HouseMasks, side: usize) -> Self {
        let [all, blocks, own, peers] =
            [&masks.all, &masks.blocks, &masks.own, &masks.peers].map(|it| it.as_chunks().0);
        Self { side, own, peers, blocks: &blocks[0], empty: all[0], allowed: [all[0]; _] }
    }

    /// Fills `cell`.
    #[inline(always)]
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        take_out(&mut self.empty, &self.own[cell.index()]);
        take_out(&mut self.allowed[digit.index()], &self.peers[cell.index()]);
    }

    /// Takes candidates from `cell`.
    pub fn eliminate(&mut self, cell: Cell, digits: DigitSet) {
        digits
            .iter()
            .for_each(|it| take_out(&mut self.allowed[it.index()], &self.own[cell.index()]));
    }

    /// The houses in which `digit` has one place.
    #[inline(always)]
    pub fn singles<W: Width>(&self, digit: Digit) -> HouseSet<W> {
        let sixteens =
            self.empty.as_chunks().0.iter().zip(self.allowed[digit.index()].as_chunks().0);
        let mut houses = [0; 4];
        for (at, (empty, allowed)) in sixteens.enumerate() {
            let bits = on_baseline!(|simd| with_one(simd, empty, allowed));
            houses[at / 4 % 4] |= bits << (at % 4 * 16);
        }
        HouseSet::from_words(|index| houses[index])
    }

    /// The first place of `digit` in `house`, counted among that house's cells.
    #[inline(always)]
    pub fn first_place(&self, house: HouseIndex, digit: Digit) -> usize {
        let at = house.index() % N;
        (self.empty[at] & self.allowed[digit.index()][at]).trailing_zeros() as usize
    }

    /// How many hidden singles there are in blocks, and how many in lines.
    #[inline(always)]
    pub fn count_singles(&self) -> [usize; 2] {
        let mut counts = [0u16; N];
        for allowed in self.allowed.iter().take(self.side) {
            for ((count, empty), allowed) in counts.iter_mut().zip(&self.empty).zip(allowed) {
                *count += u16::from((empty & allowed).is_power_of_two());
            }
        }
        let in_blocks: u16 = counts.iter().zip(self.blocks).map(|(count, it)| count & it).sum();
        [in_blocks.into(), (counts.iter().sum::<u16>() - in_blocks).into()]
    }
}

/// A bit for each of the houses in which one cell is both `empty` and `allowed`.
#[inline(always)]
fn with_one<S: Simd>(simd: S, empty: &[u16; 16], allowed: &[u16; 16]) -> u64 {
    let places = u16x16::load_array_ref(simd, empty) & u16x16::load_array_ref(simd, allowed);
    ((places & (places - 1)).simd_eq(0) & !places.simd_eq(0)).to_bitmask()
}
