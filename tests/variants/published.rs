//! Variants that others made: each is solved, and no step contradicts its solution.

use std::fs;

use serde_json::Value;
use sudoku_press_puzzle::{Grid, Kind, Level, Outcome, Shape, Size, VariantSet, explain, solve};

use crate::support::{records, shared};

/// Each puzzle of a list, with its solution.
fn list(name: &str) -> Option<Vec<(Grid, Grid)>> {
    let text = fs::read_to_string(shared(&format!("public/variants/{name}.jsonl"))?).unwrap();
    let read = |record: Value| {
        let text = |field: &str| record[field].as_str();
        let variants: VariantSet = text("variant").unwrap().parse().unwrap();
        let kind =
            Kind::new(Size::new(record["size"].as_u64().unwrap() as usize).unwrap(), variants);
        let shape = text("regions")
            .map_or(Shape::of(kind.unwrap()), |it| Shape::jigsaw_with_variants(it, variants));
        let constraints: Option<_> = serde_json::from_value(record["constraints"].clone()).unwrap();
        let shape = shape.unwrap().with_constraints(constraints.unwrap_or_default()).unwrap();
        let grid = |field| Grid::parse(shape.clone(), text(field).unwrap()).unwrap();
        (grid("puzzle"), grid("solution"))
    };
    Some(records(&text).into_iter().map(read).collect())
}

/// The level of `puzzle`, whose every step must agree with `solution`.
fn check(puzzle: &Grid, solution: &Grid) -> Level {
    assert_eq!(solve(puzzle), Outcome::Unique(solution.clone()));
    let path = explain(puzzle).unwrap();
    for step in path.steps() {
        let words = step.describe(puzzle.shape());
        assert!(
            step.placement().is_none_or(|it| solution.get(it.cell) == Some(it.digit)),
            "{words}"
        );
        assert!(
            step.eliminations().iter().all(|it| solution.get(it.cell) != Some(it.digit)),
            "{words}"
        );
    }
    path.grade().level()
}

#[test]
fn no_step_contradicts_a_published_solution() {
    for name in ["killer-others", "killer-solo", "overlapping", "odd-even", "mixed"] {
        let Some(puzzles) = list(name) else { return };
        puzzles.iter().for_each(|(puzzle, solution)| _ = check(puzzle, solution));
    }
}

#[test]
fn krazydads_intermediate_killers_need_no_chain() {
    let Some(puzzles) = list("killer-krazydad") else { return };
    let levels = Vec::from_iter(puzzles.iter().map(|(puzzle, solution)| check(puzzle, solution)));
    let chained = levels.iter().filter(|&&level| level == Level::Extreme).count();
    assert!(20 * chained <= levels.len() && !levels.contains(&Level::Easy), "{levels:?}");
}

/// All of them take minutes to explain, so the benchmark solves the rest.
#[test]
fn extreme_killers_are_solved() {
    let Some(puzzles) = list("killer-extreme") else { return };
    for (puzzle, solution) in puzzles.into_iter().step_by(5) {
        assert_eq!(solve(&puzzle), Outcome::Unique(solution));
    }
}
