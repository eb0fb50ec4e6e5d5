//! The pictures of `explain`.

use super::{english, numbers, pages, solved};
use crate::books::reader::{self, has_pdf_tools};
use crate::files::listing;
use crate::support::{Scratch, records};

/// Seven steps solve the first, and five the second.
const SMALL: &str = "123.3.1.2..34.2.\n";
const FULLER: &str = "1234341.2..34.2.\n";

#[test]
fn a_pdf_has_every_step_and_what_it_says_is_true() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    for request in ["-d extreme", "-d hard --variant killer"] {
        scratch.ok(&format!("generate -n 1 {request} --seed 5 -o in.jsonl"));
        let run = scratch.run("explain in.jsonl -o s.pdf -o s.jsonl").says(&[]);
        assert!(!run.stderr.contains("warning"), "{}", run.stderr);
        let (record, text) =
            (&records(&scratch.text("s.jsonl"))[0], pages(&scratch, "s.pdf").join(" "));
        let (steps, told) =
            (record["steps"].as_array().unwrap(), Vec::from_iter(text.split("Step ").skip(1)));
        assert_eq!(told.len(), steps.len());
        let value = |term: &str| match numbers(term)[..] {
            [row, column] => solved(record, row, column),
            _ => term.trim().parse().unwrap(),
        };
        for (number, (step, told)) in (1..).zip(steps.iter().zip(told)) {
            let name = english(&["techniques", step["technique"].as_str().unwrap()]);
            assert!(told.starts_with(&format!("{number}: {name}")), "{told}");
            let after = |words| Some(told.split_once(words)?.1.split_once('.').unwrap().0);
            if let Some((left, right)) = after("that means ").and_then(|it| it.split_once('=')) {
                let [left, right] = [left, right].map(|it| it.split('+').map(value).sum::<usize>());
                assert_eq!(left, right, "{told}");
            }
            let mut struck = 0;
            for removal in after("Strike out ").into_iter().flat_map(|it| it.split(';')) {
                let (digits, cells) = removal.split_once(" in ").unwrap();
                for cell in numbers(cells).chunks(2) {
                    assert!(!numbers(digits).contains(&solved(record, cell[0], cell[1])), "{told}");
                    struck += numbers(digits).len();
                }
            }
            assert_eq!(struck, step["eliminations"].as_array().unwrap().len(), "{told}");
        }
    }
}

#[test]
fn each_step_gets_a_file_and_older_ones_are_named() {
    let scratch = Scratch::new();
    scratch.write("a.txt", SMALL);
    scratch.write("b.txt", FULLER);
    assert!(!scratch.run("explain a.txt -o s.svg -o s.png").says(&[]).stderr.contains("warning"));
    assert_eq!(listing(&scratch, ".").len(), 2 + 7 + 7);
    assert!(scratch.text("s-007.svg").starts_with("<svg"));
    assert!(scratch.bytes("s-007.png").starts_with(b"\x89PNG"));
    assert_ne!(scratch.text("s-001.svg"), scratch.text("s-002.svg"));

    let first = scratch.text("s-001.svg");
    scratch.run("explain b.txt -o s.svg").says(&["replaces 5 older", "s-006.svg, s-007.svg"]);
    assert_ne!(scratch.text("s-001.svg"), first);
}

#[test]
fn what_is_past_a_limit_is_refused_and_leaves_no_file() {
    let scratch = Scratch::new();
    scratch.write("two.txt", SMALL.repeat(2));
    scratch.write("many.txt", SMALL.repeat(51));
    scratch.write("open.txt", "1...............\n");
    // An input with the name of the third picture stops the run after two are drawn.
    scratch.write("s-003.svg", SMALL);
    let before = listing(&scratch, ".");
    scratch.run("explain two.txt -o t.svg").fails(2, &["for one puzzle", "pdf"]);
    scratch.run("explain many.txt -o t.pdf").fails(2, &["at most 50 puzzles"]);
    scratch.run("explain s-003.svg --format svg").fails(2, &["name a file"]);
    scratch.run("explain s-003.svg -o s.svg").fails(2, &["also an input"]);
    scratch.run("explain open.txt -o t.pdf").fails(1, &["no steps"]);
    assert_eq!(listing(&scratch, "."), before);
}

#[test]
fn pictures_obey_the_page_the_symbols_and_the_language() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("a.txt", SMALL);
    scratch.write("l.toml", "[words.lessons]\nstep = 'Schritt {number}: {technique}'");
    scratch.ok("explain a.txt -o s.pdf --page 6x9in --symbols letters --language l.toml");
    assert_eq!(reader::info(&scratch, "s.pdf", 1, "TrimBox")[2..], [432.0, 648.0]);
    let text = pages(&scratch, "s.pdf").join(" ");
    assert!(text.contains("Schritt 7") && text.contains("So D goes in R2C2."), "{text}");
    scratch.run("explain a.txt -o s.svg --page a5").says(&["--page changes no output"]);
}

#[test]
fn large_print_gives_up_candidates_before_it_gives_up_a_figure_and_says_so() {
    let scratch = Scratch::new();
    scratch.ok("generate -n 1 -d expert --variant killer --seed 3 -o in.jsonl");
    let run = scratch.run("explain in.jsonl --template large-print -o s.pdf");
    assert!(!run.says(&["no room for all its candidates"]).stderr.contains("left out"));
}
