//! A paginated book with its puzzles.

use sudoku_press_core::Cancel;
use sudoku_press_puzzle::{Grade, Level};

use crate::document::block::Anchor;
use crate::layout::caption::{Caption, Reference};
use crate::layout::design::Design;
use crate::layout::level_marks::LevelMarks;
use crate::options::Solutions;
use crate::outline::Item;
use crate::page::Face;
use crate::plan::pagination::Pagination;

/// The pages between the covers, laid out one at a time.
pub struct Interior<'a> {
    pub design: &'a Design,
    pub plan: &'a Pagination,
    /// Empty in a rehearsal.
    pub items: &'a [Item],
    pub cancel: &'a Cancel,
}

impl Interior<'_> {
    pub fn caption(&self, position: usize, face: Face) -> Caption {
        let (item, plan, template) = (&self.items[position], self.plan, &self.design.template);
        let level = item.grade.as_ref().map(Grade::level);
        let solution = plan.page_of(Anchor::Solution(position));
        Caption {
            face,
            number: template.number(item.index),
            level,
            marks: level.and_then(|level| self.level_marks(level)),
            kind: item.puzzle.shape().kind(),
            date: item.date,
            pages: Reference {
                puzzle: plan.page_of(Anchor::Puzzle(position)),
                hint: plan.page_of(Anchor::Hint(position)),
                solution: solution.filter(|_| template.book.solutions == Solutions::End),
            },
        }
    }

    pub fn level_marks(&self, level: Level) -> Option<LevelMarks> {
        LevelMarks::of(level, &self.plan.levels)
            .filter(|_| self.design.template.captions.level_marks)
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
