//! Grids that overlap, in each way that people write them.

use sudoku_press_pack::{Format, Grid};

use crate::samples::*;

/// A line for each row of the canvas, with `absent` where it has no cell.
fn canvas(grid: &Grid, [blank, absent, between]: [&str; 3]) -> String {
    let shape = grid.shape();
    let side = 1 + shape.cells().map(|cell| shape.row(cell)).max().unwrap();
    let symbol = |row, column| match shape.cell(row, column) {
        Some(cell) => grid.get(cell).map_or(blank.into(), |digit| digit.to_string()),
        None => absent.to_owned(),
    };
    let line = |row| Vec::from_iter((0..side).map(|it| symbol(row, it))).join(between) + "\n";
    (0..side).map(line).collect()
}

/// The five grids of a samurai.
fn grids(samurai: &Grid) -> [String; 5] {
    let symbols = samurai.to_string().into_bytes();
    [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)].map(|(top, left)| {
        let cell = |at: usize| samurai.shape().cell(top + at / 9, left + at % 9).unwrap();
        (0..81).map(|at| char::from(symbols[cell(at).index()])).collect()
    })
}

/// `grid` as it lies, in each of the usual ways.
pub fn canvases(grid: &Grid) -> Vec<String> {
    let side = canvas(grid, [""; 3]).lines().count();
    vec![
        canvas(grid, ["0", ".", ""]),
        canvas(grid, [".", " ", ""]),
        String::from_iter(
            canvas(grid, [".", " ", " "]).lines().map(|it| format!("{}\r\n", it.trim())),
        ),
        format!("{side} {side}\n{}", canvas(grid, ["-", "-", " "])),
        canvas(grid, ["", "", ","]),
    ]
}

#[test]
fn a_layout_is_told_by_its_outline_or_its_length() {
    for layout in ["samurai", "twin", "sohei", "windmill", "butterfly"] {
        let record = made(layout, "9");
        let (puzzle, solution) = (record.puzzle().clone(), record.solution().unwrap().clone());
        let told = (layout == "butterfly").then_some(layout);
        let drawn = written(record, Format::Txt);
        let frame =
            String::from_iter(drawn.split_inclusive('\n').skip(2).take_while(|it| *it != "\n"));
        let others = [frame, format!("{puzzle}\n"), format!("{puzzle},{solution}\n")];
        for file in canvases(&puzzle).into_iter().chain(others) {
            assert_eq!(read_one(&file, told), (puzzle.clone(), String::new()), "{file}");
            let twice = format!("{file}\n{file}");
            assert!(told.is_some() || read(&twice).unwrap().len() == 2, "{twice}");
        }
    }
}

#[test]
fn what_could_be_plain_grids_overlaps_only_where_that_is_said() {
    let butterfly = made("butterfly", "9").puzzle().to_string();
    assert_eq!(read_one(&butterfly, None).0.shape().to_string(), "12×12 classic");

    let in_corner = rows(&with_blank(" "), ",").join("\n,,,,,,").replace(' ', "");
    let sheet = format!("{},,,,,,{in_corner}\n", format!("{}\n", ",".repeat(14)).repeat(6));
    assert_eq!(read(sheet).unwrap(), [P]);

    let samurai = made("samurai", "9").puzzle().clone();
    let lines = grids(&samurai).join("\n");
    assert_eq!(read(&lines).unwrap().len(), 5);
    let squares = grids(&samurai).map(|grid| rows(&grid, " ").join("\n")).join("\n\n");
    assert_eq!(read_one(&lines, Some("samurai")).0, samurai);
    assert_eq!(read_one(&squares, Some("samurai")).0, samurai);
    assert_eq!(read_one(&format!("Puzzle 1: 9x9 samurai\n{lines}"), None).0, samurai);
}

#[test]
fn damage_is_named_with_its_line() {
    let samurai = made("samurai", "9").puzzle().clone();
    let mut five = grids(&samurai);
    let captioned = |grids: &[String]| format!("Puzzle 1: 9x9 samurai\n{}", grids.join("\n"));
    assert_refused(captioned(&five[..4]), "line 2: this samurai ends after 4 of its 5 grids");
    five[0].replace_range(80.., "1");
    five[2].replace_range(20..21, "2");
    assert_refused(
        captioned(&five),
        "line 2: two grids of this samurai share r9c9, and give it 1 and 2",
    );

    let whole = canvas(&samurai, [".", " ", ""]);
    let mut lines = Vec::from_iter(whole.lines());
    assert_refused(lines[..20].join("\n"), "line 1: this samurai ends after 20 of its 21 rows");
    lines[7] = &lines[7][1..];
    let damaged = format!("{}\n\n{whole}", lines.join("\n"));
    assert_refused(&damaged, "line 8: this is not row 8 of a samurai, which has 21 cells");
    let (entries, skipped) = read_with(&damaged, skipping(true)).unwrap();
    assert_eq!((entries.len(), skipped.len()), (1, 1), "{skipped:?}");

    let record =
        |puzzle: &str, variant| format!(r#"{{"puzzle":"{puzzle}","variant":"{variant}"}}"#);
    assert_refused(record(P, "samurai"), "found 81 cells, where a samurai has 369");
    assert_refused(record(&samurai.to_string(), "classic"), "found 369 cells, as a samurai has");
}
