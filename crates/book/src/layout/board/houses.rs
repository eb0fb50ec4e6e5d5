//! Diagonals, windows, and the boxes that grids share.
//!
//! Shading has one meaning in a grid. Windows have the first claim to it, then shared boxes, and
//! diagonals that go without are drawn as lines.

use sudoku_press_core::internal::Rule;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cell, HouseKind};

use super::easel::Easel;
use crate::contour::Contour;
use crate::page::{Ink, Page};

pub fn shade(easel: &Easel<'_>, page: &mut Page) {
    easel.lattice.shade(page, easel.shade, &|cell| is_shaded(easel, cell));
}

pub fn has_shading(easel: &Easel<'_>) -> bool {
    easel.lattice.shape.cells().any(|cell| is_shaded(easel, cell))
}

/// The ink that `cell` is filled with.
pub fn ink_of(easel: &Easel<'_>, cell: Cell) -> Ink {
    if is_shaded(easel, cell) { easel.shade } else { Ink::WHITE }
}

pub fn diagonals(easel: &Easel<'_>, page: &mut Page) {
    let lattice = easel.lattice;
    let houses = lattice.shape.houses().iter().filter(|house| house.kind() == HouseKind::Diagonal);
    let lines = houses.filter(|_| has_diagonal_lines(easel)).filter_map(|house| {
        let [first, last] = [house.cells().first()?, house.cells().last()?];
        let [first, last] = [first, last].map(|&cell| lattice.centre(cell));
        let beyond = (last - first) * (0.5 / (house.cells().len() - 1) as f64);
        Some(Contour::through([first - beyond, last + beyond]))
    });
    page.stroke(lines.collect(), easel.nib(0.035, easel.grey(0.3)));
}

fn has_diagonal_lines(easel: &Easel<'_>) -> bool {
    easel.has(Rule::Windoku) || easel.lattice.shape.kind().is_overlapping()
}

fn is_shaded(easel: &Easel<'_>, cell: Cell) -> bool {
    let shape = easel.lattice.shape;
    let is_in = |kind| shape.houses_of(cell).any(|house| house.kind() == kind);
    if easel.has(Rule::Windoku) {
        return is_in(HouseKind::Window);
    }
    if !shape.kind().is_overlapping() {
        return is_in(HouseKind::Diagonal);
    }
    // Nearly all boxes of a butterfly are shared, but only those in its middle both ways.
    let count = |kind| shape.houses_of(cell).filter(|house| house.kind() == kind).count();
    count(HouseKind::Row) > 1 && count(HouseKind::Column) > 1
}
