//! Random streams that are the same on every machine and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::bits::scramble;

/// A stream of random numbers: xoshiro256++. A seed gives the same grids in every release.
///
/// ```
/// use sudoku_press_core::{Method, Random, Size, Variant};
///
/// let grid = |mut random| Method::Backtracking.fill(Size::Six, Variant::Classic, &mut random);
/// assert_eq!(grid(Random::new(7))?, grid(Random::new(7))?);
/// # Ok::<(), sudoku_press_core::FillError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The stream for `seed`. Its four words of state are SplitMix64 scrambles, each of the last.
    pub fn new(seed: u64) -> Self {
        let (mut state, mut word) = ([0; 32], seed);
        for bytes in state.as_chunks_mut::<8>().0 {
            word = scramble(word);
            *bytes = word.to_le_bytes();
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }
}

/// The draws that are made from a [`Random`].
pub trait Draw {
    /// A number below `bound`: the high word of its product with the next 64 bits.
    ///
    /// Nothing is rejected, as the bias for our bounds is under one part in 2^50.
    fn below(&mut self, bound: usize) -> usize;

    /// Fisher and Yates's shuffle, from the last item down.
    #[inline]
    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

impl Draw for Random {
    #[inline]
    fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }
}

/// Names a random stream by all that it depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreamKey(u64);

impl StreamKey {
    /// The key at the root of all streams of `seed`.
    pub const fn new(seed: u64) -> Self {
        Self(scramble(seed))
    }

    /// The key that also depends on `number`.
    #[inline]
    pub const fn with(self, number: u64) -> Self {
        Self(scramble(self.0 ^ scramble(number).rotate_left(32)))
    }

    /// The key that also depends on `text`: its length, then each byte.
    pub fn with_text(self, text: &str) -> Self {
        text.bytes().fold(self.with(text.len() as u64), |key, byte| key.with(byte.into()))
    }

    /// The stream itself.
    #[inline]
    pub fn stream(self) -> Random {
        Random::new(self.0)
    }
}
