//! The ordered half of writing: each output is planned, opened, given its pieces and finished.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use sudoku_press_book::internal::{
    Outline, PictureFormat, PlannedBook, Player, Playlist, StepPictures, files_read,
};
use sudoku_press_book::{Measures, Pictures};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, bail};

use super::backend::{Backend, Painter};
use super::book::{BookSink, book_spec, check_links};
use super::description::Description;
use super::destination::{Destination, Outlet};
use super::encoder::{Encoded, Encoding, Picture};
use super::npz::NpzSink;
use super::parquet::ParquetSink;
use super::spec::OutputSpec;
use super::staging::Staging;
use super::step_pictures::{StepSink, check_step_count};
use super::target::Target;
use super::text::{TextBackend, TextSink};
use crate::run::Run;

pub enum Sink<'a> {
    Text(Box<TextSink<'a>>),
    Parquet(Box<ParquetSink>, Outlet<'a>),
    Npz(NpzSink, Outlet<'a>),
    Book(Box<BookSink<'a>>),
    Player(Arc<Player>, Playlist, Outlet<'a>),
    /// A file for each picture, named after this one.
    Pictures(Destination<'a>),
    OnePicture(Outlet<'a>),
    Steps(Box<StepSink<'a>>),
}

/// A back end, with all that it can refuse settled before any file is opened.
pub enum Prepared {
    Text(TextBackend),
    Parquet,
    Npz,
    Book(Box<PlannedBook>),
    Player(Arc<Player>),
    Picture(Painter, Box<Pictures>),
    Steps(Option<PictureFormat>, Box<StepPictures>),
}

impl Prepared {
    /// For `target`, which selects the puzzles of `outline`.
    pub fn new(
        target: &Target,
        spec: &OutputSpec,
        description: &Description,
        outline: &Outline,
        run: &Run,
    ) -> Result<Self> {
        Ok(match Backend::of(spec.format, spec.subject) {
            Backend::Text(backend) => Self::Text(backend),
            Backend::Parquet => Self::Parquet,
            Backend::Npz => Self::Npz,
            Backend::Book => {
                let book = book_spec(target, spec);
                let planned = book.plan(outline, description.estimated, run.cancel())?;
                check_links(&planned, outline)?;
                Self::Book(Box::new(planned))
            }
            Backend::Player => {
                let mut warnings = Vec::new();
                let player = Player::new(&target.book, outline, &mut warnings)?;
                run.warn(warnings);
                Self::Player(Arc::new(player))
            }
            Backend::Picture(paint) => {
                let pictures = Pictures::new(&target.book)?;
                let mut warnings = Vec::new();
                for warning in outline.groups.iter().flat_map(|group| pictures.warnings(group.kind))
                {
                    warnings.extend((!warnings.contains(&warning)).then_some(warning));
                }
                run.warn(warnings);
                Self::Picture(paint, Box::new(pictures))
            }
            Backend::Steps(each) => {
                check_step_count(outline.count(), each, spec.is_stream)?;
                Self::Steps(each, Box::new(StepPictures::new(&target.book)?))
            }
        })
    }

    /// The files that were read for `target`.
    pub fn files(&self, target: &Target) -> Vec<PathBuf> {
        match self {
            Self::Text(_) | Self::Parquet | Self::Npz => Vec::new(),
            Self::Book(book) => book.files().to_vec(),
            Self::Player(_) | Self::Picture(..) | Self::Steps(..) => files_read(&target.book),
        }
    }
}

impl<'a> Sink<'a> {
    /// Both halves of the back end for `target`.
    pub fn open(
        target: Target<'a>,
        prepared: Prepared,
        spec: &OutputSpec,
        description: &Description,
        staging: &mut Staging,
        run: &Run,
    ) -> Result<(Self, Encoding)> {
        Ok(match prepared {
            Prepared::Text(backend) => {
                let head = (backend.head)(spec, description, target.book.title.as_deref());
                let (file, pool) =
                    (target.destination.real_path()?, spec.is_gzip.then_some(&run.pool));
                let out = staging.open(target.destination)?;
                let sink = TextSink::new(out, backend, head, file.as_deref(), pool);
                (Self::Text(Box::new(sink)), Encoding::Text(backend))
            }
            Prepared::Parquet => {
                let sink = Box::new(ParquetSink::new(spec, &run.pool)?);
                (Self::Parquet(sink, staging.open(target.destination)?), Encoding::Parquet)
            }
            Prepared::Npz => {
                let sink = NpzSink::new(spec, target.destination.real_path()?.as_deref());
                (Self::Npz(sink, staging.open(target.destination)?), Encoding::Npz)
            }
            Prepared::Book(book) => {
                let replan = description.estimated.then(|| book_spec(&target, spec));
                let (out, needs_links) = (staging.open(target.destination)?, book.needs_links());
                let sink = BookSink::open(*book, replan, out, target.covers, staging)?;
                (Self::Book(Box::new(sink)), Encoding::Book { needs_links })
            }
            Prepared::Player(player) => {
                let (out, encoding) =
                    (staging.open(target.destination)?, Encoding::Player(player.clone()));
                (Self::Player(player, Playlist::default(), out), encoding)
            }
            Prepared::Picture(paint, pictures) => {
                let encoding = Encoding::Picture(paint, pictures);
                let Some(first) = target.destination.numbered(1, false).filter(|_| !spec.is_stream)
                else {
                    return Ok((Self::OnePicture(staging.open(target.destination)?), encoding));
                };
                // Made and dropped, to learn now whether the folder can be written.
                first.real_path()?.map(|real| staging.create_beside(&real)).transpose()?;
                (Self::Pictures(target.destination), encoding)
            }
            Prepared::Steps(each, pictures) => {
                let sink = StepSink::open(*pictures, each, target.destination, staging)?;
                (Self::Steps(Box::new(sink)), Encoding::Steps)
            }
        })
    }

    /// Whether this is a page or a book. Even a book that hides its levels has them on its cover.
    pub fn needs_grade(&self) -> bool {
        matches!(self, Self::Book(_) | Self::Player(..))
    }

    pub fn write(&mut self, encoded: Encoded, staging: &mut Staging) -> Result<()> {
        match (self, encoded) {
            (Self::Text(sink), Encoded::Text(passage)) => sink.write(passage)?,
            (Self::Parquet(sink, out), Encoded::Parquet(batch)) => sink.write(batch, out)?,
            (Self::Npz(sink, _), Encoded::Npz(batch)) => sink.write(batch)?,
            (Self::Book(sink), Encoded::Book(items)) => sink.items.extend(items),
            (Self::Player(_, playlist, _), Encoded::Player(all)) => {
                all.into_iter().try_for_each(|it| playlist.add(it))?;
            }
            (Self::Pictures(pattern), Encoded::Pictures(pictures)) => {
                for Picture { index, is_solution, bytes } in pictures {
                    let file = pattern.numbered(index, is_solution).context("it is no file")?;
                    staging.claim(&file)?;
                    staging.open(file)?.end_with(&bytes)?;
                }
            }
            (Self::OnePicture(out), Encoded::Pictures(pictures)) => {
                pictures.first().map_or(Ok(()), |picture| out.write_all(&picture.bytes))?;
            }
            (Self::Steps(sink), Encoded::Steps(all)) => sink.all.extend(all),
            _ => bail!("the records were encoded for another output"),
        }
        Ok(())
    }

    /// Whether this is a pipe that nobody reads any more.
    pub fn is_closed(&self) -> bool {
        match self {
            Self::Text(sink) => matches!(sink.out, Outlet::Closed),
            Self::Parquet(_, out) | Self::OnePicture(out) => matches!(out, Outlet::Closed),
            Self::Npz(..) | Self::Book(_) | Self::Player(..) => false,
            Self::Pictures(_) | Self::Steps(_) => false,
        }
    }

    /// Writes what is left. A book gives its measures.
    pub fn finish(self, staging: &mut Staging, run: &Run) -> Result<Option<Measures>> {
        match self {
            Self::Text(sink) => sink.finish(&run.pool.worker)?,
            Self::Parquet(sink, mut out) => {
                sink.finish(&mut out)?;
                out.flush()?;
            }
            Self::Npz(sink, mut out) => sink.finish(&mut out, run.cancel())?,
            Self::Book(sink) => return sink.finish(run).map(Some),
            Self::Player(player, playlist, out) => {
                out.end_with(player.page(playlist)?.as_bytes())?;
            }
            Self::Pictures(pattern) => run.warn(staging.older_pictures(&pattern)?),
            Self::Steps(sink) => sink.finish(staging, run)?,
            Self::OnePicture(mut out) => out.flush()?,
        }
        Ok(None)
    }
}
