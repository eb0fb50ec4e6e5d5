//! Each pipeline of the manual, run as it is written there but for its counts.

use std::collections::HashSet;

use super::{python, tally};
use crate::support::{Scratch, has_python, records};

/// Runs the blocks of code below `heading`, with `-n count` for `-n 1000`. `checks` follow its Python.
fn follow(heading: &str, count: usize, checks: &str) -> Scratch {
    let manual = include_str!("../../docs/data-sets.md").replace("\\\n", "");
    let section = manual.split("\n## ").find(|it| it.starts_with(heading)).unwrap();
    assert!(checks.is_empty() || section.contains("```python\n"), "nothing would run the checks");
    let scratch = Scratch::new();
    for block in section.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("python", script) => drop(python(&scratch, &format!("{script}\n{checks}"))),
            (_, commands) => {
                for command in commands.replace("-n 1000", &format!("-n {count}")).lines() {
                    scratch.ok(command.strip_prefix("sudoku-press ").unwrap());
                }
            }
        }
    }
    scratch
}

fn solves(solution: &str, puzzle: &str, blank: char) -> bool {
    let agrees = |(digit, given): (char, char)| given == blank || given == digit;
    (solution.len(), puzzle.len()) == (81, 81) && solution.chars().zip(puzzle.chars()).all(agrees)
}

#[test]
fn the_layout_of_sudoku_extreme_has_four_columns_and_a_thousand_copies() {
    let scratch = follow("The layout of sudoku-extreme", 3, "");
    let table = scratch.text("train.csv");
    let rows = Vec::from_iter(table.lines().map(|line| Vec::from_iter(line.split(','))));
    assert_eq!(rows[0], ["source", "question", "answer", "rating"]);
    assert_eq!(HashSet::<&str>::from_iter(rows[1..].iter().map(|row| row[1])).len(), 3 * 1001);
    let solved = records(&scratch.ok("solve train.csv --fields id,solution"));
    for (row, solved) in rows[1..].iter().zip(&solved) {
        let [source, question, answer, rating] = row[..] else { panic!("{row:?}") };
        assert!(solves(answer, question, '.') && rating.parse::<u8>().unwrap() > 0, "{row:?}");
        assert!(solved["id"] == source && solved["solution"] == answer, "{row:?}");
    }
    let given = scratch.text("given.sdm").replace('0', ".");
    assert!(rows[1..].iter().step_by(1001).map(|row| row[1]).eq(given.lines()));
}

#[test]
fn a_csv_without_a_header_has_only_pairs() {
    let scratch = follow("A csv without a header", 22, "");
    let table = scratch.text("pairs.csv");
    let pairs = Vec::from_iter(table.lines().map(|line| line.split_once(',').unwrap()));
    assert!(pairs.len() == 22 && pairs.iter().all(|&(puzzle, it)| solves(it, puzzle, '0')));
    scratch.run("verify pairs.csv").says(&["22 puzzles"]);
}

#[test]
fn a_test_set_that_numpy_saved_stays_out_of_the_training_set() {
    if !has_python(&["numpy"]) {
        return;
    }
    let checks = "assert puzzles.shape == solutions.shape == (20, 81) and puzzles.dtype == 'uint8'";
    let scratch = follow("NumPy arrays", 20, checks);
    scratch.run("verify test.npz train.npz").says(&["40 puzzles"]);
    assert_eq!(scratch.ok("export test.npz"), scratch.ok("generate -n 20 -d hard --seed 1"));
}

#[test]
fn a_benchmark_has_the_rules_the_board_the_answer_and_the_steps() {
    let benchmark = records(&follow("A benchmark", 0, "").text("benchmark.jsonl"));
    assert_eq!(benchmark.len(), 100);
    for record in benchmark {
        let text = |key: &str| record[key].as_str().unwrap();
        assert!(solves(text("answer"), text("board"), '.'));
        assert!(text("rules").contains("knight") && text("rules").contains("thermometers: r"));
        assert!(record["steps"].as_array().unwrap().len() >= text("board").matches('.').count());
    }
}

#[test]
fn a_curriculum_has_as_many_of_each() {
    let scratch = follow("A curriculum", 0, "");
    let made = |name: &str| records(&scratch.text(name));
    let by_clues = tally(&made("by-clues.jsonl"), "clues");
    assert_eq!(by_clues, (22..=34).map(|clues| (clues.to_string(), 10)).collect());
    assert!(tally(&made("by-level.jsonl"), "difficulty").into_values().eq([25; 4]));
    for (at, record) in made("by-rating.jsonl").iter().enumerate() {
        let bin = &[1.5..=2.4, 2.5..=4.1, 4.2..=6.0][at / 30];
        assert!(bin.contains(&record["rating"].as_f64().unwrap()), "{record}");
    }
}

#[test]
fn extreme_puzzles_have_a_depth() {
    let table = follow("Hardness", 0, "").text("depths.csv");
    assert_eq!(table.lines().filter(|row| row.ends_with(",1")).count(), 10, "{table}");
}

#[test]
fn a_leak_in_disguise_is_found() {
    let scratch = follow("Leaks", 30, "");
    let copy =
        scratch.ok("export one.sdm --augment 1 --seed 5").lines().nth(13).unwrap().to_owned();
    scratch.write("other.sdm", scratch.text("other.sdm") + &copy);
    let findings = scratch.run("verify one.sdm other.sdm").fails(1, &[]).stdout;
    assert_eq!(findings, "other.sdm, line 31: equivalent to one.sdm, line 7\n");
}

const NO_DIGIT_IS_LOST: &str = r#"
import json
expected: list[dict] = [json.loads(line) for line in open("set.jsonl")]
assert any(row["puzzle"].startswith("0") for row in expected)
for number, table in enumerate(tables):
    for name in grids:
        assert list(table[name]) == [row[name] for row in expected], (number, name)
"#;

#[test]
fn every_library_loads_every_digit() {
    if has_python(&["datasets", "duckdb", "pandas", "polars"]) {
        follow("Loading", 0, NO_DIGIT_IS_LOST);
    }
}
