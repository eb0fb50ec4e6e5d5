//! One puzzle with all that is known of it: what every writer and book is given.

use std::sync::Arc;

use jiff::civil::Date;
use sudoku_press_core::internal::named_enum;
use sudoku_press_core::{Grid, Id};
use sudoku_press_puzzle::Grade;

named_enum! {
    /// How many solutions a puzzle has.
    pub enum Status as "status" {
        Unique = "unique",
        Multiple = "multiple",
        None = "none",
    }
}

/// The part of a pack that a puzzle belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub name: String,
    /// The heading in a book, where it is not made from the name.
    pub title: Option<String>,
    pub split: Option<String>,
}

/// One puzzle of an output. `id` and `grade` are computed only where an output needs them.
#[derive(Clone, Debug)]
pub struct Record {
    /// The position in the pack, from 1.
    pub index: u64,
    pub puzzle: Grid,
    pub status: Status,
    /// Present where the status is `unique`.
    pub solution: Option<Grid>,
    pub id: Option<Id>,
    pub grade: Option<Grade>,
    pub section: Option<Arc<Section>>,
    /// 0 for an original and from 1 for its disguised copies, in a pack that has copies.
    pub copy: Option<u32>,
    pub date: Option<Date>,
}

named_enum! {
    /// A key of json and jsonl, and a column of csv and parquet.
    pub enum Field as "field" {
        Index = "index",
        Id = "id",
        Puzzle = "puzzle",
        Status = "status",
        Solution = "solution",
        Clues = "clues",
        Difficulty = "difficulty",
        Rating = "rating",
        Techniques = "techniques",
        Effort = "effort",
        Size = "size",
        Variant = "variant",
        Regions = "regions",
        Section = "section",
        Split = "split",
        Copy = "copy",
        Date = "date",
        Steps = "steps",
    }
}

impl Field {
    /// Whether the value comes from grading.
    pub fn is_graded(self) -> bool {
        matches!(self, Self::Difficulty | Self::Rating | Self::Techniques | Self::Effort)
    }
}
