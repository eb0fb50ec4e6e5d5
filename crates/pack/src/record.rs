//! One puzzle with all that is known of it: what every writer is given.

use std::sync::Arc;

use jiff::civil::Date;
use sudoku_press_book::internal::Label;
use sudoku_press_core::internal::named_enum;
use sudoku_press_core::{Grid, Id, Outcome, solve};
use sudoku_press_puzzle::Grade;
use sudoku_press_puzzle::internal::{Ladder, grade_proper};

named_enum! {
    /// How many solutions a puzzle has.
    #[non_exhaustive]
    pub enum Status as "status" {
        /// One, so that it is proper.
        Unique = "unique",
        /// More than one.
        Multiple = "multiple",
        /// None.
        None = "none",
    }
}

/// One puzzle of a pack or an output. With serde it is the object that `jsonl` holds.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) index: u64,
    pub(crate) puzzle: Grid,
    pub(crate) status: Status,
    pub(crate) solution: Option<Grid>,
    /// This and `grade` are computed only where an output needs them.
    pub(crate) id: Option<Id>,
    pub(crate) grade: Option<Grade>,
    pub(crate) section: Option<Arc<Label>>,
    /// Whether the level or the split says as much, so that the field is not written unasked.
    pub(crate) is_section_implied: bool,
    pub(crate) copy: Option<u32>,
    pub(crate) date: Option<Date>,
}

impl Record {
    /// Solves and grades `puzzle`, which gets the number `index`.
    pub fn new(index: u64, puzzle: Grid) -> Self {
        let mut record = Self::solved(index, solve(&puzzle), puzzle);
        record.appraise(true, Some(Ladder::V1));
        record
    }

    /// A record with nothing but what solving shows.
    #[inline]
    pub(crate) fn solved(index: u64, outcome: Outcome, puzzle: Grid) -> Self {
        let (status, solution) = match outcome {
            Outcome::Unique(solution) => (Status::Unique, Some(solution)),
            Outcome::Multiple => (Status::Multiple, None),
            Outcome::None => (Status::None, None),
        };
        let (id, grade, section, is_section_implied, copy, date) = Default::default();
        Self { index, puzzle, status, solution, id, grade, section, is_section_implied, copy, date }
    }

    /// Gives a proper puzzle its id, and its grade on `ladder`.
    #[inline]
    pub(crate) fn appraise(&mut self, with_id: bool, ladder: Option<Ladder>) {
        if self.status == Status::Unique {
            self.id = with_id.then(|| self.puzzle.id());
            self.grade = ladder.map(|ladder| grade_proper(&self.puzzle, ladder));
        }
    }

    /// Why the puzzle is not proper, if it is not.
    pub(crate) fn flaw(&self) -> Option<String> {
        let clash = || self.puzzle.clash().map(|clash| format!(": {clash}")).unwrap_or_default();
        match self.status {
            Status::Unique => None,
            Status::Multiple => Some("the puzzle has multiple solutions".into()),
            Status::None => Some(format!("the puzzle has no solution{}", clash())),
        }
    }

    /// Its place in the pack, from 1.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// The clues.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// How many solutions it has.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The solution of a proper puzzle.
    pub fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    /// The id of a proper puzzle, which it shares with all that are equivalent.
    pub fn id(&self) -> Option<Id> {
        self.id
    }

    /// The grade of a proper puzzle, unless grading was skipped.
    pub fn grade(&self) -> Option<&Grade> {
        self.grade.as_ref()
    }

    /// The name of its section, even where its level or split implies that.
    pub fn section(&self) -> Option<&str> {
        Some(&self.section.as_ref()?.name)
    }

    /// The split of a data set that it belongs to.
    pub fn split(&self) -> Option<&str> {
        self.section.as_ref()?.split.as_deref()
    }

    /// 0 for an original and from 1 for its disguised copies, in a pack that has copies.
    pub fn copy(&self) -> Option<u32> {
        self.copy
    }

    /// The day that it is for, as `2027-01-31`.
    pub fn date(&self) -> Option<String> {
        self.date.map(|date| date.to_string())
    }
}

named_enum! {
    /// A key of json and jsonl, and a column of csv and parquet.
    #[non_exhaustive]
    pub enum Field as "field" {
        /// The place in the pack, from 1.
        Index = "index",
        /// What equivalent puzzles share.
        Id = "id",
        /// The clues, row by row.
        Puzzle = "puzzle",
        /// How many solutions there are.
        Status = "status",
        /// The solution, row by row.
        Solution = "solution",
        /// How many cells are given.
        Clues = "clues",
        /// The level.
        Difficulty = "difficulty",
        /// The rating of the hardest step.
        Rating = "rating",
        /// The techniques used, hardest first.
        Techniques = "techniques",
        /// A score that predicts a person's solving time.
        Effort = "effort",
        /// The number of digits.
        Size = "size",
        /// The name of the layout and rules.
        Variant = "variant",
        /// The rows and columns of a box.
        Box = "box",
        /// The region of each cell of a jigsaw.
        Regions = "regions",
        /// The name of the section.
        Section = "section",
        /// The split of a data set.
        Split = "split",
        /// Which disguised copy it is.
        Copy = "copy",
        /// The day that it is for.
        Date = "date",
        /// The solving path.
        Steps = "steps",
    }
}

impl Field {
    /// Whether the value comes from grading.
    pub(crate) fn is_graded(self) -> bool {
        matches!(self, Self::Difficulty | Self::Rating | Self::Techniques | Self::Effort)
    }
}
