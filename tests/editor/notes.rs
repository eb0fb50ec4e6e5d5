//! Each error and warning names the field that caused it.

use serde_json::{Value, json};

use super::changes::set;
use super::client::Editor;
use crate::support::Scratch;

const BOOK: &str = "seed = 1\n[[section]]\ndifficulty = 'easy'\ncount = 14\n[[section]]\nname = 'b'\n\
                    count = 14\n[[output]]\npath = 'a.pdf'\ncover = 'c.pdf'\ntemplate = 'kdp-6x9'\n\
                    [[output]]\npath = 'a.csv'\n";

/// A key of a table, a value for it, and some of what is then said.
type Case<'a> = (&'a str, &'a str, &'a str);

/// Requires that each of `cases` is laid at its key in `table`, and at no other first unless that is `shared`.
fn check(table: Value, cases: &[Case], is_shared: bool) {
    let scratch = Scratch::new();
    scratch.write("bad.png", "no picture");
    scratch.write("bad.md", "a | b\n--|--\n1 | 2");
    scratch.write("wide.md", "![](wide.svg){width=90cm}");
    scratch.write(
        "wide.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 1"><path d="M0 0h9v1z"/></svg>"#,
    );
    scratch.write("small.txt", "1.....2..3.....4");
    scratch.write("bad.toml", "[puzzles]\nper-page = 'many'");
    let editor = Editor::start(&scratch, "");
    for &(key, value, words) in cases {
        let notes = editor.notes(&editor.changed(BOOK, set(table.clone(), key, json!(value))));
        let note = notes.iter().find(|it| it["text"].as_str().unwrap().contains(words));
        let note = note.unwrap_or_else(|| panic!("{key} = {value}: {notes:?}"));
        let place = note["spots"]
            .as_array()
            .unwrap()
            .iter()
            .position(|it| *it == json!({ "table": table, "key": key }));
        assert!(place.is_some_and(|it| it == 0 || is_shared), "{key} = {value}: {note}");
    }
}

#[test]
fn of_the_book() {
    let cases = [
        ("seed", "x", "is no seed"),
        ("title", "数独", "has no `数`"),
        ("title", &"Sudoku for all ".repeat(12), "title"),
        ("subtitle", "30 Puzzles", "but the book has 28"),
        ("blurb", &"Long words. ".repeat(900), "back-cover"),
        ("page", "legal", "KDP prints no page over 8.5x11.69in"),
        ("isbn", "123", "ISBN"),
        ("published", "soon", "soon"),
        ("page", "huge", "not a page size"),
        ("per-page", "99", "choose from 1 to 48"),
        ("language", "xx", "there is no xx"),
        ("language", "bad.toml", "bad.toml, line 1"),
        ("symbols", "aab", "twice"),
        ("qr", "{x}", "{x}"),
        ("spine", "3in", "check its unit"),
        ("cover-colour", "#fefefe", "hard to tell apart"),
        ("cover-text-colour", "blue", "not a colour"),
        ("cover-art", "bad.png", "cannot use bad.png"),
        ("cover-art", "wide.svg", "other proportions"),
        ("logo", "none.png", "there is no none.png"),
        ("front", "bad.md", "bad.md, line 1"),
        ("back", "wide.md", "wide.svg was made"),
        ("exclude", "none.txt", "to exclude"),
        ("exclude", "small.txt", "excludes nothing"),
        ("exclude", "bad.png", "in an exclusion"),
        ("order", "date", "needs dates"),
        ("colour", "red", "unknown key"),
    ];
    check(Value::Null, &cases, false);
}

#[test]
fn of_a_section() {
    let cases = [
        ("count", "many", "is no count"),
        ("count", "9000", "takes at most"),
        ("name", "easy", "two sections"),
        ("title", "数独", "has no `数`"),
        ("title", &"Long word ".repeat(20), "cut short"),
        ("variant", "samurai+jigsaw", "jigsaw"),
        ("pattern", "none", "no built-in picture"),
        ("pattern", "x./..", "pattern"),
        ("clues", "3", "clues"),
        ("technique", "nested-forcing-chain", "nested"),
        ("every", "2", "spaces dates"),
    ];
    check(json!(["section", 1]), &cases, false);
}

#[test]
fn of_an_output() {
    check(
        json!(["output", 0]),
        &[
            ("template", "bad.toml", "bad.toml, line 2"),
            ("cover", "c.jpg", "a cover is a PDF"),
            ("cover", "front.png", "needs a cover too"),
        ],
        false,
    );
    let cases = [
        ("path", "a.doc", "unknown extension"),
        ("path", "a.pdf", "twice"),
        ("path", "../a.csv", "leaves"),
        ("sections", "c", "no section"),
    ];
    check(json!(["output", 1]), &cases, false);
}

/// The page chooses among these by what was changed last.
#[test]
fn of_several_keys_together() {
    check(json!(["section", 1]), &[("difficulty", "easy:5", "adds up")], true);
    check(
        Value::Null,
        &[("per-page", "48", "leave no room"), ("extra-pages", "900", "takes at most")],
        true,
    );
    check(json!(["output", 0]), &[("template", "kdp-hardcover-6x9", "needs at least")], true);
}

#[test]
fn of_a_book_that_is_not_shown() {
    let scratch = Scratch::new();
    let text = format!("{BOOK}[[output]]\npath = 'small.pdf'\ntemplate = 'a4'\nper-page = 12\n");
    let note = Editor::start(&scratch, "").notes(&text).pop().unwrap();
    assert!(
        note["text"].as_str().unwrap().starts_with("small.pdf: some puzzles have cells"),
        "{note}"
    );
    assert_eq!(note["spots"][0], json!({ "table": ["output", 2], "key": "per-page" }));
}

#[test]
fn a_text_that_is_no_toml_is_told_by_its_line() {
    let scratch = Scratch::new();
    let notes = Editor::start(&scratch, "").notes("seed = 1\ntitle = “A”");
    let text = notes[0]["text"].as_str().unwrap();
    assert!(text.starts_with("a.toml, line 2: ") && notes[0]["spots"] == json!([]), "{text}");
}
