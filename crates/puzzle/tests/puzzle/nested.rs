//! Nested chains: each link of each is proved again, by the plain rules in `marks`.

use std::collections::BTreeSet;
use std::io::Write;

use sudoku_press_puzzle::internal::own_chains;
use sudoku_press_puzzle::{
    Cause, Chain, Grid, Outcome, Technique, explain, explain_nested, grade, grade_nested, solve,
};

use crate::marks::Marks;

/// Puzzles of our own generator, rated from 10.5 to over 11.
pub const PUZZLES: [&str; 3] = [
    "..6.79...4.5.8.....7.5.4....6.74....8.49.5....97.68...6.....3.8.......25..8...6.9",
    "1.96...8..42..96..68..4.2......95......1.7......26......8.1..92..49..16..1...64.8",
    "...2..31......58.2....13.65...5.823..3..2..56....6.1.898........63.....17.1......",
];

/// Proves each nested step of `puzzle`, and gives the techniques of their inner chains.
fn prove(puzzle: &Grid) -> BTreeSet<Technique> {
    let Outcome::Unique(solution) = solve(puzzle) else { panic!("{puzzle} is not proper") };
    let (path, mut marks) = (explain_nested(puzzle).unwrap(), Marks::of(puzzle));
    let mut used = BTreeSet::new();
    for step in path.steps() {
        let placed = step.placement().map(|it| (it, true));
        let results = placed.into_iter().chain(step.eliminations().iter().map(|&it| (it, false)));
        let (all, own) = (step.chains(), own_chains(step.chains()));
        own.iter().for_each(|chain| marks.check(chain, all));
        for (mark, holds) in results {
            assert_eq!(solution.get(mark.cell) == Some(mark.digit), holds, "{puzzle}");
            assert!(own.is_empty() || marks.proves(own, (mark, holds)), "{puzzle}: {step:?}");
        }
        let links = Vec::from_iter(all.iter().flat_map(Chain::links));
        let cited = BTreeSet::from_iter(links.iter().flat_map(|link| link.inner_chains()));
        assert!(cited.into_iter().eq(own.len()..all.len()), "{puzzle}");
        assert_eq!(own.len() < all.len(), step.technique() == Technique::NestedForcingChain);
        for link in links.iter().filter(|link| !link.inner_chains().is_empty()) {
            let Cause::Pattern(technique) = link.cause() else { panic!("{link:?}") };
            used.insert(technique);
        }
        step.eliminations().iter().for_each(|mark| assert!(marks.open.remove(mark)));
        step.placement().into_iter().for_each(|placed| marks.place(placed));
    }
    assert!(marks.open.is_empty(), "{puzzle}");
    assert_eq!(path.grade(), &grade_nested(puzzle).unwrap());
    used
}

#[test]
fn every_link_of_every_inner_chain_follows() {
    let used = BTreeSet::from_iter(PUZZLES.iter().flat_map(|it| prove(&it.parse().unwrap())));
    use Technique::{BidirectionalCycle, CellForcingChain, ForcingChain, RegionForcingChain};
    let expected = [ForcingChain, CellForcingChain, RegionForcingChain, BidirectionalCycle];
    assert!(used.is_superset(&expected.into()), "{used:?}");
}

/// Our search has made no puzzle that needs them, so these are published ones.
#[test]
fn so_does_every_link_of_dynamic_inner_chains() {
    let path =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/public/hardest/se-top-steps.csv");
    let Ok(table) = std::fs::read_to_string(path) else {
        assert!(std::env::var("SUDOKU_PRESS_STRICT").as_deref() != Ok("1"), "{path} is missing");
        // Written to the stream itself, because the harness hides what a passing test prints.
        return writeln!(std::io::stderr(), "skipped a test of nested chains: it needs {path}")
            .unwrap();
    };
    let row = table.lines().find(|row| row.split(',').nth(3) == Some("10.5")).unwrap();
    assert!(prove(&row[..81].parse().unwrap()).contains(&Technique::DynamicForcingChain));
}

#[test]
fn a_chain_proves_only_what_its_step_does() {
    let puzzle: Grid = PUZZLES[0].parse().unwrap();
    let (path, mut marks) = (explain(&puzzle).unwrap(), Marks::of(&puzzle));
    let Outcome::Unique(solution) = solve(&puzzle) else { panic!() };
    let mut count = 0;
    for step in path.steps() {
        let truths = marks.open.iter().filter(|it| solution.get(it.cell) == Some(it.digit));
        assert!(truths.into_iter().all(|&truth| !marks.proves(step.chains(), (truth, false))));
        count += step.chains().len();
        step.eliminations().iter().for_each(|mark| assert!(marks.open.remove(mark)));
        step.placement().into_iter().for_each(|placed| marks.place(placed));
    }
    assert!(count > 0);
}

#[test]
fn a_puzzle_that_has_a_rating_without_them_keeps_its_grade() {
    for line in crate::rated_rows().step_by(3) {
        let puzzle: Grid = line[..81].parse().unwrap();
        let plain = grade(&puzzle).unwrap();
        assert!(plain.rating().is_some() && plain == grade_nested(&puzzle).unwrap(), "{line}");
    }
}
