//! Seeds, as they are typed or drawn.

use rand::TryRng;
use rand::rngs::SysRng;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Form, Slot, Spelled, error, option};

pub fn whole_number(text: &str) -> Option<u64> {
    text.trim().replace('_', "").parse().ok()
}

/// A fresh seed below 2^53, which survives programs that read numbers as floating point.
pub fn draw_seed() -> Result<u64> {
    let failure =
        |cause| error!(Io: "cannot draw a seed; give one with {}: {cause}", option("seed"));
    Ok(SysRng.try_next_u64().map_err(failure)? >> 11)
}

pub fn seed_slot(field: &mut Option<u64>) -> Slot<'_> {
    let read = |text: &str| {
        let (shown, most) = (text.escape_debug(), u64::MAX);
        whole_number(text)
            .ok_or(format!("`{shown}` is no seed; give a whole number from 0 to {most}"))
    };
    // A string, because JavaScript rounds large numbers.
    Slot::custom(field, Form::One("N"), read, |seed| Spelled::Text(seed.to_string()))
}
