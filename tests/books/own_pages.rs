//! The maker's own pages and pictures.

use super::pngs::plain_png;
use super::reader::{self, has_pdf_tools, tool};
use super::{NEVER_MADE, run_with};
use crate::support::Scratch;

const BOOK: &str = "generate -n 14 -d easy --seed 1 --template kdp-6x9 --extra-pages 10 -o b.pdf";
const DISC: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>"#;
const RED: [u8; 3] = [200, 0, 0];

#[test]
fn own_pages_flow_whole_in_their_order_and_enter_the_contents() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    let words = Vec::from_iter((0..1500).map(|number| format!("w{number}")));
    let paragraphs = Vec::from_iter(words.chunks(100).map(|it| it.join(" ")));
    let (early, late) = (paragraphs[..9].join("\n\n"), paragraphs[9..].join("\n\n"));
    scratch.write("for.md", "-> *For Anna* <-");
    scratch.write("intro.md", format!("# Preface\n\n{early}\n\n## Thanks\n\n{late}"));
    scratch.write("also.md", "# Also by Jo\n\n- One\n- Two\n\n\\newpage\n\nFinis");
    scratch.ok(&format!("{BOOK} --front for.md --front intro.md --back also.md"));

    let (pages, sides) = (reader::pages(&scratch, "b.pdf"), reader::sides(&scratch, "b.pdf"));
    let page_of = |start: &str| pages.iter().rposition(|page| page.contains(start)).unwrap() + 1;
    let all = pages.join(" ");
    let printed = all
        .split(' ')
        .filter(|word| word.strip_prefix('w').is_some_and(|it| it.parse::<u32>().is_ok()));
    assert!(printed.eq(words.iter().map(String::as_str)));
    assert!(page_of("w1499") >= page_of("w0 ") + 2);
    assert!(page_of("For Anna") < page_of("Contents") && page_of("Solution 14") < page_of("Two"));
    assert_eq!(page_of("Finis"), page_of("Two") + 1);

    let contents = &sides[page_of("Contents") - 1];
    for (heading, page) in
        [("Preface", page_of("w0 ")), ("Thanks", page_of("w900")), ("Jo", page_of("Two"))]
    {
        let line = contents.words.iter().find(|word| word.text == heading).unwrap().area;
        let number = contents.words.iter().rfind(|word| (word.area.top - line.top).abs() < 2.0);
        assert_eq!(number.unwrap().text, page.to_string(), "{heading}");
        assert!(sides[page - 1].words.iter().any(|word| word.text == page.to_string()));
    }
    let dedication = sides[page_of("For Anna") - 1].words[0].area;
    assert!(dedication.left > 180.0 && dedication.top > 150.0, "{dedication:?}");
}

#[test]
fn markdown_is_read_alike_however_it_was_saved_and_html_stays_text() {
    let scratch = Scratch::new();
    let text =
        "# Été\n\nSome **bold** <script>alert(1)</script>\nand [a site](https://example.org).\n";
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let books = [text.as_bytes(), windows.as_bytes(), &wide].map(|saved| {
        scratch.write("a.md", saved);
        scratch.run("generate --seed 1 -q --front a.md -o b.pdf").says(&["a.md, line 3: HTML"]);
        scratch.bytes("b.pdf")
    });
    assert!(books[0] == books[1] && books[0] == books[2]);
    if has_pdf_tools() {
        let printed = "Été Some bold <script>alert(1)</script> and a site (https://example.org).";
        assert!(reader::text(&scratch, "b.pdf").starts_with(printed));
    }
}

#[test]
fn no_marker_or_arrow_is_lost_and_likely_slips_are_named() {
    let scratch = Scratch::new();
    scratch.write("disc.svg", DISC);
    let picture = "![](disc.svg){width=1cm}";
    scratch.write("a.md", format!(
        "---\ntitle: Lost\n---\n998. {picture}\n999.\n1000. ### Head\n\n->\n\n-> a {picture} b <-\n\n\
         one\n\\newpage\ntwo\n\n##Three\n\n![](my photo.jpg)"
    ));
    let run = scratch.run("generate --seed 1 -q --front a.md -o b.pdf");
    run.says(&[
        "line 1: the front matter",
        "line 16: this is printed as text",
        "line 18: this picture",
    ]);
    if has_pdf_tools() {
        let pages = reader::pages(&scratch, "b.pdf");
        assert_eq!(
            pages[..2],
            ["998. 999. 1000. Head -> a b one 1", "two ##Three ![](my photo.jpg) 2"]
        );
    }
}

#[test]
fn any_jumble_of_markdown_prints_each_word_once_within_the_margins() {
    if !has_pdf_tools() {
        return;
    }
    let marks = [
        " ",
        " ",
        "\n",
        "\n\n",
        "\n- ",
        "\n1. ",
        "\n   - ",
        "\n> ",
        "\n\n### ",
        " *",
        "* ",
        " **",
        "** ",
        " `",
        "` ",
        "\\\n",
        "\n\n-> ",
        " <-\n",
        "\n\\newpage\n",
        "\n\n---\n\n",
        " <b> ",
        "\n\n    ",
        " ![](disc.svg){width=5mm} ",
    ];
    let (scratch, mut state) = (Scratch::new(), 1_u64);
    let words = Vec::from_iter((0..1200).map(|number| format!("w{number}")));
    let marked = words.iter().map(|word| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        format!("{word}{}", marks[(state >> 33) as usize % marks.len()])
    });
    scratch.write("a.md", String::from_iter(marked));
    scratch.write("disc.svg", DISC);
    scratch.ok("generate --seed 1 --page a5 --front a.md -o b.pdf");
    let text = tool(&scratch, "pdftotext -raw b.pdf -");
    // Code loses the spaces at its ends, so words may touch.
    let numbers = text
        .split('w')
        .skip(1)
        .filter_map(|it| it.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok());
    assert_eq!(Vec::<usize>::from_iter(numbers), Vec::from_iter(0..words.len()));
    for side in reader::sides(&scratch, "b.pdf") {
        let ink = side.ink(side.area).unwrap();
        assert!(ink.left > 45.0 && ink.right < 375.0 && ink.bottom < 556.0, "{ink:?}");
    }
}

#[test]
fn a_photograph_is_not_taken_for_the_cover_to_write() {
    let scratch = Scratch::new();
    scratch.write("lake.JPG", "a photograph");
    scratch.run("generate -o b.pdf --cover lake.JPG").fails(2, &["--cover-art"]);
    assert_eq!(scratch.text("lake.JPG"), "a photograph");
}

#[test]
fn pictures_are_grey_for_a_print_shop_and_a_coarse_one_is_told_its_size() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("red one.png", plain_png(300, 150, RED));
    scratch.write("disc.svg", DISC);
    scratch.ok("generate --seed 1 -o first.pdf");
    tool(&scratch, "pdftoppm -jpeg -r 40 -singlefile first.pdf photo");
    scratch.write("a.md", "![Red](<red one.png>){width=2in}\n\n![](photo.jpg){width=1in}");
    let images = |args: &str| {
        let run = scratch.run(&format!("{args} -q --front a.md --logo disc.svg"));
        let run = run.says(&["red one.png has 300 × 150 px", "150 dpi", "needs 600 × 300 px"]);
        assert!(!run.stderr.contains("photo") && !run.stderr.contains("disc"));
        let list = tool(&scratch, "pdfimages -list b.pdf");
        let rows = list.lines().skip(2).map(|row| Vec::from_iter(row.split_whitespace()));
        Vec::from_iter(rows.map(|row| format!("{} {}", row[2], row[5])))
    };
    assert_eq!(images(BOOK), ["image gray"; 3]);
    assert_eq!(images("generate -n 14 --seed 1 -o b.pdf"), ["image rgb"; 3]);
}

#[test]
fn a_picture_or_a_page_that_cannot_be_used_is_refused_before_any_puzzle_is_made() {
    let scratch = Scratch::new();
    let whole = plain_png(200, 200, RED);
    // The same file, whose header claims 30,000 pixels to a side.
    let mut enormous = whole.clone();
    enormous[16..24].copy_from_slice(&[30_000_u32.to_be_bytes(); 2].concat());
    let mut sum = flate2::Crc::new();
    sum.update(&enormous[12..29]);
    enormous[29..33].copy_from_slice(&sum.sum().to_be_bytes());
    let linked = DISC.replace("<circle", r#"<image href="cut.png" width="1" height="1"/><circle"#);
    let tile = r#"<pattern id="p" width="9999" height="9999" patternUnits="userSpaceOnUse"><circle r="9"/></pattern>"#;
    let tiled = DISC.replace("<circle", &format!(r#"{tile}<circle fill="url(#p)""#));
    let used = DISC.replace("<circle", r#"<use href="other.svg#a"/><circle"#);
    for (name, content, cause) in [
        ("tiled.svg", tiled.as_bytes(), "far larger than itself"),
        ("used.svg", used.as_bytes(), "never loaded"),
        ("cut.png", &whole[..whole.len() / 2], "damaged or cut off"),
        ("huge.png", &enormous, "30000 × 30000 px"),
        ("cut.jpg", &[0xff, 0xd8, 0xff, 0xe0, 0], "damaged or cut off"),
        ("words.png", b"no picture", "no PNG, JPEG or SVG"),
        ("open.svg", &DISC.as_bytes()[..70], "damaged"),
        ("linked.svg", linked.as_bytes(), "never loaded"),
    ] {
        scratch.write(name, content);
        run_with(&scratch, NEVER_MADE, &["--logo", name]).fails(2, &[name, cause]);
    }
    for (text, cause) in [
        ("![](gone.png)", "gone.png"),
        ("![](https://example.org/a.png)", "never fetched"),
        ("a | b\n-|-\n1 | 2", "table"),
        ("Five ★", "U+2605"),
        (&"word ".repeat(5000), "20,000"),
    ] {
        scratch.write("a.md", format!("# Title\n\n{text}\n"));
        let run = run_with(&scratch, NEVER_MADE, &["--front", "a.md"]);
        run.fails(2, &["a.md, line 3", cause]);
    }
    assert!(!scratch.path("b.pdf").exists());
}

#[test]
fn what_a_book_reads_starts_at_its_recipe_and_is_never_written_over() {
    let scratch = Scratch::new();
    let art = plain_png(40, 40, RED);
    scratch.write("own/pages/art.png", &art);
    scratch.write("own/pages/a.md", "![](art.png){width=2mm}");
    let make = "generate --seed 1 --front own/pages/a.md -o b.pdf --cover own/pages/art.png";
    scratch.run(make).fails(2, &["also an input"]);

    let front = scratch.path("own/pages/a.md");
    let recipe = |front: &str, cover: &str| {
        let output = format!(
            "path = 'b.pdf'\nfront = '{front}'\ncover = ['c.pdf', '{cover}']\npage = '4x5in'"
        );
        scratch.write("own/r.toml", format!("seed = 1\n[[section]]\n[[output]]\n{output}"));
    };
    recipe("a.md", "front.png");
    scratch.run("build own/r.toml").fails(2, &["r.toml, line 5", "there is no own/a.md"]);
    scratch.write("own/t.toml", "[book]\nlogo = 'art.png'");
    scratch
        .run("generate --template own/t.toml -o b.pdf")
        .fails(2, &["t.toml, line 2", "own/art.png"]);

    recipe("pages/a.md", "pages/art.png");
    scratch.run("build own/r.toml --out own").fails(2, &["art.png", "also reads it"]);
    assert!(scratch.bytes("own/pages/art.png") == art);

    recipe(front.to_str().unwrap(), "front.png");
    scratch.ok("build own/r.toml --out pack");
    assert!(scratch.bytes("pack/front.png").starts_with(b"\x89PNG"));
    assert!(scratch.text("pack/manifest.json").contains(r#""front": "a.md""#));
    scratch.write("own/pages/a.md", "Other words");
    scratch.run("build own/r.toml --out pack --check").fails(1, &["b.pdf"]);
}

#[test]
fn the_copyright_page_names_publisher_edition_and_date() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    for (date, printed) in
        [("2027", "2027"), ("2027-03", "March 2027"), ("2027/3/9", "9 March 2027")]
    {
        scratch.ok(&format!("{BOOK} --author Jo --publisher Owl --edition 2 --published {date}"));
        let notice = format!(
            "Copyright © 2027 Jo All rights reserved. Published by Owl Edition 2 Publication date: {printed}"
        );
        assert_eq!(reader::pages(&scratch, "b.pdf")[1], format!("Sudoku {notice}"));
    }
    scratch.write(
        "t.toml",
        "[words]\ncopyright = 'Text {author}, frei'\ncontents = 'A'\nsolutions = 'B'",
    );
    let run =
        scratch.run("generate --seed 1 -q --template t.toml --author Jo --published 2027 -o b.pdf");
    run.says(&["add `published` under [words]"]);
    assert!(reader::pages(&scratch, "b.pdf")[1].contains("Text 2027 Jo, frei"));
    scratch.run(&format!("{BOOK} --published 03/09/2027")).fails(2, &["year first"]);
}
