//! Plain figures that designs are built from.

use super::pose::Tilt;
use crate::contour::{Contour, Segment};
use crate::geometry::{Length, Point, Rect};
use crate::page::{Ink, Nib};

/// The tangent of half of a thirty-second of a turn.
const HALF_STEP: f64 = 0.098_491_403_357_164_25;
const SPOKES: usize = 32;

pub fn pen(width: Length, ink: Ink) -> Nib {
    Nib { width, ink, dashes: None }
}

/// Clockwise from the top left.
pub fn corners(area: Rect) -> [Point; 4] {
    let (right, bottom) = (area.right(), area.bottom());
    [(area.left, area.top), (right, area.top), (right, bottom), (area.left, bottom)]
        .map(|(x, y)| Point::new(x, y))
}

/// A quarter of a disc about `centre`, clockwise from `spoke`.
pub fn quadrant(centre: Point, spoke: Point) -> Contour {
    let mut contour = Contour::through([centre, centre + spoke]);
    contour.0.push(Segment::arc(centre, spoke));
    contour.closed()
}

/// What two such quarters share, about opposite corners of `square`.
pub fn leaf(square: Rect) -> Contour {
    let [top_left, top_right, bottom_right, _] = corners(square);
    let spoke = top_right - top_left;
    let arcs = [Segment::arc(top_left, spoke), Segment::arc(bottom_right, spoke * -1.0)];
    Contour([Segment::Move(top_right)].into_iter().chain(arcs).collect()).closed()
}

pub fn rounded(area: Rect, radius: Length) -> Contour {
    let radius = radius.min(area.width.min(area.height) / 2.0);
    let mut spoke = Point::new(Length::ZERO - radius, Length::ZERO);
    let mut contour = Contour::through([area.inset(radius).top_left() + spoke]);
    for centre in corners(area.inset(radius)) {
        contour.0.extend([Segment::Line(centre + spoke), Segment::arc(centre, spoke)]);
        spoke = spoke.turned();
    }
    contour.closed()
}

/// [`SPOKES`] ways of `length`, evenly round a circle.
pub fn spokes(length: Length) -> impl Iterator<Item = Point> {
    let first = Point::new(length, Length::ZERO);
    std::iter::successors(Some(first), |&last| Some(Tilt(HALF_STEP).turn(last))).take(SPOKES)
}

/// A star of many short points, round a disc of about `radius`.
pub fn burst(centre: Point, radius: Length) -> Contour {
    let reaches = [1.1, 0.94].into_iter().cycle();
    Contour::polygon(spokes(radius).zip(reaches).map(|(spoke, reach)| centre + spoke * reach))
}

/// `area` with waves along its top, each `length` long and rising `height` above it.
pub fn waves(area: Rect, length: Length, height: Length) -> Contour {
    let [start, _, bottom_right, bottom_left] = corners(area);
    let mut contour = Contour::through([bottom_right, bottom_left, start]);
    let count = (area.width / length).ceil();
    let step = area.width / count;
    for index in 0..count as usize {
        let at = |along: f64, rise: f64| {
            start + Point::new(step * (index as f64 + along), Length::ZERO - height * rise)
        };
        contour.0.push(Segment::Curve([at(0.2, 0.0), at(0.3, 1.0), at(0.5, 1.0)]));
        contour.0.push(Segment::Curve([at(0.7, 1.0), at(0.8, 0.0), at(1.0, 0.0)]));
    }
    contour.closed()
}
