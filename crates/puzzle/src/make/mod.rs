//! Making puzzles: request → full grid → blanking → a look at the rating → perhaps a walk.
//!
//! Everything in here that draws a random number or decides on a clue is generator version 1.

mod attempt;
mod blank;
mod generator;
mod goal;
mod plant;
mod puzzle;
mod request;
mod spot;
mod summit;
mod symmetry;
mod walk;
mod work;

pub use generator::{Found, Generator, OutOfReach};
pub use puzzle::Puzzle;
pub use request::{Request, RequestError};
pub use symmetry::Symmetry;
