//! What hints, lessons and pictures of steps are made from: positions, examples and sentences.

mod chains;
mod hint;
mod markings;
mod reasons;
mod remarks;
pub mod snapshot;
pub mod specimens;
pub mod teller;
