//! All the outputs of a run, together.

use std::path::{Path, PathBuf};

use sudoku_press_book::Measures;
use sudoku_press_book::internal::Outline;
use sudoku_press_common::internal::{Blame, Context, Says, blame, check_cancel, ensure, option};
use sudoku_press_common::{Result, WarningKind};

use super::description::Description;
use super::destination::Destination;
use super::encoder::{Encoder, OutputEncoder, Piece};
use super::sink::{Prepared, Sink};
use super::spec::OutputSpec;
use super::staging::Staging;
use super::target::Target;
use crate::field::Field;
use crate::format::Format;
use crate::run::Run;

/// A cover that is called so is more likely a maker's art than a file to write.
const OTHER_PICTURES: [&str; 7] = ["jpg", "jpeg", "tif", "tiff", "webp", "gif", "heic"];

/// One output that was finished.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// Its file, unless it is a stream. Pictures add their numbers to this name.
    pub path: Option<PathBuf>,
    /// Its format.
    pub format: Format,
    /// How many records it holds.
    pub count: u64,
    /// The files of a book's cover, with `-` for a stream.
    pub covers: Vec<PathBuf>,
    /// A book's page count and sizes.
    pub measures: Option<Measures>,
}

/// Dropping them unfinished leaves every older file as it was.
pub struct Outputs<'a> {
    sinks: Vec<(Sink<'a>, Written)>,
    staging: Staging,
    pub encoder: Encoder,
    /// Whether any shows something that comes from grading.
    pub needs_grade: bool,
    /// Whether a record so far has no rating for want of nested chains.
    wants_nested: bool,
    run: Run,
}

impl<'a> Outputs<'a> {
    pub fn open(targets: Vec<Target<'a>>, description: &Description, run: &Run) -> Result<Self> {
        let mut staging = Staging::new(description.protected.clone(), run.temporaries.clone());
        // Opening a FIFO waits for its reader, so every target is checked first.
        let mut checked = Vec::new();
        for target in &targets {
            let place =
                target.destination.path.iter().map(|it| format!("cannot write {}", it.display()));
            let result = check(target, description, &mut staging, run);
            checked.push(place.fold(result, Context::context)?);
        }
        let (mut sinks, mut encoders, mut needs_grade) = (Vec::new(), Vec::new(), false);
        for (target, (spec, outline, prepared)) in targets.into_iter().zip(checked) {
            let name = target.destination.name();
            let written = Written {
                path: target.destination.path.clone().filter(|_| !spec.is_stream),
                format: spec.format,
                count: 0,
                covers: target
                    .covers
                    .iter()
                    .map(|it| it.path.clone().unwrap_or("-".into()))
                    .collect(),
                measures: None,
            };
            let opened = Sink::open(target, prepared, &spec, description, &mut staging, run);
            let (sink, encoding) = opened.with_context(|| format!("cannot write {name}"))?;
            run.warn(spec.note(&name, &outline));
            needs_grade |= description.rated && (spec.shows_grade() || sink.needs_grade());
            sinks.push((sink, written));
            encoders.push(OutputEncoder { name, spec, encoding });
        }
        Ok(Self {
            sinks,
            staging,
            encoder: Encoder(encoders.into()),
            needs_grade,
            wants_nested: false,
            run: run.clone(),
        })
    }

    /// Whether any shows the ids of puzzles.
    pub fn needs_id(&self) -> bool {
        self.encoder.0.iter().any(|output| output.spec.has(Field::Id))
    }

    /// Takes the next piece. Fails once nobody is left to read any output.
    pub fn write(&mut self, piece: Piece) -> Result<()> {
        self.wants_nested |= piece.wants_nested;
        let outputs = self.sinks.iter_mut().zip(self.encoder.0.iter());
        for (((sink, written), encoder), (count, encoded)) in outputs.zip(piece.shares) {
            written.count += count;
            let result = sink.write(encoded, &mut self.staging);
            result.with_context(|| format!("cannot write {}", encoder.name))?;
        }
        ensure!(!self.sinks.iter().all(|(sink, _)| sink.is_closed()), Closed: "the pipe was closed");
        Ok(())
    }

    /// Finishes every output, and only then renames them all. Also gives the path of every file,
    /// covers and pictures included.
    pub fn finish(mut self) -> Result<(Vec<Written>, Vec<PathBuf>)> {
        let mut all = Vec::new();
        for ((sink, written), encoder) in self.sinks.into_iter().zip(self.encoder.0.iter()) {
            let failure = || format!("cannot write {}", encoder.name);
            all.push(Written {
                measures: sink.finish(&mut self.staging, &self.run).with_context(failure)?,
                ..written
            });
        }
        check_cancel(self.run.cancel())?;
        self.run.warn(self.wants_nested.then(|| {
            let flag = option("nested");
            WarningKind::Note
                .says(format!("a puzzle is too hard to have a rating; {flag} goes further"))
        }));
        Ok((all, self.staging.commit()?))
    }
}

/// Says of each of `targets` in turn what [`Outputs::open`] would, but touches no file.
pub fn check_each<'a>(
    targets: impl Iterator<Item = Target<'a>>,
    description: &Description,
    run: &Run,
) -> impl Iterator<Item = Result<()>> {
    let mut staging = Staging::new(description.protected.clone(), run.temporaries.clone());
    targets.map(move |target| {
        let (spec, outline, _) = check(&target, description, &mut staging, run)?;
        run.warn(spec.note(&target.destination.name(), &outline));
        Ok(())
    })
}

/// What `target` takes of `all`, and how it writes that.
pub fn select(target: &Target, all: &Description) -> Result<(OutputSpec, Outline)> {
    let mut outline = all.outline.clone();
    outline.groups.retain(|group| target.selection.takes(group.section.as_deref()));
    ensure!(
        !outline.groups.is_empty(),
        "{}its `split` or `sections` selects no puzzle",
        blame(&["sections", "split"])
    );
    Ok((OutputSpec::new(target, all, &outline)?, outline))
}

/// Refuses all that can be refused of `target` without touching a file, and tells what it selects.
fn check(
    target: &Target,
    all: &Description,
    staging: &mut Staging,
    run: &Run,
) -> Result<(OutputSpec, Outline, Prepared)> {
    let (spec, outline) = select(target, all)?;
    staging.claim(&target.destination).blaming(&["path"])?;
    for cover in &target.covers {
        let claimed = claim_cover(cover, staging).blaming(&["cover"]);
        claimed.with_context(|| format!("its cover {}", cover.name()))?;
    }
    let prepared = Prepared::new(target, &spec, all, &outline, run)?;
    staging.protect(prepared.files(target))?;
    Ok((spec, outline, prepared))
}

fn claim_cover(cover: &Destination, staging: &mut Staging) -> Result<()> {
    let extension = cover.path.as_deref().and_then(Path::extension).unwrap_or_default();
    ensure!(
        cover.format.is_none_or(|it| matches!(it, Format::Pdf | Format::Png))
            && !OTHER_PICTURES.iter().any(|it| extension.eq_ignore_ascii_case(it)),
        "a cover is a PDF, or a PNG of its front; to put a picture on it, use {}",
        option("cover-art")
    );
    ensure!(!cover.is_terminal, "pdf is not for a terminal; name a file");
    staging.claim(cover)
}
