//! Which lessons a book has, and on which examples.

use std::collections::BTreeSet;

use sudoku_press_pack::Technique;

use super::{english, pages, techniques};
use crate::books::reader::has_pdf_tools;
use crate::support::{Scratch, records};

const SPECIMENS: &str = include_str!("../../../crates/book/data/specimens.txt");

#[test]
fn lessons_are_just_the_techniques_of_the_puzzles_from_easy_to_hard() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    for request in [
        "-d easy:2,expert:2,extreme:2 --template kdp-6x9",
        "-n 3 -d hard --variant killer --template large-print",
        "-n 1 -d hard --variant samurai --template a4",
        "-n 4 -d easy --size 4 --symbols shapes --template kids",
    ] {
        let run = scratch.run(&format!(
            "generate {request} --seed 3 --lessons --solutions none -o b.pdf -o b.jsonl"
        ));
        assert!(!run.says(&[]).stderr.contains("warning"), "{request}");
        let records = records(&scratch.text("b.jsonl"));
        let needed: BTreeSet<Technique> =
            records.iter().flat_map(techniques).map(|name| name.parse().unwrap()).collect();

        let text = pages(&scratch, "b.pdf").join(" ");
        let place = |it: Technique| text.find(&english(&["lessons", "summaries", it.name()]));
        let mut taught =
            Vec::from_iter(Technique::ALL.iter().filter_map(|&it| Some((place(it)?, it))));
        taught.sort();
        assert!(taught.iter().map(|it| it.1).eq(needed.iter().copied()), "{request}: {taught:?}");
        let walks = text.matches("Strike out ").count() + text.matches(" goes in R").count();
        assert_eq!(walks, needed.len(), "{request}");
        assert!(taught.last().unwrap().0 < text.rfind("Puzzle 1").unwrap());
    }
}

#[test]
fn no_example_is_one_of_the_puzzles_even_in_disguise() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let rows = SPECIMENS.lines().filter(|line| line.starts_with("x-wing "));
    let turned =
        Vec::from_iter(rows.map(|row| String::from_iter(row.chars().rev().take(81)) + "\n"));
    let export = "export in.txt --template a4 --lessons -o b.pdf";
    let mut walks = BTreeSet::new();
    for puzzle in &turned {
        scratch.write("in.txt", puzzle);
        assert!(!scratch.run(export).says(&[]).stderr.contains("warning"));
        let text = pages(&scratch, "b.pdf").join(" ");
        let walk = text.split_once("Look at rows ").unwrap().1.split_once("Now").unwrap().0;
        walks.insert(walk.to_owned());
    }
    assert_eq!(walks.len(), 2, "each book shows the other one");

    scratch.write("in.txt", turned.concat());
    scratch.run(export).says(&["the figure of the lesson on x-wing was left out"]);
    let text = pages(&scratch, "b.pdf").join(" ");
    assert!(text.contains(&english(&["lessons", "summaries", "x-wing"])));
    assert!(!text.contains("Look at rows "));
}

#[test]
fn a_character_that_the_font_lacks_is_refused_before_any_puzzle_is_made() {
    let scratch = Scratch::new();
    scratch.write("t.toml", "[words.lessons.summaries]\njellyfish = '水母'");
    // These puzzles need no jellyfish, so only a check of all the words can find it.
    let make = "generate -n 2 -d hard --seed 1 --template t.toml -o b.pdf";
    scratch.ok(make);
    for part in ["--lessons", "--hints"] {
        scratch.run(&format!("{make} {part}")).fails(2, &["水"]);
    }
}
