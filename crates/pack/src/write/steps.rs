//! The solving path as data: the one schema of the `steps` field and of `explain`.
//!
//! Every step has every key, and nothing is null. Only a link that has inner chains has `inner`.
//! Rows, columns and digits count from 1.

use serde::Serialize;
use sudoku_press_core::{Cell, Digit, Shape};
use sudoku_press_puzzle::internal::Ladder;
use sudoku_press_puzzle::{Candidate, Chain, Link, Rating, Step};

use crate::record::Record;

/// One step.
#[derive(Serialize)]
pub struct StepData {
    technique: &'static str,
    rating: f64,
    placements: Vec<CandidateData>,
    eliminations: Vec<CandidateData>,
    cells: Vec<CellData>,
    digits: Vec<u8>,
    houses: Vec<String>,
    chains: Vec<Vec<LinkData>>,
    text: String,
}

#[derive(Serialize)]
struct CellData {
    row: usize,
    column: usize,
}

#[derive(Serialize)]
struct CandidateData {
    #[serde(flatten)]
    cell: CellData,
    digit: u8,
}

#[derive(Serialize)]
struct LinkData {
    #[serde(flatten)]
    candidate: CandidateData,
    holds: bool,
    cause: &'static str,
    /// Positions in the same chain, from 0.
    reasons: Vec<usize>,
    /// Positions among the step's chains, from 0.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    inner: Vec<usize>,
}

impl StepData {
    /// `step`, which was taken on `shape`.
    pub fn new(step: &Step, shape: &Shape) -> Self {
        let cell =
            |cell: Cell| CellData { row: shape.row(cell) + 1, column: shape.column(cell) + 1 };
        let candidate =
            |it: Candidate| CandidateData { cell: cell(it.cell), digit: it.digit.get() };
        let link = |link: &Link| LinkData {
            candidate: candidate(link.candidate()),
            holds: link.holds(),
            cause: link.cause().name(),
            reasons: link.reasons().to_vec(),
            inner: link.inner_chains().collect(),
        };
        let chain = |chain: &Chain| chain.links().iter().map(link).collect();
        Self {
            technique: step.technique().name(),
            rating: as_number(step.rating()),
            placements: step.placement().into_iter().map(candidate).collect(),
            eliminations: step.eliminations().iter().copied().map(candidate).collect(),
            cells: step.cells().map(cell).collect(),
            digits: step.digits().iter().map(Digit::get).collect(),
            houses: step.houses(shape).map(ToString::to_string).collect(),
            chains: step.chains().iter().map(chain).collect(),
            text: step.describe(shape),
        }
    }
}

/// The nearest double, which every reader prints with one decimal.
pub fn as_number(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

/// The steps of a proper puzzle.
pub fn of_record(record: &Record, ladder: Ladder) -> Option<Vec<StepData>> {
    let path = record.path(ladder)?;
    Some(path.steps().iter().map(|step| StepData::new(step, record.puzzle.shape())).collect())
}
