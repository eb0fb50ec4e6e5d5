//! What surrounds the body of a page: margins, heads and page numbers.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{ensure, option, quoted};

use super::design::Design;
use super::text::{Align, LEADING};
use crate::geometry::{Length, Rect};
use crate::page::{Face, Folio, Ink, Page, PageLink, Style};
use crate::template::{Opening, Template};

/// Kept free inside the margins, because letters such as J reach a little outside their width.
const OVERHANG: Length = Length::points(2.0);
/// The space between the head or foot and the body.
const BREATH: Length = Length::points(7.0);
/// The space between a head and the rule below it.
pub const HEAD_RULE: Length = Length::points(1.5);

/// Refuses a page whose margins, head and foot leave no room.
pub fn check_room(template: &Template) -> Result<()> {
    let room = [grid_body(template, Folio::at(0), Face::Puzzle), text_body(template, Folio::at(0))];
    let least = Length::inches(1.0);
    ensure!(
        room.iter().all(|body| body.width >= least && body.height >= least),
        "the margins and headings leave less than an inch for the puzzles; check the sizes under \
         [page] and [type] in the template"
    );
    Ok(())
}

/// The area within the margins.
fn within_margins(template: &Template, folio: Folio) -> Rect {
    let page = &template.page;
    let left = if folio.is_right_hand() || !page.facing { page.inside } else { page.outside };
    let width = page.width - page.inside - page.outside - OVERHANG * 2.0;
    Rect::new(left + OVERHANG, page.top, width, page.height - page.top - page.bottom)
}

/// The area within the margins, between a head of type size `head` and the page number.
fn body(template: &Template, folio: Folio, head: Option<Length>) -> Rect {
    let area = within_margins(template, folio);
    let band = |size: Option<Length>| size.map_or(Length::ZERO, |size| size * LEADING + BREATH);
    let foot = template.parts.page_numbers.then_some(template.typeface.small_size);
    area.below(area.top + band(head)).above(area.bottom() - band(foot))
}

/// The body of a page with a heading.
pub fn text_body(template: &Template, folio: Folio) -> Rect {
    let body = body(template, folio, Some(template.typeface.heading_size));
    body.below(body.top + template.typeface.text_size)
}

/// The body of a page of flowing text. A title at its top takes the place of the running head.
pub fn flow_body(template: &Template, folio: Folio, has_title: bool) -> Rect {
    let head = (template.parts.running_heads && !has_title).then_some(template.typeface.small_size);
    let body = body(template, folio, head);
    body.below(body.top + head.unwrap_or_default())
}

/// The height of a line of the contents.
pub fn entry_height(template: &Template) -> Length {
    template.typeface.text_size * 2.6
}

pub fn entries_per_page(template: &Template) -> usize {
    ((text_body(template, Folio::at(0)).height / entry_height(template)) as usize).max(1)
}

pub fn thin_rule(template: &Template) -> Length {
    template.printer.least_line.max(Length::points(0.5))
}

/// The body of a page of grids.
pub fn grid_body(template: &Template, folio: Folio, face: Face) -> Rect {
    let body = body(template, folio, grid_head(template));
    body.below(body.top + name_band(template, face))
}

/// The largest type above any page of grids, so that all of them have the same body.
fn grid_head(template: &Template) -> Option<Length> {
    match template.parts.sections {
        Opening::TitlePage => template.parts.running_heads.then_some(template.typeface.small_size),
        Opening::Heading | Opening::None => Some(template.typeface.heading_size),
    }
}

fn name_band(template: &Template, face: Face) -> Length {
    let has_lines = template.parts.name_and_date && face == Face::Puzzle;
    if has_lines { template.typeface.text_size * 3.2 } else { Length::ZERO }
}

/// A page in the making.
pub struct Frame<'a> {
    pub design: &'a Design,
    pub page: Page,
    /// Within the margins.
    pub area: Rect,
    pub is_numbered: bool,
    folio: Folio,
}

impl<'a> Frame<'a> {
    pub fn new(design: &'a Design, folio: Folio) -> Self {
        let area = within_margins(&design.template, folio);
        Self { design, page: Page::default(), area, is_numbered: false, folio }
    }

    /// Heads a page of text with `title`, and returns its body.
    pub fn around_text(&mut self, title: &str) -> Result<Rect> {
        let template = &self.design.template;
        self.heading(title)?;
        self.page_number()?;
        Ok(text_body(template, self.folio))
    }

    /// Frames a page of flowing text, which goes on under a `title` or opens with one. Returns its body.
    pub fn around_flow(&mut self, title: Option<&str>, is_opening: bool) -> Result<Rect> {
        let template = &self.design.template;
        if let Some(title) = title.filter(|_| template.parts.running_heads) {
            self.running_head(title, template.typeface.small_size)?;
        }
        self.page_number()?;
        Ok(flow_body(template, self.folio, is_opening))
    }

    /// Heads a page of grids in the part called `title`, and returns its body.
    pub fn around_grids(&mut self, face: Face, title: &str, opens_part: bool) -> Result<Rect> {
        let template = &self.design.template;
        if opens_part && template.parts.sections != Opening::TitlePage {
            self.heading(title)?;
        } else if let Some(band) = grid_head(template).filter(|_| template.parts.running_heads) {
            self.running_head(title, band)?;
        }
        self.page_number()?;
        let body = grid_body(template, self.folio, face);
        if name_band(template, face) > Length::ZERO {
            self.name_and_date(body.top - template.typeface.text_size * 1.3)?;
        }
        Ok(body)
    }

    /// A thin rule from `left` to `right`.
    pub fn rule(&mut self, left: Length, right: Length, y: Length, ink: Ink) {
        self.page.rule(left, right, y, thin_rule(&self.design.template), ink);
    }

    /// Sets `text`, which leads to `target`, across from the page number and past the width that is
    /// `taken` there. Returns what is taken then.
    pub fn foot_note(&mut self, text: &str, target: Folio, taken: Length) -> Result<Length> {
        let size = self.design.template.typeface.small_size;
        let room = self.area.width * if self.design.template.page.facing { 0.85 } else { 0.45 };
        let line = self.design.short_line(
            "a line at the foot of a page",
            text,
            Style::regular(size),
            room - taken,
        )?;
        let (area, side) = match self.is_left_hand() {
            true => (Rect { width: self.area.width - taken, ..self.area }, Align::Right),
            false => (Rect { left: self.area.left + taken, ..self.area }, Align::Left),
        };
        let area =
            line.put(&mut self.page, area, self.area.bottom() - size * (LEADING - 1.0), side);
        self.page.links.push(PageLink { area, target });
        Ok(taken + area.width + size * 1.5)
    }

    /// The book's title on the left, and on the right that of the part.
    fn running_head(&mut self, part: &str, band: Length) -> Result<()> {
        let template = &self.design.template;
        let (key, text) = match self.is_left_hand() {
            true => {
                (format!("the running head of {}", option("title")), template.book.title.as_str())
            }
            false => (format!("the running head {}", quoted(part)), part),
        };
        let style = Style::regular(template.typeface.small_size.min(band));
        self.head((&key, text), style, band, self.outer_side())
    }

    fn heading(&mut self, title: &str) -> Result<()> {
        let size = self.design.template.typeface.heading_size;
        self.head(
            (&format!("the heading {}", quoted(title)), title),
            Style::bold(size),
            size,
            Align::Start,
        )
    }

    /// Sets `text` over a rule, in a band made for type of size `band`.
    fn head(
        &mut self,
        (key, text): (&str, &str),
        style: Style,
        band: Length,
        align: Align,
    ) -> Result<()> {
        let (area, rule) = (self.area, self.area.top + band * LEADING + HEAD_RULE);
        let baseline = area.top + band * LEADING - style.size * (LEADING - 1.0);
        self.design.short_line(key, text, style, area.width)?.put(
            &mut self.page,
            area,
            baseline,
            align,
        );
        self.rule(area.left, area.right(), rule, Ink::BLACK);
        Ok(())
    }

    fn page_number(&mut self) -> Result<()> {
        let template = &self.design.template;
        self.is_numbered = template.parts.page_numbers;
        if self.is_numbered {
            let style = Style::regular(template.typeface.small_size);
            let baseline = self.area.bottom() - style.size * (LEADING - 1.0);
            let side = if template.page.facing { self.outer_side() } else { Align::Centre };
            self.design.line(&self.folio.to_string(), style)?.put(
                &mut self.page,
                self.area,
                baseline,
                side,
            );
        }
        Ok(())
    }

    fn name_and_date(&mut self, baseline: Length) -> Result<()> {
        let Template { words, typeface, .. } = &self.design.template;
        for (word, from, to) in [(&words.name_line, 0.0, 0.6), (&words.date_line, 0.65, 1.0)] {
            let Rect { left, width, .. } = self.area;
            let field = Rect { left: left + width * from, width: width * (to - from), ..self.area };
            let label = self.design.short_line(
                "`name-line` or `date-line` under [words]",
                word,
                Style::regular(typeface.text_size),
                field.width * 0.6,
            )?;
            let label = label.put(&mut self.page, field, baseline, Align::Left);
            if !word.is_empty() {
                self.rule(label.right() + BREATH, field.right(), baseline + OVERHANG, Ink::BLACK);
            }
        }
        Ok(())
    }

    fn is_left_hand(&self) -> bool {
        self.design.template.page.facing && !self.folio.is_right_hand()
    }

    fn outer_side(&self) -> Align {
        if self.is_left_hand() { Align::Left } else { Align::Right }
    }
}
