//! The printer's rules: what can be mended is, and the rest is refused with the way out.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_press_common::internal::{ensure, option, setting};
use sudoku_press_common::{Result, Warning, WarningKind};

use super::pagination::{MOST_PAGES, PageContent, Pagination};
use crate::geometry::Length;
use crate::layout::design::Design;
use crate::outline::Brief;
use crate::page::Face;
use crate::rules::is_simple;
use crate::template::{Printer, Template};

/// A stapled booklet of more pages does not lie flat, and its inner sheets stick out.
const MOST_STAPLED_PAGES: usize = 48;
/// Smaller cells are hard to write in.
const COMFORTABLE_CELL: Length = Length::mm(9.0);

/// Raises type sizes, line widths, shades and margins to the printer's least, and says so.
pub fn mend_style(template: &mut Template) -> Vec<Warning> {
    let Template { page, puzzles, solutions, typeface, printer, .. } = template;
    let (least_type, least_line) = (printer.least_type, printer.least_line);
    let mut lengths = vec![
        ("page", "top", &mut page.top, printer.least_margin),
        ("page", "bottom", &mut page.bottom, printer.least_margin),
        ("page", "inside", &mut page.inside, printer.least_margin),
        ("page", "outside", &mut page.outside, printer.least_margin),
        ("type", "title-size", &mut typeface.title_size, least_type),
        ("type", "heading-size", &mut typeface.heading_size, least_type),
        ("type", "text-size", &mut typeface.text_size, least_type),
        ("type", "small-size", &mut typeface.small_size, least_type),
    ];
    let mut notes = Vec::new();
    let mut note = |table, key, least: &dyn std::fmt::Display| {
        let who = printer.who();
        let note = format!("`{key}` in [{table}] was raised to {least}, the least for {who}");
        notes.push(WarningKind::Note.says(note));
    };
    for (table, grids) in [("puzzles", puzzles), ("solutions", solutions)] {
        if grids.shade < printer.least_shade {
            grids.shade = printer.least_shade;
            note(table, "shade", &grids.shade.get());
        }
        lengths.push((table, "thin-line", &mut grids.thin_line, least_line));
        lengths.push((table, "thick-line", &mut grids.thick_line, least_line));
        lengths.push((table, "caption-size", &mut grids.caption_size, least_type));
    }
    for (table, key, length, least) in lengths {
        if !least.fits(*length) {
            *length = least;
            note(table, key, &least);
        }
    }
    notes
}

impl Printer {
    /// Who sets the rules, for messages.
    pub fn who(&self) -> &str {
        if self.name.is_empty() { "this template" } else { &self.name }
    }

    fn least_inside(&self, pages: usize) -> Length {
        let rules = || self.inside_margins.iter();
        let rule = rules().filter(|rule| pages <= rule.up_to).min_by_key(|rule| rule.up_to);
        rule.or(rules().max_by_key(|rule| rule.up_to)).map_or(Length::ZERO, |rule| rule.margin)
    }
}

impl Pagination {
    /// Paginates, widening the inside margin and adding pages for notes as the printer needs.
    pub fn for_printer(
        design: &mut Design,
        brief: Brief<'_>,
        notes: &mut Vec<Warning>,
    ) -> Result<Self> {
        let asked = design.template.page.inside;
        // A wider margin can mean more pages, and so a wider margin again.
        let (mut plan, added) = loop {
            let plan = Self::new(design, brief)?;
            let added = plan.pages_to_add(&design.template)?;
            let Template { page, printer, .. } = &design.template;
            let least = printer.least_inside(plan.bound_pages(&design.template) + added);
            if least.fits(page.inside) {
                break (plan, added);
            }
            design.template.page.inside = least;
        };
        let Template { page, printer, .. } = &design.template;
        plan.pages.resize(plan.pages.len() + added, PageContent::Notes);
        if page.inside > asked {
            notes.push(WarningKind::Note.says(format!(
                "the inside margin was widened to {:.3} in, the least for {} at {} pages",
                page.inside.in_inches(),
                printer.who(),
                plan.bound_pages(&design.template)
            )));
        }
        if added > 0 {
            let pages = if added == 1 { "a page".to_owned() } else { format!("{added} pages") };
            notes.push(
                WarningKind::Note.says(format!(
                    "added {pages} for notes, to reach a page count that can be bound"
                )),
            );
        }
        notes.extend(plan.warnings(&design.template, brief));
        Ok(plan)
    }

    /// The pages between the covers, with those that are added elsewhere.
    pub fn bound_pages(&self, template: &Template) -> usize {
        self.pages.len().saturating_add(template.book.extra_pages as usize)
    }

    fn pages_to_add(&self, template: &Template) -> Result<usize> {
        let Template { page, printer, .. } = template;
        let (pages, who) = (self.bound_pages(template), printer.who());
        let (least, multiple) =
            (usize::from(printer.least_pages), usize::from(printer.page_multiple.get()));
        let short = least.saturating_sub(pages);
        ensure!(
            short <= usize::from(printer.most_notes_pages),
            "the book has {pages} pages, and {who} needs at least {least}; add puzzles, put fewer \
             on a page ({}), count pages of your own ({}), or print at home ({})",
            option("per-page"),
            option("extra-pages"),
            setting("template", "booklet-a4")
        );
        let added = if page.booklet {
            (self.pages.len() + short).next_multiple_of(4) - self.pages.len()
        } else {
            short + (multiple - (pages + short) % multiple) % multiple
        };
        let way_out = format!(
            "put more puzzles on a page ({}), or make several volumes ({})",
            option("per-page"),
            option("first-number")
        );
        let (own, pages) = (self.pages.len() + added, pages.saturating_add(added));
        let (most, paper) = (printer.most_pages.on(printer.paper) as usize, printer.paper);
        ensure!(
            pages <= most || most >= MOST_PAGES,
            "the book has {pages} pages, and {who} takes at most {most} on {paper} paper; {way_out}"
        );
        ensure!(
            own <= MOST_PAGES && pages <= most,
            "the book has {pages} pages, and a PDF may have 10,000; {way_out}"
        );
        Ok(added)
    }

    /// Names the kinds that get fewer to a page, but for plain grids, whose size foretells it.
    fn thinning(&self) -> Option<Warning> {
        let mut pages = BTreeMap::<_, BTreeSet<_>>::new();
        for &(face, kind, count) in self.thinned.iter().filter(|it| !is_simple(it.1)) {
            let grid = if face == Face::Puzzle { "puzzle" } else { "solution" };
            pages.entry((grid, count)).or_default().insert(kind.to_string());
        }
        let pages = Vec::from_iter(pages.into_iter().map(|((grid, count), kinds)| {
            format!("{grid}s of {} go {count} to a page", Vec::from_iter(kinds).join(", "))
        }));
        (!pages.is_empty()).then(|| {
            WarningKind::Doubtful.says(format!(
                "to stay legible, some pages take fewer grids than the template says: {}",
                pages.join("; ")
            ))
        })
    }

    fn warnings(&self, template: &Template, brief: Brief<'_>) -> Vec<Warning> {
        let mut warnings = Vec::from_iter(self.thinning());
        let slots = self.pages.iter().filter_map(|page| match page {
            PageContent::Puzzles { slots, .. } => Some(slots),
            _ => None,
        });
        // A template answers for the cells that it chooses; `per-page` does not know them.
        let least = template.puzzles.least_cell;
        let comfortable =
            if brief.exact { least.max(COMFORTABLE_CELL) } else { least.min(COMFORTABLE_CELL) };
        let tightest = slots
            .reduce(|one, other| if other.smallest_cell < one.smallest_cell { other } else { one });
        if let Some(slots) = tightest.filter(|it| it.smallest_cell < comfortable) {
            let way_out = match slots.grids.len() {
                1 => "a larger page",
                _ => "fewer on a page, or a larger page,",
            };
            warnings.push(WarningKind::Doubtful.says(format!(
                "some puzzles have cells of {:.1} mm, which are small to write in; {way_out} \
                 would help",
                slots.smallest_cell.in_mm()
            )));
        }
        if template.page.booklet && self.pages.len() > MOST_STAPLED_PAGES {
            warnings.push(WarningKind::Doubtful.says(format!(
                "a booklet of more than {MOST_STAPLED_PAGES} pages folds badly; make \
                 several"
            )));
        }
        warnings
    }
}
