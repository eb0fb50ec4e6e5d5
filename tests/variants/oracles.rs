//! Made puzzles, and damaged copies of them, counted by brute force and by OR-Tools.

use serde_json::Value;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Random, Size, Variant};

use super::rules::{Rules, digits};
use super::{MIXES, counts, jsonl};
use crate::generate::made;
use crate::support::{Run, Scratch, has_python, records};

/// `record` with a given or a marking less, with a wrong given, or with a wrong sum.
fn damaged(record: &Value, random: &mut Random) -> Value {
    let mut copy = record.clone();
    let mut puzzle: Vec<char> = record["puzzle"].as_str().unwrap().chars().collect();
    let givens = Vec::from_iter((0..puzzle.len()).filter(|&cell| puzzle[cell] != '.'));
    let markings = copy.get_mut("constraints").and_then(Value::as_array_mut);
    match (random.below(4), markings.filter(|it| it.len() > 3)) {
        (0 | 1, Some(markings)) => {
            (0..3).for_each(|_| drop(markings.remove(random.below(markings.len()))));
        }
        (2, Some(markings)) if markings[0]["type"] == "cage" => {
            markings[0]["value"] = (markings[0]["value"].as_u64().unwrap() + 1).into();
        }
        (3, _) => {
            let cell = random.below(puzzle.len());
            puzzle[cell] = ['1', '2', '3', '4'][random.below(4)];
        }
        _ => givens.iter().filter(|_| random.below(4) == 0).for_each(|&cell| puzzle[cell] = '.'),
    }
    copy["puzzle"] = String::from_iter(puzzle).into();
    copy.as_object_mut().unwrap().remove("solution");
    copy
}

/// Puzzles of `count` random mixes of two or three variants. A mix may be refused, with a reason.
fn random_mixes(size: Size, count: usize, random: &mut Random) -> Vec<Value> {
    let mut variants = Vec::from_iter(Variant::ALL[1..].iter().filter(|it| it.comes_in(size)));
    let (scratch, mut puzzles) = (Scratch::new(), Vec::new());
    while puzzles.len() < count {
        random.shuffle(&mut variants);
        let mix =
            Vec::from_iter(variants[..2 + random.below(2)].iter().map(|it| it.name())).join("+");
        let run = scratch.run(&format!(
            "generate --seed 1 --size {size} --variant {mix} -d any --no-rating --budget 0.005 --format jsonl"
        ));
        let reasons = ["both layouts", "nothing to mark", "no full", "no puzzle met the request"];
        assert!(
            run.code == Some(0) || reasons.iter().any(|it| run.stderr.contains(it)),
            "{mix}: {run:?}"
        );
        puzzles.extend(records(&run.stdout));
    }
    puzzles
}

/// The `proper` puzzles and a damaged copy of each, with the solutions that `solve` counts.
fn trials(proper: Vec<Value>, most: usize, random: &mut Random) -> (Vec<Value>, Vec<usize>) {
    for record in &proper {
        let (puzzle, solution) = (digits(&record["puzzle"]), digits(&record["solution"]));
        assert!(Rules::of(record).are_kept(&solution) && !solution.contains(&0), "{record}");
        assert!(
            puzzle.iter().zip(solution).all(|(&given, digit)| given == 0 || given == digit),
            "{record}"
        );
    }
    let copies = Vec::from_iter(proper.iter().map(|record| damaged(record, random)));
    let all = [proper, copies].concat();
    let counts = counts(&all, most);
    let (proper, copies) = counts.split_at(all.len() / 2);
    assert!(proper.iter().all(|&count| count == 1), "{proper:?}");
    assert!([0, 1, most].iter().all(|count| copies.contains(count)), "{copies:?}");
    (all, counts)
}

#[test]
fn small_variants_have_the_solutions_that_brute_force_finds() {
    let random = &mut Random::new(1);
    let mut proper =
        [random_mixes(Size::Four, 40, random), random_mixes(Size::Six, 25, random)].concat();
    for variant in Variant::ALL.iter().filter(|it| it.comes_in(Size::Six)) {
        proper.extend(made(&format!("--size 6 --variant {variant} -d easy:1,any:2")));
    }
    proper.extend(made("--size 6 --box 3x2 --variant killer+greater-than -d any -n 2"));
    let (puzzles, counts) = trials(proper, 8, random);
    for (record, count) in puzzles.iter().zip(counts) {
        assert_eq!(Rules::of(record).count(&mut digits(&record["puzzle"]), 8), count, "{record}");
    }
}

#[test]
fn every_variant_comes_at_its_levels_and_or_tools_agrees() {
    let random = &mut Random::new(2);
    let mut proper = random_mixes(Size::Nine, 20, random);
    let singly = Variant::ALL[1..].iter().map(|it| match it {
        Variant::Killer | Variant::Samurai => (it.name(), "easy,medium,hard,expert,extreme"),
        _ => (it.name(), "easy,medium,hard"),
    });
    for (variant, levels) in singly.chain(MIXES.map(|mix| (mix, "medium,hard"))) {
        let puzzles = made(&format!("--variant {variant} -d {}:1", levels.replace(',', ":1,")));
        assert!(puzzles.iter().map(|it| &it["difficulty"]).eq(levels.split(',')), "{variant}");
        proper.extend(puzzles);
    }
    for variant in ["killer", "kropki", "thermo", "non-consecutive"] {
        proper.extend(made(&format!("--size 8 --variant {variant}")));
    }
    proper.extend(made("--size 12 --variant anti-king"));
    let (puzzles, counts) = trials(proper, 2, random);
    if !has_python(&["ortools"]) {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("in.jsonl", jsonl(&puzzles));
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/variants/cp_sat.py");
    let theirs = Run::of(scratch.program("python3").args([script, "in.jsonl"])).success();
    assert_eq!(theirs.lines().count(), puzzles.len() + 1);
    for ((record, ours), theirs) in puzzles.iter().zip(counts).zip(theirs.lines()) {
        assert_eq!(theirs, ours.to_string(), "{record}");
    }
}
