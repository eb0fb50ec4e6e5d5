//! Thermometers and arrows.

use sudoku_press_core::Constraint;
use sudoku_press_core::ConstraintKind::{Arrow, Thermo};
use sudoku_press_core::internal::Rule;

use super::easel::Easel;
use crate::contour::Contour;
use crate::geometry::Point;
use crate::page::Page;

/// How far an arrow reaches past the middle of its last cell, so that a digit leaves its tip free.
const TIP: f64 = 0.3;
/// The length and half the width of an arrow's head.
const HEAD: (f64, f64) = (0.2, 0.16);

pub fn thermometers(easel: &Easel<'_>, page: &mut Page) {
    // It stands out from the marks of odd and even cells, which lie on top.
    let ink = easel.grey(if easel.has(Rule::OddEven) { 0.22 } else { 0.1 });
    let stems = easel.all(Thermo).map(|thermo| Contour::through(centres(easel, thermo)));
    page.stroke(stems.collect(), easel.nib(0.3, ink));
    let bulbs = easel.all(Thermo).filter_map(|thermo| centres(easel, thermo).next());
    let bulbs = bulbs.map(|centre| Contour::circle(centre, easel.disc() / 2.0));
    page.paint(bulbs.collect(), Some(ink), None);
}

pub fn arrows(easel: &Easel<'_>, page: &mut Page) {
    let arrows = easel.all(Arrow).filter_map(|it| arrow(easel, centres(easel, it).collect()));
    page.stroke(arrows.flatten().collect(), easel.nib(0.055, easel.grey(0.24)));
}

/// The circle, the shaft and the head of an arrow through `points`.
fn arrow(easel: &Easel<'_>, mut points: Vec<Point>) -> Option<[Contour; 3]> {
    let (cell, radius) = (easel.lattice.cell, easel.disc() / 2.0);
    let (&[centre, second], &[before, last]) = (points.first_chunk()?, points.last_chunk()?);
    let ahead = (last - before).with_length(cell);
    let tip = last + ahead * TIP;
    points[0] = centre + (second - centre).with_length(radius);
    points.push(tip);
    let (neck, barb) = (tip - ahead * HEAD.0, ahead.turned() * HEAD.1);
    let head = Contour::through([neck - barb, tip, neck + barb]);
    Some([Contour::circle(centre, radius), Contour::through(points), head])
}

fn centres(easel: &Easel<'_>, line: &Constraint) -> impl Iterator<Item = Point> {
    line.cells.iter().map(|&cell| easel.lattice.centre(cell))
}
