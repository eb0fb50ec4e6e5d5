//! Killers, samurai and the other variants, held against checkers that share no code with them.

mod merits;
mod oracles;
mod published;
mod refusals;
pub mod rules;

use serde_json::Value;

use crate::support::{Scratch, records};

/// The mixes that people print.
const MIXES: [&str; 4] =
    ["diagonal+killer", "jigsaw+killer", "anti-knight+thermo", "diagonal+windoku"];

pub fn jsonl(records: &[Value]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

/// How many solutions `solve` finds for each of `puzzles`, up to `most`.
fn counts(puzzles: &[Value], most: usize) -> Vec<usize> {
    let scratch = Scratch::new();
    scratch.write("in.jsonl", jsonl(puzzles));
    let run = scratch.run(&format!("solve in.jsonl --count {most} --format jsonl"));
    let found = records(&run.stdout);
    assert_eq!(found.len(), puzzles.len(), "{}", run.stderr);
    found.iter().map(|record| record["solutions"].as_u64().unwrap() as usize).collect()
}
