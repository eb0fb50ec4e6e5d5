//! The order of a pack's records.

use sudoku_press_core::internal::named_enum;

named_enum! {
    /// What sets each record's `index`.
    #[non_exhaustive]
    pub enum Order as "order" {
        /// Section by section, each in the order in which it is made.
        Position = "position",
        /// Section by section, each from the least effort to the most.
        Effort = "effort",
        /// Every section spread over the whole pack.
        Mixed = "mixed",
    }
}

/// An original in the finished pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub section: usize,
    /// Its place among the originals of its section, from 0.
    pub rank: u64,
    /// Its `index`. Its copies follow it.
    pub index: u64,
}

/// Every original, in the order of their indices, for sections with these `counts` whose originals
/// give `records_each`.
pub fn turns(counts: Vec<u64>, records_each: Vec<u64>, mixed: bool) -> impl Iterator<Item = Turn> {
    let mut index = 1;
    sequence(counts, mixed).map(move |(section, rank)| {
        let turn = Turn { section, rank, index };
        index += records_each[section];
        turn
    })
}

/// Sections and ranks. Mixed, each section is stretched over the whole pack: rank `r` of `n` comes
/// at the middle of its share, `(r + ½) / n`, and the earlier section wins a tie.
fn sequence(counts: Vec<u64>, mixed: bool) -> impl Iterator<Item = (usize, u64)> {
    let mut next = vec![0; counts.len()];
    std::iter::from_fn(move || {
        let mut unfinished = (0..counts.len()).filter(|&section| next[section] < counts[section]);
        let due = |one: usize, other: usize| (2 * next[one] + 1) * counts[other];
        let section = if mixed {
            unfinished.min_by(|&one, &other| due(one, other).cmp(&due(other, one)))?
        } else {
            unfinished.next()?
        };
        next[section] += 1;
        Some((section, next[section] - 1))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixed_sections_are_spread_evenly() {
        let sections = |counts: &[u64], mixed| -> String {
            sequence(counts.to_vec(), mixed).map(|(section, _)| section.to_string()).collect()
        };
        assert_eq!(sections(&[2, 2, 2], true), "012012");
        assert_eq!(sections(&[2, 6], true), "10111011");
        assert_eq!(sections(&[2, 6], false), "00111111");
    }
}
