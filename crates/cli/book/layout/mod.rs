//! Layout: from a planned page to marks at their places.

mod caption;
mod cover;
mod frame;
mod front;
mod grid;
mod hints;
mod how_to_play;
mod openers;
mod slots;
mod text;

use std::ops::Range;

use anyhow::{Result, ensure};
use caption::{Caption, Reference};
pub use cover::Cover;
use frame::Frame;
pub use frame::check_room;
pub use front::entries_per_page;
pub use hints::hints_per_page;
pub use slots::Slots;
use sudoku_press_puzzle::Grade;

use super::font::Fonts;
use super::geometry::Rect;
use super::page::{Face, Folio, Page};
use super::plan::{Content, Plan};
use super::solution_of;
use super::template::{GridStyle, Opening, Template};
use crate::record::Record;

/// A template with its fonts.
pub struct Design {
    pub template: Template,
    pub fonts: Fonts,
}

impl Design {
    pub fn new(template: Template) -> Result<Self> {
        Ok(Self { fonts: Fonts::load(&template.typeface)?, template })
    }

    fn grid_style(&self, face: Face) -> &GridStyle {
        match face {
            Face::Puzzle => &self.template.puzzles,
            Face::Solution => &self.template.solutions,
        }
    }
}

/// The pages between the covers, laid out one at a time.
pub struct Interior<'a> {
    design: &'a Design,
    plan: &'a Plan,
    /// Empty in a rehearsal.
    records: &'a [Record],
    /// The position of the puzzle of each hint.
    hinted: Vec<usize>,
}

impl<'a> Interior<'a> {
    pub fn new(design: &'a Design, plan: &'a Plan, records: &'a [Record]) -> Result<Self> {
        let unplanned = "the puzzles are not those that the book was planned for";
        ensure!(records.len() == plan.count(), unplanned);
        records.iter().try_for_each(|record| solution_of(record).map(drop))?;
        let mut hinted = Vec::new();
        for chapter in plan.chapters.iter().filter(|_| !plan.hint_pages.is_empty()) {
            hinted.extend(chapter.positions.clone().filter(|&at| chapter.has_hint(&records[at])));
        }
        ensure!(hinted.len() == plan.hint_pages.len(), unplanned);
        Ok(Self { design, plan, records, hinted })
    }

    /// Lays the book out without its puzzles, to find text that cannot be printed.
    pub fn rehearse(design: &'a Design, plan: &'a Plan) -> Result<()> {
        if !plan.hint_pages.is_empty() {
            hints::rehearse(design)?;
        }
        let empty = Self { design, plan, records: &[], hinted: Vec::new() };
        (0..plan.pages.len()).try_for_each(|index| empty.page(Folio::at(index)).map(drop))
    }

    pub fn page(&self, folio: Folio) -> Result<Page> {
        let template = &self.design.template;
        let mut frame = Frame::new(self.design, folio);
        match &self.plan.pages[folio.index()] {
            Content::Blank => {}
            Content::Title => openers::title_page(&mut frame, self.plan)?,
            Content::Copyright => front::copyright(&mut frame)?,
            Content::Contents(entries) => front::contents(&mut frame, self, entries.clone())?,
            Content::HowToPlay => how_to_play::page(&mut frame, self.plan)?,
            &Content::Opener { chapter } => {
                let numbers = self.numbers(chapter);
                openers::chapter(&mut frame, &self.plan.chapters[chapter], &numbers)?;
            }
            Content::Puzzles { chapter, positions, slots } => {
                let chapter = &self.plan.chapters[*chapter];
                let undivided = template.parts.sections == Opening::None;
                let title = if undivided { &template.book.title } else { &chapter.title };
                let opens = undivided || positions.start == chapter.positions.start;
                let body = frame.around_grids(Face::Puzzle, title, opens)?;
                self.grids(&mut frame.page, body, Face::Puzzle, positions.clone(), slots)?;
            }
            Content::Hints(hints) => hints::page(&mut frame, self, hints.clone())?,
            Content::SolutionsOpener => openers::solutions(&mut frame)?,
            Content::Solutions { positions, slots } => {
                let opens = template.parts.sections == Opening::None || positions.start == 0;
                let body = frame.around_grids(Face::Solution, &template.words.solutions, opens)?;
                self.grids(&mut frame.page, body, Face::Solution, positions.clone(), slots)?;
            }
            Content::Notes => front::notes(&mut frame)?,
        }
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
        let records = self.records.get(positions.clone()).unwrap_or_default();
        for ((position, record), slot) in positions.zip(records).zip(&slots.grids) {
            let area = Rect { left: body.left + slot.left, top: body.top + slot.top, ..*slot };
            let caption = self.caption(position, face);
            caption.above(self.design, page, area)?;
            let solution = (face == Face::Solution).then(|| solution_of(record)).transpose()?;
            self.design.grid(page, area, &record.puzzle, solution)?;
            caption.below(self.design, page, area)?;
        }
        Ok(())
    }

    fn caption(&self, position: usize, face: Face) -> Caption {
        let (record, plan) = (&self.records[position], self.plan);
        let shape = record.puzzle.shape();
        let hint = self.hinted.binary_search(&position).ok().map(|hint| plan.hint_pages[hint]);
        Caption {
            face,
            number: self.design.template.number(record.index),
            level: record.grade.as_ref().map(Grade::level),
            shape: (shape.size(), shape.variant()),
            date: record.date,
            pages: Reference {
                puzzle: plan.puzzle_pages.get(position).copied(),
                hint,
                solution: plan.solution_pages.get(position).copied(),
            },
        }
    }

    /// The numbers of a chapter's puzzles, in words.
    fn numbers(&self, chapter: usize) -> String {
        let template = &self.design.template;
        let number = |position: usize| {
            template.number(
                self.records.get(position).map_or(position as u64 + 1, |record| record.index),
            )
        };
        let positions = &self.plan.chapters[chapter].positions;
        let (first, last) = (number(positions.start), number(positions.end - 1));
        match positions.len() {
            1 => template.words.puzzle.fill([&first]),
            _ if first < last => template.words.number_range.fill([&first, &last]),
            count => template.words.count(count),
        }
    }
}
