//! What the grids of a chapter need, before any is placed.

use jiff::civil::{Date, date};
use sudoku_press_core::Kind;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_puzzle::Level;

use crate::chapter::Chapter;
use crate::geometry::Length;
use crate::layout::caption::{Caption, Reference};
use crate::layout::design::Design;
use crate::layout::lattice::frame_width;
use crate::layout::level_marks::LevelMarks;
use crate::options::Solutions;
use crate::outline::Brief;
use crate::page::{Face, Folio, Style};

/// The side of a grid of `kind` whose type is legible, and whose cells are at least `cell`.
pub fn legible_side(design: &Design, kind: Kind, face: Face, cell: Length) -> Length {
    let shown = if face == Face::Puzzle { kind } else { kind.unmarked() };
    let frame = design.grid_style(face).thick_line;
    // The sums of a jigsaw cannot spare what its heavier frame takes.
    let frame = if shown.has_markings() { frame_width(kind, frame) } else { frame };
    design.least_cell(shown).max(cell) * kind.canvas().side as f64 + frame
}

/// The one of `kinds` that needs the largest grid to be legible, and the side of that grid.
pub fn neediest(design: &Design, kinds: &[Kind], face: Face) -> (Kind, Length) {
    let need = |&kind: &Kind| (kind, legible_side(design, kind, face, Length::ZERO));
    let larger =
        |one: (Kind, Length), other: (Kind, Length)| if other.1 > one.1 { other } else { one };
    kinds.iter().map(need).reduce(larger).unwrap_or_default()
}

/// A caption for each kind and level, with numbers and dates as long as any in the book.
pub fn widest_captions(
    design: &Design,
    chapter: &Chapter,
    face: Face,
    brief: Brief<'_>,
) -> Vec<Caption> {
    let (template, count) = (&design.template, brief.outline.count());
    let number = template.number(brief.last_index());
    // No puzzle takes more than a page each for itself, its solution, an opener and a blank. The
    // rest is for pages of text.
    let late = Some(Folio::at(count as usize * 4 + 100));
    let (lowest, highest) = chapter.levels().unwrap_or((Level::Easy, Level::Extreme));
    let (all, date) = (brief.levels(), chapter.is_dated().then(|| longest_date(design)).flatten());
    let mut levels =
        Vec::from_iter(all.iter().copied().filter(|it| (lowest..=highest).contains(it)).map(Some));
    levels.extend(levels.is_empty().then_some(None));
    let caption = |kind, level: Option<Level>| Caption {
        face,
        number,
        level,
        marks: level
            .filter(|_| template.captions.level_marks)
            .and_then(|it| LevelMarks::of(it, &all)),
        kind,
        date,
        pages: Reference {
            puzzle: late.filter(|_| template.book.solutions != Solutions::Only),
            hint: late.filter(|_| chapter.hint_count() > 0),
            solution: late.filter(|_| template.book.solutions == Solutions::End),
        },
    };
    let kinds = chapter.kinds().into_iter();
    kinds.flat_map(|kind| levels.iter().map(move |&level| caption(kind, level))).collect()
}

/// The date that is widest in the book's words.
fn longest_date(design: &Design) -> Option<Date> {
    let style = Style::bold(Length::points(1.0));
    let width = |&day: &Date| {
        design
            .line(&design.template.words.date(day), style)
            .map_or(0.0, |it| it.width().in_points())
    };
    let weeks = (1..=12).flat_map(|month| (22..=28).map(move |day| date(2028, month, day)));
    weeks
        .map(|day| (day, width(&day)))
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .map(|it| it.0)
}
