//! Books, covers and pictures.

mod built_in;
mod content;
mod cover;
mod extras;
mod fitting;
mod languages;
mod own_pages;
mod pictures;
mod pngs;
mod printers;
pub mod reader;
mod scripts;
mod symbols;
mod teaching;
mod templates;
mod variants;

use crate::support::{Run, Scratch};

/// No such puzzles can be found, so getting as far as making them would give another error.
const NEVER_MADE: &str = "generate -n 20 --clues 17 --symmetry none -o b.pdf";

/// Runs `args`, then the arguments of `texts`, which may hold spaces.
fn run_with(scratch: &Scratch, args: &str, texts: &[&str]) -> Run {
    Run::of(scratch.command(args).args(texts))
}
