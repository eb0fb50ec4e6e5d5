//! Letters, shapes and pictures in place of digits.

use super::pngs;
use super::reader::{self, has_pdf_tools, tool};
use crate::support::{Scratch, records};

/// The pixels of a square PNG, and its side.
fn greys(scratch: &Scratch, file: &str) -> (Vec<u8>, usize) {
    let mut picture =
        png::Decoder::new(std::io::Cursor::new(scratch.bytes(file))).read_info().unwrap();
    let mut greys = vec![0; picture.output_buffer_size().unwrap()];
    let side = picture.next_frame(&mut greys).unwrap().width as usize;
    (greys, side)
}

#[test]
fn each_symbol_stands_in_the_cell_of_its_digit() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    for (size, name, symbols, rule) in [
        (12, "numbers", "1 2 3 4 5 6 7 8 9 10 11 12", "holds 1 to 12."),
        (6, "letters", "A B C D E F", "holds A to F."),
        (4, "Ж,é,7,/", "Ж é 7 /", "holds Ж é 7 /."),
    ] {
        let args = format!("--size {size} --symbols {name} --solutions none -o b.pdf -o b.jsonl");
        scratch.ok(&format!("generate -d easy --seed 1 {args}"));
        let (side, data) =
            (reader::sides(&scratch, "b.pdf").remove(0), records(&scratch.text("b.jsonl")));
        let (grid, symbols) =
            (side.grids("Puzzle", side.area).remove(0), Vec::from_iter(symbols.split(' ')));
        for (index, clue) in data[0]["puzzle"].as_str().unwrap().chars().enumerate() {
            let cell = grid.cell(index, size);
            let is_inside = |(x, y)| {
                (cell.left..cell.right).contains(&x) && (cell.top..cell.bottom).contains(&y)
            };
            let printed = side.words.iter().find(|word| is_inside(word.area.centre()));
            let meant = clue.to_digit(17).map(|digit| symbols[digit as usize - 1]);
            assert_eq!(printed.map(|word| &*word.text), meant, "{name}, cell {index}");
        }
        assert!(reader::text(&scratch, "b.pdf").contains(rule), "{name}");
    }
}

#[test]
fn a_childrens_book_goes_from_shapes_to_numbers() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch.ok("init children");
    scratch.write("c.toml", scratch.text("children.toml").replace(r#", "front.png""#, ""));
    assert_eq!(scratch.run("build c.toml -q --out c").stderr, "");
    let (sides, text) =
        (reader::sides(&scratch, "c/book.pdf"), reader::text(&scratch, "c/book.pdf"));
    assert!(text.contains("This book belongs to") && text.contains("needs all of these"));
    let pages = sides.iter().map(|side| (side, side.grids("Puzzle", side.area)));
    let mut forms = Vec::from_iter(pages.filter(|it| !it.1.is_empty()).map(|(side, grids)| {
        (grids.len(), side.words.iter().any(|word| grids[0].area.holds(word.area)))
    }));
    forms.dedup();
    assert_eq!(
        forms,
        [(4, false), (2, true), (1, true)],
        "the count, and whether they have digits"
    );
}

#[test]
fn a_folders_pictures_stand_for_the_digits_in_the_order_of_their_numbers() {
    let scratch = Scratch::new();
    for (name, colour) in [("1", "#000"), ("2", "#444"), ("9", "#888"), ("10", "#bbb")] {
        let square = format!(r#"<rect width="1" height="1" fill="{colour}"/>"#);
        scratch.write(
            &format!("art/{name}.svg"),
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{square}</svg>"#),
        );
    }
    let make = "generate --size 4 --seed 1 --symbols art --solutions only --grid-size 20mm";
    scratch.ok(&format!("{make} -o p.png -o b.jsonl -o b.pdf"));
    let (greys, side) = greys(&scratch, "p-001-solution.png");
    let digit = |cell: usize| {
        let grey = greys[side * (cell / 4 * 2 + 1) / 8 * side + side * (cell % 4 * 2 + 1) / 8];
        ([0x00, 0x44, 0x88, 0xbb].iter().position(|&it| it == grey).unwrap() + 1).to_string()
    };
    assert_eq!(
        records(&scratch.text("b.jsonl"))[0]["solution"],
        String::from_iter((0..16).map(digit))
    );
    if has_pdf_tools() {
        assert_eq!(tool(&scratch, "pdfimages -list b.pdf").lines().count(), 2 + 16);
    }
}

#[test]
fn a_picture_shows_the_shade_of_its_cell_and_a_coarse_one_is_named() {
    let scratch = Scratch::new();
    for name in 1..=4 {
        let clear = pngs::encoded(1, 1, png::ColorType::Rgba, &[0; 4]);
        scratch.write(&format!("clear/{name}.png"), clear);
    }
    let make = "generate --size 4 --variant diagonal --seed 1 -q --grid-size 20mm";
    for output in ["b.pdf", "p.png"] {
        scratch.run(&format!("{make} --symbols clear -o {output}")).says(&["1.png has 1 × 1 px"]);
    }
    let (greys, side) = greys(&scratch, "p-001-solution.png");
    assert_eq!(greys[side / 8 * (side + 1)], 217, "the middle of a cell of the diagonal");
}

#[test]
fn symbols_that_do_not_serve_are_refused_or_named() {
    let scratch = Scratch::new();
    for (symbols, cause) in
        [("abca", "`a` twice"), ("abc", "has 3"), ("shape", "`shapes`"), ("★abc", "U+2605")]
    {
        scratch.run(&format!("generate --symbols {symbols} -o b.pdf")).fails(2, &[cause]);
    }
    for (args, cause) in [
        ("--symbols abcd -o b.pdf", "has only 4"),
        ("--symbols shapes --size 4 --variant killer -o p.svg", "reckon with numbers"),
    ] {
        scratch
            .run(&format!("generate -d easy --seed 1 -q {args}"))
            .says(&["keep their digits", cause]);
    }
}
