//! How many grids a page takes, and where they go.

mod annex;
mod arrange;
mod needs;

use annex::Annex;
pub use annex::address;
pub use arrange::Berth;
use arrange::Demand;
use needs::{legible_side, neediest, widest_captions};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{bail, blame, setting};
use sudoku_press_core::Kind;
use sudoku_press_core::internal::prelude::*;

use super::caption::{CaptionFit, CaptionForm};
use super::design::Design;
use super::frame::grid_body;
use super::lattice::cell_side;
use super::text::TextBox;
use crate::chapter::Chapter;
use crate::geometry::{Length, Point, Rect};
use crate::outline::Brief;
use crate::page::{Face, Folio, Style};
use crate::rules::is_simple;

/// The options that decide how much room a grid has, and needs.
pub const ROOM: [&str; 6] = ["per-page", "page", "variant", "size", "qr", "template"];

/// The counts that fill a page evenly, to fall back on where grids would be too small.
const EVEN_COUNTS: [usize; 6] = [12, 9, 6, 4, 2, 1];
/// From this many puzzles to a page, one line at its foot tells where their solutions are.
const CROWD: usize = 6;
/// The space below the rule that heads a page, in ems.
const BELOW_RULE: f64 = 0.8;

/// The places of the grids on every page of a chapter.
#[derive(Debug)]
pub struct Slots {
    /// In reading order, measured from the top left of the page's body.
    pub grids: Vec<Rect>,
    pub berth: Berth,
    pub form: CaptionForm,
    /// The kind whose rule heads each page.
    pub headed_by: Option<Kind>,
    pub smallest_cell: Length,
    /// Whether the maker asked for just this many to a page, however small that makes them.
    pub is_exact: bool,
    pub thinning: Option<Thinning>,
}

/// Why a page takes fewer grids than the template says.
#[derive(Clone, Copy, Debug)]
pub struct Thinning {
    pub face: Face,
    /// How many it takes.
    pub count: usize,
    pub kind: Kind,
    /// The cells that they would have had, unless those would not even be legible.
    pub cell: Option<Length>,
}

impl PartialEq for Slots {
    fn eq(&self, other: &Self) -> bool {
        (&self.grids, self.form) == (&other.grids, other.form)
    }
}

/// The rule of `kind`, as it heads a page whose body has `width`.
pub fn page_rule(design: &Design, kind: Kind, width: Length) -> Result<TextBox> {
    design.wrap(
        &design.rule_by_grid(kind),
        Style::regular(design.template.typeface.small_size),
        width,
    )
}

impl Slots {
    pub fn for_puzzles(design: &Design, chapter: &Chapter, brief: Brief<'_>) -> Result<Self> {
        let annex = Some(Annex::of(design, brief)?).filter(|annex| !annex.is_empty());
        let (exact, template) = (chapter.per_page(), design.template.puzzles.per_page.get());
        let is_exact = exact.is_some() || brief.is_exact;
        // A worksheet of a few puzzles gives them the whole page.
        let most = if is_exact { usize::MAX } else { brief.outline.count() as usize };
        let wanted = exact.unwrap_or(template).min(most);
        Fitting { design, chapter, brief, face: Face::Puzzle, annex, is_exact, puzzle_side: None }
            .slots(wanted)
    }

    /// They are no larger than their puzzles, which have `puzzle_side`, as far as they stay roomy.
    pub fn for_solutions(
        design: &Design,
        chapter: &Chapter,
        brief: Brief<'_>,
        puzzle_side: Option<Length>,
    ) -> Result<Self> {
        let wanted = design.template.solutions.per_page.get();
        Fitting {
            design,
            chapter,
            brief,
            face: Face::Solution,
            annex: None,
            is_exact: false,
            puzzle_side,
        }
        .slots(wanted)
    }
}

/// The search for a chapter's slots.
struct Fitting<'a> {
    design: &'a Design,
    chapter: &'a Chapter,
    brief: Brief<'a>,
    face: Face,
    annex: Option<Annex>,
    is_exact: bool,
    puzzle_side: Option<Length>,
}

impl Fitting<'_> {
    /// As many as are `wanted`, or else the most that are legible and roomy.
    fn slots(&self, wanted: usize) -> Result<Slots> {
        let (design, style) = (self.design, self.design.grid_style(self.face));
        let (kind, least_side) = neediest(design, &self.chapter.kinds(), self.face);
        let least_cell = style.least_cell.min(style.largest_cell * 0.9);
        let mut cramped_cell = None;
        for count in [wanted].into_iter().chain(EVEN_COUNTS.into_iter().filter(|&it| it < wanted)) {
            for fit in [CaptionFit::Whole, CaptionFit::Split, CaptionFit::Squeezed] {
                let slots = self.place(count, fit, false)?;
                if !slots.berth.captions_fit || !least_side.fits(slots.berth.side) {
                    continue;
                }
                if !self.is_exact && count > 1 {
                    // Stored templates keep their counts, which were reckoned with full captions.
                    let cell = self.place(count, fit, true)?.smallest_cell.min(slots.smallest_cell);
                    if !least_cell.fits(cell) {
                        cramped_cell = cramped_cell.or((count == wanted).then_some(cell));
                        continue;
                    }
                }
                if self.is_exact && count < wanted {
                    return self.refuse(
                        kind,
                        wanted,
                        format!("use {}", setting("per-page", count)),
                    );
                }
                let thinning = Thinning { face: self.face, count, kind, cell: cramped_cell };
                let thinning = (count < wanted.min(self.most_to_share(kind))).then_some(thinning);
                return Ok(Slots { thinning, ..slots });
            }
        }
        self.refuse(kind, 1, "use a larger page, narrower margins or shorter captions".to_owned())
    }

    /// How many grids of `kind` could have shared a page. Only solutions do so across chapters.
    fn most_to_share(&self, kind: Kind) -> usize {
        let alike = self.brief.outline.groups.iter().filter(|group| group.kind == kind);
        let in_book = alike.map(|group| group.count as usize).sum::<usize>();
        self.chapter.positions.len().max(if self.face == Face::Solution { in_book } else { 0 })
    }

    /// A caption that `is_full` has its own rule and the page of its solution, whatever the book has.
    fn place(&self, count: usize, fit: CaptionFit, is_full: bool) -> Result<Slots> {
        let Self { design, chapter, face, annex, .. } = *self;
        let (template, style, kinds) = (&design.template, design.grid_style(face), chapter.kinds());
        let cells = kinds.iter().map(|kind| kind.canvas().side).max().unwrap_or(1);
        let headed_by = match kinds[..] {
            [kind] if face == Face::Puzzle && count > 1 && !is_full => Some(kind),
            _ => None,
        };
        let is_crowd =
            count >= CROWD && template.parts.page_numbers && !chapter.is_dated() && annex.is_none();
        let form =
            CaptionForm { fit, has_rule: headed_by.is_none(), has_pages: is_full || !is_crowd };

        let mut captions = widest_captions(design, chapter, face, self.brief);
        for pages in
            captions.iter_mut().map(|it| &mut it.pages).filter(|_| is_full && annex.is_none())
        {
            pages.solution = pages.puzzle;
        }
        let mut largest = style.largest_cell * cells as f64;
        if let Some(side) = self.puzzle_side {
            let roomy =
                kinds.iter().map(|&kind| legible_side(design, kind, face, style.least_cell));
            largest = largest.min(roomy.fold(side, Length::max));
        }
        let body = grid_body(template, Folio::at(0), face);
        for caption in &captions {
            let whole = CaptionForm { fit: CaptionFit::Whole, has_rule: false, ..form };
            let natural = caption.set(design, whole, body.width, body.width)?;
            largest = largest.max(natural.width_above()).max(natural.width_below());
        }

        let rule = headed_by.map(|kind| page_rule(design, kind, body.width)).transpose()?;
        let rule = rule.filter(|rule| !rule.lines.is_empty());
        let drop = rule.map_or(Length::ZERO, |rule| rule.height() + rule.size * BELOW_RULE);
        let body = Rect::sized(body.width, body.height - drop);
        let (grids, berth) =
            Demand { design, face, captions: &captions, form, annex, largest, body }
                .arrange(count)?;
        Ok(Slots {
            grids: grids
                .into_iter()
                .map(|grid| grid.moved(Point::new(Length::ZERO, drop)))
                .collect(),
            smallest_cell: cell_side(berth.side, cells, style.thick_line),
            berth,
            form,
            headed_by,
            is_exact: self.is_exact,
            thinning: None,
        })
    }

    fn refuse(&self, kind: Kind, count: usize, way_out: String) -> Result<Slots> {
        let (printer, has_markings) =
            (&self.design.template.printer, kind.has_markings() && self.face == Face::Puzzle);
        bail!(
            "{}{} grids at {count} to a page leave no room for {}{} and captions of {}, the least \
             for {}; {way_out}",
            blame(&ROOM),
            short_name(kind),
            if has_markings { "digits, markings" } else { "digits" },
            self.annex.map_or("", Annex::name),
            printer.least_type,
            printer.who()
        )
    }
}

/// What messages call `kind`.
pub fn short_name(kind: Kind) -> String {
    match kind.size() {
        size if is_simple(kind) => format!("{size}×{size}"),
        _ => kind.to_string(),
    }
}
