//! `--nested`, from making a puzzle to verifying it.

use serde_json::Value;

use super::checker::assert_proper;
use super::made;
use crate::data_sets::python;
use crate::support::{Scratch, has_python, records, shared};

/// Our own, and beyond the ladder without nested chains.
const HARD: &str =
    "..6.79...4.5.8.....7.5.4....6.74....8.49.5....97.68...6.....3.8.......25..8...6.9";

fn with_puzzle() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("hard.txt", HARD);
    scratch
}

#[test]
fn a_null_rating_points_to_the_flag_and_still_verifies() {
    let scratch = with_puzzle();
    scratch.run("rate hard.txt -o plain.jsonl").says(&["--nested"]);
    assert_eq!(records(&scratch.text("plain.jsonl"))[0]["rating"], Value::Null);
    scratch.ok("verify plain.jsonl");
    scratch.ok("verify plain.jsonl --nested");
    scratch.ok("export hard.txt --fields id,puzzle,techniques -o bare.jsonl");
    scratch.ok("verify bare.jsonl --nested");
    scratch.run("explain hard.txt").says(&["--nested"]);
    scratch.run("export hard.txt --nested --no-rating").fails(2, &["--nested needs grading"]);
}

#[test]
fn a_nested_grade_is_exported_copied_and_verified() {
    let scratch = with_puzzle();
    scratch.ok("export hard.txt --nested --augment 1 --seed 1 -o a.jsonl -o a.csv");
    let all = records(&scratch.text("a.jsonl"));
    for record in &all {
        assert_eq!(record["techniques"][0], "nested-forcing-chain");
        assert!(record["rating"].as_f64().unwrap() >= 9.5);
    }
    scratch.ok("verify a.csv");
    assert_eq!(records(&scratch.ok("export a.csv --format jsonl")), all);
    assert_eq!(records(&scratch.ok("rate a.jsonl"))[0]["rating"], Value::Null);
    let wrong = scratch.text("a.jsonl").replace(&format!(":{},", all[0]["rating"]), ":11.9,");
    scratch.write("wrong.jsonl", wrong);
    let report = scratch.run("verify wrong.jsonl").fails(1, &[]);
    assert!(report.stdout.contains(&format!("should be {}", all[0]["rating"])));
}

#[test]
fn steps_hold_their_inner_chains_in_every_form() {
    let scratch = with_puzzle();
    scratch.ok("explain hard.txt --nested -o a.jsonl -o a.parquet -o a.txt");
    let record = &records(&scratch.text("a.jsonl"))[0];
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let mut count = 0;
    for step in list(&record["steps"]) {
        let chains = list(&step["chains"]);
        for position in chains.iter().flat_map(list).flat_map(|link| list(&link["inner"])) {
            let position = position.as_u64().unwrap() as usize;
            assert_eq!(chains[position][0]["cause"], "assumption");
            assert!(scratch.text("a.txt").contains(&format!("Chain {}: ", position + 1)));
            count += 1;
        }
    }
    assert!(count > 0);
    scratch.ok("verify a.jsonl");
    if has_python(&["pyarrow"]) {
        let script = "import pyarrow.parquet as p\n\
            steps = p.read_table('a.parquet')['steps'][0].as_py()\n\
            print(sum(len(l['inner']) for s in steps for c in s['chains'] for l in c))";
        assert_eq!(python(&scratch, script).trim(), count.to_string());
    }
}

#[test]
fn the_hardest_are_made_from_a_seed() {
    let record = &made("--nested --rating 10.5-11.9 --symmetry none")[0];
    assert_proper(record);
    assert!((10.5..=11.9).contains(&record["rating"].as_f64().unwrap()), "{record}");
    let scratch = Scratch::new();
    scratch.run("generate --technique nested-forcing-chain").fails(2, &["--nested allows it"]);
    scratch.run("generate --rating 11.5").fails(2, &["--nested allows it"]);
    scratch.run("generate --rating 12.1 --nested").fails(2, &["above 11.9"]);
}

#[test]
fn the_flag_changes_no_puzzle_that_no_nested_step_is_asked_of() {
    for request in
        ["-d hard:3,extreme:3", "--technique cell-forcing-chain", "-d hard --rating 0-11"]
    {
        assert_eq!(made(&format!("{request} --nested")), made(request));
    }
}

#[test]
fn a_recipe_may_ask_for_them() {
    let scratch = Scratch::new();
    let recipe = "seed = 1\n[[section]]\ntechnique = \"nested-forcing-chain\"\nsymmetry = \"none\"\n\
        nested = true\n[[output]]\npath = \"a.jsonl\"\n";
    scratch.write("a.toml", recipe);
    scratch.ok("build a.toml --out pack");
    assert_eq!(records(&scratch.text("pack/a.jsonl"))[0]["techniques"][0], "nested-forcing-chain");
    scratch.ok("verify pack");
}

#[test]
fn published_ratings_come_out_the_same() {
    let Some(path) = shared("public/hardest/se-top.csv") else { return };
    let (scratch, table) = (Scratch::new(), std::fs::read_to_string(path).unwrap());
    let rows = table.lines().skip(1).map(|line| Vec::from_iter(line.split(',')));
    // The rest take minutes; the benchmark compares all of them.
    let rows = rows.filter(|row| row[1].parse::<f64>().unwrap() < 11.0).step_by(4);
    let (puzzles, published): (Vec<_>, Vec<f64>) =
        rows.map(|row| (row[0], row[1].parse::<f64>().unwrap())).unzip();
    scratch.write("list.txt", puzzles.join("\n"));
    let ours = records(&scratch.ok("rate --nested list.txt"));
    let gap = |(ours, theirs): (&Value, &f64)| (ours["rating"].as_f64().unwrap() - theirs).abs();
    let gaps = Vec::from_iter(ours.iter().zip(&published).map(gap));
    let share = |most: f64| gaps.iter().filter(|&&it| it < most).count() as f64 / gaps.len() as f64;
    assert!(gaps.len() >= 30 && share(0.05) >= 0.9 && share(0.15) >= 0.98, "{gaps:?}");
}
