//! The fonts of a book, and which of them sets a character.

mod file;

use std::path::{Path, PathBuf};

pub use file::{Font, ShapedGlyph};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, Suspect, error};
use sudoku_press_templates::{BOLD_FONT, REGULAR_FONT};

use crate::page::{Cut, FontIndex, Weight};

/// The contents of a regular font's file, and of a bold one's.
pub type FontFiles = (Vec<u8>, Option<Vec<u8>>);

/// The maker's fonts, and the built-in ones for what those lack.
pub struct Fonts {
    all: Vec<Font>,
    /// Each from the first choice to the last.
    regular: Vec<FontIndex>,
    bold: Vec<FontIndex>,
    italic: Option<FontIndex>,
}

impl Fonts {
    /// From the `paths` of the regular, the bold and the italic one, unless others are `given`.
    pub fn load(paths: [&PathBuf; 3], given: Option<&FontFiles>) -> Result<Self> {
        let mut all = Vec::new();
        let mut add = |font: Font| {
            all.push(font);
            FontIndex(all.len() - 1)
        };
        let open = |path: &Path| (path != Path::new("")).then(|| Font::open(path)).transpose();
        let parse = |bytes: &Vec<u8>| Font::parse(bytes).context("cannot use the font");
        let (regular, bold, italic) = match given {
            Some((regular, bold)) => {
                (Some(parse(regular)?), bold.as_ref().map(parse).transpose()?, None)
            }
            None => (open(paths[0])?, open(paths[1])?, open(paths[2])?),
        };
        let [regular, bold, italic] = [regular, bold, italic].map(|font| font.map(&mut add));
        let is_one_weight = regular.is_some() && bold.is_none();
        let regular = Vec::from_iter(regular.into_iter().chain([add(Font::parse(REGULAR_FONT)?)]));
        let bold = match is_one_weight {
            true => regular.clone(),
            false => bold.into_iter().chain([add(Font::parse(BOLD_FONT)?)]).collect(),
        };
        Ok(Self { all, regular, bold, italic })
    }

    pub fn has_bold(&self) -> bool {
        self.bold != self.regular
    }

    pub fn get(&self, index: FontIndex) -> &Font {
        &self.all[index.0]
    }

    /// The first choice, if `index` is a built-in font that stands in for it.
    pub fn replaced_by(&self, index: FontIndex) -> Option<&Font> {
        let mut lists = [&self.regular, &self.bold].into_iter();
        lists.find(|list| list[1..].contains(&index)).map(|list| self.get(list[0]))
    }

    /// What sets `character`. Without an italic font, the upright one is slanted.
    pub fn choose(&self, character: char, weight: Weight, is_italic: bool) -> Result<Cut> {
        let upright = match weight {
            Weight::Regular => &self.regular,
            Weight::Bold => &self.bold,
        };
        let italic = self.italic.filter(|_| is_italic && weight == Weight::Regular);
        let mut choices = italic.into_iter().chain(upright.iter().copied());
        let font = choices.find(|&font| self.get(font).has(character)).ok_or_else(|| {
            error!(
                "{}the font {} has no `{}` (U+{:04X}); leave it out, or name a font that has it \
                 under [type] in a template",
                Suspect::Text(&character.to_string()),
                self.get(upright[0]).name,
                character.escape_debug(),
                u32::from(character)
            )
        })?;
        Ok(Cut { font, is_slanted: is_italic && italic != Some(font) })
    }
}
