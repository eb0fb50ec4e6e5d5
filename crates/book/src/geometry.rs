//! Lengths, points and rectangles. The origin is at the top left, and y runs downwards.
//!
//! Layout uses only `+ - * /`, square roots and rounding, which give the same result on every CPU.

use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, Sub};
use std::str::FromStr;

use serde::Deserialize;
use sudoku_press_common::internal::Context;
use sudoku_press_common::{Error, Result};

/// A distance on paper. It is written with a unit: `0.5in`, `12mm`, `1.2cm` or `9pt`.
///
/// ```
/// use sudoku_press_book::Length;
///
/// assert_eq!("1in".parse::<Length>()?.in_points(), 72.0);
/// # Ok::<(), sudoku_press_book::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Length(f64);

/// What printers ask of a picture.
pub const DOTS_PER_INCH: u32 = 300;
const POINTS_PER_INCH: f64 = 72.0;
const POINTS_PER_MM: f64 = POINTS_PER_INCH / 25.4;

impl Length {
    pub(crate) const ZERO: Self = Self(0.0);
    /// The side of the largest page that PDF readers open.
    const MOST: Self = Self::inches(200.0);

    /// So many points, of which an inch has 72.
    pub const fn points(points: f64) -> Self {
        Self(points)
    }

    /// So many millimetres.
    pub const fn mm(mm: f64) -> Self {
        Self(mm * POINTS_PER_MM)
    }

    /// So many inches.
    pub const fn inches(inches: f64) -> Self {
        Self(inches * POINTS_PER_INCH)
    }

    /// The number of points.
    pub const fn in_points(self) -> f64 {
        self.0
    }

    /// The number of millimetres.
    pub fn in_mm(self) -> f64 {
        self.0 / POINTS_PER_MM
    }

    /// The number of inches.
    pub fn in_inches(self) -> f64 {
        self.0 / POINTS_PER_INCH
    }

    /// The nearest number of pixels at a resolution.
    pub fn in_pixels(self, dots_per_inch: u32) -> u32 {
        (self.in_inches() * f64::from(dots_per_inch)).round() as u32
    }

    pub(crate) fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    pub(crate) fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    /// Whether this is at most `room`, rounding errors aside.
    pub(crate) fn fits(self, room: Self) -> bool {
        self.0 <= room.0 + 1e-6
    }
}

impl Add for Length {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Length {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Length {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<f64> for Length {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<f64> for Length {
    type Output = Self;

    fn div(self, divisor: f64) -> Self {
        Self(self.0 / divisor)
    }
}

impl Div for Length {
    type Output = f64;

    fn div(self, other: Self) -> f64 {
        self.0 / other.0
    }
}

/// In points, with at most two decimals.
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} pt", (self.0 * 100.0).round() / 100.0)
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let units = [
            ("pt", 1.0),
            ("mm", POINTS_PER_MM),
            ("cm", POINTS_PER_MM * 10.0),
            ("in", POINTS_PER_INCH),
        ];
        let lower = text.trim().to_ascii_lowercase();
        let in_unit = |(unit, points): (&str, f64)| {
            Some(Self(lower.strip_suffix(unit)?.trim_end().parse::<f64>().ok()? * points))
        };
        let length =
            if lower == "0" { Some(Self::ZERO) } else { units.into_iter().find_map(in_unit) };
        length.filter(|length| (Self::ZERO..=Self::MOST).contains(length)).with_context(|| {
            format!(
                "`{}` is not a length; write a number from 0 to 200in with its unit, such as \
                 \"0.5in\", \"12mm\" or \"9pt\"",
                text.escape_debug()
            )
        })
    }
}

impl<'de> Deserialize<'de> for Length {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Any value is taken, so that a bare number is told that it needs a unit.
        match toml::Value::deserialize(deserializer)? {
            toml::Value::String(text) => text.parse(),
            other => other.to_string().parse(),
        }
        .map_err(serde::de::Error::custom)
    }
}

/// A place, or the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: Length,
    pub y: Length,
}

impl Point {
    pub fn new(x: Length, y: Length) -> Self {
        Self { x, y }
    }

    /// Its distance from the origin.
    pub fn length(self) -> Length {
        Length((self.x.0 * self.x.0 + self.y.0 * self.y.0).sqrt())
    }

    /// The point in its direction that is `length` from the origin. The origin stays where it is.
    pub fn with_length(self, length: Length) -> Self {
        if self.length() > Length::ZERO { self * (length / self.length()) } else { self }
    }

    /// After a quarter turn clockwise about the origin.
    pub fn turned(self) -> Self {
        Self::new(Length::ZERO - self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: Length,
    pub top: Length,
    pub width: Length,
    pub height: Length,
}

impl Rect {
    pub fn new(left: Length, top: Length, width: Length, height: Length) -> Self {
        Self { left, top, width, height }
    }

    pub fn square(left: Length, top: Length, side: Length) -> Self {
        Self::new(left, top, side, side)
    }

    /// A rectangle at the origin.
    pub fn sized(width: Length, height: Length) -> Self {
        Self::new(Length::ZERO, Length::ZERO, width, height)
    }

    pub fn right(self) -> Length {
        self.left + self.width
    }

    pub fn bottom(self) -> Length {
        self.top + self.height
    }

    pub fn centre(self) -> Point {
        Point::new(self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    /// Smaller by `margin` on every side.
    pub fn inset(self, margin: Length) -> Self {
        self.narrowed(self.width - margin * 2.0)
            .below(self.top + margin)
            .above(self.bottom() - margin)
    }

    /// Larger by `margin` on every side.
    pub fn outset(self, margin: Length) -> Self {
        self.inset(Length::ZERO - margin)
    }

    /// The middle `width` of it.
    pub fn narrowed(self, width: Length) -> Self {
        Self { left: self.centre().x - width / 2.0, width, ..self }
    }

    /// From `top` down to its bottom.
    pub fn below(self, top: Length) -> Self {
        Self { top, height: self.bottom() - top, ..self }
    }

    /// From its top down to `bottom`.
    pub fn above(self, bottom: Length) -> Self {
        Self { height: bottom - self.top, ..self }
    }

    /// The part between two shares of its height.
    pub fn band(self, from: f64, to: f64) -> Self {
        Self { top: self.top + self.height * from, height: self.height * (to - from), ..self }
    }

    /// The same, moved by `way`.
    pub fn moved(self, way: Point) -> Self {
        Self { left: self.left + way.x, top: self.top + way.y, ..self }
    }

    pub fn top_left(self) -> Point {
        Point::new(self.left, self.top)
    }

    /// The rectangle of `width` and `height` that has the same middle.
    pub fn resized(self, width: Length, height: Length) -> Self {
        let centre = self.centre();
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// The largest square in its middle.
    pub fn largest_square(self) -> Self {
        let side = self.width.min(self.height);
        self.resized(side, side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_need_a_unit_and_a_sane_value() {
        for inch in ["1in", "72pt", " 25.4 MM ", "2.54cm"] {
            assert!((inch.parse::<Length>().unwrap().in_points() - 72.0).abs() < 1e-9, "{inch}");
        }
        for wrong in ["12", "", "mm", "-1mm", "nanmm", "infin", "1e9in", "1,5mm", "3px"] {
            assert!(wrong.parse::<Length>().is_err(), "{wrong}");
        }
    }
}
