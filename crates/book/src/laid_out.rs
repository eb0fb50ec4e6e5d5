//! A book whose puzzles are shared among its pages, and the files that are made of it.

use std::sync::Arc;

use jiff::civil::{Date, date};
use sudoku_press_common::{Result, Warning};
use sudoku_press_core::Cancel;

use crate::colour::ColourModel;
use crate::cover::{Cover, Covers};
use crate::impose::Imposition;
use crate::layout::design::Design;
use crate::outline::Item;
use crate::page::Folio;
use crate::pages::interior::Interior;
use crate::pdf::Pdf;
use crate::plan::pagination::Pagination;
use crate::rendered::{Measures, Rendered};
use crate::template::Standard;

/// PDF/X needs a date, and no file may hold the clock's.
pub const UNDATED: Date = date(2000, 1, 1);

/// A book of which any page can be drawn, and none is yet.
pub struct LaidOutBook {
    pub(crate) design: Design,
    pub(crate) covers: Covers,
    pub(crate) plan: Pagination,
    pub(crate) items: Arc<[Item]>,
    /// What was said in reading its files, and in counting its pages.
    pub(crate) warnings: Vec<Warning>,
}

impl LaidOutBook {
    pub(crate) fn interior<'a>(&'a self, cancel: &'a Cancel) -> Interior<'a> {
        Interior { design: &self.design, plan: &self.plan, items: &self.items, cancel }
    }

    pub(crate) fn cover(&self) -> Cover<'_> {
        Cover::new(&self.design, &self.plan)
    }

    /// Draws all of it.
    pub fn render(&self, cancel: &Cancel) -> Result<Rendered> {
        let Self { design, covers, plan, items, .. } = self;
        let (template, interior) = (&design.template, self.interior(cancel));
        let mut warnings = self.warnings.clone();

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

        let (cover, mut wrap, mut front_picture) = (self.cover(), None, None);
        if covers.any() {
            let page = covers.page(&cover, Some(items), &mut warnings)?;
            front_picture = covers.front_picture.then(|| cover.front_picture(&page)).transpose()?;
            if covers.wrap {
                let imposition = cover.imposition();
                let mut pdf = self.pdf(&imposition, template.printer.cover_colours());
                pdf.add_side(&[(Folio::at(0), page)])?;
                let mut of_cover = Vec::new();
                wrap = Some(pdf.finish(&mut of_cover)?);
                of_cover.retain(|it| !warnings.contains(it));
                warnings.append(&mut of_cover);
            }
        }
        warnings.extend(design.take_doubts());
        Ok(Rendered { interior, cover: wrap, front_picture, measures: self.measures(), warnings })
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

    /// Its page count and sizes.
    pub fn measures(&self) -> Measures {
        let (template, spread) = (&self.design.template, self.cover().spread);
        Measures {
            pages: self.plan.pages.len(),
            bound_pages: self.plan.bound_pages(template),
            page: [template.page.width, template.page.height],
            is_booklet: template.page.booklet,
            printer: Some(template.printer.name.clone()).filter(|name| !name.is_empty()),
            paper: template.printer.paper,
            spine: spread.spine.width,
            cover: [spread.paper.width, spread.paper.height],
        }
    }
}
