//! The steps of a puzzle as the script shows them, in stages.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::ser::{Serialize, SerializeMap, Serializer};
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

/// The steps of a puzzle, or of a bundle. Their JSON has a list for each key: with like values side by
/// side, a bundle packs into two thirds of the room that its puzzles would take alone.
#[derive(Default)]
pub struct StagedSteps(Vec<StagedStep>);

impl StagedSteps {
    pub fn new(design: &Design, puzzle: &Grid, path: &Explanation) -> Self {
        let (mut snapshot, mut steps) = (Snapshot::new(puzzle.into()), Vec::new());
        for step in path.steps() {
            steps.push(StagedStep::new(design, &snapshot, step));
            snapshot.take(step);
        }
        Self(steps)
    }

    fn column<T>(&self, of: fn(&StagedStep) -> &T) -> Vec<&T> {
        self.0.iter().map(of).collect()
    }
}

impl Serialize for StagedSteps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("arrows", &self.column(|it| &it.arrows))?;
        map.serialize_entry("lit", &self.column(|it| &it.lit))?;
        map.serialize_entry("look", &self.column(|it| &it.look))?;
        map.serialize_entry("needsCandidates", &self.column(|it| &it.needs_candidates))?;
        map.serialize_entry("placed", &self.column(|it| &it.placed))?;
        map.serialize_entry("reason", &self.column(|it| &it.reason))?;
        map.serialize_entry("rings", &self.column(|it| &it.rings))?;
        map.serialize_entry("shaded", &self.column(|it| &it.shaded))?;
        map.serialize_entry("squares", &self.column(|it| &it.squares))?;
        map.serialize_entry("starts", &self.column(|it| &it.starts))?;
        map.serialize_entry("struck", &self.column(|it| &it.struck))?;
        map.serialize_entry("technique", &self.column(|it| &it.technique))?;
        map.end()
    }
}

/// The steps of all puzzles, in bundles of JSON, compressed and in Base64.
#[derive(Default)]
pub struct StepBundles {
    packed: Vec<String>,
    /// The bundle in hand, and how many puzzles it has.
    steps: StagedSteps,
    puzzles: usize,
}

impl StepBundles {
    /// Gives the bundle that takes the `steps` of a puzzle, and where in it they start and end.
    pub fn add(&mut self, steps: StagedSteps) -> Result<[usize; 3]> {
        if self.puzzles == PUZZLES_IN_A_BUNDLE {
            *self = Self { packed: std::mem::take(self).finish()?, ..Self::default() };
        }
        let start = self.steps.0.len();
        self.steps.0.extend(steps.0);
        self.puzzles += 1;
        Ok([self.packed.len(), start, self.steps.0.len()])
    }

    pub fn finish(mut self) -> Result<Vec<String>> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&serde_json::to_vec(&self.steps).map_err(io::Error::from)?)?;
        self.packed.push(BASE64_STANDARD.encode(encoder.finish()?));
        Ok(self.packed)
    }
}
