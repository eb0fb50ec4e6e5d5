//! The lines above and below a grid.

use jiff::civil::Date;
use sudoku_press_common::Result;
use sudoku_press_core::Kind;
use sudoku_press_puzzle::Level;

use super::design::Design;
use super::level_marks::LevelMarks;
use super::text::{Align, LEADING, Line};
use crate::geometry::{Length, Rect};
use crate::page::{Face, Folio, Page, PageLink, Style};

/// The space between a grid and the baseline above it, in ems.
const LIFT: f64 = 0.5;
/// The space between a grid and the lines below it, in ems.
const DROP: f64 = 0.25;
/// The least space between two items of a row, in ems: as a rule, and where nothing else helps.
const SPACE: f64 = 1.5;
const TIGHT_SPACE: f64 = 0.8;
/// The space between a level and its marks, in ems.
const BEFORE_MARKS: f64 = 0.45;

/// All that is said of one grid.
#[derive(Clone)]
pub struct Caption {
    pub face: Face,
    pub number: u64,
    pub level: Option<Level>,
    pub marks: Option<LevelMarks>,
    pub kind: Kind,
    pub date: Option<Date>,
    pub pages: Reference,
}

/// The pages that one puzzle is on.
#[derive(Clone, Copy, Default)]
pub struct Reference {
    pub puzzle: Option<Folio>,
    pub hint: Option<Folio>,
    pub solution: Option<Folio>,
}

/// How all the captions of a chapter are set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CaptionForm {
    pub fit: CaptionFit,
    /// Whether each has the rule of its grid, which otherwise heads the page.
    pub has_rule: bool,
    /// Whether each has the pages of its hint and solution, which otherwise stand by the page number.
    pub has_pages: bool,
}

/// The ways to fit a caption to its grid, from the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptionFit {
    /// In one line above, and in as many below as it needs.
    Whole,
    /// What stands at the right above goes below.
    Split,
    /// In one line above and one below, set as much smaller as that needs.
    Squeezed,
}

/// Words in a caption's row.
struct CaptionItem {
    line: Line,
    align: Align,
    target: Option<Folio>,
    marks: Option<LevelMarks>,
}

impl CaptionItem {
    fn marks_width(&self) -> Length {
        let size = self.line.style.size;
        self.marks.map_or(Length::ZERO, |marks| marks.width(size) + size * BEFORE_MARKS)
    }

    fn width(&self) -> Length {
        self.line.width() + self.marks_width()
    }
}

/// Items on one baseline, with the least space between them in ems.
struct CaptionRow(Vec<CaptionItem>, f64);

/// A caption that is fitted to its grid.
pub struct SetCaption {
    head: CaptionRow,
    lift: Length,
    /// The lines of the rule, and then all else that is below.
    feet: Vec<CaptionRow>,
    small_size: Length,
    /// Whether any of it is smaller than the template says, or left out.
    pub is_reduced: bool,
}

impl Caption {
    /// The height that any takes above a grid of `face`.
    pub fn height_above(design: &Design, face: Face) -> Length {
        design.grid_style(face).caption_size * (1.0 + LIFT)
    }

    /// Sets it for a grid of `side`, below which it has `foot_width`.
    pub fn set(
        &self,
        design: &Design,
        form: CaptionForm,
        side: Length,
        foot_width: Length,
    ) -> Result<SetCaption> {
        let small = Style::regular(design.template.typeface.small_size);
        let (mut head, mut items) = self.items(design, form)?;
        if form.fit == CaptionFit::Split && head.len() > 1 {
            items.splice(0..0, head.pop().map(|item| CaptionItem { align: Align::Left, ..item }));
        }
        let space = if form.fit == CaptionFit::Squeezed { TIGHT_SPACE } else { SPACE };
        let (mut head, mut feet) = (CaptionRow(head, space), Vec::<CaptionRow>::new());
        if form.has_rule && self.face == Face::Puzzle {
            let lines = design.wrap(&design.rule_by_grid(self.kind), small, foot_width)?.lines;
            let item = |line| CaptionItem { line, align: Align::Start, target: None, marks: None };
            feet.extend(lines.into_iter().map(|line| CaptionRow(vec![item(line)], space)));
        }
        for item in items {
            let has_room = |row: &&mut CaptionRow| {
                let fits = (row.width() + small.size * space + item.width()).fits(foot_width);
                match &row.0[0] {
                    // The end of the rule leaves room only at its right.
                    CaptionItem { align: Align::Start, line, .. } => {
                        fits && item.align == Align::Right && !line.is_right_to_left()
                    }
                    _ => fits || form.fit == CaptionFit::Squeezed,
                }
            };
            match feet.last_mut().filter(has_room) {
                Some(row) => row.0.push(item),
                None => feet.push(CaptionRow(vec![item], space)),
            }
        }
        let mut is_reduced = false;
        if form.fit == CaptionFit::Squeezed {
            is_reduced |= head.shrink(design, side);
            feet.iter_mut().for_each(|row| is_reduced |= row.shrink(design, foot_width));
        }
        let lift = design.grid_style(self.face).caption_size * LIFT;
        Ok(SetCaption { head, lift, feet, small_size: small.size, is_reduced })
    }

    /// What belongs above the grid, and what below.
    fn items(
        &self,
        design: &Design,
        form: CaptionForm,
    ) -> Result<(Vec<CaptionItem>, Vec<CaptionItem>)> {
        let (template, size) = (&design.template, design.grid_style(self.face).caption_size);
        let (words, small) = (&template.words, Style::regular(template.typeface.small_size));
        let item = |text: &str, style, align, target| -> Result<_> {
            let line = design.line(text, style)?;
            Ok((line.width() > Length::ZERO).then_some(CaptionItem {
                line,
                align,
                target,
                marks: None,
            }))
        };
        let (mut head, mut foot) = (Vec::new(), Vec::new());
        if self.face == Face::Solution {
            head.extend(item(
                &words.solution.fill([&self.number]),
                Style::bold(size),
                Align::Left,
                None,
            )?);
            if let Some(page) = self.pages.puzzle {
                let style = Style::regular(small.size.min(size));
                head.extend(item(&words.to_puzzle.fill([&page]), style, Align::Right, Some(page))?);
            }
            return Ok((head, foot));
        }
        let mut names = [
            words.puzzle.fill([&self.number]),
            self.date.map(|it| words.date(it)).unwrap_or_default(),
        ];
        if template.captions.date_above && self.date.is_some() {
            names.reverse();
        }
        head.extend(item(&names[0], Style::bold(size), Align::Left, None)?);
        foot.extend(item(&names[1], small, Align::Left, None)?);
        if let Some(level) = self.level.filter(|_| template.captions.level) {
            let style = Style::regular((size * 0.88).max(template.printer.least_type));
            let (line, marks) = (design.line(words.levels.of(level), style)?, self.marks);
            head.push(CaptionItem { line, align: Align::Right, target: None, marks });
        }
        for (phrase, page) in
            [(&words.to_hint, self.pages.hint), (&words.to_solution, self.pages.solution)]
        {
            if let Some(page) = page.filter(|_| form.has_pages) {
                foot.extend(item(&phrase.fill([&page]), small, Align::Right, Some(page))?);
            }
        }
        Ok((head, foot))
    }
}

impl SetCaption {
    pub fn width_above(&self) -> Length {
        self.head.width()
    }

    pub fn width_below(&self) -> Length {
        self.feet.iter().map(CaptionRow::width).fold(Length::ZERO, Length::max)
    }

    pub fn height_below(&self) -> Length {
        let drop = if self.feet.is_empty() { Length::ZERO } else { self.small_size * DROP };
        self.feet.iter().fold(drop, |height, row| height + row.size() * LEADING)
    }

    pub fn put_above(&self, page: &mut Page, grid: Rect) {
        self.head.put(page, grid, grid.top - self.lift);
    }

    /// Puts its lower lines at the top of `area`.
    pub fn put_below(&self, page: &mut Page, area: Rect) {
        let mut top = area.top + self.small_size * DROP;
        for row in &self.feet {
            row.put(page, area, top + row.size());
            top += row.size() * LEADING;
        }
    }
}

impl CaptionRow {
    fn size(&self) -> Length {
        self.0.iter().map(|item| item.line.style.size).fold(Length::ZERO, Length::max)
    }

    fn width(&self) -> Length {
        let mut items = self.0.iter();
        let first = items.next().map_or(Length::ZERO, CaptionItem::width);
        items.fold(first, |width, item| width + item.line.style.size * self.1 + item.width())
    }

    /// Sets it smaller until it fits `width`, and gives up the marks last. Says whether it had to.
    fn shrink(&mut self, design: &Design, width: Length) -> bool {
        let (least, had_to) = (design.template.printer.least_type, !self.width().fits(width));
        while !self.width().fits(width) {
            let sizes = self.0.iter_mut().map(|item| &mut item.line.style.size);
            let mut larger = sizes.filter(|size| **size > least).peekable();
            if larger.peek().is_none() {
                self.0.iter_mut().for_each(|item| item.marks = None);
                break;
            }
            larger.for_each(|size| *size = (*size * 0.95).max(least));
        }
        had_to
    }

    fn put(&self, page: &mut Page, mut room: Rect, baseline: Length) {
        let (right, others): (Vec<_>, Vec<_>) =
            self.0.iter().partition(|it| it.align == Align::Right);
        for item in others.into_iter().chain(right.into_iter().rev()) {
            let (size, marks) = (item.line.style.size, item.marks_width());
            let words = Rect { width: room.width - marks, ..room };
            let area = item.line.put(page, words, baseline, item.align);
            if let Some(marks) = item.marks {
                marks.put(page, size, area.right() + size * BEFORE_MARKS, baseline);
            }
            page.links.extend(item.target.map(|target| PageLink { area, target }));
            let taken = item.width() + size * self.1;
            room.left += if item.align == Align::Right { Length::ZERO } else { taken };
            room.width = room.width - taken;
        }
    }
}
