use std::collections::HashSet;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Filler, SearchOrder};
use sudoku_press_core::{Grid, Kind, Method, Random, Size, Variant};

use crate::{classic, full, kinds};

fn assert_valid(grid: &Grid) {
    assert_eq!((grid.clue_count(), grid.clash()), (grid.shape().cells().len(), None));
}

#[test]
fn both_methods_fill_every_shape_that_they_take() {
    for kind in kinds() {
        for seed in 0..40 {
            assert_valid(&full(kind, &mut Random::new(seed)));
            match Filler::new(Method::Permutation, kind, SearchOrder::V1) {
                Ok(filler) => assert_valid(&filler.fill(&mut Random::new(seed)).unwrap()),
                Err(_) => assert!(!kind.is_classic()),
            }
        }
    }
}

#[test]
fn rules_about_moves_and_neighbours_have_many_grids_or_are_refused() {
    let (random, mut refused) = (&mut Random::new(1), Vec::new());
    for variant in [Variant::AntiKnight, Variant::AntiKing, Variant::NonConsecutive] {
        for size in [Size::Four, Size::Six, Size::Eight, Size::Nine] {
            let grids = (0..30).map(|_| Method::Backtracking.fill(size, variant, random));
            let Ok(grids) = grids.collect::<Result<HashSet<_>, _>>() else {
                refused.push((size, variant));
                continue;
            };
            grids.iter().for_each(assert_valid);
            assert!(size < Size::Nine || grids.len() == 30, "{variant}");
        }
    }
    assert_eq!(refused, [(Size::Four, Variant::AntiKing), (Size::Four, Variant::NonConsecutive)]);
}

#[test]
fn a_thousand_giants_all_end() {
    for seed in 0..1000 {
        assert_valid(&full(classic(Size::Sixteen), &mut Random::new(seed)));
    }
}

#[test]
fn backtracking_puts_each_digit_in_each_cell_equally_often() {
    const GRIDS: u32 = 18_000;
    let mut counts = [[0u32; 9]; 81];
    for seed in 0..GRIDS {
        let grid = full(classic(Size::Nine), &mut Random::new(seed.into()));
        assert_valid(&grid);
        grid.clues().for_each(|(cell, digit)| counts[cell.index()][digit.index()] += 1);
    }
    // Five standard deviations are 211.
    assert!(counts.as_flattened().iter().all(|count| count.abs_diff(GRIDS / 9) < 211));
}

#[test]
fn backtracking_reaches_all_288_small_grids() {
    let grid = |seed| full(classic(Size::Four), &mut Random::new(seed)).to_string();
    assert_eq!((0..10_000).map(grid).collect::<HashSet<_>>().len(), 288);
}

#[test]
fn backtracking_grids_are_inequivalent_and_permutation_grids_are_one() {
    let ids = |method: Method, count| {
        let grid = |seed| method.fill(Size::Nine, Variant::Classic, &mut Random::new(seed));
        (0..count).map(|seed| grid(seed).unwrap().id()).collect::<HashSet<_>>()
    };
    assert_eq!(ids(Method::Backtracking, 500).len(), 500);
    let least: Grid =
        "123456789456789123789123456231564897564897231897231564312645978645978312978312645"
            .parse()
            .unwrap();
    assert_eq!(ids(Method::Permutation, 20), HashSet::from([least.id()]));
}

#[test]
fn jigsaw_regions_are_fresh_connected_and_never_a_line() {
    for size in [Size::Four, Size::Six, Size::Eight, Size::Nine] {
        let mut layouts = HashSet::new();
        for seed in 0..50 {
            let grid = full(Kind::new(size, Variant::Jigsaw).unwrap(), &mut Random::new(seed));
            let shape = grid.shape();
            for region in &shape.houses()[..size.get()] {
                let mut left: Vec<_> =
                    region.cells().iter().map(|&c| (shape.row(c), shape.column(c))).collect();
                assert!(left.iter().any(|cell| cell.0 != left[0].0));
                assert!(left.iter().any(|cell| cell.1 != left[0].1));
                let mut edge = vec![left.remove(0)];
                while let Some((row, column)) = edge.pop() {
                    edge.extend(
                        left.extract_if(.., |c| c.0.abs_diff(row) + c.1.abs_diff(column) == 1),
                    );
                }
                assert_eq!(left, [], "{shape:?}");
            }
            layouts.insert(shape.regions());
        }
        assert!(layouts.len() >= if size == Size::Four { 5 } else { 45 }, "{size}");
    }
}
