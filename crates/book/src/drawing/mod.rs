//! Drawing a page, or a part of one, as SVG or PNG.

mod layer;
mod png;
mod surface;
mod svg;

use layer::Layer;
use sudoku_press_common::Result;

use crate::colour::ColourModel;
use crate::font::Fonts;
use crate::geometry::{Length, Rect};
use crate::page::{Ink, Page};

/// What a page shows within a window, with its text as outlines.
pub struct Drawing {
    layers: Vec<Layer>,
    window: Rect,
}

impl Drawing {
    pub fn of(page: &Page, window: Rect, fonts: &Fonts) -> Result<Self> {
        let mut layers = Vec::new();
        for mark in &page.marks {
            layers.extend(Layer::all(mark, fonts)?);
        }
        Ok(Self { layers, window })
    }

    /// As it looks when it is printed in `colours`.
    pub fn printed_in(mut self, colours: ColourModel) -> Self {
        for layer in &mut self.layers {
            match layer {
                Layer::Inked { ink, .. } => *ink = Ink::Colour(colours.look(ink.rgb())),
                Layer::Pixels { bitmap, .. } => {
                    bitmap.pixels.iter_mut().for_each(|pixel| *pixel = colours.look(*pixel));
                }
            }
        }
        self
    }

    /// Scaled to `width`. It needs no font, and opens alike in every program.
    pub fn svg(&self, width: Length) -> Result<String> {
        svg::draw(&self.layers, self.window, width)
    }

    /// Scaled to `width`, at 300 dpi.
    pub fn grey_png(&self, width: Length) -> Result<Vec<u8>> {
        png::draw(&self.layers, self.window, width, ColourModel::Grey)
    }

    /// The same in colour.
    pub fn colour_png(&self, width: Length) -> Result<Vec<u8>> {
        png::draw(&self.layers, self.window, width, ColourModel::Rgb)
    }
}
