//! The page that explains the rules.

use std::collections::BTreeSet;

use sudoku_press_common::Result;
use sudoku_press_core::internal::Layout;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{
    BoxSize, Cell, Digit, House, HouseKind, Method, Random, Shape, Size, Variant,
};

use crate::geometry::Rect;
use crate::layout::board::{Easel, LARGEST_DIGIT};
use crate::layout::frame::Frame;
use crate::layout::lattice::Lattice;
use crate::layout::text::{Align, LEADING};
use crate::page::{Ink, Style};
use crate::plan::pagination::Pagination;
use crate::template::Template;
use crate::template::words::Words;

/// Every digit, from 0, in an order that suggests no rule.
const JUMBLE: [usize; 16] = [4, 11, 2, 7, 14, 0, 9, 5, 13, 8, 3, 15, 1, 10, 6, 12];

pub fn page(frame: &mut Frame<'_>, plan: &Pagination) -> Result<()> {
    let design = frame.design;
    let Template { words, typeface, .. } = &design.template;
    let body = frame.around_text(&words.how_to_play)?;
    let kinds = plan.kinds();
    let has_nine = kinds.iter().any(|kind| kind.size() == Size::Nine);
    let first = kinds.first().copied().filter(|_| !has_nine).unwrap_or_default();
    let (size, has_boxes) = (first.size(), kinds.iter().any(|kind| kind.box_size().is_some()));

    let usual = Shape::classic(size).kind();
    let boxes = first.box_size().or(usual.box_size()).filter(|_| has_boxes);
    let (shape, instructions, advice) = if let Some(boxes) = boxes {
        (Shape::of(usual.with_box(boxes)?)?, &words.instructions, &words.advice)
    } else {
        let any_jigsaw = Method::Backtracking.fill(size, Variant::Jigsaw, &mut Random::new(1))?;
        (any_jigsaw.shape().clone(), &words.jigsaw.instructions, &words.jigsaw.advice)
    };

    let (style, space) = (Style::regular(typeface.text_size), typeface.text_size * LEADING);
    let instructions = instructions.fill([&words.digits(size)]);
    let rest = design.fit(&instructions, style, body.band(0.0, 0.25))?.put(
        &mut frame.page,
        body,
        Align::Left,
    );
    let rest = houses(frame, &shape, rest.below(rest.top + space))?;

    let paragraphs = paragraphs(words, plan, advice, boxes.is_some());
    let rest = rest.below(rest.top + space);
    // Paragraphs are set apart where the page has the room.
    let advice = design
        .fit(&paragraphs.join("\n\n"), style, rest)
        .or_else(|_| design.fit(&paragraphs.join("\n"), style, rest))?;
    let rest = advice.put(&mut frame.page, rest, Align::Left);
    if let Some(boxes) = boxes {
        example(frame, &shape, boxes, rest.below(rest.top + space * 1.5))?;
    }
    Ok(())
}

/// How to go about it, and then the rule of each variant or where to find it.
fn paragraphs(words: &Words, plan: &Pagination, advice: &str, has_boxes: bool) -> Vec<String> {
    let kinds = plan.kinds();
    // A killer may have no given digit to start from.
    let is_marked = kinds.iter().all(|kind| kind.has_markings());
    let advice = if is_marked { &words.markings.advice } else { advice };
    let mut paragraphs: Vec<_> = advice.lines().map(str::to_owned).collect();
    if kinds.iter().any(|kind| kind.is_overlapping()) {
        paragraphs.insert(0, words.overlap.clone());
    }
    if !plan.explained().is_empty() {
        paragraphs.push(words.to_rules.clone());
    } else if has_boxes {
        for &variant in Variant::ALL {
            let kind = kinds.iter().find(|kind| kind.variants().contains(variant));
            paragraphs.extend(kind.map(|&kind| words.named_rule(kind)));
        }
    }
    paragraphs.retain(|paragraph| !paragraph.trim().is_empty());
    paragraphs
}

/// A first step, worked through, if there is room for it in `area`.
fn example(frame: &mut Frame<'_>, shape: &Shape, boxes: BoxSize, area: Rect) -> Result<()> {
    let Frame { design, page, .. } = frame;
    let Template { words, typeface, solutions: style, .. } = &design.template;
    let digit = Digit::from_index(2);
    let square = Rect::square(area.left, area.top, area.height.min(area.width * 0.475));
    let lattice = Lattice::new(square, shape, style);
    let (text, digits) =
        (words.example.fill([&digit]), design.digit_size(&Easel::new(design, &lattice)));
    if text.is_empty() || !digits.fits(lattice.cell * LARGEST_DIGIT) {
        return Ok(());
    }
    // One digit in each other row and column of the first box, each in a box of its own.
    let (height, width) = (boxes.rows(), boxes.columns());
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

/// Three small grids, with a row, a column and a box or region filled in. Returns the area below.
fn houses(frame: &mut Frame<'_>, shape: &Shape, area: Rect) -> Result<Rect> {
    let Frame { design, page, .. } = frame;
    let Template { words, typeface, solutions: style, .. } = &design.template;
    let (size, names) = (shape.size(), &words.houses);
    let side = (area.width * 0.3).min(area.height * 0.4);
    let label = Style::bold(typeface.text_size);
    let kinds = [
        (HouseKind::Row, &names.row),
        (HouseKind::Column, &names.column),
        match shape.kind().layout() {
            Layout::Jigsaw => (HouseKind::Region, &words.jigsaw.region),
            Layout::Classic | Layout::Overlapping(_) => (HouseKind::Box, &names.r#box),
        },
    ];
    for (index, (kind, name)) in kinds.into_iter().enumerate() {
        let square =
            Rect::square(area.left + (area.width - side) * (index as f64 / 2.0), area.top, side);
        let mut houses = shape.houses().iter().filter(|house| house.kind() == kind);
        let house = match kind {
            HouseKind::Region => houses.max_by_key(|region| bounding_cells(region, shape)),
            _ => houses.nth(1),
        };
        let place = |cell: Cell| house?.cells().iter().position(|&other| other == cell);
        let lattice = Lattice::new(square, shape, style);
        lattice.shade(page, Ink::Grey(style.shade.get()), |cell| place(cell).is_some());
        lattice.lines(page);
        let digits = Style::regular(design.digit_size(&Easel::new(design, &lattice)));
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

/// The cells of the smallest rectangle around `region`: the more, the less it looks like a box.
fn bounding_cells(region: &House, shape: &Shape) -> usize {
    let lines = |line: fn(&Shape, Cell) -> usize| {
        region.cells().iter().map(|&cell| line(shape, cell)).collect::<BTreeSet<_>>().len()
    };
    lines(Shape::row) * lines(Shape::column)
}
