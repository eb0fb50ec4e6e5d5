//! A paginated book with its puzzles.

use sudoku_press_common::Result;
use sudoku_press_common::internal::ensure;
use sudoku_press_core::Cancel;
use sudoku_press_puzzle::Grade;

use crate::layout::caption::{Caption, Reference};
use crate::layout::design::Design;
use crate::outline::Item;
use crate::page::Face;
use crate::plan::pagination::Pagination;

/// The pages between the covers, laid out one at a time.
pub struct Interior<'a> {
    pub design: &'a Design,
    pub plan: &'a Pagination,
    /// Empty in a rehearsal.
    pub items: &'a [Item],
    /// The position of the puzzle of each hint.
    pub hinted: Vec<usize>,
    pub cancel: &'a Cancel,
}

impl<'a> Interior<'a> {
    pub fn new(
        design: &'a Design,
        plan: &'a Pagination,
        items: &'a [Item],
        cancel: &'a Cancel,
    ) -> Result<Self> {
        let unplanned = "the puzzles are not those that the book was planned for";
        ensure!(items.len() == plan.count(), "{unplanned}");
        let mut hinted = Vec::new();
        for chapter in plan.chapters.iter().filter(|_| !plan.hint_pages.is_empty()) {
            hinted.extend(chapter.positions.clone().filter(|&at| chapter.has_hint(&items[at])));
        }
        ensure!(hinted.len() == plan.hint_pages.len(), "{unplanned}");
        Ok(Self { design, plan, items, hinted, cancel })
    }

    pub fn caption(&self, position: usize, face: Face) -> Caption {
        let (item, plan) = (&self.items[position], self.plan);
        let hint = self.hinted.binary_search(&position).ok().map(|hint| plan.hint_pages[hint]);
        Caption {
            face,
            number: self.design.template.number(item.index),
            level: item.grade.as_ref().map(Grade::level),
            kind: item.puzzle.shape().kind(),
            date: item.date,
            pages: Reference {
                puzzle: plan.puzzle_pages.get(position).copied(),
                hint,
                solution: plan.solution_pages.get(position).copied(),
            },
        }
    }

    /// The numbers of a chapter's puzzles, in words.
    pub fn numbers(&self, chapter: usize) -> String {
        let template = &self.design.template;
        let number = |position: usize| {
            template.number(self.items.get(position).map_or(position as u64 + 1, |item| item.index))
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
