//! Making puzzles: request → full grid → markings → blanking → a look at the rating → perhaps a repair.
//!
//! Everything in here that draws a random number or decides on a clue is generator version 1.
//! [`version`] names what else that version rests on.

mod attempt;
mod best_first;
mod blank;
mod clues;
mod difficulty;
mod draft;
mod edits;
mod favour;
mod fitting;
pub mod generator;
mod goal;
mod killer;
pub mod maker;
mod marking;
mod merits;
mod oddagon;
pub mod pattern;
mod plan;
pub mod puzzle;
mod repair;
pub mod request;
mod resistance;
mod scatter;
mod screen;
mod summit;
pub mod symmetry;
mod tools;
pub mod version;
mod work;
