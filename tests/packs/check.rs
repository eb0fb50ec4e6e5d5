//! `--check`, and what a build says of its changes.

use std::fs;
use std::path::Path;

use super::{edit, tree, with_recipe};
use crate::support::Scratch;

pub fn built() -> Scratch {
    let scratch = with_recipe(
        "title = 'One'\nseed = 1\n[[section]]\ndifficulty = 'easy'\ncount = 3\n\
         [[section]]\ndifficulty = 'hard'\ncount = 4\nstart = 2027-01-01\n\
         [[output]]\npath = 'a.jsonl'\n[[output]]\npath = 'a.pdf'\n",
    );
    scratch.ok("build r.toml");
    scratch
}

#[test]
fn check_tells_apart_what_changed_and_changes_nothing() {
    for (from, to, phrases) in [
        (
            "count = 4",
            "count = 6",
            ["`hard`: 2 puzzles added", "a.jsonl: puzzles added, from puzzle 8 on"],
        ),
        (
            "count = 4",
            "count = 4\nclues = '26-30'",
            ["`hard`: puzzles changed", "first to differ is puzzle 4, at line 4"],
        ),
        (
            "'One'",
            "'Two'",
            ["a.pdf: the same puzzles, rendered differently", "manifest.json: differs"],
        ),
        (
            "'a.jsonl'",
            "'a.jsonl'\nblank = '0'",
            ["a.jsonl: the same puzzles, rendered differently", "2 files"],
        ),
        ("'a.pdf'", "'b.pdf'", ["b.pdf: missing", "a.pdf: no longer made"]),
    ] {
        let scratch = built();
        let before = tree(&scratch.path("output"));
        scratch.ok("build r.toml --check --threads 1");
        edit(&scratch, "r.toml", from, to);
        scratch.run("build r.toml --check").fails(1, &phrases);
        assert!(tree(&scratch.path("output")) == before);
    }
}

#[test]
fn check_reads_the_files_and_not_only_the_manifest() {
    let scratch = built();
    let mut lines: Vec<String> =
        scratch.text("output/r/a.jsonl").lines().map(|it| format!("{it}\n")).collect();
    lines.swap(1, 2);
    scratch.write("output/r/a.jsonl", lines.concat());
    scratch.write("output/r/a.pdf", "%PDF");
    scratch
        .run("build r.toml --check")
        .fails(1, &["is puzzle 2", "a.pdf: altered since it was built"]);
    fs::remove_dir_all(scratch.path("output")).unwrap();
    scratch.run("build r.toml --check").fails(1, &["manifest.json: missing"]);
    assert!(!scratch.path("output").exists());
}

#[test]
fn a_build_says_what_it_replaced_and_removed() {
    let scratch = built();
    edit(&scratch, "r.toml", "seed = 1", "seed = 2");
    edit(&scratch, "r.toml", "'a.pdf'", "'b.pdf'");
    let removed = format!("removed {}", Path::new("output").join("r").join("a.pdf").display());
    scratch.run("build r.toml").says(&["`easy`: puzzles changed", &removed]);
}
