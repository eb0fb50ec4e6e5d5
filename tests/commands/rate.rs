//! `rate`, and `explain`, which adds the steps.

use serde_json::{Value, json};

use super::{AMBIGUOUS, PUZZLE};
use crate::support::{Scratch, records};

#[test]
fn rating_gives_the_record_of_generate_whatever_the_input_format() {
    let scratch = Scratch::new();
    scratch.ok(
        "generate -d easy:2,hard:2,expert:1 --seed 3 -o a.jsonl -o a.sdm -o a.txt -o a.parquet",
    );
    for input in ["a.jsonl", "a.sdm", "a.txt", "a.parquet"] {
        assert_eq!(scratch.ok(&format!("rate {input}")), scratch.text("a.jsonl"));
    }
    scratch.run("rate a.sdm --format line").says(&["rated 5 puzzles"]);
}

#[test]
fn only_an_improper_puzzle_has_a_status() {
    let run = Scratch::new().run(&format!("rate {AMBIGUOUS} {PUZZLE}")).fails(1, &["argument 1"]);
    let rated = records(&run.stdout);
    assert_eq!(
        rated[0],
        json!({"index": 1, "puzzle": AMBIGUOUS, "status": "multiple", "clues": 24})
    );
    assert!(rated[1].get("status").is_none() && rated[1]["rating"].is_f64());
}

#[test]
fn the_steps_as_data_fill_the_grid_and_match_the_words() {
    let scratch = Scratch::new();
    scratch.ok("generate -d expert --seed 8 -o a.line");
    let document: Value =
        serde_json::from_str(&scratch.ok("explain a.line --format json")).unwrap();
    let record = &document["puzzles"][0];
    let (steps, words) = (record["steps"].as_array().unwrap(), scratch.ok("explain a.line"));
    let mut grid = record["puzzle"].as_str().unwrap().as_bytes().to_vec();
    let lines: Vec<_> = words.lines().filter(|line| line.starts_with(char::is_numeric)).collect();
    assert_eq!(lines.len(), steps.len());
    for (step, line) in steps.iter().zip(lines) {
        assert!(
            line.ends_with(&format!("({}): {}", step["rating"], step["text"].as_str().unwrap())),
            "{line}"
        );
        for placement in step["placements"].as_array().unwrap() {
            let [row, column, digit] =
                ["row", "column", "digit"].map(|key| placement[key].as_u64().unwrap() as u8);
            grid[usize::from((row - 1) * 9 + column - 1)] = b'0' + digit;
        }
    }
    assert_eq!(grid, record["solution"].as_str().unwrap().as_bytes());
    assert_eq!(records(&scratch.ok("rate a.line --fields steps"))[0]["steps"], record["steps"]);

    scratch.run(&format!("explain {AMBIGUOUS}")).fails(1, &["multiple solutions"]);
    scratch.run("explain a.line --format sdm").fails(2, &["no place for steps"]);
}
