//! Bare grids as SVG and PNG.

use std::io::Cursor;

use super::reader::{self, has_pdf_tools, tool};
use crate::support::{Scratch, records};

/// A square picture in shades of grey, where 0 is black.
struct Picture {
    side: usize,
    pixels: Vec<u8>,
}

impl Picture {
    fn open(scratch: &Scratch, name: &str) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(scratch.bytes(name))).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        assert_eq!((frame.width, frame.color_type), (frame.height, png::ColorType::Grayscale));
        assert_eq!(reader.info().pixel_dims.unwrap().xppu, 11_811);
        Self { side: frame.width as usize, pixels }
    }

    /// The pixel at a place given in cells of a 9×9.
    fn at(&self, row: f64, column: f64) -> u8 {
        let frame = 5.0;
        let pixel = |cells: f64| (frame + cells * (self.side as f64 - 2.0 * frame) / 9.0) as usize;
        self.pixels[pixel(row) * self.side + pixel(column)]
    }

    /// How much ink the middle of a cell holds.
    fn ink(&self, cell: usize) -> usize {
        let side = self.side / 9;
        let middle = |line: usize| line * side + side / 6..(line + 1) * side - side / 6;
        let ink = |y, x| usize::from(u8::MAX - self.pixels[y * self.side + x]);
        middle(cell / 9).flat_map(|y| middle(cell % 9).map(move |x| ink(y, x))).sum()
    }
}

#[test]
fn a_png_has_the_stated_size_and_bold_givens_in_its_solution() {
    let scratch = Scratch::new();
    scratch.ok("generate --seed 1 --grid-size 3in -o art/p.png -o p.jsonl");
    let record = &records(&scratch.text("p.jsonl"))[0];
    let [givens, digits] =
        ["puzzle", "solution"].map(|field| record[field].as_str().unwrap().as_bytes());
    let [puzzle, solution] =
        ["art/p-001.png", "art/p-001-solution.png"].map(|name| Picture::open(&scratch, name));
    assert_eq!(puzzle.side, 900);
    for cell in 0..81 {
        assert_eq!(puzzle.ink(cell) > 0, givens[cell] != b'.');
        for given in (0..81).filter(|&given| givens[given] == digits[cell] && givens[cell] == b'.')
        {
            assert!((1..solution.ink(given) * 9 / 10).contains(&solution.ink(cell)));
        }
    }
    scratch.run("generate --grid-size 5mm -o p.png").fails(2, &["20mm to 500mm"]);
}

#[test]
fn diagonals_and_windows_are_shaded() {
    let scratch = Scratch::new();
    let diagonal: fn(u8, u8) -> bool = |row, column| row == column || row + column == 8;
    for (variant, is_shaded) in
        [("diagonal", diagonal), ("windoku", |row, column| row % 4 != 0 && column % 4 != 0)]
    {
        scratch
            .ok(&format!("generate -d easy --seed 1 --variant {variant} --grid-size 3in -o p.png"));
        let picture = Picture::open(&scratch, "p-001.png");
        for (row, column) in (0..81).map(|cell| (cell / 9, cell % 9)) {
            let corner = picture.at(f64::from(row) + 0.15, f64::from(column) + 0.15);
            assert_eq!(
                corner,
                if is_shaded(row, column) { 217 } else { 255 },
                "{variant} {row} {column}"
            );
        }
    }
}

#[test]
fn thick_lines_part_the_regions_of_a_jigsaw() {
    let scratch = Scratch::new();
    scratch.ok("generate -d easy --seed 1 --variant jigsaw --grid-size 3in -o p.png -o p.jsonl");
    let record = &records(&scratch.text("p.jsonl"))[0];
    let (regions, picture) =
        (record["regions"].as_str().unwrap().as_bytes(), Picture::open(&scratch, "p-001.png"));
    for (line, along) in (9..81).map(|cell| (cell / 9, cell % 9)) {
        let (beside, middle) = (line as f64 + 0.035, along as f64 + 0.5);
        assert_eq!(
            picture.at(beside, middle) < 128,
            regions[line * 9 + along] != regions[line * 9 + along - 9]
        );
        assert_eq!(
            picture.at(middle, beside) < 128,
            regions[along * 9 + line] != regions[along * 9 + line - 1]
        );
    }
}

#[test]
fn a_cage_is_dashed_where_it_ends_and_open_where_it_goes_on() {
    let scratch = Scratch::new();
    let files = "--solutions none -o p.png -o p.svg -o p.jsonl";
    scratch.ok(&format!("generate -d medium --seed 1 --variant killer --grid-size 3in {files}"));
    let record = &records(&scratch.text("p.jsonl"))[0];
    let (cages, picture) =
        (record["constraints"].as_array().unwrap(), Picture::open(&scratch, "p-001.png"));
    let cage_of = |cell: usize| {
        cages.iter().position(|it| it["cells"].as_array().unwrap().contains(&cell.into()))
    };
    for cell in 0..72 {
        let (row, column) = ((cell / 9) as f64 + 0.9, (cell % 9) as f64);
        let [dash, gap] = [0.5, 0.6].map(|along| picture.at(row, column + along) < 160);
        assert_eq!((dash, gap), (cage_of(cell) != cage_of(cell + 9), false), "cell {cell}");
    }
    assert_eq!(scratch.text("p-001.svg").matches("stroke-dasharray").count(), 1);
}

#[test]
fn a_png_shows_the_glyphs_that_a_pdf_reader_draws() {
    if !has_pdf_tools() {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("t.toml", "base = 'sheet'\npuzzles.largest-cell = '0.5in'");
    scratch.ok("generate --seed 1 --template t.toml --grid-size 4.5in -o p.png -o b.pdf");
    let side = &reader::sides(&scratch, "b.pdf")[0];
    let area = side.grids("Puzzle", side.area)[0].area;
    let [x, y] = [area.left, area.top].map(|points| (points * 300.0 / 72.0).round());
    tool(
        &scratch,
        &format!("pdftoppm -gray -singlefile -r 300 -x {x} -y {y} -W 1350 -H 1350 b.pdf grid"),
    );
    let (ours, theirs) = (Picture::open(&scratch, "p-001.png"), scratch.bytes("grid.pgm"));
    let theirs = Picture { side: 1350, pixels: theirs[theirs.len() - 1350 * 1350..].to_vec() };
    for cell in 0..81 {
        let (ours, theirs) = (ours.ink(cell), theirs.ink(cell));
        assert!(ours.abs_diff(theirs) <= ours / 25, "cell {cell}: {ours} and {theirs}");
    }
}

#[test]
fn an_svg_is_well_formed_and_has_outlines_in_place_of_text() {
    let scratch = Scratch::new();
    scratch.ok("generate -n 2 --seed 1 --grid-size 9cm -o p.svg");
    let svg = scratch.text("p-002-solution.svg");
    assert!(svg.contains(r#"width="90mm" height="90mm""#));
    let mut reader = quick_xml::Reader::from_str(&svg);
    let mut paths = 0;
    loop {
        match reader.read_event().unwrap() {
            quick_xml::events::Event::Eof => break,
            quick_xml::events::Event::Empty(_) => paths += 1,
            _ => {}
        }
    }
    assert_eq!(svg.matches("<path ").count(), paths);
    assert!(svg.matches('Z').count() > 81 && !svg.contains("<text"));
}
