//! Printers' rules: what is mended, and what is refused.

mod ingram;
mod standard;

use super::reader::{self, has_pdf_tools};
use crate::support::Scratch;

#[test]
fn the_gutter_widens_with_the_page_count() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    for (extra, inches) in [(20, 0.625), (200, 1.0), (500, 1.125), (700, 1.25)] {
        scratch.ok(&format!(
            "generate -n 2 --seed 1 --template lulu-a5 --extra-pages {extra} -o b.pdf"
        ));
        let sides = reader::sides(&scratch, "b.pdf");
        let [left, right] = [5, 6].map(|index| sides[index].ink(sides[index].area).unwrap());
        for gutter in [sides[5].area.right - left.right, right.left] {
            assert!((0.0..3.0).contains(&(gutter - 9.0 - inches * 72.0)), "{extra}: {gutter}");
        }
    }
}

#[test]
fn a_book_that_is_a_little_short_gets_pages_for_notes() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch
        .run("generate -n 20 --seed 1 --template kdp-6x9 -o b.pdf")
        .says(&["24 pages", "for notes"]);
    assert_eq!(reader::info(&scratch, "b.pdf", 1, "Pages"), [24.0]);
    assert!(reader::text(&scratch, "b.pdf").ends_with("Notes 23 Notes 24"));
}

#[test]
fn fine_print_is_raised_to_the_least_that_the_printer_takes() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let make = |name: &str, line: &str, size: &str, top: &str| {
        let changes =
            format!("puzzles.thin-line = '{line}'\ntype.small-size = '{size}'\npage.top = '{top}'");
        scratch.write("t.toml", format!("base = 'kdp-6x9'\n{changes}"));
        scratch.run(&format!("generate -n 20 --seed 1 --template t.toml -o {name}"))
    };
    make("mended.pdf", "0.2pt", "4pt", "1mm").says(&[
        "`thin-line`",
        "`small-size`",
        "`top`",
        "KDP",
    ]);
    assert!(!make("right.pdf", "0.75pt", "7pt", "0.375in").stderr.contains("raised"));
    assert!(scratch.bytes("mended.pdf") == scratch.bytes("right.pdf"));
}

#[test]
fn what_cannot_be_mended_is_refused_with_the_way_out() {
    let scratch = Scratch::new();
    for (args, phrases) in [
        ("-n 5 --template kdp-6x9", ["at least 24", "add puzzles"]),
        ("-n 1200 --template kdp-6x9 --paper cream", ["at most 776", "--per-page"]),
        ("-n 99 --template kdp-6x9 --extra-pages 4294967295", ["at most 828", "volumes"]),
        ("-n 99 --template large-print --per-page 12", ["16 pt", "--per-page 4"]),
        ("-n 20000", ["10,000", "volumes"]),
        ("-n 4000000", ["10,000", "volumes"]),
        ("--per-page 0", ["per-page", "1 to 48"]),
    ] {
        scratch.run(&format!("generate {args} -o b.pdf")).fails(2, &phrases);
    }
    assert!(!scratch.path("b.pdf").exists());
}

#[test]
fn small_cells_and_thick_booklets_get_a_warning() {
    let scratch = Scratch::new();
    scratch.run("generate -n 6 --per-page 6 -o b.pdf").says(&["warning", "small to write in"]);
    scratch
        .run("generate -n 80 -d easy --template booklet-a4 -o b.pdf")
        .says(&["warning", "48 pages"]);
}
