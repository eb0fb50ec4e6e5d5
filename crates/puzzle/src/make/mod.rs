//! Making puzzles: request → full grid → blanking → a look at the rating → perhaps a walk.
//!
//! Everything in here that draws a random number or decides on a clue is generator version 1.

mod attempt;
mod blank;
mod generator;
mod goal;
mod plant;
mod request;
mod symmetry;
mod walk;
mod work;

pub mod public {
    pub use super::generator::{Generator, OutOfReach, Puzzle};
    pub use super::request::{Request, RequestError};
    pub use super::symmetry::Symmetry;
}

pub mod internal {
    pub use super::generator::Found;
}
