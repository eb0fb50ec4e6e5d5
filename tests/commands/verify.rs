use serde_json::json;

use super::{AMBIGUOUS, PUZZLE, SOLUTION, disguise};
use crate::support::{Scratch, records};
use crate::variants::jsonl;

/// The findings of a run that must have some.
#[track_caller]
fn findings(scratch: &Scratch, args: &str) -> Vec<String> {
    let run = scratch.run(&format!("verify {args}")).fails(1, &["finding"]);
    run.stdout.lines().map(str::to_owned).collect()
}

#[test]
fn a_clean_file_gets_charts_and_no_finding() {
    let scratch = Scratch::new();
    scratch.ok("generate -d easy:4,hard:2 --seed 1 -o a.json");
    let charts = ["verified 6 puzzles with 0 findings", "easy    4 █", "hard    2 █", "\nclues\n"];
    assert_eq!(scratch.run("verify a.json").says(&charts).stdout, "");
}

#[test]
fn every_stated_field_is_checked() {
    let scratch = Scratch::new();
    let fields = "index,id,puzzle,status,solution,clues,difficulty,rating,techniques,effort,steps";
    let pack = records(&scratch.ok(&format!("generate -n 3 -d hard --seed 1 --fields {fields}")));
    let lies = [
        ("id", json!("0123456789abcdef")),
        ("id", json!("7")),
        ("status", json!("none")),
        ("solution", json!(SOLUTION)),
        ("solution", json!("3.49622E+80")),
        ("clues", json!(80)),
        ("difficulty", json!("easy")),
        ("rating", json!(9.9)),
        ("rating", json!(null)),
        ("techniques", json!(["hidden-single"])),
        ("effort", json!(1)),
        ("steps", pack[0]["steps"].clone()),
    ];
    for (field, lie) in lies {
        let mut changed = pack.clone();
        changed[1][field] = lie;
        scratch.write("a.jsonl", jsonl(&changed));
        let found = findings(&scratch, "a.jsonl");
        assert!(
            found.len() == 1 && found[0].starts_with(&format!("a.jsonl, line 2: `{field}`")),
            "{found:?}"
        );
    }
}

#[test]
fn the_captions_and_solutions_of_txt_are_checked() {
    let scratch = Scratch::new();
    let text =
        scratch.ok("generate -n 2 -d hard --seed 1 --format txt").replacen("hard", "easy", 1);
    scratch.write(
        "a.txt",
        text.replace("Solution 1", "Solution 7").replace("Solution 2", "Solution 1"),
    );
    let expected = [
        "a.txt, line 3: `difficulty` is `easy`, and should be hard",
        "a.txt, line 33: solution 7 is wrong: no puzzle of that number comes before it",
        "a.txt, line 48: solution 1 is wrong: it does not solve that puzzle",
    ];
    assert_eq!(findings(&scratch, "a.txt"), expected);
}

#[test]
fn leaks_are_found_across_files_and_in_disguise() {
    let scratch = Scratch::new();
    scratch.write("train.csv", format!("question,answer,rating\n{PUZZLE},{SOLUTION},37\n"));
    scratch.write("test.txt", format!("{AMBIGUOUS}\n{}\n{PUZZLE}\n", disguise(PUZZLE, 3)));
    let expected = [
        "test.txt, line 1: the puzzle has multiple solutions",
        "test.txt, line 2: equivalent to train.csv, line 2",
        "test.txt, line 3: the same puzzle as train.csv, line 2",
    ];
    assert_eq!(findings(&scratch, "train.csv test.txt"), expected);
    assert_eq!(
        findings(&scratch, "train.csv test.txt --allow-equivalent"),
        [expected[0], expected[2]]
    );
}

#[test]
fn declared_copies_pass_within_one_split_only() {
    let scratch = Scratch::new();
    let write = |copies: &[(u8, &str)]| {
        let record = |(shift, &(copy, split)): (u8, &(u8, &str))| {
            let puzzle = disguise(PUZZLE, shift);
            json!({"puzzle": puzzle, "copy": copy, "split": split})
        };
        scratch.write("a.jsonl", jsonl(&(0..).zip(copies).map(record).collect::<Vec<_>>()));
    };
    write(&[(1, "train"), (0, "train"), (2, "train")]);
    scratch.ok("verify a.jsonl");
    write(&[(1, "train"), (0, "train"), (0, "train"), (1, "test")]);
    let expected = [
        "a.jsonl, line 3: equivalent to a.jsonl, line 2",
        "a.jsonl, line 4: equivalent to a.jsonl, line 2; splits `train` and `test` share it",
    ];
    assert_eq!(findings(&scratch, "a.jsonl"), expected);
}

#[test]
fn a_foreign_rating_is_a_finding_only_where_the_file_is_on_our_scale() {
    let scratch = Scratch::new();
    let mut rated = records(&scratch.ok("generate -n 6 -d hard --seed 2 --fields puzzle,rating"));
    rated[4]["rating"] = json!(1.0);
    scratch.write("a.jsonl", jsonl(&rated));
    assert!(findings(&scratch, "a.jsonl")[0].starts_with("a.jsonl, line 5: `rating` is `1.0`"));
    for (record, id) in rated.iter_mut().zip(1..) {
        *record =
            json!({"id": id, "puzzle": record["puzzle"], "rating": 1500, "difficulty": "easy"});
    }
    scratch.write("a.jsonl", jsonl(&rated));
    scratch.run("verify a.jsonl").says(&["on another scale", "`rating` (6 of 6 differ)"]);
}

const RECIPE: &str = r#"
seed = 1
[[section]]
split = "test"
count = 2
[[section]]
split = "train"
count = 2
augment = 2
variant = "diagonal"
[[output]]
path = "all.line"
[[output]]
path = "all.txt"
[[output]]
path = "train.parquet"
split = "train"
[[output]]
path = "test.csv"
split = "test"
[[output]]
path = "answers.csv"
fields = ["index", "solution"]
[[output]]
path = "book.pdf"
"#;

#[test]
fn a_pack_is_held_to_its_manifest_and_its_formats_do_not_repeat_each_other() {
    let scratch = Scratch::new();
    scratch.write("pack.toml", RECIPE);
    scratch.ok("build pack.toml --out p");
    scratch.run("verify p").says(&["verified 8 puzzles with 0 findings"]);
    assert_eq!(findings(&scratch, "p p/test.csv").len(), 2);

    let test = scratch.text("p/test.csv");
    scratch.write("p/test.csv", format!("{test}{}\nbroken\n", test.lines().nth(1).unwrap()));
    std::fs::remove_file(scratch.path("p/book.pdf")).unwrap();
    let found = findings(&scratch, "p").join("\n");
    for phrase in [
        "book.pdf: the manifest lists it",
        "test.csv: its SHA-256",
        "line 4: the same puzzle",
        "unreadable",
    ] {
        assert!(found.contains(phrase), "no `{phrase}` in {found}");
    }
    scratch.run("verify .").fails(2, &["not a pack"]);
}
