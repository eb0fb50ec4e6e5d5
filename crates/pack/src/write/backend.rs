//! Which code writes which format.

use sudoku_press_book::Pictures;
use sudoku_press_book::internal::PictureFormat;
use sudoku_press_common::Result;
use sudoku_press_core::Grid;

use super::description::Subject;
use super::text::TextBackend;
use super::{json, lines, txt};
use crate::format::Format;

#[derive(Clone, Copy)]
pub enum Backend {
    Text(TextBackend),
    Parquet,
    Npz,
    Book,
    Player,
    Picture(Painter),
    /// Pictures of steps: a file of this format for each, or else one PDF.
    Steps(Option<PictureFormat>),
}

/// Draws a puzzle, filled in from its solution if that is given.
pub type Painter = fn(&Pictures, &Grid, Option<&Grid>) -> Result<Vec<u8>>;

impl Backend {
    pub fn of(format: Format, subject: Subject) -> Self {
        let has_steps = subject == Subject::Explanations;
        match format {
            Format::Pdf if has_steps => Self::Steps(None),
            Format::Svg if has_steps => Self::Steps(Some(PictureFormat::Svg)),
            Format::Png if has_steps => Self::Steps(Some(PictureFormat::Png)),
            Format::Json => Self::Text(json::JSON),
            Format::Jsonl => Self::Text(json::JSONL),
            Format::Txt => Self::Text(txt::TXT),
            Format::Line | Format::Sdm => Self::Text(lines::LINE),
            Format::Csv => Self::Text(lines::CSV),
            Format::OpenSudoku => Self::Text(lines::OPENSUDOKU),
            Format::Fpuzzles => Self::Text(lines::FPUZZLES),
            Format::Parquet => Self::Parquet,
            Format::Npz => Self::Npz,
            Format::Pdf => Self::Book,
            Format::Html => Self::Player,
            Format::Svg => {
                Self::Picture(|it, puzzle, solution| Ok(it.svg(puzzle, solution)?.into()))
            }
            Format::Png => Self::Picture(Pictures::png),
        }
    }
}
