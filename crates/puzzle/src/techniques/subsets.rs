//! The search for a few sets that are small together, behind naked and hidden sets and fish.

use std::ops::BitOr;

use sudoku_press_core::DigitSet;
use sudoku_press_core::internal::CellSet;

use crate::board::{DIGITS, HouseSet};

/// A set of cells, digits or houses.
pub trait Set: Copy + BitOr<Output = Self> {
    const NONE: Self;

    fn size(self) -> usize;
}

macro_rules! set {
    ($([$($generics:tt)*] $type:ty),+) => {$(
        impl<$($generics)*> Set for $type {
            const NONE: Self = Self::EMPTY;

            #[inline]
            fn size(self) -> usize {
                self.len()
            }
        }
    )+};
}

set!([] DigitSet, [] HouseSet, [const W: usize] CellSet<W>);

/// Items that each have a set of options, such as cells with their candidates.
///
/// An item is given as a set of one, so that a choice of items is a union too.
pub struct Options<Item, Choice> {
    entries: [(Item, Choice); DIGITS],
    len: usize,
}

impl<Item: Set, Choice: Set> Options<Item, Choice> {
    /// Takes the items of one house.
    #[inline]
    pub fn new(items: impl Iterator<Item = (Item, Choice)>) -> Self {
        let mut options = Self { entries: [(Item::NONE, Choice::NONE); DIGITS], len: 0 };
        for (entry, item) in options.entries.iter_mut().zip(items) {
            *entry = item;
            options.len += 1;
        }
        options
    }

    /// The first result of `check` on `count` items with exactly `count` options between them.
    #[inline]
    pub fn find<T>(&self, count: usize, check: impl FnMut(Item, Choice) -> Option<T>) -> Option<T> {
        self.find_with(count, Choice::NONE, count, check)
    }

    /// The same for `count` items whose options, with `given`, are exactly `total`.
    ///
    /// Choices of items are tried in the order of their bit masks.
    #[inline]
    pub fn find_with<T>(
        &self,
        count: usize,
        given: Choice,
        total: usize,
        mut check: impl FnMut(Item, Choice) -> Option<T>,
    ) -> Option<T> {
        extend(&self.entries[..self.len], count, (Item::NONE, given), total, &mut check)
    }
}

fn extend<Item: Set, Choice: Set, T>(
    entries: &[(Item, Choice)],
    count: usize,
    chosen: (Item, Choice),
    total: usize,
    check: &mut impl FnMut(Item, Choice) -> Option<T>,
) -> Option<T> {
    let Some(rest) = count.checked_sub(1) else {
        return if chosen.1.size() == total { check(chosen.0, chosen.1) } else { None };
    };
    for (index, &(item, options)) in entries.iter().enumerate().skip(rest) {
        let options = chosen.1 | options;
        if options.size() <= total
            && let Some(found) =
                extend(&entries[..index], rest, (chosen.0 | item, options), total, check)
        {
            return Some(found);
        }
    }
    None
}
