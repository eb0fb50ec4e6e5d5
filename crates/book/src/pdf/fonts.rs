//! Embedding the glyphs that a PDF shows, and no others.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use allsorts::tables::FontTableProvider;
use allsorts::tag;
use lopdf::{Dictionary, Document, Object, dictionary};
use printpdf::{FontId, cff_charset_gid_to_cid_map, generate_cmap_string};
use sha2::{Digest, Sha256};
use sudoku_press_common::internal::{Context, Says, error};
use sudoku_press_common::{Result, Warning, WarningKind};

use super::objects::{compressed, thousandths};
use crate::font::{Font, Fonts};
use crate::page::FontIndex;

/// How many characters a warning lists.
const MOST_LISTED: usize = 12;

/// What has been shown of a book's fonts.
pub struct Subsets<'a> {
    fonts: &'a Fonts,
    used: BTreeMap<FontIndex, Subset<'a>>,
}

impl<'a> Subsets<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        Self { fonts, used: BTreeMap::new() }
    }

    pub fn of(&mut self, index: FontIndex) -> &mut Subset<'a> {
        self.used.entry(index).or_insert_with(|| Subset::new(self.fonts.get(index)))
    }

    /// Names what the built-in fonts show because the maker's lack it.
    pub fn stand_ins(&self) -> impl Iterator<Item = Warning> {
        self.used.iter().filter_map(|(&index, subset)| {
            let own = &self.fonts.replaced_by(index)?.name;
            let lacked = BTreeSet::from_iter(subset.shown.values().flat_map(|it| it.text.chars()));
            let listed = String::from_iter(lacked.iter().take(MOST_LISTED));
            let more = if lacked.len() > MOST_LISTED { " and more" } else { "" };
            Some(WarningKind::Doubtful.says(format!(
                "the font {own} lacks `{listed}`{more}, so {} stands in; to avoid that, name \
                 another under [type]",
                subset.font.name
            )))
        })
    }

    /// Adds the fonts to `document`, and returns them by the names that pages use.
    pub fn embed(self, document: &mut Document) -> Result<Dictionary> {
        let mut fonts = Dictionary::new();
        for (index, subset) in self.used {
            let font = subset
                .embed(document)
                .map_err(|cause| error!("{cause}"))
                .with_context(|| format!("cannot embed the font {}", subset.font.name))?;
            fonts.set(name(index), document.add_object(font));
        }
        Ok(fonts)
    }
}

/// What content streams call a font.
pub fn name(index: FontIndex) -> String {
    format!("F{}", index.0)
}

/// Glyphs are numbered as they are first shown, so a page is finished before the subset is known.
pub struct Subset<'a> {
    font: &'a Font,
    /// A CID-keyed font keeps its own codes in a subset.
    own_codes: Option<BTreeMap<u16, u16>>,
    /// The font's index of each glyph of the subset. The first is the one for missing characters.
    glyphs: Vec<u16>,
    shown: BTreeMap<u16, ShownGlyph>,
}

/// A glyph as the file has it.
pub struct ShownGlyph {
    pub code: u16,
    /// In ems, and rounded as the file states it, so that shifts make up for the difference.
    pub width: f64,
    /// What a reader takes it for: the text that it first showed.
    pub text: String,
}

impl<'a> Subset<'a> {
    fn new(font: &'a Font) -> Self {
        let own_codes = cff_charset_gid_to_cid_map(&font.parsed.original_bytes, 0);
        Self { font, own_codes, glyphs: vec![0], shown: BTreeMap::new() }
    }

    /// The font's glyph at `index`, which here shows `text` or a part of it.
    pub fn show(&mut self, index: u16, text: &str) -> &ShownGlyph {
        self.shown.entry(index).or_insert_with(|| {
            self.glyphs.extend((index != 0).then_some(index));
            let place = if index == 0 { 0 } else { self.glyphs.len() as u16 - 1 };
            let own = self.own_codes.as_ref().and_then(|codes| codes.get(&index).copied());
            let width = thousandths(self.font.advance(index)) as f64 / 1000.0;
            ShownGlyph { code: own.unwrap_or(place), width, text: text.to_owned() }
        })
    }

    /// The font libraries have many types of error, and all mean that the file is damaged.
    fn embed(&self, document: &mut Document) -> Result<Dictionary, Box<dyn Error>> {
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

        let meanings = self.shown.values().map(|it| (it.code, it.text.clone()));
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
        let widths: BTreeMap<u16, f64> =
            self.shown.values().map(|it| (it.code, it.width)).collect();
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
