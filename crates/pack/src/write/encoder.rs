//! The half of writing that runs on the workers: records become bytes.

use std::sync::Arc;

use sudoku_press_book::Pictures;
use sudoku_press_book::internal::{Item, Playable, Player, Solving};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, bail, check_cancel};
use sudoku_press_core::Kind;

use super::backend::Painter;
use super::npz::ArrayBatch;
use super::parquet::ColumnBatch;
use super::spec::OutputSpec;
use super::step_pictures::solving;
use super::text::{Passage, TextBackend};
use super::value::link_to;
use crate::record::Record;
use crate::run::Worker;

/// Formats records for all outputs. It is cheap to clone and can be shared between threads.
#[derive(Clone)]
pub struct Encoder(pub(super) Arc<[OutputEncoder]>);

pub struct OutputEncoder {
    pub name: String,
    pub spec: OutputSpec,
    pub encoding: Encoding,
}

/// A back end, with what it needs on the workers.
pub enum Encoding {
    Text(TextBackend),
    Parquet,
    Npz,
    Book { needs_links: bool },
    Player(Arc<Player>),
    Picture(Painter, Box<Pictures>),
    Steps,
}

/// Consecutive records: for each output, how many it takes, and those in its form.
pub struct Piece {
    pub(super) shares: Vec<(u64, Encoded)>,
    /// Whether any has no rating for want of nested chains.
    pub(super) wants_nested: bool,
}

pub enum Encoded {
    Text(Passage),
    Parquet(ColumnBatch),
    Npz(ArrayBatch),
    /// A book is laid out once it has all its puzzles.
    Book(Vec<Item>),
    Player(Vec<Playable>),
    Pictures(Vec<Picture>),
    Steps(Vec<Solving>),
}

pub struct Picture {
    pub index: u64,
    pub is_solution: bool,
    pub bytes: Vec<u8>,
}

impl Encoder {
    pub fn encode(&self, records: &[Record], worker: &Worker) -> Result<Piece> {
        let share = |output: &OutputEncoder| {
            output.encode(records, worker).with_context(|| format!("cannot write {}", output.name))
        };
        let shares: Vec<_> = self.0.iter().map(share).collect::<Result<_>>()?;
        // Steps in words or in pictures are found without a grade.
        let is_stuck = |(_, encoded): &(u64, Encoded)| match encoded {
            Encoded::Text(passage) => passage.is_stuck,
            Encoded::Steps(all) => all.iter().any(Solving::is_stuck),
            _ => false,
        };
        let wants_nested = records.iter().any(Record::wants_nested)
            || shares.iter().any(is_stuck) && !records.iter().any(|it| it.is_nested);
        Ok(Piece { shares, wants_nested })
    }
}

impl OutputEncoder {
    fn encode(&self, records: &[Record], worker: &Worker) -> Result<(u64, Encoded)> {
        let (spec, mut taken) = (&self.spec, Vec::with_capacity(records.len()));
        for record in records.iter().filter(|it| spec.selection.takes(it.section.as_deref())) {
            // An input may hold kinds that could not be foreseen when the output was opened.
            let kind = record.puzzle.shape().kind();
            if kind != Kind::default() {
                spec.check_kind(kind)?;
            }
            taken.push(record);
        }
        let encoded = match &self.encoding {
            Encoding::Text(backend) => Encoded::Text((backend.encode)(spec, &taken, worker)?),
            Encoding::Parquet => Encoded::Parquet(ColumnBatch::new(spec, &taken, worker)),
            Encoding::Npz => Encoded::Npz(ArrayBatch::new(spec, &taken, worker)?),
            &Encoding::Book { needs_links } => {
                let items = taken.iter().map(|record| book_item(record, needs_links));
                Encoded::Book(items.collect::<Result<_>>()?)
            }
            Encoding::Player(player) => {
                let playable = |record: &&Record| {
                    let (item, path) = (item(record)?, record.path(worker.ladder()));
                    check_cancel(&worker.cancel)?;
                    player.prepare(&item, &path.context("it has no steps")?)
                };
                Encoded::Player(taken.iter().map(playable).collect::<Result<_>>()?)
            }
            Encoding::Picture(paint, pictures) => {
                let mut drawn = Vec::new();
                for item in taken.iter().copied().map(item) {
                    let Item { index, puzzle, solution, .. } = item?;
                    for is_solution in spec.faces() {
                        check_cancel(&worker.cancel)?;
                        let bytes = paint(pictures, &puzzle, is_solution.then_some(&solution))?;
                        drawn.push(Picture { index, is_solution, bytes });
                    }
                }
                Encoded::Pictures(drawn)
            }
            Encoding::Steps => {
                let all =
                    Vec::from_iter(taken.iter().filter_map(|it| solving(it, worker.ladder())));
                return Ok((all.len() as u64, Encoded::Steps(all)));
            }
        };
        Ok((taken.len() as u64, encoded))
    }
}

/// `record` as a book prints it, which may be one that `needs_links`.
pub fn book_item(record: &Record, needs_links: bool) -> Result<Item> {
    Ok(Item { link: needs_links.then(|| link_to(record)), ..item(record)? })
}

fn item(record: &Record) -> Result<Item> {
    let Record { index, puzzle, solution, grade, section, date, .. } = record.clone();
    let Some(solution) = solution else { bail!(Data: "puzzle {index} does not have one solution") };
    Ok(Item { index, puzzle, solution, grade, section, date, link: None })
}
