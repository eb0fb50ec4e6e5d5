//! The title page, and the pages that open a section.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{option, quoted};
use sudoku_press_core::internal::prelude::*;

use super::interior::Interior;
use crate::chapter::{Chapter, kinds_of};
use crate::colour::lightness;
use crate::geometry::{Length, Rect};
use crate::layout::design::Design;
use crate::layout::frame::Frame;
use crate::layout::text::Align::Centre;
use crate::page::{Ink, Page, Style};
use crate::plan::pagination::Pagination;
use crate::template::Template;

/// No press prints a lighter tint, out of 255.
const FAINTEST: u8 = 240;

pub fn title_page(frame: &mut Frame<'_>, plan: &Pagination) -> Result<()> {
    let Frame { design, page, area, .. } = frame;
    let Template { book, typeface, .. } = &design.template;
    let area = area.narrowed(area.width * 0.92);
    let set = |key: &str, text: &str, style, band| design.display(key, text, style, band);

    let band = area.band(0.0, 0.34);
    set(&option("title"), &book.title, Style::bold(typeface.title_size), band)?
        .put_low(page, band, Centre);
    let band = area.band(0.35, 0.48);
    set(&option("subtitle"), &book.subtitle, Style::regular(typeface.heading_size), band)?
        .put(page, band, Centre);
    device(design, page, area.band(0.49, 0.65))?;
    let (band, text) = (area.band(0.69, 0.8), plan.tagline(&design.template).join("\n"));
    set("`count` under [words]", &text, Style::regular(typeface.text_size * 1.15), band)?
        .put(page, band, Centre);

    let band = area.band(0.9, 1.0);
    let publisher =
        set(&option("publisher"), &book.publisher, Style::regular(typeface.text_size), band)?;
    let rest = publisher.put_low(page, area, Centre);
    let band = area
        .band(0.8, 0.95)
        .above(area.band(0.0, 0.95).bottom().min(rest.bottom() - typeface.text_size));
    set(&option("author"), &book.author, Style::bold(typeface.heading_size), band)?
        .put_low(page, band, Centre);
    Ok(())
}

/// The outside of a booklet's last leaf.
pub fn back(frame: &mut Frame<'_>) -> Result<()> {
    device(frame.design, &mut frame.page, frame.area.band(0.43, 0.53))
}

/// The maker's logo in the middle of `band`, or else ours.
fn device(design: &Design, page: &mut Page, band: Rect) -> Result<()> {
    let Some(logo) = &design.art.logo else {
        nine_tiles(page, band.largest_square());
        return Ok(());
    };
    let place = logo.within(band.narrowed(band.width * 0.6));
    design.check_resolution(logo, place);
    if logo.glance(Ink::WHITE.rgb())?.into_iter().all(|pixel| lightness(pixel) > FAINTEST) {
        let doubt = || {
            format!("{} does not show on white paper; give a darker {}", logo.name, option("logo"))
        };
        design.doubt("a white logo", doubt);
    }
    page.image(place, logo, Ink::WHITE);
    Ok(())
}

/// The device of a book that has no logo.
fn nine_tiles(page: &mut Page, area: Rect) {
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

pub fn chapter(frame: &mut Frame<'_>, book: &Interior<'_>, index: usize) -> Result<()> {
    let (chapter, numbers) = (&book.plan.chapters[index], book.numbers(index));
    let Template { words, typeface, captions, .. } = &frame.design.template;
    let level = chapter.level().filter(|_| captions.level);
    let note = |chapter: &Chapter| {
        let level = chapter.level().filter(|_| captions.level)?;
        let is_marked = chapter.kinds().iter().all(|kind| kind.has_markings());
        Some(if is_marked { &words.markings.level_notes } else { &words.level_notes }.of(level))
    };
    // What was said of the section before is not said again.
    let before = index.checked_sub(1).and_then(|before| note(&book.plan.chapters[before]));
    let mut notes =
        Vec::from_iter(note(chapter).filter(|&it| Some(it) != before).map(String::from));
    if let [kind] = chapter.kinds()[..] {
        notes.push(frame.design.rule(kind));
    }
    opener(frame, &chapter.title, &numbers, &notes.join("\n"))?;
    let (band, size) = (frame.area.band(0.39, 0.42), typeface.heading_size);
    match level.and_then(|level| book.level_marks(level)) {
        Some(marks) => {
            let left = band.centre().x - marks.width(size) / 2.0;
            marks.put(&mut frame.page, size, left, band.centre().y + size / 3.0);
        }
        None => dash(frame),
    }
    Ok(())
}

pub fn solutions(frame: &mut Frame<'_>, plan: &Pagination) -> Result<()> {
    let (design, Template { words, solutions, .. }) = (frame.design, &frame.design.template);
    let has_type = kinds_of(&plan.chapters).into_iter().any(|kind| !design.symbols.are_drawn(kind));
    let has_bold = has_type && design.fonts.has_bold() && solutions.bold_clues;
    let note = if has_bold { words.solutions_note.as_str() } else { "" };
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
    design
        .display(&format!("the heading {}", quoted(title)), title, Style::bold(size), band)?
        .put_low(page, band, Centre);
    let band = area.band(0.44, 0.9);
    let style = Style::bold(typeface.text_size * 1.15);
    let rest = design
        .display("`number-range` under [words]", subtitle, style, band.band(0.0, 0.3))?
        .put(page, band, Centre);
    let rest = rest.below(rest.top + (rest.top - band.top).min(typeface.text_size * 0.6));
    design
        .display(
            "the note on a section's opening page",
            note,
            Style::regular(typeface.text_size),
            rest,
        )?
        .put(page, rest, Centre);
    Ok(())
}
