//! `--difficulty`: a level, `any`, or a mix of them.

use std::str::FromStr;

use anyhow::{Result, ensure};
use sudoku_press_puzzle::Level;

use super::Count;
use crate::exit;

/// Levels, where `None` is any, each with an amount of puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mix {
    parts: Vec<(Option<Level>, u64)>,
    /// Whether the amounts are counts, and not shares of the whole count.
    is_counted: bool,
}

/// The name of a level, which is also that of its section.
pub fn level_name(level: Option<Level>) -> &'static str {
    level.map_or("any", Level::name)
}

impl Mix {
    pub fn only(level: Option<Level>) -> Self {
        Self { parts: vec![(level, 1)], is_counted: false }
    }

    pub fn has_several(&self) -> bool {
        self.parts.len() > 1
    }

    pub fn is_counted(&self) -> bool {
        self.is_counted
    }

    /// The count of each level that gets any. What sharing leaves over goes to the first.
    pub fn counts(&self, whole: Option<Count>) -> Result<Vec<(Option<Level>, u64)>> {
        let sum = self.parts.iter().fold(0, |sum: u64, &(_, amount)| sum.saturating_add(amount));
        let mut counts = self.parts.clone();
        if self.is_counted {
            let whole = whole.map_or(sum, |count| count.0);
            ensure!(
                whole == sum,
                "the mix adds up to {sum}, but the count is {whole}; leave the count out"
            );
            return Ok(counts);
        }
        let whole = whole.map_or(1, |count| count.0);
        let mut left = whole;
        for (_, amount) in counts.iter_mut().skip(1) {
            *amount = (u128::from(whole) * u128::from(*amount) / u128::from(sum)) as u64;
            left -= *amount;
        }
        counts[0].1 = left;
        for (level, _) in counts.extract_if(.., |&mut (_, count)| count == 0) {
            let level = level_name(level);
            exit::warn(format_args!("a count of {whole} leaves no puzzle for {level}"));
        }
        Ok(counts)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Unit {
    Share,
    Percent,
    Puzzles,
}

fn part(text: &str) -> Result<(Option<Level>, u64, Unit), String> {
    let (name, amount) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b.trim())));
    let level = match name.trim() {
        name if name.eq_ignore_ascii_case("any") => None,
        name => Some(name.parse().map_err(|unknown| format!("{unknown}, any"))?),
    };
    Ok(match amount.map(|amount| amount.strip_suffix('%').ok_or(amount)) {
        None => (level, 1, Unit::Share),
        Some(Ok(percent)) => (level, percent.parse::<Count>()?.0, Unit::Percent),
        Some(Err(count)) => (level, count.parse::<Count>()?.0, Unit::Puzzles),
    })
}

impl FromStr for Mix {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut parts, mut units) = (Vec::new(), Vec::new());
        for text in text.split(',') {
            let (level, amount, unit) = part(text)?;
            if parts.iter().any(|&(other, _)| other == level) {
                return Err(format!("{} is in the mix twice; name it once", level_name(level)));
            }
            parts.push((level, amount));
            units.push(unit);
        }
        let sum: u128 = parts.iter().map(|&(_, amount)| u128::from(amount)).sum();
        if units.iter().any(|&unit| unit != units[0]) {
            Err("give every level a count, or every level a percentage, or none of them".into())
        } else if units[0] == Unit::Percent && sum != 100 {
            Err(format!("the percentages add up to {sum}; make them add up to 100"))
        } else {
            Ok(Self { parts, is_counted: units[0] == Unit::Puzzles })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts(mix: &str, whole: Option<u64>) -> Vec<u64> {
        let counts = mix.parse::<Mix>().unwrap().counts(whole.map(Count)).unwrap();
        counts.into_iter().map(|(_, count)| count).collect()
    }

    #[test]
    fn shares_leave_their_remainders_to_the_first() {
        assert_eq!(counts("easy:20,hard:40", None), [20, 40]);
        assert_eq!(counts("easy, medium, hard", Some(10)), [4, 3, 3]);
        assert_eq!(counts("easy:20%,hard:80%", Some(11)), [3, 8]);
        assert_eq!(counts("easy,hard", None), [1]);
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
