//! From a planned page to marks at their places.

pub mod cover;
mod front;
mod hints;
mod how_to_play;
pub mod interior;
mod openers;
mod rules;
#[cfg(test)]
mod tests;

use std::ops::Range;

use interior::Interior;
use sudoku_press_common::Result;
use sudoku_press_common::internal::check_cancel;
use sudoku_press_core::Cancel;

use crate::geometry::Rect;
use crate::layout::design::Design;
use crate::layout::frame::Frame;
use crate::layout::slots::Slots;
use crate::page::{Face, Folio, Page};
use crate::plan::pagination::{PageContent, Pagination};
use crate::template::Opening;

impl<'a> Interior<'a> {
    /// Lays the book out without its puzzles, to find text that cannot be printed.
    pub fn rehearse(design: &'a Design, plan: &'a Pagination, cancel: &'a Cancel) -> Result<()> {
        if !plan.hint_pages.is_empty() {
            hints::rehearse(design, &plan.kinds())?;
        }
        let empty = Self { design, plan, items: &[], hinted: Vec::new(), cancel };
        (0..plan.pages.len()).try_for_each(|index| empty.page(Folio::at(index)).map(drop))
    }

    pub fn page(&self, folio: Folio) -> Result<Page> {
        let template = &self.design.template;
        let mut frame = Frame::new(self.design, folio);
        match &self.plan.pages[folio.index()] {
            PageContent::Blank => {}
            PageContent::Title => openers::title_page(&mut frame, self.plan)?,
            PageContent::Copyright => front::copyright(&mut frame)?,
            PageContent::Contents(entries) => front::contents(&mut frame, self, entries.clone())?,
            PageContent::HowToPlay => how_to_play::page(&mut frame, self.plan)?,
            PageContent::Rules(variants) => rules::page(&mut frame, self.plan, variants.clone())?,
            &PageContent::Opener { chapter } => {
                let numbers = self.numbers(chapter);
                openers::chapter(&mut frame, &self.plan.chapters[chapter], &numbers)?;
            }
            PageContent::Puzzles { chapter, positions, slots } => {
                let chapter = &self.plan.chapters[*chapter];
                let undivided = template.parts.sections == Opening::None;
                let title = if undivided { &template.book.title } else { &chapter.title };
                let opens = undivided || positions.start == chapter.positions.start;
                let body = frame.around_grids(Face::Puzzle, title, opens)?;
                self.grids(&mut frame.page, body, Face::Puzzle, positions.clone(), slots)?;
            }
            PageContent::Hints(hints) => hints::page(&mut frame, self, hints.clone())?,
            PageContent::SolutionsOpener => openers::solutions(&mut frame)?,
            PageContent::Solutions { positions, slots } => {
                let opens = template.parts.sections == Opening::None || positions.start == 0;
                let body = frame.around_grids(Face::Solution, &template.words.solutions, opens)?;
                self.grids(&mut frame.page, body, Face::Solution, positions.clone(), slots)?;
            }
            PageContent::Notes => front::notes(&mut frame)?,
        }
        check_cancel(self.cancel)?;
        if !template.page.links {
            frame.page.links.clear();
        }
        Ok(frame.page)
    }

    fn grids(
        &self,
        page: &mut Page,
        body: Rect,
        face: Face,
        positions: Range<usize>,
        slots: &Slots,
    ) -> Result<()> {
        let items = self.items.get(positions.clone()).unwrap_or_default();
        for ((position, item), slot) in positions.zip(items).zip(&slots.grids) {
            let area = Rect { left: body.left + slot.left, top: body.top + slot.top, ..*slot };
            let caption = self.caption(position, face);
            caption.above(self.design, page, area)?;
            let solution = (face == Face::Solution).then_some(&item.solution);
            self.design.grid(page, area, &item.puzzle, solution)?;
            caption.below(self.design, page, area)?;
        }
        Ok(())
    }
}
