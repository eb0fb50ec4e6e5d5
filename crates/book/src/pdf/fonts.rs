//! Embedding the glyphs that a PDF shows, and no others.

use std::collections::BTreeMap;

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use allsorts::tables::FontTableProvider;
use allsorts::tag;
use lopdf::{Dictionary, Document, Object, dictionary};
use printpdf::{FontId, cff_charset_gid_to_cid_map, generate_cmap_string};
use sha2::{Digest, Sha256};
use sudoku_press_common::Result;
use sudoku_press_common::internal::Context;

use super::objects::{compressed, thousandths};
use crate::font::{Font, FontResult, Fonts, font_error};
use crate::page::Weight;

/// What has been shown of a book's fonts.
pub struct Subsets<'a> {
    regular: Subset<'a>,
    bold: Option<Subset<'a>>,
}

impl<'a> Subsets<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        let bold = fonts.has_bold().then(|| Subset::new("B", fonts.get(Weight::Bold)));
        Self { regular: Subset::new("R", fonts.get(Weight::Regular)), bold }
    }

    pub fn of(&mut self, weight: Weight) -> &mut Subset<'a> {
        self.bold.as_mut().filter(|_| weight == Weight::Bold).unwrap_or(&mut self.regular)
    }

    /// Adds the fonts to `document`, and returns them by the names that pages use.
    pub fn embed(self, document: &mut Document) -> Result<Dictionary> {
        let mut fonts = Dictionary::new();
        for subset in
            [self.regular].into_iter().chain(self.bold).filter(|subset| !subset.shown.is_empty())
        {
            let font = subset
                .embed(document)
                .map_err(font_error)
                .with_context(|| format!("cannot embed the font {}", subset.font.name))?;
            fonts.set(subset.name, document.add_object(font));
        }
        Ok(fonts)
    }
}

/// Glyphs are numbered as they are first shown, so a page is finished before the subset is known.
pub struct Subset<'a> {
    /// The name in content streams.
    pub name: &'static str,
    font: &'a Font,
    /// A CID-keyed font keeps its own codes in a subset.
    own_codes: Option<BTreeMap<u16, u16>>,
    /// The font's index of each glyph of the subset. The first is the one for missing characters.
    glyphs: Vec<u16>,
    /// The code of each character, and its width in ems.
    shown: BTreeMap<char, (u16, f64)>,
}

impl<'a> Subset<'a> {
    fn new(name: &'static str, font: &'a Font) -> Self {
        let own_codes = cff_charset_gid_to_cid_map(&font.parsed.original_bytes, 0);
        Self { name, font, own_codes, glyphs: vec![0], shown: BTreeMap::new() }
    }

    /// The code that shows `character`, and its width in ems.
    pub fn show(&mut self, character: char) -> Result<(u16, f64)> {
        if let Some(&known) = self.shown.get(&character) {
            return Ok(known);
        }
        let glyph = self.font.glyph(character)?;
        let place =
            self.glyphs.iter().position(|&index| index == glyph.index).unwrap_or_else(|| {
                self.glyphs.push(glyph.index);
                self.glyphs.len() - 1
            });
        let own = self.own_codes.as_ref().and_then(|codes| codes.get(&glyph.index).copied());
        // Rounded as the file states it, so that shifts make up for the difference.
        let shown = (own.unwrap_or(place as u16), thousandths(glyph.advance) as f64 / 1000.0);
        self.shown.insert(character, shown);
        Ok(shown)
    }

    fn embed(&self, document: &mut Document) -> FontResult<Dictionary> {
        let parsed = &self.font.parsed;
        let tables =
            ReadScope::new(&parsed.original_bytes).read::<FontData<'_>>()?.table_provider(0)?;
        let program = subset(&tables, &self.glyphs, &SubsetProfile::Pdf, CmapTarget::Unicode)?;
        // Six capitals tell one subset of a font from another.
        let tag: String =
            Sha256::digest(&program)[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        let name = format!("{tag}+{}", self.font.name);

        let mut descriptor = self.descriptor(&name);
        let mut glyphs =
            dictionary! { "Type" => "Font", "BaseFont" => name.as_str(), "W" => self.widths() };
        if tables.has_table(tag::CFF) {
            let subset = ReadScope::new(&program).read::<FontData<'_>>()?.table_provider(0)?;
            let file = compressed(
                dictionary! { "Subtype" => "CIDFontType0C" },
                &subset.read_table_data(tag::CFF)?,
            )?;
            descriptor.set("FontFile3", document.add_object(file));
            glyphs.set("Subtype", "CIDFontType0");
        } else {
            let file = compressed(dictionary! { "Length1" => program.len() as i64 }, &program)?;
            descriptor.set("FontFile2", document.add_object(file));
            glyphs.set("Subtype", "CIDFontType2");
            glyphs.set("CIDToGIDMap", "Identity");
        }
        glyphs.set("FontDescriptor", document.add_object(descriptor));
        let (registry, ordering) =
            (Object::string_literal("Adobe"), Object::string_literal("Identity"));
        glyphs.set(
            "CIDSystemInfo",
            dictionary! { "Registry" => registry, "Ordering" => ordering, "Supplement" => 0 },
        );

        // Where characters share a glyph, the last entry wins, and that should be the plainest.
        let meanings =
            self.shown.iter().rev().map(|(character, &(code, _))| (code, character.to_string()));
        let map = generate_cmap_string(parsed, &FontId(tag), &meanings.collect::<Vec<_>>());
        Ok(dictionary! {
            "Type" => "Font",
            "Subtype" => "Type0",
            "BaseFont" => name.as_str(),
            "Encoding" => "Identity-H",
            "DescendantFonts" => vec![document.add_object(glyphs).into()],
            "ToUnicode" => document.add_object(compressed(Dictionary::new(), map.as_bytes())?),
        })
    }

    fn widths(&self) -> Vec<Object> {
        let widths: BTreeMap<u16, f64> = self.shown.values().copied().collect();
        let entry =
            |(code, width): (u16, f64)| [code.into(), vec![thousandths(width).into()].into()];
        widths.into_iter().flat_map(entry).collect()
    }

    fn descriptor(&self, name: &str) -> Dictionary {
        /// The flag of a font whose glyphs are not all in the standard Latin set.
        const SYMBOLIC: i64 = 4;
        let (lines, bounds) = (&self.font.parsed.font_metrics, &self.font.parsed.pdf_font_metrics);
        let corners = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max];
        let scaled = |units: i16| Object::from(thousandths(self.font.ems(units)));
        dictionary! {
            "Type" => "FontDescriptor",
            "FontName" => name,
            "Flags" => SYMBOLIC,
            "FontBBox" => corners.map(scaled).to_vec(),
            "Ascent" => scaled(lines.ascent),
            "Descent" => scaled(lines.descent),
            // Readers need these three only to imitate a font that is not embedded.
            "ItalicAngle" => 0,
            "CapHeight" => 700,
            "StemV" => 80,
        }
    }
}
