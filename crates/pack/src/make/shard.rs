//! One share of a pack, for work that several processes divide.

use std::str::FromStr;

use sudoku_press_common::internal::bail;
use sudoku_press_common::{Error, Result};

/// One of several shares of the work on a pack. As text it is `K/N`, with K from 1 to N.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: usize,
    of: usize,
}

impl Shard {
    pub(super) const WHOLE: Self = Self { number: 1, of: 1 };

    /// Whether it has the item at `place`, which counts from 0.
    pub(super) fn has(self, place: u64) -> bool {
        place % self.of as u64 == self.number as u64 - 1
    }

    /// Those of `items` that it has.
    pub(super) fn among<T>(self, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        items.skip(self.number - 1).step_by(self.of)
    }

    /// The shard whose place it takes among the N items around `place`, where each N are dealt
    /// afresh. Items that take turns then reach every shard. This belongs to generator 1.
    pub(super) fn dealt(self, place: u64) -> Self {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let of = self.of as u128;
        let steps = (u128::from((place / self.of as u64).wrapping_mul(GOLDEN_RATIO)) * of) >> 64;
        Self { number: ((self.number as u128 - 1 + steps) % of + 1) as _, ..self }
    }

    /// How many of `count` items it has.
    pub(super) fn share_of(self, count: u64) -> u64 {
        count.saturating_sub(self.number as u64 - 1).div_ceil(self.of as u64)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once('/').map(|(number, of)| (number.parse(), of.parse())) {
            Some((Ok(number), Ok(of))) if (1..=of).contains(&number) => Ok(Self { number, of }),
            _ => bail!("write K/N with K from 1 to N, such as 2/8"),
        }
    }
}
