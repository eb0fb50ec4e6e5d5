//! The order of a pack's records.

use jiff::civil::Date;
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
        /// By their dates, and within a day section by section.
        Date = "date",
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

/// What decides when the originals of a section have their turns.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub count: u64,
    /// How many records each gives.
    pub records_each: u64,
    /// The date of the first, and the days from each to the next.
    pub dates: Option<(Date, u32)>,
}

impl Schedule {
    /// The day of the original at `rank`, counted from any fixed one.
    fn day(self, rank: u64) -> i128 {
        self.dates.map_or(0, |(start, every)| {
            i128::from(start.duration_since(Date::ZERO).as_hours() / 24)
                + i128::from(rank) * i128::from(every)
        })
    }
}

/// Every original, in the order of their indices.
///
/// Mixed, each section is stretched over the whole pack: rank `r` of `n` comes at the middle of its
/// share, `(r + ½) / n`. The earlier section wins a tie.
pub fn turns(sections: Vec<Schedule>, order: Order) -> impl Iterator<Item = Turn> {
    let (mut next, mut index) = (vec![0; sections.len()], 1);
    std::iter::from_fn(move || {
        let mut unfinished = (0..sections.len()).filter(|&it| next[it] < sections[it].count);
        let due = |one: usize, other: usize| (2 * next[one] + 1) * sections[other].count;
        let section = match order {
            Order::Position | Order::Effort => unfinished.next(),
            Order::Mixed => unfinished.min_by(|&one, &other| due(one, other).cmp(&due(other, one))),
            Order::Date => unfinished.min_by_key(|&it| sections[it].day(next[it])),
        }?;
        let turn = Turn { section, rank: next[section], index };
        next[section] += 1;
        index += sections[section].records_each;
        Some(turn)
    })
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn sections(all: &[Schedule], order: Order) -> String {
        turns(all.to_vec(), order).map(|turn| turn.section.to_string()).collect()
    }

    #[test]
    fn mixed_sections_are_spread_evenly() {
        let of = |count| Schedule { count, records_each: 1, dates: None };
        assert_eq!(sections(&[2, 2, 2].map(of), Order::Mixed), "012012");
        assert_eq!(sections(&[2, 6].map(of), Order::Mixed), "10111011");
        assert_eq!(sections(&[2, 6].map(of), Order::Position), "00111111");
    }

    #[test]
    fn dated_sections_take_turns_by_the_day() {
        let of = |(day, every)| Schedule {
            count: 3,
            records_each: 1,
            dates: Some((date(2027, 1, day), every)),
        };
        assert_eq!(sections(&[(3, 7), (1, 2)].map(of), Order::Date), "101100");
    }
}
