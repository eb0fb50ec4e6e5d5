//! The lines above and below a grid.

use jiff::civil::Date;
use sudoku_press_common::Result;
use sudoku_press_common::internal::ensure;
use sudoku_press_core::Kind;
use sudoku_press_puzzle::Level;

use super::design::Design;
use super::text::{Align, Block, LEADING, Line};
use crate::geometry::{Length, Rect};
use crate::page::{Face, Folio, Ink, Page, PageLink, Style};

/// The space between a grid and the baseline above it, in ems.
const LIFT: f64 = 0.5;
/// The space between a grid and the lines below it, in ems.
const DROP: f64 = 0.25;
/// The least space between two items of a row, in ems.
const SPACE: f64 = 0.8;
/// The side of a level mark, and the step from one to the next, in ems.
const MARK: (f64, f64) = (0.46, 0.62);

/// All that is said of one grid.
pub struct Caption {
    pub face: Face,
    pub number: u64,
    pub level: Option<Level>,
    pub kind: Kind,
    pub date: Option<Date>,
    pub pages: Reference,
}

/// The pages that one puzzle is on.
pub struct Reference {
    pub puzzle: Option<Folio>,
    pub hint: Option<Folio>,
    pub solution: Option<Folio>,
}

/// Items on one baseline. The first is flush left, and the others flush right.
#[derive(Default)]
struct CaptionRow {
    items: Vec<(Line, Option<Folio>)>,
    /// The level marks that end it, with the type size that they go with.
    marks: Option<(Level, Length)>,
}

impl Caption {
    /// The height that it takes above its grid.
    pub fn height_above(&self, design: &Design) -> Length {
        design.grid_style(self.face).caption_size * (1.0 + LIFT)
    }

    /// The height that it takes below a grid of `side`.
    pub fn height_below(&self, design: &Design, side: Length) -> Result<Length> {
        let size = design.template.typeface.small_size;
        let has_foot = self.foot(design)?.items.iter().any(|(line, _)| line.width() > Length::ZERO);
        let height =
            self.rule(design, side)?.height() + size * if has_foot { LEADING } else { 0.0 };
        Ok(if height > Length::ZERO { height + size * DROP } else { height })
    }

    /// Its width as the template has it, and at the least that it can shrink to.
    pub fn widths(&self, design: &Design) -> Result<(Length, Length)> {
        let mut rows = [self.head(design)?, self.foot(design)?];
        let natural = rows[0].width().max(rows[1].width());
        rows.iter_mut().for_each(|row| row.shrink(design, Length::ZERO));
        Ok((natural, rows[0].width().max(rows[1].width())))
    }

    pub fn above(&self, design: &Design, page: &mut Page, grid: Rect) -> Result<()> {
        let baseline = grid.top - design.grid_style(self.face).caption_size * LIFT;
        self.put(self.head(design)?, design, page, grid, baseline)
    }

    pub fn below(&self, design: &Design, page: &mut Page, grid: Rect) -> Result<()> {
        let size = design.template.typeface.small_size;
        let rest = self.rule(design, grid.width)?.put(
            page,
            grid.below(grid.bottom() + size * DROP),
            Align::Left,
        );
        self.put(self.foot(design)?, design, page, grid, rest.top + size)
    }

    fn put(
        &self,
        mut row: CaptionRow,
        design: &Design,
        page: &mut Page,
        grid: Rect,
        baseline: Length,
    ) -> Result<()> {
        row.shrink(design, grid.width);
        ensure!(
            row.width().fits(grid.width),
            "the caption of puzzle {} is wider than its grid; put fewer on a page, or shorten its \
             words in the template",
            self.number
        );
        row.put(page, grid, baseline);
        Ok(())
    }

    fn head(&self, design: &Design) -> Result<CaptionRow> {
        let (template, size) = (&design.template, design.grid_style(self.face).caption_size);
        let words = &template.words;
        let mut row = CaptionRow::default();
        if self.face == Face::Solution {
            row.items.push((
                design.line(&words.solution.fill([&self.number]), Style::bold(size))?,
                None,
            ));
            if let Some(page) = self.pages.puzzle {
                let style = Style::regular(template.typeface.small_size.min(size));
                row.items.push((design.line(&words.to_puzzle.fill([&page]), style)?, Some(page)));
            }
            return Ok(row);
        }
        row.items.push((design.line(&words.puzzle.fill([&self.number]), Style::bold(size))?, None));
        if let Some(level) = self.level.filter(|_| template.captions.level) {
            let size = (size * 0.88).max(template.printer.least_type);
            row.items.push((design.line(words.levels.of(level), Style::regular(size))?, None));
            row.marks = template.captions.level_marks.then_some((level, size));
        }
        Ok(row)
    }

    fn rule(&self, design: &Design, side: Length) -> Result<Block> {
        let template = &design.template;
        let text = if self.face == Face::Puzzle {
            template.words.below_grid(self.kind)
        } else {
            String::new()
        };
        design.wrap(&text, Style::regular(template.typeface.small_size), side)
    }

    fn foot(&self, design: &Design) -> Result<CaptionRow> {
        let mut row = CaptionRow::default();
        if self.face == Face::Puzzle {
            let (words, style) =
                (&design.template.words, Style::regular(design.template.typeface.small_size));
            let date = self.date.map(|date| words.date(date)).unwrap_or_default();
            row.items.push((design.line(&date, style)?, None));
            for (phrase, page) in
                [(&words.to_hint, self.pages.hint), (&words.to_solution, self.pages.solution)]
            {
                if let Some(page) = page {
                    row.items.push((design.line(&phrase.fill([&page]), style)?, Some(page)));
                }
            }
        }
        Ok(row)
    }
}

impl CaptionRow {
    fn marks_width(&self) -> Length {
        self.marks.map_or(Length::ZERO, |(_, size)| level_marks_width(size) + size * 0.45)
    }

    fn width(&self) -> Length {
        let mut lines =
            self.items.iter().map(|(line, _)| line).filter(|line| line.width() > Length::ZERO);
        let first = lines.next().map_or(Length::ZERO, Line::width) + self.marks_width();
        lines.fold(first, |width, line| width + line.style.size * SPACE + line.width())
    }

    /// Sets it smaller until it fits `width`, and gives up the marks last.
    fn shrink(&mut self, design: &Design, width: Length) {
        let least = design.template.printer.least_type;
        while !self.width().fits(width) {
            let sizes = self.items.iter_mut().map(|(line, _)| &mut line.style.size);
            let mut larger = sizes.filter(|size| **size > least).peekable();
            if larger.peek().is_none() {
                self.marks = None;
                return;
            }
            larger.for_each(|size| *size = (*size * 0.95).max(least));
            self.marks = self.marks.map(|(level, size)| (level, size * 0.95));
        }
    }

    fn put(&self, page: &mut Page, grid: Rect, baseline: Length) {
        let mut room = Rect { width: grid.width - self.marks_width(), ..grid };
        if let Some((level, size)) = self.marks {
            level_marks(page, level, size, grid.right() - level_marks_width(size), baseline);
        }
        let mut items = self.items.iter();
        if let Some((first, _)) = items.next() {
            first.put(page, grid, baseline, Align::Left);
        }
        for (line, target) in items.rev() {
            let area = line.put(page, room, baseline, Align::Right);
            page.links.extend(
                target
                    .filter(|_| area.width > Length::ZERO)
                    .map(|target| PageLink { area, target }),
            );
            room.width = room.width - area.width - line.style.size * SPACE;
        }
    }
}

pub fn level_marks_width(size: Length) -> Length {
    size * (MARK.0 + MARK.1 * (Level::ALL.len() - 1) as f64)
}

/// A square for each level, black up to `level`, to stand beside type of `size`.
pub fn level_marks(page: &mut Page, level: Level, size: Length, left: Length, baseline: Length) {
    for (index, &step) in Level::ALL.iter().enumerate() {
        let area = Rect::square(
            left + size * MARK.1 * index as f64,
            baseline - size * 0.56,
            size * MARK.0,
        );
        page.fill(area, if step <= level { Ink::BLACK } else { Ink::Grey(0.22) });
    }
}
