//! The title on the front, which has to be read in a picture the size of a thumb.
//!
//! A long title cannot be large throughout, so one part of it leads: the keyword, or else what
//! stands before a colon.

use sudoku_press_common::Result;
use sudoku_press_common::internal::option;
use unicode_linebreak::linebreaks;

use super::jacket::{Jacket, Legend};
use super::lockup::{Lockup, SLACK};
use crate::geometry::{Length, Rect};
use crate::page::{Ink, Style};

/// What a buyer looks for.
const KEYWORD: &str = "sudoku";
/// The shares of the title's height that its lead tries to take.
const LEAD_HEIGHTS: [f64; 4] = [0.58, 0.48, 0.4, 0.32];
/// The shares of the lead's size that the other words try to have.
const LESSER_SIZES: [f64; 5] = [0.5, 0.45, 0.4, 0.36, 0.32];
/// A title stays in one size while that is this share of what its lead could have.
const LARGE_ENOUGH: f64 = 0.8;
/// In units. On a front that is 120 px wide, smaller type has fewer than 8 px to the em.
const LEAST_IN_A_THUMBNAIL: f64 = 6.5;
/// The most that a subtitle takes of the room that it shares with the title.
const SUBTITLE_HEIGHT: f64 = 0.3;
/// A title that is not this much larger than the subtitle gets more room, and that a smaller size.
const TITLE_LEADS: f64 = 1.7;
const MODEST_SUBTITLE: f64 = 0.76;

/// Of a title, with a subtitle's counted as halves.
const MANY_LETTERS: usize = 56;

/// How a design sets the title.
#[derive(Clone, Copy)]
pub struct TitleStyle {
    /// At its largest.
    pub style: Style,
    pub lead_ink: Ink,
    /// Only the keyword is put in capitals: the rules for other words differ between languages.
    pub has_capitals: bool,
}

impl From<Style> for TitleStyle {
    fn from(style: Style) -> Self {
        Self { style, lead_ink: style.ink, has_capitals: false }
    }
}

impl Jacket<'_> {
    /// The title above the subtitle, within `area`.
    pub fn heading(&self, title: TitleStyle, subtitle: Style, area: Rect) -> Result<Lockup> {
        let (title, subtitle) = self.title_and_subtitle(title, subtitle, area)?;
        Ok(title.then(self.below_title(), subtitle))
    }

    /// The two apart. They fit `area` with [`Jacket::below_title`] between them.
    pub fn title_and_subtitle(
        &self,
        title: TitleStyle,
        subtitle: Style,
        area: Rect,
    ) -> Result<(Lockup, Lockup)> {
        let mut both = self.share(title, subtitle, area)?;
        if both.0.least_size() < both.1.size() * TITLE_LEADS {
            let size = (subtitle.size * MODEST_SUBTITLE).max(self.least_type());
            both = self.share(title, Style { size, ..subtitle }, area)?;
        }
        let (title, subtitle) = both;
        if !title.is_empty() && title.size() < self.unit * LEAST_IN_A_THUMBNAIL {
            self.design.doubt("the title in a thumbnail", || {
                format!(
                    "{} was set at {} to fit the cover, too small to read in a shop's thumbnail; \
                     move some of its words to {}",
                    option("title"),
                    title.size(),
                    option("subtitle")
                )
            });
        }
        Ok((title, subtitle))
    }

    /// The share of the front's height that a design adds to a heading of many words.
    pub fn extra_for_heading(&self) -> f64 {
        let [title, subtitle] =
            [Legend::Title, Legend::Subtitle].map(|it| self.words(it).chars().count());
        if title + subtitle / 2 > MANY_LETTERS { 0.09 } else { 0.0 }
    }

    pub fn below_title(&self) -> Length {
        self.unit * 2.5
    }

    /// The subtitle takes what it needs of `area`, and the title the rest.
    fn share(&self, title: TitleStyle, subtitle: Style, area: Rect) -> Result<(Lockup, Lockup)> {
        let subtitle = self.set(Legend::Subtitle, subtitle, area.band(0.0, SUBTITLE_HEIGHT))?;
        let gap = if subtitle.is_empty() { Length::ZERO } else { self.below_title() };
        Ok((self.title(title, area.above(area.bottom() - subtitle.height - gap))?, subtitle))
    }

    fn title(&self, manner: TitleStyle, area: Rect) -> Result<Lockup> {
        let text = self.words(Legend::Title);
        let (before, lead, after) = match (around_keyword(text), text.split_once(": ")) {
            // A maker who breaks the lines keeps them.
            _ if text.contains('\n') => return self.unbroken(text, manner.style, area),
            (Some([before, word, after]), _) if manner.has_capitals => {
                (before, word.to_uppercase(), after)
            }
            (Some([before, word, after]), _) => (before, word.to_owned(), after),
            (None, Some((start, rest))) => ("", format!("{start}: "), rest),
            (None, None) => return self.unbroken(text, manner.style, area),
        };
        let even = self.unbroken(&[before, &lead, after].concat(), manner.style, area)?;
        // The lead gives way until the other words have a fair size round it.
        for share in LEAD_HEIGHTS {
            let lead =
                self.unbroken(&lead, manner.style.in_ink(manner.lead_ink), area.band(0.0, share));
            let Some(lead) = lead.ok().filter(|it| it.size() * LARGE_ENOUGH > even.size()) else {
                break;
            };
            if let Some(tiers) = self.tiers([before, after], lead, manner.style, area) {
                return Ok(tiers);
            }
        }
        Ok(even)
    }

    /// `lead` between the `others`, which share a size and the rest of `area`.
    fn tiers(&self, others: [&str; 2], lead: Lockup, style: Style, area: Rect) -> Option<Lockup> {
        let gap = (lead.size() * 0.08).max(self.unit * 1.5);
        let sizes = LESSER_SIZES.map(|share| lead.size() * share);
        for size in sizes.into_iter().filter(|&size| size >= self.least_type()) {
            let style = Style { size, ..style };
            let [before, after] = others.map(|text| self.unbroken(text, style, area).ok());
            let (before, after) = (before?, after?);
            let are_alike = [&before, &after].iter().all(|it| it.is_empty() || it.size() == size);
            let height = before.height + lead.height + after.height + gap * 2.0;
            if are_alike && height.fits(area.height) {
                return Some(before.then(gap, lead).then(gap, after));
            }
        }
        None
    }

    /// `text` as large as `style` and `area` allow, with its longest word on one line.
    fn unbroken(&self, text: &str, mut style: Style, area: Rect) -> Result<Lockup> {
        let mut start = 0;
        for (end, _) in linebreaks(text) {
            style = self.design.largest_line(&text[start..end], style, area.width)?.style;
            start = end;
        }
        let key = Legend::Title.key();
        let slack = self.design.largest(&key, text, style, area)?.size * SLACK;
        let area = Rect { height: area.height + slack, ..area };
        Ok(self.design.largest(&key, text, style, area)?.into())
    }
}

/// What stands before the keyword, the word with its punctuation, and what follows.
fn around_keyword(title: &str) -> Option<[&str; 3]> {
    let start = title.to_ascii_lowercase().find(KEYWORD)?;
    let (before, rest) = title.split_at(start);
    let (word, after) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
    // It may have a plural's ending, but is no part of a compound.
    let stands_alone =
        (before.is_empty() || before.ends_with(' ')) && word.chars().count() <= KEYWORD.len() + 2;
    stands_alone.then_some([before, word, after])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keyword_is_a_word_of_its_own() {
        assert_eq!(
            around_keyword("Große SUDOKUS: Band 1"),
            Some(["Große ", "SUDOKUS:", " Band 1"])
        );
        for title in ["Sudoku-Rätsel", "Killersudoku", "Brainwork", ""] {
            assert_eq!(around_keyword(title), None, "{title}");
        }
    }
}
