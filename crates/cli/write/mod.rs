//! Writers: records become files, all of them or none.
//!
//! [`Outputs::open`] refuses what can be refused before any work. Workers turn records into
//! [`Piece`]s with an [`Encoder`], the ordered thread hands those to [`Outputs::write`], and
//! [`Outputs::finish`] puts the files in place. No byte depends on where the pieces were cut.

mod boxed;
mod chores;
mod destination;
mod encoder;
mod field;
mod format;
mod gzip;
mod layout;
mod parquet;
mod sink;
mod steps;
mod target;
mod text;

use std::path::PathBuf;

use anyhow::{Context, Error, Result, ensure};

use self::chores::Chores;
use self::destination::{Place, Staging};
use self::encoder::OutputEncoder;
pub use self::encoder::{Encoder, Piece};
pub use self::field::Field;
pub use self::format::{Blank, Format};
use self::layout::Layout;
pub use self::parquet::EPOCH as PARQUET_EPOCH;
use self::sink::Sink;
pub use self::steps::StepData;
pub use self::target::{OutputArgs, Selection, Target};
pub use self::text::JSON_FORMAT;
pub use self::text::looks_like_formula;
use crate::book::{Book, Outline, Pictures};
use crate::exit::PipeClosed;

/// What a command's records are, which decides their default fields and formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Proper puzzles.
    Puzzles,
    /// Full grids, each in both `puzzle` and `solution` of its record.
    Grids,
    /// The answers of `solve`.
    Solutions,
    /// The answers of `rate`.
    Ratings,
    /// Those of `rate` with their steps, which txt puts in words.
    Explanations,
}

/// What is about to be written.
pub struct Description {
    pub content: Content,
    /// The shapes, sections and counts.
    pub outline: Outline,
    /// Whether the outline is a first look at some input, where levels are not yet known.
    pub estimated: bool,
    pub seed: Option<u64>,
    pub generator: Option<u32>,
    /// False under `--no-rating`.
    pub rated: bool,
    /// Those of `section`, `split`, `copy` and `date` that are in use.
    pub extra_fields: Vec<Field>,
    /// Inputs and exclusions, which no output may replace. `-` is standard input.
    pub protected: Vec<PathBuf>,
}

impl Description {
    /// Rated records with no seed, extra field or input.
    pub fn new(content: Content, outline: Outline) -> Self {
        Self {
            content,
            outline,
            estimated: false,
            seed: None,
            generator: None,
            rated: true,
            extra_fields: Vec::new(),
            protected: Vec::new(),
        }
    }
}

/// A target that has passed every check that touches no file.
struct Plan {
    target: Target,
    place: Place,
    cover: Option<Place>,
    book: Option<Book>,
    encoder: OutputEncoder,
    /// Lines for the closing summary.
    notes: Vec<String>,
}

impl Plan {
    fn new(target: Target, description: &Description, staging: &mut Staging) -> Result<Self> {
        let place = Place::of(target.path.as_deref())?;
        let mut outline = description.outline.clone();
        outline.groups.retain(|group| target.selection.takes(group.section.as_deref()));
        ensure!(!outline.groups.is_empty(), "its `split` or `sections` selects no puzzle");
        let layout = Layout::new(&target, &place, description, &outline)?;
        let (format, has_cover) = (layout.format, target.cover.is_some());
        let is_picture = matches!(format, Format::Svg | Format::Png);
        ensure!(
            !target.path.as_deref().is_some_and(format::is_gzip)
                || !(format.is_binary() || is_picture),
            "`.gz` is for text formats, not for {format}; leave it out"
        );
        ensure!(
            !(format.is_binary() && place.is_terminal()),
            "{format} is not for a terminal; name a file with -o"
        );
        ensure!(!has_cover || format == Format::Pdf, "a cover needs a book; add -o book.pdf");
        if is_picture {
            let count = outline.groups.iter().map(|group| group.count).fold(0, u64::saturating_add);
            sink::check_picture_count(&place, layout.solutions, count)?;
        }
        staging.claim(&place)?;

        let mut claim_cover = |path: &PathBuf| {
            ensure!(Format::of_path(path).is_none_or(|it| it == Format::Pdf), "a cover is a PDF");
            let place = Place::of(Some(path.as_path()).filter(|path| path.as_os_str() != "-"))?;
            ensure!(!place.is_terminal(), "pdf is not for a terminal; name a file");
            staging.claim(&place).map(|()| place)
        };
        let cover = target
            .cover
            .as_ref()
            .map(|path| claim_cover(path).with_context(|| format!("its cover {}", path.display())));
        let plan = if description.estimated { Book::sketch } else { Book::plan };
        let plan_book = || plan(&target.book, layout.solutions, &outline, has_cover);
        let unstated = layout.unstated_variant(&outline).map(|variant| {
            format!(
                "note: {} does not name its variant; read it with --variant {variant}",
                name_of(&target)
            )
        });
        let wrote_cover =
            target.cover.as_ref().map(|path| format!("wrote {}: the cover", path.display()));
        Ok(Self {
            notes: wrote_cover.into_iter().chain(unstated).collect(),
            cover: cover.transpose()?,
            book: (format == Format::Pdf).then(plan_book).transpose()?,
            encoder: OutputEncoder {
                name: name_of(&target),
                pictures: is_picture.then(|| Pictures::new(&target.book)).transpose()?,
                layout,
            },
            place,
            target,
        })
    }

    fn needs_grade(&self, estimated: bool) -> bool {
        // Levels make the sections of a book that has no others.
        let book_needs = |book: &Book| estimated || book.needs_grades();
        self.encoder.layout.shows_grade() || self.book.as_ref().is_some_and(book_needs)
    }
}

fn name_of(target: &Target) -> String {
    target.path.as_ref().map_or("standard output".into(), |path| path.display().to_string())
}

/// All the outputs of a run. Dropping them unfinished leaves every older file as it was.
pub struct Outputs {
    outputs: Vec<Output>,
    staging: Staging,
    encoder: Encoder,
    needs_grade: bool,
}

struct Output {
    sink: Sink,
    is_file: bool,
    count: u64,
    notes: Vec<String>,
}

/// What [`Outputs::finish`] did.
pub struct Finished {
    /// Lines for the closing summary.
    pub summary: Vec<String>,
    /// Every file written, covers and pictures included, by the path that its target gave.
    pub paths: Vec<PathBuf>,
}

impl Outputs {
    pub fn open(targets: Vec<Target>, description: &Description) -> Result<Self> {
        let mut staging = Staging::new(&description.protected);
        let mut plans = Vec::new();
        for target in targets {
            let failure =
                target.path.as_ref().map(|path| format!("cannot write {}", path.display()));
            let plan = Plan::new(target, description, &mut staging);
            plans.push(plan.map_err(|error| failure.into_iter().fold(error, Error::context))?);
        }
        let needs_grade =
            description.rated && plans.iter().any(|plan| plan.needs_grade(description.estimated));
        let chores = Chores::default();
        let mut outputs = Vec::new();
        for plan in &mut plans {
            let sink = Sink::open(plan, description, &mut staging, &chores);
            let sink = sink.with_context(|| format!("cannot write {}", plan.encoder.name))?;
            outputs.push(Output {
                sink,
                is_file: !plan.place.is_stream(),
                count: 0,
                notes: std::mem::take(&mut plan.notes),
            });
        }
        let encoders = plans.into_iter().map(|plan| plan.encoder).collect();
        Ok(Self { outputs, staging, encoder: Encoder { outputs: encoders, chores }, needs_grade })
    }

    /// Whether any output shows [`Record::id`](crate::record::Record::id).
    pub fn needs_id(&self) -> bool {
        self.encoder.outputs.iter().any(|output| output.layout.has(Field::Id))
    }

    /// Whether any output shows [`Record::grade`](crate::record::Record::grade).
    pub fn needs_grade(&self) -> bool {
        self.needs_grade
    }

    pub fn encoder(&self) -> Encoder {
        self.encoder.clone()
    }

    /// Takes the next piece. Fails with [`PipeClosed`] once nobody is left to read any output.
    pub fn write(&mut self, piece: Piece) -> Result<()> {
        let outputs = self.outputs.iter_mut().zip(self.encoder.outputs.iter());
        for ((output, encoder), part) in outputs.zip(piece.0?) {
            output.count += part.count;
            let written = output.sink.write(part.body, &mut self.staging);
            written.with_context(|| format!("cannot write {}", encoder.name))?;
        }
        if !self.outputs.is_empty() && self.outputs.iter().all(|output| output.sink.is_closed()) {
            return Err(PipeClosed.into());
        }
        Ok(())
    }

    /// Finishes every output, and only then renames them all.
    pub fn finish(self) -> Result<Finished> {
        let mut summary = Vec::new();
        for (output, encoder) in self.outputs.into_iter().zip(self.encoder.outputs.iter()) {
            let OutputEncoder { name, layout, pictures } = encoder;
            let lines = output.sink.finish().with_context(|| format!("cannot write {name}"))?;
            if output.is_file {
                let noun = if layout.content == Content::Grids { "grid" } else { "puzzle" };
                let files = if pictures.is_some() { ", in numbered files" } else { "" };
                summary.push(format!("wrote {name}: {}{files}", counted(output.count, noun)));
            }
            summary.extend(output.notes.into_iter().chain(lines));
        }
        Ok(Finished { summary, paths: self.staging.commit()? })
    }
}

/// Such as `1 puzzle` or `20 puzzles`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
