//! Fields under other names, no header, and the rules in words.

use serde_json::{Value, json};

use crate::support::{Scratch, records};
use crate::variants::rules::{constraints, places};

#[test]
fn a_name_is_the_same_text_in_every_format() {
    let scratch = Scratch::new();
    let mut command = scratch.command("generate -n 2 --seed 1 -o a.jsonl -o a.csv -o a.parquet");
    command.args(["--fields", "the \"board\"=puzzle, again = puzzle,@sum=clues,how=techniques"]);
    crate::support::Run::of(&mut command).success();
    let first = records(&scratch.text("a.jsonl")).remove(0);
    assert!(first["the \"board\""] == first["again"] && first["how"].is_array(), "{first}");
    assert!(scratch.text("a.csv").starts_with("\"the \"\"board\"\"\",again,'@sum,how\n"));
    assert_eq!(scratch.ok("export a.parquet --column again"), scratch.ok("generate -n 2 --seed 1"));
}

#[test]
fn names_that_cannot_be_meant_are_refused() {
    for (args, cause) in [
        ("--fields puzzle=question", "the new name comes first, as in `question=puzzle`"),
        ("--fields a=puzzle,a=solution", "`a` is named twice"),
        ("--fields =puzzle", "cannot name a field"),
        ("--fields ../a=puzzle -o a.npz", "cannot name a field"),
        ("--box 3x2 --fields puzzle,variant,rules", "add `box`"),
        ("--no-header -o a.jsonl", "--no-header is for csv"),
    ] {
        Scratch::new().run(&format!("generate {args}")).fails(2, &[cause]);
    }
}

#[test]
fn a_pack_verifies_whatever_its_fields_are_called() {
    let scratch = Scratch::new();
    let sections = "[[section]]\nname = 'plain'\ncount = 4\naugment = 1\n\
                    [[section]]\nname = 'caged'\ncount = 2\nvariant = 'killer'\nsize = 6";
    let outputs = "[[output]]\npath = 'a.csv'\nsections = ['plain']\n\
                   fields = ['id', 'question=puzzle', 'rating=depth', 'clues=effort']\n\
                   [[output]]\npath = 'b.csv'\nsections = ['plain']\nno-header = true\n\
                   [[output]]\npath = 'c.npz'\nsections = ['plain']\n\
                   [[output]]\npath = 'd.jsonl'\nfields = ['rules', 'puzzle']";
    scratch.write("r.toml", format!("seed = 1\n{sections}\n{outputs}"));
    scratch.run("build r.toml --out pack").says(&["d.jsonl has no field called `constraints`"]);
    let run = scratch.run("verify pack").says(&["d.jsonl: only its checksum", "8 puzzles"]);
    assert_eq!(run.stderr.matches("warning").count(), 1, "{}", run.stderr);
}

#[test]
fn verify_counts_the_puzzles_whose_kind_no_file_tells() {
    let scratch = Scratch::new();
    let sections = "section = [{ name = 'a', count = 2 }, { count = 3, variant = 'diagonal' }]";
    let output = "output = [{ path = 'a.csv', fields = ['puzzle'], no-header = true }]";
    scratch.write("r.toml", format!("seed = 1\nsize = 6\n{sections}\n{output}"));
    scratch.ok("build r.toml --out pack");
    scratch.run("verify -q pack").says(&["did not check 3 puzzles"]);
}

#[test]
fn a_data_card_says_what_each_name_holds() {
    let scratch = Scratch::new();
    let output = "output = [{ path = 'a.parquet', fields = ['question=puzzle', 'rating=depth'] }]";
    scratch.write("r.toml", format!("seed = 1\nsection = [{{}}]\n{output}\n[card]"));
    scratch.ok("build r.toml --out pack");
    let card = scratch.text("pack/README.md");
    let told = "`question` holds the field `puzzle`, `rating` holds the field `depth`.";
    assert!(card.contains(told) && card.contains("| `depth` |") && !card.contains("`rules`"));
}

/// Whether the `rules` of `record` name the cells of each of its markings, in their order.
fn names_every_marking(record: &Value) -> bool {
    let (rules, places) = (record["rules"].as_str().unwrap(), places(record));
    let words = |it: &str| {
        let words = it.split_whitespace().filter(|it| !["+", "=", "<", ">", "and"].contains(it));
        Vec::from_iter(words).join(" ")
    };
    let told = Vec::from_iter(rules.split([':', ';', '.']).map(words));
    constraints(record).iter().all(|(_, cells, value)| {
        let name = |&cell: &usize| format!("r{}c{}", places[cell].0 + 1, places[cell].1 + 1);
        let words = cells.iter().map(name).chain(value.map(|it| it.to_string()));
        told.contains(&Vec::from_iter(words).join(" "))
    })
}

#[test]
fn every_variant_has_rules_of_its_own_that_name_all_its_markings() {
    let (scratch, mut all) = (Scratch::new(), std::collections::HashSet::new());
    for variant in sudoku_press_pack::Variant::ALL {
        let fields = "--fields rules,puzzle,variant,regions,constraints";
        let made = scratch.ok(&format!("generate --seed 1 -d easy --variant {variant} {fields}"));
        let record = records(&made).remove(0);
        assert!(
            names_every_marking(&record) && all.insert(record["rules"].to_string()),
            "{record}"
        );
        scratch.write("a.jsonl", made);
        assert_eq!(scratch.run("verify -q a.jsonl").says(&[]).stderr, "", "{variant}");
    }
}

#[test]
fn the_rules_say_which_way_a_marking_goes() {
    let scratch = Scratch::new();
    let marking = |kind, cells: &[u8]| json!({"type": kind, "cells": cells, "value": null});
    let markings =
        [marking("greater", &[2, 1]), marking("thermo", &[0, 4]), marking("arrow", &[5, 8, 12])];
    let variant = "greater-than+thermo+arrow";
    let record = json!({"puzzle": "1.3.3..2.1.3.3.1", "variant": variant, "constraints": markings});
    scratch.write("a.json", record.to_string());
    let rules = scratch.run("solve a.json --fields rules").stdout;
    for told in ["digits 1 to 4", "r1c3 > r1c2", "r1c1 < r2c1", "r2c2 = r3c1 + r4c1"] {
        assert!(rules.contains(told), "{told}: {rules}");
    }
}
