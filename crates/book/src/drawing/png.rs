//! Figures as a PNG at 300 dpi.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, ensure};
use tiny_skia::{
    Color, FillRule, FilterQuality, IntSize, LineCap, LineJoin, Paint, Pattern, Pixmap, SpreadMode,
    Stroke, StrokeDash, Transform,
};

use super::figure::{Figure, Manner, in_points, points};
use crate::artwork::Bitmap;
use crate::colour::{ColourModel, lightness};
use crate::geometry::{DOTS_PER_INCH, Length, Rect};

/// The resolution, in the unit that PNG states it in.
const PIXELS_PER_METRE: u32 = 11_811;
const MOST_PIXELS: u64 = 80_000_000;

pub fn draw(
    figures: &[Figure],
    window: Rect,
    width: Length,
    model: ColourModel,
) -> Result<Vec<u8>> {
    let height = width * (window.height / window.width);
    let [width, height] = [width, height].map(|side| side.in_pixels(DOTS_PER_INCH));
    ensure!(
        u64::from(width) * u64::from(height) <= MOST_PIXELS,
        "a picture of {width} × {height} px is past the limit of 80 million"
    );
    let mut canvas = Pixmap::new(width, height).context("the picture has no size")?;
    canvas.fill(Color::WHITE);
    let scale = width as f32 / points(window.width);
    let view = Transform::from_scale(scale, scale);
    let view = view.pre_translate(-points(window.left), -points(window.top));
    for figure in figures {
        match figure {
            Figure::Inked { path, ink, manner } => {
                let (mut paint, [red, green, blue]) = (Paint::default(), ink.rgb());
                paint.set_color_rgba8(red, green, blue, u8::MAX);
                match stroke(*manner) {
                    Some(stroke) => canvas.stroke_path(path, &paint, &stroke, view, None),
                    None => canvas.fill_path(path, &paint, FillRule::Winding, view, None),
                }
            }
            Figure::Pixels { bitmap, whole, area } => {
                paste(&mut canvas, bitmap, (*whole, *area), view)
                    .context("a picture has no size")?;
            }
        }
    }
    let colours = canvas.pixels().iter().map(|it| [it.red(), it.green(), it.blue()]);
    encode(colours, (width, height), model)
}

/// A file of `colours`, in grey or else in RGB.
pub fn encode(
    colours: impl Iterator<Item = [u8; 3]>,
    (width, height): (u32, u32),
    model: ColourModel,
) -> Result<Vec<u8>> {
    let (samples, colour_type): (Vec<u8>, _) = match model {
        ColourModel::Grey => (colours.map(lightness).collect(), png::ColorType::Grayscale),
        ColourModel::Rgb | ColourModel::Cmyk { .. } => {
            (colours.flatten().collect(), png::ColorType::Rgb)
        }
    };
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour_type);
    let (xppu, yppu) = (PIXELS_PER_METRE, PIXELS_PER_METRE);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit: png::Unit::Meter }));
    let written =
        encoder.write_header().and_then(|mut it| it.write_image_data(&samples).and(it.finish()));
    written.map_err(std::io::Error::from)?;
    Ok(bytes)
}

fn paste(
    canvas: &mut Pixmap,
    bitmap: &Bitmap,
    (whole, area): (Rect, Rect),
    view: Transform,
) -> Option<()> {
    let opaque = bitmap.pixels.iter().flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX]);
    let size = IntSize::from_wh(bitmap.width as u32, bitmap.height as u32)?;
    let source = Pixmap::from_vec(opaque.collect(), size)?;
    let place = Transform::from_translate(points(whole.left), points(whole.top)).pre_scale(
        points(whole.width) / bitmap.width as f32,
        points(whole.height) / bitmap.height as f32,
    );
    let shader =
        Pattern::new(source.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, place);
    canvas.fill_rect(in_points(area)?, &Paint { shader, ..Paint::default() }, view, None);
    Some(())
}

fn stroke(manner: Manner) -> Option<Stroke> {
    match manner {
        Manner::Filled => None,
        Manner::Ruled(width) => {
            Some(Stroke { width: points(width), line_cap: LineCap::Square, ..Stroke::default() })
        }
        Manner::Drawn(width, dashes) => Some(Stroke {
            width: points(width),
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: dashes.and_then(|it| {
                StrokeDash::new(vec![points(it.on), points(it.off)], points(it.phase()))
            }),
            ..Stroke::default()
        }),
    }
}
