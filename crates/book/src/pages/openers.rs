//! The title page, and the pages that open a section.

use sudoku_press_common::Result;
use sudoku_press_core::internal::prelude::*;

use crate::chapter::Chapter;
use crate::geometry::{Length, Rect};
use crate::layout::caption::{level_marks, level_marks_width};
use crate::layout::frame::Frame;
use crate::layout::text::Align::Centre;
use crate::page::{Ink, Page, Style};
use crate::plan::pagination::Pagination;
use crate::template::Template;
use crate::template::words::Words;

pub fn title_page(frame: &mut Frame<'_>, plan: &Pagination) -> Result<()> {
    let Frame { design, page, area, .. } = frame;
    let Template { book, typeface, words, .. } = &design.template;
    let area = area.narrowed(area.width * 0.92);

    let band = area.band(0.04, 0.34);
    design
        .display(&book.title, Style::bold(typeface.title_size), band)?
        .put_low(page, band, Centre);
    let band = area.band(0.35, 0.46);
    design
        .display(&book.subtitle, Style::regular(typeface.heading_size), band)?
        .put(page, band, Centre);
    emblem(page, area.band(0.49, 0.65).largest_square());
    let band = area.band(0.69, 0.8);
    let text = tagline(plan, words).join("\n");
    design.display(&text, Style::regular(typeface.text_size * 1.15), band)?.put(page, band, Centre);
    let band = area.band(0.82, 0.95);
    design
        .display(&book.author, Style::bold(typeface.heading_size), band)?
        .put_low(page, band, Centre);
    Ok(())
}

/// How many puzzles the book has, and of which levels.
pub fn tagline(plan: &Pagination, words: &Words) -> Vec<String> {
    let levels: Option<Vec<_>> = plan.chapters.iter().map(Chapter::levels).collect();
    let range = levels.and_then(|all| all.into_iter().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))));
    let levels = range.map(|(low, high)| match (words.levels.of(low), words.levels.of(high)) {
        (only, _) if low == high => only.to_owned(),
        (low, high) => words.level_range.fill([&low, &high]),
    });
    [words.count(plan.count())].into_iter().chain(levels).collect()
}

/// A box of nine tiles.
fn emblem(page: &mut Page, area: Rect) {
    const INKS: [f64; 9] = [1.0, 0.15, 0.45, 0.15, 1.0, 0.15, 0.45, 0.15, 1.0];
    let (tile, step) = (area.width * 0.3, area.width * 0.35);
    for (index, ink) in INKS.into_iter().enumerate() {
        let (row, column) = ((index / 3) as f64, (index % 3) as f64);
        page.fill(
            Rect::square(area.left + step * column, area.top + step * row, tile),
            Ink::Grey(ink),
        );
    }
}

pub fn chapter(frame: &mut Frame<'_>, chapter: &Chapter, numbers: &str) -> Result<()> {
    let Template { words, typeface, captions, .. } = &frame.design.template;
    let level = chapter.levels().filter(|(low, high)| low == high).map(|(level, _)| level);
    let level = level.filter(|_| captions.level);
    let is_marked = chapter.kinds().iter().all(|kind| kind.has_markings());
    let level_notes = if is_marked { &words.markings.level_notes } else { &words.level_notes };
    let mut notes = Vec::from_iter(level.map(|level| level_notes.of(level).to_owned()));
    if let [kind] = chapter.kinds()[..] {
        notes.push(words.rule(kind));
    }
    opener(frame, &chapter.title, numbers, &notes.join("\n"))?;
    let (band, size) = (frame.area.band(0.39, 0.42), typeface.heading_size);
    match level.filter(|_| captions.level_marks) {
        Some(level) => {
            let left = band.centre().x - level_marks_width(size) / 2.0;
            level_marks(&mut frame.page, level, size, left, band.centre().y + size / 3.0);
        }
        None => dash(frame),
    }
    Ok(())
}

pub fn solutions(frame: &mut Frame<'_>) -> Result<()> {
    let words = &frame.design.template.words;
    let note = if frame.design.fonts.has_bold() { words.solutions_note.as_str() } else { "" };
    dash(frame);
    opener(frame, &words.solutions, "", note)
}

fn dash(frame: &mut Frame<'_>) {
    let band = frame.area.band(0.39, 0.42).narrowed(frame.area.width * 0.14);
    let width = frame.design.template.printer.least_line.max(Length::points(2.5));
    frame.page.rule(band.left, band.right(), band.centre().y, width, Ink::BLACK);
}

fn opener(frame: &mut Frame<'_>, title: &str, subtitle: &str, note: &str) -> Result<()> {
    let Frame { design, page, area, .. } = frame;
    let typeface = &design.template.typeface;
    let area = area.narrowed(area.width * 0.86);
    let band = area.band(0.1, 0.38);
    let size = (typeface.title_size * 0.75).max(typeface.heading_size);
    design.display(title, Style::bold(size), band)?.put_low(page, band, Centre);
    let band = area.band(0.44, 0.9);
    let style = Style::bold(typeface.text_size * 1.15);
    let rest = design.display(subtitle, style, band.band(0.0, 0.3))?.put(page, band, Centre);
    let rest = rest.below(rest.top + (rest.top - band.top).min(typeface.text_size * 0.6));
    design.display(note, Style::regular(typeface.text_size), rest)?.put(page, rest, Centre);
    Ok(())
}
