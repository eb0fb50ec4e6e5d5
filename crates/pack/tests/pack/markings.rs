//! Markings in the field `constraints`, and in lines below a grid.

use sudoku_press_pack::{Format, Record};

use crate::samples::*;

const EMPTY: &str = "................";
const CAGES: &str =
    r#"[{"type":"cage","cells":[0,1],"value":3},{"type":"cage","cells":[2,6],"value":null}]"#;
const GRID: &str = "....\n....\n....\n....\n";

fn record(variant: &str, constraints: &str) -> String {
    format!(r#"{{"puzzle":"{EMPTY}","variant":"{variant}","constraints":{constraints}}}"#)
}

#[test]
fn constraints_read_as_any_tool_spells_them() {
    let (killer, _) = read_one(&record("killer", CAGES), None);
    assert_eq!(serde_json::to_string(killer.shape().constraints()).unwrap(), CAGES);
    let row = |text: &str| format!("puzzle,variant,constraints\n{EMPTY},killer,\"{text}\"\n");
    let lines = "Cage 3: r1c1 r1c2\ncage: R1C3 R2C3\n";
    for (file, variant) in [
        (row(&CAGES.replace('"', "\"\"")), None),
        (row(&CAGES.replace('"', "'").replace("null", "None")), None),
        (
            row(
                "[{'type': cage, 'cells': [0, 1], 'value': 3}, {'type': cage, 'cells': [2, 6], 'value': NULL}]",
            ),
            None,
        ),
        (
            row("[{'type': 'cage', 'cells': array([0, 1], dtype=int32), 'value': 3.0}\n \
                 {'type': 'cage', 'cells': array([ 2,  6]), 'value': nan}]"),
            None,
        ),
        (record("Killer", &serde_json::to_string(CAGES).unwrap()), None),
        (record("", &CAGES.replace(",\"value\":null", "")), Some("killer")),
        (format!("Puzzle 1: 4x4 killer\n{GRID}{lines}"), None),
        (format!("{GRID}\n{lines}"), Some("killer")),
        (format!("{GRID}Cage 3: r1c1, r1c2\nCage: r1c3,r2c3,\n"), Some("killer")),
    ] {
        assert_eq!(read_one(&file, variant), (killer.clone(), String::new()), "{file}");
    }
}

#[test]
fn markings_without_a_variant_are_never_dropped_in_silence() {
    let dots = r#"[{"type":"consecutive","cells":[0,1]},{"type":"double","cells":[1,2]}]"#;
    let (puzzle, warnings) = read_one(&record("", dots), None);
    assert_eq!(puzzle.shape().to_string(), "4×4 kropki-pairs");
    assert!(warnings.contains("read as those of a kropki-pairs"), "{warnings}");

    for (file, key) in [
        (record("", r#"{"sums": [3, 7]}"#), "`constraints`"),
        (record("", r#"[{"type": "sum", "cells": ["A1", "A2"]}]"#), "`constraints`"),
        (format!("A title\n{}", record("killer", CAGES)), "`constraints`"),
        (format!("{GRID}Cage 3: r1c1 r1c2\n"), "`cage`"),
    ] {
        let (puzzle, warnings) = read_one(&file, None);
        assert_eq!(puzzle.shape().to_string(), "4×4 classic");
        assert!(warnings.contains(&format!("the rules under {key} are not read")), "{warnings}");
    }
}

#[test]
fn a_malformed_marking_is_named_with_its_line() {
    for (from, to, phrase) in [
        ("[2,6]", "[2,16]", "constraint 2, of type cage, has cell 16, where the cells are 0 to 15"),
        ("[2,6]", "[2,-1]", "constraint 2: no puzzle has a cell -1"),
        ("[2,6]", "[2,4000]", "constraint 2: no puzzle has a cell 4000"),
        ("[2,6]", "[2,1]", "constraint 2, of type cage, overlaps another at r1c2"),
        ("[2,6]", "[2,2]", "constraint 2, of type cage, has r1c3 twice"),
        (":3", ":3.5", "constraint 1: 3.5 is no sum"),
        (":3", ":3,\"repeats\":true", "`constraints` is no list of such as"),
        ("cage", "sandwich", "constraint 1: unknown constraint type `sandwich`"),
        ("killer", "classic", "constraint 1, of type cage, is no part of a 4×4 classic"),
        (CAGES, "null", "a 4×4 killer needs its markings"),
    ] {
        let whole = record("killer", CAGES);
        assert_refused(
            format!("{whole}\n{}", whole.replace(from, to)),
            &format!("line 2: {phrase}"),
        );
    }
    for (line, phrase) in [
        ("Cage 3: r1c1 r1c5", "line 6: the grid has no cell `r1c5`"),
        ("Cage 6: r1c1 r1c2, r1c3", "line 6: commas part only some of these cells"),
        ("Cage x: r1c1 r1c2", "line 6: `x` is no sum"),
        ("Renban: r1c1 r1c2", "line 6: `Renban: r1c1 r1c2` is no marking"),
        ("Cage 3 a1 a2", "line 6: `Cage 3 a1 a2` is no marking"),
        ("Cage 3: r1c1 r1c1", "line 2: constraint 1, of type cage, has r1c1 twice"),
    ] {
        let file = format!("Puzzle 1: 4x4 killer\n{GRID}{line}\nCage 7: r4c1 r4c2\n\n{P}\n");
        assert_refused(&file, phrase);
        let (entries, skipped) = read_with(&file, skipping(true)).unwrap();
        assert_eq!((entries.len(), skipped.len()), (1, 1), "{skipped:?}");
    }
}

#[test]
fn a_kind_with_markings_may_have_none() {
    let (puzzle, _) = read_one(&record("xv", "[]"), None);
    for format in [Format::Txt, Format::Csv, Format::Jsonl, Format::Fpuzzles] {
        let text = written(Record::new(1, puzzle.clone()), format);
        assert_eq!(read_one(&text, None).0, puzzle, "{text}");
    }
    let mut parquet = Vec::new();
    let output = sudoku_press_pack::Output::writer(&mut parquet, Format::Parquet);
    sudoku_press_pack::write(&[Record::new(1, puzzle.clone())], output, &Default::default())
        .unwrap();
    assert_eq!(read_with(parquet, skipping(false)).unwrap().0[0].puzzle, puzzle);
}

#[test]
fn lines_of_markings_name_the_variant_that_reads_them() {
    for (asked, needed) in [(None, "killer"), (Some("diagonal"), "diagonal+killer")] {
        let (_, warnings) = read_one(&format!("{GRID}Cage 3: r1c1 r1c2\n"), asked);
        assert!(warnings.contains("not read; add ") && warnings.contains(needed), "{warnings}");
    }
}

#[test]
fn regions_keep_the_rules_that_are_asked_for_or_say_so() {
    let file = format!(r#"{{"puzzle":"1{}","regions":"aaababbbcccdcddd"}}"#, &EMPTY[1..]);
    let (puzzle, warnings) = read_one(&file, Some("anti-knight"));
    assert_eq!((&*puzzle.shape().to_string(), &*warnings), ("4×4 jigsaw+anti-knight", ""));
    let (puzzle, warnings) = read_one(&file, Some("diagonal"));
    assert_eq!(puzzle.shape().to_string(), "4×4 jigsaw");
    assert!(warnings.contains("the variant `diagonal` is not used"), "{warnings}");
}
