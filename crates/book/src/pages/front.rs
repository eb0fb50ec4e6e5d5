//! The pages of fixed form: copyright, ownership, contents and notes.

use std::ops::Range;

use sudoku_press_common::Result;
use sudoku_press_common::internal::quoted;

use super::interior::Interior;
use crate::geometry::{Length, Point, Rect};
use crate::layout::frame::{Frame, entry_height};
use crate::layout::text::Align;
use crate::page::{Ink, PageLink, Style};
use crate::symbols::Emblem;
use crate::template::Template;

const FAINT: Ink = Ink::Grey(0.4);

pub fn copyright(frame: &mut Frame<'_>) -> Result<()> {
    let Frame { design, page, area, .. } = frame;
    let [title, text] = design.notice(area.width)?;
    let rest = text.put_low(page, *area, Align::Start);
    title.put_low(page, rest.above(rest.bottom() - text.size), Align::Start);
    Ok(())
}

/// A line for a child's name, in a frame of shapes.
pub fn belongs_to(frame: &mut Frame<'_>) -> Result<()> {
    const ACROSS: usize = 9;
    const DOWN: usize = 7;
    let Frame { design, page, area, .. } = frame;
    let Template { words, typeface, printer, .. } = &design.template;
    let step = (area.width / ACROSS as f64).min(area.height / DOWN as f64);
    let plate = area.resized(step * ACROSS as f64, step * DOWN as f64);
    let plate = Rect { top: area.top + (plate.top - area.top) * 0.7, ..plate };
    let places = (0..DOWN).flat_map(|row| (0..ACROSS).map(move |column| (row, column)));
    let shapes = Emblem::shapes();
    for (row, column) in
        places.filter(|&(row, column)| row % (DOWN - 1) == 0 || column % (ACROSS - 1) == 0)
    {
        let middle =
            plate.top_left() + Point::new(step * (column as f64 + 0.5), step * (row as f64 + 0.5));
        // Hollow, to be coloured in.
        shapes[(row * 4 + column) % shapes.len()].draw(
            page,
            middle,
            step * 0.68,
            Style::regular(step),
        );
    }
    let inner = plate.inset(step * 1.4);
    let (band, style) = (inner.band(0.0, 0.42), Style::bold(typeface.heading_size * 1.2));
    design.largest("`belongs-to` under [words]", &words.belongs_to, style, band)?.put_low(
        page,
        band,
        Align::Centre,
    );
    let width = printer.least_line.max(Length::points(1.5));
    page.rule(inner.left, inner.right(), inner.band(0.0, 0.85).bottom(), width, Ink::BLACK);
    Ok(())
}

pub fn contents(frame: &mut Frame<'_>, book: &Interior<'_>, entries: Range<usize>) -> Result<()> {
    let (design, template) = (frame.design, &frame.design.template);
    let body = frame.around_text(&template.words.contents)?;
    let (size, height) = (template.typeface.text_size, entry_height(template));
    for (row, entry) in book.plan.entries.iter().skip(entries.start).take(entries.len()).enumerate()
    {
        let area = Rect { top: body.top + height * row as f64, height, ..body };
        let (page, baseline) = (&mut frame.page, area.top + size * 1.6);
        let folio = design.line(&entry.folio.to_string(), Style::bold(size))?;
        folio.put(page, area, baseline, Align::Right);

        let indent = size * if entry.is_indented { 1.5 } else { 0.0 };
        let mut room =
            Rect { left: area.left + indent, width: area.width - indent - size * 3.5, ..area };
        if let Some(chapter) = entry.chapter {
            let style = Style::regular(template.typeface.small_size.max(size * 0.9));
            let numbers = design.short_line(
                "`number-range` under [words]",
                &book.numbers(chapter),
                style,
                room.width / 2.0,
            )?;
            room.width = room.width - numbers.put(page, room, baseline, Align::Right).width - size;
        }
        let style = if entry.chapter.is_some() { Style::bold(size) } else { Style::regular(size) };
        let wrapped = design.wrap(&entry.title, style, room.width)?;
        if let [upper, lower] = &wrapped.lines[..] {
            upper.put(page, room, baseline - size * 0.6, Align::Left);
            lower.put(page, room, baseline + size * 0.52, Align::Left);
        } else {
            let key = format!("{} in the contents", quoted(&entry.title));
            design.short_line(&key, &entry.title, style, room.width)?.put(
                page,
                room,
                baseline,
                Align::Left,
            );
        }
        page.links.push(PageLink { area, target: entry.folio });
        frame.rule(area.left, area.right(), area.bottom() - Length::points(1.0), FAINT);
    }
    Ok(())
}

/// A ruled page.
pub fn notes(frame: &mut Frame<'_>) -> Result<()> {
    let template = &frame.design.template;
    let body = frame.around_text(&template.words.notes)?;
    let step = Length::mm(9.0).max(template.typeface.text_size * 2.0);
    for line in 0..(body.height / step) as usize {
        frame.rule(body.left, body.right(), body.top + step * (line as f64 + 0.7), FAINT);
    }
    Ok(())
}
