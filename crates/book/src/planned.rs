//! A book that is rehearsed before any puzzle is made, and laid out once they all are.

use std::path::PathBuf;
use std::sync::Arc;

use sudoku_press_common::internal::{Options, Says, ensure, option};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::Cancel;

use crate::cover::{Cover, Covers};
use crate::document::{Document, OwnPages};
use crate::geometry::Length;
use crate::laid_out::{LaidOutBook, UNDATED};
use crate::layout::design::Design;
use crate::options::{BookOptions, Solutions};
use crate::outline::{Brief, Item, Outline};
use crate::pages::interior::Interior;
use crate::plan::doubts::{inherited_words, unprinted};
use crate::plan::pagination::Pagination;
use crate::plan::printer::{PageLimits, check_count, mend_style};
use crate::shelf::Shelf;
use crate::stock::Stock;
use crate::template::{Standard, source};

/// Up to this many puzzles make a worksheet, unless a template is named.
const MOST_ON_A_SHEET: u64 = 12;

/// All that is asked of a book, besides its puzzles.
#[derive(Clone, Debug)]
pub struct BookSpec {
    /// Its template, and what overrides that.
    pub options: BookOptions,
    /// Where the solutions go, in place of where the template puts them.
    pub solutions: Option<Solutions>,
    /// What is wanted of its cover.
    pub covers: Covers,
}

/// A book that can be printed, and waits for its puzzles.
pub struct PlannedBook {
    pub(crate) design: Design,
    own_pages: OwnPages,
    outline: Outline,
    is_exact: bool,
    is_built_in: bool,
    /// The inside margin before any page count widens it.
    inside: Length,
    covers: Covers,
    /// The files that it was made from, and what was said in reading them.
    shelf: Shelf,
}

/// The files that a book with `options` reads. Whatever is wrong with them is told when it is planned.
pub fn files_read(options: &BookOptions) -> Vec<PathBuf> {
    let mut shelf = Shelf::default();
    if !options.given().is_empty() {
        _ = read(options, "a4", &mut shelf);
    }
    shelf.files
}

fn read(options: &BookOptions, default: &str, shelf: &mut Shelf) -> Result<(Design, OwnPages)> {
    let mut template = source::load(options, default, shelf)?;
    shelf.warnings.extend(mend_style(&mut template)?);
    let mut design = Design::new(template, options, shelf)?;
    design.load_art(shelf)?;
    let own_pages = OwnPages::read(&design, shelf)?;
    shelf.warnings.extend(design.take_doubts());
    Ok((design, own_pages))
}

impl BookSpec {
    /// Lays the book out without its puzzles, and refuses all that can be refused without them.
    ///
    /// If `outline` is only an estimate, its sections will change the page count, so the printer's
    /// limits on that are left for the real plan.
    pub fn plan(
        &self,
        outline: &Outline,
        is_estimate: bool,
        cancel: &Cancel,
    ) -> Result<PlannedBook> {
        let mut book = self.read(outline, Shelf::default())?;
        let plan = book.foresee(is_estimate, cancel)?;
        Interior { design: &book.design, plan: &plan, items: &[], cancel }.rehearse()?;
        if book.covers.any() {
            book.covers.page(&Cover::new(&book.design, &plan), None, &mut Vec::new())?;
        }
        // The real pages will say it again, where it still holds.
        drop(book.design.take_doubts());
        Ok(book)
    }

    /// The same without the rehearsal, for a book that is only looked at. It uses `stock`, and adds to it.
    pub fn plan_from(&self, outline: &Outline, stock: &mut Stock) -> Result<PlannedBook> {
        let mut book = self.read(outline, stock.shelf())?;
        stock.supply(&mut book.design, &book.shelf);
        Ok(book)
    }

    fn read(&self, outline: &Outline, mut shelf: Shelf) -> Result<PlannedBook> {
        let Self { ref options, solutions, covers } = *self;
        check_count(outline.count())?;
        let default = if outline.count() <= MOST_ON_A_SHEET { "sheet" } else { "a4" };
        let (mut design, own_pages) = read(options, default, &mut shelf)?;
        let template = &mut design.template;
        template.book.solutions = solutions.unwrap_or(template.book.solutions);
        let mut doubts = unprinted(template, options, covers.any());
        if template.printer.standard == Standard::PdfX1a {
            ensure!(!template.book.title.trim().is_empty(), "PDF/X needs a {}", option("title"));
            let undated = format!(
                "PDF/X needs a date, and has {UNDATED}; give one with {}",
                option("published")
            );
            doubts.extend(template.book.published.is_none().then_some(undated));
        }
        doubts.extend(inherited_words(&design));
        let template = &design.template;
        shelf.warnings.extend(doubts.into_iter().map(|it| WarningKind::Doubtful.says(it)));

        Ok(PlannedBook {
            inside: template.page.inside,
            design,
            own_pages,
            outline: outline.clone(),
            is_exact: options.per_page.is_some(),
            is_built_in: source::is_built_in(options),
            covers,
            shelf,
        })
    }
}

impl PlannedBook {
    /// Refuses a book that will be too thin or too thick, as far as that can be told yet.
    pub fn check_thickness(&mut self, cancel: &Cancel) -> Result<()> {
        self.foresee(false, cancel)?;
        drop(self.design.take_doubts());
        Ok(())
    }

    /// Its pages without its puzzles.
    fn foresee(&mut self, is_estimate: bool, cancel: &Cancel) -> Result<Pagination> {
        let template = &self.design.template;
        // Hints, lessons and links will add pages that cannot be counted yet.
        let will_grow = template.parts.hints || template.book.lessons || template.book.qr.is_some();
        let limits = PageLimits { least: !is_estimate && !will_grow, most: !is_estimate };
        self.paginate(None, limits, &mut Vec::new(), cancel)
    }

    /// Whether the items should come with their links.
    pub fn needs_links(&self) -> bool {
        self.design.template.book.qr.as_ref().is_some_and(|address| address.has("link"))
    }

    /// The files that it was made from.
    pub fn files(&self) -> &[PathBuf] {
        &self.shelf.files
    }

    pub(crate) fn paginate(
        &mut self,
        items: Option<&[Item]>,
        limits: PageLimits,
        warnings: &mut Vec<Warning>,
        cancel: &Cancel,
    ) -> Result<Pagination> {
        self.design.template.page.inside = self.inside;
        let brief = Brief {
            outline: &self.outline,
            items,
            is_exact: self.is_exact,
            is_built_in: self.is_built_in,
        };
        let document = Document::compose(&self.design, &self.own_pages, brief, cancel)?;
        Pagination::for_printer(&mut self.design, (&document, brief), limits, warnings, cancel)
    }

    /// Shares `items` among pages. They are those of the outline that it was planned for.
    pub fn lay_out(mut self, items: Arc<[Item]>, cancel: &Cancel) -> Result<LaidOutBook> {
        ensure!(
            items.len() as u64 == self.outline.count(),
            "the puzzles are not those that the book was planned for"
        );
        ensure!(
            !self.needs_links() || items.iter().all(|item| item.link.is_some()),
            "{} has {{link}}, which only a pack can fill in; write the book through one",
            option("qr")
        );
        let mut warnings = std::mem::take(&mut self.shelf.warnings);
        let plan = self.paginate(Some(&items), PageLimits::BOTH, &mut warnings, cancel)?;
        Ok(LaidOutBook { design: self.design, covers: self.covers, plan, items, warnings })
    }
}
