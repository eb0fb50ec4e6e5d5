//! `generate` and `grids`: the five promises, and what a request can ask for.

mod checker;
mod promises;
mod refusals;
mod requests;
mod solvers;

use serde_json::Value;

use crate::support::{Scratch, records};

/// Every shape, as flags.
pub fn shapes() -> Vec<String> {
    let sizes = |variant, sizes: &'static [u8]| {
        sizes.iter().map(move |size| format!("--size {size} --variant {variant}"))
    };
    let all = &[4, 6, 8, 9, 12, 16];
    let shapes = sizes("classic", all).chain(sizes("diagonal", all));
    shapes.chain(sizes("windoku", &[9])).chain(sizes("jigsaw", &[4, 6, 8, 9])).collect()
}

pub const SYMMETRIES: [&str; 7] =
    ["rotate180", "rotate90", "mirror", "flip", "diagonal", "dihedral", "none"];

/// The records that `generate` makes of `args`, with seed 1 unless they name another.
#[track_caller]
fn made(args: &str) -> Vec<Value> {
    let seed = if args.contains("--seed") { "" } else { "--seed 1" };
    records(&Scratch::new().ok(&format!("generate --format jsonl {seed} {args}")))
}

/// One text field of each record.
pub fn column<'a>(records: &'a [Value], field: &str) -> Vec<&'a str> {
    records.iter().map(|record| record[field].as_str().unwrap()).collect()
}
