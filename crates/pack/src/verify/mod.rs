//! Checking that puzzles are proper, all different, and what their files say they are.

mod audit;
mod fields;
mod finding;
mod folder;
mod repeats;
mod scale;

pub use audit::{Verified, VerifyOptions, verify, verify_each};
pub use finding::Finding;
