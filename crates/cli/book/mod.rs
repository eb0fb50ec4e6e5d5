//! Books, covers and pictures of grids.
//!
//! A [`template`] and an [`Outline`] give a [`plan`]: what is on each page, settled before any
//! puzzle is made. [`layout`] turns one planned page at a time into plain [`page`] data, which
//! [`pdf`] and [`picture`] only draw.

mod font;
mod geometry;
mod impose;
mod isbn;
mod layout;
mod options;
mod outline;
mod page;
mod pdf;
mod picture;
mod plan;
mod template;

use anyhow::Result;
use impose::Imposition;
use layout::{Cover, Design, Interior};
pub use options::{Options, Solutions};
pub use outline::{Group, Outline};
pub use page::Face;
use pdf::Pdf;
pub use picture::Pictures;
use plan::Plan;
use sudoku_press_core::Grid;
use template::Template;
pub use template::built_in_templates;

use crate::exit::DataFails;
use crate::record::Record;

/// Up to this many puzzles make a worksheet, unless a template is named.
const MOST_ON_A_SHEET: u64 = 12;

/// A book that is paginated, and waits for its puzzles.
pub struct Book {
    design: Design,
    plan: Plan,
    with_cover: bool,
    summary: Vec<String>,
}

/// The files of a finished book.
pub struct Rendered {
    pub interior: Vec<u8>,
    pub cover: Option<Vec<u8>>,
    /// Lines for the closing summary: the book's measures, what was mended, and warnings.
    pub summary: Vec<String>,
}

impl Book {
    /// Paginates a book, and refuses all that can be refused without its puzzles.
    pub fn plan(
        options: &Options,
        solutions: Solutions,
        outline: &Outline,
        with_cover: bool,
    ) -> Result<Self> {
        Self::paginate(template_for(options, outline)?, options, solutions, outline, with_cover)
    }

    /// Like [`Book::plan`], for a list that is not read and graded yet. Its sections will change
    /// the page count, so the printer's limits on that wait for the real plan.
    pub fn sketch(
        options: &Options,
        solutions: Solutions,
        outline: &Outline,
        with_cover: bool,
    ) -> Result<Self> {
        let mut template = template_for(options, outline)?;
        template.printer.lift_page_limits();
        Self::paginate(template, options, solutions, outline, with_cover)
    }

    fn paginate(
        mut template: Template,
        options: &Options,
        solutions: Solutions,
        outline: &Outline,
        with_cover: bool,
    ) -> Result<Self> {
        let mut notes = plan::mend_style(&mut template);
        let mut design = Design::new(template)?;
        let request = plan::Request { outline, solutions, exact: options.per_page.is_some() };
        let plan = Plan::for_printer(&mut design, request, &mut notes)?;

        Interior::rehearse(&design, &plan)?;
        let cover = Cover::new(&design, &plan);
        if with_cover {
            cover.page(None, &mut notes)?;
        }
        let mut summary = vec![plan.describe(&design.template)];
        if with_cover || !design.template.printer.name.is_empty() {
            summary.extend(cover.measures());
        }
        summary.extend(design.template.unprinted(with_cover));
        summary.append(&mut notes);
        Ok(Self { design, plan, with_cover, summary })
    }

    /// Whether the records should come with their grades.
    pub fn needs_grades(&self) -> bool {
        let template = &self.design.template;
        template.captions.level || template.parts.hints
    }

    /// Lays out and writes the book. `records` are those of the outline that it was planned for.
    pub fn render(&self, records: &[Record]) -> Result<Rendered> {
        let Design { template, fonts } = &self.design;
        let interior = Interior::new(&self.design, &self.plan, records)?;
        let imposition = Imposition::new(&template.page, self.plan.pages.len());
        let mut pdf = Pdf::new(fonts, &imposition);
        for side in imposition.sides() {
            let pages = side.iter().map(|&folio| Ok((folio, interior.page(folio)?)));
            pdf.add_side(&pages.collect::<Result<Vec<_>>>()?)?;
        }
        if template.page.links {
            let entries = self.plan.entries.iter();
            let bookmarks: Vec<_> =
                entries.map(|entry| (entry.title.as_str(), entry.folio)).collect();
            pdf.add_navigation(&template.book.title, &template.book.author, &bookmarks);
        }
        let cover = self.with_cover.then(|| self.cover(records.first())).transpose()?;
        Ok(Rendered { interior: pdf.finish()?, cover, summary: self.summary.clone() })
    }

    fn cover(&self, shown: Option<&Record>) -> Result<Vec<u8>> {
        let cover = Cover::new(&self.design, &self.plan);
        let page = cover.page(shown.map(|record| &record.puzzle), &mut Vec::new())?;
        let imposition = Imposition::single(cover.trim(), self.design.template.cover.bleed);
        let mut pdf = Pdf::new(&self.design.fonts, &imposition);
        pdf.add_side(&[(page::Folio::at(0), page)])?;
        pdf.finish()
    }
}

fn template_for(options: &Options, outline: &Outline) -> Result<Template> {
    Template::load(options, if outline.count() <= MOST_ON_A_SHEET { "sheet" } else { "a4" })
}

/// Only a proper puzzle is printed.
fn solution_of(record: &Record) -> Result<&Grid> {
    let index = record.index;
    let fails = || DataFails(format!("puzzle {index} has no single solution; take it out"));
    Ok(record.solution.as_ref().ok_or_else(fails)?)
}
