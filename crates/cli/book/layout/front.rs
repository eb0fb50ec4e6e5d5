//! The pages of text: copyright, contents, how to play, and notes.

use std::ops::Range;

use anyhow::Result;
use sudoku_press_core::{Cell, Digit, HouseKind, Shape, Size, Variant};

use super::Interior;
use super::frame::{Frame, text_body};
use super::grid::{LARGEST_DIGIT, Lattice};
use super::text::{Align, LEADING};
use crate::book::geometry::{Length, Rect};
use crate::book::page::{Folio, Ink, Link, Style};
use crate::book::plan::{Chapter, Plan};
use crate::book::template::Template;

const FAINT: Ink = Ink::Grey(0.4);
/// Every digit, from 0, in an order that suggests no rule.
const JUMBLE: [usize; 16] = [4, 11, 2, 7, 14, 0, 9, 5, 13, 8, 3, 15, 1, 10, 6, 12];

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

fn entry_height(template: &Template) -> Length {
    template.typeface.text_size * 2.6
}

pub fn entries_per_page(template: &Template) -> usize {
    ((text_body(template, Folio::at(0)).height / entry_height(template)) as usize).max(1)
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
        page.links.push(Link { area, target: entry.folio });
        frame.rule(area.left, area.right(), area.bottom() - Length::points(1.0), FAINT);
    }
    Ok(())
}

pub fn how_to_play(frame: &mut Frame<'_>, plan: &Plan) -> Result<()> {
    let design = frame.design;
    let Template { words, typeface, .. } = &design.template;
    let body = frame.around_text(&words.how_to_play)?;
    let shapes: Vec<_> = plan.chapters.iter().flat_map(Chapter::shapes).collect();
    let has_nine = shapes.iter().any(|&(size, _)| size == Size::Nine);
    let size = shapes.first().filter(|_| !has_nine).map_or(Size::Nine, |&(size, _)| size);

    let (style, space) = (Style::regular(typeface.text_size), typeface.text_size * LEADING);
    let instructions = words.instructions.fill([&words.digits(size)]);
    let rest = design.fit(&instructions, style, body.band(0.0, 0.25))?.put(
        &mut frame.page,
        body,
        Align::Left,
    );
    let rest = houses(frame, size, rest.below(rest.top + space))?;

    let mut paragraphs: Vec<_> = words.advice.lines().map(str::to_owned).collect();
    for &variant in Variant::ALL.iter().filter(|&&variant| variant != Variant::Classic) {
        if let Some(&(size, _)) = shapes.iter().find(|shape| shape.1 == variant) {
            let rule = words.rule(size, variant);
            paragraphs.push(words.variant_rule.fill([&words.variants.of(variant), &rule]));
        }
    }
    paragraphs.retain(|paragraph| !paragraph.trim().is_empty());
    let rest = rest.below(rest.top + space);
    // Paragraphs are set apart where the page has the room.
    let advice = design
        .fit(&paragraphs.join("\n\n"), style, rest)
        .or_else(|_| design.fit(&paragraphs.join("\n"), style, rest))?;
    let rest = advice.put(&mut frame.page, rest, Align::Left);
    example(frame, size, rest.below(rest.top + space * 1.5))
}

/// A first step, worked through, if there is room for it in `area`.
fn example(frame: &mut Frame<'_>, size: Size, area: Rect) -> Result<()> {
    let Frame { design, page, .. } = frame;
    let Template { words, typeface, solutions: style, .. } = &design.template;
    let (shape, digit) = (Shape::classic(size), Digit::from_index(2));
    let square = Rect::square(area.left, area.top, area.height.min(area.width * 0.475));
    let lattice = Lattice::new(square, &shape, style);
    let (text, digits) = (words.example.fill([&digit]), design.digit_size(&lattice));
    if text.is_empty() || !digits.fits(lattice.cell * LARGEST_DIGIT) {
        return Ok(());
    }
    // One digit in each other row and column of the first box, each in a box of its own.
    let (height, width) = (size.box_height(), size.box_width());
    let place = |cell| (shape.row(cell), shape.column(cell));
    let is_given = |(row, column)| {
        ((1..height).contains(&row) && column == row * width + 1)
            || ((1..width).contains(&column) && row == column * height + 1)
    };
    let is_ruled_out = |(row, column)| (1..height).contains(&row) || (1..width).contains(&column);
    lattice.shade(page, Ink::Grey(style.shade.get()), |cell| is_ruled_out(place(cell)));
    lattice.lines(page);
    design.digits(page, &lattice, Style::bold(digits), |cell| {
        is_given(place(cell)).then_some(digit)
    })?;
    design.digits(page, &lattice, Style::regular(digits), |cell| {
        (place(cell) == (0, 0)).then_some(digit)
    })?;

    let left = square.right() + typeface.text_size * 1.5;
    let beside = Rect { left, width: area.right() - left, ..square };
    let text = design.fit(&text, Style::regular(typeface.text_size), beside)?;
    text.put(page, beside.below(beside.centre().y - text.height() / 2.0), Align::Left);
    Ok(())
}

/// Three small grids, with a row, a column and a box filled in. Returns the area below them.
fn houses(frame: &mut Frame<'_>, size: Size, area: Rect) -> Result<Rect> {
    let Frame { design, page, .. } = frame;
    let Template { words, typeface, solutions: style, .. } = &design.template;
    let (shape, names) = (Shape::classic(size), &words.houses);
    let side = (area.width * 0.3).min(area.height * 0.4);
    let label = Style::bold(typeface.text_size);
    let kinds = [
        (HouseKind::Row, &names.row),
        (HouseKind::Column, &names.column),
        (HouseKind::Box, &names.r#box),
    ];
    for (index, (kind, name)) in kinds.into_iter().enumerate() {
        let square =
            Rect::square(area.left + (area.width - side) * (index as f64 / 2.0), area.top, side);
        let house = shape.houses().iter().filter(|house| house.kind() == kind).nth(1);
        let place = |cell: Cell| house?.cells().iter().position(|&other| other == cell);
        let lattice = Lattice::new(square, &shape, style);
        lattice.shade(page, Ink::Grey(style.shade.get()), |cell| place(cell).is_some());
        lattice.lines(page);
        let digits = Style::regular(design.digit_size(&lattice));
        if digits.size.fits(lattice.cell * LARGEST_DIGIT) {
            let mut order: Vec<_> =
                JUMBLE.into_iter().filter(|&digit| digit < size.get()).collect();
            order.rotate_left(index);
            let digit = |place: usize| Digit::from_index(order[place]);
            design.digits(page, &lattice, digits, |cell| place(cell).map(digit))?;
        }
        let baseline = square.bottom() + label.size * 1.4;
        design.short_line(name, label, side)?.put(page, square, baseline, Align::Centre);
    }
    Ok(area.below(area.top + side + label.size * 1.8))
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
