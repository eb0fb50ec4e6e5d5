//! What the front says of the puzzles, where title and subtitle do not say it already.

use sudoku_press_common::Result;

use super::forms::{pen, rounded};
use super::jacket::{Jacket, Legend};
use super::lockup::Lockup;
use crate::contour::Contour;
use crate::geometry::{Length, Point, Rect};
use crate::layout::text::{Align, LEADING};
use crate::page::{Ink, Page, Style};

/// What messages call a badge.
const KEY: &str = "`count` or `level-range` under [words]";
/// The letters that a word may gain by its ending, as in "leichte" or "harder".
const LONGEST_ENDING: usize = 2;

/// The number of puzzles and their levels, in words.
pub struct Claims {
    pub count: Option<String>,
    pub levels: Option<String>,
}

impl Claims {
    pub fn all(self) -> Vec<String> {
        self.count.into_iter().chain(self.levels).collect()
    }
}

/// A round badge.
pub struct Seal {
    /// Its leftmost point, from which it grows if its words need that.
    pub left: Point,
    pub radius: Length,
    pub ground: Ink,
    pub edge: Ink,
    /// Its outline, for a centre and a radius.
    pub form: fn(Point, Length) -> Contour,
}

/// Words on a strip with round ends.
pub struct Pill {
    text: Lockup,
    ground: Ink,
}

impl Pill {
    /// With the `gap` above it, or nothing if it has no words.
    pub fn height_after(&self, gap: Length) -> Length {
        if self.text.is_empty() { Length::ZERO } else { gap + self.height() }
    }

    fn height(&self) -> Length {
        self.text.height + self.text.size() * 0.9
    }

    /// Puts it at the top of `area`: in the middle, or else where its script starts.
    pub fn put(&self, page: &mut Page, area: Rect, align: Align) {
        if self.text.is_empty() {
            return;
        }
        let size = self.text.size();
        let strip = Rect { height: self.height(), ..area.narrowed(self.text.width() + size * 2.0) };
        let strip = match align {
            Align::Centre => strip,
            _ if self.text.is_right_to_left() => Rect { left: area.right() - strip.width, ..strip },
            _ => Rect { left: area.left, ..strip },
        };
        page.paint(rounded(strip, size), Some(self.ground), None);
        self.text.put_midway(page, strip, Align::Centre);
    }
}

impl Jacket<'_> {
    /// Those that are news to a reader of the title and the subtitle.
    pub fn claims(&self) -> Claims {
        let said = [Legend::Title, Legend::Subtitle].map(|it| self.words(it)).join("\n");
        let (template, levels) = (&self.design.template, &self.plan.levels);
        let mut ends = levels.first().into_iter().chain(levels.last());
        let has_levels = ends.all(|&level| has_word(&said, template.words.levels.of(level)));
        let mut tagline = self.plan.tagline(template).into_iter();
        let mut next =
            |is_said: bool| tagline.next().filter(|it| !is_said && !it.trim().is_empty());
        Claims { count: next(has_number(&said, self.plan.count())), levels: next(has_levels) }
    }

    /// `claims` in a row, or in two where `width` is too little.
    pub fn tagline(&self, claims: &[String], style: Style, width: Length) -> Result<Lockup> {
        let has_dot = self.design.line("·", style).is_ok();
        let row = claims.join(if has_dot { "  ·  " } else { ", " });
        let fits = self.design.line(&row, style)?.width().fits(width);
        let text = if fits { row } else { claims.join("\n") };
        self.set_text(KEY, &text, style, Rect::sized(width, style.size * LEADING * 2.0))
    }

    pub fn pill(&self, claims: &[String], ground: Ink, width: Length) -> Result<Pill> {
        let style = self.bold(3.8, self.palette.on(ground));
        Ok(Pill { text: self.tagline(claims, style, width - style.size * 2.0)?, ground })
    }

    /// `count` on a seal, with its number large.
    pub fn seal(&self, page: &mut Page, count: &str, seal: Seal) -> Result<()> {
        let Seal { left, radius, ground, edge, form } = seal;
        let (ink, units) = (self.palette.on(ground), radius / self.unit);
        let mut text = Lockup::default();
        let is_digit = |it: char| it.is_ascii_digit();
        let (before, rest) = count.split_at(count.find(is_digit).unwrap_or(0));
        let (number, after) = rest.split_at(rest.rfind(is_digit).map_or(0, |last| last + 1));
        for (part, share) in [(before, 0.29), (number, 0.8), (after, 0.29)] {
            if !part.trim().is_empty() {
                let line =
                    self.design.largest_line(part, self.bold(units * share, ink), radius * 1.4)?;
                text = text.then(Length::ZERO - self.unit * 0.8, line.into());
            }
        }
        let radius = radius.max(Point::new(text.width(), text.height).length() * 0.54);
        let centre = left + Point::new(radius, Length::ZERO);
        page.paint(form(centre, radius), Some(ground), Some(pen(self.unit, edge)));
        text.put_midway(page, Rect::square(left.x, left.y - radius, radius * 2.0), Align::Centre);
        Ok(())
    }
}

/// Whether `text` has `number`, with or without marks between its thousands.
fn has_number(text: &str, number: usize) -> bool {
    let is_mark = |it: char| ",.'’ \u{a0}\u{202f}".contains(it);
    let (number, joined) = (number.to_string(), text.replace(is_mark, ""));
    [text, &joined]
        .iter()
        .any(|it| it.split(|it: char| !it.is_ascii_digit()).any(|it| it == number))
}

/// Whether `text` has `word` in any case, and not just inside another.
fn has_word(text: &str, word: &str) -> bool {
    let (text, word) = (text.to_lowercase(), word.to_lowercase());
    text.match_indices(&word).any(|(start, _)| {
        let ending = text[start + word.len()..].chars().take_while(|it| it.is_lowercase());
        !text[..start].ends_with(char::is_lowercase) && ending.count() <= LONGEST_ENDING
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_found_however_it_is_grouped_but_not_inside_another() {
        assert!(
            ["1,000 puzzles", "1 000 grilles", "Vol. 2, 1000+"].map(|it| has_number(it, 1000))
                == [true; 3]
        );
        assert!(!has_number("Sudoku 2001", 200) && !has_number("1200 puzzles", 200));
    }

    #[test]
    fn a_word_is_found_with_an_ending_but_not_inside_another() {
        assert!(has_word("200 leichte Rätsel", "Leicht") && has_word("EASY-to-hard", "Easy"));
        assert!(!has_word("Richard’s hardcover", "Hard"));
    }
}
