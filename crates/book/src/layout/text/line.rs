//! Lines of text that are not placed yet.

use std::ops::Range;
use std::sync::Arc;

use unicode_bidi::BidiInfo;

use super::breaking;
use super::shaping::EMBLEM_WIDTH;
use crate::geometry::{Length, Point, Rect};
use crate::layout::shaped::{Imprint, Letter, Shaped};
use crate::page::{Cut, Glyph, Mark, Page, PageLink, Style, TextRun};

/// The height of a line, as a multiple of its type size. It holds accents and descenders.
pub const LEADING: f64 = 1.3;
/// The same for text that flows, and for scripts whose marks stand high and hang low.
pub const BODY_LEADING: f64 = 1.4;
/// The height of a digit, in ems.
pub const DIGIT_HEIGHT: f64 = 0.72;
/// Type of this size and larger is set in closer lines.
pub const DISPLAY_SIZE: Length = Length::points(28.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// Where its script starts: at the right for Arabic and Hebrew.
    #[default]
    Start,
    Left,
    Centre,
    Right,
}

/// One line.
#[derive(Clone)]
pub struct Line {
    pub(super) shaped: Arc<Shaped>,
    pub(super) range: Range<usize>,
    /// Its size and its ink may be changed.
    pub style: Style,
}

impl Line {
    pub(super) fn letters(&self) -> &[Letter] {
        &self.shaped.letters[self.range.clone()]
    }

    pub fn width(&self) -> Length {
        self.style.size * breaking::width(self.letters())
    }

    pub fn is_right_to_left(&self) -> bool {
        self.letters()
            .first()
            .is_some_and(|it| self.shaped.stretches[it.stretch].is_in_right_to_left)
    }

    /// Puts it on `baseline`, between the sides of `area`, and returns the space that it takes.
    pub fn put(&self, page: &mut Page, area: Rect, baseline: Length, align: Align) -> Rect {
        let (width, size) = (self.width(), self.style.size);
        let left = match align {
            Align::Start if self.is_right_to_left() => area.right() - width,
            Align::Start | Align::Left => area.left,
            Align::Centre => area.centre().x - width / 2.0,
            Align::Right => area.right() - width,
        };
        self.put_at(page, Point::new(left, baseline));
        Rect::new(left, baseline - size, width, size * LEADING)
    }

    /// Puts it with the left end of its baseline at `origin`.
    pub fn put_at(&self, page: &mut Page, origin: Point) {
        self.set(page, origin, false);
    }

    /// Puts it to be read from `origin` downwards, as on a spine.
    pub fn put_downwards(&self, page: &mut Page, origin: Point) {
        self.set(page, origin, true);
    }

    fn set(&self, page: &mut Page, mut origin: Point, downwards: bool) {
        let (size, stretches) = (self.style.size, &self.shaped.stretches);
        let parts =
            Vec::from_iter(self.letters().chunk_by(|one, other| one.stretch == other.stretch));
        let levels = Vec::from_iter(parts.iter().map(|part| stretches[part[0].stretch].level));
        for letters in BidiInfo::reorder_visual(&levels).into_iter().map(|index| parts[index]) {
            let (stretch, width) =
                (&stretches[letters[0].stretch], size * breaking::width(letters));
            let style = Style { weight: stretch.weight, ..self.style };
            match &stretch.imprint {
                &Imprint::Font(cut) => {
                    let run = self.run(letters, stretch.level.is_rtl(), cut);
                    page.marks.push(Mark::Text(TextRun { origin, style, downwards, ..run }));
                }
                Imprint::Drawn(emblem) => {
                    let middle = origin + Point::new(size * (EMBLEM_WIDTH / 2.0), size * -0.36);
                    emblem.draw(page, middle, size * 0.88, style);
                }
                Imprint::Nothing => {}
            }
            let area = Rect::new(origin.x, origin.y - size, width, size * LEADING);
            page.links.extend(stretch.link.map(|target| PageLink { area, target }));
            let step = Point::new(width, Length::ZERO);
            origin = origin + if downwards { step.turned() } else { step };
        }
    }

    /// The glyphs of `letters`, which share a stretch, at the top left of the page.
    fn run(&self, letters: &[Letter], is_right_to_left: bool, cut: Cut) -> TextRun {
        let (Shaped { text: all, glyphs: shaped, .. }, size) = (&*self.shaped, self.style.size);
        let (mut text, mut glyphs, mut pen) = (String::new(), Vec::new(), 0.0);
        for index in 0..letters.len() {
            let letter = &letters[if is_right_to_left { letters.len() - 1 - index } else { index }];
            let start = text.len();
            text.push_str(all.get(letter.text.clone()).unwrap_or_default());
            for glyph in &shaped[letter.glyphs.clone()] {
                let offset = Point::new(size * (pen + glyph.shift.0), size * -glyph.shift.1);
                glyphs.push(Glyph { index: glyph.index, offset, meaning: start..text.len() });
                pen += glyph.advance;
            }
        }
        TextRun { origin: Point::default(), style: self.style, cut, glyphs, text, downwards: false }
    }
}

/// Lines of one size, each below the last.
pub struct TextBox {
    pub lines: Vec<Line>,
    pub size: Length,
}

impl TextBox {
    pub(super) fn new(shaped: &Arc<Shaped>, lines: Vec<Range<usize>>, style: Style) -> Self {
        let line = |range| Line { shaped: Arc::clone(shaped), range, style };
        Self { lines: lines.into_iter().map(line).collect(), size: style.size }
    }

    pub fn height(&self) -> Length {
        let steps = self.lines.len().checked_sub(1);
        steps.map_or(Length::ZERO, |steps| self.size * LEADING + self.step() * steps as f64)
    }

    fn step(&self) -> Length {
        let close = if self.size < DISPLAY_SIZE { LEADING } else { 1.12 };
        self.size
            * if self.lines.first().is_some_and(|it| it.shaped.is_tall) {
                BODY_LEADING
            } else {
                close
            }
    }

    /// Puts it at the top of `area`, and returns the area below it.
    pub fn put(&self, page: &mut Page, area: Rect, align: Align) -> Rect {
        for (index, line) in self.lines.iter().enumerate() {
            line.put(page, area, area.top + self.size + self.step() * index as f64, align);
        }
        area.below(area.top + self.height())
    }

    /// Puts it at the bottom of `area`, and returns the area above it.
    pub fn put_low(&self, page: &mut Page, area: Rect, align: Align) -> Rect {
        let top = area.bottom() - self.height();
        self.put(page, area.below(top), align);
        area.above(top)
    }
}
