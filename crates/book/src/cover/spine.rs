//! The title and the author on the spine.

use sudoku_press_common::internal::{Says, blame, option};
use sudoku_press_common::{Result, Warning, WarningKind};

use super::jacket::{Jacket, Legend};
use super::spread::CoverSpread;
use crate::geometry::{Length, Point, Rect};
use crate::layout::text::{LEADING, Line};
use crate::page::{Page, Style};

/// The height of a line's ink, from accent to descender, and of its middle above the baseline, in ems.
const INK_HEIGHT: f64 = 1.2;
const INK_MIDDLE: f64 = 0.35;
/// What the author's name takes of a spine, unless it cannot do with that.
const AUTHORS_SHARE: f64 = 0.36;
/// Each try at fitting the author's name is this much smaller than the last.
const SHRINK: f64 = 0.9;
/// No page count above this is worth telling.
const THICKEST: usize = 10_000;

/// Lines side by side, to be read from top to bottom.
struct SpineText(Vec<Line>);

impl SpineText {
    fn length(&self) -> Length {
        self.0.iter().map(Line::width).fold(Length::ZERO, Length::max)
    }

    fn size(&self) -> Option<Length> {
        self.0.first().map(|line| line.style.size)
    }

    /// Puts it halfway down `area`.
    fn put(&self, page: &mut Page, area: Rect) {
        let middle = (self.0.len() as f64 - 1.0) / 2.0;
        for (index, line) in self.0.iter().enumerate() {
            let across = line.style.size * ((middle - index as f64) * INK_HEIGHT - INK_MIDDLE);
            line.put_downwards(page, area.centre() + Point::new(across, line.width() * -0.5));
        }
    }
}

impl Jacket<'_> {
    /// Where the spine may have text, if the printer allows any.
    pub fn spine_room(&self) -> Option<Rect> {
        let CoverSpread { spine, front_room, pages, .. } = self.spread;
        let width = self.room_across(spine.width, pages)?;
        Some(Rect { top: front_room.top, height: front_room.height, ..spine.narrowed(width) })
    }

    fn room_across(&self, spine: Length, pages: usize) -> Option<Length> {
        let style = &self.design.template.cover;
        let width = spine - style.margin_of_spine(spine) * 2.0;
        (pages >= style.spine_text_from && (self.least_type() * INK_HEIGHT).fits(width))
            .then_some(width)
    }

    /// Says why the spine has no room for text. A booklet has no spine to speak of.
    pub fn bare_spine(&self) -> Option<Warning> {
        let template = &self.design.template;
        if template.page.booklet {
            return None;
        }
        let width = |pages| template.book.spine.unwrap_or(CoverSpread::spine_of(template, pages));
        let mut counts = (self.spread.pages..=THICKEST).step_by(2);
        let why = match counts.find(|&pages| self.room_across(width(pages), pages).is_some()) {
            Some(least) => {
                let who = template.printer.who();
                format!("the rules of {who} leave room for it only from {least} pages")
            }
            None => format!("it is too thin for type of {}", self.least_type()),
        };
        Some(WarningKind::Note.says(blame(&["spine"]) + "the spine has no text, because " + &why))
    }

    /// Sets the title from the top of `area`, and the author at its foot.
    pub fn title_and_author(&self, page: &mut Page, area: Rect, styles: [Style; 2]) -> Result<()> {
        let gap = self.unit * 5.0;
        let title_above = |author: &SpineText| {
            let room = Rect { height: area.height - author.length() - gap, ..area };
            self.along(Legend::Title, styles[0], room)
        };
        let author_in =
            |style| match self.along(Legend::Author, style, area.band(0.0, AUTHORS_SHARE))? {
                None => self.along(Legend::Author, style, area),
                found => Ok(found),
            };
        // The author's name shrinks until it leaves the title at least its own size.
        let mut style = styles[1];
        while let Some(author) = author_in(style)? {
            if author.length() <= Length::ZERO {
                break;
            }
            if let Some(title) = title_above(&author)?.filter(|it| it.size() >= author.size()) {
                title.put(page, Rect { height: title.length(), ..area });
                author.put(page, area.below(area.bottom() - author.length()));
                return Ok(());
            }
            if style.size <= self.least_type() {
                break;
            }
            style.size = (style.size * SHRINK).max(self.least_type());
        }
        self.doubt_spine(Legend::Author);
        self.down_the_spine(page, Legend::Title, styles[0], area).map(drop)
    }

    /// Sets `legend` halfway down `area`, and returns the size that it got.
    pub fn down_the_spine(
        &self,
        page: &mut Page,
        legend: Legend,
        style: Style,
        area: Rect,
    ) -> Result<Length> {
        let text = self.along(legend, style, area)?;
        match &text {
            Some(text) => text.put(page, area),
            None => self.doubt_spine(legend),
        }
        Ok(text.and_then(|it| it.size()).unwrap_or(style.size))
    }

    /// `legend` on one line, or on more where that makes it much larger, if it fits `area` at all.
    fn along(&self, legend: Legend, style: Style, area: Rect) -> Result<Option<SpineText>> {
        const WORTH_WRAPPING: f64 = 1.3;
        let text = self.words(legend).replace('\n', " ");
        let style = Style { size: style.size.min(area.width / INK_HEIGHT), ..style };
        let line = self.design.largest_line(&text, style, area.height)?;
        let fits = line.width().fits(area.height);
        let turned = Rect::sized(area.height, area.width);
        let has_two_lines = (self.least_type() * LEADING * 2.0).fits(area.width);
        // The line has shown that the font has its letters, so an error means that it is too long.
        let wrapped = (has_two_lines && area.height > style.size)
            .then(|| self.design.largest(&legend.key(), &text, style, turned).ok())
            .flatten()
            .filter(|it| !fits || it.size >= line.style.size * WORTH_WRAPPING);
        Ok(wrapped.map(|it| it.lines).or(fits.then(|| vec![line])).map(SpineText))
    }

    fn doubt_spine(&self, legend: Legend) {
        if !self.words(legend).trim().is_empty() {
            self.design.doubt(&format!("{} on the spine", legend.key()), || {
                format!(
                    "{} is left off the spine, where it does not fit even at {}; shorten {} or {}",
                    legend.key(),
                    self.least_type(),
                    option("title"),
                    option("author")
                )
            });
        }
    }
}
