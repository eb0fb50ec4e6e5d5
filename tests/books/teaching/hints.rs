//! What a hint says, and in whose words.

use serde_json::Value;

use super::{english, numbers, pages, solved, techniques};
use crate::books::reader::{self, has_pdf_tools};
use crate::support::{Scratch, records};

const STORED: &str = include_str!("../../fixtures/v1/template.toml");
const PAIRS: &str =
    "generate -n 2 --technique naked-pair --seed 1 --hints --extra-pages 20 -o b.pdf";

/// The text from the hint of `record` on.
fn hint<'a>(text: &'a str, record: &Value) -> &'a str {
    text.split_once(&format!("Puzzle {} Look at ", record["index"])).expect(text).1
}

/// The text of the hints, up to the solutions.
fn hints_of(scratch: &Scratch) -> String {
    let text = reader::text(scratch, "b.pdf");
    let start = text.rfind("Hints").unwrap();
    text[start..].split("Solution").next().unwrap().to_owned()
}

#[test]
fn a_hint_names_the_hardest_technique_which_a_note_explains_and_tells_the_truth() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    for request in ["-d hard:3,expert:3,extreme:2", "-n 4 -d hard --variant killer"] {
        scratch
            .ok(&format!("generate {request} --seed 1 --template a4 --hints -o b.pdf -o b.jsonl"));
        let text = reader::text(&scratch, "b.pdf");
        assert!(text.contains("R2C5 is in row 2, column 5") && !text.contains("Jellyfish"));
        for record in records(&scratch.text("b.jsonl")) {
            let technique = techniques(&record).next().unwrap();
            let name = english(&["techniques", technique]);
            let entry = format!("{name}: {}", english(&["lessons", "summaries", technique]));
            assert!(text.contains(&entry), "{entry}");

            let (named, rest) = hint(&text, &record).split_once("” shows that ").unwrap();
            assert!(named.ends_with(&format!("“{name}")), "{named}");
            let claim = rest.split_once('.').unwrap().0;
            let [digit, row, column] = numbers(claim).try_into().unwrap();
            assert_eq!(solved(&record, row, column) != digit, claim.contains("cannot"), "{claim}");
        }
        let lines = reader::tool(&scratch, "pdftotext -layout b.pdf -");
        let hints = lines.split_once("Look at").unwrap().1;
        assert!(!hints.lines().any(|line| line.ends_with(" row") || line.ends_with(" column")));
    }
}

#[test]
fn hints_that_no_puzzle_gets_are_a_warning() {
    let scratch = Scratch::new();
    let said = |mix| {
        scratch.run(&format!("generate -d {mix} --seed 1 --hints -q -o b.pdf")).says(&[]).stderr
    };
    assert!(said("medium:2").contains("no puzzle gets a hint, as hints begin at hard"));
    assert_eq!(said("medium:2,hard:1"), "");
}

#[test]
fn a_hint_of_a_killer_names_its_cage_or_its_houses_and_sum() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let make = "generate -n 1 --variant killer --seed 1 --hints -o b.pdf --technique";
    scratch.ok(&format!("{make} cage-clash"));
    assert!(hints_of(&scratch).contains("Puzzle 1 Look at the cage of "));
    scratch.ok(&format!("{make} innie-outie-pair"));
    let text = hints_of(&scratch);
    assert!(text.contains("The total there is ") && text.contains(" + R"), "{text}");
}

#[test]
fn with_lessons_a_hint_leads_to_the_page_of_its_own() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let make = "generate -d hard:2,expert:2 --seed 2 --template a4 --hints";
    scratch.ok(&format!("{make} -o plain.pdf"));
    scratch.ok(&format!("{make} --lessons -o b.pdf -o b.jsonl"));
    let (pages, text) = (pages(&scratch, "b.pdf"), reader::text(&scratch, "b.pdf"));
    assert!(!text.contains(&english(&["steps", "glossary"])));
    for record in records(&scratch.text("b.jsonl")) {
        let page = numbers(hint(&text, &record).split_once(" is on page ").unwrap().1)[0];
        let summary = english(&["lessons", "summaries", techniques(&record).next().unwrap()]);
        assert!(pages[page - 1].contains(&summary), "{summary}");
    }
    let links = |file| reader::source(&scratch, file).matches("/Subtype /Link").count();
    // One from the contents, and at least one from each hint.
    assert!(links("b.pdf") >= links("plain.pdf") + 5);
}

#[test]
fn a_template_of_version_1_keeps_its_hints_and_a_translated_one_gains_no_english() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("en.toml", STORED);
    scratch.ok(&format!("{PAIRS} --template en.toml"));
    let text = hints_of(&scratch);
    assert!(text.contains("Puzzle 1 Naked pair at R") && !text.contains("Look at"), "{text}");
    assert!(text.contains(&english(&["lessons", "summaries", "naked-pair"])));

    let german = [
        ("{technique} at {cells}", "{technique} bei {cells}"),
        ("cannot go in row {row}, column", "nicht in Zeile {row}, Spalte"),
        ("Naked pair", "Nacktes Paar"),
    ];
    let translated = german.iter().fold(STORED.to_owned(), |it, (old, new)| it.replace(old, new));
    scratch.write("de.toml", translated);
    let known =
        ["Hints", "Puzzle", "Sudoku", "Nacktes", "Paar", "bei", "nicht", "in", "Zeile", "Spalte"];
    for (more, warns) in [("", false), ("--lessons", true)] {
        let run = scratch.run(&format!("{PAIRS} --template de.toml {more}")).says(&[]);
        assert_eq!(run.stderr.contains("none for lessons"), warns, "{}", run.stderr);
        let text = hints_of(&scratch);
        let mut words = text.split(|it: char| !it.is_alphabetic()).filter(|word| word.len() > 1);
        assert!(
            text.contains("Nacktes Paar bei R") && words.all(|it| known.contains(&it)),
            "{text}"
        );
    }
}
