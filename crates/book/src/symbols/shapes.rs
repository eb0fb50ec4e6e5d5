//! Shapes that a child can tell apart and draw, the easiest first.

use crate::contour::{Contour, Segment};
use crate::geometry::{Length, Point};

/// Each within a square of one point about the origin.
pub fn all() -> [Contour; 9] {
    let point = |(x, y): (f64, f64)| Point::new(Length::points(x), Length::points(y));
    let polygon = |corners: &[(f64, f64)]| Contour::polygon(corners.iter().copied().map(point));
    let curved = |start, curves: &[[(f64, f64); 3]]| {
        let curves = curves.iter().map(|curve| Segment::Curve(curve.map(point)));
        Contour([Segment::Move(point(start))].into_iter().chain(curves).collect()).closed()
    };
    // Of a shape that is the same on both sides, the corners on the right will do.
    let mirrored = |right: &[(f64, f64)]| {
        let left = right.iter().rev().filter(|it| it.0 > 0.0).map(|&(x, y)| (-x, y));
        polygon(&Vec::from_iter(right.iter().copied().chain(left)))
    };
    let (arm, reach) = (0.16, 0.46);
    [
        Contour::circle(Point::default(), Length::points(0.45)),
        mirrored(&[(0.4, -0.4), (0.4, 0.4)]),
        mirrored(&[(0.0, -0.44), (0.49, 0.4)]),
        mirrored(&[
            (0.0, -0.48),
            (0.14, -0.15),
            (0.5, -0.12),
            (0.23, 0.12),
            (0.31, 0.47),
            (0.0, 0.28),
        ]),
        // A heart.
        curved(
            (0.0, 0.45),
            &[
                [(-0.2, 0.27), (-0.48, 0.07), (-0.48, -0.17)],
                [(-0.48, -0.48), (-0.1, -0.52), (0.0, -0.22)],
                [(0.1, -0.52), (0.48, -0.48), (0.48, -0.17)],
                [(0.48, 0.07), (0.2, 0.27), (0.0, 0.45)],
            ],
        ),
        mirrored(&[
            (arm, -reach),
            (arm, -arm),
            (reach, -arm),
            (reach, arm),
            (arm, arm),
            (arm, reach),
        ]),
        mirrored(&[(0.0, -0.5), (0.34, 0.0), (0.0, 0.5)]),
        // A moon.
        curved(
            (0.3, -0.44),
            &[
                [(-0.05, -0.56), (-0.34, -0.3), (-0.34, 0.0)],
                [(-0.34, 0.3), (-0.05, 0.56), (0.3, 0.44)],
                [(-0.13, 0.24), (-0.13, -0.24), (0.3, -0.44)],
            ],
        ),
        // An arrow.
        mirrored(&[(0.0, -0.47), (0.42, 0.0), (0.16, 0.0), (0.16, 0.45)]),
    ]
}
