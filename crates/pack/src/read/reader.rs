//! Telling the format of an input, and taking its puzzles a batch at a time.

use sudoku_press_common::internal::{Context, ensure, error};
use sudoku_press_common::{Error, ErrorKind, Result};

use super::collector::{Collector, Parser};
use super::entry::{Batch, Origin};
use super::options::Reading;
use super::source::{self, Source, Unpacked};
use super::{columns, json, parquet, table, text, xml};

/// The most puzzles that one input may hold.
const MAX_PUZZLES: u64 = 1_000_000_000;

/// The puzzles of one input.
pub struct Reader<'a> {
    /// `None` once the input has ended or failed.
    parser: Option<Box<dyn Parser + Send + 'a>>,
    collector: Collector,
    /// Reported once the puzzles before it are handed out.
    failure: Option<Error>,
}

impl<'a> Reader<'a> {
    pub fn new(name: &str, source: Source<'a>, reading: Reading) -> Result<Self> {
        let failure = || format!("cannot read {name}");
        let content = source::open(source).with_context(failure)?;
        let (mut unit, mut may_have_answers, mut sample) = ("line", false, String::new());
        let parser: Box<dyn Parser + Send + 'a> = match content {
            Unpacked::Parquet(file) => {
                unit = "row";
                Box::new(parquet::ParquetRows::open(file, name, reading.keep_fields)?)
            }
            Unpacked::Text(mut text) => {
                sample = source::sample(&mut text).with_context(failure)?;
                ensure!(
                    !sample.lines().any(|line| line.trim() == "[[section]]"), Unreadable:
                    "{name} is a recipe; `sudoku-press build` makes its puzzles"
                );
                if json::starts(&sample) {
                    Box::new(json::Walker::new(text))
                } else if sample.trim_start().starts_with('<') {
                    Box::new(xml::Games::new(text))
                } else if let Some(header) = table::Header::find(&sample, name)? {
                    Box::new(table::TableRows::new(text, header)?)
                } else {
                    may_have_answers = true;
                    Box::new(text::Lines::new(text, &sample, reading.size()))
                }
            }
        };
        let mut collector =
            Collector::new(Origin { name: name.to_owned(), unit, may_have_answers }, reading);
        collector.learn_alphabet(&sample);
        Ok(Self { parser: Some(parser), collector, failure: None })
    }

    /// About `length` more puzzles, or `None` at the end. An input without a puzzle is an error.
    pub fn next_batch(&mut self, length: usize) -> Result<Option<Batch>> {
        let Some(parser) = &mut self.parser else {
            return self.failure.take().map_or(Ok(None), Err);
        };
        self.collector.reserve(length + 1);
        // One entry more is read and kept back, since a solution may yet follow it.
        let mut progress = Ok(true);
        while matches!(progress, Ok(true)) && self.collector.waiting() <= length {
            progress = parser.advance(&mut self.collector);
        }
        let name = &self.collector.origin().name;
        self.failure = match progress {
            _ if self.collector.count() > MAX_PUZZLES => {
                Some(error!(Unreadable: "{name} holds more than {MAX_PUZZLES} puzzles; split it"))
            }
            Ok(true) => return Ok(Some(self.collector.take(false))),
            Ok(false) => (self.collector.count() == 0).then(|| self.collector.no_puzzles()),
            Err(error) if error.kind() == ErrorKind::Io => {
                Some(error.context(format!("cannot read {name}")))
            }
            Err(error) => Some(error),
        };
        self.parser = None;
        Ok(Some(self.collector.take(true)))
    }
}

/// Whether an argument that names no file is meant as a puzzle.
pub fn is_typed_puzzle(text: &str) -> bool {
    columns::holds_grid(text)
        || text.contains('\n')
        || text.starts_with('{')
        || text::is_solo_id(text)
}
