//! The pages that explain each variant of the book.

use sudoku_press_common::Result;
use sudoku_press_core::{Size, Variant};

use crate::layout::frame::Frame;
use crate::layout::primer::Primer;

pub fn page(frame: &mut Frame<'_>, variants: &[(Variant, Size)]) -> Result<()> {
    let (design, template) = (frame.design, &frame.design.template);
    let mut rest = frame.around_text(&template.words.rules_heading)?;
    for &(variant, size) in variants {
        let primer = Primer::new(design, variant, size)?;
        primer.put(design, &mut frame.page, rest)?;
        rest = rest.below(rest.top + primer.height() + Primer::gap(template));
    }
    Ok(())
}
