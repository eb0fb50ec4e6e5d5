//! Figures as SVG. It has paths alone, so it needs no font and opens alike in every program.

use std::fmt;

use tiny_skia::PathSegment;

use super::figure::Figure;
use crate::geometry::Length;

pub fn draw(figures: &[Figure], side: Length, svg: &mut fmt::Formatter) -> fmt::Result {
    let (mm, side) = (short(side.in_mm()), short(side.in_points()));
    write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" "#)?;
    writeln!(svg, r#"width="{mm}mm" height="{mm}mm" viewBox="0 0 {side} {side}">"#)?;
    for Figure { path, ink, stroke } in figures {
        let [red, green, blue] = ink.rgb();
        let colour = format!("#{red:02x}{green:02x}{blue:02x}");
        match stroke.map(|width| short(width.in_points())) {
            None => write!(svg, r#"<path fill="{colour}" d=""#)?,
            Some(width) => {
                write!(svg, r#"<path fill="none" stroke="{colour}" stroke-width="{width}" "#)?;
                write!(svg, r#"stroke-linecap="square" d=""#)?;
            }
        }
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
        writeln!(svg, r#""/>"#)?;
    }
    writeln!(svg, "</svg>")
}

/// Rounded to two decimals, which is finer than any printer's dot.
fn short(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
