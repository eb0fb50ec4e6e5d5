//! What a picture is made of.

use sudoku_press_common::Result;
use tiny_skia::{Path, PathBuilder, Transform};

use crate::contour::{Contour, Segment};
use crate::font::Fonts;
use crate::geometry::Length;
use crate::page::{Dashes, Ink, Mark, TextRun};

/// Figures on a square.
pub struct Drawing {
    pub figures: Vec<Figure>,
    /// The side of the square, in the measure of the figures.
    pub extent: Length,
}

/// A path in points, which is all that a picture is made of.
pub struct Figure {
    pub path: Path,
    pub ink: Ink,
    pub manner: Manner,
}

/// How a figure is inked.
#[derive(Clone, Copy)]
pub enum Manner {
    Filled,
    /// A line of this width, with square ends.
    Ruled(Length),
    /// A line of this width, with round ends and corners.
    Drawn(Length, Option<Dashes>),
}

impl Figure {
    /// The figures that make `mark`, from the bottom up.
    pub fn all(mark: &Mark, fonts: &Fonts) -> Result<Vec<Self>> {
        let mut path = PathBuilder::new();
        let coats = match mark {
            Mark::Fill { area, ink } => {
                let [x, y, width, height] =
                    [area.left, area.top, area.width, area.height].map(points);
                tiny_skia::Rect::from_xywh(x, y, width, height)
                    .into_iter()
                    .for_each(|rect| path.push_rect(rect));
                vec![(*ink, Manner::Filled)]
            }
            Mark::Lines { segments, width, ink } => {
                follow(&segments.iter().map(|&ends| Contour::through(ends)).collect(), &mut path);
                vec![(*ink, Manner::Ruled(*width))]
            }
            Mark::Path { contour, fill, nib } => {
                follow(contour, &mut path);
                let line = nib.map(|nib| (nib.ink, Manner::Drawn(nib.width, nib.dashes)));
                fill.map(|ink| (ink, Manner::Filled)).into_iter().chain(line).collect()
            }
            Mark::Text(run) => {
                trace(run, fonts, &mut path)?;
                vec![(run.style.ink, Manner::Filled)]
            }
        };
        let path = path.finish();
        let figure = |(ink, manner)| Some(Self { path: path.clone()?, ink, manner });
        Ok(coats.into_iter().filter_map(figure).collect())
    }
}

pub fn points(length: Length) -> f32 {
    length.in_points() as f32
}

fn follow(contour: &Contour, path: &mut PathBuilder) {
    for segment in &contour.0 {
        match *segment {
            Segment::Move(to) => path.move_to(points(to.x), points(to.y)),
            Segment::Line(to) => path.line_to(points(to.x), points(to.y)),
            Segment::Curve(curve) => {
                let [first, second, to] = curve.map(|it| (points(it.x), points(it.y)));
                path.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1);
            }
            Segment::Close => path.close(),
        }
    }
}

/// Adds the outlines of the characters of `run` to `path`.
fn trace(run: &TextRun, fonts: &Fonts, path: &mut PathBuilder) -> Result<()> {
    let font = fonts.get(run.style.weight);
    let scale = points(run.style.size * font.ems(1));
    for &(offset, character) in &run.characters {
        let (x, y) = (points(run.origin.x + offset), points(run.origin.y));
        let place = Transform::from_row(scale, 0.0, 0.0, -scale, x, y);
        if let Some(placed) = font.outline(character)?.clone().transform(place) {
            path.push_path(&placed);
        }
    }
    Ok(())
}
