//! Turning and scaling what has been laid out. Its type becomes outlines, as in any picture.

use sudoku_press_common::Result;
use tiny_skia::PathSegment;

use crate::contour::{Contour, Segment};
use crate::font::Fonts;
use crate::geometry::{Length, Point, Rect};
use crate::layout::design::Design;
use crate::page::{Dashes, Mark, Nib, Page, TextRun};

/// A clockwise turn, as the tangent of half its angle: from that, sine and cosine follow by
/// arithmetic that is the same on every CPU. A tenth is about 11°.
#[derive(Clone, Copy)]
pub struct Tilt(pub f64);

impl Tilt {
    pub const NONE: Self = Self(0.0);

    pub fn turn(self, way: Point) -> Point {
        let square = self.0 * self.0;
        (way * (1.0 - square) + way.turned() * (2.0 * self.0)) * (1.0 / (1.0 + square))
    }
}

/// Where something goes that was drawn about the origin.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Point,
    pub scale: f64,
    pub tilt: Tilt,
}

impl Pose {
    pub fn place(self, point: Point) -> Point {
        self.centre + self.tilt.turn(point) * self.scale
    }

    pub fn contour(self, contour: &Contour) -> Contour {
        contour.mapped(|point| self.place(point))
    }

    /// Adds all of `drawn` to `page`, with no line finer than the printer's least.
    pub fn copy(self, page: &mut Page, drawn: &Page, design: &Design) -> Result<()> {
        let width = |width: Length| (width * self.scale).max(design.template.printer.least_line);
        for mark in &drawn.marks {
            match mark {
                Mark::Fill { area, ink } => {
                    let along = Point::new(area.width / 2.0, Length::ZERO);
                    let across = Point::new(Length::ZERO, area.height / 2.0);
                    let oblong = Contour::oblong(area.centre(), along, across);
                    page.paint(self.contour(&oblong), Some(*ink), None);
                }
                Mark::Lines { segments, width: own, ink } => {
                    let bars = segments.iter().map(|&ends| self.bar(ends, width(*own)));
                    page.paint(bars.collect(), Some(*ink), None);
                }
                Mark::Path { contour, fill, nib } => {
                    let nib = nib.map(|it| Nib {
                        width: width(it.width),
                        dashes: it.dashes.map(|it| self.dashes(it)),
                        ..it
                    });
                    page.paint(self.contour(contour), *fill, nib);
                }
                Mark::Text(run) => {
                    page.paint(
                        self.contour(&outlines(run, &design.fonts)?),
                        Some(run.style.ink),
                        None,
                    );
                }
                // A picture cannot be turned, so it stands upright in its new place.
                Mark::Image { area, art, backdrop } => {
                    let Point { x, y } = self.place(area.centre());
                    let spot = Rect::square(x, y, Length::ZERO);
                    let area = spot.resized(area.width * self.scale, area.height * self.scale);
                    page.image(area, art, *backdrop);
                }
            }
        }
        Ok(())
    }

    /// A line with square ends.
    fn bar(self, ends: [Point; 2], width: Length) -> Contour {
        let [from, to] = ends.map(|end| self.place(end));
        let (half, edge) = ((to - from) * 0.5, width / 2.0);
        let beyond = half.with_length(edge);
        Contour::oblong(from + half, half + beyond, beyond.turned())
    }

    fn dashes(self, dashes: Dashes) -> Dashes {
        Dashes { on: dashes.on * self.scale, off: dashes.off * self.scale }
    }
}

/// The edges of the glyphs of a level `run`.
pub fn outlines(run: &TextRun, fonts: &Fonts) -> Result<Contour> {
    let (font, size) = (fonts.get(run.cut.font), run.style.size);
    let mut segments = Vec::new();
    for glyph in &run.glyphs {
        let Some(path) = font.outline(glyph.index)? else { continue };
        let origin = run.origin + glyph.offset;
        let place = |it: tiny_skia::Point| {
            origin + Point::new(size * font.ems(it.x), size * -font.ems(it.y))
        };
        let mut pen = origin;
        for segment in path.segments() {
            let (segment, end) = match segment {
                PathSegment::MoveTo(to) => (Segment::Move(place(to)), place(to)),
                PathSegment::LineTo(to) => (Segment::Line(place(to)), place(to)),
                PathSegment::QuadTo(handle, to) => {
                    let toward = |end: Point| end + (place(handle) - end) * (2.0 / 3.0);
                    (Segment::Curve([toward(pen), toward(place(to)), place(to)]), place(to))
                }
                PathSegment::CubicTo(one, other, to) => {
                    (Segment::Curve([one, other, to].map(place)), place(to))
                }
                PathSegment::Close => (Segment::Close, pen),
            };
            segments.push(segment);
            pen = end;
        }
    }
    Ok(Contour(segments))
}
