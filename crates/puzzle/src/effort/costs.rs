//! What every imagined solver pays, in hundredths.

use crate::Rating;

/// The cost of writing a digit.
pub const WRITE: usize = 212;
/// The cost of a step that it does not find in passing, for each unit of its value squared.
const STEP: usize = 170;

pub fn step_cost(rating: Rating) -> usize {
    STEP * usize::from(rating.tenths()).pow(2) / 100
}
