//! Both solvers and the canonical form, on the lists that solver authors compare on.

use std::collections::HashSet;
use std::fs;

use sudoku_press_core::internal::{Lanes, solve_at_width};
use sudoku_press_core::{Grid, Outcome, Solver, solve};

use crate::support::shared;

fn list(name: &str) -> Option<Vec<Grid>> {
    let text = fs::read_to_string(shared(&format!("public/benchmarks/{name}"))?).unwrap();
    Some(text.lines().map(|line| line.parse().unwrap()).collect())
}

#[test]
fn the_lanes_agree_with_the_plain_solver_on_the_benchmark_lists() {
    for name in ["17-clue.txt", "top1465.txt", "hardest.txt", "several-solutions.txt"] {
        let Some(puzzles) = list(name) else { return };
        let plain: Vec<Outcome> = puzzles.iter().map(solve).collect();
        let is_as_listed = |outcome: &Outcome| match outcome {
            Outcome::Unique(grid) => grid.clash().is_none() && !name.starts_with("several"),
            outcome => *outcome == Outcome::Multiple && name.starts_with("several"),
        };
        assert!(plain.iter().all(is_as_listed), "{name}");
        assert!(
            [4, 8, 16].into_iter().all(|width| solve_at_width(&puzzles, width) == plain),
            "{name}"
        );
        println!("{name}: vector path {}", Lanes::best());
        assert!(Solver::new().solve_all(&puzzles) == plain, "{name}");
    }
}

#[test]
fn inequivalent_17_clue_puzzles_have_different_ids() {
    let Some(puzzles) = list("17-clue.txt") else { return };
    assert_eq!(puzzles.iter().map(Grid::id).collect::<HashSet<_>>().len(), puzzles.len());
}
