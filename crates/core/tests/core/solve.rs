use std::collections::HashSet;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{
    Disguise, End, Lanes, NEVER, Search, SearchOrder, solve_all, solve_at_width,
};
use sudoku_press_core::{Cancel, Digit, Grid, Outcome, Random, Shape, Size, solve};

use crate::{classic, completions, full, some_of};

const NO_CLASH_NO_SOLUTION: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
const CLASHING: &str =
    ".........7.6.....6..........7..7...38.......523..9..7..5.7.....3.....7....7..9...";
const FIFTEEN_CLUES: &str =
    "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....";
const ONE_CLUE_LOST: &str =
    "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";

/// Part of a full grid, in a third of the cases with one more digit that may not belong there.
fn random_puzzle(size: Size, clues: usize, random: &mut Random) -> Grid {
    let mut puzzle = some_of(&full(classic(size), random), clues, random);
    if random.below(3) == 0 {
        let cell = puzzle.shape().cell(random.below(size.get()), random.below(size.get()));
        puzzle.set(cell.unwrap(), Some(Digit::from_index(random.below(size.get()))));
    }
    puzzle
}

fn assert_every_solver_gives(puzzles: &[Grid], expected: &[Outcome]) {
    for width in [4, 8, 16] {
        assert!(solve_at_width(puzzles, width) == expected, "at {width} lanes");
    }
    for &lanes in Lanes::ALL.iter().filter(|lanes| lanes.available() == **lanes) {
        println!("vector path: {lanes}");
        assert!(solve_all(puzzles, lanes, &NEVER) == expected, "on {lanes}");
    }
}

#[test]
fn the_solver_for_facts_agrees_with_trying_everything() {
    let random = &mut Random::new(4);
    for (size, clues) in [(Size::Four, 5), (Size::Six, 13), (Size::Eight, 32), (Size::Nine, 40)] {
        for _ in 0..200 {
            let puzzle = random_puzzle(size, clues, random);
            let expected = match &completions(&puzzle)[..] {
                _ if puzzle.clash().is_some() => Outcome::None,
                [] => Outcome::None,
                [only] => Outcome::Unique(only.clone()),
                _ => Outcome::Multiple,
            };
            assert_eq!(solve(&puzzle), expected, "{puzzle}");
        }
    }
}

#[test]
fn the_plain_solver_finds_each_of_26_solutions_once() {
    let puzzle: Grid = ONE_CLUE_LOST.parse().unwrap();
    let mut found = HashSet::new();
    let end = Search::new(&puzzle, SearchOrder::V1).run(|solution| found.insert(solution));
    assert_eq!((end, found.len()), (End::Exhausted, 26));
}

#[test]
fn the_lanes_agree_with_the_solver_for_facts() {
    let random = &mut Random::new(5);
    let size = |index| if index % 50 == 0 { Size::Six } else { Size::Nine };
    let puzzles: Vec<Grid> = (0..3000).map(|i| random_puzzle(size(i), i % 82, random)).collect();
    let expected: Vec<Outcome> = puzzles.iter().map(solve).collect();
    assert!(expected.contains(&Outcome::None) && expected.contains(&Outcome::Multiple));
    assert_every_solver_gives(&puzzles, &expected);
}

#[test]
fn inputs_that_broke_other_solvers_take_few_nodes_in_any_disguise() {
    let random = &mut Random::new(6);
    let empty = ".".repeat(81);
    for (text, outcome) in [
        (NO_CLASH_NO_SOLUTION, Outcome::None),
        (CLASHING, Outcome::None),
        (FIFTEEN_CLUES, Outcome::Multiple),
        (ONE_CLUE_LOST, Outcome::Multiple),
        (&empty, Outcome::Multiple),
        (".....1..1.43.31.", Outcome::Multiple),
    ] {
        let grid: Grid = text.parse().unwrap();
        let puzzles: Vec<Grid> =
            (0..200).map(|_| Disguise::draw(grid.shape(), random).apply(&grid)).collect();
        for puzzle in &puzzles {
            let mut search = Search::new(puzzle, SearchOrder::V1);
            search.run(|_| false);
            assert!(search.nodes < 20_000, "{} nodes for {puzzle}", search.nodes);
        }
        assert_every_solver_gives(&puzzles[..16], &vec![outcome; 16]);
    }
}

#[test]
fn sparse_grids_without_a_clash_take_few_nodes() {
    let random = &mut Random::new(7);
    let mut unsolvable = 0;
    for round in 0..20_000 {
        let mut puzzle: Grid = ".".repeat(81).parse().unwrap();
        while puzzle.clue_count() < 12 + round % 10 {
            let cell = puzzle.shape().cell(random.below(9), random.below(9)).unwrap();
            puzzle.set(cell, Some(Digit::from_index(random.below(9))));
            if puzzle.clash().is_some() {
                puzzle.set(cell, None);
            }
        }
        let (mut search, mut solved) = (Search::new(&puzzle, SearchOrder::V1), false);
        search.run(|_| std::mem::replace(&mut solved, true));
        assert!(search.nodes < 20_000, "{} nodes for {puzzle}", search.nodes);
        unsolvable += usize::from(!solved);
    }
    assert!(unsolvable > 100, "only {unsolvable} had no solution");
}

#[test]
fn regions_that_allow_no_grid_are_refuted() {
    // Each of these kept the plain solver busy for longer than anyone waited.
    for regions in [
        "111122222111566233141562233745562663745566633744555339774888889774889989774489999",
        "111222323111322393111222333444555666444555666447755666774888999777888999775888993",
        "111223333411222333441252233441255666441555666741555666747779999777888889788889999",
        "412222333412522233415555233411555533441116666444166696888896999888899997877777777",
    ] {
        assert_eq!(solve(&Grid::empty(Shape::jigsaw(regions).unwrap())), Outcome::None);
    }
}

#[test]
fn a_cancelled_search_stops_at_its_first_dead_end() {
    let (puzzle, cancel) = (NO_CLASH_NO_SOLUTION.parse().unwrap(), Cancel::default());
    let nodes = |cancel| {
        let mut search = Search::new(&puzzle, SearchOrder::V1).until(cancel);
        (search.run(|_| true), search.nodes)
    };
    let (child, (end, needed)) = (cancel.child(), nodes(&cancel));
    cancel.set();
    assert_eq!((end, nodes(&child).0), (End::Exhausted, End::Stopped));
    assert!(nodes(&child).1 * 4 < needed, "{:?} of {needed}", nodes(&child));
}
