//! Cages: dashed lines within their cells, each with its sum in a gap at the top left.

use std::ops::RangeInclusive;

use sudoku_press_common::Result;
use sudoku_press_core::ConstraintKind;
use sudoku_press_core::internal::Rule;
use sudoku_press_core::internal::prelude::*;

use super::border::{Bend, Border};
use super::easel::Easel;
use super::houses;
use crate::contour::Contour;
use crate::geometry::{Length, Point, Rect};
use crate::layout::text::DIGIT_HEIGHT;
use crate::page::{Dashes, Ink, Nib, Page, Style};

/// The type sizes of a sum.
pub const SUM: RangeInclusive<f64> = 0.27..=0.34;
/// How far a cage keeps within its cells.
const INSET: f64 = 0.1;
/// A dash and a gap. Each side of a cage is a whole number of them, so every corner gets a dash.
const PERIOD: f64 = INSET * 2.0;
/// How far a sum starts before the middle of its cage's line.
const OUTDENT: f64 = 0.015;
/// The space after and below a sum, in ems.
const SUM_MARGIN: f64 = 0.12;

/// Draws the cages, and returns their sums, which go on top.
pub fn outlines(easel: &Easel<'_>, page: &mut Page) -> Result<Page> {
    let lattice = easel.lattice;
    let place = |bend: &Bend| {
        let (right, down) = bend.offset(INSET);
        lattice.centre(bend.cell) + lattice.span(right, down)
    };
    let (mut dashed, mut ties, mut sums) = (Vec::new(), Vec::new(), Page::default());
    for cage in easel.all(ConstraintKind::Cage) {
        let cells = cage.cells.iter().copied().collect();
        let mut sum = cage.value.zip(easel.type_size(SUM)).zip(cage.cells.iter().min());
        let mut earlier = Vec::new();
        for border in Border::all(&lattice.shape.tables().canvas, &cells) {
            let corners: Vec<Point> = border.0.iter().map(place).collect();
            if !border.is_of_hole() {
                ties.extend(tie(&earlier, &corners));
                earlier.extend(&corners);
            }
            let (Some(((value, size), &cell)), Some((&corner, others))) =
                (sum.take(), corners.split_last())
            else {
                dashed.push(Contour::polygon(corners));
                continue;
            };
            let text = easel.design.line(&value.to_string(), Style::regular(size))?;
            let Point { x, y } = corner - lattice.span(OUTDENT, OUTDENT);
            let (baseline, margin) = (size * DIGIT_HEIGHT, size * SUM_MARGIN);
            let room = Rect::new(x, y, text.width() + margin, baseline + margin);
            if easel.has(Rule::Arrow) || easel.has(Rule::Diagonal) {
                // Their lines would strike the sum through.
                page.fill(room, houses::ink_of(easel, cell));
            }
            text.put_at(&mut sums, Point::new(x, y + baseline));
            dashed.push(around(easel, room, corner, others));
        }
    }
    let (nib, period) = (easel.nib(0.022, Ink::BLACK), lattice.cell * PERIOD);
    // Round ends make each dash longer by its width.
    let on = (period * 0.58 - nib.width).max(period * 0.05);
    let dashes = Some(Dashes { on, off: period - on });
    page.stroke(dashed.into_iter().collect(), Nib { dashes, ..nib });
    page.stroke(ties.into_iter().collect(), nib);
    Ok(sums)
}

/// How far below the middle of their cells digits of `size` must stand to keep clear of the sums.
pub fn drop_of_digits(easel: &Easel<'_>, size: Length) -> Length {
    let sum = easel.all(ConstraintKind::Cage).next().and(easel.type_size(SUM));
    let overlap = sum.map(|sum| {
        let below_sum = easel.lattice.cell * (INSET - OUTDENT) + sum * (DIGIT_HEIGHT + SUM_MARGIN);
        below_sum - (easel.lattice.cell - size * DIGIT_HEIGHT) / 2.0
    });
    overlap.unwrap_or_default().max(Length::ZERO)
}

/// The line through the `others`, which stops short of the `room` that a sum takes at `corner`.
fn around(easel: &Easel<'_>, room: Rect, corner: Point, others: &[Point]) -> Contour {
    let gap = |length: Length| {
        let periods = (length / easel.lattice.cell / PERIOD).ceil();
        (periods * PERIOD).min(1.0 - INSET * 2.0)
    };
    let start = corner + easel.lattice.span(gap(room.right() - corner.x), 0.0);
    let end = corner + easel.lattice.span(0.0, gap(room.bottom() - corner.y));
    Contour::through([start].into_iter().chain(others.iter().copied()).chain([end]))
}

/// The shortest line between the corners of two pieces, which shows that they are one cage.
fn tie(some: &[Point], others: &[Point]) -> Option<Contour> {
    let pairs = some.iter().flat_map(|&one| others.iter().map(move |&other| [one, other]));
    let length = |[one, other]: &[Point; 2]| (*other - *one).length().in_points();
    pairs.min_by(|a, b| length(a).total_cmp(&length(b))).map(Contour::through)
}
