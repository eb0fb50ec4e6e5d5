//! Cutting the marks of a board down to a rectangle, since pages know no clipping.

use crate::contour::{Contour, Segment};
use crate::geometry::{Length, Point, Rect};
use crate::page::Mark;

/// What `area` shows of `mark`. Straight lines are cut; a round or filled shape stays if it is
/// centred within.
pub fn clipped(mark: Mark, area: Rect) -> Option<Mark> {
    Some(match mark {
        Mark::Lines { segments, width, ink } => {
            let segments = Vec::from_iter(segments.into_iter().filter_map(|it| cut(it, area)));
            (!segments.is_empty()).then_some(Mark::Lines { segments, width, ink })?
        }
        Mark::Path { contour, fill, nib } => {
            let parts = contour.0.chunk_by(|_, next| !matches!(next, Segment::Move(_)));
            let contour: Contour = parts.map(|it| part(it, fill.is_some(), area)).collect();
            (!contour.0.is_empty()).then_some(Mark::Path { contour, fill, nib })?
        }
        Mark::Text(run) => holds(area, run.origin).then_some(Mark::Text(run))?,
        Mark::Fill { area: own, .. } | Mark::Image { area: own, .. } => {
            holds(area, own.centre()).then_some(mark)?
        }
    })
}

/// What `area` shows of one line of a contour.
fn part(segments: &[Segment], is_filled: bool, area: Rect) -> Contour {
    let mut points = Vec::from_iter(segments.iter().filter_map(|segment| segment.end()));
    let is_curved = segments.iter().any(|it| matches!(it, Segment::Curve(_)));
    let middle =
        points.iter().fold(Point::default(), |sum, &it| sum + it * (1.0 / points.len() as f64));
    if points.iter().all(|&it| holds(area, it)) || ((is_filled || is_curved) && holds(area, middle))
    {
        return Contour(segments.to_vec());
    }
    if is_filled || is_curved {
        return Contour::default();
    }
    if segments.last() == Some(&Segment::Close) {
        points.extend(points.first().copied());
    }
    points.windows(2).filter_map(|it| cut([it[0], it[1]], area)).map(Contour::through).collect()
}

fn holds(area: Rect, Point { x, y }: Point) -> bool {
    area.left.fits(x) && x.fits(area.right()) && area.top.fits(y) && y.fits(area.bottom())
}

/// The part of a straight line that lies in `area`.
fn cut([from, to]: [Point; 2], area: Rect) -> Option<[Point; 2]> {
    let (way, mut first, mut last) = (to - from, 0.0_f64, 1.0_f64);
    for (start, run, low, high) in
        [(from.x, way.x, area.left, area.right()), (from.y, way.y, area.top, area.bottom())]
    {
        if run != Length::ZERO {
            let [one, other] = [low, high].map(|edge| (edge - start) / run);
            (first, last) = (first.max(one.min(other)), last.min(one.max(other)));
        } else if !(low.fits(start) && start.fits(high)) {
            return None;
        }
    }
    let ends = [from + way * first, from + way * last];
    (first < last && !(ends[1] - ends[0]).length().fits(Length::ZERO)).then_some(ends)
}
