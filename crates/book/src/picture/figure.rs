//! What a picture is made of.

use tiny_skia::Path;

use crate::geometry::Length;
use crate::page::Ink;

/// A path in points, which is all that a picture is made of.
pub struct Figure {
    pub path: Path,
    pub ink: Ink,
    /// The width of its line, where it is stroked and not filled.
    pub stroke: Option<Length>,
}

pub fn points(length: Length) -> f32 {
    length.in_points() as f32
}
