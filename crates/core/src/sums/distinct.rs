//! Different digits that add up to a total: the combinations, and those that fit some cells.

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

/// Every set, sorted by count and total, and where each such class starts.
static TABLE: ([DigitSet; SETS], [u16; CLASSES + 1]) = {
    let (mut sets, mut starts) = ([DigitSet::EMPTY; SETS], [0; CLASSES + 1]);
    let mut index = 0;
    while index < SETS {
        starts[class_of(index)] += 1;
        index += 1;
    }
    index = 0;
    while index < CLASSES {
        starts[index + 1] += starts[index];
        index += 1;
    }
    // Each class fills from its end, which leaves `starts` true to its name.
    index = 0;
    while index < SETS {
        starts[class_of(index)] -= 1;
        sets[starts[class_of(index)] as usize] = DigitSet(index as u16);
        index += 1;
    }
    (sets, starts)
};

/// The sets of `count` digits up to 9 that add up to `total`.
#[inline]
pub fn combinations(count: usize, total: i32) -> &'static [DigitSet] {
    let (sets, starts) = &TABLE;
    match usize::try_from(total) {
        Ok(total @ ..TOTALS) if count <= MOST_ADDENDS => {
            let class = count * TOTALS + total;
            &sets[starts[class].into()..starts[class + 1].into()]
        }
        _ => &[],
    }
}

/// What the combinations that fit some cells have in common.
#[derive(Clone, Copy)]
pub struct Fit {
    /// The candidates of each cell that some combination uses.
    pub candidates: [DigitSet; MOST_ADDENDS],
    /// The digits that all of them have.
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
        let any = candidates.iter().fold(DigitSet::EMPTY, |all, &own| all | own);
        let mut fit = Self { candidates: [DigitSet::EMPTY; _], needed: any, fitting: 0 };
        for (place, &digits) in combinations(candidates.len(), total).iter().enumerate() {
            if !(digits - any).is_empty() || !is_allowed(digits) {
                continue;
            }
            let mut own = [DigitSet::EMPTY; MOST_ADDENDS];
            own.iter_mut().zip(candidates).for_each(|(own, &all)| *own = all & digits);
            if settle(&mut own[..candidates.len()], digits) {
                fit.candidates.iter_mut().zip(own).for_each(|(all, own)| *all |= own);
                fit.needed &= digits;
                fit.fitting |= 1 << place;
            }
        }
        fit
    }
}

/// Follows the singles among `cells` that must hold all of `digits`, and tells whether they can.
#[inline]
fn settle(cells: &mut [DigitSet], digits: DigitSet) -> bool {
    let is_single = |bits: u16| bits & bits.wrapping_sub(1) == 0;
    loop {
        let (mut once, mut twice, mut fixed, mut is_broken) = (0, 0, 0, false);
        for bits in cells.iter().map(|own| own.bits()) {
            twice |= once & bits;
            once |= bits;
            let own = if is_single(bits) { bits } else { 0 };
            is_broken |= (bits == 0) | (fixed & own != 0);
            fixed |= own;
        }
        let hidden = once & !twice & !fixed;
        if is_broken || once != digits.bits() {
            return false;
        } else if hidden | fixed & twice == 0 {
            return true;
        }
        for own in cells.iter_mut().filter(|own| !is_single(own.bits())) {
            let forced = own.bits() & hidden;
            if !is_single(forced) {
                return false;
            }
            *own = DigitSet::from_bits(if forced != 0 { forced } else { own.bits() & !fixed });
        }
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
