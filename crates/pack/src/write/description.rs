//! What the outputs are told before any record comes.

use sudoku_press_book::internal::Outline;

use crate::field::Field;
use crate::identity::Identity;

/// What the records are, which decides their default fields and formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Proper puzzles.
    Puzzles,
    /// Full grids, each in both `puzzle` and `solution` of its record.
    Grids,
    /// The answers of `solve`.
    Solutions,
    /// The answers of `rate`.
    Ratings,
    /// Those of `rate` with their steps, which txt puts in words.
    Explanations,
}

/// What is about to be written.
pub struct Description {
    pub subject: Subject,
    /// The shapes, sections and counts.
    pub outline: Outline,
    /// Whether the outline is a first look at some input, where levels are not yet known.
    pub estimated: bool,
    pub seed: Option<u64>,
    pub generator: Option<u32>,
    /// False under `no-rating`.
    pub rated: bool,
    /// Whether steps may have inner chains.
    pub nested: bool,
    /// The fields that few records have, and that these do, such as `section`.
    pub extra_fields: Vec<Field>,
    /// Inputs and exclusions, which no output may replace.
    pub protected: Vec<Identity>,
}

impl Description {
    /// Rated records with no seed, extra field or input.
    pub fn new(subject: Subject, outline: Outline) -> Self {
        Self {
            subject,
            outline,
            estimated: false,
            seed: None,
            generator: None,
            rated: true,
            nested: false,
            extra_fields: Vec::new(),
            protected: Vec::new(),
        }
    }
}
