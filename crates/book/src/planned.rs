//! A book that is paginated before any puzzle is made, and rendered once they all are.

use sudoku_press_common::{Result, Warning};
use sudoku_press_core::Cancel;

use crate::geometry::Length;
use crate::impose::Imposition;
use crate::layout::design::Design;
use crate::options::{BookOptions, Paper, Solutions};
use crate::outline::{Brief, Item, Outline};
use crate::page::Folio;
use crate::pages::cover::Cover;
use crate::pages::interior::Interior;
use crate::pdf::Pdf;
use crate::plan::pagination::Pagination;
use crate::plan::printer::mend_style;
use crate::template::source;

/// Up to this many puzzles make a worksheet, unless a template is named.
const MOST_ON_A_SHEET: u64 = 12;

/// All that is asked of a book, besides its puzzles.
#[derive(Clone, Debug)]
pub struct BookSpec {
    /// Its template, and what overrides that.
    pub options: BookOptions,
    /// Where the solutions go.
    pub solutions: Solutions,
    /// Whether it has a cover.
    pub with_cover: bool,
}

/// A book that is paginated, and waits for its puzzles.
pub struct PlannedBook {
    pub(crate) design: Design,
    pub(crate) plan: Pagination,
    with_cover: bool,
    warnings: Vec<Warning>,
}

/// The files of a finished book.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rendered {
    /// The pages between the covers, as a PDF.
    pub interior: Vec<u8>,
    /// Back, spine and front, as a PDF of one page, if a cover was asked for.
    pub cover: Option<Vec<u8>>,
    /// Its page count and sizes.
    pub measures: Measures,
    /// What was changed to keep the printer's rules, and what may not print well.
    pub warnings: Vec<Warning>,
}

/// What a print shop, or someone who designs a cover, needs to know of a book.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measures {
    /// The pages that were laid out.
    pub pages: usize,
    /// Those and the extra pages, which are added elsewhere.
    pub bound_pages: usize,
    /// The width and the height of a page, after cutting.
    pub page: [Length; 2],
    /// Whether the PDF has two pages to a side, to be folded.
    pub is_booklet: bool,
    /// The print shop whose rules it keeps, if the template names one.
    pub printer: Option<String>,
    /// The paper that the spine is reckoned for.
    pub paper: Paper,
    /// The width of the spine.
    pub spine: Length,
    /// The width and the height of the cover, with its bleed.
    pub cover: [Length; 2],
}

impl BookSpec {
    /// Paginates the book, and refuses all that can be refused without its puzzles.
    ///
    /// If `outline` is only an estimate, its sections will change the page count, so the printer's
    /// limits on that are left for the real plan.
    pub fn plan(
        &self,
        outline: &Outline,
        is_estimate: bool,
        cancel: &Cancel,
    ) -> Result<PlannedBook> {
        let Self { ref options, solutions, with_cover } = *self;
        let default = if outline.count() <= MOST_ON_A_SHEET { "sheet" } else { "a4" };
        let mut template = source::load(options, default)?;
        if is_estimate {
            template.printer.lift_page_limits();
        }
        let mut warnings: Vec<_> = template.unprinted(with_cover).collect();
        warnings.extend(mend_style(&mut template));
        let mut design = Design::new(template, options)?;
        let brief = Brief { outline, solutions, exact: options.per_page.is_some() };
        let plan = Pagination::for_printer(&mut design, brief, &mut warnings)?;

        Interior::rehearse(&design, &plan, cancel)?;
        if with_cover {
            Cover::new(&design, &plan).page(None, &mut warnings)?;
        }
        Ok(PlannedBook { design, plan, with_cover, warnings })
    }
}

impl PlannedBook {
    /// Whether the items should come with their grades.
    pub fn needs_grades(&self) -> bool {
        let template = &self.design.template;
        template.captions.level || template.parts.hints
    }

    /// Lays out and writes the book. `items` are those of the outline that it was planned for.
    pub fn render(self, items: &[Item], cancel: &Cancel) -> Result<Rendered> {
        let Design { template, fonts } = &self.design;
        let interior = Interior::new(&self.design, &self.plan, items, cancel)?;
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
        let cover = self.with_cover.then(|| self.cover(items.first())).transpose()?;
        let (interior, measures) = (pdf.finish()?, self.measures());
        Ok(Rendered { interior, cover, measures, warnings: self.warnings })
    }

    fn cover(&self, shown: Option<&Item>) -> Result<Vec<u8>> {
        let cover = Cover::new(&self.design, &self.plan);
        let page = cover.page(shown.map(|item| &item.puzzle), &mut Vec::new())?;
        let imposition = Imposition::single(cover.trim(), self.design.template.cover.bleed);
        let mut pdf = Pdf::new(&self.design.fonts, &imposition);
        pdf.add_side(&[(Folio::at(0), page)])?;
        pdf.finish()
    }

    fn measures(&self) -> Measures {
        let (template, cover) = (&self.design.template, Cover::new(&self.design, &self.plan));
        Measures {
            pages: self.plan.pages.len(),
            bound_pages: self.plan.bound_pages(template),
            page: [template.page.width, template.page.height],
            is_booklet: template.page.booklet,
            printer: Some(template.printer.name.clone()).filter(|name| !name.is_empty()),
            paper: template.printer.paper,
            spine: cover.spine,
            cover: [cover.with_bleed().width, cover.with_bleed().height],
        }
    }
}
