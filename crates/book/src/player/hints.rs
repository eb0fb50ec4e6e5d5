//! The steps of a puzzle as the script shows them, in stages.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::Serialize;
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

/// All the steps of `path` as JSON, compressed and in Base64. Plain, they take eight times the room.
pub fn packed(design: &Design, puzzle: &Grid, path: &Explanation) -> Result<String> {
    let (mut snapshot, mut steps) = (Snapshot::new(puzzle.into()), Vec::new());
    for step in path.steps() {
        steps.push(StagedStep::new(design, &snapshot, step));
        snapshot.take(step);
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&serde_json::to_vec(&steps).map_err(io::Error::from)?)?;
    Ok(BASE64_STANDARD.encode(encoder.finish()?))
}
