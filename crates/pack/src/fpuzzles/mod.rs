//! The JSON of f-puzzles, and the links that carry it there and to SudokuPad.

mod board;
mod decode;
mod encode;
pub mod link;
mod rules;

pub use decode::{Decoded, decode};
pub use encode::encode;
pub use rules::obstacle;
