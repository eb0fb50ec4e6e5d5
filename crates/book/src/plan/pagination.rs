//! What is on each page.

use std::ops::Range;
use std::sync::Arc;

use sudoku_press_core::{Kind, Size, Variant};

use crate::chapter::Chapter;
use crate::layout::slots::Slots;
use crate::page::{Face, Folio};
use crate::rules::{is_simple, told};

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
    /// Some of the [`Pagination::explained`] variants.
    Rules(Range<usize>),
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
    /// Where a page takes fewer grids than were asked for: for which kind, and how many it takes.
    pub thinned: Vec<(Face, Kind, usize)>,
}

impl Pagination {
    /// The number of puzzles.
    pub fn count(&self) -> usize {
        self.chapters.last().map_or(0, |chapter| chapter.positions.end)
    }

    /// The kinds of each chapter in turn.
    pub fn kinds(&self) -> Vec<Kind> {
        self.chapters.iter().flat_map(Chapter::kinds).collect()
    }

    /// The variants that pages of rules explain, each with the size in which it first appears.
    /// There are none where a sentence for each kind is enough.
    pub fn explained(&self) -> Vec<(Variant, Size)> {
        let (kinds, mut variants) = (self.kinds(), Vec::new());
        if kinds.iter().copied().all(is_simple) {
            return variants;
        }
        for kind in kinds {
            for variant in told(kind) {
                if variants.iter().all(|&(known, _)| known != variant) {
                    variants.push((variant, kind.size()));
                }
            }
        }
        variants
    }
}
