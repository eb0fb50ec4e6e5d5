//! The search for a few sets that are small together, behind naked and hidden sets and fish.

use std::ops::BitOr;

use sudoku_press_core::DigitSet;
use sudoku_press_core::internal::{CellSet, HouseSet, MOST_DIGITS, Width};

/// A set of cells, digits or houses.
pub trait AnySet: Copy + Eq + BitOr<Output = Self> {
    const NONE: Self;

    fn size(self) -> usize;
}

macro_rules! set {
    ($([$($generics:tt)*] $type:ty),+) => {$(
        impl<$($generics)*> AnySet for $type {
            const NONE: Self = Self::EMPTY;

            #[inline]
            fn size(self) -> usize {
                self.len()
            }
        }
    )+};
}

set!([] DigitSet, [W: Width] HouseSet<W>, [W: Width] CellSet<W>);

/// The first result of `check` on `count` items that have exactly `count` options between them.
///
/// Each of the `items` comes as a set of one with its options, such as a cell of some house with
/// its candidates, of which there are two to `count`. Choices of items are tried in the order of
/// their bit masks.
#[inline]
pub fn find<Item: AnySet, Options: AnySet, T>(
    items: impl Iterator<Item = (Item, Options)>,
    count: usize,
    mut check: impl FnMut(Item, Options) -> Option<T>,
) -> Option<T> {
    if count != 2 {
        return find_with(items, count, Options::NONE, count, check);
    }
    // Pairs are the most common by far, and need no counting.
    with_list(items, |entries| {
        entries.iter().enumerate().find_map(|(index, &(last, options))| {
            let mut twins = entries[..index].iter().filter(|entry| entry.1 == options);
            twins.find_map(|&(first, _)| check(first | last, options))
        })
    })
}

/// The same for `count` items whose options, with those `given`, number exactly `total`.
#[inline]
pub fn find_with<Item: AnySet, Options: AnySet, T>(
    items: impl Iterator<Item = (Item, Options)>,
    count: usize,
    given: Options,
    total: usize,
    mut check: impl FnMut(Item, Options) -> Option<T>,
) -> Option<T> {
    if count == 0 {
        return (given.size() == total).then(|| check(Item::NONE, given))?;
    }
    with_list(items, |entries| extend(entries, count, (Item::NONE, given), total, &mut check))
}

/// Lends the `items`, which one house limits in number, as a slice on the stack.
#[inline]
fn with_list<Item: AnySet, Options: AnySet, T>(
    items: impl Iterator<Item = (Item, Options)>,
    work: impl FnOnce(&[(Item, Options)]) -> T,
) -> T {
    let (mut entries, mut len) = ([(Item::NONE, Options::NONE); MOST_DIGITS], 0);
    for item in items {
        entries[len % MOST_DIGITS] = item;
        len += 1;
    }
    work(&entries[..len.min(MOST_DIGITS)])
}

/// Adds `count` more of the `entries` to those `chosen`, the last of them first.
fn extend<Item: AnySet, Options: AnySet, T>(
    entries: &[(Item, Options)],
    count: usize,
    chosen: (Item, Options),
    total: usize,
    check: &mut impl FnMut(Item, Options) -> Option<T>,
) -> Option<T> {
    (count - 1..entries.len()).find_map(|index| {
        let (items, options) = (chosen.0 | entries[index].0, chosen.1 | entries[index].1);
        match (count, options.size()) {
            (1, size) if size == total => check(items, options),
            (2.., size) if size <= total => {
                extend(&entries[..index], count - 1, (items, options), total, check)
            }
            _ => None,
        }
    })
}
