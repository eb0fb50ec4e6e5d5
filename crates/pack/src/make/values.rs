//! The numbers and ranges of a request, as they are typed in a flag or a recipe.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Form, Slot, Spelled, error};
use sudoku_press_core::Size;
use sudoku_press_core::internal::named_enum;
use sudoku_press_puzzle::CluePattern;
use sudoku_press_puzzle::internal::Version;

use crate::seed::whole_number;

/// How many puzzles: at least one.
pub fn parse_count(text: &str) -> Result<u64> {
    let error = || error!("`{}` is no count; give a whole number from 1", text.escape_debug());
    whole_number(text).filter(|&count| count > 0).ok_or_else(error)
}

pub fn count(field: &mut Option<u64>) -> Slot<'_> {
    Slot::custom(field, Form::One("N"), parse_count, |&count| Spelled::Whole(count))
}

pub fn budget(field: &mut Option<f64>) -> Slot<'_> {
    let read = |text: &str| {
        let factor = text.trim().parse().ok().filter(|it: &f64| *it > 0.0 && it.is_finite());
        factor.ok_or(format!(
            "`{}` is no budget; give a factor above 0, such as 10",
            text.escape_debug()
        ))
    };
    Slot::custom(field, Form::One("X"), read, |&factor| Spelled::Real(factor))
}

pub fn size(field: &mut Option<Size>) -> Slot<'_> {
    Slot::custom(field, Form::One("N"), Size::from_str, |size| Spelled::Whole(size.get() as u64))
        .among(Size::ALL)
}

/// The names of the built-in patterns.
pub fn pictures() -> impl Iterator<Item = &'static str> {
    CluePattern::built_in().map(|(name, _)| name)
}

pub fn generator(field: &mut Option<u32>) -> Slot<'_> {
    let read = |text: &str| text.parse().map(|version: Version| version.number);
    Slot::custom(field, Form::One("N"), read, |&number| Spelled::Whole(number.into()))
}

/// `A-B`, or one value for both ends.
pub fn range<T: FromStr + Display>(field: &mut Option<RangeInclusive<T>>) -> Slot<'_> {
    let read = |text: &str| {
        let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
        match (low.trim().parse(), high.trim().parse()) {
            (Ok(low), Ok(high)) => Ok(low..=high),
            _ => Err(format!(
                "`{}` is out of form or range; clues look like 28-32, and ratings like 7.0-7.5",
                text.escape_debug()
            )),
        }
    };
    Slot::custom(field, Form::One("A-B"), read, |it| {
        Spelled::Text(format!("{}-{}", it.start(), it.end()))
    })
}

named_enum! {
    /// How puzzles are shared over a range of clues or ratings.
    #[non_exhaustive]
    pub enum Spread as "spread" {
        /// As they come, so that what is rare stays rare.
        Natural = "natural",
        /// Equally among its bins.
        Even = "even",
    }
}

pub fn bins(field: &mut Option<Vec<f64>>) -> Slot<'_> {
    let read = |text: &str| {
        let ends = text.split(',').map(|end| end.trim().parse().ok().filter(|it: &f64| *it >= 0.0));
        let rises = |ends: &Vec<f64>| ends.is_sorted_by(|one, next| one < next);
        ends.collect::<Option<Vec<_>>>().filter(rises).ok_or_else(|| {
            format!(
                "`{}` are no bins; give rising numbers, such as 1.5,2.5,4.2",
                text.escape_debug()
            )
        })
    };
    Slot::custom(field, Form::Commas("A,B"), read, |ends| {
        Spelled::List(ends.iter().copied().map(Spelled::Real).collect())
    })
}
