//! The pages that explain each variant of the book.

use std::ops::Range;

use sudoku_press_common::Result;

use crate::layout::frame::Frame;
use crate::layout::primer::Primer;
use crate::plan::pagination::Pagination;

pub fn page(frame: &mut Frame<'_>, plan: &Pagination, variants: Range<usize>) -> Result<()> {
    let (design, template) = (frame.design, &frame.design.template);
    let mut rest = frame.around_text(&template.words.rules_heading)?;
    for primer in &Primer::all(design, &plan.explained())?[variants] {
        primer.put(design, &mut frame.page, rest)?;
        rest = rest.below(rest.top + primer.height() + Primer::gap(template));
    }
    Ok(())
}
