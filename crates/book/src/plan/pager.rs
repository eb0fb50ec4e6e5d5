//! Filling the pages one after another.

use std::ops::Range;
use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_common::internal::ensure;

use super::pagination::{ContentsLine, MOST_PAGES, PageContent, Pagination};
use crate::chapter::Chapter;
use crate::geometry::Length;
use crate::layout::design::Design;
use crate::layout::primer::Primer;
use crate::layout::slots::Slots;
use crate::layout::{frame, rows};
use crate::options::Solutions;
use crate::outline::Brief;
use crate::page::{Face, Folio};
use crate::template::Opening;
use crate::template::values::PerPage;

impl Pagination {
    /// Paginates with the margins as they are, and without regard to the printer's page counts.
    pub(super) fn new(design: &Design, brief: Brief<'_>) -> Result<Self> {
        let count = brief.outline.count();
        ensure!(count > 0, "a book needs at least one puzzle");
        ensure!(
            count <= MOST_PAGES as u64 * u64::from(PerPage::MOST),
            "{count} puzzles need more than the 10,000 pages that a PDF may have; make several \
             volumes"
        );
        frame::check_room(&design.template)?;
        let chapters = Chapter::all(brief.outline, &design.template);
        let mut pager = Pager { design, brief, plan: Self { chapters, ..Self::default() } };
        pager.front_matter()?;
        if brief.solutions != Solutions::Only {
            pager.puzzles()?;
            pager.hints()?;
        }
        if brief.solutions != Solutions::None {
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
    brief: Brief<'a>,
    plan: Pagination,
}

impl Pager<'_> {
    fn front_matter(&mut self) -> Result<()> {
        let template = &self.design.template;
        let parts = &template.parts;
        if parts.title_page {
            self.plan.pages.push(PageContent::Title);
        }
        if parts.copyright_page {
            self.plan.pages.push(PageContent::Copyright);
        }
        if self.brief.solutions == Solutions::Only {
            return Ok(());
        }
        if parts.contents {
            self.turn_to_right_hand();
            let others = [
                parts.how_to_play,
                parts.how_to_play && !self.plan.explained().is_empty(),
                self.hint_count() > 0,
                self.brief.solutions == Solutions::End,
            ];
            let entries = self.plan.chapters.len() + others.into_iter().filter(|&is| is).count();
            let pages = chunks(0..entries, rows::entries_per_page(template));
            self.plan.pages.extend(pages.map(PageContent::Contents));
        }
        if parts.how_to_play {
            if !parts.contents {
                self.turn_to_right_hand();
            }
            self.enter(template.words.how_to_play.clone(), None);
            self.plan.pages.push(PageContent::HowToPlay);
            self.rules()?;
        }
        Ok(())
    }

    fn rules(&mut self) -> Result<()> {
        let template = &self.design.template;
        let (variants, mut room) = (self.plan.explained(), Length::ZERO);
        if !variants.is_empty() {
            self.enter(template.words.rules_heading.clone(), None);
        }
        let primers = Primer::all(self.design, &variants)?;
        for (index, height) in primers.iter().map(Primer::height).enumerate() {
            match self.plan.pages.last_mut() {
                Some(PageContent::Rules(page)) if height.fits(room) => page.end += 1,
                _ => {
                    self.plan.pages.push(PageContent::Rules(index..index + 1));
                    room = frame::text_body(template, Folio::at(0)).height;
                }
            }
            room = room - height - Primer::gap(template);
        }
        Ok(())
    }

    fn puzzles(&mut self) -> Result<()> {
        for chapter in 0..self.plan.chapters.len() {
            let slots = self.slots(chapter, Face::Puzzle)?;
            self.turn_to_right_hand();
            self.enter(self.plan.chapters[chapter].title.clone(), Some(chapter));
            if self.design.template.parts.sections == Opening::TitlePage {
                self.plan.pages.push(PageContent::Opener { chapter });
            }
            let plan = &mut self.plan;
            for positions in chunks(plan.chapters[chapter].positions.clone(), slots.grids.len()) {
                plan.puzzle_pages.resize(positions.end, plan.next_folio());
                plan.pages.push(PageContent::Puzzles { chapter, positions, slots: slots.clone() });
            }
        }
        Ok(())
    }

    fn hints(&mut self) -> Result<()> {
        let count = self.hint_count();
        if count == 0 {
            return Ok(());
        }
        self.turn_to_right_hand();
        self.enter(self.design.template.words.hints.clone(), None);
        for hints in chunks(0..count, rows::hints_per_page(self.design, &self.plan.kinds())?) {
            self.plan.hint_pages.resize(hints.end, self.plan.next_folio());
            self.plan.pages.push(PageContent::Hints(hints));
        }
        Ok(())
    }

    fn solutions(&mut self) -> Result<()> {
        let template = &self.design.template;
        self.turn_to_right_hand();
        self.enter(template.words.solutions.clone(), None);
        // The opener also keeps solutions from facing the last puzzles.
        let faces_puzzles = template.page.facing
            && matches!(self.plan.pages.last(), Some(PageContent::Puzzles { .. }));
        if faces_puzzles || template.parts.sections == Opening::TitlePage {
            self.plan.pages.push(PageContent::SolutionsOpener);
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
                self.plan.pages.push(PageContent::Solutions { positions, slots: slots.clone() });
            }
        }
        Ok(())
    }

    fn slots(&mut self, chapter: usize, face: Face) -> Result<Arc<Slots>> {
        let slots = Slots::new(self.design, &self.plan.chapters[chapter], face, self.brief)?;
        self.plan.thinned.extend(slots.thinned_for.map(|kind| (face, kind, slots.grids.len())));
        Ok(Arc::new(slots))
    }

    fn hint_count(&self) -> usize {
        self.plan.chapters.iter().map(Chapter::hint_count).sum()
    }

    fn enter(&mut self, title: String, chapter: Option<usize>) {
        self.plan.entries.push(ContentsLine { title, folio: self.plan.next_folio(), chapter });
    }

    fn turn_to_right_hand(&mut self) {
        if self.design.template.page.facing && !self.plan.next_folio().is_right_hand() {
            self.plan.pages.push(PageContent::Blank);
        }
    }
}

fn chunks(range: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(length).map(move |start| start..range.end.min(start + length))
}
