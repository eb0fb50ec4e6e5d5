//! Setting text in the room that it has.
//!
//! Whatever is set smaller or cut short is reported. `key` is then what the warning calls it.

mod breaking;
mod line;
mod shaping;

use std::sync::Arc;

pub use line::{Align, BODY_LEADING, DIGIT_HEIGHT, DISPLAY_SIZE, LEADING, Line, TextBox};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Suspect, bail, quoted};

use super::design::Design;
use super::shaped::Shaped;
pub use super::shaped::TextSpan;
use crate::geometry::{Length, Rect};
use crate::page::Style;

/// Each try at fitting a text is this much smaller than the last.
const SHRINK: f64 = 0.96;

impl Design {
    fn shaped(&self, text: &str, style: Style) -> Result<Arc<Shaped>> {
        self.shape(&[TextSpan::plain(text.trim())], style.weight).map(Arc::new)
    }

    /// `text` on one line, however long.
    pub fn line(&self, text: &str, style: Style) -> Result<Line> {
        let shaped = self.shaped(&text.replace('\n', " "), style)?;
        Ok(Line { range: 0..shaped.letters.len(), shaped, style })
    }

    /// `text` on one line, as large as `style` and `width` allow, or else at the printer's least.
    pub fn largest_line(&self, text: &str, style: Style, width: Length) -> Result<Line> {
        let mut line = self.line(text, style)?;
        if !line.width().fits(width) {
            let least = self.template.printer.least_type.min(style.size);
            line.style.size = (style.size * (width / line.width())).max(least);
        }
        Ok(line)
    }

    /// `text` on one line within `width`: set smaller, and cut short if that is not enough.
    pub fn short_line(&self, key: &str, text: &str, style: Style, width: Length) -> Result<Line> {
        let line = self.largest_line(text, style, width)?;
        if line.width().fits(width) {
            self.report_size((key, text), style.size, line.style.size);
            return Ok(line);
        }
        self.doubt(key, || {
            format!(
                "{}{key} was cut short to fit one line; shorten {}",
                Suspect::Text(text),
                quoted(text)
            )
        });
        let room = width - self.line("…", line.style)?.width();
        let kept = breaking::fitting(line.letters(), room / line.style.size);
        let end = kept.checked_sub(1).map_or(0, |last| line.letters()[last].text.end);
        self.line(&format!("{}…", line.shaped.text[..end].trim_end()), line.style)
    }

    /// `text` in as many lines of `width` as it needs.
    pub fn wrap(&self, text: &str, style: Style, width: Length) -> Result<TextBox> {
        self.wrap_spans(&[TextSpan::plain(text.trim())], style, width)
    }

    pub fn wrap_spans(&self, spans: &[TextSpan], style: Style, width: Length) -> Result<TextBox> {
        let shape = || self.shape(spans, style.weight).map(Arc::new);
        // Another book may have other emblems for the same characters.
        let has_emblem =
            |span: &TextSpan| span.text.chars().any(|it| self.symbols.emblem(it).is_some());
        let shaped = match spans.iter().any(has_emblem) {
            true => shape()?,
            false => self.known_texts.get_or(|| (spans.to_vec(), style.weight), shape)?,
        };
        Ok(TextBox::new(&shaped, breaking::lines(&shaped.letters, width / style.size), style))
    }

    /// `text` in lines of about equal length, as centred text wants, and as much smaller as `area`
    /// needs.
    pub fn display(&self, key: &str, text: &str, style: Style, area: Rect) -> Result<TextBox> {
        let fitted = self.largest(key, text, style, area)?;
        self.report_size((key, text), style.size, fitted.size);
        Ok(fitted)
    }

    /// The same where `style` is only an upper bound, so that a smaller size is no news.
    pub fn largest(&self, key: &str, text: &str, style: Style, area: Rect) -> Result<TextBox> {
        let shaped = self.shaped(text, style)?;
        let mut best = self.shrink(key, &shaped, style, area)?;
        let (style, word) =
            (Style { size: best.size, ..style }, breaking::longest_word(&shaped.letters));
        let mut measure = area.width / style.size * SHRINK;
        while measure > word.max(1.0) {
            let narrower = breaking::lines(&shaped.letters, measure);
            if narrower.len() > best.lines.len() {
                break;
            }
            (best, measure) = (TextBox::new(&shaped, narrower, style), measure * SHRINK);
        }
        Ok(best)
    }

    fn shrink(
        &self,
        key: &str,
        shaped: &Arc<Shaped>,
        mut style: Style,
        area: Rect,
    ) -> Result<TextBox> {
        let (least, word) =
            (self.template.printer.least_type, breaking::longest_word(&shaped.letters));
        // A word is broken only once the type has lost half its size.
        let breaks_words = (style.size / 2.0).max(least);
        loop {
            let lines = breaking::lines(&shaped.letters, area.width / style.size);
            let text = TextBox::new(shaped, lines, style);
            let keeps_words = (style.size * word).fits(area.width) || style.size <= breaks_words;
            if text.lines.is_empty() || (text.height().fits(area.height) && keeps_words) {
                return Ok(text);
            }
            if style.size <= least.max(Length::points(1.0)) {
                bail!(
                    "{}{key}, which starts {}, does not fit its place even at {least}; shorten it, or \
                     use a larger page",
                    Suspect::Text(&shaped.text),
                    quoted(&shaped.text)
                );
            }
            style.size = (style.size * SHRINK).max(least);
        }
    }

    fn report_size(&self, (key, text): (&str, &str), asked: Length, size: Length) {
        if !asked.fits(size) {
            self.doubt(key, || {
                format!(
                    "{}{key} was set at {size} in place of {asked}, to fit its place; shorten it, or \
                     lower its size under [type] in the template",
                    Suspect::Text(text)
                )
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::page::{Mark, Page};

    fn texts(lines: &TextBox) -> Vec<String> {
        let text = |line: &Line| {
            let mut page = Page::default();
            line.put_at(&mut page, Default::default());
            let runs = page.marks.into_iter();
            runs.filter_map(|it| if let Mark::Text(run) = it { Some(run.text) } else { None })
                .collect()
        };
        lines.lines.iter().map(text).collect()
    }

    #[test]
    fn lines_keep_every_letter_within_the_measure() {
        let (design, style) = (Design::built_in("a4"), Style::regular(Length::points(10.0)));
        // Digits are all as wide as each other.
        let digit = design.line("0", style).unwrap().width();
        let config = ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() };
        proptest!(config, |(text in "[0-4 \n]{0,80}", most in 1..20usize)| {
            let wrapped = design.wrap(&text, style, digit * most as f64).unwrap();
            let lines = texts(&wrapped);
            prop_assert!(wrapped.lines.iter().all(|line| line.width().fits(digit * most as f64)));
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
            if text.split_whitespace().all(|word| word.len() <= most) {
                prop_assert!(lines.join(" ").split_whitespace().eq(text.split_whitespace()));
            }
        });
    }

    #[test]
    fn a_no_break_space_holds_and_prints_as_a_plain_one() {
        let (design, style) = (Design::built_in("a4"), Style::regular(Length::points(10.0)));
        let width = design.line("in row 5", style).unwrap().width() * 0.9;
        assert_eq!(texts(&design.wrap("in row 5", style, width).unwrap()), ["in row", "5"]);
        assert_eq!(texts(&design.wrap("in row\u{a0}5", style, width).unwrap()), ["in", "row 5"]);
    }
}
