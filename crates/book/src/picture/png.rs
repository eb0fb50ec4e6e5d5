//! Figures as a grey-scale PNG at 300 dpi.

use sudoku_press_common::Result;
use sudoku_press_common::internal::Context;
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, StrokeDash, Transform};

use super::figure::{Drawing, Figure, Manner, points};
use crate::geometry::Length;

/// What printers ask for.
const DOTS_PER_INCH: u32 = 300;
/// The same, in the unit that PNG states it in.
const PIXELS_PER_METRE: u32 = 11_811;

pub fn draw(drawing: &Drawing, side: Length) -> Result<Vec<u8>> {
    let pixels = side.in_pixels(DOTS_PER_INCH);
    let mut canvas = Pixmap::new(pixels, pixels).context("the picture is too large")?;
    canvas.fill(Color::WHITE);
    let scale = pixels as f32 / points(drawing.extent);
    let scale = Transform::from_scale(scale, scale);
    for Figure { path, ink, manner } in &drawing.figures {
        let (mut paint, [red, green, blue]) = (Paint::default(), ink.rgb());
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        match stroke(*manner) {
            Some(stroke) => canvas.stroke_path(path, &paint, &stroke, scale, None),
            None => canvas.fill_path(path, &paint, FillRule::Winding, scale, None),
        }
    }
    let greys: Vec<u8> = canvas.pixels().iter().map(|pixel| pixel.red()).collect();

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels, pixels);
    encoder.set_color(png::ColorType::Grayscale);
    let (xppu, yppu) = (PIXELS_PER_METRE, PIXELS_PER_METRE);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit: png::Unit::Meter }));
    let written =
        encoder.write_header().and_then(|mut it| it.write_image_data(&greys).and(it.finish()));
    written.map_err(std::io::Error::from)?;
    Ok(bytes)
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
