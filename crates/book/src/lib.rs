//! Lays out Sudoku puzzles as print-ready PDF books, and draws them as SVG and PNG.
//!
#![doc = concat!("```\n", include_str!("../examples/book.rs"), "```")]
#![doc = include_str!("../README.md")]

mod artwork;
mod book;
mod chapter;
mod colour;
mod contour;
mod cover;
mod cover_design;
mod diagram;
mod document;
mod drawing;
mod examples;
mod flow;
mod font;
mod geometry;
mod impose;
mod isbn;
mod kept_results;
mod laid_out;
mod layout;
mod options;
mod outline;
mod page;
mod page_size;
mod pages;
mod pdf;
mod pictures;
mod plan;
mod planned;
mod player;
mod proof;
mod published;
mod qr;
mod rendered;
mod rules;
mod shelf;
mod signs;
mod step_pictures;
mod stock;
mod symbols;
mod teaching;
mod template;

pub use book::Book;
pub use colour::Colour;
pub use cover_design::CoverDesign;
pub use geometry::Length;
pub use isbn::Isbn;
pub use options::{BookOptions, Paper, Solutions, TemplateSource};
pub use page_size::PageSize;
pub use pictures::Pictures;
pub use published::PublicationDate;
pub use rendered::{Measures, Rendered};
pub use sudoku_press_common::{Error, ErrorKind, Message, Result, Warning, WarningKind};
pub use sudoku_press_core::{Cancel, Grid};

/// What the other Sudoku Press crates share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::cover::Covers;
    pub use crate::document::steps::Solving;
    pub use crate::laid_out::LaidOutBook;
    pub use crate::outline::{Group, Item, Label, Outline};
    pub use crate::planned::{BookSpec, PlannedBook, files_read};
    pub use crate::player::{Playable, Player, Playlist};
    pub use crate::proof::{BookFact, BookView, CoverFolds};
    pub use crate::step_pictures::{PictureFormat, StepPictures};
    pub use crate::stock::Stock;
    pub use crate::template::overrides::start_paths_at;
    pub use crate::template::source::{has_printer, written_out};
    pub use crate::template::values::PerPage;
}
