//! What a picture is made of.

use sudoku_press_common::Result;
use tiny_skia::{Path, PathBuilder, Transform};

use crate::artwork::Bitmap;
use crate::contour::{Contour, Segment};
use crate::font::Fonts;
use crate::geometry::{Length, Rect};
use crate::page::{Dashes, Ink, Mark, TextRun};

/// One coat of ink or of pixels, measured in points.
pub enum Layer {
    Inked {
        path: Path,
        ink: Ink,
        manner: Manner,
    },
    /// Pixels that take up `whole`, of which only `area` shows.
    Pixels {
        bitmap: Bitmap,
        whole: Rect,
        area: Rect,
    },
}

/// How a layer is inked.
#[derive(Clone, Copy)]
pub enum Manner {
    Filled,
    /// Filled, and a rectangle.
    Panel,
    /// Filled, and the outlines of some text.
    Type,
    /// A line of this width, with square ends.
    Ruled(Length),
    /// A line of this width, with round ends and corners.
    Drawn(Length, Option<Dashes>),
}

impl Layer {
    /// The layers that make `mark`, from the bottom up.
    pub fn all(mark: &Mark, fonts: &Fonts) -> Result<Vec<Self>> {
        let mut path = PathBuilder::new();
        let coats = match mark {
            Mark::Fill { area, ink } => {
                in_points(*area).into_iter().for_each(|rect| path.push_rect(rect));
                vec![(*ink, Manner::Panel)]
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
                vec![(run.style.ink, Manner::Type)]
            }
            Mark::Image { area, art, backdrop } => {
                let whole = art.covering(*area);
                let bitmap = art.bitmap(whole.width, backdrop.rgb())?;
                return Ok(vec![Self::Pixels { bitmap, whole, area: *area }]);
            }
        };
        let path = path.finish();
        let layer = |(ink, manner)| Some(Self::Inked { path: path.clone()?, ink, manner });
        Ok(coats.into_iter().filter_map(layer).collect())
    }
}

pub fn points(length: Length) -> f32 {
    length.in_points() as f32
}

pub fn in_points(area: Rect) -> Option<tiny_skia::Rect> {
    let [x, y, width, height] = [area.left, area.top, area.width, area.height].map(points);
    tiny_skia::Rect::from_xywh(x, y, width, height)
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

/// Adds the outlines of the glyphs of `run` to `path`.
fn trace(run: &TextRun, fonts: &Fonts, path: &mut PathBuilder) -> Result<()> {
    let font = fonts.get(run.cut.font);
    let scale = points(run.style.size * font.ems(1));
    let lean = scale * run.cut.lean() as f32;
    for glyph in &run.glyphs {
        let at = run.origin + if run.downwards { glyph.offset.turned() } else { glyph.offset };
        let (x, y) = (points(at.x), points(at.y));
        let place = match run.downwards {
            true => Transform::from_row(0.0, scale, scale, lean, x, y),
            false => Transform::from_row(scale, 0.0, lean, -scale, x, y),
        };
        if let Some(placed) = font.outline(glyph.index)?.and_then(|it| it.transform(place)) {
            path.push_path(&placed);
        }
    }
    Ok(())
}
