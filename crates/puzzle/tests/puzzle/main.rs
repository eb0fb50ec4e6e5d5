//! Tests of the library through its public face.

// A panic is how a test fails, in its helpers too.
#![allow(clippy::unwrap_used)]

mod conflicts;
mod marks;
mod nested;
mod position;
mod ratings;
mod soundness;
#[cfg(feature = "serde")]
mod stored;
mod variants;

use sudoku_press_puzzle::internal::applies_to;
use sudoku_press_puzzle::{Kind, Technique};

/// Puzzles that Sudoku Explainer 1.2.1 rated: up to two for each rating and kind of hardest step.
fn rated_rows() -> impl Iterator<Item = &'static str> {
    include_str!("../ladder_rated.csv").lines().skip(1)
}

fn classic_techniques() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(|&technique| applies_to(technique, Kind::default()))
}
