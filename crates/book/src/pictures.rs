//! Bare grids as SVG and PNG, for those who lay out their own pages.

use std::fmt;

use sudoku_press_common::internal::{Says, ensure};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Grid, Kind, Shape, Variant};

use crate::drawing::Drawing;
use crate::geometry::{Length, Rect};
use crate::layout::design::Design;
use crate::options::BookOptions;
use crate::page::{Ink, Page};
use crate::shelf::Shelf;
use crate::template::source;

const DEFAULT_SIDE: Length = Length::mm(100.0);
/// A grid is at least so many times as wide as any of its lines.
const SIDE_TO_LINE: f64 = 100.0;

/// Draws bare grids with a template's lines and fonts.
///
/// ```
/// use sudoku_press_book::{BookOptions, Pictures};
///
/// let svg = Pictures::new(&BookOptions::default())?.svg(&"1.....2..3.....4".parse()?, None)?;
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), sudoku_press_book::Error>(())
/// ```
pub struct Pictures {
    design: Design,
    side: Length,
    warnings: Vec<Warning>,
}

impl fmt::Debug for Pictures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pictures").field("side", &self.side).finish_non_exhaustive()
    }
}

impl Pictures {
    /// Obeys the `template`, the `symbols` and the `grid_size` of `options`.
    pub fn new(options: &BookOptions) -> Result<Self> {
        let side = options.grid_size.unwrap_or(DEFAULT_SIDE);
        ensure!(
            Length::mm(20.0).fits(side) && side.fits(Length::mm(500.0)),
            "the grid size is {:.1} mm; choose one from 20mm to 500mm",
            side.in_mm()
        );
        let mut shelf = Shelf::default();
        let mut template = source::load(options, "a4", &mut shelf)?;
        // No printer's rule applies: the picture will be scaled by whoever places it.
        (template.printer.least_type, template.printer.least_line) = (Length::ZERO, Length::ZERO);
        for style in [&mut template.puzzles, &mut template.solutions] {
            // Lines keep their weight, except where they would crowd out the cells.
            let scale = (side / SIDE_TO_LINE / style.thick_line.max(style.thin_line)).min(1.0);
            (style.thin_line, style.thick_line) =
                (style.thin_line * scale, style.thick_line * scale);
        }
        let design = Design::new(template, options, &mut shelf)?;
        Ok(Self { design, side, warnings: shelf.warnings })
    }

    /// `puzzle`, filled in from `solution` if that is given. It has paths alone, and needs no font.
    pub fn svg(&self, puzzle: &Grid, solution: Option<&Grid>) -> Result<String> {
        self.drawing(puzzle, solution)?.svg(self.side)
    }

    /// The same at 300 dpi, in shades of grey.
    pub fn png(&self, puzzle: &Grid, solution: Option<&Grid>) -> Result<Vec<u8>> {
        self.drawing(puzzle, solution)?.grey_png(self.side)
    }

    /// What was changed or guessed in reading its template, and for grids of `kind`.
    pub fn warnings(&self, kind: Kind) -> Vec<Warning> {
        let plain = self.design.symbols.doubt(kind).map(|it| WarningKind::Doubtful.says(it));
        // Drawing tells whether pictures that stand for digits are too coarse, and any grid with
        // the same cells will do.
        let side = self.side * (kind.size().get() as f64 / kind.canvas().side as f64);
        if let Ok(shape) = Shape::new(kind.size(), Variant::Classic) {
            let area = Rect::sized(side, side);
            _ = self.design.grid(&mut Page::default(), area, &Grid::empty(shape), None);
        }
        self.warnings.iter().cloned().chain(plain).chain(self.design.doubts()).collect()
    }

    fn drawing(&self, puzzle: &Grid, solution: Option<&Grid>) -> Result<Drawing> {
        let fits = |solution: &Grid| {
            let [one, other] = [solution, puzzle].map(|grid| grid.shape().kind());
            (one.size(), one.origins()) == (other.size(), other.origins())
                && puzzle.clues().all(|(cell, digit)| solution.get(cell) == Some(digit))
        };
        ensure!(solution.is_none_or(fits), Data: "the solution is that of another puzzle");
        let extent = self.extent(puzzle.shape().kind());
        let (mut page, area) = (Page::default(), Rect::sized(extent, extent));
        page.fill(area, Ink::WHITE);
        self.design.grid(&mut page, area, puzzle, solution)?;
        Drawing::of(&page, area, &self.design.fonts)
    }

    /// The side at which `kind` is drawn, before it is scaled. Lines that suit one grid would
    /// crowd out the cells of several.
    fn extent(&self, kind: Kind) -> Length {
        let grids = kind.canvas().side as f64 / kind.size().get() as f64;
        let least = self.design.template.puzzles.thick_line * SIDE_TO_LINE * grids;
        if kind.is_overlapping() { self.side.max(least) } else { self.side }
    }
}
