//! Bare grids as SVG and PNG, for those who lay out their own pages.

mod png;
mod svg;

use anyhow::{Context, Result, ensure};
use sudoku_press_core::{Digit, Size};
use tiny_skia::{Path, PathBuilder, Transform};

use super::geometry::{Length, Rect};
use super::layout::Design;
use super::options::Options;
use super::page::{Face, Ink, Mark, Page, Run};
use super::solution_of;
use super::template::Template;
use crate::record::Record;

const DEFAULT_SIDE: Length = Length::mm(100.0);

/// Draws grids with a template's lines and fonts.
pub struct Pictures {
    design: Design,
    side: Length,
}

/// A path in points, which is all that a picture is made of.
struct Figure {
    path: Path,
    ink: Ink,
    /// The width of its line, where it is stroked and not filled.
    stroke: Option<Length>,
}

impl Pictures {
    pub fn new(options: &Options) -> Result<Self> {
        let side = options.grid_size.unwrap_or(DEFAULT_SIDE);
        ensure!(
            Length::mm(20.0).fits(side) && side.fits(Length::mm(500.0)),
            "the grid size is {:.1} mm; choose one from 20mm to 500mm",
            side.in_mm()
        );
        let mut template = Template::load(options, "a4")?;
        // No printer's rule applies: the picture will be scaled by whoever places it.
        template.printer.least_type = Length::ZERO;
        for style in [&mut template.puzzles, &mut template.solutions] {
            // Lines keep their weight, except where they would crowd out the cells.
            let scale = (side / 100.0 / style.thick_line.max(style.thin_line)).min(1.0);
            (style.thin_line, style.thick_line) =
                (style.thin_line * scale, style.thick_line * scale);
        }
        let design = Design::new(template)?;
        design.check_digits(Size::Nine)?;
        Ok(Self { design, side })
    }

    pub fn svg(&self, record: &Record, face: Face) -> Result<Vec<u8>> {
        svg::draw(&self.figures(record, face)?, self.side)
    }

    /// At 300 dpi, in shades of grey.
    pub fn png(&self, record: &Record, face: Face) -> Result<Vec<u8>> {
        png::draw(&self.figures(record, face)?, self.side)
    }

    fn figures(&self, record: &Record, face: Face) -> Result<Vec<Figure>> {
        let solution = (face == Face::Solution).then(|| solution_of(record)).transpose()?;
        let (mut page, area) = (Page::default(), Rect::sized(self.side, self.side));
        page.fill(area, Ink::WHITE);
        self.design.grid(&mut page, area, &record.puzzle, solution)?;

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
    fn trace(&self, run: &Run, path: &mut PathBuilder) -> Result<()> {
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

fn points(length: Length) -> f32 {
    length.in_points() as f32
}
