//! The same book in other languages.

use std::collections::BTreeSet;

use super::reader::{self, has_pdf_tools};
use crate::support::Scratch;

const LANGUAGES: [&str; 5] = ["de", "es", "fr", "it", "pt"];
/// Common in the built-in English, and words of none of those.
const ENGLISH: [&str; 14] = [
    "the", "and", "of", "is", "with", "from", "each", "row", "column", "cell", "digit", "easy",
    "hint", "answer",
];

/// Each text of `value`, by the keys that lead to it.
fn texts(value: &toml::Value, path: &str) -> Vec<(String, String)> {
    match value.as_table() {
        Some(table) => {
            table.iter().flat_map(|(key, it)| texts(it, &format!("{path}.{key}"))).collect()
        }
        None => vec![(path.to_owned(), value.to_string())],
    }
}

fn blanks(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

#[test]
fn every_language_has_every_text_with_its_blanks() {
    let scratch = Scratch::new();
    let words = |code: &str| {
        scratch.ok(&format!("init {code}"));
        texts(&scratch.text(&format!("{code}.toml")).parse::<toml::Table>().unwrap()["words"], "")
    };
    let english = words("en");
    for code in LANGUAGES {
        let translated = words(code);
        assert_eq!(translated.len(), english.len(), "{code}");
        for ((key, text), (english_key, english)) in translated.iter().zip(&english) {
            assert_eq!((key, blanks(text)), (english_key, blanks(english)), "{code}");
            let is_sentence = english.split(' ').filter(|word| !word.contains('{')).count() > 3;
            assert!(text != english || !is_sentence, "{code}{key}");
        }
    }
}

#[test]
fn one_flag_leaves_no_english_and_needs_no_warning() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let sections = "[[section]]\nsize = 4\n[[section]]\ndifficulty = 'hard'\ntitle = 'Zz'\n\
                    [[section]]\nname = 'killer'\nvariant = 'killer'\ndifficulty = 'easy,hard'\ncount = 2";
    for (code, template) in
        LANGUAGES.into_iter().zip(["kdp-6x9", "a4", "kdp-kids", "tablet", "letter"])
    {
        let top = format!(
            "seed = 1\nstart = 2027-03-01\nlanguage = '{code}'\nauthor = 'Jo'\npublished = 2027"
        );
        let output = format!(
            "path = 'b.pdf'\ncover = 'c.pdf'\ntemplate = '{template}'\nlessons = true\nhints = true"
        );
        scratch.write("r.toml", format!("{top}\n{sections}\n[[output]]\n{output}\nper-page = 1"));
        assert_eq!(scratch.run("build r.toml -q").stderr, "", "{code}");
        for file in ["output/r/b.pdf", "output/r/c.pdf"] {
            let text = reader::text(&scratch, file).to_lowercase();
            let left = text.split(|it: char| !it.is_alphabetic()).find(|it| ENGLISH.contains(it));
            assert!(left.is_none() && text.contains("sudoku"), "{left:?} in {code}: {text}");
        }
    }
}

#[test]
fn a_stored_template_is_translated_but_for_its_own_words() {
    let scratch = Scratch::new();
    scratch.ok("init kids");
    let stored = include_str!("../fixtures/v1/template.toml");
    let make = "generate -n 2 -d hard --seed 1 -q --hints --extra-pages 20 --language DE -o b.pdf";
    for template in [scratch.text("kids.toml"), stored.to_owned()] {
        scratch.write("t.toml", template.replace("\"Contents\"", "\"Inside\""));
        let run = scratch.run(&format!("{make} --template t.toml --per-page 1"));
        assert!(
            run.stderr.trim_end().ends_with("translate or delete `contents`"),
            "{}",
            run.stderr
        );
        if has_pdf_tools() {
            let text = reader::text(&scratch, "b.pdf");
            assert!(
                text.contains("Inside") && text.contains("Rätsel 2") && !text.contains(" the ")
            );
        }
    }
}

#[test]
fn a_language_of_ones_own_is_checked_by_line_and_what_it_lacks_is_named() {
    let scratch = Scratch::new();
    let make = "generate --seed 1 -q --language nl.toml -o b.pdf";
    scratch.write("nl.toml", "[words]\npuzzle = 'Puzzel {number}'");
    scratch.run(make).says(&["stay English", "nl.toml", "`advice`"]);
    if has_pdf_tools() {
        assert!(reader::text(&scratch, "b.pdf").contains("Puzzel 1"));
    }
    for (text, cause) in [
        ("[words]\npuzle = ''", "did you mean `puzzle`"),
        ("[words]\npuzzle = '{nummer}'", "use {number}"),
        ("\npuzzle = ''", "starts with [words]"),
    ] {
        scratch.write("nl.toml", text);
        scratch.run(make).fails(2, &["nl.toml, line 2", cause]);
    }
    scratch.run("generate --language nl -o b.pdf").fails(2, &["de, es, fr, it, pt"]);
}
