//! Figures as SVG. It has paths alone, so it needs no font and opens alike in every program.

use std::fmt;

use tiny_skia::PathSegment;

use super::figure::{Drawing, Figure, Manner};
use crate::geometry::Length;

pub fn draw(drawing: &Drawing, side: Length, svg: &mut fmt::Formatter) -> fmt::Result {
    let (mm, side) = (short(side.in_mm()), short(drawing.extent.in_points()));
    write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" "#)?;
    writeln!(svg, r#"width="{mm}mm" height="{mm}mm" viewBox="0 0 {side} {side}">"#)?;
    for Figure { path, ink, manner } in &drawing.figures {
        let [red, green, blue] = ink.rgb();
        write!(svg, "<path ")?;
        attributes(*manner, &format!("#{red:02x}{green:02x}{blue:02x}"), svg)?;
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
        writeln!(svg, r#""/>"#)?;
    }
    writeln!(svg, "</svg>")
}

fn attributes(manner: Manner, colour: &str, svg: &mut fmt::Formatter) -> fmt::Result {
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

/// Rounded to two decimals, which is finer than any printer's dot.
fn short(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
