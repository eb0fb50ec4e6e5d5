//! Lays out Sudoku puzzles as print-ready PDF books, and draws them as SVG and PNG.
//!
#![doc = concat!("```\n", include_str!("../examples/book.rs"), "```")]
#![doc = include_str!("../README.md")]

mod book;
mod chapter;
mod contour;
mod examples;
mod font;
mod geometry;
mod impose;
mod isbn;
mod layout;
mod options;
mod outline;
mod page;
mod pages;
mod pdf;
mod picture;
mod plan;
mod planned;
mod rules;
mod template;

pub use book::Book;
pub use geometry::Length;
pub use isbn::Isbn;
pub use options::{BookOptions, PageSize, Paper, Solutions, TemplateSource};
pub use picture::Pictures;
pub use planned::{Measures, Rendered};
pub use sudoku_press_common::{Error, ErrorKind, Message, Result, Warning, WarningKind};
pub use sudoku_press_core::{Cancel, Grid};

/// What the other Sudoku Press crates share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::options::template_path;
    pub use crate::outline::{Group, Item, Label, Outline};
    pub use crate::planned::{BookSpec, PlannedBook};
    pub use crate::template::source::written_out;
}
