//! One round of deductions on every lane, without a branch.

use fearless_simd::Simd;
use fearless_simd::prelude::*;

use super::board::LaneBoard;
use super::layout::{BAND, EVERY_ROW, FIRST_ROW, GUARDS, ROW};

/// A vector with one band word in each lane.
pub trait Vector<S: Simd>: SimdInt<S, Element = u32> {}
impl<S: Simd, V: SimdInt<S, Element = u32>> Vector<S> for V {}

/// The first of the three cells that a row has in each box.
const TRIO_STARTS: u32 = 0b001_001_001 * EVERY_ROW;

/// What a sweep found. The first three have a bit for each lane.
pub struct Swept<V> {
    /// The rules are broken.
    pub dead: u64,
    /// Every cell is filled, unless the lane is dead.
    pub solved: u64,
    /// Few cells were filled, or none.
    pub stuck: u64,
    /// For each band, the cells with exactly two candidates.
    pub pairs: [V; 3],
}

/// Applies naked singles, locked candidates and hidden singles, digit by digit. A lane is stuck
/// if about `few` cells or fewer were filled.
///
/// Only rows need singles of their own. A digit that is fixed in its row is locked out of the rest
/// of its box and column, and one that is alone in its box or column is locked into its row.
///
/// The columns must come last: a digit that they leave once in each row is then placed by the rules.
#[inline(always)]
pub fn sweep<S: Simd, V: Vector<S>>(simd: S, board: &mut LaneBoard<V>, few: u32) -> Swept<V> {
    let zero = V::splat(simd, 0);
    let mut dead = V::Mask::splat(simd, false);
    // The cells that are a digit's last place in their row. Later digits lose them at once, which
    // spares an eighth of the sweeps. Three go together, so that the CPU need not wait for each.
    let (mut own, mut taken) = ([[zero; 3]; 9], [zero; 3]);
    for first in (0..3).map(|group| 3 * group) {
        let mut three = [[zero; 3]; 3];
        for (digit, words) in (first..).zip(&mut three) {
            for band in 0..3 {
                let (word, singles) =
                    (board.places[band][digit] & !taken[band], board.singles[band]);
                words[band] = word & (singles | !rows_holding(word & singles));
            }
            lock_rows_and_boxes(words);
        }
        for words in &mut three {
            dead |= lock_columns_and_boxes(words).simd_eq(zero);
        }
        for (digit, words) in (first..).zip(three) {
            for (band, word) in words.into_iter().enumerate() {
                own[digit][band] = word & !rows_holding(word & (word - EVERY_ROW));
                taken[band] |= own[digit][band];
                board.places[band][digit] = word;
            }
        }
    }

    let (mut broken, mut open, mut news, mut pairs) = (zero, zero, zero, [zero; 3]);
    for (band, (pairs, taken)) in pairs.iter_mut().zip(taken).enumerate() {
        let (mut once, mut twice, mut thrice) = (zero, zero, zero);
        for (own, word) in own.iter().zip(&mut board.places[band]) {
            *word = *word & !taken | own[band];
            thrice |= twice & *word;
            twice |= once & *word;
            once |= *word;
        }
        broken |= once ^ BAND;
        open |= taken ^ BAND;
        news |= (once ^ twice) & !board.singles[band];
        board.singles[band] = once ^ twice;
        *pairs = twice ^ thrice;
    }
    for _ in 0..few {
        news &= news - 1;
    }
    Swept {
        dead: (dead | broken.simd_ne(zero)).to_bitmask(),
        solved: open.simd_eq(zero).to_bitmask(),
        stuck: news.simd_eq(zero).to_bitmask(),
        pairs,
    }
}

/// All cells of the rows that hold any of `cells`: such a row carries into its guard bit.
#[inline(always)]
fn rows_holding<S: Simd, V: Vector<S>>(cells: V) -> V {
    let guards = (cells + BAND) & GUARDS;
    guards - (guards >> 9)
}

/// Locked candidates between the rows and boxes of each band.
///
/// A digit goes once into each row and each box of a band, so it picks a permutation from the 3×3
/// matrix of trios. The matrices of the three bands are interleaved, and settled together.
#[inline(always)]
fn lock_rows_and_boxes<S: Simd, V: Vector<S>>(words: &mut [V; 3]) {
    let [top, middle, bottom] = *words;
    let matrices = (top | top >> 1 | top >> 2) & TRIO_STARTS
        | (middle << 1 | middle | middle >> 1) & (TRIO_STARTS << 1)
        | (bottom << 2 | bottom << 1 | bottom) & (TRIO_STARTS << 2);
    let kept = on_a_permutation::<S, V, 3, { 0b000_000_111 * EVERY_ROW }>(matrices);
    for (band, word) in words.iter_mut().enumerate() {
        let trios = (kept >> band as u32) & TRIO_STARTS;
        *word &= (trios << 3) - trios;
    }
}

/// Locked candidates between the columns and boxes of each stack, in the same way: each band is
/// folded into one row of a word. Returns that word, which is zero where the digit has no room.
#[inline(always)]
fn lock_columns_and_boxes<S: Simd, V: Vector<S>>(words: &mut [V; 3]) -> V {
    let [top, middle, bottom] = *words;
    let matrices = (top | top >> ROW | top >> (2 * ROW)) & FIRST_ROW
        | (middle << ROW | middle | middle >> ROW) & (FIRST_ROW << ROW)
        | (bottom << (2 * ROW) | bottom << ROW | bottom) & (FIRST_ROW << (2 * ROW));
    let kept = on_a_permutation::<S, V, 1, TRIO_STARTS>(matrices);
    let top = kept & FIRST_ROW;
    let middle = kept & (FIRST_ROW << ROW);
    let bottom = kept >> (2 * ROW);
    words[0] &= top | top << ROW | top << (2 * ROW);
    words[1] &= middle >> ROW | middle | middle << ROW;
    words[2] &= bottom | bottom << ROW | bottom << (2 * ROW);
    kept
}

/// For three 3×3 matrices in one word, the entries whose minor holds a diagonal: only those can
/// be part of a permutation.
///
/// A matrix's rows are the word's rows. Its columns lie `STEP` bits apart, the first at `FIRST`.
#[inline(always)]
fn on_a_permutation<S: Simd, V: Vector<S>, const STEP: u32, const FIRST: u32>(entries: V) -> V {
    let last = FIRST << (2 * STEP);
    let right = (entries & (BAND ^ FIRST)) >> STEP | (entries & FIRST) << (2 * STEP);
    let left = (entries & (BAND ^ last)) << STEP | (entries & last) >> (2 * STEP);
    entries & next_row(right & next_row(left) | left & next_row(right))
}

/// Each row takes the bits of the one below, and the last takes those of the first.
#[inline(always)]
fn next_row<S: Simd, V: Vector<S>>(word: V) -> V {
    word >> ROW | word << (2 * ROW)
}
