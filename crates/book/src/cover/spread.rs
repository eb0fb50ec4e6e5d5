//! Where back, spine and front lie on the paper.

use crate::geometry::{Length, Point, Rect};
use crate::template::Template;

/// What Lulu keeps for its bar code. Templates that version 1 wrote out state less.
const LULU_BARCODE: [Length; 2] = [Length::inches(3.622), Length::inches(1.26)];

/// A cover's parts, measured from the top left of what is seen of it.
#[derive(Clone, Copy)]
pub struct CoverSpread {
    /// Those that are bound in it. A leaf has two, printed or not.
    pub pages: usize,
    pub bleed: Length,
    /// All of it, with its bleed.
    pub paper: Rect,
    /// What is left after cutting, or after wrapping it round the boards.
    pub trim: Rect,
    pub back: Rect,
    pub spine: Rect,
    pub front: Rect,
    /// Where text may stand: clear of edges, folds and hinges.
    pub back_room: Rect,
    pub front_room: Rect,
    pub barcode: Rect,
}

impl CoverSpread {
    pub fn new(template: &Template, bound_pages: usize) -> Self {
        let Template { book, cover, page, printer, .. } = template;
        let pages = bound_pages.next_multiple_of(2);
        // A booklet's cover is one more of its sheets, folded and stapled with them.
        let (bleed, width) = match page.booklet {
            true => (page.bleed, Length::ZERO),
            false => (cover.bleed, book.spine.unwrap_or(Self::spine_of(template, pages))),
        };
        let back = Rect::sized(
            page.width + cover.board_extra_width,
            page.height + cover.board_extra_height,
        );
        let spine = Rect { left: back.right(), width, ..back };
        let front = Rect { left: spine.right(), ..back };
        let trim = Rect { width: front.right(), ..back };

        let flat = Rect { width: back.width - cover.hinge, ..back };
        let back_room = flat.inset(cover.margin);
        let least = if printer.name == "Lulu" { LULU_BARCODE } else { [Length::ZERO; 2] };
        let (width, height) =
            (cover.barcode_width.max(least[0]), cover.barcode_height.max(least[1]));
        let corner = flat.inset(cover.barcode_margin);
        Self {
            pages,
            bleed,
            paper: trim.outset(bleed),
            trim,
            back,
            spine,
            front,
            back_room,
            front_room: back_room.moved(Point::new(front.left + cover.hinge, Length::ZERO)),
            barcode: Rect::new(corner.right() - width, corner.bottom() - height, width, height),
        }
    }

    /// The width that the template's formula gives the spine of so many `pages`.
    pub fn spine_of(template: &Template, pages: usize) -> Length {
        let cover = &template.cover;
        cover.page_thickness.on(template.printer.paper) * pages as f64 + cover.spine_extra
    }

    /// The front, with its bleed on three sides.
    pub fn front_to_edges(&self) -> Rect {
        Rect { left: self.front.left, width: self.paper.right() - self.front.left, ..self.paper }
    }

    /// The level that is a `share` of the way down the finished cover.
    pub fn level(&self, share: f64) -> Length {
        self.trim.height * share
    }
}
