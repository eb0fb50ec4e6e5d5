//! Drawing a page, or a part of one, as SVG or PNG.

mod figure;
mod png;
mod surface;
mod svg;

use figure::Figure;
use sudoku_press_common::Result;

use crate::colour::ColourModel;
use crate::font::Fonts;
use crate::geometry::{Length, Rect};
use crate::page::{Ink, Page};

/// What a page shows within a window, with its text as outlines.
pub struct Drawing {
    figures: Vec<Figure>,
    window: Rect,
}

impl Drawing {
    pub fn of(page: &Page, window: Rect, fonts: &Fonts) -> Result<Self> {
        let mut figures = Vec::new();
        for mark in &page.marks {
            figures.extend(Figure::all(mark, fonts)?);
        }
        Ok(Self { figures, window })
    }

    /// As it looks when it is printed in `colours`.
    pub fn printed_in(mut self, colours: ColourModel) -> Self {
        for figure in &mut self.figures {
            match figure {
                Figure::Inked { ink, .. } => *ink = Ink::Colour(colours.look(ink.rgb())),
                Figure::Pixels { bitmap, .. } => {
                    bitmap.pixels.iter_mut().for_each(|pixel| *pixel = colours.look(*pixel));
                }
            }
        }
        self
    }

    /// Scaled to `width`. It needs no font, and opens alike in every program.
    pub fn svg(&self, width: Length) -> Result<String> {
        svg::draw(&self.figures, self.window, width)
    }

    /// Scaled to `width`, at 300 dpi.
    pub fn grey_png(&self, width: Length) -> Result<Vec<u8>> {
        png::draw(&self.figures, self.window, width, ColourModel::Grey)
    }

    /// The same in colour.
    pub fn colour_png(&self, width: Length) -> Result<Vec<u8>> {
        png::draw(&self.figures, self.window, width, ColourModel::Rgb)
    }
}
