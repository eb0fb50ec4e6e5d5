//! What is read.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use sudoku_press_common::Warning;
use sudoku_press_core::internal::solve_without;
use sudoku_press_core::{DigitSet, Grid, Outcome};
use sudoku_press_puzzle::Technique;

use crate::field::Field;
use crate::marks::PencilMarks;
use crate::run::Worker;

/// The name of an input, for messages.
#[derive(Debug)]
pub struct Origin {
    pub name: String,
    /// What positions count: lines, or the rows of a parquet file or a sheet.
    pub unit: &'static str,
    /// Whether it is plain text, which alone may have [`Answer`]s.
    pub may_have_answers: bool,
}

impl Origin {
    pub fn new(name: &str, unit: &'static str) -> Self {
        Self { name: name.to_owned(), unit, may_have_answers: false }
    }

    /// Such as `a.csv, line 7`.
    pub fn at(&self, line: u64) -> impl fmt::Display {
        fmt::from_fn(move |f| write!(f, "{}, {} {line}", self.name, self.unit))
    }
}

/// One puzzle as it was read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The clues. Nothing has checked that they have a solution.
    pub puzzle: Grid,
    /// The line on which it starts, or its row in a parquet file or a sheet, from 1.
    pub line: u64,
    /// What the file says of it, unchecked. An empty `rating` is a null.
    pub(super) stated: Vec<(Field, String)>,
    pub(crate) marks: Option<Arc<PencilMarks>>,
}

impl Entry {
    #[inline]
    pub(super) fn new(puzzle: Grid, line: u64) -> Self {
        Self { puzzle, line, stated: Vec::new(), marks: None }
    }

    /// The candidates of each cell, if the input gives pencil marks. A cell with one is filled.
    pub fn pencil_marks(&self) -> Option<&[DigitSet]> {
        Some(&self.marks.as_ref()?.0)
    }

    /// The text that the input gives for `field`, unchecked.
    pub fn stated(&self, field: Field) -> Option<&str> {
        self.stated.iter().find(|(name, _)| *name == field).map(|(_, text)| text.as_str())
    }

    /// Whether its stated techniques or steps show that it was graded with nested chains.
    pub(crate) fn is_nested(&self) -> bool {
        let mut stated =
            [Field::Techniques, Field::Steps].into_iter().filter_map(|it| self.stated(it));
        stated.any(|text| text.contains(Technique::NestedForcingChain.name()))
    }

    /// A stated field, if it is a `T`.
    pub(crate) fn value<T: FromStr>(&self, field: Field) -> Option<T> {
        self.stated(field)?.parse().ok()
    }
}

/// A solution that is printed apart from its puzzle, under that puzzle's number.
#[derive(Debug)]
pub struct Answer {
    pub index: u64,
    pub grid: Grid,
    pub line: u64,
}

/// Consecutive puzzles of one input.
#[derive(Debug)]
pub struct Batch {
    pub origin: Arc<Origin>,
    pub entries: Vec<Entry>,
    /// Each comes no earlier than the batch of its puzzle.
    pub answers: Vec<Answer>,
    /// What was skipped and, in the last batch, how the input was read.
    pub warnings: Vec<Warning>,
}

impl Batch {
    pub(super) fn empty(origin: Origin) -> Self {
        let (entries, answers, warnings) = Default::default();
        Self { origin: origin.into(), entries, answers, warnings }
    }
}

/// How many solutions each of `entries` has.
pub fn outcomes(entries: &[Entry], worker: &Worker) -> Vec<Outcome> {
    let mut outcomes = worker.solve(entries.iter().map(|entry| entry.puzzle.clone()).collect());
    for (entry, outcome) in entries.iter().zip(&mut outcomes) {
        if let Some(marks) = &entry.marks {
            *outcome = solve_without(&entry.puzzle, &marks.eliminated(), &worker.cancel);
        }
    }
    outcomes
}
