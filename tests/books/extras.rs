//! What a puzzle carries: a QR code, a date, and the solution of the day before.

use super::reader::{self, has_pdf_tools, tool};
use crate::support::{Scratch, has_programs, records};

#[test]
fn each_qr_code_is_read_from_a_coarse_picture_of_its_page() {
    if !has_pdf_tools() || !has_programs(&["zbarimg"]) {
        return;
    }
    let scratch = Scratch::new();
    let make = "generate -n 2 --seed 1 --first-number 41 --solutions none -o b.pdf -o b.jsonl --fields link";
    let read = |address: &str| {
        scratch.ok(&format!("{make} --qr {address}"));
        tool(&scratch, "pdftoppm -gray -r 200 -singlefile b.pdf page");
        let mut texts = Vec::from_iter(
            tool(&scratch, "zbarimg -q --raw --nodbus page.pgm").lines().map(String::from),
        );
        texts.sort();
        texts
    };
    assert_eq!(
        read("https://example.org/#{number}"),
        ["https://example.org/#41", "https://example.org/#42"]
    );
    let found = read("{link}");
    let links = records(&scratch.text("b.jsonl"));
    assert!(
        found.len() == 2 && links.iter().all(|it| found.iter().any(|text| it["link"] == **text))
    );
}

#[test]
fn a_qr_code_that_cannot_be_made_is_refused() {
    let scratch = Scratch::new();
    scratch.run("generate --qr x/{id} -o b.pdf").fails(2, &["--qr", "{number}, {link}"]);
    scratch.run("generate --qr {link} --variant samurai -o b.pdf").fails(2, &["has no link"]);
    scratch.run(&format!("generate --qr {} -o b.pdf", "x".repeat(3000))).fails(2, &["2,953"]);
}

#[test]
fn a_newspapers_blocks_follow_the_week_each_with_the_answer_before() {
    let scratch = Scratch::new();
    scratch.ok("init year");
    let recipe = scratch
        .text("year.toml")
        .replace("count = 52", "count = 2")
        .replace("count = 53", "count = 3");
    scratch.write("year.toml", format!("{recipe}\n[[output]]\npath = 'all.jsonl'"));
    assert_eq!(scratch.run("build year.toml -q").stderr, "");
    let data = records(&scratch.text("output/year/all.jsonl"));
    let week = ["hard", "expert", "extreme", "easy", "easy", "medium", "medium"];
    assert_eq!(data.len(), 15);
    for (day, record) in data.iter().enumerate() {
        assert_eq!(record["date"], format!("2027-01-{:02}", day + 1));
        assert_eq!(record["difficulty"], week[day % 7]);
    }
    if has_pdf_tools() {
        let sides = reader::sides(&scratch, "output/year/blocks.pdf");
        assert_eq!(sides.len(), data.len() + 1);
        for (side, earlier) in sides[1..].iter().zip(&data) {
            let label = side
                .words
                .iter()
                .find(|it| ["Yesterday’s", "Solution"].contains(&&*it.text))
                .unwrap()
                .area;
            let mut below = Vec::from_iter(
                side.words
                    .iter()
                    .filter(|it| it.area.top > label.bottom - 2.0 && it.area.left > label.left),
            );
            below.sort_by_key(|word| (word.area.top as i32, word.area.left as i32));
            assert_eq!(
                earlier["solution"],
                String::from_iter(below.iter().map(|word| &*word.text))
            );
        }
        assert!(reader::text(&scratch, "output/year/blocks.pdf").contains("Monday 4 January 2027"));
    }

    scratch.write("year.toml", recipe.replace("every = 7", "every = 14"));
    scratch.run("build year.toml --append-only").fails(1, &["dates changed"]);
    for (keys, cause) in [
        ("order = 'date'\n[[section]]", "a `start`"),
        ("[[section]]\nevery = 7", "as `start`"),
        ("[[section]]\nstart = 2027-01-01\nevery = 0", "from 1"),
        ("[[section]]\nper-page = 0", "1 to 48"),
    ] {
        scratch.write("r.toml", format!("seed = 1\n{keys}\n[[output]]\npath = 'a.csv'"));
        scratch.run("build r.toml").fails(2, &["r.toml, line", cause]);
    }
}

#[test]
fn only_a_book_carries_earlier_solutions() {
    let scratch = Scratch::new();
    scratch.run("generate -n 2 --seed 1 -q --solutions previous -o a.txt").says(&["is for books"]);
    scratch.ok("generate -n 2 --seed 1 -o b.txt");
    assert_eq!(scratch.text("a.txt"), scratch.text("b.txt"));
}
