//! The whole solution of a puzzle, step by step.

use sudoku_press_core::Grid;

use crate::grade::{Grader, only_solution};
use crate::ladder::{Ladder, NO_CEILING};
use crate::path::{Detail, Start, follow};
use crate::{Grade, NotProper, Step};

/// The steps that solve a puzzle, each the easiest there was.
///
/// ```
/// let path = sudoku_press_puzzle::explain(&"123.3.1.2..34.2.".parse()?)?;
/// assert!(path.steps().iter().all(|step| step.placement().is_some()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Explanation {
    steps: Vec<Step>,
    grade: Grade,
}

impl Explanation {
    /// The steps in order. They stop short of the solution where the grade has no rating.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The same grade as [`grade`](crate::grade()) gives.
    pub fn grade(&self) -> &Grade {
        &self.grade
    }

    /// The first step with the highest value, unless there is no step.
    pub fn hardest_step(&self) -> Option<&Step> {
        self.steps.iter().rev().max_by_key(|step| step.rating())
    }
}

/// Solves a puzzle as a person would. For the next step of a game under way, see
/// [`Position`](crate::Position).
///
/// ```
/// use sudoku_press_puzzle::{Grid, explain};
///
/// let puzzle: Grid = "123.3.1.2..34.2.".parse()?;
/// let path = explain(&puzzle)?;
/// for step in path.steps() {
///     println!("{}: {}", step.technique().title(), step.describe(puzzle.shape()));
/// }
/// assert_eq!(path.steps().len(), 7);
/// assert_eq!(path.hardest_step().map(|step| step.rating()), path.grade().rating());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(puzzle: &Grid) -> Result<Explanation, NotProper> {
    only_solution(puzzle).map(|_| explain_proper(puzzle, Ladder::V1))
}

/// [`explain`] on the ladder of [`grade_nested`](crate::grade_nested).
pub fn explain_nested(puzzle: &Grid) -> Result<Explanation, NotProper> {
    only_solution(puzzle).map(|_| explain_proper(puzzle, Ladder::V1.nested(true)))
}

/// [`explain`] for a puzzle that is known to have exactly one solution.
pub fn explain_proper<'a>(start: impl Into<Start<'a>>, ladder: Ladder) -> Explanation {
    let start = start.into();
    let (mut grader, mut steps) = (Grader::default(), Vec::new());
    let mut see = |technique, rating, step: Option<Step>| {
        grader.see(technique, rating, step.as_ref());
        steps.extend(step);
    };
    let survey = follow(start, ladder, NO_CEILING, Detail::Steps, &mut see);
    Explanation { steps, grade: grader.finish(start, ladder, survey) }
}

#[cfg(test)]
mod tests {
    use sudoku_press_core::Variant;
    use sudoku_press_core::internal::CellSet;
    use sudoku_press_core::internal::prelude::*;

    use super::*;
    use crate::board::singles::{Scope, deduces};
    use crate::{Generator, Request};

    #[test]
    fn a_cell_is_deduced_just_when_the_path_fills_it_with_such_singles() {
        for (seed, variant) in (0..).zip(Variant::ALL[..4].repeat(10)) {
            let request = Request { variant, clues: Some(28..=36), ..Request::default() };
            let puzzle = Generator::new(&request, seed).unwrap().puzzle(0).unwrap().grid().clone();
            let path = explain(&puzzle).unwrap();
            for (scope, tenths) in [(Scope::LastCells, 10), (Scope::Boxes, 12), (Scope::Houses, 15)]
            {
                let easy = path.steps().iter().take_while(|step| step.rating().tenths() <= tenths);
                let filled: CellSet = easy.map(|step| step.placement().unwrap().cell).collect();
                let empty = puzzle.shape().tables().cells() - puzzle.clue_set();
                let deduced =
                    empty.iter().filter(|&cell| deduces(&puzzle, CellSet::of(cell), scope));
                assert_eq!(deduced.collect::<CellSet>(), filled, "{puzzle:?}");
                assert!(deduces(&puzzle, filled, Scope::All), "{puzzle:?}");
            }
        }
    }
}
