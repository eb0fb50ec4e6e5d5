//! Symbols that are ready to be set in the middles of cells.

use sudoku_press_common::Result;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Digit, Size};

use crate::font::{Fonts, ShapedGlyph};
use crate::geometry::{Length, Point};
use crate::page::{Cut, Glyph, Mark, Page, Style, TextRun, Weight};
use crate::symbols::{Alphabet, Emblem, Symbols};

/// The width that a symbol may have, as a multiple of the type size of digits.
const WIDEST: f64 = 1.15;
/// The side of an emblem, in the same measure.
pub const EMBLEM: f64 = 1.05;

/// The symbols of one alphabet in one weight.
pub struct Signs {
    all: Vec<Sign>,
}

enum Sign {
    Written(WrittenSign),
    Drawn(Emblem),
}

/// A few glyphs of one font. Its measures are in ems.
pub struct WrittenSign {
    text: String,
    cut: Cut,
    glyphs: Vec<ShapedGlyph>,
    /// How far the middle of its ink is from its origin: to the right, and upwards.
    pub middle: (f64, f64),
}

impl WrittenSign {
    pub fn new(text: String, weight: Weight, fonts: &Fonts) -> Result<Self> {
        let cut = fonts.choose(text.chars().next().unwrap_or(' '), weight, false)?;
        let font = fonts.get(cut.font);
        let (glyphs, mut pen, mut edges) = (font.shape(&text, false)?, 0.0, Vec::new());
        for glyph in &glyphs {
            edges.extend(font.outline(glyph.index)?.map(|outline| outline.bounds()).map(|ink| {
                let [left, right] =
                    [ink.left(), ink.right()].map(|it| pen + glyph.shift.0 + font.ems(it));
                [left, right, font.ems(ink.top()), font.ems(ink.bottom())]
            }));
            pen += glyph.advance;
        }
        let both = |one: [f64; 4], other: [f64; 4]| {
            [one[0].min(other[0]), one[1].max(other[1]), one[2].min(other[2]), one[3].max(other[3])]
        };
        let [left, right, low, high] = edges.into_iter().reduce(both).unwrap_or_default();
        Ok(Self { text, cut, glyphs, middle: ((left + right) / 2.0, (low + high) / 2.0) })
    }

    fn width(&self) -> f64 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }

    /// Adds it to `run`, with the middle of its ink so far `along`.
    fn add_to(&self, run: &mut TextRun, along: Length) {
        let (size, start) = (run.style.size, run.text.len());
        let mut pen = along - size * self.middle.0;
        run.text.push_str(&self.text);
        for (place, glyph) in self.glyphs.iter().enumerate() {
            let offset = Point::new(pen + size * glyph.shift.0, size * -glyph.shift.1);
            let later = self.glyphs[place..].iter().find(|it| it.cluster > glyph.cluster);
            let end = later.map_or(self.text.len(), |it| it.cluster);
            run.glyphs.push(Glyph {
                index: glyph.index,
                offset,
                meaning: start + glyph.cluster..start + end,
            });
            pen += size * glyph.advance;
        }
    }
}

impl Signs {
    pub fn new(
        symbols: &Symbols,
        alphabet: Alphabet,
        weight: Weight,
        fonts: &Fonts,
    ) -> Result<Self> {
        let sign = |digit| {
            let text = symbols.text(alphabet, digit);
            match text.chars().next().and_then(|first| symbols.emblem(first)) {
                Some(emblem) => Ok(Sign::Drawn(emblem.clone())),
                None => WrittenSign::new(text, weight, fonts).map(Sign::Written),
            }
        };
        Ok(Self { all: Size::Sixteen.digits().iter().map(sign).collect::<Result<_>>()? })
    }

    fn written(&self, size: Size) -> impl Iterator<Item = &WrittenSign> {
        self.all[..size.get()].iter().filter_map(|sign| match sign {
            Sign::Written(written) => Some(written),
            Sign::Drawn(_) => None,
        })
    }

    /// The share of the type size of digits at which those of a grid of `size` keep to their cells.
    pub fn scale(&self, size: Size) -> f64 {
        WIDEST / self.written(size).map(WrittenSign::width).fold(WIDEST, f64::max)
    }

    /// Sets `digits` on one level line, each with its middle so far to the right of `start`.
    pub fn put_row(
        &self,
        page: &mut Page,
        start: Point,
        style: Style,
        digits: impl IntoIterator<Item = (Length, Digit)>,
    ) {
        // One baseline serves the row, so the first symbol stands for the height of all.
        let rise = self.written(Size::Four).next().map_or(0.0, |first| first.middle.1);
        let origin = Point::new(start.x, start.y + style.size * rise);
        let mut runs: Vec<TextRun> = Vec::new();
        for (along, digit) in digits {
            match &self.all[digit.index()] {
                Sign::Drawn(emblem) => {
                    emblem.draw(
                        page,
                        Point::new(start.x + along, start.y),
                        style.size * EMBLEM,
                        style,
                    );
                }
                Sign::Written(sign) => {
                    let (cut, glyphs, text) = (sign.cut, Vec::new(), String::new());
                    let new = TextRun { origin, style, cut, glyphs, text, downwards: false };
                    let mut run = runs.pop_if(|last| last.cut == cut).unwrap_or(new);
                    sign.add_to(&mut run, along);
                    runs.push(run);
                }
            }
        }
        page.marks.extend(runs.into_iter().map(Mark::Text));
    }
}
