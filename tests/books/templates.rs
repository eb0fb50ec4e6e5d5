//! A publisher's own templates and fonts.

use std::fs;

use super::reader::{self, has_pdf_tools, tool};
use crate::support::{Run, Scratch, has_programs, skip};

#[test]
fn a_version_1_template_still_opens() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("t.toml", include_str!("../fixtures/v1/template.toml"));
    scratch.ok("generate -d easy:12,hard:12 --seed 1 --template t.toml -o b.pdf --cover c.pdf");
    assert!(reader::text(&scratch, "b.pdf").contains("Puzzle 24 Hard"));
    assert_eq!(reader::info(&scratch, "b.pdf", 1, "TrimBox"), [0.0, 0.0, 432.0, 648.0]);
}

#[test]
fn every_printed_word_comes_from_the_template() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch.ok("init kdp-6x9");
    let template =
        scratch.text("kdp-6x9.toml").replace("name-and-date = false", "name-and-date = true");
    let (settings, words) = template.split_once("[words]").unwrap();
    // Each letter of each text turns Cyrillic, but for the names of blanks.
    let (mut quoted, mut kept) = (false, false);
    let translate = |letter: char| {
        quoted ^= letter == '"';
        let is_word = quoted && !kept && letter.is_ascii_alphabetic();
        kept = "{\\".contains(letter) || (kept && !"}\"".contains(letter));
        if is_word { 'ж' } else { letter }
    };
    let words: String = words.replace("\\n", " ").chars().map(translate).collect();
    scratch.write("t.toml", format!("{settings}[words]{words}"));
    let flags = "--title Я --author Ю --isbn 9780306406157 --hints -o b.pdf --cover c.pdf";
    for variant in ["diagonal", "diagonal+killer", "twin"] {
        scratch.ok(&format!(
            "generate -d easy:5,hard:5 --variant {variant} --seed 1 --template t.toml {flags}"
        ));
        let text = reader::text(&scratch, "b.pdf") + &reader::text(&scratch, "c.pdf");
        assert!(
            text.contains("жжжжжж 10") && !text.contains(|c: char| c.is_ascii_alphabetic()),
            "{text}"
        );
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let scratch = Scratch::new();
    for (text, line, cause) in [
        ("[page]\nwidht = '5in'", 2, "did you mean `width`?"),
        ("[pages]", 1, "did you mean `page`?"),
        ("[words.levels]\nmedum = 'x'", 2, "did you mean `medium`?"),
        ("[page]\n\ntop = 12", 3, "with its unit"),
        ("[page]\nwidth = '0mm'", 2, "cannot be zero"),
        ("[puzzles]\nshade = 15", 2, "0.15"),
        ("[puzzles]\nper-page = 0", 2, "1 to 48"),
        ("[words]\npuzzle = 'No. {numbr}'", 2, "use {number}"),
        ("[cover]\naccent = 'red'", 2, "not a colour"),
        ("[book]\nisbn = '123'", 2, "not an ISBN"),
        ("page = 'a4'", 1, "a table"),
        ("base = 'a5'", 1, "kdp-6x9"),
        ("novelty = true\nformat = 2", 2, "format 2"),
    ] {
        scratch.write("t.toml", text);
        let run = scratch.run("generate --seed 1 --template t.toml -o b.pdf");
        let run = run.fails(2, &[&format!("t.toml, line {line}: "), cause]);
        assert_eq!(run.stderr.lines().count(), 1);
    }
    scratch.write("t.toml", "");
    scratch.run("generate --template t.toml -o b.pdf").fails(2, &["t.toml is empty"]);
    scratch.run("generate --template kdp -o b.pdf").fails(2, &["no template `kdp`", "kdp-6x9"]);
}

#[test]
fn extreme_values_give_a_book_or_a_message() {
    let scratch = Scratch::new();
    scratch.ok("init kdp-6x9");

    let template = scratch.text("kdp-6x9.toml").replace("least-pages = 24", "least-pages = 1");
    let lengths = template
        .lines()
        .filter(|line| ["in\"", "mm\"", "pt\""].iter().any(|unit| line.ends_with(unit)));
    let (mut made, mut refused) = (0, 0);
    for line in lengths {
        for value in ["0.01pt", "200in"] {
            let changed = format!("\n{} = '{value}'", line.split_once(" = ").unwrap().0);
            scratch.write("t.toml", template.replace(&format!("\n{line}"), &changed));
            let run = scratch
                .run("generate -n 2 -d easy --seed 1 --template t.toml -o b.pdf --cover c.pdf");
            match run.code {
                Some(0) => made += 1,
                Some(2) => refused += 1,
                _ => panic!("{changed}: {}", run.stderr),
            }
        }
    }
    assert!(made > 20 && refused > 10, "{made} made, {refused} refused");
}

#[test]
fn fonts_are_found_beside_the_template() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let bold = include_bytes!("../../templates/fonts/NotoSans-Bold.ttf");
    scratch.write("house/t.toml", "type.regular = 'fonts/own.ttf'");
    let make = || scratch.run("generate --seed 1 --template house/t.toml -o b.pdf");
    make().fails(2, &["cannot read the font", "own.ttf"]);
    for damaged in [&b"not a font"[..], &bold[..bold.len() / 2]] {
        scratch.write("house/fonts/own.ttf", damaged);
        make().fails(2, &["own.ttf", "TTF or OTF"]);
    }
    scratch.write("house/fonts/own.ttf", bold);
    make().success();
    let fonts = tool(&scratch, "pdffonts b.pdf");
    assert!(fonts.contains("+NotoSans-Bold") && !fonts.contains("Regular"), "{fonts}");
}

#[test]
fn a_font_with_postscript_outlines_is_embedded() {
    if !has_pdf_tools() || !has_programs(&["fc-list"]) {
        return;
    }
    let scratch = Scratch::new();
    let found =
        Run::of(scratch.program("fc-list").args(["-f", "%{file}\n", ":fontformat=CFF:lang=en"]))
            .success();
    let Some(font) = found.lines().filter(|path| path.ends_with(".otf")).min() else {
        return skip("an installed OTF font");
    };
    scratch.write("own.otf", fs::read(font).unwrap());
    scratch.write("t.toml", "base = 'sheet'\ntype.regular = 'own.otf'");
    scratch.ok("generate --seed 1 --template t.toml -o b.pdf -o p.png -o p.sdm");
    assert!(tool(&scratch, "pdffonts b.pdf").contains("CID Type 0C"));
    let side = &reader::sides(&scratch, "b.pdf")[0];
    let symbols = side.symbols(&side.grids("Puzzle", side.area)[0], 9);
    assert_eq!(symbols.replace('.', "0"), scratch.text("p.sdm").trim());
}
