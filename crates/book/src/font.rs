//! Fonts: which characters they have, how wide those are, and the outlines of those in grids.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use allsorts::binary::read::ReadScope;
use allsorts::cff::CFF;
use allsorts::cff::outline::CFFOutlines;
use allsorts::font::MatchingPresentation;
use allsorts::font_data::FontData;
use allsorts::gsub::FeatureMask;
use allsorts::outline::{OutlineBuilder, OutlineSink};
use allsorts::pathfinder_geometry::line_segment::LineSegment2F;
use allsorts::pathfinder_geometry::vector::Vector2F;
use allsorts::tables::glyf::{GlyfVisitorContext, LocaGlyf};
use allsorts::tables::loca::{self, LocaTable};
use allsorts::tables::{FontTableProvider, HeadTable, MaxpTable, NameTable};
use allsorts::tag;
use printpdf::ParsedFont;
use sudoku_press_common::internal::{Context, bail, ensure, error};
use sudoku_press_common::{Error, Result};
use sudoku_press_templates::{BOLD_FONT, REGULAR_FONT};
use tiny_skia::PathBuilder;

use crate::options::FontFiles;
use crate::page::Weight;
use crate::template::Typeface;

/// Larger than any font, the Chinese and Japanese collections included.
const MOST_BYTES: u64 = 128 << 20;
/// All that a grid can show: digits, sums and the letters of an XV.
const IN_GRIDS: &str = "0123456789ABCDEFGVX";

/// The font libraries have many types of error, and all mean that the file is damaged.
pub type FontResult<T> = Result<T, Box<dyn std::error::Error>>;

/// What a font library said, as an error of ours.
pub fn font_error(cause: Box<dyn std::error::Error>) -> Error {
    error!("{cause}")
}

/// The fonts of a book.
pub struct Fonts {
    regular: Font,
    bold: Option<Font>,
}

impl Fonts {
    pub fn load(typeface: &Typeface, given: Option<&FontFiles>) -> Result<Self> {
        if let Some((regular, bold)) = given {
            let parse = |bytes: &Vec<u8>| Font::parse(bytes).context("cannot use the font");
            return Ok(Self {
                regular: parse(regular)?,
                bold: bold.as_ref().map(parse).transpose()?,
            });
        }
        let own = |path: &Path| (path != Path::new("")).then(|| Font::open(path)).transpose();
        Ok(match (own(&typeface.regular)?, own(&typeface.bold)?) {
            (Some(regular), bold) => Self { regular, bold },
            (None, bold) => Self {
                regular: Font::parse(REGULAR_FONT)?,
                bold: Some(bold.map_or_else(|| Font::parse(BOLD_FONT), Ok)?),
            },
        })
    }

    pub fn has_bold(&self) -> bool {
        self.bold.is_some()
    }

    pub fn get(&self, weight: Weight) -> &Font {
        self.bold.as_ref().filter(|_| weight == Weight::Bold).unwrap_or(&self.regular)
    }
}

/// A font. Its measures are in ems, which are shares of the type size.
pub struct Font {
    /// The PostScript name.
    pub name: String,
    pub parsed: ParsedFont,
    /// The outline of each character of grids that it has, in font units with y upwards.
    outlines: BTreeMap<char, tiny_skia::Path>,
}

/// A character as a font has it.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub index: u16,
    pub advance: f64,
}

impl Font {
    fn open(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
            .with_context(|| {
                format!("cannot read the font {} (its path starts at the template)", path.display())
            })?;
        Self::parse(&bytes)
            .with_context(|| format!("cannot use {}; give a TTF or OTF font", path.display()))
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        Self::from_tables(bytes).map_err(font_error)
    }

    fn from_tables(bytes: &[u8]) -> FontResult<Self> {
        let parsed = ParsedFont::from_bytes(bytes, 0, &mut Vec::new())
            .filter(|font| font.units_per_em > 0)
            .context("it is not a font, or is damaged")?;
        let tables = ReadScope::new(bytes).read::<FontData<'_>>()?.table_provider(0)?;
        let names = tables.read_table_data(tag::NAME)?;
        let name = ReadScope::new(&names)
            .read::<NameTable<'_>>()?
            .string_for_id(NameTable::POSTSCRIPT_NAME);
        let mut name = name.unwrap_or_else(|| "Font".to_owned());
        name.retain(|symbol| symbol.is_ascii_alphanumeric() || symbol == '-');

        let mut font = Self { name, parsed, outlines: BTreeMap::new() };
        font.outlines = if tables.has_table(tag::CFF) {
            let table = tables.read_table_data(tag::CFF)?;
            font.trace(CFFOutlines { table: &ReadScope::new(&table).read::<CFF<'_>>()? })?
        } else {
            ensure!(
                tables.has_table(tag::GLYF),
                "it has no plain outlines; use its static version"
            );
            font.trace(GlyfVisitorContext::new(&mut true_type_outlines(&tables)?, None))?
        };
        Ok(font)
    }

    fn trace(
        &self,
        mut source: impl OutlineBuilder,
    ) -> FontResult<BTreeMap<char, tiny_skia::Path>> {
        let mut outlines = BTreeMap::new();
        for character in IN_GRIDS.chars() {
            let mut pen = Pen(PathBuilder::new());
            if let Ok(glyph) = self.glyph(character)
                && source.visit(glyph.index, None, &mut pen).is_err()
            {
                bail!("its `{character}` is damaged");
            }
            outlines.extend(pen.0.finish().map(|outline| (character, outline)));
        }
        Ok(outlines)
    }

    /// Font units as ems.
    pub fn ems(&self, units: impl Into<f64>) -> f64 {
        units.into() / f64::from(self.parsed.units_per_em)
    }

    pub fn glyph(&self, character: char) -> Result<Glyph> {
        let index = self.parsed.lookup_glyph_index(character.into()).filter(|&index| index != 0);
        let index = index.with_context(|| self.lacks(character))?;
        Ok(Glyph { index, advance: self.ems(self.parsed.get_glyph_width(index).unwrap_or(0)) })
    }

    /// What to add to the width of each character of `text`, where the font has a glyph for each.
    pub fn kerning(&self, text: &str) -> Option<Vec<f64>> {
        let file = ReadScope::new(&self.parsed.original_bytes).read::<FontData<'_>>().ok()?;
        let mut font = allsorts::Font::new(file.table_provider(0).ok()?).ok()?;
        let glyphs = font.map_glyphs(text, tag::LATN, MatchingPresentation::NotRequired);
        let shaped =
            font.shape(glyphs, tag::LATN, None, FeatureMask::empty(), &[], None, true).ok()?;
        let shifts = shaped.iter().map(|glyph| self.ems(glyph.kerning));
        (shaped.len() == text.chars().count()).then(|| shifts.collect())
    }

    pub fn outline(&self, character: char) -> Result<&tiny_skia::Path> {
        self.outlines.get(&character).with_context(|| self.lacks(character))
    }

    /// How far the middle of the ink of `character` is from its origin: to the right, and upwards.
    pub fn centre(&self, character: char) -> Result<(f64, f64)> {
        let ink = self.outline(character)?.bounds();
        let middle = |from, to| (self.ems(from) + self.ems(to)) / 2.0;
        Ok((middle(ink.left(), ink.right()), middle(ink.top(), ink.bottom())))
    }

    fn lacks(&self, character: char) -> String {
        format!(
            "the font {} has no `{}` (U+{:04X}); leave it out, or name a font that has it under \
             [type] in a template",
            self.name,
            character.escape_debug(),
            u32::from(character)
        )
    }
}

fn true_type_outlines(tables: &impl FontTableProvider) -> FontResult<LocaGlyf> {
    let head = ReadScope::new(&tables.read_table_data(tag::HEAD)?).read::<HeadTable>()?;
    let maxp = ReadScope::new(&tables.read_table_data(tag::MAXP)?).read::<MaxpTable>()?;
    let offsets = tables.read_table_data(tag::LOCA)?;
    let offsets = ReadScope::new(&offsets)
        .read_dep::<LocaTable<'_>>((maxp.num_glyphs, head.index_to_loc_format))?;
    let outlines = tables.read_table_data(tag::GLYF)?.into();
    Ok(LocaGlyf::loaded(loca::owned::LocaTable::from(&offsets), outlines))
}

struct Pen(PathBuilder);

impl OutlineSink for Pen {
    fn move_to(&mut self, to: Vector2F) {
        self.0.move_to(to.x(), to.y());
    }

    fn line_to(&mut self, to: Vector2F) {
        self.0.line_to(to.x(), to.y());
    }

    fn quadratic_curve_to(&mut self, via: Vector2F, to: Vector2F) {
        self.0.quad_to(via.x(), via.y(), to.x(), to.y());
    }

    fn cubic_curve_to(&mut self, via: LineSegment2F, to: Vector2F) {
        self.0.cubic_to(via.from_x(), via.from_y(), via.to_x(), via.to_y(), to.x(), to.y());
    }

    fn close(&mut self) {
        self.0.close();
    }
}
