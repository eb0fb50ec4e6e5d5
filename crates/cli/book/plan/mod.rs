//! Pagination: what is on each page, worked out from the outline alone.

mod chapter;
mod printer;

use std::ops::Range;
use std::sync::Arc;

use anyhow::{Result, ensure};
pub use chapter::Chapter;
pub use printer::mend_style;

use super::layout::{self, Design, Slots};
use super::options::Solutions;
use super::outline::Outline;
use super::page::{Face, Folio};
use super::template::{Opening, PerPage};

/// The most pages of any book.
const MOST_PAGES: usize = 10_000;

/// What a book is to hold.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub outline: &'a Outline,
    pub solutions: Solutions,
    /// Whether a page must hold the template's number of puzzles, however small that makes them.
    pub exact: bool,
}

/// What one page holds. Puzzles and hints are named by their positions in the book, from 0.
#[derive(Clone)]
pub enum Content {
    Blank,
    Title,
    Copyright,
    /// Some of the [`Plan::entries`].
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
pub struct Entry {
    pub title: String,
    pub folio: Folio,
    pub chapter: Option<usize>,
}

/// The pages of a book.
#[derive(Default)]
pub struct Plan {
    pub chapters: Vec<Chapter>,
    pub pages: Vec<Content>,
    pub entries: Vec<Entry>,
    /// The page of each puzzle, hint and solution; empty where the book has none.
    pub puzzle_pages: Vec<Folio>,
    pub hint_pages: Vec<Folio>,
    pub solution_pages: Vec<Folio>,
}

impl Plan {
    /// The number of puzzles.
    pub fn count(&self) -> usize {
        self.chapters.last().map_or(0, |chapter| chapter.positions.end)
    }

    /// Paginates with the margins as they are, and without regard to the printer's page counts.
    fn new(design: &Design, request: Request<'_>) -> Result<Self> {
        let count = request.outline.count();
        ensure!(count > 0, "a book needs at least one puzzle");
        ensure!(
            count <= MOST_PAGES as u64 * u64::from(PerPage::MOST),
            "{count} puzzles need more than the 10,000 pages that a PDF may have; make several \
             volumes"
        );
        layout::check_room(&design.template)?;
        let chapters = Chapter::all(request.outline, &design.template);
        let mut pager = Pager { design, request, plan: Self { chapters, ..Self::default() } };
        pager.front_matter();
        if request.solutions != Solutions::Only {
            pager.puzzles()?;
            pager.hints();
        }
        if request.solutions != Solutions::None {
            pager.solutions()?;
        }
        Ok(pager.plan)
    }

    fn next_folio(&self) -> Folio {
        Folio::at(self.pages.len())
    }
}

struct Pager<'a> {
    design: &'a Design,
    request: Request<'a>,
    plan: Plan,
}

impl Pager<'_> {
    fn front_matter(&mut self) {
        let template = &self.design.template;
        let parts = &template.parts;
        if parts.title_page {
            self.plan.pages.push(Content::Title);
        }
        if parts.copyright_page {
            self.plan.pages.push(Content::Copyright);
        }
        if self.request.solutions == Solutions::Only {
            return;
        }
        if parts.contents {
            self.turn_to_right_hand();
            let backs = [
                parts.how_to_play,
                self.hint_count() > 0,
                self.request.solutions == Solutions::End,
            ];
            let entries = self.plan.chapters.len() + backs.into_iter().filter(|&is| is).count();
            let pages = chunks(0..entries, layout::entries_per_page(template));
            self.plan.pages.extend(pages.map(Content::Contents));
        }
        if parts.how_to_play {
            if !parts.contents {
                self.turn_to_right_hand();
            }
            self.enter(template.words.how_to_play.clone(), None);
            self.plan.pages.push(Content::HowToPlay);
        }
    }

    fn puzzles(&mut self) -> Result<()> {
        for chapter in 0..self.plan.chapters.len() {
            let slots = self.slots(chapter, Face::Puzzle)?;
            self.turn_to_right_hand();
            self.enter(self.plan.chapters[chapter].title.clone(), Some(chapter));
            if self.design.template.parts.sections == Opening::TitlePage {
                self.plan.pages.push(Content::Opener { chapter });
            }
            let plan = &mut self.plan;
            for positions in chunks(plan.chapters[chapter].positions.clone(), slots.grids.len()) {
                plan.puzzle_pages.resize(positions.end, plan.next_folio());
                plan.pages.push(Content::Puzzles { chapter, positions, slots: slots.clone() });
            }
        }
        Ok(())
    }

    fn hints(&mut self) {
        let (count, template) = (self.hint_count(), &self.design.template);
        if count > 0 {
            self.turn_to_right_hand();
            self.enter(template.words.hints.clone(), None);
        }
        for hints in chunks(0..count, layout::hints_per_page(template)) {
            self.plan.hint_pages.resize(hints.end, self.plan.next_folio());
            self.plan.pages.push(Content::Hints(hints));
        }
    }

    fn solutions(&mut self) -> Result<()> {
        let template = &self.design.template;
        self.turn_to_right_hand();
        self.enter(template.words.solutions.clone(), None);
        // The opener also keeps solutions from facing the last puzzles.
        let faces_puzzles =
            template.page.facing && matches!(self.plan.pages.last(), Some(Content::Puzzles { .. }));
        if faces_puzzles || template.parts.sections == Opening::TitlePage {
            self.plan.pages.push(Content::SolutionsOpener);
        }
        // Sections share a page where their grids are laid out alike.
        let mut runs: Vec<(Range<usize>, Arc<Slots>)> = Vec::new();
        for chapter in 0..self.plan.chapters.len() {
            let slots = self.slots(chapter, Face::Solution)?;
            let positions = self.plan.chapters[chapter].positions.clone();
            match runs.last_mut() {
                Some((run, alike)) if *alike == slots => run.end = positions.end,
                _ => runs.push((positions, slots)),
            }
        }
        for (run, slots) in runs {
            for positions in chunks(run, slots.grids.len()) {
                self.plan.solution_pages.resize(positions.end, self.plan.next_folio());
                self.plan.pages.push(Content::Solutions { positions, slots: slots.clone() });
            }
        }
        Ok(())
    }

    fn slots(&self, chapter: usize, face: Face) -> Result<Arc<Slots>> {
        Slots::new(self.design, &self.plan.chapters[chapter], face, self.request).map(Arc::new)
    }

    fn hint_count(&self) -> usize {
        self.plan.chapters.iter().map(Chapter::hint_count).sum()
    }

    fn enter(&mut self, title: String, chapter: Option<usize>) {
        self.plan.entries.push(Entry { title, folio: self.plan.next_folio(), chapter });
    }

    fn turn_to_right_hand(&mut self) {
        if self.design.template.page.facing && !self.plan.next_folio().is_right_hand() {
            self.plan.pages.push(Content::Blank);
        }
    }
}

fn chunks(range: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(length).map(move |start| start..range.end.min(start + length))
}
