//! End-to-end tests: each runs the real program in a scratch folder of its own.

// A panic is how a test fails, in its helpers too.
#![allow(clippy::unwrap_used)]

mod automation;
mod books;
mod commands;
mod data_sets;
mod difficulty;
#[cfg(feature = "editor")]
mod editor;
mod files;
mod generate;
mod packs;
mod player;
mod release;
mod support;
mod variants;
