//! How many grids a page takes, and where they go.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{bail, setting};
use sudoku_press_core::Kind;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_puzzle::Level;

use super::caption::{Caption, Reference};
use super::design::Design;
use super::frame::grid_body;
use super::lattice::{cell_side, frame_width};
use crate::chapter::Chapter;
use crate::geometry::{Length, Rect};
use crate::options::Solutions;
use crate::outline::Brief;
use crate::page::{Face, Folio};
use crate::rules::is_simple;

/// The counts that fill a page evenly, to fall back on where grids would be too small.
const EVEN_COUNTS: [usize; 6] = [12, 9, 6, 4, 2, 1];

/// The places of the grids on every page of a chapter.
#[derive(Debug)]
pub struct Slots {
    /// In reading order, measured from the top left of the page's body.
    pub grids: Vec<Rect>,
    pub smallest_cell: Length,
    /// The kind for whose sake a page takes fewer grids than were asked for, if it does.
    pub thinned_for: Option<Kind>,
}

impl PartialEq for Slots {
    fn eq(&self, other: &Self) -> bool {
        self.grids == other.grids
    }
}

/// What the grids of a chapter need.
struct Needs<'a> {
    design: &'a Design,
    face: Face,
    /// The widest captions that the chapter can have.
    captions: Vec<Caption>,
    /// The side past which a grid gains nothing.
    largest: Length,
    /// The most cells across any of them.
    cells: usize,
}

impl Slots {
    pub fn new(design: &Design, chapter: &Chapter, face: Face, brief: Brief<'_>) -> Result<Self> {
        let (style, printer) = (design.grid_style(face), &design.template.printer);
        let kinds = chapter.kinds();
        kinds.iter().try_for_each(|&kind| design.check_characters(kind))?;
        let cells = kinds.iter().map(|kind| kind.canvas().side).max().unwrap_or(1);
        let (neediest, least_side) = neediest(design, &kinds, face);
        let captions = specimens(design, chapter, face, brief);
        let (mut largest, mut narrowest) = (style.largest_cell * cells as f64, Length::ZERO);
        for caption in &captions {
            let (natural, least) = caption.widths(design)?;
            (largest, narrowest) = (largest.max(natural), narrowest.max(least));
        }
        let needs = Needs { design, face, captions, largest, cells };

        let exact = brief.exact && face == Face::Puzzle;
        let is_legible = |slots: &Self| {
            slots.grids.iter().all(|grid| least_side.max(narrowest).fits(grid.width))
        };
        let is_roomy = |slots: &Self| {
            exact
                || slots.grids.len() == 1
                || style.least_cell.min(style.largest_cell * 0.9).fits(slots.smallest_cell)
        };
        let mut wanted = style.per_page.get();
        // A worksheet of a few puzzles gives them the whole page.
        if !exact && face == Face::Puzzle {
            wanted = wanted.min(brief.outline.count() as usize);
        }
        let counts =
            [wanted].into_iter().chain(EVEN_COUNTS.into_iter().filter(|&count| count < wanted));
        let mut fewer = None;
        for count in counts {
            let slots = needs.arrange(count)?;
            if is_legible(&slots) && is_roomy(&slots) {
                if exact && count < wanted {
                    fewer = Some(count);
                    break;
                }
                return Ok(Self { thinned_for: (count < wanted).then_some(neediest), ..slots });
            }
        }
        let way_out = match fewer {
            Some(count) => format!("use {}", setting("per-page", count)),
            None => "use a larger page, narrower margins or shorter captions".to_owned(),
        };
        let name = match neediest.size() {
            size if is_simple(neediest) => format!("{size}×{size}"),
            _ => neediest.to_string(),
        };
        let has_markings = neediest.has_markings() && face == Face::Puzzle;
        bail!(
            "{name} grids at {} to a page leave no room for {} and captions of {}, the least for \
             {}; {way_out}",
            if fewer.is_some() { wanted } else { 1 },
            if has_markings { "digits, markings" } else { "digits" },
            printer.least_type,
            printer.who()
        )
    }
}

/// The one of `kinds` that needs the largest grid to be legible, and the side of that grid.
fn neediest(design: &Design, kinds: &[Kind], face: Face) -> (Kind, Length) {
    let need = |&kind: &Kind| {
        let (shown, frame) = match face {
            Face::Puzzle => (kind, design.template.puzzles.thick_line),
            Face::Solution => (kind.unmarked(), design.template.solutions.thick_line),
        };
        // The sums of a jigsaw cannot spare what its heavier frame takes.
        let frame = if shown.has_markings() { frame_width(kind, frame) } else { frame };
        (kind, design.least_cell(shown) * kind.canvas().side as f64 + frame)
    };
    let larger =
        |one: (Kind, Length), other: (Kind, Length)| if other.1 > one.1 { other } else { one };
    kinds.iter().map(need).reduce(larger).unwrap_or_default()
}

/// A caption for each kind and level, with numbers as long as any in the book.
fn specimens(design: &Design, chapter: &Chapter, face: Face, brief: Brief<'_>) -> Vec<Caption> {
    let count = brief.outline.count();
    // No puzzle takes more than a page each for itself, its solution, an opener and a blank.
    let late = Folio::at(count as usize * 4 + 10);
    let (lowest, highest) = chapter.levels().unwrap_or((Level::Easy, Level::Extreme));
    let levels = Level::ALL.iter().filter(|level| (lowest..=highest).contains(level));
    let specimen = |kind, level| Caption {
        face,
        number: design.template.number(count),
        level: Some(level),
        kind,
        date: None,
        pages: Reference {
            puzzle: (brief.solutions == Solutions::End).then_some(late),
            hint: (chapter.hint_count() > 0).then_some(late),
            // It keeps the line below the grid free for a date too.
            solution: Some(late),
        },
    };
    let kinds = chapter.kinds().into_iter();
    kinds.flat_map(|kind| levels.clone().map(move |&level| specimen(kind, level))).collect()
}

impl Needs<'_> {
    /// `count` grids, in the number of columns that makes them largest.
    fn arrange(&self, count: usize) -> Result<Slots> {
        let style = self.design.grid_style(self.face);
        let body = grid_body(&self.design.template, Folio::at(0), self.face);
        let heights = self.captions.iter().map(|caption| caption.height_above(self.design));
        let above = heights.fold(Length::ZERO, Length::max);
        let share =
            |whole: Length, parts: usize| (whole - style.gap * (parts - 1) as f64) / parts as f64;

        let (mut columns, mut side, mut below) = (1, Length::ZERO, Length::ZERO);
        for across in 1..=count {
            let widest = share(body.width, across).min(self.largest);
            let (fit, foot) =
                self.fit(widest, share(body.height, count.div_ceil(across)) - above)?;
            if !fit.fits(side) {
                (columns, side, below) = (across, fit, foot);
            }
        }

        let (rows, height) = (count.div_ceil(columns), above + side + below);
        let (left, step_x) = spread(body.width, side, columns, style.gap);
        let (top, step_y) = spread(body.height, height, rows, style.gap);
        let grid = |index: usize| {
            let (row, column) = ((index / columns) as f64, (index % columns) as f64);
            // A little above the middle looks like the middle.
            Rect::square(left + step_x * column, top * 0.8 + step_y * row + above, side)
        };
        Ok(Slots {
            grids: (0..count).map(grid).collect(),
            smallest_cell: cell_side(side, self.cells, style.thick_line),
            thinned_for: None,
        })
    }

    /// The largest side up to `widest` that leaves room in `height` for the lines below the grid,
    /// and the height of those. A smaller grid can wrap them into more lines.
    fn fit(&self, widest: Length, height: Length) -> Result<(Length, Length)> {
        let mut side = widest.min(height);
        while side > Length::ZERO {
            let mut below = Length::ZERO;
            for caption in &self.captions {
                below = below.max(caption.height_below(self.design, side)?);
            }
            if (side + below).fits(height) {
                return Ok((side, below));
            }
            side = height - below;
        }
        Ok((Length::ZERO, Length::ZERO))
    }
}

/// The start of `count` items centred in `room`, and the step between them. Spare room widens
/// the `gap`, up to a point.
fn spread(room: Length, item: Length, count: usize, gap: Length) -> (Length, Length) {
    let (spare, gaps) = (room - item * count as f64, (count - 1) as f64);
    let gap =
        if count > 1 { (spare / gaps).min((gap * 2.0).max(spare / (gaps + 2.0))) } else { gap };
    ((spare - gap * gaps) / 2.0, item + gap)
}
