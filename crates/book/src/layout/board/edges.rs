//! Dots, bars, letters and signs between neighbours.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use sudoku_press_common::Result;
use sudoku_press_core::internal::Rule;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cell, Constraint, ConstraintKind, Kind};

use super::easel::Easel;
use crate::contour::Contour;
use crate::geometry::Point;
use crate::page::{Ink, Page, Style};
use crate::signs::WrittenSign;

/// The type sizes of an X or a V.
pub const LETTER: RangeInclusive<f64> = 0.34..=0.42;
/// The radius of a dot.
const DOT: f64 = 0.115;
/// Half the length and half the width of a bar.
const BAR: (f64, f64) = (0.27, 0.06);
/// Half the length and half the width of a sign.
const SIGN: (f64, f64) = (0.075, 0.13);
/// The step between the marks of one edge.
const SPACING: f64 = 0.38;
/// How far a mark moves along its edge to make way for a sum.
const PAST_SUM: f64 = 0.14;

/// What stands on an edge.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Badge {
    Bar,
    WhiteDot,
    BlackDot,
    Letter(char),
    /// It is solid where an open one could be taken for a V.
    Sign {
        smaller: Cell,
        is_solid: bool,
    },
}

impl Badge {
    fn of(marking: &Constraint, kind: Kind) -> Option<Self> {
        use ConstraintKind::*;
        let shows = |sort| kind.rules().any(|rule| rule.markings().contains(&sort));
        Some(match marking.kind {
            Consecutive if shows(Double) => Self::WhiteDot,
            Consecutive => Self::Bar,
            Double => Self::BlackDot,
            Sum => Self::Letter(if marking.value == Some(5) { 'V' } else { 'X' }),
            Greater => Self::Sign { smaller: *marking.cells.last()?, is_solid: shows(Sum) },
            _ => return None,
        })
    }
}

pub fn marks(easel: &Easel<'_>, page: &mut Page) -> Result<()> {
    let lattice = easel.lattice;
    let mut edges = BTreeMap::<_, BTreeSet<_>>::new();
    for marking in easel.markings {
        if let (&[one, other], Some(badge)) =
            (&marking.cells[..], Badge::of(marking, lattice.shape.kind()))
        {
            edges.entry([one.min(other), one.max(other)]).or_default().insert(badge);
        }
    }
    for (cells, badges) in edges {
        let [one, other] = cells.map(|cell| lattice.centre(cell));
        let (middle, along) = ((one + other) * 0.5, (other - one).turned());
        let count = badges.len() as f64;
        // A sum fills the left of the edge above it.
        let is_by_sum = easel.has(Rule::Killer) && one.x == other.x && badges.len() == 1;
        let middle = middle + lattice.span(if is_by_sum { PAST_SUM } else { 0.0 }, 0.0);
        let step = along * SPACING.min(0.9 / count);
        for (index, badge) in badges.into_iter().enumerate() {
            let centre = middle + step * (index as f64 - (count - 1.0) / 2.0);
            draw(easel, page, badge, centre, along, count)?;
        }
    }
    Ok(())
}

/// Draws one of the `count` badges of the edge that runs `along`.
fn draw(
    easel: &Easel<'_>,
    page: &mut Page,
    badge: Badge,
    centre: Point,
    along: Point,
    count: f64,
) -> Result<()> {
    let (cell, rim) = (easel.lattice.cell, Some(easel.nib(0.022, Ink::BLACK)));
    let [white, black] = easel.dots;
    let clear = |page: &mut Page, radius| {
        page.paint(Contour::circle(centre, radius), Some(Ink::WHITE), None);
    };
    match badge {
        Badge::Bar => {
            let bar = Contour::oblong(centre, along * (BAR.0 / count), along.turned() * BAR.1);
            page.paint(bar, Some(easel.grey(0.25)), rim);
        }
        Badge::WhiteDot => page.paint(Contour::circle(centre, cell * DOT), Some(white), rim),
        Badge::BlackDot => page.paint(Contour::circle(centre, cell * DOT), Some(black), rim),
        Badge::Letter(letter) => {
            let Some(size) = easel.type_size(LETTER) else { return Ok(()) };
            let style = Style::bold(size);
            let (right, up) =
                WrittenSign::new(letter.into(), style.weight, &easel.design.fonts)?.middle;
            let origin = centre + Point::new(size * -right, size * up);
            clear(page, size * 0.52);
            easel.design.line(&letter.to_string(), style)?.put_at(page, origin);
        }
        Badge::Sign { smaller, is_solid } => {
            // Of the two ways across the edge, the one that ends nearer to that cell.
            let gap = |way: Point| (centre + way - easel.lattice.centre(smaller)).length();
            let across = along.turned() * SIGN.0;
            let ahead = if gap(across) < gap(across * -1.0) { across } else { across * -1.0 };
            let (back, wing) = (centre - ahead, along * SIGN.1);
            let points = [back - wing, centre + ahead, back + wing];
            let nib = Some(easel.nib(0.04, Ink::BLACK));
            clear(page, cell * 0.19);
            match is_solid {
                true => page.paint(Contour::polygon(points), Some(Ink::BLACK), nib),
                false => page.paint(Contour::through(points), None, nib),
            }
        }
    }
    Ok(())
}
