//! Proper, unique, honest, reproducible, and all or nothing.

use std::collections::HashSet;
use std::fs::{self, File};

use sudoku_press_core::Grid;
use sudoku_press_core::internal::Lanes;
use sudoku_press_puzzle::{Generator, Level, Request};

use super::checker::assert_proper;
use super::{column, made, shapes};
use crate::support::{Run, Scratch, has_programs, records};

#[test]
fn every_shape_is_proper_by_an_independent_checker() {
    for shape in shapes() {
        let (is_tiny, is_giant) = (shape.contains("size 4"), shape.contains("size 1"));
        let mix = match (is_tiny, is_giant) {
            (true, _) => "easy:2,any:2",
            (_, true) => "easy:1,medium:1",
            _ => "easy:2,medium:2,hard:2,expert:1,any:2",
        };
        made(&format!("{shape} -d {mix}")).iter().for_each(assert_proper);
    }
    for size in [4, 6, 8, 9, 12, 16] {
        made(&format!("--size {size} --method permutation -n 2")).iter().for_each(assert_proper);
    }
}

#[test]
fn qqwing_confirms_a_thousand_puzzles() {
    if !has_programs(&["qqwing"]) {
        return;
    }
    let scratch = Scratch::new();
    scratch.ok("generate -d easy,medium,hard,expert,extreme -n 1000 --seed 2 -o a.line -o a.jsonl");
    let mut qqwing = scratch.program("qqwing");
    qqwing
        .args(["--solve", "--count-solutions", "--one-line"])
        .stdin(File::open(scratch.path("a.line")).unwrap());
    let answers = Run::of(&mut qqwing).success();
    let answers: Vec<&str> = answers.lines().collect();
    let records = records(&scratch.text("a.jsonl"));
    let expected = column(&records, "solution")
        .into_iter()
        .flat_map(|it| [it, "The solution to the puzzle is unique."]);
    assert_eq!((answers.len(), answers), (2000, expected.collect()));
}

#[test]
fn equivalents_are_dropped_until_a_small_space_runs_out() {
    let all = made("--size 4 -d any -n 13");
    let forms =
        column(&all, "puzzle").into_iter().map(|it| it.parse::<Grid>().unwrap().canonical());
    assert_eq!(forms.map(|form| form.unwrap().to_string()).collect::<HashSet<_>>().len(), 13);

    let scratch = Scratch::new();
    scratch
        .run("generate --size 4 -d any -n 14 -o a.txt")
        .fails(1, &["only 13", "--allow-equivalent"]);
    assert!(!scratch.path("a.txt").exists());
    let many = made("--size 4 -d any -n 200 --allow-equivalent");
    assert_eq!(column(&many, "puzzle").into_iter().collect::<HashSet<_>>().len(), 200);
}

#[test]
fn an_exclusion_keeps_out_disguises_and_changes_nothing_else() {
    let scratch = Scratch::new();
    let first = scratch.ok("generate -n 10 --seed 1");
    let reversed = |line: &str| line.chars().rev().collect::<String>() + "\n";
    scratch.write("old.txt", first.lines().step_by(2).map(reversed).collect::<String>());
    let second = scratch.ok("generate -n 10 --seed 1 --exclude old.txt");
    let same: Vec<bool> = first.lines().zip(second.lines()).map(|(a, b)| a == b).collect();
    assert_eq!(same, [false, true].repeat(5));
}

#[test]
fn each_level_has_its_ratings_and_rate_agrees() {
    let scratch = Scratch::new();
    scratch.ok("generate -d easy,medium,hard,expert,extreme -n 150 --seed 3 -o a.jsonl -o a.line");
    let (stated, rated) =
        (records(&scratch.text("a.jsonl")), records(&scratch.ok("rate a.line --format jsonl")));
    let levels = [
        ("easy", 1.0, 1.2),
        ("medium", 1.5, 2.3),
        ("hard", 2.5, 4.0),
        ("expert", 4.2, 6.2),
        ("extreme", 6.5, 11.0),
    ];
    assert_eq!((stated.len(), rated.len()), (150, 150));
    for (index, (record, again)) in stated.iter().zip(&rated).enumerate() {
        let (level, lowest, highest) = levels[index / 30];
        assert_eq!((&record["difficulty"], &record["index"]), (&level.into(), &(index + 1).into()));
        assert!((lowest..=highest).contains(&record["rating"].as_f64().unwrap()), "{record}");
        assert!(level != "easy" || (34..=40).contains(&record["clues"].as_u64().unwrap()));
        for field in ["id", "solution", "rating", "techniques", "effort"] {
            assert_eq!(record[field], again[field]);
        }
    }
}

#[test]
fn bytes_are_the_same_on_any_thread_count_and_vector_path() {
    let names = ["a.json", "a.jsonl.gz", "a.txt", "a.sdm", "a.csv", "a.parquet", "a.pdf"];
    let outputs = names.map(|name| format!("-o {name}")).join(" ");
    let run = |threads: usize, lanes: Lanes| {
        let scratch = Scratch::new();
        let args =
            format!("generate -d easy:10,hard:10,any:100 --seed 4 --threads {threads} {outputs}");
        let run = Run::of(scratch.command(&args).env("SUDOKU_PRESS_SIMD", lanes.name()));
        assert!(
            run.stderr.contains(&format!("vector path {})", lanes.available())),
            "{}",
            run.stderr
        );
        println!("asked for {lanes}, ran on {}", lanes.available());
        let walked = Run::of(
            scratch
                .command("generate --clues 23 -n 3 --seed 4")
                .env("SUDOKU_PRESS_SIMD", lanes.name()),
        );
        (names.map(|name| scratch.bytes(name)), walked.success())
    };
    let expected = run(1, Lanes::best());
    for (threads, &lanes) in [2, 3, 2, 2].into_iter().zip(Lanes::ALL) {
        assert!(run(threads, lanes) == expected, "{threads} threads, {lanes}");
    }
}

#[test]
fn counts_outputs_orders_and_budgets_never_change_a_puzzle() {
    let puzzles =
        |args| column(&made(args), "puzzle").into_iter().map(String::from).collect::<Vec<_>>();
    let all = puzzles("-d easy:30,hard:30");
    assert_eq!(puzzles("-d hard -n 7 --budget 50"), all[30..37]);
    assert_eq!(puzzles("-n 20 --no-rating"), puzzles("-n 20 -d any"));
    assert_ne!(puzzles("-d easy -n 30 --seed 2"), all[..30]);

    let mixed = puzzles("-d easy:30,hard:30 --order mixed");
    assert!(mixed.iter().eq((0..60).map(|index| &all[index / 2 + index % 2 * 30])));
    let by_effort = made("-d easy:30,hard:30 --order effort");
    for (records, expected) in by_effort.chunks(30).zip(all.chunks(30)) {
        assert!(records.is_sorted_by_key(|record| record["effort"].as_u64().unwrap()));
        let sorted: HashSet<&str> = column(records, "puzzle").into_iter().collect();
        assert_eq!(sorted, expected.iter().map(String::as_str).collect());
    }
    // Where repeats are replaced, the way through parts must agree with the direct one.
    let (direct, stored) =
        (puzzles("--size 4 -d easy:30,any:5"), puzzles("--size 4 -d easy:30,any:5 --order mixed"));
    assert_eq!(HashSet::<_>::from_iter(direct), HashSet::from_iter(stored));
}

#[test]
fn the_library_makes_the_puzzles_of_the_command() {
    let generator = Generator::new(&Request::at(Level::Hard), 1).unwrap();
    let puzzles: Vec<String> =
        generator.puzzles(0..5).map(|it| it.unwrap().grid().to_string()).collect();
    assert_eq!(puzzles, column(&made("-d hard -n 5"), "puzzle"));
}

#[test]
fn a_drawn_seed_is_printed_even_when_quiet_and_repeats_the_run() {
    let scratch = Scratch::new();
    for command in ["generate", "grids"] {
        let run = scratch.run(&format!("{command} -q -n 3"));
        let seed: u64 = run.stderr.trim().strip_prefix("seed ").unwrap().parse().unwrap();
        assert!(seed < 1 << 53);
        assert_eq!(scratch.ok(&format!("{command} -n 3 --seed {seed} --threads 1")), run.stdout);
    }
}

#[test]
fn a_request_out_of_reach_leaves_older_files_alone() {
    let scratch = Scratch::new();
    scratch.write("a.json", "older");
    let run =
        scratch.run("generate --clues 17 --symmetry none --budget 0.005 -o a.json -o new/b.txt");
    run.fails(1, &["the sparsest had", "--clues", "--budget"]);
    assert_eq!(
        (scratch.text("a.json").as_str(), fs::read_dir(scratch.path(".")).unwrap().count()),
        ("older", 1)
    );
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_older_files_alone() {
    for signal in ["-INT", "-TERM"] {
        let scratch = Scratch::new();
        scratch.write("a.jsonl", "older");
        let entries = || fs::read_dir(scratch.path(".")).unwrap().count();
        let mut child =
            scratch.command("generate -q --seed 1 -n 100000000 -o a.jsonl").spawn().unwrap();
        crate::support::wait_until(|| entries() > 1);
        crate::support::signal(&child, signal);
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!((scratch.text("a.jsonl").as_str(), entries()), ("older", 1));
    }
}
