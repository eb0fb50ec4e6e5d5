//! `--pattern`: givens that stand on a picture.

use std::collections::BTreeSet;

use serde_json::Value;
use sudoku_press_pack::CluePattern;

use super::checker::assert_proper;
use super::{column, made};
use crate::support::{Scratch, records};

const SIX: &str = "x.xx.x/.x..x./x....x/x....x/.x..x./x.xx.x";

/// The cells of a record's givens, as one row of `x` and `.`.
fn givens(record: &Value) -> String {
    record["puzzle"].as_str().unwrap().chars().map(|it| if it == '.' { it } else { 'x' }).collect()
}

fn rows(name: &str) -> String {
    format!("{:#}", name.parse::<CluePattern>().unwrap())
}

fn cells(name: &str) -> String {
    rows(name).replace('\n', "")
}

#[test]
fn every_built_in_picture_is_listed_and_gives_a_medium_puzzle() {
    let names = Vec::from_iter(CluePattern::built_in().map(|it| it.0));
    assert!(names.iter().filter(|name| name.len() > 1).count() >= 12);
    assert!(('A'..='Z').chain('0'..='9').all(|it| names.contains(&&*it.to_string())));
    let (listing, count) = (Scratch::new().ok("patterns"), names.len());
    let flags = String::from_iter(names.iter().map(|name| format!(" --pattern {name}")));
    let all = made(&format!("-n {}{flags}", 2 * count));
    assert_eq!(all.len(), 2 * count);
    for (record, name) in all.iter().zip(names.iter().cycle()) {
        assert_eq!((givens(record), &record["difficulty"]), (cells(name), &"medium".into()));
        assert!(listing.split_whitespace().any(|word| word == *name));
        assert_proper(record);
    }
}

#[test]
fn levels_and_ratings_are_met_by_puzzles_that_are_not_related() {
    let all = made("--pattern heart -d easy:4,medium:20,hard:4,expert:4,extreme:4");
    assert!(all.iter().all(|record| givens(record) == cells("heart")));
    assert_eq!(BTreeSet::from_iter(column(&all, "difficulty")).len(), 5);
    let solutions = column(&all, "solution");
    for (at, one) in solutions.iter().enumerate() {
        let agree = |other: &&str| one.chars().zip(other.chars()).filter(|it| it.0 == it.1).count();
        assert!(solutions[..at].iter().all(|other| agree(other) < 32), "{one}");
    }
    for record in made("--pattern star --rating 7.0-7.2 -n 2") {
        assert!((7.0..=7.2).contains(&record["rating"].as_f64().unwrap()), "{record}");
    }
}

#[test]
fn other_sizes_and_variants_take_them() {
    let check = |flags: &str, cells: &str| {
        for record in made(&format!("-n 2 -d any {flags}")) {
            assert_eq!(givens(&record), cells, "{flags}");
            let scratch = Scratch::new();
            scratch.write("a.jsonl", record.to_string());
            scratch.ok("verify a.jsonl");
        }
    };
    check(&format!("--size 6 --pattern {SIX}"), &SIX.replace('/', ""));
    for variant in ["diagonal", "jigsaw", "anti-knight", "killer", "thermo", "odd-even"] {
        check(&format!("--variant {variant} --pattern heart"), &cells("heart"));
    }
    for (flags, side) in [("--size 12", 12), ("--size 16", 16)] {
        let cells = givens(&made(&format!("{flags} -d easy"))[0]);
        let rows = Vec::from_iter((0..side).map(|row| &cells[row * side..][..side]));
        check(&format!("{flags} --pattern {}", rows.join("/")), &cells);
    }
}

#[test]
fn a_file_gives_the_same_puzzles_however_it_was_saved() {
    let (scratch, clean) = (Scratch::new(), rows("tree"));
    let spaced = |between: &str| {
        let row = |row: &str| Vec::from_iter(row.chars().map(String::from)).join(between);
        Vec::from_iter(clean.lines().map(row)).join("\n")
    };
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        scratch.ok("patterns tree"),
        clean.to_uppercase().replace('\n', "\r\n"),
        format!("\u{feff}My tree\n\n{clean}\n\n"),
        format!("2027\n{clean}"),
        clean.replace('x', "#"),
        clean.replace('x', "1").replace('.', "0"),
        clean.replace('\n', ""),
        spaced(" "),
        spaced(";").replace('.', ""),
        format!("My tree,,\n,,,,,,,,\nLarge,,\n{}\n,,,,,,,,\n", spaced(",")),
        spaced(",").replace('\n', ",\n") + ",",
        spaced("\t"),
    ];
    let expected = scratch.ok("generate --seed 1 -n 2 --pattern tree");
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        scratch.write("mine.txt", &bytes);
        let found = scratch.ok("generate --seed 1 -n 2 --pattern mine.txt");
        assert_eq!(found, expected, "{}", String::from_utf8_lossy(&bytes));
    }
    scratch.run("generate --pattern mine.txt -o mine.txt").fails(2, &["mine.txt"]);
}

#[test]
fn what_cannot_be_proper_is_refused_with_the_reason() {
    let (scratch, full, empty) = (Scratch::new(), "xxxxxxxxx\n", ".........\n");
    let diagonal = (0..81).map(|cell| if cell % 10 == 0 { 'x' } else { '.' });
    let cases = [
        (diagonal.collect(), "9 givens"),
        (empty.repeat(2) + &full.repeat(7), "rows 1 and 2 are empty"),
        ("xxxxxx.x.\n".repeat(9), "columns 7 and 9 are empty"),
        (SIX.into(), "it is 6×6"),
        (full.repeat(8), "8 rows of 9 cells"),
        (full.repeat(2) + "xxxx\n", "line 3: row 3 has 4 cells"),
        (full.to_owned() + "xxxx?xxxx\n", "line 2: `?` is no cell"),
    ];
    for (text, reason) in cases {
        scratch.write("bad.txt", text);
        scratch.run("generate --pattern heart --pattern bad.txt").fails(2, &["bad.txt", reason]);
    }
    scratch.run("generate --pattern hart").fails(2, &["hart", "sudoku-press patterns"]);
    scratch.run("generate --pattern heart --symmetry rotate180").fails(2, &["lacks the symmetry"]);
    scratch.run("generate --pattern heart --clues 20-22").fails(2, &["givens"]);
    scratch.run("generate --pattern heart --clues 20-40 --spread even").fails(2, &["spread"]);
    let rare =
        "generate -n 2 --pattern heart --pattern X -d easy --budget 0.001 --seed 1 -o a.json";
    scratch.run(rare).fails(1, &["on pattern 2", "--budget"]);
    scratch.run("generate --pattern N --pattern O").says(&["only 1 of the 2 patterns"]);
}

#[test]
fn a_recipe_finds_its_files_and_its_shards_make_the_same_pack() {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.path("in")).unwrap();
    scratch.write("in/mine.txt", rows("bell"));
    let recipe = "seed = 1\ncount = 6\npattern = \"mine.txt\"\n[[section]]\nname = \"a\"\n\
        [[section]]\nname = \"b\"\npattern = [\"N\", \"o\"]\n[[output]]\npath = \"a.jsonl\"\n";
    scratch.write("in/a.toml", recipe);
    scratch.ok("build in/a.toml --out whole");
    let found = Vec::from_iter(records(&scratch.text("whole/a.jsonl")).iter().map(givens));
    let names = [["bell"; 6], ["N", "O", "N", "O", "N", "O"]].concat();
    assert_eq!(found, Vec::from_iter(names.into_iter().map(cells)));
    assert!(scratch.text("whole/manifest.json").contains(&rows("bell").replace('\n', "/")));
    for more in ["--shard 2/2", "--shard 1/2", ""] {
        scratch.ok(format!("build in/a.toml --out shared {more}").trim());
    }
    assert_eq!(scratch.text("shared/a.jsonl"), scratch.text("whole/a.jsonl"));
    scratch.write("in/mine.txt", rows("egg"));
    scratch.run("build in/a.toml --out whole --check").fails(1, &[]);
}
