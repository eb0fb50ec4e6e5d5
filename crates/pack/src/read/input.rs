//! Where puzzles are read from.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::{fmt, mem};

use same_file::Handle;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, Stream, bail};
use sudoku_press_core::Cancel;

use super::entry::{Batch, Entry};
use super::options::{Purpose, ReadOptions, Reading};
use super::reader::Reader;
use super::source::Source;
use crate::identity::Identity;
use crate::run::{Run, until_error};

/// Puzzles in any format that is read, which is told from the content.
pub struct Input<'a> {
    pub(crate) name: String,
    /// The file that it is, which no output may replace.
    pub(crate) identity: Option<Identity>,
    store: Store<'a>,
}

enum Store<'a> {
    Path(PathBuf),
    Stream(Stream<'a>),
    /// A stream, copied to a temporary file.
    Copied(File),
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Input").field(&self.name).finish()
    }
}

impl<'a> Input<'a> {
    /// The file at `path`. For [`verify`](crate::verify), it may also be a pack folder.
    pub fn file(path: impl AsRef<Path>) -> Self {
        let path = path.as_ref();
        let (name, identity) = (path.display().to_string(), Some(Identity::Path(path.into())));
        Self { name, identity, store: Store::Path(path.to_owned()) }
    }

    /// What `reader` gives. Messages call it `name`.
    pub fn reader(name: &str, reader: impl Read + Send + 'a) -> Self {
        Self { name: name.to_owned(), identity: None, store: Store::Stream(Box::new(reader)) }
    }

    pub(crate) fn folder(&self) -> Option<&Path> {
        match &self.store {
            Store::Path(path) if path.is_dir() => Some(path),
            _ => None,
        }
    }

    /// Makes sure that the input can be read more than once.
    pub(crate) fn make_repeatable(&mut self, cancel: &Cancel) -> Result<()> {
        if matches!(&self.store, Store::Path(path) if path.is_file()) {
            return Ok(());
        }
        let (mut source, mut copy) = (self.source(cancel)?, tempfile::tempfile()?);
        let copied = io::copy(&mut source.stream, &mut copy);
        copied.with_context(|| format!("cannot copy {} to a temporary file", self.name))?;
        self.store = Store::Copied(copy);
        Ok(())
    }

    fn source(&mut self, cancel: &Cancel) -> Result<Source<'a>> {
        let failure = || format!("cannot read {}", self.name);
        let file = match &mut self.store {
            Store::Stream(stream) => {
                return Ok(Source::stream(mem::replace(stream, Box::new(io::empty())), cancel));
            }
            Store::Path(path) if path.is_dir() => {
                bail!("{}: it is a folder; name the files in it", failure())
            }
            Store::Path(path) => File::open(path),
            Store::Copied(file) => file.rewind().and_then(|()| file.try_clone()),
        };
        file.and_then(|file| Source::file(file, cancel)).with_context(failure)
    }

    /// The puzzles of the input, ending with its first error.
    pub(crate) fn batches(
        &mut self,
        reading: &Reading,
        pace: Pace,
        run: &Run,
    ) -> impl Iterator<Item = Result<Batch>> + Send + use<'a> {
        let source = self.source(run.cancel());
        let mut reader =
            source.and_then(|source| Reader::new(&self.name, source, reading.clone(), &run.pool));
        let (run, mut count) = (run.clone(), 0);
        until_error(std::iter::from_fn(move || {
            let next = || reader.as_mut().map_err(|it| it.clone())?.next_batch(pace.length(count));
            let batch = run.attempt(next).transpose()?;
            Some(batch.inspect(|batch| count += batch.entries.len()))
        }))
    }

    /// The same, one at a time, with the warnings told to `run`.
    pub(crate) fn entries(
        mut self,
        reading: &Reading,
        run: &Run,
    ) -> impl Iterator<Item = Result<Entry>> + Send + use<'a> {
        let observer = run.clone();
        run.one_by_one(self.batches(reading, Pace::Quick, run).map(move |batch| {
            let Batch { entries, warnings, .. } = batch?;
            observer.warn(warnings);
            Ok(entries)
        }))
    }
}

/// The puzzles of `input`, as they are read. An error ends them, and having none is an error.
///
/// ```
/// use sudoku_press_pack::{Field, Input, ReadOptions, Run, read};
///
/// let table = "Puzzle;Difficulty\n1.....2..3.....4;easy\n";
/// let input = Input::reader("the table", table.as_bytes());
/// let entries = read(input, &ReadOptions::default(), &Run::default());
/// let entries = entries.collect::<Result<Vec<_>, _>>()?;
/// assert_eq!((entries[0].line, entries[0].stated(Field::Difficulty)), (2, Some("easy")));
/// # Ok::<(), sudoku_press_pack::Error>(())
/// ```
pub fn read<'a>(
    input: Input<'a>,
    options: &ReadOptions,
    run: &Run,
) -> impl Iterator<Item = Result<Entry>> + Send + use<'a> {
    input.entries(&Reading::new(options, Purpose::Checking), run)
}

/// `input`, which reads from the open file `handle`.
pub fn with_identity(input: Input<'_>, handle: io::Result<Handle>) -> Input<'_> {
    Input { identity: Identity::of_handle(handle), ..input }
}

/// How long the work on one puzzle may take, which decides how many make a job.
#[derive(Clone, Copy)]
pub enum Pace {
    /// Microseconds: solving.
    Quick,
    /// Up to seconds: grading and drawing.
    Slow,
    /// Seconds as a rule: grading with nested chains.
    Single,
    /// Each gives so many records, or as much as they.
    Multiplied(u64),
}

impl Pace {
    /// Slow jobs start small, so that even a short list of hard puzzles uses every core.
    fn length(self, done: usize) -> usize {
        match self {
            Self::Quick => 512,
            Self::Slow => (done / 32).clamp(1, 256),
            Self::Single => 1,
            Self::Multiplied(each) => Self::Slow.length(done).min(512 / each as usize).max(1),
        }
    }
}
