//! Every built-in template, read back from the PDF and held against the data and the printers'
//! rules.

use std::collections::BTreeMap;

use serde_json::Value;

use super::reader::{self, Area, Side, has_pdf_tools, tool};
use crate::support::{Scratch, records};

/// What a template must give, in points. The rules are the printers' own, not read from it.
struct Expected {
    name: &'static str,
    trim: (f64, f64),
    bleed: f64,
    margin: f64,
    least_type: f64,
    /// The least page count of a print shop, or 0 at home.
    least_pages: usize,
    /// Whether left and right pages are mirrored.
    facing: bool,
}

const MM: f64 = 72.0 / 25.4;
const HOME: Expected = Expected {
    name: "",
    trim: (210.0 * MM, 297.0 * MM),
    bleed: 0.0,
    margin: 10.0 * MM,
    least_type: 7.0,
    least_pages: 0,
    facing: true,
};
const KDP: Expected = Expected { trim: (612.0, 792.0), margin: 27.0, least_pages: 24, ..HOME };

macro_rules! templates {
    ($($test:ident: $expected:expr;)+) => {$(
        #[test]
        fn $test() {
            check(&$expected);
        }
    )+};
}

templates! {
    a4: Expected { name: "a4", ..HOME };
    letter: Expected { name: "letter", trim: KDP.trim, ..HOME };
    sheet: Expected { name: "sheet", facing: false, ..HOME };
    kids: Expected { name: "kids", ..HOME };
    booklet_a4: Expected { name: "booklet-a4", trim: (297.0 * MM, 210.0 * MM), ..HOME };
    booklet_letter: Expected { name: "booklet-letter", trim: (792.0, 612.0), ..HOME };
    tablet: Expected { name: "tablet", trim: (157.5 * MM, 210.0 * MM), margin: 8.0 * MM, facing: false, ..HOME };
    kdp_kids: Expected { name: "kdp-kids", ..KDP };
    ingram: Expected { name: "ingram-6x9", trim: (432.0, 648.0), margin: 36.0, least_pages: 18, ..KDP };
    kdp_6x9: Expected { name: "kdp-6x9", trim: (432.0, 648.0), ..KDP };
    kdp_letter: Expected { name: "kdp-8.5x11", ..KDP };
    large_print: Expected { name: "large-print", least_type: 16.0, ..KDP };
    lulu_a5: Expected { name: "lulu-a5", trim: (148.0 * MM, 210.0 * MM), bleed: 9.0, margin: 36.0, least_pages: 32, ..KDP };
}

/// A page of the finished book: where it is in the PDF.
struct Page<'a> {
    side: &'a Side,
    area: Area,
}

fn check(expected: &Expected) {
    if !has_pdf_tools() {
        return;
    }
    let (scratch, name) = (Scratch::new(), expected.name);
    let make = "generate -d easy:9,medium:7,hard:2 --seed 4 --hints --author Jo --title Brainwork";
    scratch.ok(&format!("{make} --template {name} -o book.pdf -o book.jsonl --threads 2"));
    scratch.ok(&format!("init {name}"));
    scratch.ok(&format!("{make} --template {name}.toml -o again.pdf --threads 1"));
    assert!(scratch.bytes("book.pdf") == scratch.bytes("again.pdf"), "the bytes differ");

    check_file(&scratch, expected);
    let sides = reader::sides(&scratch, "book.pdf");
    let pages = pages(&sides, expected);
    assert!(
        pages.len() >= expected.least_pages
            && (expected.least_pages == 0 || pages.len().is_multiple_of(2))
    );
    for (page, number) in pages.iter().zip(1..) {
        check_margins(page, number, expected);
    }
    let data = records(&scratch.text("book.jsonl"));
    check_puzzles(&pages, &data, if name.ends_with("kids") { "Answer" } else { "Solution" });
    if name != "sheet" {
        check_contents(&pages, expected);
    }
}

fn check_file(scratch: &Scratch, expected: &Expected) {
    tool(scratch, "qpdf --check book.pdf");
    let (bleed, (width, height)) = (expected.bleed, expected.trim);
    for (key, corners) in [
        ("MediaBox", [0.0, 0.0, width + 2.0 * bleed, height + 2.0 * bleed]),
        ("TrimBox", [bleed, bleed, width + bleed, height + bleed]),
    ] {
        for page in [1, 2] {
            let found = reader::info(scratch, "book.pdf", page, key);
            assert!((0..4).all(|at| (found[at] - corners[at]).abs() < 0.011), "{key} {found:?}");
        }
    }
    let fonts = tool(scratch, "pdffonts book.pdf");
    let whole =
        fonts.lines().filter(|font| font.contains("+NotoSans") && font.contains("yes yes yes"));
    assert_eq!((fonts.lines().count() - 2, whole.count()), (2, 2), "{fonts}");

    let source = reader::source(scratch, "book.pdf");
    for key in ["/Annots", "/Outlines", "/Info"] {
        let is_for_pdfx = key == "/Info" && expected.name.starts_with("ingram");
        assert_eq!(source.contains(key), expected.least_pages == 0 || is_for_pdfx, "{key}");
    }
    let tokens = reader::drawing(&source);
    assert!(
        !tokens.iter().any(|token| ["rg", "RG", "k", "K", "gs"].contains(token)),
        "not pure grey"
    );
    let least = |operator| reader::least_operand(&tokens, operator);
    assert!(least("Tf") >= expected.least_type, "type of {}", least("Tf"));
    assert!(least("w") >= 0.75 || expected.least_pages == 0, "a line of {}", least("w"));
}

/// The pages in reading order. A booklet is read as it would be once folded.
fn pages<'a>(sides: &'a [Side], expected: &Expected) -> Vec<Page<'a>> {
    let (bleed, (width, height)) = (expected.bleed, expected.trim);
    let trim = Area { left: bleed, top: bleed, right: bleed + width, bottom: bleed + height };
    if !expected.name.starts_with("booklet") {
        return sides.iter().map(|side| Page { side, area: trim }).collect();
    }
    assert!(sides.len().is_multiple_of(2));
    let (left, right) = (Area { right: width / 2.0, ..trim }, Area { left: width / 2.0, ..trim });
    let (mut front, mut back) = (Vec::new(), Vec::new());
    for sheet in sides.chunks(2) {
        front.extend([Page { side: &sheet[0], area: right }, Page { side: &sheet[1], area: left }]);
        back.extend([Page { side: &sheet[0], area: left }, Page { side: &sheet[1], area: right }]);
    }
    front.into_iter().chain(back.into_iter().rev()).collect()
}

impl Page<'_> {
    fn words(&self) -> impl Iterator<Item = &reader::Word> {
        self.side.words.iter().filter(|word| self.area.holds(word.area))
    }

    fn text(&self) -> String {
        self.words().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ")
    }
}

fn check_margins(page: &Page<'_>, number: usize, expected: &Expected) {
    let Some(ink) = page.side.ink(page.area) else { return };
    let trim = page.area;
    let margins = [
        ink.left - trim.left,
        ink.top - trim.top,
        trim.right - ink.right,
        trim.bottom - ink.bottom,
    ];
    assert!(
        margins.iter().all(|&margin| margin >= expected.margin - 0.5),
        "page {number}: {margins:?}"
    );

    if page.text().contains("page ") && expected.facing {
        let folio = page.words().max_by(|a, b| a.area.top.total_cmp(&b.area.top)).unwrap();
        assert_eq!(folio.text, number.to_string());
        assert_eq!(
            folio.area.left > trim.centre().0,
            number % 2 == 1,
            "page {number} is not mirrored"
        );
    }
}

fn check_puzzles(pages: &[Page<'_>], data: &[Value], solution: &str) {
    // For each puzzle's number: its page, and the page that its caption names.
    let read = |label: &str, field: &str, reference: &str| {
        let mut found = BTreeMap::new();
        for (page, folio) in pages.iter().zip(1..) {
            for grid in page.side.grids(label, page.area) {
                let record = &data[grid.number as usize - 1];
                assert_eq!(page.side.symbols(&grid, 9), record[field], "{label} {}", grid.number);
                let (top, bottom) = (grid.area.top, grid.area.bottom);
                let (top, bottom) = if field == "puzzle" {
                    (bottom, bottom + 20.0)
                } else {
                    (top - 20.0, bottom + 20.0)
                };
                let named = page.side.numbers_after(reference, Area { top, bottom, ..grid.area });
                let nearest = named.iter().min_by(|one, other| one.0.top.total_cmp(&other.0.top));
                assert!(found.insert(grid.number, (folio, nearest.unwrap().1)).is_none());
            }
        }
        assert_eq!(found.len(), data.len(), "{label}");
        found
    };
    let puzzles = read("Puzzle", "puzzle", &format!("{solution}: page"));
    let solutions = read(solution, "solution", "from page");
    for (&(puzzle, forward), &(solution, back)) in puzzles.values().zip(solutions.values()) {
        assert_eq!((forward, back), (solution, puzzle));
        assert!(solution > puzzle + 1, "page {solution} shows what page {puzzle} asks");
    }
    let hints: Vec<_> =
        pages.iter().flat_map(|page| page.side.numbers_after("Hint: page", page.area)).collect();
    assert_eq!(hints.len(), 2);
    let text = pages[hints[0].1 as usize - 1].text();
    assert!(
        text.contains("Puzzle 17") && text.contains("Puzzle 18") && !text.contains("Puzzle 16"),
        "{text}"
    );
}

fn check_contents(pages: &[Page<'_>], expected: &Expected) {
    let contents = pages.iter().find(|page| page.text().starts_with("Contents")).unwrap();
    for title in ["Easy", "Medium", "Hard", "Hints"] {
        let entry = contents.words().find(|word| word.text == title).unwrap();
        let row = Area { right: contents.area.right, ..entry.area };
        let last = contents
            .words()
            .filter(|word| row.holds(word.area))
            .max_by(|a, b| a.area.left.total_cmp(&b.area.left));
        let number: usize = last.unwrap().text.parse().unwrap();
        assert!(number % 2 == 1 || !expected.facing, "{title} opens on the left");
        assert!(pages[number - 1].text().contains(title), "{title} is not on page {number}");
        assert!(!pages[number - 2].text().contains(title), "{title} starts before page {number}");
    }
}
