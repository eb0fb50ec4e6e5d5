//! The steps of `explain` as one PDF, or as a picture for each step.

use sudoku_press_book::internal::{PictureFormat, Solving, StepPictures};
use sudoku_press_common::internal::{Context, Says, check_cancel, counted, ensure};
use sudoku_press_common::{Result, WarningKind};
use sudoku_press_puzzle::internal::Ladder;

use super::destination::{Destination, Outlet};
use super::staging::Staging;
use crate::record::Record;
use crate::run::Run;

/// A 9×9 takes about twenty pages, and every step is held until the file is written.
const MOST_IN_A_PDF: u64 = 50;

/// Refuses `count` puzzles where that is too many. Without a format for `each` step, it is a PDF.
pub fn check_step_count(count: u64, each: Option<PictureFormat>, is_stream: bool) -> Result<()> {
    ensure!(
        each.is_none() || !is_stream,
        "a stream holds one picture; name a file, such as steps.svg, to get one for each step"
    );
    ensure!(
        each.is_none() || count <= 1,
        "a picture for each step is for one puzzle, and there are {count}; explain one at a time, \
         or write a pdf"
    );
    ensure!(
        count <= MOST_IN_A_PDF,
        "a pdf holds the steps of at most {MOST_IN_A_PDF} puzzles, and there are {count}; explain \
         fewer, or write txt or jsonl"
    );
    Ok(())
}

/// The path of `record`, if it is a proper puzzle.
pub fn solving(record: &Record, ladder: Ladder) -> Option<Solving> {
    let path = record.path(ladder)?;
    Some(record.with_start(|start| Solving::new(record.index, start, path)))
}

/// Steps are drawn once all are known.
pub struct StepSink<'a> {
    pictures: StepPictures,
    files: StepFiles<'a>,
    pub all: Vec<Solving>,
}

enum StepFiles<'a> {
    Pdf(Outlet<'a>),
    /// They are named after this one.
    Numbered(Destination<'a>, PictureFormat),
}

impl<'a> StepSink<'a> {
    pub fn open(
        pictures: StepPictures,
        each: Option<PictureFormat>,
        destination: Destination<'a>,
        staging: &mut Staging,
    ) -> Result<Self> {
        let files = match each {
            Some(format) => StepFiles::Numbered(destination, format),
            None => StepFiles::Pdf(staging.open(destination)?),
        };
        Ok(Self { pictures, files, all: Vec::new() })
    }

    pub fn finish(self, staging: &mut Staging, run: &Run) -> Result<()> {
        let Self { mut pictures, files, all } = self;
        match files {
            StepFiles::Pdf(out) => out.end_with(&pictures.pdf(&all, run.cancel())?)?,
            StepFiles::Numbered(pattern, format) => {
                let each = all.iter().flat_map(|solving| pictures.each(solving, format));
                write_numbered(each, &pattern, staging, run)?;
            }
        }
        run.warn(pictures.warnings(&all));
        Ok(())
    }
}

fn write_numbered(
    pictures: impl Iterator<Item = Result<Vec<u8>>>,
    pattern: &Destination,
    staging: &mut Staging,
    run: &Run,
) -> Result<()> {
    let (mut written, mut replaced) = (0, 0);
    for (number, bytes) in (1..).zip(pictures) {
        check_cancel(run.cancel())?;
        let file = pattern.numbered(number, false).context("it is no file")?;
        staging.claim(&file)?;
        replaced += u64::from(file.real_path()?.is_some_and(|path| path.exists()));
        staging.open(file)?.end_with(&bytes?)?;
        written = number;
    }
    ensure!(written > 0, Data: "there is no step to draw; give a proper puzzle with an empty cell");
    // The user named none of these files, so they may not know of them.
    let doubt = format!("{} replaces {}", pattern.name(), counted(replaced, "older picture"));
    run.warn((replaced > 0).then(|| WarningKind::Doubtful.says(doubt)));
    run.warn(staging.older_pictures(pattern)?);
    Ok(())
}
