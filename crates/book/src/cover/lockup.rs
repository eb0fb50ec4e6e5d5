//! Lines of several sizes that are placed as one.

use crate::geometry::{Length, Rect};
use crate::layout::text::{Align, DISPLAY_SIZE, LEADING, Line, TextBox};
use crate::page::Page;

/// How far tall letters reach above the baseline, and tails below it, in ems.
const ASCENT: f64 = 0.78;
const DESCENT: f64 = 0.22;
/// That of type from [`DISPLAY_SIZE`] up.
const CLOSE_LEADING: f64 = 1.1;

/// How much less high than its [`TextBox`] a lockup is, in ems.
pub const SLACK: f64 = LEADING - ASCENT - DESCENT;

/// It is measured by its ink, since the room that a font keeps round large type would show as gaps.
#[derive(Default)]
pub struct Lockup {
    /// Each with its baseline.
    lines: Vec<(Line, Length)>,
    pub height: Length,
}

impl From<TextBox> for Lockup {
    fn from(text: TextBox) -> Self {
        let leading = if text.size < DISPLAY_SIZE { LEADING } else { CLOSE_LEADING };
        let gap = text.size * (leading - ASCENT - DESCENT);
        text.lines.into_iter().fold(Self::default(), |all, line| all.then(gap, line.into()))
    }
}

impl From<Line> for Lockup {
    fn from(line: Line) -> Self {
        let size = line.style.size;
        Self { lines: vec![(line, size * ASCENT)], height: size * (ASCENT + DESCENT) }
    }
}

impl Lockup {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn width(&self) -> Length {
        self.lines.iter().map(|it| it.0.width()).fold(Length::ZERO, Length::max)
    }

    /// That of its largest type.
    pub fn size(&self) -> Length {
        self.lines.iter().map(|it| it.0.style.size).fold(Length::ZERO, Length::max)
    }

    /// That of its smallest type.
    pub fn least_size(&self) -> Length {
        self.lines.iter().map(|it| it.0.style.size).fold(self.size(), Length::min)
    }

    pub fn is_right_to_left(&self) -> bool {
        self.lines.first().is_some_and(|it| it.0.is_right_to_left())
    }

    /// With `next` below it. There is a `gap` only if both have lines.
    pub fn then(mut self, gap: Length, next: Self) -> Self {
        let gap = if self.is_empty() || next.is_empty() { Length::ZERO } else { gap };
        let top = self.height + gap;
        self.lines.extend(next.lines.into_iter().map(|(line, baseline)| (line, top + baseline)));
        Self { height: top + next.height, ..self }
    }

    /// Puts it at the top of `area`, and returns the area below it.
    pub fn put(&self, page: &mut Page, area: Rect, align: Align) -> Rect {
        for (line, baseline) in &self.lines {
            line.put(page, area, area.top + *baseline, align);
        }
        area.below(area.top + self.height)
    }

    /// Puts it halfway down `area`.
    pub fn put_midway(&self, page: &mut Page, area: Rect, align: Align) {
        self.put(page, area.resized(area.width, self.height), align);
    }

    /// Puts it at the bottom of `area`, and returns the area above it.
    pub fn put_low(&self, page: &mut Page, area: Rect, align: Align) -> Rect {
        let top = area.bottom() - self.height;
        self.put(page, area.below(top), align);
        area.above(top)
    }
}
