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
const LONG_HINT: f64 = 42.0;
/// A pattern of more cells is not listed.
const MOST_CELLS: usize = 4;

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
    for &technique in Technique::ALL {
        let name = name(words, technique, &[(9, 9); MOST_CELLS]);
        texts.extend(
            [&words.steps.place, &words.steps.remove].map(|it| it.fill([&name, &9, &9, &9])),
        );
    }
    texts
        .iter()
        .try_for_each(|text| design.fit(text, Style::regular(typeface.text_size), room).map(drop))
}

fn hint(words: &Words, puzzle: &Grid) -> String {
    let path = explain_proper(puzzle, sudoku_press_puzzle::internal::Ladder::V1);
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
    if !(2..=MOST_CELLS).contains(&cells.len()) {
        return technique.to_owned();
    }
    let cells: Vec<_> =
        cells.iter().map(|(row, column)| words.steps.cell.fill([row, column])).collect();
    words.steps.pattern.fill([&technique, &cells.join(", ")])
}
