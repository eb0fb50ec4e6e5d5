use std::collections::HashSet;

use sudoku_press_core::internal::Disguise;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{BoxSize, Grid, Outcome, Random, Shape, Size, solve};

use crate::{completions, full, kinds, some_of};

fn classes(grids: &[Grid]) -> usize {
    grids.iter().map(Grid::id).collect::<HashSet<_>>().len()
}

#[test]
fn there_are_288_grids_of_4x4_in_2_classes() {
    let grids = completions(&Grid::empty(Shape::classic(Size::Four)));
    assert_eq!((grids.len(), classes(&grids)), (288, 2));
}

#[test]
fn there_are_28_200_960_grids_of_6x6_in_49_classes() {
    // Fixing the first row divides the count by the 720 relabellings, and loses no class.
    let grids = completions(&format!("123456{}", ".".repeat(30)).parse().unwrap());
    assert_eq!((grids.len() * 720, classes(&grids)), (28_200_960, 49));
}

#[test]
fn there_are_36_classes_of_minimal_4x4_puzzles_and_none_has_under_4_clues() {
    let mut minimal = Vec::new();
    for grid in ["1234341221434321", "1234341223414123"].map(|text| text.parse::<Grid>().unwrap()) {
        let cells = |mask: usize| grid.shape().cells().filter(move |c| mask >> c.index() & 1 == 1);
        let puzzle = |mask| grid.keeping(cells(mask).collect());
        let proper: Vec<bool> =
            (0..1 << 16).map(|mask| matches!(solve(&puzzle(mask)), Outcome::Unique(_))).collect();
        let is_minimal = |&mask: &usize| cells(mask).all(|cell| !proper[mask ^ 1 << cell.index()]);
        minimal.extend((0..1 << 16).filter(|&mask| proper[mask]).filter(is_minimal).map(puzzle));
    }
    assert_eq!((classes(&minimal), minimal.iter().map(Grid::clue_count).min()), (36, Some(4)));
}

#[test]
fn disguises_keep_the_id_and_the_canonical_form() {
    let random = &mut Random::new(2);
    for kind in kinds() {
        let cells = kind.size().cell_count();
        let rounds = if kind.is_classic() && kind.size() <= Size::Nine { 150 } else { 3 };
        for _ in 0..rounds {
            let grid = full(kind, random);
            for count in [0, 1, 2, 5, cells / 8, cells / 4, cells / 3, cells - 1, cells] {
                let puzzle = some_of(&grid, count, random);
                let disguised = Disguise::draw(grid.shape(), random).apply(&puzzle);
                assert_eq!(disguised.clash(), None);
                assert_eq!(disguised.id(), puzzle.id(), "{puzzle:?}");
                assert_eq!(disguised.canonical(), puzzle.canonical(), "{puzzle:?}");
                assert!(puzzle.canonical().is_none_or(|form| form.id() == puzzle.id()));
            }
        }
    }
}

#[test]
fn a_puzzle_in_tall_boxes_is_its_transposed_self_in_wide_ones() {
    let random = &mut Random::new(8);
    for tall in kinds().into_iter().filter(|kind| kind.unusual_box().is_some()) {
        let boxes = tall.box_size().unwrap();
        let wide =
            tall.with_box_size(BoxSize::new(boxes.columns(), boxes.rows()).unwrap()).unwrap();
        let puzzle = some_of(&full(tall, random), tall.size().cell_count() / 3, random);
        let (from, to) = (puzzle.shape(), Shape::of(wide).unwrap());
        let across = |cell| puzzle.get(from.cell(to.column(cell), to.row(cell)).unwrap());
        let transposed = Grid::from_digits(to.clone(), to.cells().map(across));
        assert_eq!((transposed.clash(), transposed.id()), (None, puzzle.id()), "{tall}");
        assert_eq!(transposed.canonical(), puzzle.canonical(), "{tall}");
        let misread = Grid::from_digits(to, puzzle.digits().iter().copied());
        assert_ne!(misread.id(), puzzle.id(), "{tall}");
    }
}

#[test]
fn different_puzzles_and_grids_get_different_ids() {
    let random = &mut Random::new(3);
    for kind in kinds().into_iter().filter(|kind| kind.size() >= Size::Eight) {
        let grids: Vec<Grid> = (0..10).map(|_| full(kind, random)).collect();
        let puzzles: Vec<Grid> = (0..200).map(|_| some_of(&grids[0], 24, random)).collect();
        assert_eq!((classes(&grids), classes(&puzzles)), (10, 200), "{kind}");
    }
}

#[test]
fn a_grid_of_one_digit_has_an_id_but_no_canonical_form() {
    let [ones, twos] = ["1", "2"].map(|digit| digit.repeat(81).parse::<Grid>().unwrap());
    assert_eq!((ones.id(), ones.canonical()), (twos.id(), None));
}
