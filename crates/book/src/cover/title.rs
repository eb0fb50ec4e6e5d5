//! The title on the front, which has to be read in a picture the size of a thumb.

use sudoku_press_common::Result;
use sudoku_press_common::internal::option;
use unicode_linebreak::linebreaks;

use super::jacket::{Jacket, Legend};
use super::lockup::Lockup;
use crate::geometry::{Length, Rect};
use crate::page::{Ink, Style};

/// What a buyer looks for. In a long title it stands large on a line of its own.
const KEYWORD: &str = "sudoku";
/// The most that it takes of the title's height, and that the other words have of its size.
const KEYWORD_HEIGHT: f64 = 0.46;
const LESSER_SIZE: f64 = 0.5;
/// A title stays in one size while that is this share of what its keyword could have.
const LARGE_ENOUGH: f64 = 0.8;
/// In units. On a front that is 120 px wide, smaller type has fewer than 8 px to the em.
const LEAST_IN_A_THUMBNAIL: f64 = 6.5;
/// The most that a subtitle takes of the room that it shares with the title.
const SUBTITLE_HEIGHT: f64 = 0.3;

/// How a design sets the title.
#[derive(Clone, Copy)]
pub struct TitleStyle {
    /// At its largest.
    pub style: Style,
    pub keyword_ink: Ink,
    /// Only the keyword is put in capitals: the rules for other words differ between languages.
    pub has_capitals: bool,
}

impl From<Style> for TitleStyle {
    fn from(style: Style) -> Self {
        Self { style, keyword_ink: style.ink, has_capitals: false }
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
        let subtitle = self.set(Legend::Subtitle, subtitle, area.band(0.0, SUBTITLE_HEIGHT))?;
        let gap = if subtitle.is_empty() { Length::ZERO } else { self.below_title() };
        let title = self.title(title, area.above(area.bottom() - subtitle.height - gap))?;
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

    pub fn below_title(&self) -> Length {
        self.unit * 2.5
    }

    fn title(&self, manner: TitleStyle, area: Rect) -> Result<Lockup> {
        let text = self.words(Legend::Title);
        let Some([before, keyword, after]) = around_keyword(text) else {
            return self.unbroken(text, manner.style, area);
        };
        let keyword = if manner.has_capitals { keyword.to_uppercase() } else { keyword.into() };
        let even = self.unbroken(&[before, &keyword, after].concat(), manner.style, area)?;
        let size = manner.style.size.min(area.height * KEYWORD_HEIGHT).max(self.least_type());
        let style = Style { size, ink: manner.keyword_ink, ..manner.style };
        let keyword = Lockup::from(self.design.largest_line(&keyword, style, area.width)?);
        if even.size() >= keyword.size() * LARGE_ENOUGH {
            return Ok(even);
        }
        // Where the other words find no room round it, one size will have to do.
        Ok(self.tiers([before, after], keyword, manner.style, area).unwrap_or(even))
    }

    /// `keyword` between the `others`, which share a size and the rest of `area`.
    fn tiers(
        &self,
        others: [&str; 2],
        keyword: Lockup,
        style: Style,
        area: Rect,
    ) -> Option<Lockup> {
        const SHRINK: f64 = 0.94;
        let (gap, mut size) = (keyword.size() * 0.08, keyword.size() * LESSER_SIZE);
        while size >= self.least_type() {
            let style = Style { size, ..style };
            let [before, after] = others.map(|text| self.unbroken(text, style, area).ok());
            let (before, after) = (before?, after?);
            let are_alike = [&before, &after].iter().all(|it| it.is_empty() || it.size() == size);
            let height = before.height + keyword.height + after.height + gap * 2.0;
            if are_alike && height.fits(area.height) {
                return Some(before.then(gap, keyword).then(gap, after));
            }
            size = size * SHRINK;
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
        Ok(self.design.largest(&option("title"), text, style, area)?.into())
    }
}

/// What stands before the keyword, the word with its punctuation, and what follows. A maker who
/// breaks the lines keeps them.
fn around_keyword(title: &str) -> Option<[&str; 3]> {
    let start = title.to_ascii_lowercase().find(KEYWORD).filter(|_| !title.contains('\n'))?;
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
        for title in ["Sudoku-Rätsel", "Killersudoku", "Big\nSudoku", "Brainwork", ""] {
            assert_eq!(around_keyword(title), None, "{title}");
        }
    }
}
