//! What a back says: the title, the maker's text, what is in the book, and who made it.

use sudoku_press_common::Result;

use super::jacket::{Jacket, Legend};
use super::lockup::Lockup;
use crate::geometry::{Length, Rect};
use crate::layout::text::{Align, Line};
use crate::page::{Ink, Page, Style};

/// What stays clear round the bar code's place.
const CLEARANCE: Length = Length::mm(4.0);
/// In units: the height of the imprint, and the least width that it needs beside the bar code.
const IMPRINT_HEIGHT: f64 = 13.0;
const IMPRINT_WIDTH: f64 = 34.0;
/// The height of a row of the list, in ems: as it should be, and at the least.
const ROW: f64 = 2.2;
const TIGHT_ROW: f64 = 1.6;

/// How a design sets the text of the back.
#[derive(Clone, Copy)]
pub struct BackStyle {
    pub title: Style,
    pub text: Ink,
    pub ground: Ink,
    pub align: Align,
}

impl Jacket<'_> {
    /// The room above the bar code's place and the imprint.
    pub fn back_room(&self) -> Rect {
        let (whole, barcode) = (self.spread.back_room, self.spread.barcode);
        let top = self.imprint_area().map_or(barcode.top, |area| area.top.min(barcode.top));
        whole.above(whole.bottom().min(top - CLEARANCE))
    }

    /// Where logo and publisher go, if there is either: beside the bar code's place, or above it.
    fn imprint_area(&self) -> Option<Rect> {
        let (whole, barcode) = (self.spread.back_room, self.spread.barcode);
        let corner = Rect { width: barcode.left - CLEARANCE - whole.left, ..whole };
        let area = match corner.width >= self.unit * IMPRINT_WIDTH {
            true => corner,
            false => whole.above(whole.bottom().min(barcode.top - CLEARANCE)),
        };
        (self.design.art.logo.is_some() || self.has_publisher())
            .then(|| area.below(area.bottom() - self.unit * IMPRINT_HEIGHT))
    }

    fn has_publisher(&self) -> bool {
        !self.words(Legend::Publisher).trim().is_empty()
    }

    /// Puts logo and publisher on `ground`.
    pub fn imprint(&self, page: &mut Page, ground: Ink) -> Result<()> {
        let Some(mut area) = self.imprint_area() else { return Ok(()) };
        let share = if self.has_publisher() { 0.42 } else { 1.0 };
        let most = (area.width * share).min(area.height * 3.0);
        if let Some(logo) = self.logo(page, Rect { width: most, ..area }, ground)? {
            let left = logo.right() + self.unit * 2.5;
            area = Rect { left, width: area.right() - left, ..area };
        }
        let name = self.set(Legend::Publisher, self.bold(2.7, self.palette.text), area)?;
        name.put_low(page, area, Align::Left);
        Ok(())
    }

    /// Sets title, author, text and contents from the top of `area`, and returns what is left of it.
    pub fn blurb(&self, page: &mut Page, area: Rect, style: BackStyle) -> Result<Rect> {
        let gap = self.unit * 4.5;
        let title = self.set(Legend::Title, style.title, area.band(0.0, 0.26))?;
        let author = self.set(Legend::Author, self.bold(3.1, style.text), area.band(0.0, 0.16))?;
        let rest = title.then(gap / 2.0, author).put(page, area, style.align);
        let rest = rest.below(rest.top + gap);

        let text = self.regular(3.2, style.text);
        let claims = self.plan.tagline(&self.design.template);
        let summary = self.tagline(&claims, self.bold(3.2, style.text), area.width)?;
        let room = rest.above(rest.bottom() - gap - summary.height);
        let rest = self.set(Legend::Blurb, text, room)?.put(page, rest, style.align);
        let rest = rest.below(rest.top + gap);
        let rule = style.ground.mixed(style.text, 0.35);
        // The summary stands for a list that would have one row, or too many.
        Ok(match self.rows(text, rest)? {
            Some(rows) => self.list(page, &rows, rest, rule),
            None => summary.put(page, rest, style.align),
        })
    }

    /// The name and the size of each section, if those make a list that fits `area`.
    fn rows(&self, style: Style, area: Rect) -> Result<Option<Vec<[Line; 2]>>> {
        let (chapters, words) = (&self.plan.chapters, &self.design.template.words);
        let size = (style.size * 0.92).max(self.least_type());
        if chapters.len() < 2 || !(size * TIGHT_ROW * chapters.len() as f64).fits(area.height) {
            return Ok(None);
        }
        let (style, mut rows) = (Style { size, ..style }, Vec::new());
        for chapter in chapters.iter() {
            let name = self.design.line(&chapter.title, Style::bold(size).in_ink(style.ink))?;
            let count = self.design.line(&words.count(chapter.positions.len()), style)?;
            if !(name.width() + size + count.width()).fits(area.width) {
                return Ok(None);
            }
            rows.push([name, count]);
        }
        Ok(Some(rows))
    }

    fn list(&self, page: &mut Page, rows: &[[Line; 2]], mut area: Rect, rule: Ink) -> Rect {
        let width = self.fine_line();
        let most = area.height / rows.len() as f64;
        page.rule(area.left, area.right(), area.top, width, rule);
        for [name, count] in rows {
            let row = Rect { height: most.min(name.style.size * ROW), ..area };
            let (start, end) = match name.is_right_to_left() {
                true => (Align::Right, Align::Left),
                false => (Align::Left, Align::Right),
            };
            Lockup::from(name.clone()).put_midway(page, row, start);
            Lockup::from(count.clone()).put_midway(page, row, end);
            page.rule(area.left, area.right(), row.bottom(), width, rule);
            area = area.below(row.bottom());
        }
        area
    }
}
