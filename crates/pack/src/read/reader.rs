//! Telling the format of an input, and taking its puzzles a batch at a time.

use std::collections::VecDeque;

use sudoku_press_common::internal::{Context, Says, Text, counted, ensure, error, quoted};
use sudoku_press_common::{Error, ErrorKind, Result, Warning, WarningKind};

use super::collect::{Collector, Remark};
use super::entry::{Batch, Origin};
use super::looks;
use super::names::is_same;
use super::notation::Notation;
use super::options::Reading;
use super::parser::BoxedParser;
use super::relay::Relay;
use super::source::{self, Source, Unpacked};
use super::workbook::Workbook;
use super::{json, numpy, parquet, table, text, xml};
use crate::run::Pool;

/// The most puzzles that one input may hold.
const MAX_PUZZLES: u64 = 1_000_000_000;

/// A file, one sheet of a workbook, or some arrays of an archive.
struct InputDocument<'a> {
    parser: BoxedParser<'a>,
    collector: Collector,
}

impl<'a> InputDocument<'a> {
    fn of_text(mut text: Text<'a>, mut origin: Origin, reading: Reading) -> Result<Self> {
        let name = origin.name.clone();
        let sample = source::sample(&mut text).with_context(|| format!("cannot read {name}"))?;
        ensure!(
            !sample.lines().any(|line| line.trim() == "[[section]]"), Unreadable:
            "{name} is a recipe; `sudoku-press build` makes its puzzles"
        );
        let mut has_names = true;
        let parser: BoxedParser<'a> = if json::starts(&sample) {
            Box::new(json::Walker::new(text))
        } else if sample.trim_start().starts_with('<') {
            has_names = false;
            Box::new(xml::Games::new(text))
        } else if let Some(header) = table::Header::find(&sample, &origin, &reading)? {
            Box::new(table::TableRows::new(text, header))
        } else {
            (has_names, origin.may_have_answers) = (false, true);
            Box::new(text::Lines::new(text, &sample, &reading))
        };
        let mut collector = Collector::new(origin, reading.clone());
        // A table of one column is read as a list below its name.
        let heads_list = |name: &str| sample.lines().any(|it| is_same(it.trim_matches('"'), name));
        for name in reading.options.column.into_iter().filter(|it| !has_names && !heads_list(it)) {
            collector.remark(Remark::MissingColumn(name), 1, "");
        }
        Ok(Self { parser, collector })
    }

    /// Reads until more than `length` puzzles wait. Returns false at the end.
    fn fill(&mut self, length: usize, relay: &mut Relay) -> Result<bool> {
        let Self { parser, collector } = self;
        collector.reserve(length + 1);
        let is_relayed = relay.advance(&mut **parser, collector, length)?;
        // One entry more is read and kept back, since its solution or its map may yet follow.
        while !is_relayed && !collector.has_more_than(length) {
            match parser.advance(collector) {
                Ok(true) => {}
                Ok(false) => return collector.end().map(|()| false),
                Err(error) if error.kind() == ErrorKind::Io => {
                    return Err(error).context(format!("cannot read {}", collector.origin().name));
                }
                Err(error) => return Err(error),
            }
        }
        let name = &collector.origin().name;
        ensure!(
            collector.count() <= MAX_PUZZLES,
            Unreadable: "{name} holds more than {MAX_PUZZLES} puzzles; split it"
        );
        Ok(true)
    }
}

/// The puzzles of one input.
pub struct Reader<'a> {
    name: String,
    reading: Reading,
    /// The one in hand, and those that are open already.
    documents: VecDeque<InputDocument<'a>>,
    /// What was left out on opening them.
    warnings: Vec<Warning>,
    /// The sheets that are still to come.
    workbook: Option<Workbook>,
    /// How many puzzles its documents have had, and how many were in those of full grids alone.
    count: u64,
    full_count: u64,
    /// Reported once the puzzles before it are handed out.
    failure: Option<Error>,
    relay: Relay,
}

impl<'a> Reader<'a> {
    pub fn new(name: &str, source: Source<'a>, reading: Reading, pool: &Pool) -> Result<Self> {
        let (failure, cancel) = (|| format!("cannot read {name}"), source.cancel.clone());
        let (mut documents, mut workbook) = (VecDeque::new(), None);
        let (tables, warnings) = match source::open(source).with_context(failure)? {
            Unpacked::Text(text) => {
                let origin = Origin::new(name, "line");
                documents.push_back(InputDocument::of_text(text, origin, reading.clone())?);
                Default::default()
            }
            Unpacked::Parquet(file) => {
                (vec![(name.to_owned(), parquet::open(file, name, &reading)?)], Vec::new())
            }
            Unpacked::Array(stream) => numpy::of_array(stream, name, &reading)?,
            Unpacked::Zip(file) if numpy::is_archive(&file) => {
                numpy::of_archive(file, name, &reading, &cancel)?
            }
            Unpacked::Zip(file) => {
                workbook = Some(Workbook::open(file, &cancel).with_context(failure)?);
                Default::default()
            }
        };
        documents.extend(tables.into_iter().map(|(name, parser)| InputDocument {
            parser,
            collector: Collector::new(Origin::new(&name, "row"), reading.clone()),
        }));
        Ok(Self {
            name: name.into(),
            reading,
            documents,
            warnings,
            workbook,
            count: 0,
            full_count: 0,
            failure: None,
            relay: Relay::new(pool),
        })
    }

    /// About `length` more puzzles, or `None` at the end. An input without a puzzle is an error.
    pub fn next_batch(&mut self, length: usize) -> Result<Option<Batch>> {
        self.failure.take().map_or(Ok(()), Err)?;
        if self.documents.is_empty() {
            let Some((sheet, text)) = self.workbook.as_mut().and_then(Workbook::next_sheet) else {
                let none = error!(NoPuzzles: "no puzzle in any sheet of {}", self.name);
                return if self.count == 0 { Err(none) } else { Ok(self.last_warning()) };
            };
            let name = format!("{}, sheet {}", self.name, quoted(&sheet));
            let text = text.with_context(|| format!("cannot read {name}"))?;
            match InputDocument::of_text(text, Origin::new(&name, "row"), self.reading.clone()) {
                Ok(document) => self.documents.push_back(document),
                Err(error) => {
                    return Ok(Some(self.after(Batch::empty(Origin::new(&name, "row")), error)));
                }
            }
        }
        let Some(document) = self.documents.front_mut() else { return Ok(None) };
        let progress = document.fill(length, &mut self.relay);
        let is_end = !matches!(progress, Ok(true));
        if is_end {
            let count = document.collector.count();
            self.count += count;
            self.full_count += if document.collector.full_count() == count { count } else { 0 };
        }
        let mut batch = document.collector.take(is_end);
        batch.warnings.append(&mut self.warnings);
        self.documents.pop_front_if(|_| is_end);
        Ok(Some(match progress {
            Ok(_) => batch,
            Err(error) => self.after(batch, error),
        }))
    }

    /// What is said of sheets of solutions, which cannot be paired with their puzzles.
    fn last_warning(&mut self) -> Option<Batch> {
        let count =
            Some(std::mem::take(&mut self.full_count)).filter(|it| (1..self.count).contains(it))?;
        let (name, grids) = (&self.name, counted(count, "full grid"));
        let mut batch = Batch::empty(Origin::new(name, "row"));
        batch.warnings.push(
            WarningKind::Unread
                .says(format!("{name}: counted {grids} on sheets of their own among the puzzles")),
        );
        Some(batch)
    }

    /// Lets `error` follow `batch`. A sheet without puzzles is none, where others may have some.
    fn after(&mut self, mut batch: Batch, error: Error) -> Batch {
        if self.workbook.is_some() && error.kind() == ErrorKind::NoPuzzles {
            batch
                .warnings
                .push(WarningKind::Note.says(format!("{}: no puzzle", batch.origin.name)));
        } else {
            self.failure = Some(error);
        }
        batch
    }
}

/// Whether an argument that names no file is meant as a puzzle.
pub fn is_typed_puzzle(text: &str) -> bool {
    looks::holds_grid(text)
        || text.contains('\n')
        || text.contains("://")
        || text.starts_with('{')
        || !Notation::all_in(text).is_empty()
        || !text.contains('/') && looks::is_nearly_puzzle(text)
        || looks::words(text).any(looks::is_long_puzzle)
}
