//! The commands on puzzles with markings, and on grids that overlap.

use serde_json::json;

use crate::support::{Scratch, records};

#[test]
fn an_impossible_sum_is_no_solution_and_names_its_cage() {
    let scratch = Scratch::new();
    let cage = json!({"type": "cage", "cells": [4, 5], "value": 8});
    let killer = json!({"puzzle": ".".repeat(16), "variant": "killer", "constraints": [cage]});
    scratch.write("a.jsonl", killer.to_string());
    let run = scratch.run("solve a.jsonl").fails(1, &["line 1", "the cage of 8 at r2c1"]);
    assert_eq!(records(&run.stdout)[0]["status"], "none");
}

#[test]
fn verify_checks_what_is_said_of_a_killer() {
    let scratch = Scratch::new();
    let request = "generate -n 2 --seed 1 -d any --size 6 --variant killer";
    scratch.ok(&format!("{request} -o a.txt -o a.jsonl"));
    scratch.ok("explain a.txt -o steps.parquet -o steps.txt");
    scratch.ok("verify steps.parquet");
    assert_eq!(scratch.ok("solve steps.txt"), scratch.ok("solve a.jsonl"));
    assert!(scratch.text("steps.txt").contains("\nCage "));
    assert_eq!(
        scratch.run("verify a.txt a.jsonl").fails(1, &[]).stdout.matches("the same").count(),
        2
    );

    let mut both = records(&scratch.text("a.jsonl"));
    both[0]["constraints"] = both[1]["constraints"].clone();
    both[0]["puzzle"] = both[1]["puzzle"].clone();
    scratch.write("wrong.jsonl", both[0].to_string());
    let findings = scratch.run("verify wrong.jsonl").fails(1, &[]).stdout;
    assert!(findings.contains("`solution` is") && findings.contains("`id` is"), "{findings}");
}

#[test]
fn pencil_marks_keep_their_markings_and_their_layout() {
    let scratch = Scratch::new();
    for variant in ["killer", "twin", "butterfly"] {
        let made = scratch.ok(&format!("generate --seed 1 -d easy --variant {variant}"));
        let mut record = records(&made).remove(0);
        let solution = record["solution"].as_str().unwrap().to_owned();
        // The first cell has every candidate, and each other only its own digit.
        let marks = solution
            .chars()
            .skip(1)
            .flat_map(|own| ('1'..='9').map(move |it| if it == own { it } else { '.' }));
        record["marks"] = format!("123456789{}", String::from_iter(marks)).into();
        record["puzzle"] = format!(".{}", &solution[1..]).into();
        scratch.write("a.jsonl", record.to_string());
        scratch.ok("rate a.jsonl -o a.txt --solutions none");
        let [direct, again] =
            ["jsonl", "txt"].map(|it| scratch.ok(&format!("explain a.{it} --format jsonl")));
        let explained = &records(&direct)[0];
        assert_eq!(
            (&explained["marks"], &explained["solution"]),
            (&record["marks"], &record["solution"])
        );
        assert_eq!(direct, again, "{variant}");
    }
}

#[test]
fn full_grids_come_in_every_kind_without_markings() {
    let scratch = Scratch::new();
    let grid = &records(&scratch.ok("grids --seed 1 --variant twin+anti-king"))[0];
    assert_eq!(
        (grid["solution"].as_str().unwrap().len(), &grid["variant"]),
        (153, &json!("twin+anti-king"))
    );
    scratch.run("grids --variant killer").fails(2, &["killer"]);
}
