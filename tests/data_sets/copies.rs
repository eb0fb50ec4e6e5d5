//! `export --augment`.

use crate::support::{Scratch, records};

#[test]
fn an_export_makes_the_copies_that_a_recipe_makes() {
    let scratch = Scratch::new();
    for variant in ["classic", "killer"] {
        let section = format!("[[section]]\ncount = 5\nvariant = '{variant}'\naugment = 3");
        scratch.write("r.toml", format!("seed = 7\n{section}\n[[output]]\npath = 'a.jsonl'"));
        scratch.ok(&format!("build r.toml --out {variant}"));
        scratch.ok(&format!("generate -n 5 --seed 7 --variant {variant} -o given.jsonl"));
        for threads in [1, 3] {
            let export = format!("export given.jsonl --augment 3 --seed 7 --threads {threads}");
            scratch.ok(&format!("{export} -o a.jsonl -o a.parquet -o a.pdf"));
            assert_eq!(scratch.text("a.jsonl"), scratch.text(&format!("{variant}/a.jsonl")));
        }
        scratch.run("verify a.parquet").says(&["20 puzzles"]);
    }
}

#[test]
fn a_seed_that_was_drawn_is_told_and_gives_the_same_again() {
    let scratch = Scratch::new();
    scratch.ok("generate -n 2 --seed 1 -o given.sdm");
    let first = scratch.run("export -q given.sdm --augment 2").says(&["no seed was given"]);
    let seed = first.stderr.split("--seed ").nth(1).unwrap().split([' ', '`']).next().unwrap();
    assert_eq!(scratch.ok(&format!("export given.sdm --augment 2 --seed {seed}")), first.stdout);
    assert_ne!(scratch.ok("export given.sdm --augment 2 --seed 1"), first.stdout);
}

#[test]
fn copies_are_numbered_without_gaps_or_refused() {
    let scratch = Scratch::new();
    scratch.ok("generate --seed 1 --variant arrow --size 6 -d any -o arrow.jsonl");
    scratch
        .run("export -q arrow.jsonl --augment 20 --seed 1")
        .says(&["line 1: some copies repeat"]);
    scratch.run("export arrow.jsonl --augment 10001").fails(2, &["--augment", "at most 10000"]);
    scratch.run("export arrow.jsonl --seed 1").fails(2, &["--seed", "--augment"]);
    let made = records(&scratch.ok("export arrow.jsonl arrow.jsonl --augment 1 --seed 1"));
    let pairs = made.iter().map(|it| [&it["index"], &it["copy"]].map(|it| it.as_u64().unwrap()));
    assert!(pairs.eq([[1, 0], [2, 1], [3, 0], [4, 1]]));
}
