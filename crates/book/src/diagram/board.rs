//! The grid of a figure: its shading, lines, markings, filled digits and numbered edges.

use sudoku_press_common::Result;
use sudoku_press_core::HouseKind;

use super::clip::clipped;
use super::drafting::Drafting;
use crate::contour::Contour;
use crate::geometry::{Point, Rect};
use crate::layout::board::Easel;
use crate::layout::text::DIGIT_HEIGHT;
use crate::page::{Ink, Mark, Page, Style};

/// The ink of where to look, unless the printer needs more, and how much darker the pattern is.
const LIGHT: f64 = 0.11;
const DARKER: f64 = 0.16;
/// The lines that stand for shaded diagonals and windows, with their widths in shares of a cell.
const HOUSE_INK: Ink = Ink::Grey(0.42);
const HOUSE_LINES: [(HouseKind, f64); 2] =
    [(HouseKind::Diagonal, 0.035), (HouseKind::Window, 0.15)];
/// The space between a number and the grid, in ems.
const GAP: f64 = 0.45;

impl Drafting<'_> {
    pub fn board(&self, page: &mut Page) -> Result<()> {
        let Self { design, lattice, scene, .. } = *self;
        let light = design.template.printer.least_shade.get().max(LIGHT);
        lattice.shade(page, Ink::Grey(light), &|it| self.shows(it) && scene.lit.contains(it));
        lattice.shade(page, Ink::Grey(light + DARKER), &|it| {
            self.shows(it) && scene.shaded.contains(it)
        });

        // Grey has its own meaning here, so the board's own shading gives way to lines.
        let (easel, mut whole) = (Easel::new(design, lattice), Page::default());
        for (kind, width) in HOUSE_LINES {
            whole.stroke(self.outlines(kind), self.nib(lattice.cell * width, HOUSE_INK));
        }
        easel.draw(&mut whole)?;
        let marks = whole.marks.into_iter().filter(|mark| !matches!(mark, Mark::Fill { .. }));
        page.marks.extend(marks.filter_map(|mark| clipped(mark, self.area())));

        let size = easel.digit_size();
        for (style, is_sought) in [(Style::regular(size), false), (Style::bold(size), true)] {
            easel.digits(page, style, &|cell| {
                let digit = self.snapshot.grid.get(cell).filter(|_| self.shows(cell));
                digit.filter(|_| (digit == scene.sought) == is_sought)
            });
        }
        self.numbers(page)
    }

    /// That of the cells that are shown.
    fn area(&self) -> Rect {
        let cutout = &self.gauge.cutout;
        let Point { x, y } = self.lattice.corner(cutout.rows.start, cutout.columns.start);
        let size = self.lattice.span(cutout.columns.len() as f64, cutout.rows.len() as f64);
        Rect::new(x, y, size.x, size.y)
    }

    /// A line along each diagonal, or around each window.
    fn outlines(&self, kind: HouseKind) -> Contour {
        let lattice = self.lattice;
        let houses = lattice.shape.houses().iter().filter(|house| house.kind() == kind);
        let outlines = houses.filter_map(|house| {
            let [first, last] =
                [house.cells().first()?, house.cells().last()?].map(|&it| lattice.centre(it));
            let beyond = lattice.span(if first.x < last.x { 0.5 } else { -0.5 }, 0.5);
            let (from, to) = (first - beyond, last + beyond);
            Some(match kind {
                HouseKind::Diagonal => Contour::through([from, to]),
                _ => {
                    Contour::polygon([from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)])
                }
            })
        });
        outlines.collect()
    }

    fn numbers(&self, page: &mut Page) -> Result<()> {
        let (area, cutout, em) = (self.area(), &self.gauge.cutout, self.gauge.em);
        let number = |line: usize| self.design.line(&(line + 1).to_string(), Style::regular(em));
        let middle = |row, column| self.lattice.corner(row, column) + self.lattice.span(0.5, 0.5);
        for column in cutout.columns.clone() {
            let text = number(column)?;
            let left = middle(0, column).x - text.width() / 2.0;
            text.put_at(page, Point::new(left, area.top - em * GAP));
        }
        for row in cutout.rows.clone() {
            let text = number(row)?;
            let baseline = middle(row, 0).y + em * (DIGIT_HEIGHT / 2.0);
            text.put_at(page, Point::new(area.left - em * GAP - text.width(), baseline));
        }
        Ok(())
    }
}
