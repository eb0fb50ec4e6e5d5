//! Lines that bend: what cages, thermometers and dots are drawn along.

use crate::geometry::{Length, Point};

/// How far the handles of a Bézier curve reach, where it stands for a quarter of a unit circle.
const HANDLE: f64 = 0.552_284_75;

/// One movement of a pen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: its two handles, and its end.
    Curve([Point; 3]),
    Close,
}

impl Segment {
    /// A quarter of a circle about `centre`, clockwise from the end of `spoke`.
    pub fn arc(centre: Point, spoke: Point) -> Self {
        let next = spoke.turned();
        Self::Curve([spoke + next * HANDLE, next + spoke * HANDLE, next].map(|it| centre + it))
    }

    /// Where it leads, unless that is back to the start.
    pub fn end(self) -> Option<Point> {
        match self {
            Self::Move(to) | Self::Line(to) | Self::Curve([_, _, to]) => Some(to),
            Self::Close => None,
        }
    }
}

/// One or more lines, each open or closed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contour(pub Vec<Segment>);

impl Contour {
    /// Straight from each of `points` to the next.
    pub fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = points.into_iter();
        Self(
            points.next().map(Segment::Move).into_iter().chain(points.map(Segment::Line)).collect(),
        )
    }

    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        Self::through(corners).closed()
    }

    pub fn circle(centre: Point, radius: Length) -> Self {
        let mut spoke = Point::new(radius, Length::ZERO);
        let mut circle = Self::through([centre + spoke]);
        for _ in 0..4 {
            circle.0.push(Segment::arc(centre, spoke));
            spoke = spoke.turned();
        }
        circle.closed()
    }

    /// The rectangle that reaches from `centre` by `along` and by `across`, and as far back.
    pub fn oblong(centre: Point, along: Point, across: Point) -> Self {
        let (front, back) = (centre + along, centre - along);
        Self::polygon([front - across, front + across, back + across, back - across])
    }

    /// The same line, with each point where `place` puts it.
    pub fn mapped(&self, place: impl Fn(Point) -> Point) -> Self {
        Self(Vec::from_iter(self.0.iter().map(|segment| match *segment {
            Segment::Move(to) => Segment::Move(place(to)),
            Segment::Line(to) => Segment::Line(place(to)),
            Segment::Curve(points) => Segment::Curve(points.map(&place)),
            Segment::Close => Segment::Close,
        })))
    }

    pub fn closed(mut self) -> Self {
        self.0.push(Segment::Close);
        self
    }
}

impl FromIterator<Self> for Contour {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        Self(parts.into_iter().flat_map(|part| part.0).collect())
    }
}
