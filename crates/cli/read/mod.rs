//! Readers: puzzles from anyone's files, streamed, with the format told from the content.
//!
//! [`source`] undoes compression, encodings and line ends. One [`Parser`] for each family of
//! formats finds the puzzles, and hands their text to [`Found`], which alone makes grids of it.

mod columns;
mod found;
mod json;
mod parquet;
mod source;
mod symbols;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod xml;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use found::Found;
use source::Content;
use sudoku_press_core::{Grid, Size, Variant};
pub use symbols::is_ruined_number;

use crate::record::Field;

/// The most puzzles that one input may hold.
const MAX_PUZZLES: u64 = 1_000_000_000;

/// How to read what a file does not say itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub size: Option<Size>,
    pub variant: Option<Variant>,
    /// Whether a puzzle that `size` or `variant` does not fit is read as classic, not refused.
    pub lenient_shape: bool,
    /// Whether to go on past what cannot be read, listing it in [`Batch::skipped`].
    pub skip_invalid: bool,
    /// Whether to keep the fields that stand beside a puzzle.
    pub keep_fields: bool,
}

/// Where bytes come from.
pub enum Source {
    File(File),
    Stream(Box<dyn Read>),
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        let failure = || format!("cannot read {}", path.display());
        ensure!(!path.is_dir(), "{}: it is a folder; name the files in it", failure());
        File::open(path).map(Self::File).with_context(failure)
    }
}

/// The name of an input, for messages.
#[derive(Debug)]
pub struct Origin {
    pub name: String,
    /// What positions count: lines, or the rows of a parquet file.
    unit: &'static str,
    /// Whether it is plain text, which alone may have [`Answer`]s.
    pub may_have_answers: bool,
}

impl Origin {
    /// Such as `a.csv, line 7`.
    pub fn at(&self, line: u64) -> impl fmt::Display {
        fmt::from_fn(move |f| write!(f, "{}, {} {line}", self.name, self.unit))
    }
}

/// One puzzle as it was read.
#[derive(Clone, Debug)]
pub struct Entry {
    pub puzzle: Grid,
    /// Where it starts, from 1.
    pub line: u64,
    /// What the file says of it, unchecked. An empty `rating` is a null.
    stated: Vec<(Field, String)>,
}

impl Entry {
    pub fn stated(&self, field: Field) -> Option<&str> {
        self.stated.iter().find(|(name, _)| *name == field).map(|(_, text)| text.as_str())
    }

    /// A stated field, if it is a `T`.
    pub fn value<T: FromStr>(&self, field: Field) -> Option<T> {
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
    /// What was passed over under [`Options::skip_invalid`], as messages.
    pub skipped: Vec<String>,
    /// In the last batch: what else the user should know of how the input was read.
    pub notes: Vec<String>,
}

/// The input is readable, but holds no puzzle.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoPuzzles(String);

/// A puzzle cannot be read, and [`Options::skip_invalid`] would go on past it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(String);

trait Parser {
    /// Reads a little more into `found`. Returns false at the end of the input.
    fn advance(&mut self, found: &mut Found) -> Result<bool>;
}

/// The puzzles of one input.
pub struct Reader {
    /// `None` once the input has ended or failed.
    parser: Option<Box<dyn Parser>>,
    found: Found,
    /// Reported once the puzzles before it are handed out.
    failure: Option<anyhow::Error>,
}

impl Reader {
    pub fn new(name: &str, source: Source, options: Options) -> Result<Self> {
        let failure = || format!("cannot read {name}");
        let content = source::open(source).with_context(failure)?;
        let (mut unit, mut may_have_answers, mut sample) = ("line", false, String::new());
        let parser: Box<dyn Parser> = match content {
            Content::Parquet(file) => {
                unit = "row";
                Box::new(parquet::Rows::open(file, name, options.keep_fields)?)
            }
            Content::Text(mut text) => {
                sample = text.sample().with_context(failure)?;
                ensure!(
                    !sample.lines().any(|line| line.trim() == "[[section]]"),
                    "{name} is a recipe; `sudoku-press build` makes its puzzles"
                );
                if json::starts(&sample) {
                    Box::new(json::Walker::new(text))
                } else if sample.trim_start().starts_with('<') {
                    Box::new(xml::Games::new(text))
                } else if let Some(header) = table::Header::find(&sample, name)? {
                    Box::new(table::Rows::new(text, header)?)
                } else {
                    may_have_answers = true;
                    Box::new(text::Lines::new(text, &sample, options.size))
                }
            }
        };
        let mut found =
            Found::new(Origin { name: name.to_owned(), unit, may_have_answers }, options);
        found.learn_alphabet(&sample);
        Ok(Self { parser: Some(parser), found, failure: None })
    }

    /// About `length` more puzzles, or `None` at the end. An input without a puzzle is an error.
    pub fn next_batch(&mut self, length: usize) -> Result<Option<Batch>> {
        let Some(parser) = &mut self.parser else {
            return self.failure.take().map_or(Ok(None), Err);
        };
        self.found.reserve(length + 1);
        // One entry more is read and kept back, since a solution may yet follow it.
        let mut progress = Ok(true);
        while matches!(progress, Ok(true)) && self.found.waiting() <= length {
            progress = parser.advance(&mut self.found);
        }
        let name = &self.found.origin().name;
        self.failure = match progress {
            _ if self.found.count() > MAX_PUZZLES => {
                Some(anyhow!("{name} holds more than {MAX_PUZZLES} puzzles; split it"))
            }
            Ok(true) => return Ok(Some(self.found.take(false))),
            Ok(false) => (self.found.count() == 0).then(|| self.found.no_puzzles().into()),
            Err(error) if error.is::<std::io::Error>() => {
                Some(error.context(format!("cannot read {name}")))
            }
            Err(error) => Some(error),
        };
        self.parser = None;
        Ok(Some(self.found.take(true)))
    }
}

/// Gives each puzzle of the file at `path` to `each`, and stops at the first that is unreadable.
///
/// `size` and `variant` apply to those puzzles of that size that do not state their own shape.
pub fn each_puzzle(
    path: &Path,
    size: Size,
    variant: Variant,
    mut each: impl FnMut(Grid),
) -> Result<()> {
    let options = Options {
        size: Some(size),
        variant: Some(variant),
        lenient_shape: true,
        ..Options::default()
    };
    let mut reader = Reader::new(&path.display().to_string(), Source::open(path)?, options)?;
    while let Some(batch) = reader.next_batch(1024)? {
        batch.entries.into_iter().for_each(|entry| each(entry.puzzle));
    }
    Ok(())
}

/// Whether an argument that names no file is meant as a puzzle.
pub fn is_typed_puzzle(text: &str) -> bool {
    columns::holds_grid(text)
        || text.contains('\n')
        || text.starts_with('{')
        || text::is_solo_id(text)
}
