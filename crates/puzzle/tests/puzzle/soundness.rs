//! Every step on every shape, held against the solution and against pencil marks kept here.

use std::collections::BTreeSet;
use std::iter::repeat_n;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Search, SearchOrder, overlapping};
use sudoku_press_core::{Cell, Grid, Kind, Method, Outcome, Random, Size, Variant, solve};
use sudoku_press_puzzle::{Candidate, Step, Technique, explain, grade};

use crate::marks::Marks;

/// A puzzle cut from the full `grid`. It is minimal, unless that takes fewer than `fewest` clues.
fn puzzle(mut grid: Grid, fewest: usize, random: &mut Random) -> Grid {
    let mut cells: Vec<Cell> = grid.shape().cells().collect();
    random.shuffle(&mut cells);
    for cell in cells {
        let digit = grid.get(cell);
        grid.set(cell, None);
        if grid.clue_count() < fewest || !matches!(solve(&grid), Outcome::Unique(_)) {
            grid.set(cell, digit);
        }
    }
    grid
}

/// Checks every step of a puzzle's path, and returns them.
fn check(puzzle: &Grid) -> Vec<Step> {
    let Outcome::Unique(solution) = solve(puzzle) else { panic!("{puzzle:?} is not proper") };
    let is_true = |mark: Candidate| solution.get(mark.cell) == Some(mark.digit);
    let (path, mut marks) = (explain(puzzle).unwrap(), Marks::of(puzzle));
    for step in path.steps() {
        let words = step.describe(puzzle.shape());
        let context = format!("{puzzle:?}: {}: {words}", step.technique());
        assert!(step.technique().ratings().contains(&step.rating()), "{context}");
        assert_eq!(step.placement().is_some(), step.eliminations().is_empty(), "{context}");
        let is_chain =
            ["cycle", "chain", "turbot"].iter().any(|it| step.technique().name().contains(it));
        assert_eq!(!step.chains().is_empty(), is_chain, "{context}");
        for chain in step.chains() {
            marks.check(chain);
            let mut truths =
                chain.links().iter().map(|link| is_true(link.candidate()) == link.holds());
            assert!(!truths.next().unwrap() || truths.all(|is_true| is_true), "{context}");
        }
        for mark in step.placement().iter().chain(step.eliminations()) {
            assert!(marks.1.remove(mark), "{context}");
            assert_eq!(is_true(*mark), step.placement().is_some(), "{context}");
            assert!(words.contains(&puzzle.shape().cell_name(mark.cell)), "{context}");
        }
        step.placement().into_iter().for_each(|placed| marks.place(placed));
    }
    assert_eq!(marks.1.is_empty(), path.grade().rating().is_some(), "{puzzle:?}");
    assert_eq!(path.grade(), &grade(puzzle).unwrap(), "{puzzle:?}");
    path.steps().to_vec()
}

/// Checks puzzles in each size of `variant`, which must use each of the `expected` techniques.
fn check_variant(variant: Variant, expected: &[Technique]) {
    let (mut random, mut used) = (Random::new(3), BTreeSet::new());
    for &size in Size::ALL.iter().filter(|&&size| variant.comes_in(size)) {
        // Minimal variants and giants take long chains, so most puzzles keep a few more clues.
        let (count, fewest) = match (size, variant) {
            (Size::Sixteen, _) => (2, 108),
            (Size::Twelve, _) => (6, 54),
            (Size::Nine, Variant::Classic) => (800, 0),
            (Size::Nine, _) => (150, 23),
            (Size::Eight, _) => (60, 17),
            _ => (150, 0),
        };
        let minimal = if size == Size::Nine { 12 } else { 0 };
        for fewest in repeat_n(fewest, count).chain(repeat_n(0, minimal)) {
            let full = Method::Backtracking.fill(size, variant, &mut random).unwrap();
            let steps = check(&puzzle(full, fewest, &mut random));
            used.extend(steps.iter().map(Step::technique));
        }
    }
    let common = [Technique::Swordfish, Technique::XyzWing, Technique::DynamicForcingChain];
    let missing: Vec<_> = expected.iter().chain(&common).filter(|t| !used.contains(t)).collect();
    assert!(missing.is_empty(), "no puzzle used {missing:?}");
}

#[test]
fn steps_are_sound_on_classic_grids() {
    check_variant(Variant::Classic, &[Technique::UniqueLoop, Technique::Bug]);
}

#[test]
fn steps_are_sound_on_diagonal_grids() {
    check_variant(Variant::Diagonal, &[Technique::UniqueRectangle]);
}

#[test]
fn steps_are_sound_on_windokus() {
    check_variant(Variant::Windoku, &[Technique::UniqueRectangle]);
}

#[test]
fn steps_are_sound_on_jigsaws() {
    check_variant(
        Variant::Jigsaw,
        &[Technique::UniqueRectangle, Technique::DynamicForcingChainPlus],
    );
}

#[test]
fn steps_are_sound_on_overlapping_grids() {
    let (random, mut used) = (&mut Random::new(3), BTreeSet::new());
    let samurai = overlapping(Kind::default(), &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]);
    let empty = Grid::empty(samurai.unwrap());
    for _ in 0..6 {
        let mut full = empty.clone();
        Search::new(&empty, SearchOrder::V1).shuffled(random).run(|grid| {
            full = grid;
            false
        });
        assert_eq!((full.clue_count(), full.clash()), (369, None));
        used.extend(check(&puzzle(full, 104, random)).iter().map(Step::technique));
    }
    assert!(
        used.contains(&Technique::XWing) && used.contains(&Technique::ForcingChain),
        "{used:?}"
    );
}

#[test]
fn the_rarest_steps_are_sound() {
    let steps = crate::rated_rows().flat_map(|line| check(&line[..81].parse().unwrap()));
    let used: BTreeSet<_> = steps.map(|step| step.technique()).collect();
    // The jigsaws have the one that is missing here.
    let missing: Vec<_> = Technique::ALL.iter().filter(|it| !used.contains(it)).collect();
    assert_eq!(missing, [&Technique::DynamicForcingChainPlus]);
}
