//! What the commands that read puzzles share: their inputs, and their report on standard error.

mod convert;
mod report;
mod survey;

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
pub use convert::{Task, convert, split, why_improper};
pub use report::Report;
use sudoku_press_core::{Size, Variant};

use crate::exit;
use crate::parallel::Threads;
use crate::read::{self, Batch, Invalid, Reader, Source};

#[derive(clap::Args)]
pub struct InputArgs {
    /// A file in any format, `-` for standard input, or a puzzle typed out [default: -]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,

    /// The size that the puzzles must have: 4, 6, 8, 9, 12 or 16 [default: told by their length]
    #[arg(long, value_name = "N")]
    size: Option<Size>,

    /// The variant of puzzles that do not state theirs: classic, diagonal or windoku
    #[arg(long, value_name = "V")]
    variant: Option<Variant>,

    /// Go on past puzzles that cannot be read, and count them
    #[arg(long)]
    skip_invalid: bool,

    #[command(flatten)]
    pub threads: Threads,

    /// No progress and no closing summary
    #[arg(short, long)]
    pub quiet: bool,
}

impl InputArgs {
    /// The inputs as they were given, with `-` where none was.
    pub fn paths(&self) -> Result<Vec<PathBuf>> {
        let dashes = self.inputs.iter().filter(|path| path.as_os_str() == "-").count();
        ensure!(dashes <= 1, "standard input can be read only once; give `-` one time");
        Ok(if self.inputs.is_empty() { vec!["-".into()] } else { self.inputs.clone() })
    }

    pub fn options(&self, keep_fields: bool) -> read::Options {
        let Self { size, variant, skip_invalid, .. } = *self;
        read::Options { size, variant, skip_invalid, keep_fields, lenient_shape: false }
    }
}

/// One input, known to exist.
pub struct Input {
    pub name: String,
    pub options: read::Options,
    place: Place,
}

enum Place {
    Path(PathBuf),
    StandardInput,
    Typed(String),
    /// A stream, copied to a temporary file.
    Copied(File),
}

impl Input {
    /// `position` is that of the argument among the inputs, from 0.
    pub fn new(argument: &Path, position: usize, options: read::Options) -> Result<Self> {
        let typed = argument.to_str().filter(|text| read::is_typed_puzzle(text));
        let (name, place) = match (argument.metadata(), typed) {
            _ if argument.as_os_str() == "-" => ("standard input".into(), Place::StandardInput),
            (Ok(_), _) => return Ok(Self::file(argument, options)),
            (Err(_), Some(text)) => {
                (format!("argument {}", position + 1), Place::Typed(text.into()))
            }
            (Err(error), None) => {
                let name = argument.display();
                return Err(error).context(format!("{name} is not a puzzle, nor a file to read"));
            }
        };
        Ok(Self { name, options, place })
    }

    pub fn file(path: &Path, options: read::Options) -> Self {
        Self { name: path.display().to_string(), options, place: Place::Path(path.to_owned()) }
    }

    /// Makes sure that the input can be read more than once.
    fn make_repeatable(&mut self) -> Result<()> {
        if matches!(&self.place, Place::Path(path) if path.is_file()) {
            return Ok(());
        }
        let (mut source, mut copy) = (self.source()?, tempfile::tempfile()?);
        let copied = match &mut source {
            Source::File(file) => io::copy(file, &mut copy),
            Source::Stream(stream) => io::copy(stream, &mut copy),
        };
        copied.with_context(|| format!("cannot copy {} to a temporary file", self.name))?;
        self.place = Place::Copied(copy);
        Ok(())
    }

    fn source(&self) -> Result<Source> {
        Ok(match &self.place {
            Place::Path(path) => Source::open(path)?,
            Place::Typed(text) => Source::Stream(Box::new(Cursor::new(text.clone()))),
            Place::Copied(file) => {
                let mut file = file.try_clone()?;
                file.rewind()?;
                Source::File(file)
            }
            Place::StandardInput => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                    exit::say(format_args!("type or paste puzzles, and end with {end}"));
                }
                Source::Stream(Box::new(io::stdin()))
            }
        })
    }

    /// The puzzles of the input, ending with its first error.
    pub fn batches(&self, pace: Pace) -> impl Iterator<Item = Result<Batch>> {
        let reader = self.source().and_then(|source| Reader::new(&self.name, source, self.options));
        let (mut reader, mut count) = (Some(reader), 0);
        std::iter::from_fn(move || {
            let mut open = match reader.take()? {
                Ok(open) => open,
                Err(error) => return Some(Err(error)),
            };
            let batch = open.next_batch(pace.length(count)).map_err(with_advice).transpose()?;
            if let Ok(batch) = &batch {
                count += batch.entries.len();
                reader = Some(Ok(open));
            }
            Some(batch)
        })
    }
}

fn with_advice(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref::<Invalid>() {
        Some(invalid) => anyhow::anyhow!("{invalid} (--skip-invalid goes on past it)"),
        None => error,
    }
}

/// How long the work on one puzzle may take, which decides how many make a job.
#[derive(Clone, Copy)]
pub enum Pace {
    /// Microseconds: solving.
    Quick,
    /// Up to seconds: grading and drawing.
    Slow,
}

impl Pace {
    /// Slow jobs start small, so that even a short list of hard puzzles uses every core.
    fn length(self, done: usize) -> usize {
        match self {
            Self::Quick => 512,
            Self::Slow => (done / 32).clamp(1, 256),
        }
    }
}

/// The items of `results` up to and including the first error.
fn until_error<T>(results: impl Iterator<Item = Result<T>>) -> impl Iterator<Item = Result<T>> {
    let mut results = Some(results);
    std::iter::from_fn(move || {
        let result = results.as_mut()?.next()?;
        results.take_if(|_| result.is_err());
        Some(result)
    })
}
