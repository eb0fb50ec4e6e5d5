//! The symbols that are drawn, and not written.

use std::collections::BTreeMap;

use sudoku_press_common::Result;
use sudoku_press_core::Size;

use crate::drawing::Drawing;
use crate::geometry::{Length, Rect};
use crate::layout::design::Design;
use crate::page::{Page, Style};

/// At this size a picture has as many pixels as a cell on a sharp screen.
const SIDE: Length = Length::points(32.0);

/// The SVG of each, by the character that stands for it in a text.
pub fn emblems(design: &Design) -> Result<BTreeMap<char, String>> {
    let (symbols, area) = (&design.symbols, Rect::sized(SIDE, SIDE));
    let mut all = BTreeMap::new();
    for digit in Size::Sixteen.digits().iter() {
        let character = symbols.text(symbols.own, digit).chars().next().unwrap_or_default();
        if let Some(emblem) = symbols.emblem(character) {
            let mut page = Page::default();
            emblem.draw(&mut page, area.centre(), SIDE, Style::bold(SIDE));
            all.insert(character, Drawing::of(&page, area, &design.fonts)?.svg(SIDE)?);
        }
    }
    Ok(all)
}
