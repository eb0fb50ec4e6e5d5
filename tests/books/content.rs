//! What a book prints: numbers, captions, hints, shapes and any text.

use super::reader::{self, Area, has_pdf_tools, tool};
use super::{NEVER_MADE, run_with};
use crate::support::{Scratch, records};

#[test]
fn a_few_puzzles_make_a_worksheet_and_more_a_book() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch.ok("generate -n 12 --seed 1 --page letter -o sheet.pdf");
    scratch.ok("generate -n 13 --seed 1 -o book.pdf");
    assert!(reader::text(&scratch, "sheet.pdf").starts_with("Sudoku Name Date Puzzle 1 "));
    assert_eq!(reader::info(&scratch, "sheet.pdf", 1, "MediaBox"), [0.0, 0.0, 612.0, 792.0]);
    assert!(reader::text(&scratch, "book.pdf").contains("Contents"));
}

#[test]
fn plain_text_extraction_reads_the_digits_in_order() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch.ok("generate --seed 1 -o one.pdf -o one.jsonl");
    let text = reader::text(&scratch, "one.pdf").replace(' ', "");
    for field in ["puzzle", "solution"] {
        let digits =
            records(&scratch.text("one.jsonl"))[0][field].as_str().unwrap().replace('.', "");
        assert!(text.contains(&digits), "{field}: {text}");
    }
}

#[test]
fn solutions_can_be_left_out_or_stand_alone() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    for place in ["none", "only"] {
        scratch.ok(&format!(
            "generate -n 14 --seed 1 --no-rating --first-number 101 --solutions {place} -o b.pdf"
        ));
        let text = reader::text(&scratch, "b.pdf");
        assert_eq!(text.contains("Puzzle 101 ") && text.contains("Puzzle 114 "), place == "none");
        assert_eq!(text.contains("Solution 114"), place == "only");
        assert!(!text.contains("page ") && !text.contains("Puzzle 1 "), "{text}");
    }
}

#[test]
fn a_list_keeps_its_numbers_sections_and_dates() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let puzzles = scratch.ok("generate -n 2 --seed 1 --format line");
    let lines = puzzles.lines().zip([7, 40]).map(|(puzzle, index)| {
        format!(r#"{{"index":{index},"puzzle":"{puzzle}","section":"spring","date":"2027-03-09"}}"#)
            + "\n"
    });
    scratch.write("list.jsonl", lines.collect::<String>());
    scratch.ok("export list.jsonl --template a4 -o b.pdf");
    let text = reader::text(&scratch, "b.pdf");
    for phrase in ["Spring Puzzles 7–40", "Puzzle 7 ", "Solution 40", "9 March 2027"] {
        assert!(text.contains(phrase), "no {phrase} in {text}");
    }
}

#[test]
fn the_rules_of_a_book_of_jigsaws_speak_of_no_box() {
    if !has_pdf_tools() {
        return;
    }
    for template in ["a4", "kids", "kdp-6x9", "large-print"] {
        let scratch = Scratch::new();
        let text = |variant| {
            let shape = format!("--size 6 --variant {variant} --template {template}");
            scratch.ok(&format!("generate -n 40 -d easy --seed 1 {shape} -o b.pdf"));
            reader::text(&scratch, "b.pdf")
        };
        assert!(!text("jigsaw").to_lowercase().contains("box"), "{template}");
        assert!(text("diagonal").contains("Box"), "{template}");
    }
}

#[test]
fn one_book_holds_every_shape_with_its_rule() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let shapes = [
        ("4", "classic", "box holds 1 to 4."),
        ("6", "jigsaw", "outlined region holds 1 to 6."),
        ("8", "diagonal", "shaded diagonal holds 1 to 8."),
        ("9", "windoku", "shaded window holds 1 to 9."),
        ("12", "classic", "1 to 9 and A to C."),
        ("16", "classic", "1 to 9 and A to G."),
    ];
    let mut recipe = "seed = 1\ndifficulty = 'easy'\n".to_owned();
    for (size, variant, _) in shapes {
        recipe += &format!(
            "[[section]]\nname = 's{size}'\ntitle = 'Part {size}'\ncount = 2\n\
             size = {size}\nvariant = '{variant}'\n"
        );
    }
    scratch.write(
        "mix.toml",
        recipe + "[[output]]\npath = 'b.pdf'\ntemplate = 'kdp-6x9'\n[[output]]\npath = 'b.jsonl'\n",
    );
    scratch.ok("build mix.toml --out mix");
    let (text, data) = (reader::text(&scratch, "mix/b.pdf"), records(&scratch.text("mix/b.jsonl")));
    for (size, _, rule) in shapes {
        assert!(text.contains(rule) && text.contains(&format!("Part {size}")), "{rule}");
    }
    let sides = reader::sides(&scratch, "mix/b.pdf");
    for (label, field) in [("Puzzle", "puzzle"), ("Solution", "solution")] {
        let mut seen = 0;
        for side in &sides {
            for grid in side.grids(label, side.area) {
                let symbols = data[grid.number as usize - 1][field].as_str().unwrap();
                assert_eq!(side.symbols(&grid, symbols.len().isqrt()), symbols);
                seen += 1;
            }
        }
        assert_eq!(seen, data.len());
    }
}

#[test]
fn the_ink_of_a_digit_is_in_the_middle_of_its_cell() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("fine.toml", "base = 'sheet'\n[puzzles]\nthick-line = '1pt'");
    scratch.ok("generate -d easy --seed 1 --template fine.toml -o one.pdf");
    let side = &reader::sides(&scratch, "one.pdf")[0];
    let grid = &side.grids("Puzzle", side.area)[0];
    let mut digits = 0;
    for cell in (0..81).map(|index| grid.cell(index, 9)) {
        let (left, top, right, bottom) =
            (cell.left + 4.0, cell.top + 4.0, cell.right - 4.0, cell.bottom - 4.0);
        if let Some(ink) = side.ink(Area { left, top, right, bottom }) {
            let (across, down) =
                (ink.centre().0 - cell.centre().0, ink.centre().1 - cell.centre().1);
            assert!(across.abs() < 1.3 && down.abs() < 1.3, "off by {across} and {down}");
            digits += 1;
        }
    }
    assert!(digits >= 34);
}

#[test]
fn any_text_stays_text() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let title = "Łódź (Σ) \\ <Я> & {x}";
    let texts = ["--title", title, "--author", "Zoe\u{308}\tB", "--isbn", "978-0-306-40615-7"];
    run_with(&scratch, "generate --seed 1 --template a4 -o b.pdf", &texts).success();
    let text = reader::text(&scratch, "b.pdf");
    for phrase in [title, "Copyright © Zoë B", "ISBN 978-0-306-40615-7"] {
        assert!(text.contains(phrase), "no {phrase} in {text}");
    }
    let info = tool(&scratch, "pdfinfo b.pdf");
    assert!(info.contains(title) && info.contains("Zoë B"), "{info}");
}

#[test]
fn a_long_title_wraps_or_shrinks_within_the_margins() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    for title in ["The very long title ".repeat(12), "W".repeat(150)] {
        let args = "generate -n 4 --seed 1 --template kdp-6x9 --extra-pages 16 -o b.pdf";
        run_with(&scratch, args, &["--title", &title]).success();
        let sides = reader::sides(&scratch, "b.pdf");
        let printed: String = sides[0].words.iter().map(|word| word.text.as_str()).collect();
        assert!(printed.starts_with(&title.replace(' ', "")));
        for ink in sides.iter().filter_map(|side| side.ink(side.area)) {
            assert!(ink.left >= 36.0 && ink.right <= 396.0 && ink.top >= 36.0, "{ink:?}");
        }
    }
}

#[test]
fn text_that_cannot_be_printed_is_refused_before_any_puzzle_is_made() {
    let scratch = Scratch::new();
    let run = |flag, text: &str| run_with(&scratch, NEVER_MADE, &[flag, text]);
    run("--title", "Five ★").fails(2, &["`★` (U+2605)", "[type]"]);
    run("--title", "שלום").fails(2, &["`ש` (U+05E9)", "[type]"]);
    run("--author", &"word ".repeat(2000)).fails(2, &["does not fit"]);
    run("--isbn", "978-0-306-40615-8").fails(2, &["check digit"]);
    assert!(!scratch.path("b.pdf").exists());
}

#[test]
fn links_and_bookmarks_lead_to_their_pages() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch.ok("generate -d easy:7,medium:7 --seed 1 -o b.pdf");
    let pdf: serde_json::Value =
        serde_json::from_str(&tool(&scratch, "qpdf --json=2 b.pdf")).unwrap();
    let (pages, sides) = (pdf["pages"].as_array().unwrap(), reader::sides(&scratch, "b.pdf"));
    let mut links = 0;
    for (page, side) in pages.iter().zip(&sides) {
        let object = |id: &serde_json::Value| {
            &pdf["qpdf"][1][format!("obj:{}", id.as_str().unwrap())]["value"]
        };
        for link in object(&page["object"])["/Annots"].as_array().into_iter().flatten().map(object)
        {
            let [left, low, right, high] =
                [0, 1, 2, 3].map(|at| link["/Rect"][at].as_f64().unwrap());
            let area =
                Area { left, right, top: side.area.bottom - high, bottom: side.area.bottom - low };
            let covered = side.words.iter().filter(|word| area.holds(word.area));
            let printed = covered.max_by(|a, b| a.area.left.total_cmp(&b.area.left)).unwrap();
            assert_eq!(
                pages[printed.text.parse::<usize>().unwrap() - 1]["object"],
                link["/Dest"][0]
            );
            links += 1;
        }
    }
    let bookmarks = pdf["outlines"].as_array().unwrap();
    assert_eq!((links, bookmarks.len()), (4 + 14 * 2, 4));
    for bookmark in bookmarks {
        let side = &sides[bookmark["destpageposfrom1"].as_u64().unwrap() as usize - 1];
        assert!(bookmark["title"].as_str().unwrap().starts_with(&side.words[0].text));
    }
}
