//! Filling the pages one after another.

use std::ops::Range;
use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_core::Cancel;

use super::pagination::{ContentsLine, PageContent, Pagination};
use crate::document::block::{
    Anchor, Article, Block, HeadingRank, Paragraph, Tone, listed_heading,
};
use crate::document::{Division, Document};
use crate::flow;
use crate::geometry::Length;
use crate::layout::design::Design;
use crate::layout::frame;
use crate::layout::slots::Slots;
use crate::options::Solutions;
use crate::outline::Brief;
use crate::page::Folio;
use crate::template::Opening;

impl Pagination {
    /// Paginates with the margins as they are, and without regard to the printer's page counts.
    pub(super) fn new(
        design: &Design,
        document: &Document,
        brief: Brief<'_>,
        cancel: &Cancel,
    ) -> Result<Self> {
        frame::check_room(&design.template)?;
        let plan = Self {
            chapters: Arc::clone(&document.chapters),
            levels: brief.levels(),
            ..Self::default()
        };
        let mut pager = Pager { design, brief, plan, puzzle_sides: Vec::new() };
        for part in &document.parts {
            match part {
                Division::Title => pager.plan.pages.push(PageContent::Title),
                Division::Copyright => pager.copyright(cancel)?,
                Division::BelongsTo => {
                    pager.turn_to_right_hand();
                    pager.plan.pages.push(PageContent::BelongsTo);
                }
                Division::Contents => pager.contents(document),
                Division::Text(article) => pager.text(article, cancel)?,
                &Division::Puzzles(chapter) => pager.puzzles(chapter)?,
                Division::Solutions => pager.solutions()?,
            }
        }
        Ok(pager.plan)
    }

    fn next_folio(&self) -> Folio {
        Folio::at(self.pages.len())
    }

    /// Records that what `anchor` names at each of `positions` is on the next page.
    fn mark(&mut self, anchor: fn(usize) -> Anchor, positions: Range<usize>) {
        let folio = self.next_folio();
        self.anchors.extend(positions.map(|position| (anchor(position), folio)));
    }
}

struct Pager<'a> {
    design: &'a Design,
    brief: Brief<'a>,
    plan: Pagination,
    /// The side of the puzzles of each chapter so far.
    puzzle_sides: Vec<Length>,
}

impl Pager<'_> {
    /// At the foot of one page, or else flowing over several.
    fn copyright(&mut self, cancel: &Cancel) -> Result<()> {
        let template = &self.design.template;
        let room = frame::flow_body(template, Folio::at(0), true);
        let [title, text] = self.design.notice(room.width)?;
        if (title.height() + text.size + text.height()).fits(room.height) {
            self.plan.pages.push(PageContent::Copyright);
            return Ok(());
        }
        let (text, mut blocks) = (
            self.design.notice_text(),
            vec![Block::heading(HeadingRank::Minor, &template.book.title)],
        );
        let small = |line| Block::Paragraph(Paragraph { tone: Tone::Small, ..Paragraph::of(line) });
        blocks.extend(text.lines().map(small));
        self.text(&Arc::new(Article { blocks, opens_right: false }), cancel)
    }

    fn contents(&mut self, document: &Document) {
        let entries = document.parts.iter().map(|part| match part {
            Division::Text(article) => article.listed().len(),
            Division::Puzzles(_) | Division::Solutions => 1,
            Division::Title | Division::Copyright | Division::BelongsTo | Division::Contents => 0,
        });
        self.turn_to_right_hand();
        self.plan.anchors.insert(Anchor::Contents, self.plan.next_folio());
        let pages = chunks(0..entries.sum(), frame::entries_per_page(&self.design.template));
        self.plan.pages.extend(pages.map(PageContent::Contents));
    }

    fn text(&mut self, article: &Arc<Article>, cancel: &Cancel) -> Result<()> {
        if article.opens_right {
            self.turn_to_right_hand();
        }
        let (plan, mut is_under_title) = (&mut self.plan, false);
        for excerpt in flow::excerpts(self.design, article, &plan.anchors, cancel)? {
            let folio = plan.next_folio();
            let mut enter = |block: &Block| {
                if let &Block::Anchor(anchor) = block {
                    plan.anchors.insert(anchor, folio);
                }
                if let Some(heading) = listed_heading(block) {
                    let is_indented = heading.rank > HeadingRank::Title && is_under_title;
                    is_under_title |= heading.rank == HeadingRank::Title;
                    plan.entries.push(ContentsLine {
                        title: heading.text(),
                        folio,
                        chapter: None,
                        is_indented,
                    });
                }
            };
            excerpt.begun().iter().for_each(|block| block.walk(&mut enter));
            plan.pages.push(PageContent::Text(excerpt));
        }
        Ok(())
    }

    fn puzzles(&mut self, chapter: usize) -> Result<()> {
        let slots =
            Arc::new(Slots::for_puzzles(self.design, &self.plan.chapters[chapter], self.brief)?);
        self.plan.thinnings.extend(slots.thinning);
        self.puzzle_sides.push(slots.berth.side);
        self.turn_to_right_hand();
        self.enter(self.plan.chapters[chapter].title.clone(), Some(chapter));
        if self.design.template.parts.sections == Opening::TitlePage {
            self.plan.pages.push(PageContent::Opener { chapter });
        }
        let plan = &mut self.plan;
        for positions in chunks(plan.chapters[chapter].positions.clone(), slots.grids.len()) {
            plan.mark(Anchor::Puzzle, positions.clone());
            plan.pages.push(PageContent::Puzzles { chapter, positions, slots: slots.clone() });
        }
        Ok(())
    }

    fn solutions(&mut self) -> Result<()> {
        let template = &self.design.template;
        // Where each puzzle carries the solution before it, that of the last is left.
        let first =
            if template.book.solutions == Solutions::Previous { self.plan.count() - 1 } else { 0 };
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
        for (index, chapter) in
            self.plan.chapters.iter().enumerate().filter(|it| it.1.positions.end > first)
        {
            let slots = Slots::for_solutions(
                self.design,
                chapter,
                self.brief,
                self.puzzle_sides.get(index).copied(),
            )?;
            self.plan.thinnings.extend(slots.thinning);
            match runs.last_mut() {
                Some((run, alike)) if **alike == slots => run.end = chapter.positions.end,
                _ => runs.push((
                    chapter.positions.start.max(first)..chapter.positions.end,
                    slots.into(),
                )),
            }
        }
        for (run, slots) in runs {
            for positions in chunks(run, slots.grids.len()) {
                self.plan.mark(Anchor::Solution, positions.clone());
                let opens = positions.start == first;
                self.plan.pages.push(PageContent::Solutions {
                    positions,
                    slots: slots.clone(),
                    opens,
                });
            }
        }
        Ok(())
    }

    fn enter(&mut self, title: String, chapter: Option<usize>) {
        let folio = self.plan.next_folio();
        self.plan.entries.push(ContentsLine { title, folio, chapter, is_indented: false });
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
