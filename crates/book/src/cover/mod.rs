//! The wrap-around cover: back, spine and front, from left to right.
//!
//! `spread` says where those lie. Each of the `designs` composes them from the parts that the other
//! files add to a [`Jacket`].

mod art;
mod back;
mod badge;
mod barcode;
mod card;
mod designs;
mod forms;
mod jacket;
mod lockup;
mod palette;
mod pose;
mod spine;
mod spread;
mod title;

use jacket::Jacket;
use spread::CoverSpread;
use sudoku_press_common::internal::{ensure, option};
use sudoku_press_common::{Result, Warning};

use crate::drawing::Drawing;
use crate::geometry::{DOTS_PER_INCH, Length};
use crate::impose::Imposition;
use crate::layout::design::Design;
use crate::outline::Item;
use crate::page::Page;
use crate::plan::pagination::Pagination;
use crate::template::Template;

/// The width and the height that KDP would like of a picture in its shop, in pixels.
const LISTING: [f64; 2] = [1600.0, 2560.0];
/// No design finds room in less.
const LEAST_ROOM: Length = Length::inches(2.0);

/// No paper is so many times as thick as another.
const UNLIKELY_SPINE: f64 = 1.6;

/// The forms in which a cover can be had.
#[derive(Clone, Copy, Debug, Default)]
pub struct Covers {
    /// Back, spine and front, as a PDF.
    pub wrap: bool,
    /// The front, as a PNG.
    pub front_picture: bool,
}

impl Covers {
    pub(crate) fn any(self) -> bool {
        self.wrap || self.front_picture
    }

    /// As much of `cover` as they show.
    pub(crate) fn page(
        self,
        cover: &Cover,
        items: Option<&[Item]>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Page> {
        if self.wrap { cover.page(items, warnings) } else { cover.front(items) }
    }
}

pub struct Cover<'a> {
    design: &'a Design,
    plan: &'a Pagination,
    pub spread: CoverSpread,
}

impl<'a> Cover<'a> {
    pub fn new(design: &'a Design, plan: &'a Pagination) -> Self {
        let spread = CoverSpread::new(&design.template, plan.bound_pages(&design.template));
        Self { design, plan, spread }
    }

    pub fn imposition(&self) -> Imposition {
        Imposition::single(self.spread.trim, self.spread.bleed)
    }

    /// The front of its `page` as a PNG: at 300 dpi, or as much finer as a shop's listing needs.
    pub fn front_picture(&self, page: &Page) -> Result<Vec<u8>> {
        let front = self.spread.front;
        let [wide, high] = LISTING.map(|it| Length::inches(it / f64::from(DOTS_PER_INCH)));
        let width = front.width.max(wide).max(high * (front.width / front.height));
        Drawing::of(page, front, &self.design.fonts)?.colour_png(width)
    }

    /// The whole cover of a book of `items`, which a rehearsal lacks.
    ///
    /// A spine that is too thin for text is noted in `warnings`. All else is a doubt of the design's.
    pub fn page(&self, items: Option<&[Item]>, warnings: &mut Vec<Warning>) -> Result<Page> {
        let (jacket, mut page) = (self.jacket(items)?, Page::default());
        if !jacket.finished_art(&mut page) {
            let composition = designs::named(self.design.template.book.cover_design);
            composition.ground(&jacket, &mut page);
            composition.back(&jacket, &mut page)?;
            match jacket.spine_room() {
                Some(room) => composition.spine(&jacket, &mut page, room)?,
                None => warnings.extend(jacket.bare_spine()),
            }
            composition.front(&jacket, &mut page)?;
        }
        jacket.barcode(&mut page)?;
        self.doubt_measures();
        Ok(page)
    }

    /// The same with the front alone, so that nothing is said of a spine or a bar code.
    pub fn front(&self, items: Option<&[Item]>) -> Result<Page> {
        let (jacket, mut page) = (self.jacket(items)?, Page::default());
        if !jacket.finished_art(&mut page) {
            let composition = designs::named(self.design.template.book.cover_design);
            composition.ground(&jacket, &mut page);
            composition.front(&jacket, &mut page)?;
        }
        Ok(page)
    }

    fn jacket<'b>(&'b self, items: Option<&'b [Item]>) -> Result<Jacket<'b>> {
        let room = self.spread.front_room;
        ensure!(
            room.width.min(room.height) >= LEAST_ROOM,
            "the cover's margin leaves less than two inches; check [cover] in the template"
        );
        Ok(Jacket::new(self.design, self.plan, self.spread, items.unwrap_or_default()))
    }

    fn doubt_measures(&self) {
        let Template { book, cover, page, printer, .. } = &self.design.template;
        if cover.spine_is_estimate && book.spine.is_none() {
            self.design.doubt("the spine's width", || {
                format!(
                    "the spine of {:.3} in is only an estimate; ask {} for the width of {} pages, \
                     and give it with {}",
                    self.spread.spine.width.in_inches(),
                    printer.who(),
                    self.spread.pages,
                    option("spine")
                )
            });
        }
        if let Some(doubt) = book.spine.and_then(|given| self.doubt_of_spine(given)) {
            self.design.doubt("the given spine", || format!("{} {doubt}", option("spine")));
        }
        if page.booklet && cover.bleed > self.spread.bleed {
            self.design.doubt("the cover's bleed", || {
                "a booklet's cover has to fit the paper of its pages, so `bleed` under [cover] is \
                 left out; set it to \"0in\""
                    .to_owned()
            });
        }
    }

    /// What is wrong with the width that the maker has `given` the spine.
    fn doubt_of_spine(&self, given: Length) -> Option<String> {
        let (template, pages) = (&self.design.template, self.spread.pages);
        if template.page.booklet {
            return Some("is left out, since a booklet's cover is a folded sheet".to_owned());
        }
        let reckoned = CoverSpread::spine_of(template, pages);
        (given.max(reckoned) > given.min(reckoned) * UNLIKELY_SPINE + Length::mm(1.0)).then(|| {
            let [given, reckoned] = [given, reckoned].map(Length::in_inches);
            format!(
                "is {given:.3} in, where {pages} pages make about {reckoned:.3} in; check its unit"
            )
        })
    }
}
