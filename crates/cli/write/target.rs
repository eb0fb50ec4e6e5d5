//! What the user asked to have written: the output flags, and the plain targets they resolve to.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::book::{self, Solutions};
use crate::exit;
use crate::format::{Blank, Format};
use crate::record::{Field, Section};

/// The output flags, which mean the same on every command.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// A file to write, or `-` for standard output; repeatable. The extension picks the format,
    /// and `.gz` compresses
    #[arg(short, long, value_name = "FILE")]
    pub output: Vec<PathBuf>,

    /// json, jsonl, txt, line, sdm, csv, parquet, opensudoku, pdf, svg or png [default: txt on a
    /// terminal; in a pipe line, or jsonl where a line would lose something]
    #[arg(long, value_name = "F")]
    pub format: Option<Format>,

    /// The fields of json, jsonl, csv and parquet, in order: index, id, puzzle, status, solution,
    /// clues, difficulty, rating, techniques, effort, size, variant, regions, section, split,
    /// copy, date, steps
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub fields: Option<Vec<Field>>,

    /// The character of an empty cell [default: .]
    #[arg(long, value_name = "C", allow_hyphen_values = true)]
    pub blank: Option<Blank>,

    /// Whether txt, pdf and pictures show solutions: end, none or only [default: end]
    #[arg(long, value_name = "WHERE")]
    pub solutions: Option<Solutions>,

    /// Also write the book's cover to this PDF file
    #[arg(long, value_name = "FILE")]
    pub cover: Option<PathBuf>,

    #[command(flatten)]
    pub book: book::Options,
}

/// One output. What is `None` takes its default.
#[derive(Clone, Default)]
pub struct Target {
    /// `None` is standard output.
    pub path: Option<PathBuf>,
    /// By default, what the extension says.
    pub format: Option<Format>,
    pub fields: Option<Vec<Field>>,
    pub blank: Option<Blank>,
    pub solutions: Option<Solutions>,
    pub book: book::Options,
    pub cover: Option<PathBuf>,
    pub selection: Selection,
}

/// Which puzzles of a pack an output takes: those that meet both conditions. By default, all.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub split: Option<String>,
    /// Names of sections.
    pub sections: Option<Vec<String>>,
}

impl Selection {
    pub fn takes(&self, section: Option<&Section>) -> bool {
        let in_split = |split| section.is_some_and(|it| it.split.as_ref() == Some(split));
        let is_named = |names: &Vec<_>| section.is_some_and(|it| names.contains(&it.name));
        self.split.as_ref().is_none_or(in_split) && self.sections.as_ref().is_none_or(is_named)
    }
}

impl Target {
    /// The format that the flag or the extension names, if either does.
    pub fn named_format(&self) -> Option<Format> {
        self.format.or_else(|| Format::of_path(self.path.as_deref()?))
    }
}

impl OutputArgs {
    /// One target for each `-o`, or for standard output. A flag that no output would obey is
    /// refused where it would have changed the data, and gets a warning where it is one of books.
    pub fn targets(&self) -> Result<Vec<Target>> {
        let standard_output = [PathBuf::from("-")];
        let paths = if self.output.is_empty() { &standard_output } else { &self.output[..] };
        let mut targets: Vec<Target> =
            paths.iter().map(|path| self.target(path, paths.len() == 1)).collect();

        let formats: Vec<_> = targets.iter().map(Target::named_format).collect();
        let any = |obeys: fn(Format) -> bool| formats.iter().any(|it| it.is_none_or(obeys));
        ensure!(
            self.format.is_none() || formats.contains(&self.format),
            "--format changes none of several outputs that each have an extension; leave it out"
        );
        ensure!(
            self.fields.is_none() || any(Format::has_fields),
            "--fields is for json, jsonl, csv and parquet, and no output is one of them"
        );
        ensure!(
            self.solutions.is_none() || any(Format::is_printed),
            "--solutions is for txt, pdf and pictures; elsewhere choose the columns with --fields"
        );
        let named: Vec<Format> = formats.iter().flatten().copied().collect();
        for (flag, cause) in self.book.unobeyed(&named) {
            exit::warn(format_args!("--{flag} {cause}"));
        }
        if self.cover.is_some() {
            let book = formats.iter().position(|&format| format == Some(Format::Pdf));
            // Without a book, the first target is refused for having a cover.
            targets[book.unwrap_or(0)].cover = self.cover.clone();
        }
        Ok(targets)
    }

    fn target(&self, path: &Path, is_alone: bool) -> Target {
        Target {
            path: (path != Path::new("-")).then(|| path.to_owned()),
            format: self.format.filter(|_| is_alone || Format::of_path(path).is_none()),
            fields: self.fields.clone(),
            blank: self.blank,
            solutions: self.solutions,
            book: self.book.clone(),
            ..Target::default()
        }
    }
}
