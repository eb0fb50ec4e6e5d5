//! Setting text: measuring it, breaking it into lines, and shrinking it to fit.

use std::ops::Range;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{bail, ensure};
use unicode_normalization::UnicodeNormalization;

use super::design::Design;
use crate::geometry::{Length, Point, Rect};
use crate::page::{Mark, Page, Style, TextRun};

/// The height of a line, as a multiple of its type size. It holds accents and descenders.
pub const LEADING: f64 = 1.3;
/// Type of this size and larger is kerned, and set in closer lines.
const DISPLAY_SIZE: Length = Length::points(28.0);
/// Each try at fitting a text is this much smaller than the last.
const SHRINK: f64 = 0.96;
/// Printed as a plain space, which every font has.
const NO_BREAK: char = '\u{a0}';

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A character with its width in ems.
type Letter = (char, f64);

/// One line of text that is not placed yet.
pub struct Line {
    letters: Vec<Letter>,
    pub style: Style,
}

impl Line {
    pub fn width(&self) -> Length {
        self.style.size * ems(&self.letters)
    }

    /// The line with its baseline starting at `origin`.
    pub fn run(&self, origin: Point) -> TextRun {
        let mut pen = Length::ZERO;
        let place = |&(character, advance): &Letter| {
            let start = pen;
            pen += self.style.size * advance;
            (start, if character == NO_BREAK { ' ' } else { character })
        };
        let characters = self.letters.iter().map(place).collect();
        TextRun { origin, style: self.style, characters, downwards: false }
    }

    /// Puts the line on `baseline`, between the sides of `area`, and returns the space it takes.
    pub fn put(&self, page: &mut Page, area: Rect, baseline: Length, align: Align) -> Rect {
        let (width, size) = (self.width(), self.style.size);
        let left = match align {
            Align::Left => area.left,
            Align::Centre => area.centre().x - width / 2.0,
            Align::Right => area.right() - width,
        };
        if !self.letters.is_empty() {
            page.marks.push(Mark::Text(self.run(Point::new(left, baseline))));
        }
        Rect::new(left, baseline - size, width, size * LEADING)
    }
}

/// Lines of one size, each below the last.
pub struct Block {
    pub lines: Vec<Line>,
    size: Length,
}

impl Block {
    fn new(letters: &[Letter], lines: Vec<Range<usize>>, style: Style) -> Self {
        let line = |range: Range<usize>| Line { letters: letters[range].to_vec(), style };
        Self { lines: lines.into_iter().map(line).collect(), size: style.size }
    }

    pub fn height(&self) -> Length {
        height(self.size, self.lines.len())
    }

    /// Puts the block at the top of `area`, and returns the area below it.
    pub fn put(&self, page: &mut Page, area: Rect, align: Align) -> Rect {
        for (index, line) in self.lines.iter().enumerate() {
            line.put(page, area, area.top + self.size + line_step(self.size) * index as f64, align);
        }
        area.below(area.top + self.height())
    }

    /// Puts the block at the bottom of `area`, and returns the area above it.
    pub fn put_low(&self, page: &mut Page, area: Rect, align: Align) -> Rect {
        let top = area.bottom() - self.height();
        self.put(page, area.below(top), align);
        area.above(top)
    }
}

impl Design {
    fn letters(&self, text: &str, style: Style) -> Result<Vec<Letter>> {
        let font = self.fonts.get(style.weight);
        let letter = |character: char| match character {
            '\n' => Ok(('\n', 0.0)),
            '\t' => Ok((' ', font.glyph(' ')?.advance)),
            NO_BREAK => Ok((NO_BREAK, font.glyph(' ')?.advance)),
            _ => {
                ensure!(
                    !needs_shaping(character),
                    "`{character}` (U+{:04X}) is of a script that joins its letters or runs from \
                     right to left, which books cannot print; write the text in another script",
                    u32::from(character)
                );
                Ok((character, font.glyph(character)?.advance))
            }
        };
        // Soft hyphens and zero-width marks come along with pasted text, and have no ink.
        let is_ink =
            |character: &char| !matches!(character, '\r' | '\u{ad}' | '\u{200b}' | '\u{feff}');
        text.trim().nfc().filter(is_ink).map(letter).collect()
    }

    /// `text` on one line, however long.
    pub fn line(&self, text: &str, style: Style) -> Result<Line> {
        Ok(Line { letters: self.letters(&text.replace('\n', " "), style)?, style })
    }

    /// `text` on one line, set as much smaller as `width` needs and the printer allows.
    pub fn shrunk_line(&self, text: &str, style: Style, width: Length) -> Result<Line> {
        let mut line = self.line(text, style)?;
        if !line.width().fits(width) {
            line.style.size =
                (style.size * (width / line.width())).max(self.template.printer.least_type);
        }
        Ok(line)
    }

    /// `text` on one line within `width`: set smaller, and cut short if that is not enough.
    pub fn short_line(&self, text: &str, style: Style, width: Length) -> Result<Line> {
        let mut line = self.shrunk_line(text, style, width)?;
        if !line.width().fits(width) {
            let dots = self.letters("…", style).or_else(|_| self.letters("...", style))?;
            line.letters.truncate(fitting(&line.letters, width / line.style.size - ems(&dots)));
            line.letters.extend(dots);
        }
        Ok(line)
    }

    /// `text` in as many lines of `width` as it needs.
    pub fn wrap(&self, text: &str, style: Style, width: Length) -> Result<Block> {
        let letters = self.letters(text, style)?;
        Ok(Block::new(&letters, break_lines(&letters, width / style.size), style))
    }

    /// `text` wrapped, and set as much smaller as `area` needs.
    pub fn fit(&self, text: &str, style: Style, area: Rect) -> Result<Block> {
        let letters = self.letters(text, style)?;
        let (style, lines) = self.shrink(&letters, style, area)?;
        Ok(Block::new(&letters, lines, style))
    }

    /// Like [`Design::fit`], in lines of about equal length, as centred text wants.
    pub fn display(&self, text: &str, style: Style, area: Rect) -> Result<Block> {
        let mut letters = self.letters(text, style)?;
        if style.size >= DISPLAY_SIZE {
            let text: String = letters.iter().map(|&(character, _)| character).collect();
            let kerning = self.fonts.get(style.weight).kerning(&text).unwrap_or_default();
            letters.iter_mut().zip(kerning).for_each(|((_, advance), shift)| *advance += shift);
        }
        let (style, mut lines) = self.shrink(&letters, style, area)?;
        let mut measure = area.width / style.size * SHRINK;
        while measure > longest_word(&letters).max(1.0) {
            let narrower = break_lines(&letters, measure);
            if narrower.len() > lines.len() {
                break;
            }
            (lines, measure) = (narrower, measure * SHRINK);
        }
        Ok(Block::new(&letters, lines, style))
    }

    fn shrink(
        &self,
        letters: &[Letter],
        mut style: Style,
        area: Rect,
    ) -> Result<(Style, Vec<Range<usize>>)> {
        let (least, word) = (self.template.printer.least_type, longest_word(letters));
        // A word is broken only once the type has lost half its size.
        let breaks_words = (style.size / 2.0).max(least);
        loop {
            let lines = break_lines(letters, area.width / style.size);
            let height = height(style.size, lines.len());
            let keeps_words = (style.size * word).fits(area.width) || style.size <= breaks_words;
            if lines.is_empty() || (height.fits(area.height) && keeps_words) {
                return Ok((style, lines));
            }
            if style.size <= least {
                let start: String =
                    letters.iter().take(30).map(|&(character, _)| character).collect();
                bail!(
                    "the text that starts \"{}\" does not fit its place even at {least}; shorten \
                     it, or use a larger page",
                    start.replace('\n', " ")
                );
            }
            style.size = (style.size * SHRINK).max(least);
        }
    }
}

fn line_step(size: Length) -> Length {
    size * if size < DISPLAY_SIZE { LEADING } else { 1.12 }
}

fn height(size: Length, lines: usize) -> Length {
    lines
        .checked_sub(1)
        .map_or(Length::ZERO, |steps| size * LEADING + line_step(size) * steps as f64)
}

fn ems(letters: &[Letter]) -> f64 {
    letters.iter().map(|&(_, advance)| advance).sum()
}

/// How many of `letters` fit in `measure` ems.
fn fitting(letters: &[Letter], measure: f64) -> usize {
    let mut room = measure + 1e-9;
    let fits = |&&(_, advance): &&Letter| {
        room -= advance;
        room >= 0.0
    };
    letters.iter().take_while(fits).count()
}

fn is_space(&(character, _): &Letter) -> bool {
    matches!(character, ' ' | '\n')
}

fn longest_word(letters: &[Letter]) -> f64 {
    letters.split(is_space).map(ems).fold(0.0, f64::max)
}

/// Breaks at line feeds and spaces, and inside a word that is longer than `measure` ems.
fn break_lines(letters: &[Letter], measure: f64) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < letters.len() {
        let rest = &letters[start..];
        let most = fitting(rest, measure).max(1);
        let reach = &rest[..rest.len().min(most + 1)];
        let feed = reach.iter().position(|&(character, _)| character == '\n');
        let space = feed.or_else(|| reach.iter().rposition(is_space).filter(|_| most < rest.len()));
        lines.push(start..start + space.unwrap_or(most));
        start += space.map_or(most, |space| space + 1);
    }
    lines
}

/// Hebrew, Arabic and the scripts of South and South-East Asia need more than a glyph a letter.
fn needs_shaping(character: char) -> bool {
    let blocks = [0x590..=0x109f, 0x1780..=0x18af, 0xfb1d..=0xfdff, 0xfe70..=0xfefc];
    blocks.iter().any(|block| block.contains(&u32::from(character)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn lines_keep_every_letter_within_the_measure(
            text in "[a-e \n]{0,80}",
            measure in 1..20usize,
        ) {
            let letters: Vec<Letter> = text.chars().map(|character| (character, 1.0)).collect();
            let lines = break_lines(&letters, measure as f64);
            let lines: Vec<&str> = lines.into_iter().map(|line| &text[line]).collect();
            prop_assert!(lines.iter().all(|line| line.len() <= measure && !line.contains('\n')));
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
            if text.split_whitespace().all(|word| word.len() <= measure) {
                prop_assert!(lines.join(" ").split_whitespace().eq(text.split_whitespace()));
            }
        }
    }
}
