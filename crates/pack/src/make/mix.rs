//! The option `difficulty`.

use std::fmt;
use std::str::FromStr;

use sudoku_press_common::internal::{Form, Slot, Spelled, bail, ensure, error};
use sudoku_press_common::{Error, Result};
use sudoku_press_puzzle::Level;

use super::values::parse_count;

/// A level, `any`, or several of those with an amount for each. A [`Level`] converts into one.
///
/// As text it is `hard`, `easy:20,hard:40`, or `easy,hard` and `easy:20%,hard:80%`, which share
/// the count of the pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mix {
    /// `None` is any level.
    parts: Vec<(Option<Level>, u64)>,
    unit: MixUnit,
}

/// The name of a level, which is also that of its section.
pub fn level_name(level: Option<Level>) -> &'static str {
    level.map_or("any", Level::name)
}

impl From<Level> for Mix {
    fn from(level: Level) -> Self {
        Self::only(Some(level))
    }
}

impl Mix {
    pub(crate) fn only(level: Option<Level>) -> Self {
        Self { parts: vec![(level, 1)], unit: MixUnit::Share }
    }

    /// Whether the amounts are counts, and not shares of the whole count.
    pub(crate) fn is_counted(&self) -> bool {
        self.unit == MixUnit::Puzzles
    }

    pub(super) fn slot(field: &mut Option<Self>) -> Slot<'_> {
        Slot::custom(field, Form::Commas("LEVEL"), Self::from_str, |it| {
            Spelled::Text(it.to_string())
        })
        .offering(|| Level::ALL.iter().copied().map(Some).chain([None]).map(level_name))
    }

    /// The count of each level. What sharing leaves over goes to the first.
    pub(super) fn counts(&self, whole: Option<u64>) -> Result<Vec<(Option<Level>, u64)>> {
        let sum = self.parts.iter().fold(0, |sum: u64, &(_, amount)| sum.saturating_add(amount));
        let mut counts = self.parts.clone();
        if self.is_counted() {
            let whole = whole.unwrap_or(sum);
            ensure!(
                whole == sum,
                "the mix adds up to {sum}, but the count is {whole}; leave the count out"
            );
            return Ok(counts);
        }
        let whole = whole.unwrap_or(1);
        let mut left = whole;
        for (_, amount) in counts.iter_mut().skip(1) {
            *amount = (u128::from(whole) * u128::from(*amount) / u128::from(sum)) as u64;
            left -= *amount;
        }
        counts[0].1 = left;
        Ok(counts)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MixUnit {
    Share,
    Percent,
    Puzzles,
}

fn part(text: &str) -> Result<(Option<Level>, u64, MixUnit)> {
    let (name, amount) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b.trim())));
    let level = match name.trim() {
        name if name.eq_ignore_ascii_case("any") => None,
        name => Some(name.parse().map_err(|unknown| error!("{unknown}, any"))?),
    };
    Ok(match amount.map(|amount| amount.strip_suffix('%').ok_or(amount)) {
        None => (level, 1, MixUnit::Share),
        Some(Ok(percent)) => (level, parse_count(percent)?, MixUnit::Percent),
        Some(Err(count)) => (level, parse_count(count)?, MixUnit::Puzzles),
    })
}

impl fmt::Display for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |&(level, amount): &(_, u64)| match (level_name(level), self.unit) {
            (name, MixUnit::Share) => name.to_owned(),
            (name, MixUnit::Percent) => format!("{name}:{amount}%"),
            (name, MixUnit::Puzzles) => format!("{name}:{amount}"),
        };
        f.pad(&Vec::from_iter(self.parts.iter().map(part)).join(","))
    }
}

impl FromStr for Mix {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (mut parts, mut units) = (Vec::new(), Vec::new());
        for text in text.split(',') {
            let (level, amount, unit) = part(text)?;
            if parts.iter().any(|&(other, _)| other == level) {
                bail!("{} is in the mix twice; name it once", level_name(level));
            }
            parts.push((level, amount));
            units.push(unit);
        }
        let sum: u128 = parts.iter().map(|&(_, amount)| u128::from(amount)).sum();
        if units.iter().any(|&unit| unit != units[0]) {
            bail!("give every level a count, or every level a percentage, or none of them")
        } else if units[0] == MixUnit::Percent && sum != 100 {
            bail!("the percentages add up to {sum}; make them add up to 100")
        } else {
            Ok(Self { parts, unit: units[0] })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts(mix: &str, whole: Option<u64>) -> Vec<u64> {
        let counts = mix.parse::<Mix>().unwrap().counts(whole).unwrap();
        counts.into_iter().map(|(_, count)| count).collect()
    }

    #[test]
    fn shares_leave_their_remainders_to_the_first() {
        assert_eq!(counts("easy:20,hard:40", None), [20, 40]);
        assert_eq!(counts("easy, medium, hard", Some(10)), [4, 3, 3]);
        assert_eq!(counts("easy:20%,hard:80%", Some(11)), [3, 8]);
        assert_eq!(counts("easy,hard", None), [1, 0]);
        assert_eq!(counts("any:1%,hard:99%", Some(u64::MAX)).iter().sum::<u64>(), u64::MAX);
    }

    #[test]
    fn mixes_that_make_no_sense_are_refused() {
        for mix in
            ["", "easy,", "easy:0", "easy,easy", "easy:5,hard", "easy:50%,hard:40%", "easy:x"]
        {
            assert!(mix.parse::<Mix>().is_err(), "{mix}");
        }
    }
}
