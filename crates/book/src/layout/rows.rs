//! The rows of the contents and of the hints.

use super::frame::text_body;
use super::text::LEADING;
use crate::geometry::{Length, Rect};
use crate::page::Folio;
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

pub fn hints_per_page(template: &Template) -> usize {
    let body = text_body(template, Folio::at(0));
    ((body.height / hint_step(template, hint_columns(template, body).0)) as usize).max(1)
}
