//! The solver for questions of fact: whether there is a solution, and how many.
//!
//! No seed depends on how it searches, so it is free to change. It goes depth first with singles,
//! which settles nearly every branch. One that fails too often is handed to the [`learner`], and in
//! a jigsaw then to the [`overlay`] search. They either rule the branch out or show a solution,
//! which the depth-first search follows, so that it still meets every solution exactly once.

mod clauses;
mod learner;
mod overlay;

use clauses::Literal;
use learner::{Learner, Verdict};
use overlay::Placements;

use super::arithmetic::Inquiry;
use super::marks::Marks;
use crate::cancel::Cancel;
use crate::shape::HasTables;
use crate::shape::kind::KindParts;
use crate::width::{Width, for_width};
use crate::{Cell, Digit, DigitSet, Grid, Shape};

/// After how many failures each search hands a branch to the next.
#[derive(Clone, Copy)]
struct Patience {
    depth_first: u64,
    learner: u64,
}

impl Patience {
    fn suited_to(shape: &Shape) -> Self {
        // The overlay search knows nothing but regions, rows and columns.
        let is_plain_jigsaw = shape.kind().has_regions() && shape.kind().rules().next().is_none();
        // About as long as it takes to list the placements.
        let learner = if is_plain_jigsaw { 2000 } else { u64::MAX };
        Self { depth_first: 100, learner }
    }
}

/// Shows each solution of `puzzle` to `wants_more`, once, until that says no. None has any of the
/// `eliminated` candidates.
pub fn each_solution(
    puzzle: &Grid,
    eliminated: &[(Cell, Digit)],
    cancel: &Cancel,
    wants_more: &mut dyn FnMut(Grid) -> bool,
) {
    if puzzle.shape().tables().primitives.has_arithmetic() {
        Inquiry { puzzle, eliminated, node_limit: u64::MAX, random: None, cancel }.run(wants_more);
    } else {
        with_patience(puzzle, eliminated, Patience::suited_to(puzzle.shape()), cancel, wants_more);
    }
}

fn with_patience(
    puzzle: &Grid,
    eliminated: &[(Cell, Digit)],
    patience: Patience,
    cancel: &Cancel,
    wants_more: &mut dyn FnMut(Grid) -> bool,
) {
    let shape = puzzle.shape();
    for_width!(shape, |W| {
        let mut marks = Marks::<W>::new(puzzle);
        eliminated.iter().for_each(|&(cell, digit)| marks.eliminate(shape.tables(), cell, digit));
        if marks.propagate(shape.tables()).is_ok() {
            let (root, (path, untried, learner, placements)) = (marks.clone(), Default::default());
            Tree { shape, root, patience, cancel, path, untried, learner, placements }
                .walk(marks, wants_more);
        }
    });
}

/// A guess whose other side has not been searched.
struct Fork<W: Width> {
    marks: Marks<W>,
    cell: Cell,
    digit: Digit,
    /// The length of the path before it.
    depth: usize,
}

struct Tree<'a, W: Width> {
    shape: &'a Shape,
    root: Marks<W>,
    patience: Patience,
    cancel: &'a Cancel,
    /// The guesses that lead to the branch in hand.
    path: Vec<Literal>,
    untried: Vec<Fork<W>>,
    learner: Option<Learner>,
    placements: Option<Placements>,
}

impl<W: Width> Tree<'_, W> {
    fn walk(mut self, root: Marks<W>, wants_more: &mut dyn FnMut(Grid) -> bool) {
        let mut branch = Some(root);
        while let Some(marks) = branch.filter(|_| !self.cancel.is_set()) {
            if self.first_solution(marks).is_some_and(|solution| !wants_more(solution)) {
                return;
            }
            branch = self.other_side();
        }
    }

    /// The branch in which the last guess is wrong.
    fn other_side(&mut self) -> Option<Marks<W>> {
        let Fork { mut marks, cell, digit, depth } = self.untried.pop()?;
        self.path.truncate(depth);
        self.path.push(!Literal::of(cell, digit));
        marks.eliminate(self.shape.tables(), cell, digit);
        Some(marks)
    }

    /// A solution in `branch`. The rest of the branch is left among the untried.
    fn first_solution(&mut self, branch: Marks<W>) -> Option<Grid> {
        let (tables, forks, depth) = (self.shape.tables(), self.untried.len(), self.path.len());
        let (mut marks, mut failures, mut guide) = (branch.clone(), 0, None::<Grid>);
        loop {
            if marks.propagate(tables).is_ok() {
                let Some(cell) = fewest_candidates(&marks) else {
                    return Some(marks.grid(self.shape));
                };
                let digit =
                    guide.as_ref().map_or(marks.candidates(cell).first(), |it| it.get(cell))?;
                self.untried.push(Fork {
                    marks: marks.clone(),
                    cell,
                    digit,
                    depth: self.path.len(),
                });
                self.path.push(Literal::of(cell, digit));
                marks.place(tables, cell, digit);
            } else if self.untried.len() == forks {
                return None;
            } else if failures < self.patience.depth_first {
                (marks, failures) = (self.other_side()?, failures + 1);
            } else {
                self.untried.truncate(forks);
                self.path.truncate(depth);
                (marks, guide) = (branch.clone(), Some(self.by_other_searches(&branch)?));
            }
        }
    }

    fn by_other_searches(&mut self, branch: &Marks<W>) -> Option<Grid> {
        let (shape, cancel) = (self.shape, self.cancel);
        let candidates = |marks: &Marks<W>| -> Vec<DigitSet> {
            shape.cells().map(|cell| marks.candidates(cell)).collect()
        };
        let learner =
            self.learner.get_or_insert_with(|| Learner::new(shape, &candidates(&self.root)));
        match learner.solve(&self.path, self.patience.learner, cancel) {
            Verdict::Solution(solution) => Some(solution),
            Verdict::Open if !cancel.is_set() => {
                let placements =
                    self.placements.get_or_insert_with(|| Placements::of(shape, cancel));
                placements.solve(shape, &candidates(branch), cancel)
            }
            Verdict::NoSolution | Verdict::Open => None,
        }
    }
}

fn fewest_candidates<W: Width>(marks: &Marks<W>) -> Option<Cell> {
    let count = |&cell: &Cell| marks.candidates(cell).len();
    let mut open = marks.open().iter();
    open.clone().find(|cell| count(cell) == 2).or_else(|| open.by_ref().min_by_key(count))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::cancel::NEVER;
    use crate::grid::GridParts;
    use crate::random::Draw;
    use crate::set::Indexed;
    use crate::solve::plain::{Search, SearchOrder};
    use crate::{Method, Random, Size, Variant};

    #[test]
    fn each_search_meets_just_the_solutions_of_the_plain_solver() {
        let (random, mut met) = (&mut Random::new(1), [0; 3]);
        let sizes = [(Size::Four, 3, 60), (Size::Six, 10, 60), (Size::Nine, 27, 6)];
        for ((size, clues, count), &variant) in
            sizes.into_iter().flat_map(|it| Variant::ALL[..4].iter().map(move |v| (it, v)))
        {
            for round in (0..count).filter(|_| variant.comes_in(size)) {
                let full = Method::Backtracking.fill(size, variant, random).unwrap();
                let mut cells: Vec<Cell> = full.shape().cells().collect();
                random.shuffle(&mut cells);
                let mut puzzle = full.keeping(cells[..clues].iter().copied().collect());
                if round % 3 == 0 {
                    puzzle.set(cells[0], Some(Digit::from_index(random.below(size.get()))));
                }
                let mut expected = BTreeSet::new();
                Search::new(&puzzle, SearchOrder::V1)
                    .run(|it| expected.insert(it.to_string()) | true);
                met[expected.len().min(2)] += 1;
                for learner in
                    [u64::MAX, 0].into_iter().take(1 + usize::from(variant == Variant::Jigsaw))
                {
                    let (patience, mut found) = (Patience { depth_first: 0, learner }, Vec::new());
                    with_patience(&puzzle, &[], patience, &NEVER, &mut |solution| {
                        found.push(solution.to_string());
                        true
                    });
                    found.sort();
                    assert!(found.iter().eq(&expected), "{puzzle:?}");
                }
            }
        }
        assert!(met.iter().all(|&count| count > 20), "{met:?}");
    }

    #[test]
    fn a_hard_puzzle_has_its_solution_and_no_other() {
        let puzzle =
            "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
        let puzzle: Grid = puzzle.parse().unwrap();
        let solutions = |eliminated: &[_]| {
            let (patience, mut found) =
                (Patience { depth_first: 0, learner: u64::MAX }, Vec::new());
            with_patience(&puzzle, eliminated, patience, &NEVER, &mut |solution| {
                found.push(solution);
                true
            });
            found
        };
        let [only] = &solutions(&[])[..] else { panic!() };
        assert!(only.clue_count() == 81 && only.clash().is_none());
        only.clues().step_by(7).for_each(|candidate| assert_eq!(solutions(&[candidate]), []));
    }
}
