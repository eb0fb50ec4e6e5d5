//! What every design draws, in this order.

use sudoku_press_common::Result;

use crate::cover::jacket::Jacket;
use crate::geometry::Rect;
use crate::page::Page;

pub trait Composition {
    /// What runs round the whole cover.
    fn ground(&self, jacket: &Jacket, page: &mut Page) {
        page.fill(jacket.spread.paper, jacket.palette.background);
    }

    fn back(&self, jacket: &Jacket, page: &mut Page) -> Result<()>;

    /// Only where the printer leaves `room` for text on it.
    fn spine(&self, jacket: &Jacket, page: &mut Page, room: Rect) -> Result<()>;

    fn front(&self, jacket: &Jacket, page: &mut Page) -> Result<()>;
}
