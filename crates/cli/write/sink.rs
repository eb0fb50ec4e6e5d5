//! The ordered half of writing: each kind of output takes its parts and is finished.

use std::io::{BufRead, BufReader, Seek, Write};
use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use tempfile::SpooledTempFile;

use super::Description;
use super::chores::Chores;
use super::destination::{Destination, Place, Staging};
use super::encoder::{Body, Picture};
use super::gzip::Gzip;
use super::parquet::Table;
use super::plan::Plan;
use super::text::Frame;
use crate::book::{self, Book, Face, Outline, Solutions};
use crate::format::{Format, is_gzip};
use crate::record::Record;

/// How much of a txt file's solutions waits in memory before it goes to a temporary file.
const SPOOL_BYTES: usize = 1 << 20;

pub enum Sink {
    Text(Box<TextSink>),
    Table(Box<Table>, Destination),
    Book(Box<BookSink>),
    /// A file for each picture, named after `pattern`.
    Pictures {
        pattern: PathBuf,
    },
    OnePicture(Destination),
}

pub struct TextSink {
    out: Destination,
    gzip: Option<Gzip>,
    /// Its head and first separator are used up by the first record.
    frame: Frame,
    later: SpooledTempFile,
}

pub struct BookSink {
    out: Destination,
    cover: Option<Destination>,
    book: Book,
    /// What to plan with again, where the first plan rested on an estimate.
    replan: Option<(book::Options, Solutions)>,
    records: Vec<Record>,
}

impl Sink {
    pub(super) fn open(
        plan: &mut Plan,
        description: &Description,
        staging: &mut Staging,
        chores: &Chores,
    ) -> Result<Self> {
        let (target, place, layout) = (&plan.target, &plan.place, &plan.encoder.layout);
        if let Some(book) = plan.book.take() {
            return Ok(Self::Book(Box::new(BookSink {
                out: staging.open(place)?,
                cover: plan.cover.as_ref().map(|cover| staging.open(cover)).transpose()?,
                book,
                replan: description.estimated.then(|| (target.book.clone(), layout.solutions)),
                records: Vec::new(),
            })));
        }
        Ok(match (layout.format, place) {
            (Format::Svg | Format::Png, Place::File { given, .. }) => {
                if let Place::File { real, .. } =
                    Place::of(Some(&numbered(given, 1, Face::Puzzle)))?
                {
                    // Made and dropped, to learn now whether the folder can be written.
                    staging.create_beside(&real)?;
                }
                Self::Pictures { pattern: given.clone() }
            }
            (Format::Svg | Format::Png, _) => Self::OnePicture(staging.open(place)?),
            (Format::Parquet, _) => {
                Self::Table(Box::new(Table::new(&layout.fields, chores)?), staging.open(place)?)
            }
            _ => Self::Text(Box::new(TextSink {
                out: staging.open(place)?,
                gzip: target.path.as_deref().is_some_and(is_gzip).then(|| Gzip::new(chores)),
                frame: Frame::new(layout, description, target.book.title.as_deref()),
                later: match place {
                    Place::File { real, .. } => {
                        SpooledTempFile::new_in(SPOOL_BYTES, real.with_file_name(""))
                    }
                    _ => SpooledTempFile::new(SPOOL_BYTES),
                },
            })),
        })
    }

    pub(super) fn write(&mut self, body: Body, staging: &mut Staging) -> Result<()> {
        match (self, body) {
            (Self::Text(sink), Body::Text { now, later }) => {
                sink.write(&now)?;
                sink.later.write_all(&later)?;
            }
            (Self::Table(table, out), Body::Table(rows)) => table.write(rows, out)?,
            (Self::Book(sink), Body::Book(records)) => sink.records.extend(records),
            (Self::Pictures { pattern }, Body::Pictures(pictures)) => {
                for Picture { index, face, bytes } in pictures {
                    let place = Place::of(Some(&numbered(pattern, index, face)))?;
                    staging.claim(&place)?;
                    write_whole(staging.open(&place)?, &bytes)?;
                }
            }
            (Self::OnePicture(out), Body::Pictures(pictures)) => {
                pictures.first().map_or(Ok(()), |picture| out.write_all(&picture.bytes))?;
            }
            _ => bail!("the records were encoded for another output"),
        }
        Ok(())
    }

    /// Whether this is a pipe that nobody reads any more.
    pub fn is_closed(&self) -> bool {
        match self {
            Self::Text(sink) => matches!(sink.out, Destination::Closed),
            _ => matches!(self, Self::Table(_, Destination::Closed)),
        }
    }

    /// Writes what is left, and returns any lines for the closing summary.
    pub fn finish(self) -> Result<Vec<String>> {
        match self {
            Self::Text(sink) => sink.finish()?,
            Self::Table(table, mut out) => {
                table.finish(&mut out)?;
                out.flush()?;
            }
            Self::Book(sink) => return sink.finish(),
            Self::Pictures { .. } => {}
            Self::OnePicture(mut out) => out.flush()?,
        }
        Ok(Vec::new())
    }
}

/// `p.svg` becomes `p-001.svg` or `p-001-solution.svg`.
fn numbered(pattern: &Path, index: u64, face: Face) -> PathBuf {
    let mut name = pattern.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{index:03}"));
    if matches!(face, Face::Solution) {
        name.push("-solution");
    }
    pattern.with_file_name(name).with_added_extension(pattern.extension().unwrap_or_default())
}

fn write_whole(mut out: Destination, bytes: &[u8]) -> Result<()> {
    out.write_all(bytes)?;
    Ok(out.flush()?)
}

impl TextSink {
    fn write(&mut self, records: &[u8]) -> Result<()> {
        if records.is_empty() {
            return Ok(());
        }
        let (head, skip) = (mem::take(&mut self.frame.head), mem::take(&mut self.frame.separator));
        self.put(&head)?;
        self.put(&records[skip..])
    }

    fn put(&mut self, bytes: &[u8]) -> Result<()> {
        match &mut self.gzip {
            Some(gzip) => gzip.write(bytes, &mut self.out),
            None => Ok(self.out.write_all(bytes)?),
        }
    }

    fn finish(mut self) -> Result<()> {
        let Frame { head, tail, .. } = mem::take(&mut self.frame);
        self.put(&head)?;
        self.later.rewind()?;
        let later = mem::replace(&mut self.later, SpooledTempFile::new(0));
        let mut later = BufReader::with_capacity(SPOOL_BYTES / 4, later);
        while let bytes @ [_, ..] = later.fill_buf()? {
            let length = bytes.len();
            self.put(bytes)?;
            later.consume(length);
        }
        self.put(tail)?;
        if let Some(gzip) = self.gzip {
            gzip.finish(&mut self.out)?;
        }
        Ok(self.out.flush()?)
    }
}

impl BookSink {
    fn finish(self) -> Result<Vec<String>> {
        let book = match &self.replan {
            Some((options, solutions)) => {
                Book::plan(options, *solutions, &Outline::of(&self.records), self.cover.is_some())?
            }
            None => self.book,
        };
        let rendered = book.render(&self.records)?;
        write_whole(self.out, &rendered.interior)?;
        if let (Some(out), Some(cover)) = (self.cover, rendered.cover) {
            write_whole(out, &cover)?;
        }
        Ok(rendered.summary)
    }
}
