//! Tests of the core against known counts and a checker that shares no code with it.

// A panic is how a test fails, in its helpers too.
#![allow(clippy::unwrap_used)]

mod canonical;
mod fill;
mod grid;
mod solve;

use std::collections::BTreeSet;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Filler, SearchOrder};
use sudoku_press_core::{BoxSize, Grid, Kind, Method, Random, Shape, Size, Variant};

/// Every size with every layout and every rule of houses that it comes in, in every box.
fn kinds() -> BTreeSet<Kind> {
    let pairs = Size::ALL.iter().flat_map(|&size| Variant::ALL.iter().map(move |&v| (size, v)));
    let usual = pairs.filter_map(|(size, variant)| Kind::new(size, variant).ok());
    let usual = usual.filter(|kind| kind.is_of_houses());
    let boxed = |kind: Kind| {
        let boxes = (2..=8).flat_map(|rows| (2..=8).filter_map(move |it| BoxSize::new(rows, it)));
        boxes.filter_map(move |box_size| kind.with_box_size(box_size).ok()).chain([kind])
    };
    usual.flat_map(boxed).collect()
}

fn full(kind: Kind, random: &mut Random) -> Grid {
    Filler::new(Method::Backtracking, kind, SearchOrder::V1).unwrap().fill(random).unwrap()
}

fn classic(size: Size) -> Kind {
    Shape::classic(size).kind()
}

/// `count` random cells of `grid`.
fn some_of(grid: &Grid, count: usize, random: &mut Random) -> Grid {
    let mut cells: Vec<_> = grid.shape().cells().collect();
    random.shuffle(&mut cells);
    grid.keeping(cells.into_iter().take(count).collect())
}

/// Every completion of a classic grid, by trying each digit in each cell in turn.
fn completions(grid: &Grid) -> Vec<Grid> {
    fn extend(size: Size, cells: &mut [char], found: &mut Vec<Grid>) {
        let Some(at) = cells.iter().position(|&symbol| symbol == '.') else {
            found.push(Grid::parse(Shape::classic(size), &String::from_iter(&*cells)).unwrap());
            return;
        };
        let houses = |cell: usize| {
            let (row, column) = (cell / size.get(), cell % size.get());
            (row, column, (row / size.box_height(), column / size.box_width()))
        };
        let sees = |other: &usize| {
            let (a, b) = (houses(at), houses(*other));
            a.0 == b.0 || a.1 == b.1 || a.2 == b.2
        };
        let seen: Vec<char> = (0..cells.len()).filter(sees).map(|other| cells[other]).collect();
        for symbol in "123456789".chars().take(size.get()).filter(|s| !seen.contains(s)) {
            cells[at] = symbol;
            extend(size, cells, found);
        }
        cells[at] = '.';
    }
    let mut found = Vec::new();
    extend(grid.shape().size(), &mut grid.to_string().chars().collect::<Vec<_>>(), &mut found);
    found
}
