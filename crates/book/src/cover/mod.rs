//! The wrap-around cover: back, spine and front, from left to right.

use std::ops::Range;

use sudoku_press_common::internal::ensure;
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::Grid;
use sudoku_press_core::internal::prelude::*;

use crate::drawing::Drawing;
use crate::geometry::{Length, Point, Rect};
use crate::impose::Imposition;
use crate::layout::board::{Easel, LARGEST_DIGIT};
use crate::layout::design::Design;
use crate::layout::lattice::Lattice;
use crate::layout::text::{Align, LEADING};
use crate::outline::Item;
use crate::page::{Ink, Page, Style};
use crate::plan::pagination::Pagination;
use crate::template::{CoverStyle, Template};

/// The most sections that the back lists.
const MOST_LISTED: usize = 8;
const TILE_ROWS: usize = 4;
/// The height of a line's ink, from accent to descender, in ems.
const INK_HEIGHT: f64 = 1.2;
/// The sums of the puzzle on the front are only looked at, so large print does not raise them.
const LEAST_SUM: Length = Length::points(7.0);

pub struct Cover<'a> {
    design: &'a Design,
    plan: &'a Pagination,
    style: &'a CoverStyle,
    pages: usize,
    pub spine: Length,
}

impl<'a> Cover<'a> {
    pub fn new(design: &'a Design, plan: &'a Pagination) -> Self {
        let Template { cover: style, printer, .. } = &design.template;
        // A leaf has two pages, printed or not.
        let pages = plan.bound_pages(&design.template).next_multiple_of(2);
        let reckoned = style.page_thickness.on(printer.paper) * pages as f64 + style.spine_extra;
        let spine = design.template.book.spine.unwrap_or(reckoned);
        Self { design, plan, style, pages, spine }
    }

    /// The cover after cutting.
    pub fn trim(&self) -> Rect {
        let page = &self.design.template.page;
        Rect::sized(page.width * 2.0 + self.spine, page.height)
    }

    pub fn with_bleed(&self) -> Rect {
        self.trim().inset(Length::ZERO - self.style.bleed)
    }

    pub fn imposition(&self) -> Imposition {
        Imposition::single(self.trim(), self.style.bleed)
    }

    /// The front of its `page` as a PNG.
    pub fn front_picture(&self, page: &Page) -> Result<Vec<u8>> {
        let size = &self.design.template.page;
        let front = Rect::new(size.width + self.spine, Length::ZERO, size.width, size.height);
        Drawing::of(page, front, &self.design.fonts)?.colour_png(front.width)
    }

    /// The cover of a book of `items`, which a rehearsal lacks. What had to be left out is added to `warnings`.
    pub fn page(&self, items: Option<&[Item]>, warnings: &mut Vec<Warning>) -> Result<Page> {
        let size = &self.design.template.page;
        let back = Rect::sized(size.width, size.height);
        let front = Rect { left: size.width + self.spine, ..back };
        let room = back.inset(self.style.margin);
        ensure!(
            room.width.min(room.height) >= Length::inches(2.0),
            "the cover's margin leaves less than two inches; check [cover] in the template"
        );
        let mut page = Page::default();
        // One colour runs across both folds, which may shift in binding.
        page.fill(self.with_bleed(), self.style.background);
        self.back(&mut page, back)?;
        warnings.extend(self.spine(&mut page)?.map(|note| WarningKind::Note.says(note)));
        self.front(&mut page, front, items.and_then(<[_]>::first).map(|it| &it.puzzle))?;
        Ok(page)
    }

    fn front(&self, page: &mut Page, front: Rect, puzzle: Option<&Grid>) -> Result<()> {
        let Self { design, style, .. } = *self;
        let Template { book, typeface, .. } = &design.template;
        let area = front.inset(style.margin);
        self.tiles(page, front.left + style.margin / 2.0, self.with_bleed().right(), 0..TILE_ROWS);

        let band = area.band(0.265, 0.335);
        let subtitle = Style::regular(typeface.heading_size).in_ink(style.text);
        let subtitle = design.largest("a text of the cover", &book.subtitle, subtitle, band)?;
        subtitle.put(page, band, Align::Centre);
        let band = area.band(0.0, if subtitle.lines.is_empty() { 0.33 } else { 0.26 });
        let title = Style::bold(typeface.title_size * 1.5).in_ink(style.text);
        let title = design.largest("a text of the cover", &book.title, title, band)?;
        let lift =
            (band.height - title.height()) * if subtitle.lines.is_empty() { 0.4 } else { 0.0 };
        title.put_low(page, band.above(band.bottom() - lift), Align::Centre);

        let (band, size) = (area.band(0.345, 0.395), typeface.heading_size * 0.9);
        let label =
            Style::bold(size.min(band.height * 0.6).max(design.template.printer.least_type));
        let text = self.plan.tagline(&design.template).join(if design.line("·", label).is_ok() {
            "  ·  "
        } else {
            ", "
        });
        let label = design.short_line(
            "a text of the cover",
            &text,
            label.in_ink(style.background),
            band.width - size * 2.0,
        )?;
        if label.width() > Length::ZERO {
            page.fill(band.narrowed(label.width() + size * 2.0), style.accent);
            label.put(page, band, band.centre().y + label.style.size * 0.34, Align::Centre);
        }

        if let Some(puzzle) = puzzle {
            self.card(page, area.band(0.43, 0.88).largest_square(), puzzle)?;
        }
        let band = area.band(0.905, 1.0);
        let author = Style::bold(typeface.heading_size * 1.1).in_ink(style.text);
        let author = design.largest("a text of the cover", &book.author, author, band)?;
        author.put(page, band.below(band.centre().y - author.height() / 2.0), Align::Centre);
        Ok(())
    }

    /// Where the band of tiles runs round the cover.
    fn tile_band(&self) -> Rect {
        self.trim().inset(self.style.margin).band(0.53, 0.78)
    }

    /// Some `rows` of tiles in tints of the background, from near a fold to the paper's `edge`.
    fn tiles(&self, page: &mut Page, fold: Length, edge: Length, rows: Range<usize>) {
        const TINTS: [f64; 7] = [0.05, 0.13, 0.08, 0.2, 0.05, 0.1, 0.16];
        let band = self.tile_band();
        let (step, reach) = (band.height / TILE_ROWS as f64, (edge - fold).max(fold - edge));
        for row in rows {
            for column in 0..(reach / step).ceil() as usize {
                let offset = step * column as f64;
                let width = (step * 0.92).min(reach - offset);
                let left = if edge > fold { fold + offset } else { fold - offset - width };
                let tile = Rect::new(left, band.top + step * row as f64, width, step * 0.92);
                let tint = TINTS[(row * 3 + column * 2) % TINTS.len()];
                page.fill(tile, self.style.background.mixed(self.style.text, tint));
            }
        }
    }

    /// A puzzle on a white card.
    fn card(&self, page: &mut Page, card: Rect, puzzle: &Grid) -> Result<()> {
        let (shape, design) = (puzzle.shape(), self.design);
        page.fill(card, Ink::WHITE);
        let lattice = Lattice::new(card.inset(card.width * 0.035), shape, &design.template.puzzles);
        let tint = Ink::WHITE.mixed(self.style.accent, 0.4);
        // Shading that means nothing would be taken for a rule's.
        if let Some(boxes) = shape.kind().box_size().filter(|_| shape.kind().is_classic()) {
            let (height, width) = (boxes.rows(), boxes.columns());
            lattice.shade(page, tint, |cell| {
                (shape.row(cell) / height + shape.column(cell) / width) % 2 == 0
            });
        }
        let easel = Easel { shade: tint, ..Easel::new(design, &lattice) };
        let size = design.digit_size(&easel).min(lattice.cell * LARGEST_DIGIT);
        let easel = Easel { least_type: easel.least_type.min(LEAST_SUM), ..easel };
        easel.draw(page)?;
        let places = easel.places_of_digits(size);
        design.digits(page, (&places, easel.alphabet), Style::bold(size), |cell| puzzle.get(cell));
        Ok(())
    }

    fn back(&self, page: &mut Page, back: Rect) -> Result<()> {
        let Self { design, style, plan, .. } = *self;
        let Template { book, typeface, words, .. } = &design.template;
        let inner = back.inset(style.margin);
        let barcode_top = back.bottom() - style.barcode_margin - style.barcode_height;
        let area = inner
            .narrowed(inner.width * 0.86)
            .above(inner.bottom().min(barcode_top - Length::mm(4.0)));
        let size = typeface.text_size * 1.25;

        let band = area.band(0.0, 0.13);
        let title = Style::bold(typeface.heading_size * 1.4).in_ink(style.accent);
        design.largest("a text of the cover", &book.title, title, band)?.put_low(
            page,
            band,
            Align::Centre,
        );
        let band = area.band(0.16, 0.58);
        let text = Style::regular(size).in_ink(style.text);
        let rest = design.largest("a text of the cover", &words.back_cover, text, band)?.put(
            page,
            area.below(band.top),
            Align::Centre,
        );

        let (list, step) =
            (rest.narrowed(rest.width * 0.86).below(rest.top + size * 2.0), size * 2.3);
        let (listed, mut text_end) = (plan.chapters.len(), rest.top);
        if (2..=MOST_LISTED).contains(&listed) && (step * listed as f64).fits(list.height) {
            let line = design.template.printer.least_line.max(Length::points(0.75));
            let ink = style.background.mixed(style.text, 0.35);
            page.rule(list.left, list.right(), list.top, line, ink);
            text_end = list.top + step * listed as f64;
            for (row, chapter) in plan.chapters.iter().enumerate() {
                let top = list.top + step * row as f64;
                let baseline = top + step / 2.0 + size * 0.35;
                let count = design.short_line(
                    "a text of the cover",
                    &words.count(chapter.positions.len()),
                    text,
                    list.width / 2.0,
                )?;
                let room = list.width - count.put(page, list, baseline, Align::Right).width - size;
                let name = design.short_line(
                    "a text of the cover",
                    &chapter.title,
                    Style::bold(size).in_ink(style.text),
                    room,
                )?;
                name.put(page, list, baseline, Align::Left);
                page.rule(list.left, list.right(), top + step, line, ink);
            }
        }

        // The tiles take the rows that lie between the text and the barcode.
        let band = self.tile_band();
        let row = |y: Length| (y - band.top) / band.height * TILE_ROWS as f64;
        let rows = row(text_end + size).ceil() as usize..TILE_ROWS.min(row(area.bottom()) as usize);
        self.tiles(page, back.right() - style.margin / 2.0, self.with_bleed().left, rows);

        // The author signs to the left of the barcode.
        let right = back.right() - style.barcode_margin - style.barcode_width - Length::mm(4.0);
        let corner = Rect { width: right - inner.left, ..inner.below(area.bottom()) };
        if corner.width >= size * 6.0 && corner.height >= size * LEADING {
            let author =
                design.short_line("a text of the cover", &book.author, text, corner.width)?;
            author.put(page, corner, corner.bottom() - size * (LEADING - 1.0), Align::Left);
        }
        Ok(())
    }

    /// The page count from which the printer allows text on the spine, and its least type fits.
    fn least_pages_for_text(&self) -> usize {
        let (style, printer) = (self.style, &self.design.template.printer);
        let leaves = printer.least_type * INK_HEIGHT + style.spine_margin * 2.0 - style.spine_extra;
        let pages = (leaves / style.page_thickness.on(printer.paper) - 1e-6).ceil() as usize;
        pages.max(style.spine_text_from).saturating_add(1) / 2 * 2
    }

    /// Sets the title, and the author where there is room, or says why the spine stays empty.
    fn spine(&self, page: &mut Page) -> Result<Option<String>> {
        let Self { design, style, .. } = *self;
        let Template { book, printer, typeface, .. } = &design.template;
        let empty = |why: String| Ok(Some(format!("the spine has no text, because {why}")));
        let least = self.least_pages_for_text();
        if self.spine <= Length::ZERO {
            return empty("the template gives it no width".to_owned());
        }
        if self.pages < least {
            let who = printer.who();
            return empty(format!("the rules of {who} leave room for it from {least} pages"));
        }
        let size =
            ((self.spine - style.spine_margin * 2.0) / INK_HEIGHT).min(typeface.heading_size);
        let area = self.trim().inset(style.margin);
        let title =
            design.largest_line(&book.title, Style::bold(size).in_ink(style.text), area.height)?;
        if !title.width().fits(area.height) {
            return empty("the title is too long for it".to_owned());
        }
        let room = area.height - title.width() - size * 2.0;
        let author = design.largest_line(
            &book.author,
            Style::regular(title.style.size).in_ink(style.accent),
            room,
        )?;
        let signed = author.width() > Length::ZERO && author.width().fits(room);
        let lines = if signed {
            vec![(area.top, &title), (area.bottom() - author.width(), &author)]
        } else {
            vec![(area.centre().y - title.width() / 2.0, &title)]
        };
        for (top, line) in lines {
            let origin = Point::new(area.centre().x - line.style.size * 0.35, top);
            line.put_downwards(page, origin);
        }
        Ok(None)
    }
}
