//! What can be done with puzzles that exist already.

use sudoku_press_common::internal::{Says, Slot, ensure, option, options, setting};
use sudoku_press_common::{Result, WarningKind};
use sudoku_press_puzzle::internal::Version;

use crate::copies::Copies;
use crate::record::check_nested;
use crate::run::Run;
use crate::seed::{draw_seed, seed_slot};
use crate::write::Subject;

/// How many solutions are listed where no count is given.
const USUAL_LIST: u32 = 1000;
/// A list is kept in memory.
const LONGEST_LIST: u32 = 100_000;

/// What [`convert`](crate::convert) does, as the command of the same name.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Task {
    /// Gives each puzzle's status and solution.
    Solve(SolveOptions),
    /// Also grades each.
    Rate(RateOptions),
    /// Also gives the steps of each.
    Explain(RateOptions),
    /// Solves and grades, keeps numbers and sections, and takes only proper puzzles.
    Export(ExportOptions),
}

options! {
    /// How far to look into a puzzle that has several solutions.
    pub struct SolveOptions {
        /// Count each puzzle's solutions up to this many, as the field `solutions`
        count: Option<u32> = Slot::number(),
        /// Also give those solutions, as the field `solution_list` [default count: 1000]
        list: bool = Slot::switch(),
    }
}

options! {
    /// How far to grade.
    pub struct RateOptions {
        /// Go on to chains nested in chains, which rate the hardest puzzles in seconds each
        nested: bool = Slot::switch(),
    }
}

options! {
    /// What an export leaves out or adds.
    pub struct ExportOptions {
        /// Skip grading, and its fields
        no_rating: bool = Slot::switch(),
        /// Go on to chains nested in chains, which rate the hardest puzzles in seconds each
        nested: bool = Slot::switch(),
        /// Follow each puzzle with this many disguised copies, and number all afresh
        augment: Option<u32> = Slot::number(),
        /// The same seed and puzzle always give the same copies [default: drawn afresh]
        seed: Option<u64> = seed_slot(),
    }
}

/// How many solutions of each puzzle are counted, and whether they are kept.
#[derive(Clone, Copy)]
pub struct Counting {
    pub limit: u32,
    pub lists: bool,
}

impl Task {
    pub(super) fn subject(&self) -> Subject {
        match self {
            Self::Solve(_) => Subject::Solutions,
            Self::Rate(_) => Subject::Ratings,
            Self::Explain(_) => Subject::Explanations,
            Self::Export(_) => Subject::Puzzles,
        }
    }

    pub(super) fn is_rated(&self) -> bool {
        !matches!(self, Self::Export(ExportOptions { no_rating: true, .. }))
    }

    pub(super) fn is_nested(&self) -> Result<bool> {
        let is_nested = match self {
            Self::Solve(_) => false,
            Self::Rate(options) | Self::Explain(options) => options.nested,
            Self::Export(options) => options.nested,
        };
        check_nested(is_nested, !self.is_rated()).map(|()| is_nested)
    }

    /// The copies to make. A seed that had to be drawn is told to `run`.
    pub(super) fn copies(&self, run: &Run) -> Result<Option<Copies>> {
        let &Self::Export(ExportOptions { augment, seed, .. }) = self else { return Ok(None) };
        let (augmenting, seeding) = (option("augment"), option("seed"));
        ensure!(seed.is_none() || augment.is_some(), "{seeding} is for the copies of {augmenting}");
        let Some(count) = augment.filter(|&count| count > 0) else { return Ok(None) };
        Copies::check_count(count)?;
        let copies = Copies { count, seed: seed.map_or_else(draw_seed, Ok)?, version: Version::V1 };
        let again = format!("{} makes the same copies again", setting("seed", copies.seed));
        run.warn(
            seed.is_none()
                .then(|| WarningKind::Doubtful.says(format!("no seed was given; {again}"))),
        );
        Ok(Some(copies))
    }

    pub(super) fn counting(&self) -> Result<Option<Counting>> {
        let &Self::Solve(SolveOptions { count, list }) = self else { return Ok(None) };
        let Some(limit) = count.or(list.then_some(USUAL_LIST)) else { return Ok(None) };
        ensure!(limit > 0, "{} is at least 1", option("count"));
        ensure!(
            !list || limit <= LONGEST_LIST,
            "{} gives at most {LONGEST_LIST} solutions of a puzzle; lower {}",
            option("list"),
            option("count")
        );
        Ok(Some(Counting { limit, lists: list }))
    }
}
