//! Every step on every shape, held against the solution and against pencil marks kept here.

use std::collections::BTreeSet;
use std::iter::repeat_n;

use sudoku_press_core::internal::Disguise;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cell, Grid, Kind, Method, Outcome, Random, Size, Variant, solve};
use sudoku_press_puzzle::{
    Candidate, Cause, Generator, Level, Request, Step, Technique, explain, grade,
};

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
            marks.check(chain, step.chains());
            let mut truths =
                chain.links().iter().map(|link| is_true(link.candidate()) == link.holds());
            assert!(!truths.next().unwrap() || truths.all(|is_true| is_true), "{context}");
        }
        for mark in step.placement().iter().chain(step.eliminations()) {
            assert!(marks.open.remove(mark), "{context}");
            assert_eq!(is_true(*mark), step.placement().is_some(), "{context}");
            assert!(words.contains(&puzzle.shape().cell_name(mark.cell)), "{context}");
        }
        step.placement().into_iter().for_each(|placed| marks.place(placed));
    }
    assert_eq!(marks.open.is_empty(), path.grade().rating().is_some(), "{puzzle:?}");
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
    for _ in 0..6 {
        let full = Method::Backtracking.fill(Size::Nine, Variant::Samurai, random).unwrap();
        assert_eq!((full.clue_count(), full.clash()), (369, None));
        used.extend(check(&puzzle(full, 104, random)).iter().map(Step::technique));
    }
    assert!(
        used.contains(&Technique::XWing) && used.contains(&Technique::ForcingChain),
        "{used:?}"
    );
}

/// Puzzles of each rule besides houses and of some mixes, each at its `levels` and `count` times.
fn with_markings(size: Size, levels: &[Level], count: u64) -> impl Iterator<Item = Grid> {
    let is_new = move |it: &&Variant| Kind::new(size, **it).is_ok_and(|kind| !kind.is_of_houses());
    let mixes = ["jigsaw+killer", "anti-knight+thermo", "killer+arrow", "odd-even+kropki-pairs"];
    let names = Variant::ALL.iter().filter(is_new).map(|it| it.name()).chain(mixes);
    names.flat_map(move |name| levels.iter().map(move |&level| (name, level))).flat_map(
        move |(name, level)| {
            let mut request = Request::at(level);
            (request.size, request.more_variants) = (size, name.parse().unwrap());
            // Markings leave some small grids nothing hard.
            let generator = Generator::new(&request, 3).unwrap().with_budget(0.01);
            Vec::from_iter(generator.puzzles(0..count).flatten().map(|it| it.grid().clone()))
        },
    )
}

#[test]
fn steps_are_sound_with_markings_and_rules_about_moves() {
    let puzzles = with_markings(Size::Nine, &Level::ALL[..3], 5)
        .chain(with_markings(Size::Nine, &Level::ALL[3..], 2))
        .chain(with_markings(Size::Six, Level::ALL, 8));
    let steps = Vec::from_iter(puzzles.flat_map(|puzzle| check(&puzzle)));
    let used: BTreeSet<_> =
        steps.iter().map(Step::technique).chain(crate::classic_techniques()).collect();
    assert_eq!(Vec::from_iter(used), Technique::ALL);
    let mut links = steps.iter().flat_map(Step::chains).flat_map(|chain| chain.links());
    assert!(links.any(|link| link.cause() == Cause::Marking));
    assert!(steps.iter().any(|step| step.technique() == Technique::UniqueRectangle));
}

#[test]
fn a_disguise_of_a_variant_keeps_its_id_its_solution_and_its_level() {
    let (random, mut ids) = (&mut Random::new(4), BTreeSet::new());
    let of_size = |size| with_markings(size, &[Level::Easy, Level::Medium], 4);
    for puzzle in of_size(Size::Nine).chain(of_size(Size::Eight)) {
        let Outcome::Unique(solution) = solve(&puzzle) else { panic!("{puzzle:?}") };
        assert!(ids.insert(puzzle.id()), "{puzzle:?}");
        for disguise in [(); 4].map(|()| Disguise::draw(puzzle.shape(), random)) {
            let copy = disguise.apply(&puzzle);
            assert_eq!(
                (copy.id(), solve(&copy)),
                (puzzle.id(), Outcome::Unique(disguise.apply(&solution)))
            );
            assert_eq!(
                grade(&copy).unwrap().rating(),
                grade(&puzzle).unwrap().rating(),
                "{puzzle:?}"
            );
        }
    }
    assert_eq!(ids.len(), 2 * 18 * 8);
}

#[test]
fn the_rarest_steps_are_sound() {
    let steps = crate::rated_rows().flat_map(|line| check(&line[..81].parse().unwrap()));
    let used: BTreeSet<_> = steps.map(|step| step.technique()).collect();
    // The jigsaws have the first that is missing here, and `nested` has the second.
    let missing: Vec<_> = crate::classic_techniques().filter(|it| !used.contains(it)).collect();
    assert_eq!(missing, [Technique::DynamicForcingChainPlus, Technique::NestedForcingChain]);
}
