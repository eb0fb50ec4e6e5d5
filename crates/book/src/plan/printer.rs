//! The printer's rules: what can be mended is, and the rest is refused with the way out.

use sudoku_press_common::internal::{Blame, Says, blame, ensure, option, setting};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::Cancel;

use super::pagination::{MOST_PAGES, PageContent, Pagination, THICKNESS};
use crate::document::Document;
use crate::geometry::Length;
use crate::layout::design::Design;
use crate::outline::Brief;
use crate::template::values::PerPage;
use crate::template::{Standard, Template};

/// Which of the printer's limits on the page count apply already.
#[derive(Clone, Copy)]
pub struct PageLimits {
    pub least: bool,
    pub most: bool,
}

impl PageLimits {
    pub const BOTH: Self = Self { least: true, most: true };
}

/// Refuses a number of puzzles that no book can hold.
pub fn check_count(count: u64) -> Result<()> {
    ensure!(count > 0, "a book needs at least one puzzle");
    ensure!(
        count <= MOST_PAGES as u64 * u64::from(PerPage::MOST),
        "{}{count} puzzles need more than the 10,000 pages that a PDF may have; make several volumes",
        blame(&["count"])
    );
    Ok(())
}

/// Raises type sizes, line widths, shades and margins to the printer's least, and says so.
pub fn mend_style(template: &mut Template) -> Result<Vec<Warning>> {
    let Template { page, puzzles, solutions, typeface, printer, .. } = template;
    let is_alike = |one: Length, other: Length| (one - other).in_mm().abs() < 1.0;
    let sizes = printer.sizes.iter();
    ensure!(
        printer.sizes.is_empty()
            || sizes
                .clone()
                .map(|it| it.sides())
                .any(|it| is_alike(it[0], page.width) && is_alike(it[1], page.height)),
        "{} does not bind pages of this size; for {} choose from {}",
        printer.who(),
        option("page"),
        Vec::from_iter(sizes.map(ToString::to_string)).join(", ")
    );
    ensure!(
        printer.standard == Standard::Pdf || !page.links,
        "PDF/X allows no links; set `links = false` under [page] in the template"
    );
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
        notes.push(WarningKind::Doubtful.says(note));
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
    Ok(notes)
}

impl Pagination {
    /// Paginates, widening the inside margin and adding pages for notes as the printer needs.
    pub fn for_printer(
        design: &mut Design,
        (document, brief): (&Document, Brief<'_>),
        limits: PageLimits,
        notes: &mut Vec<Warning>,
        cancel: &Cancel,
    ) -> Result<Self> {
        let asked = design.template.page.inside;
        // A wider margin can mean more pages, and so a wider margin again.
        let (mut plan, added) = loop {
            let plan = Self::new(design, document, brief, cancel)?;
            let added = plan.pages_to_add(&design.template, limits).blaming(&THICKNESS)?;
            let Template { page, printer, .. } = &design.template;
            let least = printer.least_inside(plan.bound_pages(&design.template) + added);
            if least.fits(page.inside) {
                break (plan, added);
            }
            design.template.page.inside = least;
        };
        let Template { page, printer, .. } = &design.template;
        plan.pages.resize(plan.pages.len() + added, PageContent::Notes);
        let end = match printer.last_page_blank {
            true => Some(PageContent::Blank),
            false => page.booklet.then_some(PageContent::Back),
        };
        let added = match plan.pages.last_mut().zip(end).filter(|_| added > 0) {
            Some((last, end)) => {
                *last = end;
                added - 1
            }
            None => added,
        };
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
        notes.extend(plan.doubts(design, brief));
        Ok(plan)
    }

    fn pages_to_add(&self, template: &Template, limits: PageLimits) -> Result<usize> {
        let Template { page, printer, .. } = template;
        let (pages, who) = (self.bound_pages(template), printer.who());
        let (least, multiple) =
            (usize::from(printer.least_pages), usize::from(printer.page_multiple.get()));
        let short = if limits.least { least.saturating_sub(pages) } else { 0 };
        ensure!(
            short <= usize::from(printer.most_notes_pages),
            "the book has {pages} pages, and {who} needs at least {least}; add puzzles, put fewer \
             on a page ({}), count pages of your own ({}), or print at home ({})",
            option("per-page"),
            option("extra-pages"),
            setting("template", "booklet-a4")
        );
        let short = short.max(printer.last_page_blank.into());
        let added = if page.booklet {
            (self.pages.len() + short).next_multiple_of(4) - self.pages.len()
        } else {
            (pages + short).next_multiple_of(multiple) - pages
        };
        let way_out = format!(
            "put more puzzles on a page ({}), or make several volumes ({})",
            option("per-page"),
            option("first-number")
        );
        let (own, pages) = (self.pages.len() + added, pages.saturating_add(added));
        let (most, paper) = (printer.most_pages.on(printer.paper) as usize, printer.paper);
        ensure!(
            pages <= most || most >= MOST_PAGES || !limits.most,
            "the book has {pages} pages, and {who} takes at most {most} on {paper} paper; {way_out}"
        );
        ensure!(
            own <= MOST_PAGES && (pages <= most || !limits.most),
            "the book has {pages} pages, and a PDF may have 10,000; {way_out}"
        );
        Ok(added)
    }
}
