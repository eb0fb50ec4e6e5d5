//! A text before and after it is turned into glyphs.

use std::ops::Range;

use unicode_bidi::Level;

use crate::font::ShapedGlyph;
use crate::page::{Cut, Folio, Weight};
use crate::symbols::Emblem;

/// Words that are set alike.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TextSpan {
    pub text: String,
    pub is_bold: bool,
    pub is_italic: bool,
    /// The page that they lead to.
    pub link: Option<Folio>,
}

impl TextSpan {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn bold(text: impl Into<String>) -> Self {
        Self { is_bold: true, ..Self::plain(text) }
    }
}

/// What may follow a letter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    Fixed,
    MayBreak,
    MustBreak,
}

/// The least piece of a line: glyphs that show some characters together.
#[derive(Clone)]
pub struct Letter {
    pub text: Range<usize>,
    pub glyphs: Range<usize>,
    /// In ems.
    pub width: f64,
    /// Its place among the [`Shaped::stretches`].
    pub stretch: usize,
    pub is_space: bool,
    pub joint: Joint,
}

/// What shows some characters.
#[derive(Clone)]
pub enum Imprint {
    Font(Cut),
    Drawn(Emblem),
    /// The end of a paragraph.
    Nothing,
}

/// Characters of one span, font, script and direction.
pub struct Stretch {
    pub imprint: Imprint,
    pub weight: Weight,
    pub level: Level,
    /// Whether its paragraph starts at the right.
    pub is_in_right_to_left: bool,
    pub link: Option<Folio>,
}

/// A text of any length, with its letters in the order of reading.
#[derive(Default)]
pub struct Shaped {
    pub text: String,
    pub letters: Vec<Letter>,
    pub glyphs: Vec<ShapedGlyph>,
    pub stretches: Vec<Stretch>,
    /// Whether it is in a script with marks above and below its letters.
    pub is_tall: bool,
}
