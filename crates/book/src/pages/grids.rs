//! Pages of puzzles and of solutions.

use std::ops::Range;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, ensure};

use super::interior::Interior;
use crate::document::block::Anchor;
use crate::geometry::{Length, Rect};
use crate::layout::caption::Caption;
use crate::layout::frame::Frame;
use crate::layout::slots::{Slots, address, page_rule};
use crate::layout::text::Align;
use crate::page::{Face, Page, Style};
use crate::qr;

impl Interior<'_> {
    /// Fills `body` with the grids at `positions`. A rehearsal has none.
    pub(super) fn grids(
        &self,
        frame: &mut Frame<'_>,
        body: Rect,
        face: Face,
        positions: Range<usize>,
        slots: &Slots,
    ) -> Result<()> {
        if let Some(kind) = slots.headed_by {
            page_rule(self.design, kind, body.width)?.put(&mut frame.page, body, Align::Start);
        }
        if face == Face::Puzzle && !slots.form.has_pages {
            self.shared_references(frame, positions.clone())?;
        }
        let (design, page) = (self.design, &mut frame.page);
        let items = self.items.get(positions.clone()).unwrap_or_default();
        for ((position, item), slot) in positions.zip(items).zip(&slots.grids) {
            let (area, caption) = (slot.moved(body.top_left()), self.caption(position, face));
            let foot = Rect {
                width: slots.berth.foot_width,
                ..area.below(area.bottom() + slots.berth.foot_drop)
            };
            let set = caption.set(design, slots.form, area.width, foot.width)?;
            ensure!(
                set.width_above().fits(area.width * 1.05)
                    && set.width_below().fits(foot.width * 1.05),
                "the caption of puzzle {} is wider than its grid; put fewer on a page, or shorten \
                 its words in the template",
                caption.number
            );
            if set.is_reduced {
                let table = face.table();
                design.doubt(table, || format!(
                    "the captions of {table} were set smaller than `caption-size` under [{table}], to \
                     fit their grids; put fewer on a page, or shorten their words"
                ));
            }
            set.put_above(page, area);
            design.grid(
                page,
                area,
                &item.puzzle,
                (face == Face::Solution).then_some(&item.solution),
            )?;
            set.put_below(page, foot);

            let annex = slots.berth.annex;
            if let Some((square, earlier)) = annex.answer.zip(position.checked_sub(1)) {
                self.earlier_solution(page, square.moved(area.top_left()), earlier)?;
            }
            if let Some((square, text)) =
                annex.code.zip(address(design, caption.number, item.link.as_deref()))
            {
                qr::draw(page, square.moved(area.top_left()), &text)
                    .with_context(|| format!("puzzle {}", caption.number))?;
            }
        }
        Ok(())
    }

    /// The solution at `position`, as the next puzzle carries it.
    fn earlier_solution(&self, page: &mut Page, square: Rect, position: usize) -> Result<()> {
        let (design, template) = (self.design, &self.design.template);
        let (item, next) = (&self.items[position], &self.items[position + 1]);
        let is_yesterday =
            next.date.is_some() && item.date.and_then(|it| it.tomorrow().ok()) == next.date;
        let (key, name) = match is_yesterday {
            true => ("`yesterday` under [words]", template.words.yesterday.clone()),
            false => (
                "`solution` under [words]",
                template.words.solution.fill([&template.number(item.index)]),
            ),
        };
        let size = template.solutions.caption_size;
        let baseline = square.top - Caption::height_above(design, Face::Solution) + size;
        design.short_line(key, &name, Style::bold(size), square.width)?.put(
            page,
            square,
            baseline,
            Align::Left,
        );
        design.grid(page, square, &item.puzzle, Some(&item.solution))
    }

    /// Says once where the hints and the solutions of all the puzzles at `positions` are.
    fn shared_references(&self, frame: &mut Frame<'_>, positions: Range<usize>) -> Result<()> {
        let words = &self.design.template.words;
        let anchors: [fn(usize) -> Anchor; 2] = [Anchor::Hint, Anchor::Solution];
        let mut taken = Length::ZERO;
        for (phrase, anchor) in [&words.to_hint, &words.to_solution].into_iter().zip(anchors) {
            let pages =
                Vec::from_iter(positions.clone().filter_map(|at| self.plan.page_of(anchor(at))));
            if let Some((&first, &last)) = pages.first().zip(pages.last()) {
                let range =
                    if first == last { first.to_string() } else { format!("{first}–{last}") };
                taken = frame.foot_note(&phrase.fill([&range]), first, taken)?;
            }
        }
        Ok(())
    }
}
