//! The steps of a puzzle as the script shows them, in stages.

use std::collections::BTreeMap;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::Serialize;
use serde_json::{Map, Value};
use sudoku_press_common::Result;
use sudoku_press_core::Grid;
use sudoku_press_core::internal::MOST_DIGITS;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_puzzle::{Candidate, Explanation, Step};

use super::playfield::indices;
use crate::diagram::{Emphasis, Scene};
use crate::layout::design::Design;
use crate::teaching::snapshot::Snapshot;
use crate::teaching::teller::{Teller, passage};

/// More links than this hide the board, so only the starts of such chains are marked.
const MOST_ARROWS: usize = 40;
/// The page unpacks a whole bundle to open one puzzle.
const PUZZLES_IN_A_BUNDLE: usize = 32;

/// Candidates are numbers, as [`code`] gives them.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StagedStep {
    technique: &'static str,
    look: String,
    reason: String,
    lit: Vec<usize>,
    shaded: Vec<usize>,
    /// Whether it can be followed only with the candidates in view.
    needs_candidates: bool,
    rings: Vec<usize>,
    squares: Vec<usize>,
    starts: Vec<usize>,
    /// From, to, and whether that then holds.
    arrows: Vec<(usize, usize, bool)>,
    struck: Vec<usize>,
    placed: Option<usize>,
}

fn code(Candidate { cell, digit }: &Candidate) -> usize {
    cell.index() * MOST_DIGITS + digit.index()
}

impl StagedStep {
    fn new(design: &Design, snapshot: &Snapshot, step: &Step) -> Self {
        let teller = Teller { design, shape: snapshot.grid.shape(), step };
        let mut scene = Scene::new(snapshot, step);
        if scene.arrows.len() > MOST_ARROWS {
            scene.arrows.clear();
            scene.emphases.retain(|candidate, _| scene.starts.contains(candidate));
        }
        let with = |emphasis| {
            scene.emphases.iter().filter(|it| *it.1 == emphasis).map(|it| code(it.0)).collect()
        };
        Self {
            technique: step.technique().name(),
            look: passage(&teller.where_to_look()),
            reason: teller.walk(snapshot),
            lit: indices(scene.lit),
            shaded: indices(scene.shaded),
            needs_candidates: scene.pencilled != scene.core
                || !scene.emphases.is_empty()
                || !scene.struck.is_empty(),
            rings: with(Emphasis::Ring),
            squares: with(Emphasis::Square),
            starts: scene.starts.iter().map(code).collect(),
            arrows: scene
                .arrows
                .iter()
                .map(|it| (code(&it.from), code(&it.to), it.holds))
                .collect(),
            struck: scene.struck.iter().map(code).collect(),
            placed: scene.placed.as_ref().map(code),
        }
    }
}

/// The steps of a puzzle, each as an object.
pub type StepRows = Vec<Map<String, Value>>;

pub fn rows(design: &Design, puzzle: &Grid, path: &Explanation) -> Result<StepRows> {
    let (mut snapshot, mut steps) = (Snapshot::new(puzzle.into()), Vec::new());
    for step in path.steps() {
        steps.push(StagedStep::new(design, &snapshot, step));
        snapshot.take(step);
    }
    Ok(serde_json::to_value(steps).and_then(serde_json::from_value).map_err(io::Error::from)?)
}

/// The steps of all puzzles, in bundles: JSON with a list for each key, compressed and in Base64.
/// With like values side by side, they take two thirds of the room that each puzzle's would alone.
#[derive(Default)]
pub struct StepBundles {
    packed: Vec<String>,
    /// The bundle in hand, and how many puzzles and steps it has.
    columns: BTreeMap<String, Vec<Value>>,
    puzzles: usize,
    steps: usize,
}

impl StepBundles {
    /// Gives the bundle that takes `rows`, and where in it they start and end.
    pub fn add(&mut self, rows: StepRows) -> Result<[usize; 3]> {
        if self.puzzles == PUZZLES_IN_A_BUNDLE {
            *self = Self { packed: std::mem::take(self).finish()?, ..Self::default() };
        }
        let start = self.steps;
        (self.puzzles, self.steps) = (self.puzzles + 1, start + rows.len());
        for (key, value) in rows.into_iter().flatten() {
            self.columns.entry(key).or_default().push(value);
        }
        Ok([self.packed.len(), start, self.steps])
    }

    pub fn finish(mut self) -> Result<Vec<String>> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&serde_json::to_vec(&self.columns).map_err(io::Error::from)?)?;
        self.packed.push(BASE64_STANDARD.encode(encoder.finish()?));
        Ok(self.packed)
    }
}
