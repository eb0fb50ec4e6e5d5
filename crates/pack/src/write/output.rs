//! What a caller asks to have written.

use std::fmt;
use std::io::Write;
use std::path::Path;

use sudoku_press_book::BookOptions;
use sudoku_press_common::internal::{Says, option};
use sudoku_press_common::{Result, WarningKind};

use super::description::Subject;
use super::destination::Destination;
use super::target::{OutputOptions, Selection, Target, unobeyed_by};
use crate::format::Format;
use crate::run::Run;

/// Where records go, and how. Files are replaced all together once they are whole, or not at all.
///
/// ```no_run
/// use sudoku_press_pack::{BookOptions, Output, Pack, PackOptions, Run};
///
/// let mut book = BookOptions::default();
/// book.title = Some("Sunday Sudoku".into());
/// let output = Output::file("sunday.pdf").and_file("sunday.jsonl.gz").with_book(book);
/// Pack::new(&PackOptions::default())?.write(output, &Run::default())?;
/// # Ok::<(), sudoku_press_pack::Error>(())
/// ```
#[must_use]
pub struct Output<'a> {
    destinations: Vec<Destination<'a>>,
    covers: Vec<Destination<'a>>,
    options: OutputOptions,
    book: BookOptions,
}

/// An output to any `destinations`, of which there is at least one.
pub fn output_to<'a>(
    destinations: Vec<Destination<'a>>,
    covers: Vec<Destination<'a>>,
) -> Output<'a> {
    Output { destinations, covers, options: OutputOptions::default(), book: BookOptions::default() }
}

impl fmt::Debug for Output<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.destinations.iter().map(Destination::name)).finish()
    }
}

impl<'a> Output<'a> {
    /// The file at `path`. Its extension picks the format, and `.gz` compresses.
    pub fn file(path: impl AsRef<Path>) -> Self {
        output_to(Vec::new(), Vec::new()).and_file(path)
    }

    /// `writer`, which is given `format` as the records come, in pieces of some kilobytes.
    pub fn writer(writer: impl Write + 'a, format: Format) -> Self {
        output_to(vec![Destination::writer(writer, format)], Vec::new())
    }

    /// Writes the same records to a file too.
    pub fn and_file(mut self, path: impl AsRef<Path>) -> Self {
        self.destinations.push(Destination::file(path.as_ref()));
        self
    }

    /// Sets how records are written. An option that nothing would obey is an error.
    pub fn with_options(self, options: OutputOptions) -> Self {
        Self { options, ..self }
    }

    /// Sets how books and pictures look. An option that nothing would obey gets a warning.
    pub fn with_book(self, book: BookOptions) -> Self {
        Self { book, ..self }
    }

    /// Writes the cover of the first book too: all of it to a PDF file, or its front to a PNG.
    pub fn with_cover_file(mut self, path: impl AsRef<Path>) -> Self {
        self.covers.push(Destination::file(path.as_ref()));
        self
    }

    pub(crate) fn targets(self, run: &Run) -> Result<Vec<Target<'a>>> {
        self.targets_of(Subject::Puzzles, run)
    }

    pub(crate) fn targets_of(self, subject: Subject, run: &Run) -> Result<Vec<Target<'a>>> {
        let Self { destinations, covers, options, book } = self;
        // The option overrides the extension of a lone file, and nothing else.
        let overrides = |it: &Destination| destinations.len() == 1 && it.path.is_some();
        let format = |it| options.format.filter(|_| overrides(it)).or(it.format).or(options.format);
        let formats: Vec<_> = destinations.iter().map(format).collect();
        options.check(&formats)?;
        let obeys = match subject {
            Subject::Explanations => Format::obeys_in_steps,
            _ => Format::obeys,
        };
        let idle = unobeyed_by(&book, &formats, obeys);
        run.warn(idle.into_iter().map(|it| WarningKind::Doubtful.says(it.1)));

        let target = |(destination, &format)| Target {
            destination,
            options: OutputOptions { format, ..options.clone() },
            book: book.clone(),
            covers: Vec::new(),
            selection: Selection::default(),
        };
        let mut targets: Vec<_> = destinations.into_iter().zip(&formats).map(target).collect();
        // Without a book, the first target is refused for having a cover.
        let first_book = formats.iter().position(|&format| format == Some(Format::Pdf));
        if !covers.is_empty() && formats.iter().filter(|&&it| it == Some(Format::Pdf)).count() > 1 {
            let (cover, book) =
                (option("cover"), targets[first_book.unwrap_or(0)].destination.name());
            let doubt = format!("{cover} is that of the first book, {book}; the others get none");
            run.warn([WarningKind::Doubtful.says(doubt)]);
        }
        targets[first_book.unwrap_or(0)].covers = covers;
        Ok(targets)
    }
}
