//! Reaching the hardest puzzles, which chance practically never makes.
//!
//! Their clues are spread out, which [`scatter`] favours. Grading one takes milliseconds, so the
//! [`best_first`] search for them goes by a cheaper measure, their [`resistance`].

pub mod best_first;
pub mod resistance;
pub mod scatter;
