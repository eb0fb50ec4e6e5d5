//! The pages of text: copyright, contents and notes.

use std::ops::Range;

use sudoku_press_common::Result;

use super::interior::Interior;
use crate::geometry::{Length, Rect};
use crate::layout::frame::Frame;
use crate::layout::rows::entry_height;
use crate::layout::text::Align;
use crate::page::{Ink, PageLink, Style};
use crate::template::Template;

const FAINT: Ink = Ink::Grey(0.4);

pub fn copyright(frame: &mut Frame<'_>) -> Result<()> {
    let Frame { design, page, area, .. } = frame;
    let Template { book, words, typeface, .. } = &design.template;
    let owner = (!book.author.trim().is_empty()).then(|| words.copyright.fill([&book.author]));
    let isbn = book.isbn.as_ref().map(|isbn| format!("\n{}", words.isbn.fill([isbn])));
    let lines: Vec<_> = [owner, Some(words.rights.clone()), isbn].into_iter().flatten().collect();

    let size = typeface.small_size;
    let notice = design.fit(&lines.join("\n"), Style::regular(size), area.band(0.3, 1.0))?;
    let rest = notice.put_low(page, *area, Align::Left);
    let rest = rest.above(rest.bottom() - size);
    design.fit(&book.title, Style::bold(size), rest)?.put_low(page, rest, Align::Left);
    Ok(())
}

pub fn contents(frame: &mut Frame<'_>, book: &Interior<'_>, entries: Range<usize>) -> Result<()> {
    let (design, template) = (frame.design, &frame.design.template);
    let body = frame.around_text(&template.words.contents)?;
    let (size, height) = (template.typeface.text_size, entry_height(template));
    for (row, entry) in book.plan.entries[entries].iter().enumerate() {
        let area = Rect { top: body.top + height * row as f64, height, ..body };
        let (page, baseline) = (&mut frame.page, area.top + size * 1.6);
        let folio = design.line(&entry.folio.to_string(), Style::bold(size))?;
        folio.put(page, area, baseline, Align::Right);

        let mut room = Rect { width: area.width - size * 3.5, ..area };
        if let Some(chapter) = entry.chapter {
            let style = Style::regular(template.typeface.small_size.max(size * 0.9));
            let numbers = design.short_line(&book.numbers(chapter), style, room.width / 2.0)?;
            room.width = room.width - numbers.put(page, room, baseline, Align::Right).width - size;
        }
        let style = if entry.chapter.is_some() { Style::bold(size) } else { Style::regular(size) };
        design.short_line(&entry.title, style, room.width)?.put(page, room, baseline, Align::Left);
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
