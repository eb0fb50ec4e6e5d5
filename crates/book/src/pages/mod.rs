//! From a planned page to marks at their places.

mod front;
mod grids;
pub mod interior;
mod openers;
#[cfg(test)]
mod tests;

use interior::Interior;
use sudoku_press_common::Result;
use sudoku_press_common::internal::check_cancel;

use crate::document::block::Anchor;
use crate::geometry::Length;
use crate::layout::frame::Frame;
use crate::page::{Face, Folio, Page};
use crate::plan::pagination::PageContent;
use crate::template::Opening;

impl Interior<'_> {
    /// Lays every page out and drops it, to find text that cannot be printed.
    pub fn rehearse(&self) -> Result<()> {
        (0..self.plan.pages.len()).try_for_each(|index| self.page(Folio::at(index)).map(drop))
    }

    pub fn page(&self, folio: Folio) -> Result<Page> {
        let template = &self.design.template;
        let (mut frame, undivided) =
            (Frame::new(self.design, folio), template.parts.sections == Opening::None);
        let content = &self.plan.pages[folio.index()];
        match content {
            PageContent::Blank => {}
            PageContent::Title => openers::title_page(&mut frame, self.plan)?,
            PageContent::Copyright => front::copyright(&mut frame)?,
            PageContent::BelongsTo => front::belongs_to(&mut frame)?,
            PageContent::Contents(entries) => front::contents(&mut frame, self, entries.clone())?,
            PageContent::Text(excerpt) => excerpt.draw(&mut frame, &self.plan.anchors)?,
            &PageContent::Opener { chapter } => openers::chapter(&mut frame, self, chapter)?,
            PageContent::Puzzles { chapter, positions, slots } => {
                let chapter = &self.plan.chapters[*chapter];
                let title = if undivided { &template.book.title } else { &chapter.title };
                let opens = undivided || positions.start == chapter.positions.start;
                let body = frame.around_grids(Face::Puzzle, title, opens)?;
                self.grids(&mut frame, body, Face::Puzzle, positions.clone(), slots)?;
            }
            PageContent::SolutionsOpener => openers::solutions(&mut frame, self.plan)?,
            PageContent::Solutions { positions, slots, opens } => {
                let body = frame.around_grids(
                    Face::Solution,
                    &template.words.solutions,
                    undivided || *opens,
                )?;
                self.grids(&mut frame, body, Face::Solution, positions.clone(), slots)?;
            }
            PageContent::Notes => front::notes(&mut frame)?,
            PageContent::Back => openers::back(&mut frame)?,
        }
        let contents = self
            .plan
            .page_of(Anchor::Contents)
            .filter(|&it| it < folio && template.parts.contents_link);
        if let Some(contents) = contents.filter(|_| frame.is_numbered) {
            frame.foot_note(&template.words.contents, contents, Length::ZERO)?;
        }
        check_cancel(self.cancel)?;
        if !template.page.links {
            frame.page.links.clear();
        }
        Ok(frame.page)
    }
}
