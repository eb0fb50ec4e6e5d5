//! The whole solution of a puzzle, step by step.

use sudoku_press_core::Grid;

use crate::board::for_width;
use crate::grade::{Grader, require_proper};
use crate::ladder::{Detail, NO_CEILING, walk};
use crate::{Grade, NotProper, Step};

/// The steps that solve a puzzle, each the easiest there was.
///
/// ```
/// let path = sudoku_press_puzzle::explain(&"123.3.1.2..34.2.".parse()?)?;
/// assert!(path.steps().iter().all(|step| step.placement().is_some()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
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

/// Solves a puzzle as a person would.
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
    require_proper(puzzle).map(|()| explain_proper(puzzle))
}

/// [`explain`] for a puzzle that is known to have exactly one solution.
pub fn explain_proper(puzzle: &Grid) -> Explanation {
    let (mut grader, mut steps) = (Grader::default(), Vec::new());
    let mut see = |technique, rating, step: Option<Step>| {
        grader.see(technique, rating, step.as_ref());
        steps.extend(step);
    };
    let survey = for_width!(puzzle, |W| walk::<W>(puzzle, NO_CEILING, Detail::Steps, &mut see));
    Explanation { steps, grade: grader.finish(puzzle, survey) }
}
