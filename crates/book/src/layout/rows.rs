//! The rows of the contents and of the hints.

use sudoku_press_common::Result;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Kind, Variant};

use super::design::Design;
use super::frame::text_body;
use super::text::{Block, LEADING};
use crate::geometry::{Length, Rect};
use crate::page::{Folio, Style};
use crate::template::Template;

/// The width in ems of a long hint, which decides how many lines each is given.
const LONG_HINT: f64 = 42.0;

pub fn entry_height(template: &Template) -> Length {
    template.typeface.text_size * 2.6
}

pub fn entries_per_page(template: &Template) -> usize {
    ((text_body(template, Folio::at(0)).height / entry_height(template)) as usize).max(1)
}

/// The space for the first hint of a page: for its puzzle's name, and for its text.
pub fn hint_columns(template: &Template, body: Rect) -> (Rect, Rect) {
    let size = template.typeface.text_size;
    let name = (size * 6.5).min(body.width * 0.3);
    let lines = (size * LONG_HINT / (body.width - name)).ceil();
    let row = Rect { height: (size * LEADING * lines).min(body.height), ..body };
    (
        Rect { width: name - size * 0.5, ..row },
        Rect { left: row.left + name, width: row.width - name, ..row },
    )
}

pub fn hint_step(template: &Template, row: Rect) -> Length {
    row.height + template.typeface.text_size * 0.6
}

/// What heads each page of hints in a book of `kinds`, and the rest of the page's `body`.
pub fn hint_notes(design: &Design, kinds: &[Kind], body: Rect) -> Result<(Block, Rect)> {
    let Template { words, typeface, .. } = &design.template;
    let notes = [
        (&words.steps.overlap_note, kinds.iter().any(|kind| kind.is_overlapping())),
        (&words.steps.cage_note, kinds.iter().any(|it| it.variants().contains(Variant::Killer))),
    ];
    let notes = Vec::from_iter(notes.iter().filter(|note| note.1).map(|note| note.0.as_str()));
    let style = Style::regular(typeface.small_size);
    let notes = design.fit(&notes.join("\n"), style, body.band(0.0, 0.5))?;
    let space = if notes.lines.is_empty() { Length::ZERO } else { typeface.text_size };
    let rest = body.below(body.top + notes.height() + space);
    Ok((notes, rest))
}

pub fn hints_per_page(design: &Design, kinds: &[Kind]) -> Result<usize> {
    let template = &design.template;
    let (_, body) = hint_notes(design, kinds, text_body(template, Folio::at(0)))?;
    Ok(((body.height / hint_step(template, hint_columns(template, body).0)) as usize).max(1))
}
