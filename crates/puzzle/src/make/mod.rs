//! Making puzzles.

pub mod internal {}

pub mod public {}
