//! How hard a puzzle is.

use std::cmp::Reverse;

use sudoku_press_core::{Grid, Outcome, solve};

use crate::candidate::Effect;
use crate::effort::effort;
use crate::ladder::{Ladder, NO_CEILING};
use crate::path::{Detail, Start, Survey, follow};
use crate::{Level, Rating, Step, Technique};

/// How hard a puzzle is, and why.
///
/// ```
/// use sudoku_press_puzzle::{Level, Technique, grade};
///
/// let grade = grade(&"123.3.1.2..34.2.".parse()?)?;
/// assert_eq!((grade.level(), grade.techniques()), (Level::Easy, &[Technique::HiddenSingle][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Grade {
    rating: Option<Rating>,
    techniques: Vec<Technique>,
    effort: u32,
}

impl Grade {
    /// The value of the hardest step, or `None` beyond the top of the ladder.
    pub fn rating(&self) -> Option<Rating> {
        self.rating
    }

    /// The level that the rating falls in.
    pub fn level(&self) -> Level {
        self.rating.map_or(Level::Extreme, Rating::level)
    }

    /// The techniques used, hardest first. There are none where no step was taken: on a full
    /// grid, and on a few puzzles that are beyond the ladder from the start.
    pub fn techniques(&self) -> &[Technique] {
        &self.techniques
    }

    /// A score that predicts a person's solving time.
    pub fn effort(&self) -> u32 {
        self.effort
    }
}

/// Puts a stored grade together again.
pub fn grade_from_parts(rating: Option<Rating>, techniques: Vec<Technique>, effort: u32) -> Grade {
    Grade { rating, techniques, effort }
}

/// Why a puzzle has no grade.
///
/// ```
/// use sudoku_press_puzzle::{NotProper, grade};
///
/// assert_eq!(grade(&"1...............".parse()?), Err(NotProper::SeveralSolutions));
/// # Ok::<(), sudoku_press_puzzle::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum NotProper {
    /// No way to fill the grid keeps the rules.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The clues leave a choice.
    #[error("the puzzle has more than one solution")]
    SeveralSolutions,
}

pub(crate) fn only_solution(puzzle: &Grid) -> Result<Grid, NotProper> {
    match solve(puzzle) {
        Outcome::Unique(solution) => Ok(solution),
        Outcome::None => Err(NotProper::NoSolution),
        Outcome::Multiple => Err(NotProper::SeveralSolutions),
    }
}

/// Grades a puzzle by the hardest step that a person needs. A full grid is rated 0.0.
///
/// ```
/// use sudoku_press_puzzle::{Level, Technique, grade};
///
/// let puzzle = ".........5.2....7.....4.6.......91..8.5.....91....3.484..87...173..6.4....83...5.";
/// let grade = grade(&puzzle.parse()?)?;
/// assert_eq!((grade.level(), grade.techniques()[0]), (Level::Hard, Technique::XWing));
/// assert_eq!(grade.rating(), Some("3.2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade(puzzle: &Grid) -> Result<Grade, NotProper> {
    only_solution(puzzle).map(|_| grade_proper(puzzle, Ladder::V1))
}

/// [`grade`] on a ladder that goes on to chains nested in chains, which can take seconds. A puzzle
/// that has a rating without them gets the same grade.
///
/// ```
/// use sudoku_press_puzzle::{grade, grade_nested};
///
/// let puzzle = "5.9.....7.......4.1.6..........7..26...2..3.9.9..6......2.43...6..9....3..762..94";
/// assert_eq!(grade(&puzzle.parse()?)?.rating(), None);
/// assert_eq!(grade_nested(&puzzle.parse()?)?.rating(), Some("10.5".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade_nested(puzzle: &Grid) -> Result<Grade, NotProper> {
    only_solution(puzzle).map(|_| grade_proper(puzzle, Ladder::V1.nested(true)))
}

/// [`grade`] for a puzzle that is known to have exactly one solution.
pub fn grade_proper<'a>(start: impl Into<Start<'a>>, ladder: Ladder) -> Grade {
    grade_from(start.into(), ladder)
}

/// The level of [`grade_proper`], without the search for chains that makes the hardest slow.
pub fn level_proper(start: Start, ladder: Ladder) -> Level {
    let (floor, ceiling) = (Rating::from_tenths(0), *Level::Expert.ratings().end());
    let survey = follow(start, ladder, ceiling, Detail::Hardest { floor }, &mut |_, _, _| {});
    if survey.finished { survey.reached().unwrap_or(floor).level() } else { Level::Extreme }
}

fn grade_from(start: Start, ladder: Ladder) -> Grade {
    let mut grader = Grader::default();
    let mut see = |technique, rating, step: Option<Step>| {
        grader.see(technique, rating, step.as_ref());
    };
    let survey = follow(start, ladder, NO_CEILING, Detail::Techniques, &mut see);
    grader.finish(start, ladder, survey)
}

/// Gathers a grade from the steps of a path.
#[derive(Default)]
pub(crate) struct Grader {
    /// Each technique with its highest value, in the order in which those were reached.
    used: Vec<(Technique, Rating)>,
    /// The steps that are not singles.
    advanced: Vec<(Rating, Effect)>,
}

impl Grader {
    pub fn see(&mut self, technique: Technique, rating: Rating, step: Option<&Step>) {
        if !self.used.iter().any(|&(other, highest)| other == technique && highest >= rating) {
            self.used.retain(|&(other, _)| other != technique);
            self.used.push((technique, rating));
        }
        if !matches!(technique, Technique::HiddenSingle | Technique::NakedSingle) {
            self.advanced.extend(step.map(|step| (rating, step.effect.clone())));
        }
    }

    pub fn finish(mut self, start: Start, ladder: Ladder, survey: Survey) -> Grade {
        if survey.finished && survey.hardest.is_some() {
            // The last cell of a grid is a hidden single, even where bulk filling did not tell.
            self.see(Technique::HiddenSingle, Technique::HiddenSingle.least(), None);
        }
        self.used.sort_by_key(|&(_, rating)| Reverse(rating));
        let hardest = survey.reached().unwrap_or(Rating::from_tenths(0));
        Grade {
            rating: survey.finished.then_some(hardest),
            techniques: self.used.iter().map(|&(technique, _)| technique).collect(),
            effort: effort(start, ladder, &self.advanced),
        }
    }
}
