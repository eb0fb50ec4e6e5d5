//! What every page is laid out with.

use sudoku_press_common::Result;

use crate::font::Fonts;
use crate::options::BookOptions;
use crate::page::Face;
use crate::template::{GridStyle, Template};

/// A template with its fonts.
pub struct Design {
    pub template: Template,
    pub fonts: Fonts,
}

impl Design {
    pub fn new(template: Template, options: &BookOptions) -> Result<Self> {
        let own_fonts = options.template.as_ref().and_then(|source| source.fonts.as_deref());
        Ok(Self { fonts: Fonts::load(&template.typeface, own_fonts)?, template })
    }

    pub fn grid_style(&self, face: Face) -> &GridStyle {
        match face {
            Face::Puzzle => &self.template.puzzles,
            Face::Solution => &self.template.solutions,
        }
    }
}
