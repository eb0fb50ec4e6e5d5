//! Sums in which a digit may come twice, or some are taken away.

use crate::digit::DigitBits;
use crate::set::Indexed;
use crate::shape::primitives::MOST_ADDENDS;
use crate::shape::tables::Tables;
use crate::sums::Sum;
use crate::sums::distinct::{between, bounds};
use crate::width::{CellSet, Width};
use crate::{Cell, DigitSet};

/// The cells of the longest arrow, with its circle.
const MOST_MEMBERS: usize = MOST_ADDENDS + 1;

/// For each set of digits up to 9, what its lowest 0, 1, 2 and more add up to.
static LEAST: [[u8; MOST_MEMBERS + 1]; 512] = {
    let (mut table, mut index) = ([[0; MOST_MEMBERS + 1]; 512], 0);
    while index < 512 * MOST_MEMBERS {
        let (set, count) = (index / MOST_MEMBERS, index % MOST_MEMBERS);
        let (mut rest, mut taken) = (set, 0);
        while taken < count {
            (rest, taken) = (rest & rest.wrapping_sub(1), taken + 1);
        }
        // A set with too few digits gets a total that nothing has.
        table[set][count + 1] =
            if rest == 0 { 99 } else { table[set][count] + rest.trailing_zeros() as u8 + 1 };
        index += 1;
    }
    table
};

/// The set in which each digit `d` up to 9 has become `10 - d`.
#[inline]
fn mirrored(digits: DigitSet) -> DigitSet {
    DigitSet::from_bits(digits.bits().reverse_bits() >> 7)
}

/// A sum in groups of cells that see each other. A digit `d` that is taken away counts as `10 - d`.
pub struct LooseSum<W: Width> {
    pub cells: CellSet<W>,
    /// Each with whether it is taken away, group after group.
    members: [(Cell, bool); MOST_MEMBERS],
    /// Where each group ends, and how many there are.
    ends: [u8; MOST_MEMBERS],
    groups: usize,
    total: i32,
}

impl<W: Width> LooseSum<W> {
    pub fn new(sum: &Sum<W>, tables: &Tables) -> Self {
        let (mut members, mut ends) =
            ([(Cell::from_index(0), false); MOST_MEMBERS], [0; MOST_MEMBERS]);
        let (mut left, mut count, mut groups) = (sum.cells, 0, 0);
        while let Some(first) = left.first() {
            let is_minus = sum.minus.contains(first);
            let mut fitting = if is_minus { left & sum.minus } else { left - sum.minus };
            while let Some(cell) = fitting.first() {
                (members[count], count) = ((cell, is_minus), count + 1);
                fitting &= tables.peers(cell);
                left.remove(cell);
            }
            (ends[groups], groups) = (count as u8, groups + 1);
        }
        Self {
            cells: sum.cells,
            members,
            ends,
            groups,
            total: sum.total + 10 * sum.minus.len() as i32,
        }
    }

    /// Narrows `candidates`, and returns the cells that changed, unless the sum cannot be made.
    pub fn narrow(&self, candidates: &mut [DigitSet]) -> Option<CellSet<W>> {
        let seen = |digits, is_minus| if is_minus { mirrored(digits) } else { digits };
        let mut own = [DigitSet::EMPTY; MOST_MEMBERS];
        // For each group: its digits, and their least and greatest total.
        let mut ranges = [(DigitSet::EMPTY, 0, 0); MOST_MEMBERS];
        let (mut start, mut least, mut most, mut open) = (0, 0, 0, 0u16);
        for (range, end) in ranges.iter_mut().zip(self.ends()) {
            let (mut any, mut low, mut high) = (DigitSet::EMPTY, 0, 0);
            for (place, &(cell, is_minus)) in self.members.iter().enumerate().take(end).skip(start)
            {
                own[place] =
                    Some(seen(candidates[cell.index()], is_minus)).filter(|it| !it.is_empty())?;
                let (lowest, highest) = bounds(own[place]);
                (any, low, high) = (any | own[place], low + lowest, high + highest);
                open |= u16::from(lowest != highest) << place;
            }
            let count = end - start;
            let lowest =
                |digits: DigitSet| i32::from(LEAST[usize::from(digits.bits()) % 512][count]);
            *range =
                (any, low.max(lowest(any)), high.min(10 * count as i32 - lowest(mirrored(any))));
            (start, least, most) = (end, least + range.1, most + range.2);
        }
        if !(least..=most).contains(&self.total) {
            return None;
        }
        let before = own;
        let rest = open & open.wrapping_sub(1);
        if rest != 0 && rest & (rest - 1) == 0 {
            let pair = [open, rest].map(|bits| bits.trailing_zeros() as usize);
            self.narrow_pair(&mut own[..start], pair);
        } else if (self.total - least).min(most - self.total) < 9 {
            self.narrow_ends(&mut own, &ranges, (self.total - least, most - self.total));
        }
        let mut changed = CellSet::EMPTY;
        for place in (0..start).filter(|&place| own[place] != before[place]) {
            let (cell, is_minus) = self.members[place];
            candidates[cell.index()] =
                Some(seen(own[place], is_minus)).filter(|it| !it.is_empty())?;
            changed.insert(cell);
        }
        Some(changed)
    }

    fn ends(&self) -> impl Iterator<Item = usize> {
        self.ends[..self.groups].iter().map(|&end| end.into())
    }

    /// Two open cells keep the digits that have a partner in the other.
    fn narrow_pair(&self, own: &mut [DigitSet], [one, other]: [usize; 2]) {
        let filled = (0..own.len()).filter(|&place| place != one && place != other);
        let rest = self.total - filled.map(|place| bounds(own[place]).0).sum::<i32>();
        let partners = |digits: DigitSet| {
            let shifted = u64::from(mirrored(digits).bits()) << rest.clamp(0, 20) >> 10;
            DigitSet::from_bits(shifted as u16)
        };
        own[one] &= partners(own[other]);
        if rest % 2 == 0 && self.ends().all(|end| !(one + 1..=other).contains(&end)) {
            own[one] -= between(rest / 2, rest / 2);
        }
        own[other] &= partners(own[one]);
    }

    /// No digit may take its group further from its least or greatest total than there is `slack`.
    fn narrow_ends(
        &self,
        own: &mut [DigitSet],
        ranges: &[(DigitSet, i32, i32)],
        slack: (i32, i32),
    ) {
        let mut start = 0;
        for (&(any, least, most), end) in ranges.iter().zip(self.ends()) {
            let (group, others) = (&mut own[start..end], end - start - 1);
            let lowest =
                |digits: DigitSet| i32::from(LEAST[usize::from(digits.bits()) % 512][others]);
            let (low, high) =
                group.iter().map(|&it| bounds(it)).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
            for digits in group {
                let (own_low, own_high) = bounds(*digits);
                let others_least = (low - own_low).max(lowest(any));
                let others_most = (high - own_high).min(10 * others as i32 - lowest(mirrored(any)));
                *digits &= between(most - slack.1 - others_most, least + slack.0 - others_least);
            }
            start = end;
        }
    }
}
