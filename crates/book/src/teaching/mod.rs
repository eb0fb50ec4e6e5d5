//! What hints, lessons and pictures of steps are made from: positions, examples and sentences.

mod chains;
mod hint;
mod markings;
mod reasons;
pub mod specimens;
pub mod stage;
pub mod teller;
