//! The crate as a caller uses it.

// A panic is how a test fails, in its helpers too.
#![allow(clippy::unwrap_used)]

mod accounting;
mod calls;
mod cancel;
mod faults;
mod forms;
mod markings;
mod mutations;
mod notations;
mod overlapping;
mod samples;
mod threads;
