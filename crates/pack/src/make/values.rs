//! The numbers and ranges of a request, as they are typed in a flag or a recipe.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::TryRng;
use rand::rngs::SysRng;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Form, Slot, Spelled, error, option};
use sudoku_press_core::Size;
use sudoku_press_puzzle::internal::Version;

fn whole_number(text: &str) -> Option<u64> {
    text.trim().replace('_', "").parse().ok()
}

/// How many puzzles: at least one.
pub fn parse_count(text: &str) -> Result<u64> {
    let error = || error!("`{}` is no count; give a whole number from 1", text.escape_debug());
    whole_number(text).filter(|&count| count > 0).ok_or_else(error)
}

pub fn count(field: &mut Option<u64>) -> Slot<'_> {
    Slot::custom(field, Form::One("N"), parse_count, |&count| Spelled::Whole(count))
}

/// A fresh seed below 2^53, which survives programs that read numbers as floating point.
pub fn draw_seed() -> Result<u64> {
    let failure =
        |cause| error!(Io: "cannot draw a seed; give one with {}: {cause}", option("seed"));
    Ok(SysRng.try_next_u64().map_err(failure)? >> 11)
}

pub fn seed(field: &mut Option<u64>) -> Slot<'_> {
    let read = |text: &str| {
        let (shown, most) = (text.escape_debug(), u64::MAX);
        whole_number(text)
            .ok_or(format!("`{shown}` is no seed; give a whole number from 0 to {most}"))
    };
    // A string, because JavaScript rounds large numbers.
    Slot::custom(field, Form::One("N"), read, |seed| Spelled::Text(seed.to_string()))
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
