//! Layers as a PNG at 300 dpi.
//!
//! Rules, panels and type are set on whole pixels. That makes equal lines equal, and lets a digit be
//! drawn once for all its cells.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, ensure};
use tiny_skia::{
    FilterQuality, IntRect, IntSize, LineCap, LineJoin, Paint, Path, PathSegment, Pattern, Pixmap,
    Point, SpreadMode, Stroke, StrokeDash, Transform,
};

use super::layer::{Layer, Manner, in_points, points};
use super::surface::{Stencil, Surface};
use crate::artwork::Bitmap;
use crate::colour::ColourModel;
use crate::geometry::{DOTS_PER_INCH, Length, Rect};

/// The resolution, in the unit that PNG states it in.
const PIXELS_PER_METRE: u32 = 11_811;
const MOST_PIXELS: u64 = 80_000_000;
/// The longest side of a piece of type whose stencil is kept.
const LARGEST_KEPT: f32 = 1000.0;

pub fn draw(layers: &[Layer], window: Rect, width: Length, model: ColourModel) -> Result<Vec<u8>> {
    let height = width * (window.height / window.width);
    let [width, height] = [width, height].map(|side| side.in_pixels(DOTS_PER_INCH));
    ensure!(
        u64::from(width) * u64::from(height) <= MOST_PIXELS,
        "a picture of {width} × {height} px is past the limit of 80 million"
    );
    ensure!(width > 0 && height > 0, "the picture has no size");
    let scale = width as f32 / points(window.width);
    let view = Transform::from_scale(scale, scale);
    let view = view.pre_translate(-points(window.left), -points(window.top));
    let mut press =
        Press { surface: Surface::new(width, height, model), view, type_case: HashMap::new() };
    for layer in layers {
        match layer {
            // A layer that has no area, or lies outside, leaves no trace.
            Layer::Inked { path, ink, manner } => _ = press.ink(path, ink.rgb(), *manner),
            Layer::Pixels { bitmap, whole, area } => {
                press.paste(bitmap, *whole, *area).context("a picture has no size")?;
            }
        }
    }
    encode(&press.surface)
}

pub fn encode(surface: &Surface) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, surface.width, surface.height);
    if surface.is_grey {
        // Most rows of a grid repeat the one above, so a longer search gains little.
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::Up);
    }
    encoder.set_color(if surface.is_grey {
        png::ColorType::Grayscale
    } else {
        png::ColorType::Rgb
    });
    let (xppu, yppu) = (PIXELS_PER_METRE, PIXELS_PER_METRE);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit: png::Unit::Meter }));
    let written = encoder.write_header();
    let written = written.and_then(|mut it| it.write_image_data(&surface.samples).and(it.finish()));
    written.map_err(std::io::Error::from)?;
    Ok(bytes)
}

/// What puts layers on a surface.
struct Press {
    surface: Surface,
    /// From points to pixels.
    view: Transform,
    /// The stencil of each piece of type, by its points in sixteenths of a pixel.
    type_case: HashMap<Vec<[i16; 2]>, Stencil>,
}

impl Press {
    fn ink(&mut self, path: &Path, colour: [u8; 3], manner: Manner) -> Option<()> {
        let in_pixels = |path: Path| path.transform(self.view);
        let (placed, scale) = (in_pixels(path.clone())?, self.view.sx);
        let outline = match manner {
            Manner::Panel => {
                let it = placed.bounds();
                let [left, top, right, bottom] =
                    [it.left(), it.top(), it.right(), it.bottom()].map(|side| side.round() as i32);
                let area = IntRect::from_ltrb(left, top, right.max(left + 1), bottom.max(top + 1))?;
                self.surface.fill(area, colour);
                return Some(());
            }
            Manner::Type
                if placed.bounds().width().max(placed.bounds().height()) < LARGEST_KEPT =>
            {
                return self.set(placed, colour);
            }
            Manner::Filled | Manner::Type => placed,
            Manner::Ruled(width) => {
                if let Some(rules) = rules(&placed, points(width) * scale) {
                    rules.into_iter().for_each(|rule| self.surface.fill(rule, colour));
                    return Some(());
                }
                let nib =
                    Stroke { width: points(width), line_cap: LineCap::Square, ..Stroke::default() };
                in_pixels(path.stroke(&nib, scale)?)?
            }
            Manner::Drawn(width, dashes) => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let nib = Stroke { width: points(width), line_cap, line_join, ..Stroke::default() };
                let dashed = dashes.and_then(|it| {
                    let lengths = vec![points(it.on), points(it.off)];
                    path.dash(&StrokeDash::new(lengths, points(it.phase()))?, scale)
                });
                in_pixels(dashed.as_ref().unwrap_or(path).stroke(&nib, scale)?)?
            }
        };
        let stencil = Stencil::of(&outline, self.surface.clip(outline.bounds().round_out()?)?)?;
        self.surface.ink(&stencil, (0, 0), colour);
        Some(())
    }

    /// Inks a piece of type, with its corner on the nearest pixel.
    fn set(&mut self, outline: Path, colour: [u8; 3]) -> Option<()> {
        let (left, top) = (outline.bounds().left(), outline.bounds().top());
        let outline = outline.transform(Transform::from_translate(-left, -top))?;
        let sixteenths = |it: &Point| [it.x, it.y].map(|it| (it * 16.0 + 0.5) as i16);
        let stencil = match self.type_case.entry(outline.points().iter().map(sixteenths).collect())
        {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(room) => {
                room.insert(Stencil::of(&outline, outline.bounds().round_out()?)?)
            }
        };
        self.surface.ink(stencil, (left.round() as i32, top.round() as i32), colour);
        Some(())
    }

    fn paste(&mut self, bitmap: &Bitmap, whole: Rect, area: Rect) -> Option<()> {
        let opaque =
            bitmap.pixels.iter().flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX]);
        let size = IntSize::from_wh(bitmap.width as u32, bitmap.height as u32)?;
        let source = Pixmap::from_vec(opaque.collect(), size)?;
        let place = Transform::from_translate(points(whole.left), points(whole.top)).pre_scale(
            points(whole.width) / bitmap.width as f32,
            points(whole.height) / bitmap.height as f32,
        );
        let shader =
            Pattern::new(source.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, place);
        let area = in_points(area)?;
        let Some(shown) = self.surface.clip(area.transform(self.view)?.round_out()?) else {
            return Some(());
        };
        let mut scaled = Pixmap::new(shown.width(), shown.height())?;
        let view = self.view.post_translate(-shown.left() as f32, -shown.top() as f32);
        scaled.fill_rect(area, &Paint { shader, ..Paint::default() }, view, None);
        self.surface.paste(shown, |pixel| {
            let it = scaled.pixels()[pixel].demultiply();
            ([it.red(), it.green(), it.blue()], it.alpha())
        });
        Some(())
    }
}

/// The boxes that lines of this `width` with square ends cover, if all are level or upright.
fn rules(lines: &Path, width: f32) -> Option<Vec<IntRect>> {
    let (width, mut from, mut rules) = (width.round().max(1.0), Point::zero(), Vec::new());
    for segment in lines.segments() {
        match segment {
            PathSegment::MoveTo(start) => from = start,
            PathSegment::LineTo(to) if to.x == from.x || to.y == from.y => {
                let [left, top, right, bottom] =
                    [from.x.min(to.x), from.y.min(to.y), from.x.max(to.x), from.y.max(to.y)]
                        .map(|middle| (middle - width / 2.0).round() as i32);
                let ends = [right, bottom].map(|it| it.saturating_add(width as i32));
                rules.push(IntRect::from_ltrb(left, top, ends[0], ends[1])?);
                from = to;
            }
            _ => return None,
        }
    }
    Some(rules)
}
