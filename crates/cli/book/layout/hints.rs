//! Pages of hints: the key step of a puzzle, in the template's words.

use std::ops::Range;

use anyhow::Result;
use sudoku_press_core::Grid;
use sudoku_press_puzzle::Technique;
use sudoku_press_puzzle::internal::explain_proper;

use super::frame::{Frame, text_body};
use super::text::{Align, LEADING};
use super::{Design, Interior};
use crate::book::geometry::{Length, Rect};
use crate::book::page::{Folio, Link, Style};
use crate::book::template::{Template, Words};

/// The width in ems of a long hint, which decides how many lines each is given.
const LONG_HINT: f64 = 34.0;

/// The space for the first hint of a page: for its puzzle's name, and for its text.
fn columns(template: &Template, body: Rect) -> (Rect, Rect) {
    let size = template.typeface.text_size;
    let name = (size * 6.5).min(body.width * 0.3);
    let lines = (size * LONG_HINT / (body.width - name)).ceil();
    let row = Rect { height: (size * LEADING * lines).min(body.height), ..body };
    (
        Rect { width: name - size * 0.5, ..row },
        Rect { left: row.left + name, width: row.width - name, ..row },
    )
}

fn step(template: &Template, row: Rect) -> Length {
    row.height + template.typeface.text_size * 0.6
}

pub fn hints_per_page(template: &Template) -> usize {
    let body = text_body(template, Folio::at(0));
    ((body.height / step(template, columns(template, body).0)) as usize).max(1)
}

pub fn page(frame: &mut Frame<'_>, book: &Interior<'_>, hints: Range<usize>) -> Result<()> {
    let (design, template) = (frame.design, &frame.design.template);
    let body = frame.around_text(&template.words.hints)?;
    let (mut name, mut text) = columns(template, body);
    let size = template.typeface.text_size;
    for &position in book.hinted.get(hints).unwrap_or_default() {
        let record = &book.records[position];
        let label = template.words.puzzle.fill([&template.number(record.index)]);
        let label = design.short_line(&label, Style::bold(size), name.width)?;
        let area = label.put(&mut frame.page, name, name.top + size, Align::Left);
        frame.page.links.push(Link { area, target: book.plan.puzzle_pages[position] });
        let hint = hint(&template.words, &record.puzzle);
        design.fit(&hint, Style::regular(size), text)?.put(&mut frame.page, text, Align::Left);
        name.top += step(template, name);
        text.top = name.top;
    }
    Ok(())
}

/// Refuses words that would give a hint which cannot be printed.
pub fn rehearse(design: &Design) -> Result<()> {
    let Template { words, typeface, .. } = &design.template;
    let (_, room) = columns(&design.template, text_body(&design.template, Folio::at(0)));
    let mut texts = vec![words.steps.none.clone()];
    for phrase in [&words.steps.place, &words.steps.remove] {
        let widest = |&technique| phrase.fill([&words.techniques.of(technique), &8, &16, &16]);
        texts.extend(Technique::ALL.iter().map(widest));
    }
    texts
        .iter()
        .try_for_each(|text| design.fit(text, Style::regular(typeface.text_size), room).map(drop))
}

fn hint(words: &Words, puzzle: &Grid) -> String {
    let path = explain_proper(puzzle);
    // Past the top of the ladder, the hardest step that was found is not the key.
    let key = path.hardest_step().filter(|_| path.grade().rating().is_some());
    let effect = key.and_then(|step| match step.placement() {
        Some(placed) => Some((step, &words.steps.place, placed)),
        None => Some((step, &words.steps.remove, *step.eliminations().first()?)),
    });
    effect.map_or(words.steps.none.clone(), |(step, phrase, candidate)| {
        let (row, column) =
            (puzzle.shape().row(candidate.cell) + 1, puzzle.shape().column(candidate.cell) + 1);
        phrase.fill([&words.techniques.of(step.technique()), &candidate.digit, &row, &column])
    })
}
