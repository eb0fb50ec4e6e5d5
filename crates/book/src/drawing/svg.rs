//! Layers as SVG.

use std::fmt::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use sudoku_press_common::Result;
use sudoku_press_common::internal::error;
use tiny_skia::{Path, PathSegment};

use super::layer::{Layer, Manner};
use super::png;
use super::surface::Surface;
use crate::colour::Colour;
use crate::geometry::{Length, Rect};
use crate::page::Ink;

pub fn draw(layers: &[Layer], window: Rect, width: Length) -> Result<String> {
    let [wide, high] = [width, width * (window.height / window.width)].map(|it| short(it.in_mm()));
    let [x, y, width, height] = numbers(window);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{wide}mm\" height=\"{high}mm\" \
         viewBox=\"{x} {y} {width} {height}\">\n"
    );
    for layer in layers {
        let written = match layer {
            Layer::Inked { path, ink, manner } => inked(path, *ink, *manner, &mut svg),
            Layer::Pixels { bitmap, area, .. } => {
                let (width, height) = (bitmap.width as u32, bitmap.height as u32);
                let samples = bitmap.pixels.as_flattened().to_vec();
                let file = png::encode(&Surface { width, height, is_grey: false, samples })?;
                pixels(&file, *area, &mut svg)
            }
        };
        written.map_err(|cause| error!("{cause}"))?;
    }
    Ok(svg + "</svg>\n")
}

fn pixels(png: &[u8], area: Rect, svg: &mut String) -> fmt::Result {
    let ([x, y, width, height], data) = (numbers(area), BASE64_STANDARD.encode(png));
    write!(svg, r#"<image x="{x}" y="{y}" width="{width}" height="{height}" "#)?;
    writeln!(svg, r#"preserveAspectRatio="xMidYMid slice" href="data:image/png;base64,{data}"/>"#)
}

fn inked(path: &Path, ink: Ink, manner: Manner, svg: &mut String) -> fmt::Result {
    write!(svg, "<path ")?;
    attributes(manner, &Colour(ink.rgb()).to_string(), svg)?;
    write!(svg, r#" d=""#)?;
    for segment in path.segments() {
        let (command, points): (char, &[_]) = match segment {
            PathSegment::MoveTo(to) => ('M', &[to]),
            PathSegment::LineTo(to) => ('L', &[to]),
            PathSegment::QuadTo(via, to) => ('Q', &[via, to]),
            PathSegment::CubicTo(first, second, to) => ('C', &[first, second, to]),
            PathSegment::Close => ('Z', &[]),
        };
        write!(svg, "{command}")?;
        for (index, point) in points.iter().enumerate() {
            let space = if index > 0 { " " } else { "" };
            write!(svg, "{space}{} {}", short(point.x.into()), short(point.y.into()))?;
        }
    }
    writeln!(svg, r#""/>"#)
}

fn attributes(manner: Manner, colour: &str, svg: &mut String) -> fmt::Result {
    let (Manner::Ruled(width) | Manner::Drawn(width, _)) = manner else {
        return write!(svg, r#"fill="{colour}""#);
    };
    write!(svg, r#"fill="none" stroke="{colour}" stroke-width="{}" "#, short(width.in_points()))?;
    let Manner::Drawn(_, dashes) = manner else {
        return write!(svg, r#"stroke-linecap="square""#);
    };
    write!(svg, r#"stroke-linecap="round" stroke-linejoin="round""#)?;
    dashes.map_or(Ok(()), |dashes| {
        // These add up along a line, and so would the errors of fewer decimals.
        let [on, off, phase] = [dashes.on, dashes.off, dashes.phase()].map(Length::in_points);
        write!(svg, r#" stroke-dasharray="{on:.4} {off:.4}" stroke-dashoffset="{phase:.4}""#)
    })
}

fn numbers(area: Rect) -> [f64; 4] {
    [area.left, area.top, area.width, area.height].map(|it| short(it.in_points()))
}

/// Rounded to two decimals, which is finer than any printer's dot.
fn short(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
