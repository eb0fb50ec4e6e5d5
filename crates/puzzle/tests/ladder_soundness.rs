//! Every step on every shape, held against the solution and against pencil marks kept here.

// A panic is how a test fails, in its helpers too.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;
use std::iter::repeat_n;

use sudoku_press_core::{Cell, Grid, Method, Outcome, Random, Shape, Size, Variant, solve};
use sudoku_press_puzzle::{Candidate, Cause, Chain, Step, Technique, explain, grade};

/// A puzzle that is minimal, unless that takes fewer than `fewest` clues.
fn puzzle(size: Size, variant: Variant, fewest: usize, random: &mut Random) -> Grid {
    let mut grid = Method::Backtracking.fill(size, variant, random).unwrap();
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

/// Pencil marks, kept in the plainest way.
struct Marks<'a>(&'a Shape, BTreeSet<Candidate>);

impl<'a> Marks<'a> {
    fn of(puzzle: &'a Grid) -> Self {
        let shape = puzzle.shape();
        let all = |cell| shape.size().digits().iter().map(move |digit| Candidate { cell, digit });
        let mut marks = Self(shape, shape.cells().flat_map(all).collect());
        puzzle.clues().for_each(|(cell, digit)| marks.place(Candidate { cell, digit }));
        marks
    }

    fn place(&mut self, placed: Candidate) {
        for digit in self.0.size().digits().iter() {
            self.1.remove(&Candidate { digit, ..placed });
        }
        for &cell in self.0.houses_of(placed.cell).flat_map(|house| house.cells()) {
            self.1.remove(&Candidate { cell, ..placed });
        }
    }

    /// Requires that each link follows from its reasons by the rule that it names.
    fn check(&self, chain: &Chain) {
        for (position, link) in chain.links().iter().enumerate() {
            let own = link.candidate();
            assert!(self.1.contains(&own));
            let reasons = link.reasons().iter().map(|&reason| &chain.links()[..position][reason]);
            let reasons: BTreeSet<_> =
                reasons.map(|link| (link.candidate(), link.holds())).collect();
            let rivals = self.1.iter().filter(|&&other| match link.house(self.0) {
                _ if other == own => false,
                Some(house) => other.digit == own.digit && house.cells().contains(&other.cell),
                None => other.cell == own.cell,
            });
            let rivals: BTreeSet<_> = rivals.map(|&rival| (rival, !link.holds())).collect();
            let (holds, in_house) = (link.holds(), link.house(self.0).is_some());
            let follows = match link.cause() {
                Cause::Assumption => position == 0 && reasons.is_empty(),
                Cause::LastCandidate => holds && !in_house && reasons == rivals,
                Cause::LastPlace => holds && in_house && reasons == rivals,
                Cause::CellTaken | Cause::DigitTaken => {
                    let is_named = in_house == (link.cause() == Cause::DigitTaken);
                    is_named && !holds && reasons.len() == 1 && reasons.is_subset(&rivals)
                }
                _ => !holds && !reasons.is_empty() && reasons.iter().all(|(_, holds)| !holds),
            };
            assert!(follows, "link {position} of {chain:?}");
        }
    }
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
        let is_chain = step.technique() >= Technique::XCycle
            && step.technique() != Technique::AlignedTripletExclusion;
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
            let steps = check(&puzzle(size, variant, fewest, &mut random));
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
fn the_rarest_steps_are_sound() {
    let rated = include_str!("ladder_rated.csv").lines().skip(1);
    let steps = rated.flat_map(|line| check(&line[..81].parse().unwrap()));
    let used: BTreeSet<_> = steps.map(|step| step.technique()).collect();
    // The jigsaws have the last one.
    assert_eq!(Vec::from_iter(used), Technique::ALL[..Technique::ALL.len() - 1]);
}
