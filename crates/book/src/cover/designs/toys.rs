//! What lies about on a cover for children: shapes with faces, and a pencil.

use crate::contour::{Contour, Segment};
use crate::cover::forms::pen;
use crate::cover::palette::Palette;
use crate::cover::pose::Pose;
use crate::geometry::{Length, Point};
use crate::page::{Ink, Page};
use crate::symbols::Emblem;

/// The first of the book's shapes, in their order.
#[derive(Clone, Copy)]
pub enum Toy {
    Circle,
    Square,
    Triangle,
    Star,
    Heart,
}

/// A toy is drawn in a square of one point about the origin, so its pose's scale is its size.
fn at(x: f64, y: f64) -> Point {
    Point::new(Length::points(x), Length::points(y))
}

impl Toy {
    pub const ALL: [Self; 5] =
        [Self::Circle, Self::Square, Self::Triangle, Self::Star, Self::Heart];

    /// The shape alone, with soft corners.
    pub fn plain(self, page: &mut Page, pose: Pose, ink: Ink) {
        self.body(page, pose, ink, 0.12);
    }

    /// As a sticker with a white edge, smiling.
    pub fn smiling(self, page: &mut Page, pose: Pose, ink: Ink) {
        self.body(page, pose, Ink::WHITE, 0.22);
        self.plain(page, pose, ink);
        let (drop, size) = match self {
            Self::Circle | Self::Square => (0.0, 1.2),
            Self::Triangle => (0.15, 0.9),
            Self::Star => (0.04, 0.85),
            Self::Heart => (-0.04, 1.05),
        };
        let face = Pose { centre: pose.place(at(0.0, drop)), scale: pose.scale * size, ..pose };
        for side in [-1.0, 1.0] {
            for (x, radius, ink) in [(0.0, 0.085, Ink::WHITE), (0.012, 0.046, Ink::BLACK)] {
                let eye = Contour::circle(at(side * 0.115 + x, -0.07), Length::points(radius));
                page.paint(face.contour(&eye), Some(ink), None);
            }
        }
        let smile = [at(-0.07, 0.19), at(0.07, 0.19), at(0.12, 0.085)];
        let smile = Contour(vec![Segment::Move(at(-0.12, 0.085)), Segment::Curve(smile)]);
        page.stroke(face.contour(&smile), pen(Length::points(face.scale * 0.04), Ink::BLACK));
    }

    fn body(self, page: &mut Page, pose: Pose, ink: Ink, edge: f64) {
        if let Some(Emblem::Shape(shape)) = Emblem::shapes().get(self as usize) {
            let edge = pen(Length::points(pose.scale * edge), ink);
            page.paint(pose.contour(shape), Some(ink), Some(edge));
        }
    }
}

/// A pencil that points down.
pub fn pencil(page: &mut Page, pose: Pose, palette: Palette) {
    const HALF_WIDTH: f64 = 0.062;
    let [yellow, red, ..] = palette.crayons();
    let part = |top: f64, bottom: f64, [upper, lower]: [f64; 2]| {
        let [upper, lower] = [upper, lower].map(|share| share * HALF_WIDTH);
        let corners = [at(-upper, top), at(upper, top), at(lower, bottom), at(-lower, bottom)];
        pose.contour(&Contour::polygon(corners))
    };
    let parts = [
        (part(-0.5, -0.41, [1.0; 2]), red),
        (part(-0.41, -0.35, [1.0; 2]), Ink::Grey(0.2)),
        (part(-0.35, 0.32, [1.0; 2]), yellow),
        (part(-0.35, 0.32, [0.33; 2]), yellow.mixed(red, 0.3)),
        (part(0.32, 0.5, [1.0, 0.0]), Ink::WHITE.mixed(yellow, 0.35)),
        (part(0.44, 0.5, [0.33, 0.0]), Ink::BLACK),
    ];
    let outline = pen(Length::points(pose.scale * 0.03), palette.shade(0.55));
    page.stroke(parts.iter().map(|it| it.0.clone()).collect(), outline);
    parts.into_iter().for_each(|(contour, ink)| page.paint(contour, Some(ink), None));
}
