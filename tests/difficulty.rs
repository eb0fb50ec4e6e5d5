//! Ratings and effort against the reference data, through `rate`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{PROGRAM, Run, Scratch, has_programs, has_python, records, shared};

fn rate<'a>(puzzles: impl Iterator<Item = &'a str>) -> Vec<Value> {
    let scratch = Scratch::new();
    scratch.write("puzzles.txt", puzzles.collect::<Vec<_>>().join("\n"));
    records(&scratch.ok("rate puzzles.txt --format jsonl"))
}

#[test]
fn every_rating_is_the_explainers() {
    let Some(path) = shared("ratings/se-rated.csv") else { return };
    let text = fs::read_to_string(path).unwrap();
    let rows: Vec<Vec<&str>> = text.lines().skip(1).map(|line| line.split(',').collect()).collect();
    let rated = rate(rows.iter().map(|row| row[0]));
    assert_eq!(rated.len(), rows.len());
    for (row, record) in rows.iter().zip(rated) {
        assert_eq!(record["rating"].as_f64(), Some(row[1].parse().unwrap()), "{}", row[0]);
    }
}

#[test]
fn the_hardest_known_puzzles_are_beyond_the_ladder() {
    let Some(path) = shared("public/benchmarks/hardest.txt") else { return };
    let rated = rate(fs::read_to_string(path).unwrap().lines().take(50));
    assert_eq!(rated.len(), 50);
    for record in rated {
        assert!(record["rating"].is_null() && record["difficulty"] == "extreme", "{record}");
    }
}

/// The script fails unless its own model of effort gives the program's numbers, and beats every
/// baseline on held-out puzzles.
#[test]
fn effort_predicts_solving_times_better_than_the_baselines() {
    let Some(times) = shared("public/human/human-times.csv") else { return };
    if !has_programs(&["qqwing"]) || !has_python(&["numpy", "scipy"]) {
        return;
    }
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("bench/difficulty.py");
    let scratch = Scratch::new();
    let mut python = scratch.program("python3");
    python.arg(script).args(["--program", PROGRAM, "--times"]).arg(times);
    assert!(Run::of(&mut python).success().contains("| `effort`"));
}
