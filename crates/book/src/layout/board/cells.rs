//! The marks of odd and even cells.

use sudoku_press_core::ConstraintKind::{Even, Odd};
use sudoku_press_core::internal::Rule;

use super::easel::Easel;
use super::houses;
use crate::contour::Contour;
use crate::geometry::{Length, Point};
use crate::page::{Ink, Page};

/// The side of a square that looks as large as a disc of width 1.
const SQUARE: f64 = 0.9;

pub fn parities(easel: &Easel<'_>, page: &mut Page) {
    let centres =
        |kind| easel.all(kind).flat_map(|it| &it.cells).map(|&it| easel.lattice.centre(it));
    // Among bulbs and the circles of arrows they are smaller, to be told apart.
    let has_rivals = easel.has(Rule::Thermo) || easel.has(Rule::Arrow);
    let radius = easel.disc() * if has_rivals { 0.37 } else { 0.5 };
    let reach = Point::new(radius * SQUARE, Length::ZERO);
    let discs = centres(Odd).map(|centre| Contour::circle(centre, radius));
    let squares = centres(Even).map(|centre| Contour::oblong(centre, reach, reach.turned()));
    // They are light enough to write on, so on any other grey they need a rim.
    let has_rim = has_rivals || houses::has_shading(easel);
    let rim = has_rim.then(|| easel.nib(0.015, Ink::BLACK));
    page.paint(discs.chain(squares).collect(), Some(easel.grey(0.03)), rim);
}
