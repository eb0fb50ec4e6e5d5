//! Killers, samurai and the other variants, read back from the PDF and held against the data.

use serde_json::Value;

use super::reader::{self, Area, PrintedGrid, Side, has_pdf_tools, tool};
use crate::support::{Scratch, records};

/// The words in `area` whose height is `within` these shares of its own, run together.
fn text_in(side: &Side, area: Area, within: std::ops::Range<f64>) -> String {
    let share = |it: Area| (it.bottom - it.top) / (area.bottom - area.top);
    let words =
        side.words.iter().filter(|it| area.holds(it.area) && within.contains(&share(it.area)));
    words.map(|word| word.text.as_str()).collect()
}

fn cells(constraint: &Value) -> impl Iterator<Item = usize> {
    constraint["cells"].as_array().unwrap().iter().map(|cell| cell.as_u64().unwrap() as usize)
}

#[test]
fn each_sum_is_in_the_first_cell_of_its_cage_and_keeps_the_printers_rules() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let book = "--template kdp-6x9 --extra-pages 20 -o b.pdf --cover c.pdf";
    scratch.ok(&format!("generate -n 2 -d medium --variant killer --seed 1 {book} -o b.jsonl"));
    tool(&scratch, "qpdf --check b.pdf");
    let (data, mut seen) = (records(&scratch.text("b.jsonl")), 0);
    for side in reader::sides(&scratch, "b.pdf") {
        for grid in side.grids("Puzzle", side.area) {
            let mut sums = vec![String::new(); 81];
            for cage in data[grid.number as usize - 1]["constraints"].as_array().unwrap() {
                sums[cells(cage).min().unwrap()] = cage["value"].to_string();
            }
            let printed = (0..81).map(|cell| text_in(&side, grid.cell(cell, 9), 0.0..0.5));
            assert_eq!(Vec::from_iter(printed), sums);
            seen += 1;
        }
    }
    assert_eq!(seen, 2);
    for file in ["b.pdf", "c.pdf"] {
        let source = reader::source(&scratch, file);
        let least = |operator| reader::least_operand(&reader::drawing(&source), operator);
        assert!(least("Tf") >= 7.0 && least("w") >= 0.75 && least("d") >= 0.0, "{file}");
    }
}

#[test]
fn a_samurai_has_its_digits_in_place_and_a_page_to_itself() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let make = "generate -n 2 -d easy --variant samurai --seed 1 --template a4 -o b.pdf";
    let run = scratch.run(&format!("{make} -q -o b.jsonl"));
    assert!(!run.says(&["puzzles of 9×9 samurai go 1 to a page"]).stderr.contains("solutions"));
    let three = scratch.run(&make.replace("-n 2", "-n 3").replace("b.pdf", "c.pdf"));
    three.says(&["solutions of 9×9 samurai go 2 to a page"]);
    let (data, sides) = (records(&scratch.text("b.jsonl")), reader::sides(&scratch, "b.pdf"));
    for (label, field, pages) in [("Puzzle", "puzzle", 2), ("Solution", "solution", 1)] {
        let shown = sides.iter().filter(|side| !side.grids(label, side.area).is_empty());
        assert_eq!(shown.clone().count(), pages);
        for side in shown {
            for PrintedGrid { number, area } in side.grids(label, side.area) {
                // What was found is the frame of the first grid, nine cells of the 21.
                let whole = (area.right - area.left - 2.0) * 21.0 / 9.0 + 2.0;
                let area = Area { right: area.left + whole, bottom: area.top + whole, ..area };
                let symbols = side.symbols(&PrintedGrid { number, area }, 21);
                let exists = |&(index, _): &(usize, char)| {
                    let (band, stack) = (index / 21 / 3, index % 21 / 3);
                    (band != 3 && stack != 3) || (band.abs_diff(3) < 2 && stack.abs_diff(3) < 2)
                };
                let symbols: String =
                    symbols.char_indices().filter(exists).map(|it| it.1).collect();
                assert_eq!(symbols, data[number as usize - 1][field]);
            }
        }
    }
    let text = reader::text(&scratch, "b.pdf");
    assert!(text.contains("for each 9×9 grid by itself") && text.contains("The shaded square"));
}

#[test]
fn grids_that_would_be_illegible_are_refused_with_the_way_out() {
    let scratch = Scratch::new();
    let make = |flags| scratch.run(&format!("generate -n 30 --template kdp-6x9 {flags} -o b.pdf"));
    make("--variant killer --per-page 6").fails(2, &["9×9 killer", "markings", "--per-page 2"]);
    make("--variant samurai+killer").fails(2, &["samurai+killer", "7 pt", "a larger page"]);
}

#[test]
fn a_book_of_killers_teaches_killers() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch.ok("generate -n 3 -d hard --variant killer --seed 1 --template a4 -o b.pdf");
    let text = reader::text(&scratch, "b.pdf");
    assert!(text.contains("The cage of 3 here") && !text.contains("given often"), "{text}");
}

#[test]
fn a_version_1_template_keeps_its_words_and_gains_those_of_the_variants() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let stored = include_str!("../fixtures/v1/template.toml");
    scratch.write("t.toml", stored.replace("\"Diagonal\"", "\"Diagonale\""));
    let book = "--template t.toml --extra-pages 20 -o b.pdf";
    scratch.ok(&format!("generate -n 2 -d medium --variant diagonal+killer --seed 1 {book}"));
    let text = reader::text(&scratch, "b.pdf");
    for phrase in ["Diagonale + Killer: Each marked diagonal", "The rules", "The cage of 3"] {
        assert!(text.contains(phrase), "no {phrase} in {text}");
    }
}

#[test]
fn a_grid_that_is_alone_on_its_page_needs_a_larger_one() {
    let book = "--template kdp-6x9 --extra-pages 20 -o b.pdf";
    Scratch::new()
        .run(&format!("generate -n 2 -d easy --variant samurai --seed 1 {book}"))
        .says(&["small to write in; a larger page would help"]);
}

#[test]
fn sections_named_after_variants_take_the_templates_words() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let sections = ["xv", "greater-than+xv", "diagonal"]
        .map(|name| format!("[[section]]\nname = '{name}'\nvariant = '{name}'\n"));
    let top = "seed = 1\nsize = 6\ndifficulty = 'any'\n[[output]]\npath = 'b.pdf'\n";
    scratch.write(
        "r.toml",
        format!("{top}template = 'kdp-8.5x11'\nextra-pages = 20\n{}", sections.concat()),
    );
    scratch.ok("build r.toml");
    let text = reader::text(&scratch, "output/r/b.pdf");
    assert!(
        text.contains("Greater-than + XV") && !text.contains("Xv") && !text.contains("+xv"),
        "{text}"
    );
    assert!(text.contains("This small grid holds only"), "{text}");
}
