//! A score that predicts a person's solving time.

mod costs;
mod scanning;
mod sweeping;

use sudoku_press_core::internal::for_width;
use sudoku_press_core::internal::prelude::*;

use crate::Rating;
use crate::candidate::Effect;
use crate::ladder::Ladder;
use crate::path::Start;

/// The effort from `start`, whose path has the `advanced` steps besides its singles.
pub fn effort(start: Start, ladder: Ladder, advanced: &[(Rating, Effect)]) -> u32 {
    let shape = start.grid.shape();
    let hundredths = match shape.tables().primitives.has_arithmetic() {
        true => for_width!(shape, |W| sweeping::cost::<W>(start, ladder, advanced)),
        false => scanning::cost(start, ladder, advanced),
    };
    u32::try_from((hundredths + 50) / 100).unwrap_or(u32::MAX)
}
