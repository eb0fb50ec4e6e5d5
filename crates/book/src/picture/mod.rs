//! Bare grids as SVG and PNG, for those who lay out their own pages.

mod figure;
mod png;
mod svg;

use figure::{Figure, points};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, ensure};
use sudoku_press_core::{Digit, Grid, Size};
use tiny_skia::{PathBuilder, Transform};

use crate::geometry::{Length, Rect};
use crate::layout::design::Design;
use crate::options::BookOptions;
use crate::page::{Ink, Mark, Page, TextRun};
use crate::template::source;

const DEFAULT_SIDE: Length = Length::mm(100.0);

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
}

impl Pictures {
    /// Obeys the `template` and the `grid_size` of `options`.
    pub fn new(options: &BookOptions) -> Result<Self> {
        let side = options.grid_size.unwrap_or(DEFAULT_SIDE);
        ensure!(
            Length::mm(20.0).fits(side) && side.fits(Length::mm(500.0)),
            "the grid size is {:.1} mm; choose one from 20mm to 500mm",
            side.in_mm()
        );
        let mut template = source::load(options, "a4")?;
        // No printer's rule applies: the picture will be scaled by whoever places it.
        template.printer.least_type = Length::ZERO;
        for style in [&mut template.puzzles, &mut template.solutions] {
            // Lines keep their weight, except where they would crowd out the cells.
            let scale = (side / 100.0 / style.thick_line.max(style.thin_line)).min(1.0);
            (style.thin_line, style.thick_line) =
                (style.thin_line * scale, style.thick_line * scale);
        }
        let design = Design::new(template, options)?;
        design.check_digits(Size::Nine)?;
        Ok(Self { design, side })
    }

    /// `puzzle`, filled in from `solution` if that is given. It has paths alone, and needs no font.
    pub fn svg(&self, puzzle: &Grid, solution: Option<&Grid>) -> Result<String> {
        let figures = self.figures(puzzle, solution)?;
        Ok(std::fmt::from_fn(|f| svg::draw(&figures, self.side, f)).to_string())
    }

    /// The same at 300 dpi, in shades of grey.
    pub fn png(&self, puzzle: &Grid, solution: Option<&Grid>) -> Result<Vec<u8>> {
        png::draw(&self.figures(puzzle, solution)?, self.side)
    }

    fn figures(&self, puzzle: &Grid, solution: Option<&Grid>) -> Result<Vec<Figure>> {
        let fits = |solution: &Grid| {
            solution.shape().size() == puzzle.shape().size()
                && puzzle.clues().all(|(cell, digit)| solution.get(cell) == Some(digit))
        };
        ensure!(solution.is_none_or(fits), Data: "the solution is that of another puzzle");
        let (mut page, area) = (Page::default(), Rect::sized(self.side, self.side));
        page.fill(area, Ink::WHITE);
        self.design.grid(&mut page, area, puzzle, solution)?;

        let mut figures = Vec::new();
        for mark in &page.marks {
            let mut path = PathBuilder::new();
            let (ink, stroke) = match mark {
                Mark::Fill { area, ink } => {
                    let [x, y, width, height] =
                        [area.left, area.top, area.width, area.height].map(points);
                    tiny_skia::Rect::from_xywh(x, y, width, height)
                        .into_iter()
                        .for_each(|rect| path.push_rect(rect));
                    (*ink, None)
                }
                Mark::Lines { segments, width, ink } => {
                    for [from, to] in segments {
                        path.move_to(points(from.x), points(from.y));
                        path.line_to(points(to.x), points(to.y));
                    }
                    (*ink, Some(*width))
                }
                Mark::Text(run) => {
                    self.trace(run, &mut path)?;
                    (run.style.ink, None)
                }
            };
            figures.extend(path.finish().map(|path| Figure { path, ink, stroke }));
        }
        Ok(figures)
    }

    /// Adds the outlines of a row of digits to `path`.
    fn trace(&self, run: &TextRun, path: &mut PathBuilder) -> Result<()> {
        let font = self.design.fonts.get(run.style.weight);
        let scale = points(run.style.size * font.ems(1));
        for &(offset, symbol) in &run.characters {
            let outline =
                font.outline(Digit::from_symbol(symbol).context("a grid holds only digits")?)?;
            let (x, y) = (points(run.origin.x + offset), points(run.origin.y));
            if let Some(placed) =
                outline.clone().transform(Transform::from_row(scale, 0.0, 0.0, -scale, x, y))
            {
                path.push_path(&placed);
            }
        }
        Ok(())
    }
}
