//! Different digits that add up to a total: the combinations, and those that fit some cells.

use std::array::from_fn;

use super::combined::{Combined, mask};
use crate::digit::DigitBits;
use crate::shape::primitives::MOST_ADDENDS;
use crate::{Digit, DigitSet};

/// The sets of digits up to 9, the totals that they can have, and both with their counts.
const SETS: usize = 1 << MOST_ADDENDS;
const TOTALS: usize = 46;
const CLASSES: usize = (MOST_ADDENDS + 1) * TOTALS;

const fn class_of(set: usize) -> usize {
    let (mut total, mut digit) = (0, 0);
    while digit < MOST_ADDENDS {
        total += (set >> digit & 1) * (digit + 1);
        digit += 1;
    }
    set.count_ones() as usize * TOTALS + total
}

/// Room for the combinations of two or three digits that have one total, and for those of any count.
const FEW: usize = 8;
const MANY: usize = 16;

/// The sets of each count and total, followed by empty ones, and how many they are.
static TABLE: [([DigitSet; MANY], u8); CLASSES] = {
    let (mut table, mut set) = ([([DigitSet::EMPTY; MANY], 0); CLASSES], SETS);
    while set > 0 {
        set -= 1;
        let (sets, count) = &mut table[class_of(set)];
        (sets[*count as usize], *count) = (DigitSet(set as u16), *count + 1);
    }
    table
};

#[inline]
fn class(count: usize, total: i32) -> &'static ([DigitSet; MANY], u8) {
    // No digits come to 1.
    let total = usize::try_from(total).ok().filter(|&it| it < TOTALS && count <= MOST_ADDENDS);
    &TABLE[total.map_or(1, |total| count * TOTALS + total)]
}

/// The sets of `count` digits up to 9 that add up to `total`.
#[inline]
pub fn combinations(count: usize, total: i32) -> &'static [DigitSet] {
    let (sets, count) = class(count, total);
    &sets[..usize::from(*count)]
}

/// What the combinations that fit some cells have in common.
#[derive(Clone, Copy)]
pub struct Fit {
    /// The candidates of each cell that some combination uses.
    pub candidates: [DigitSet; MOST_ADDENDS],
    /// The digits that all of them have, if there are any.
    pub needed: DigitSet,
    /// A bit for each that fits, by its place among the [`combinations`].
    pub fitting: u16,
}

impl Fit {
    /// Tries each combination of `total` that `is_allowed` on cells with these `candidates`.
    ///
    /// Within one combination it finds naked and hidden singles, as a person does. For up to three
    /// cells that misses nothing.
    #[inline]
    pub fn new(candidates: &[DigitSet], total: i32, is_allowed: impl Fn(DigitSet) -> bool) -> Self {
        let sets = class(candidates.len(), total).0.map(|it| it.bits() & mask(is_allowed(it)));
        let few = || Combined(from_fn(|lane| sets[lane]));
        match *candidates {
            [] => Self {
                candidates: [DigitSet::EMPTY; _],
                needed: DigitSet::EMPTY,
                fitting: (total == 0).into(),
            },
            [one, two] => Self::of_few([one, two], few()),
            [one, two, three] => Self::of_few([one, two, three], few()),
            _ => Self::of_many(candidates, Combined(sets)),
        }
    }

    fn of_few<const COUNT: usize>(candidates: [DigitSet; COUNT], sets: Combined<FEW>) -> Self {
        let own = candidates.map(|digits| sets & Combined::all(digits.bits()));
        let left: [_; COUNT] = from_fn(|cell| {
            // The others take a digit that one is left with, or the two that both are.
            let (next, last) = (own[(cell + 1) % COUNT], own[(cell + COUNT - 1) % COUNT]);
            let shared = (next | last) - (next | last).equals(sets);
            own[cell] - (next & next.is_single() | last & last.is_single() | shared)
        });
        Self::gather(
            &left,
            sets,
            left.iter().fold(Combined::all(u16::MAX), |all, own| all - own.is_empty()),
        )
    }

    fn of_many(candidates: &[DigitSet], sets: Combined<MANY>) -> Self {
        let mut cells = [sets; MOST_ADDENDS];
        let cells = &mut cells[..candidates.len().min(MOST_ADDENDS)];
        cells
            .iter_mut()
            .zip(candidates)
            .for_each(|(own, it)| *own = sets & Combined::all(it.bits()));
        let mut fits = Combined::all(u16::MAX);
        loop {
            let [mut once, mut twice, mut fixed, mut broken] = [Combined::all(0); 4];
            for &own in &*cells {
                let single = own & own.is_single();
                broken = broken | own.is_empty() | fixed & single;
                (once, twice, fixed) = (once | own, twice | once & own, fixed | single);
            }
            fits = fits & broken.is_empty() & once.equals(sets);
            let hidden = once - twice - fixed;
            if ((hidden | fixed & twice) & fits).any() == 0 {
                return Self::gather(cells, sets, fits);
            }
            for own in &mut *cells {
                let forced = *own & hidden;
                let plain = (*own - (fixed - own.is_single())) & forced.is_empty();
                // Two digits that have no other place leave the cell none.
                *own = forced & forced.is_single() | plain;
            }
        }
    }

    /// What the `cells` have under those of the `sets` that `fits` marks.
    #[inline(always)]
    fn gather<const N: usize>(cells: &[Combined<N>], sets: Combined<N>, fits: Combined<N>) -> Self {
        let mut candidates = [DigitSet::EMPTY; MOST_ADDENDS];
        candidates
            .iter_mut()
            .zip(cells)
            .for_each(|(all, &own)| *all = DigitSet((own & fits).any()));
        let needed = DigitSet::up_to(MOST_ADDENDS) - DigitSet((fits - sets).any());
        Self { candidates, needed, fitting: (fits & Combined(from_fn(|lane| 1 << lane))).any() }
    }
}

/// The value of the lowest and of the highest of `digits`, which must not be empty.
#[inline]
pub fn bounds(digits: DigitSet) -> (i32, i32) {
    (digits.bits().trailing_zeros() as i32 + 1, 16 - digits.bits().leading_zeros() as i32)
}

/// The digits from `lowest` to `highest`, either of which may lie outside them.
#[inline]
pub fn between(lowest: i32, highest: i32) -> DigitSet {
    let up_to = |value: i32| ((1u32 << value.clamp(0, 16)) - 1) as u16;
    DigitSet::from_bits(up_to(highest) & !up_to(lowest - 1))
}

/// The digit of `value`, if there is one.
#[inline]
pub fn digit_of(value: i32) -> Option<Digit> {
    Digit::new(u8::try_from(value).ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use crate::random::Draw;

    /// The candidates that some way to fill `cells` with different digits uses.
    fn by_trying(cells: &[DigitSet], total: i32, chosen: &mut Vec<Digit>, used: &mut [DigitSet]) {
        let Some((first, rest)) = cells.split_first() else {
            let ways = used.iter_mut().zip(&*chosen).filter(|_| total == 0);
            return ways.for_each(|(used, &digit)| used.insert(digit));
        };
        for digit in (*first - chosen.iter().copied().collect()).iter() {
            chosen.push(digit);
            by_trying(rest, total - i32::from(digit.get()), chosen, used);
            chosen.pop();
        }
    }

    #[test]
    fn a_fit_keeps_every_filling_and_for_three_cells_nothing_else() {
        let random = &mut Random::new(1);
        for round in 0..5000 {
            let count = 1 + round % 5;
            let cells = Vec::from_iter((0..count).map(|_| DigitSet(random.below(SETS) as u16)));
            let total = (3 * count + random.below(4 * count)) as i32;
            let mut used = vec![DigitSet::EMPTY; count];
            by_trying(&cells, total, &mut Vec::new(), &mut used);
            let fit = Fit::new(&cells, total, |_| true);
            for (found, used) in fit.candidates.into_iter().zip(used) {
                assert!(
                    found == used || count > 3 && (used - found).is_empty(),
                    "{cells:?} {total}"
                );
            }
        }
    }

    #[test]
    fn the_combinations_are_those_of_the_printed_tables() {
        let counts = [(2, 10), (3, 15), (4, 20), (9, 45), (2, 18), (1, -1)];
        assert_eq!(
            counts.map(|(count, total)| combinations(count, total).len()),
            [4, 8, 12, 1, 0, 0]
        );
    }
}
