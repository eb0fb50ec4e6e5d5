//! A book that is rehearsed before any puzzle is made, and rendered once they all are.

use std::path::PathBuf;

use jiff::civil::{Date, date};
use sudoku_press_common::internal::{Options, ensure, option};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::Cancel;

use crate::colour::ColourModel;
use crate::cover::Cover;
use crate::document::{Document, OwnPages};
use crate::geometry::Length;
use crate::impose::Imposition;
use crate::layout::design::Design;
use crate::options::{BookOptions, Solutions};
use crate::outline::{Brief, Item, Outline};
use crate::page::{Folio, Page};
use crate::pages::interior::Interior;
use crate::pdf::Pdf;
use crate::plan::doubts::{inherited_words, unprinted};
use crate::plan::pagination::Pagination;
use crate::plan::printer::{PageLimits, check_count, mend_style};
use crate::rendered::{Measures, Rendered};
use crate::shelf::Shelf;
use crate::template::{Standard, source};

/// Up to this many puzzles make a worksheet, unless a template is named.
const MOST_ON_A_SHEET: u64 = 12;
/// PDF/X needs a date, and no file may hold the clock's.
const UNDATED: Date = date(2000, 1, 1);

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

/// The forms in which a cover can be had.
#[derive(Clone, Copy, Debug, Default)]
pub struct Covers {
    /// Back, spine and front, as a PDF.
    pub wrap: bool,
    /// The front, as a PNG.
    pub front_picture: bool,
}

impl Covers {
    fn any(self) -> bool {
        self.wrap || self.front_picture
    }

    /// As much of `cover` as they show.
    fn page(
        self,
        cover: &Cover,
        items: Option<&[Item]>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Page> {
        if self.wrap { cover.page(items, warnings) } else { cover.front(items) }
    }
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
    /// Those that it was made from, and what was said in reading them.
    files: Vec<PathBuf>,
    warnings: Vec<Warning>,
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
        let Self { ref options, solutions, covers } = *self;
        check_count(outline.count())?;
        let default = if outline.count() <= MOST_ON_A_SHEET { "sheet" } else { "a4" };
        let mut shelf = Shelf::default();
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

        // Hints, lessons and links will add pages that cannot be counted yet.
        let will_grow = template.parts.hints || template.book.lessons || template.book.qr.is_some();
        let limits = PageLimits { least: !is_estimate && !will_grow, most: !is_estimate };
        let (outline, is_exact, inside) =
            (outline.clone(), options.per_page.is_some(), template.page.inside);
        let mut book = PlannedBook {
            design,
            own_pages,
            outline,
            is_exact,
            is_built_in: source::is_built_in(options),
            files: shelf.files,
            inside,
            covers,
            warnings: shelf.warnings,
        };
        let plan = book.paginate(None, limits, &mut Vec::new(), cancel)?;
        Interior { design: &book.design, plan: &plan, items: &[], cancel }.rehearse()?;
        if covers.any() {
            covers.page(&Cover::new(&book.design, &plan), None, &mut Vec::new())?;
        }
        // The real pages will say it again, where it still holds.
        drop(book.design.take_doubts());
        Ok(book)
    }
}

impl PlannedBook {
    /// Whether the items should come with their grades.
    pub fn needs_grades(&self) -> bool {
        let template = &self.design.template;
        template.captions.level || template.parts.hints || template.book.lessons
    }

    /// Whether the items should come with their links.
    pub fn needs_links(&self) -> bool {
        self.design.template.book.qr.as_ref().is_some_and(|address| address.has("link"))
    }

    /// The files that it was made from.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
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
            exact: self.is_exact,
            is_built_in: self.is_built_in,
        };
        let document = Document::compose(&self.design, &self.own_pages, brief, cancel)?;
        Pagination::for_printer(&mut self.design, (&document, brief), limits, warnings, cancel)
    }

    /// Lays out and writes the book. `items` are those of the outline that it was planned for.
    pub fn render(mut self, items: &[Item], cancel: &Cancel) -> Result<Rendered> {
        ensure!(
            items.len() as u64 == self.outline.count(),
            "the puzzles are not those that the book was planned for"
        );
        ensure!(
            !self.needs_links() || items.iter().all(|item| item.link.is_some()),
            "{} has {{link}}, which only a pack can fill in; write the book through one",
            option("qr")
        );
        let mut warnings = std::mem::take(&mut self.warnings);
        let plan = self.paginate(Some(items), PageLimits::BOTH, &mut warnings, cancel)?;
        let Self { design, covers, .. } = &self;
        let (template, interior) =
            (&design.template, Interior { design, plan: &plan, items, cancel });

        let imposition = Imposition::new(&template.page, plan.pages.len());
        let mut pdf = self.pdf(&imposition, template.printer.interior_colours());
        for side in imposition.sides() {
            let pages = side.iter().map(|&folio| Ok((folio, interior.page(folio)?)));
            pdf.add_side(&pages.collect::<Result<Vec<_>>>()?)?;
        }
        if template.page.links {
            pdf.name(&template.book.title, &template.book.author);
            pdf.add_navigation(&Vec::from_iter(
                plan.entries.iter().map(|it| (&*it.title, it.folio)),
            ));
        }
        let interior = pdf.finish(&mut warnings)?;

        let (cover, mut wrap, mut front_picture) = (Cover::new(design, &plan), None, None);
        if covers.any() {
            let page = covers.page(&cover, Some(items), &mut warnings)?;
            front_picture = covers.front_picture.then(|| cover.front_picture(&page)).transpose()?;
            if covers.wrap {
                let imposition = cover.imposition();
                let mut pdf = self.pdf(&imposition, template.printer.cover_colours());
                pdf.add_side(&[(Folio::at(0), page)])?;
                // Its characters are those of the title page, of which all has been said.
                wrap = Some(pdf.finish(&mut Vec::new())?);
            }
        }
        warnings.extend(design.take_doubts());
        let measures = self.measures(&plan, &cover);
        Ok(Rendered { interior, cover: wrap, front_picture, measures, warnings })
    }

    /// An empty file of the printer's standard.
    fn pdf<'a>(&'a self, imposition: &'a Imposition, colours: ColourModel) -> Pdf<'a> {
        let (template, book) = (&self.design.template, &self.design.template.book);
        let mut pdf = Pdf::new(&self.design.fonts, imposition, colours);
        if template.printer.standard == Standard::PdfX1a {
            pdf.name(&book.title, &book.author);
            pdf.declare_standard(book.published.map_or(UNDATED, |it| it.first_day()));
        }
        pdf
    }

    fn measures(&self, plan: &Pagination, cover: &Cover) -> Measures {
        let template = &self.design.template;
        Measures {
            pages: plan.pages.len(),
            bound_pages: plan.bound_pages(template),
            page: [template.page.width, template.page.height],
            is_booklet: template.page.booklet,
            printer: Some(template.printer.name.clone()).filter(|name| !name.is_empty()),
            paper: template.printer.paper,
            spine: cover.spine,
            cover: [cover.with_bleed().width, cover.with_bleed().height],
        }
    }
}
