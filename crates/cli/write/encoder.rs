//! The half of writing that runs on the workers: records become bytes.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::chores::Chores;
use super::layout::Layout;
use super::{boxed, parquet, text};
use crate::book::{Face, Pictures, Solutions};
use crate::exit::DataFails;
use crate::format::Format;
use crate::record::{Record, Status};

/// Formats records for all outputs. It is cheap to clone and can be shared between threads.
#[derive(Clone)]
pub struct Encoder {
    pub(super) outputs: Arc<[OutputEncoder]>,
    pub(super) chores: Chores,
}

pub(super) struct OutputEncoder {
    pub name: String,
    pub layout: Layout,
    /// Present for svg and png.
    pub pictures: Option<Pictures>,
}

/// Consecutive records, ready for every output.
pub struct Piece(pub(super) Result<Vec<Part>>);

/// The share of a [`Piece`] that goes to one output.
pub(super) struct Part {
    pub count: u64,
    pub body: Body,
}

pub(super) enum Body {
    Text {
        now: Vec<u8>,
        later: Vec<u8>,
    },
    Table(parquet::Rows),
    /// A book is laid out once it has all its puzzles.
    Book(Vec<Record>),
    Pictures(Vec<Picture>),
}

pub(super) struct Picture {
    pub index: u64,
    pub face: Face,
    pub bytes: Vec<u8>,
}

impl Encoder {
    /// Any failure is reported when the piece is written, so that it comes in order.
    pub fn encode(&self, records: &[Record]) -> Piece {
        while self.chores.do_one() {}
        let part = |output: &OutputEncoder| {
            output.encode(records).with_context(|| format!("cannot write {}", output.name))
        };
        Piece(self.outputs.iter().map(part).collect())
    }
}

impl OutputEncoder {
    fn encode(&self, records: &[Record]) -> Result<Part> {
        let layout = &self.layout;
        let mut taken = Vec::with_capacity(records.len());
        for record in records.iter().filter(|it| layout.selection.takes(it.section.as_deref())) {
            self.check(record)?;
            taken.push(record);
        }
        let body = match (&self.pictures, layout.format) {
            (Some(pictures), _) => Body::Pictures(draw(pictures, layout, &taken)?),
            (_, Format::Pdf) => Body::Book(taken.iter().copied().cloned().collect()),
            (_, Format::Parquet) => Body::Table(parquet::Rows::new(layout, &taken)),
            (_, Format::Txt) => {
                let (now, later) = boxed::encode(layout, &taken);
                Body::Text { now, later }
            }
            _ => Body::Text { now: text::encode(layout, &taken)?, later: Vec::new() },
        };
        Ok(Part { count: taken.len() as u64, body })
    }

    /// Refuses what could not be foreseen when the output was opened.
    fn check(&self, record: &Record) -> Result<()> {
        let shape = record.puzzle.shape();
        if shape.kind() != sudoku_press_core::Kind::default() {
            self.layout.check_shape(shape.size(), shape.variant())?;
        }
        if record.status != Status::Unique && self.layout.format.is_drawn() {
            let index = record.index;
            return Err(DataFails(format!("puzzle {index} does not have one solution")).into());
        }
        Ok(())
    }
}

pub(super) fn faces(solutions: Solutions) -> &'static [Face] {
    match solutions {
        Solutions::End => &[Face::Puzzle, Face::Solution],
        Solutions::None => &[Face::Puzzle],
        Solutions::Only => &[Face::Solution],
    }
}

fn draw(pictures: &Pictures, layout: &Layout, records: &[&Record]) -> Result<Vec<Picture>> {
    let mut drawn = Vec::new();
    for record in records {
        for &face in faces(layout.solutions) {
            let bytes = match layout.format {
                Format::Png => pictures.png(record, face)?,
                _ => pictures.svg(record, face)?,
            };
            drawn.push(Picture { index: record.index, face, bytes });
        }
    }
    Ok(drawn)
}
