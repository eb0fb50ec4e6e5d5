//! What is on each page.

use std::ops::Range;
use std::sync::Arc;

use crate::chapter::Chapter;
use crate::layout::slots::Slots;
use crate::page::Folio;

/// The most pages of any book.
pub(super) const MOST_PAGES: usize = 10_000;

/// What one page holds. Puzzles and hints are named by their positions in the book, from 0.
#[derive(Clone)]
pub enum PageContent {
    Blank,
    Title,
    Copyright,
    /// Some of the [`Pagination::entries`].
    Contents(Range<usize>),
    HowToPlay,
    Opener {
        chapter: usize,
    },
    Puzzles {
        chapter: usize,
        positions: Range<usize>,
        slots: Arc<Slots>,
    },
    Hints(Range<usize>),
    SolutionsOpener,
    Solutions {
        positions: Range<usize>,
        slots: Arc<Slots>,
    },
    Notes,
}

/// A line of the contents, and a bookmark.
pub struct ContentsLine {
    pub title: String,
    pub folio: Folio,
    pub chapter: Option<usize>,
}

/// The pages of a book.
#[derive(Default)]
pub struct Pagination {
    pub chapters: Vec<Chapter>,
    pub pages: Vec<PageContent>,
    pub entries: Vec<ContentsLine>,
    /// The page of each puzzle, hint and solution; empty where the book has none.
    pub puzzle_pages: Vec<Folio>,
    pub hint_pages: Vec<Folio>,
    pub solution_pages: Vec<Folio>,
}

impl Pagination {
    /// The number of puzzles.
    pub fn count(&self) -> usize {
        self.chapters.last().map_or(0, |chapter| chapter.positions.end)
    }
}
