//! Pages of hints: the key step of a puzzle, in the template's words.

use std::ops::Range;

use sudoku_press_common::Result;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Grid, Kind};
use sudoku_press_puzzle::Technique;
use sudoku_press_puzzle::internal::{Ladder, applies_to, explain_proper};

use super::interior::Interior;
use crate::layout::design::Design;
use crate::layout::frame::{Frame, text_body};
use crate::layout::rows::{hint_columns, hint_notes, hint_step};
use crate::layout::text::Align;
use crate::page::{Folio, PageLink, Style};
use crate::template::Template;
use crate::template::words::Words;

/// A pattern of more cells is not listed.
const MOST_NAMED_CELLS: usize = 4;

pub fn page(frame: &mut Frame<'_>, book: &Interior<'_>, hints: Range<usize>) -> Result<()> {
    let (design, template) = (frame.design, &frame.design.template);
    let body = frame.around_text(&template.words.hints)?;
    let (notes, rest) = hint_notes(design, &book.plan.kinds(), body)?;
    notes.put(&mut frame.page, body, Align::Left);
    let (mut name, mut text) = hint_columns(template, rest);
    let size = template.typeface.text_size;
    for &position in book.hinted.get(hints).unwrap_or_default() {
        let item = &book.items[position];
        let label = template.words.puzzle.fill([&template.number(item.index)]);
        let label = design.short_line(&label, Style::bold(size), name.width)?;
        let area = label.put(&mut frame.page, name, name.top + size, Align::Left);
        frame.page.links.push(PageLink { area, target: book.plan.puzzle_pages[position] });
        let hint = hint(&template.words, &item.puzzle, Ladder::V1.until(book.cancel));
        design.fit(&hint, Style::regular(size), text)?.put(&mut frame.page, text, Align::Left);
        name.top += hint_step(template, name);
        text.top = name.top;
    }
    Ok(())
}

/// Refuses words that would give a hint which cannot be printed, in a book of `kinds`.
pub fn rehearse(design: &Design, kinds: &[Kind]) -> Result<()> {
    let Template { words, typeface, .. } = &design.template;
    let (_, room) = hint_columns(&design.template, text_body(&design.template, Folio::at(0)));
    let overlapping = kinds.iter().filter(|kind| kind.is_overlapping());
    let far = overlapping.map(|kind| kind.canvas().side).max().unwrap_or(9);
    let mut texts = vec![words.steps.none.clone()];
    for &technique in
        Technique::ALL.iter().filter(|&&it| kinds.iter().any(|&kind| applies_to(it, kind)))
    {
        let name = name(words, technique, &[(far, far); MOST_NAMED_CELLS]);
        texts.extend(
            [&words.steps.place, &words.steps.remove].map(|it| it.fill([&name, &9, &far, &far])),
        );
    }
    texts
        .iter()
        .try_for_each(|text| design.fit(text, Style::regular(typeface.text_size), room).map(drop))
}

fn hint(words: &Words, puzzle: &Grid, ladder: Ladder) -> String {
    let path = explain_proper(puzzle, ladder);
    // Past the top of the ladder, the hardest step that was found is not the key.
    let key = path.hardest_step().filter(|_| path.grade().rating().is_some());
    let effect = key.and_then(|step| match step.placement() {
        Some(placed) => Some((step, &words.steps.place, placed)),
        None => Some((step, &words.steps.remove, *step.eliminations().first()?)),
    });
    let shape = puzzle.shape();
    let place = |cell| (shape.row(cell) + 1, shape.column(cell) + 1);
    effect.map_or(words.steps.none.clone(), |(step, phrase, candidate)| {
        let name = name(words, step.technique(), &step.cells().map(place).collect::<Vec<_>>());
        let (row, column) = place(candidate.cell);
        phrase.fill([&name, &candidate.digit, &row, &column])
    })
}

/// The technique, with the rows and columns of its `cells` if they are few enough to help.
fn name(words: &Words, technique: Technique, cells: &[(usize, usize)]) -> String {
    let technique = words.techniques.of(technique);
    if !(2..=MOST_NAMED_CELLS).contains(&cells.len()) {
        return technique.to_owned();
    }
    let cells: Vec<_> =
        cells.iter().map(|(row, column)| words.steps.cell.fill([row, column])).collect();
    words.steps.pattern.fill([&technique, &cells.join(", ")])
}
