//! Data sets in the shapes that pipelines read.

mod arrays;
mod copies;
mod depth;
mod names;
mod pipelines;
mod spread;

use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::{Run, Scratch};

/// How many of `records` have each value of `field`.
fn tally(records: &[Value], field: &str) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for value in records.iter().map(|record| &record[field]) {
        *counts.entry(value.as_str().map_or(value.to_string(), str::to_owned)).or_default() += 1;
    }
    counts
}

/// Runs `script` offline, requires success and returns standard output.
#[track_caller]
pub fn python(scratch: &Scratch, script: &str) -> String {
    let mut python = scratch.program("python3");
    python.env("HF_HOME", scratch.path("cache")).env("HF_HUB_OFFLINE", "1");
    Run::of(python.args(["-c", script])).success()
}
