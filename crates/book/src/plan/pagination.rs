//! What is on each page.

use std::ops::Range;
use std::sync::Arc;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_puzzle::Level;

use crate::chapter::{Chapter, kinds_of};
use crate::document::block::Anchor;
use crate::flow::{Anchors, Excerpt};
use crate::layout::slots::{Slots, Thinning};
use crate::page::Folio;
use crate::template::Template;

/// The most pages of any book.
pub const MOST_PAGES: usize = 10_000;
/// The options that most decide how many pages a book has.
pub const THICKNESS: [&str; 6] =
    ["count", "per-page", "template", "solutions", "extra-pages", "paper"];

/// What one page holds. Puzzles are named by their positions in the book, from 0.
#[derive(Clone)]
pub enum PageContent {
    Blank,
    Title,
    Copyright,
    BelongsTo,
    /// Some of the [`Pagination::entries`].
    Contents(Range<usize>),
    Text(Excerpt),
    Opener {
        chapter: usize,
    },
    Puzzles {
        chapter: usize,
        positions: Range<usize>,
        slots: Arc<Slots>,
    },
    SolutionsOpener,
    Solutions {
        positions: Range<usize>,
        slots: Arc<Slots>,
        opens: bool,
    },
    Notes,
    /// The outside of a booklet's last leaf.
    Back,
}

/// A line of the contents, and a bookmark.
pub struct ContentsLine {
    pub title: String,
    pub folio: Folio,
    pub chapter: Option<usize>,
    /// Whether it stands under the one before.
    pub is_indented: bool,
}

/// The pages of a book.
#[derive(Default)]
pub struct Pagination {
    pub chapters: Arc<[Chapter]>,
    /// Those that its puzzles have, from the easiest.
    pub levels: Vec<Level>,
    pub pages: Vec<PageContent>,
    pub entries: Vec<ContentsLine>,
    pub anchors: Anchors,
    /// One for each chapter whose pages take fewer grids than were asked for.
    pub thinnings: Vec<Thinning>,
}

impl Pagination {
    /// The number of puzzles.
    pub fn count(&self) -> usize {
        self.chapters.last().map_or(0, |chapter| chapter.positions.end)
    }

    pub fn page_of(&self, anchor: Anchor) -> Option<Folio> {
        self.anchors.get(&anchor).copied()
    }

    /// The pages between the covers, with those that are added elsewhere.
    pub fn bound_pages(&self, template: &Template) -> usize {
        self.pages.len().saturating_add(template.book.extra_pages as usize)
    }

    /// How many puzzles the book has, and of which variant and levels.
    pub fn tagline(&self, template: &Template) -> Vec<String> {
        let words = &template.words;
        let is_known = self.chapters.iter().all(|chapter| chapter.levels().is_some());
        let levels = match self.levels[..] {
            [only] if is_known => Some(words.levels.of(only).to_owned()),
            [low, .., high] if is_known => {
                Some(words.level_range.fill([&words.levels.of(low), &words.levels.of(high)]))
            }
            _ => None,
        };
        // A book of one variant is bought for that.
        let kinds = kinds_of(&self.chapters);
        let is_one =
            kinds.iter().all(|kind| kind.variants() == kinds[0].variants() && !kind.is_classic());
        let name = kinds.first().filter(|_| is_one).map(|&kind| words.name(kind));
        let said = format!("{} {}", template.book.title, template.book.subtitle).to_lowercase();
        let levels = match (name.filter(|name| !said.contains(&name.to_lowercase())), levels) {
            (Some(name), Some(levels)) => Some(words.shape_section.fill([&name, &levels])),
            (name, levels) => name.or(levels),
        };
        [words.count(self.count())].into_iter().chain(levels).collect()
    }
}
