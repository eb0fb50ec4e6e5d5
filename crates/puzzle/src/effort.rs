//! A score that predicts a person's solving time.

use sudoku_press_core::Grid;

use crate::Rating;
use crate::step::Effect;

/// The effort of `puzzle`, whose path has the `advanced` steps besides its singles.
pub fn effort(puzzle: &Grid, advanced: &[(Rating, Effect)]) -> u32 {
    let empty = puzzle.digits().len() - puzzle.clue_count();
    5 * empty as u32 + advanced.iter().map(|(rating, _)| u32::from(rating.tenths())).sum::<u32>()
}
