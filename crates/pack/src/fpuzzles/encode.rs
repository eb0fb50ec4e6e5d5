//! A puzzle as the JSON of f-puzzles.

use serde_json::Value;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cell, Constraint, ConstraintKind, Digit, Grid, Shape, Variant};

use super::board::{Drawn, FpuzzlesBoard, REGION, Square, Switches};
use super::rules::{ruleset, windows};

/// The JSON of `puzzle`, whose kind has no [`obstacle`](super::obstacle), on one line.
pub fn encode(puzzle: &Grid, solution: Option<&Grid>) -> String {
    let (shape, kind) = (puzzle.shape(), puzzle.shape().kind());
    let has_own_regions = kind.has_regions() || kind.unusual_box().is_some();
    let square = |&cell: &Cell| Square {
        value: puzzle.get(cell).map(Digit::get).into(),
        given: puzzle.get(cell).is_some(),
        others: has_own_regions
            .then(|| (REGION.into(), shape.block(cell).into()))
            .into_iter()
            .collect(),
    };
    let (size, cells) = (kind.size().get(), Vec::from_iter(shape.cells()));
    let digits = |full: &Grid| Value::from_iter(full.clues().map(|(_, digit)| digit.get()));
    let mut board = FpuzzlesBoard {
        size,
        ruleset: ruleset(kind.variants()),
        grid: cells.chunks(size).map(|row| row.iter().map(square).collect()).collect(),
        switches: Switches::of(kind.variants()),
        solution: solution.map(digits).into(),
        ..FpuzzlesBoard::default()
    };
    if kind.variants().contains(Variant::Windoku) {
        let region = |cells: &Vec<_>| Drawn { cells: names(shape, cells), ..Drawn::default() };
        board.extraregion = windows().iter().map(region).collect();
    }
    shape.constraints().iter().for_each(|constraint| draw(constraint, shape, &mut board));
    // Its only keys are strings, so it cannot fail to serialise.
    serde_json::to_string(&board).unwrap_or_default()
}

fn names(shape: &Shape, cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| shape.cell_name(cell).to_uppercase()).collect()
}

fn draw(
    Constraint { kind, cells, value, .. }: &Constraint,
    shape: &Shape,
    board: &mut FpuzzlesBoard,
) {
    let (mut cells, plain) = (names(shape, cells), Drawn::default());
    match kind {
        ConstraintKind::Cage => {
            let value = value.map(|sum| sum.to_string()).into();
            board.killercage.push(Drawn { cells, value, ..plain });
        }
        ConstraintKind::Odd => board.odd.push(Drawn { cell: cells.pop(), ..plain }),
        ConstraintKind::Even => board.even.push(Drawn { cell: cells.pop(), ..plain }),
        ConstraintKind::Consecutive => board.difference.push(Drawn { cells, ..plain }),
        ConstraintKind::Double => board.ratio.push(Drawn { cells, ..plain }),
        ConstraintKind::Sum => {
            let value = if *value == Some(5) { "V" } else { "X" }.into();
            board.xv.push(Drawn { cells, value, ..plain });
        }
        ConstraintKind::Greater => {
            cells.reverse();
            board.thermometer.push(Drawn { lines: vec![cells], sign: true, ..plain });
        }
        ConstraintKind::Thermo => board.thermometer.push(Drawn { lines: vec![cells], ..plain }),
        ConstraintKind::Arrow => {
            let circle = cells.iter().take(1).cloned().collect();
            board.arrow.push(Drawn { cells: circle, lines: vec![cells], ..plain });
        }
        // A new type comes with a new `Rule`, which does not compile here until it is answered for.
        _ => {}
    }
}
