//! One font: the glyphs that it makes of a text, and their outlines.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use harfrust::font::name::NameId;
use harfrust::{Buffer, BufferFlags, Direction, ShapeOptions, ShapePlan, ShaperFont};
use printpdf::ParsedFont;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, ensure, error};
use tiny_skia::PathBuilder;

/// Larger than any font, the Chinese and Japanese collections included.
const MOST_BYTES: u64 = 128 << 20;

/// A font. Its measures are in ems, which are shares of the type size.
pub struct Font {
    /// The PostScript name.
    pub name: String,
    pub parsed: ParsedFont,
    shaper: harfrust::Font,
    /// Whether it has each ASCII character, which is asked of every character of a book.
    ascii: [bool; 128],
    /// One for each script and direction, since a plan costs more than shaping a caption.
    plans: Mutex<Vec<Arc<ShapePlan>>>,
}

/// A glyph as the shaper gives it.
#[derive(Clone, Copy)]
pub struct ShapedGlyph {
    pub index: u16,
    /// Where in the text the characters that it shows begin.
    pub cluster: usize,
    pub advance: f64,
    /// From the pen: to the right, and upwards.
    pub shift: (f64, f64),
}

impl Font {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
            .with_context(|| {
                format!("cannot read the font {} (its path starts at the template)", path.display())
            })?;
        Self::parse(&bytes)
            .with_context(|| format!("cannot use {}; give a TTF or OTF font", path.display()))
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self> {
        let parsed = ParsedFont::from_bytes(bytes, 0, &mut Vec::new());
        let (parsed, shaper) = (parsed.filter(|font| font.units_per_em > 0))
            .zip(harfrust::Font::new(bytes.to_vec(), 0))
            .context("it is not a font, or is damaged")?;
        ensure!(has_plain_outlines(bytes), "it has no plain outlines; use its static version");
        let name = shaper.names().get(NameId::POSTSCRIPT_NAME).and_then(|it| it.english_or_first());
        let mut name = name.map_or_else(|| "Font".to_owned(), |it| it.name().chars().collect());
        name.retain(|symbol| symbol.is_ascii_alphanumeric() || symbol == '-');
        let ascii = std::array::from_fn(|code| maps(&shaper, char::from(code as u8)));
        Ok(Self { name, parsed, shaper, ascii, plans: Mutex::default() })
    }

    /// Font units as ems.
    pub fn ems(&self, units: impl Into<f64>) -> f64 {
        units.into() / f64::from(self.parsed.units_per_em)
    }

    pub(super) fn has(&self, character: char) -> bool {
        self.ascii.get(character as usize).copied().unwrap_or_else(|| maps(&self.shaper, character))
    }

    /// The width of a glyph, before kerning.
    pub fn advance(&self, index: u16) -> f64 {
        self.ems(self.shaper.glyph_metrics().h_advance(index.into()))
    }

    /// The glyphs, from left to right, of a `text` in one script.
    pub fn shape(&self, text: &str, is_right_to_left: bool) -> Result<Vec<ShapedGlyph>> {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(match is_right_to_left {
            true => Direction::RightToLeft,
            false => Direction::LeftToRight,
        });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        let plan = self.plan(&buffer);
        let options = ShapeOptions::new().plan(Some(&plan));
        harfrust::shape(&ShaperFont::new(&self.shaper), &mut buffer, options)
            .map_err(|cause| error!("the font {} is damaged: {cause}", self.name))?;
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        Ok(Vec::from_iter(glyphs.map(|(info, place)| ShapedGlyph {
            index: info.glyph_id as u16,
            cluster: info.cluster as usize,
            advance: self.ems(place.x_advance),
            shift: (self.ems(place.x_offset), self.ems(place.y_offset)),
        })))
    }

    fn plan(&self, buffer: &Buffer) -> Arc<ShapePlan> {
        let (script, direction) = (buffer.script(), buffer.direction());
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        let known = plans.iter().find(|it| (it.script(), it.direction()) == (script, direction));
        known.cloned().unwrap_or_else(|| {
            let plan = Arc::new(ShapePlan::new(&self.shaper, direction, script, None, &[]));
            plans.push(Arc::clone(&plan));
            plan
        })
    }

    /// In font units, with y upwards. A space has none.
    pub fn outline(&self, index: u16) -> Result<Option<tiny_skia::Path>> {
        let mut pen = Pen(PathBuilder::new());
        if let Some(glyph) = self.shaper.outline_glyphs().get(index.into()) {
            let drawn = glyph.draw(&DrawOptions::default(), DrawMemory::Scratch, &mut pen);
            ensure!(drawn.is_ok(), "glyph {index} of the font {} is damaged", self.name);
        }
        Ok(pen.0.finish())
    }
}

fn maps(font: &harfrust::Font, character: char) -> bool {
    font.charmap().map_unicode(character).is_some_and(|glyph| glyph.to_u32() != 0)
}

/// Whether its glyphs are in a form that a PDF can embed.
fn has_plain_outlines(bytes: &[u8]) -> bool {
    use allsorts::binary::read::ReadScope;
    use allsorts::font_data::FontData;
    use allsorts::tables::FontTableProvider;
    use allsorts::tag::{CFF, GLYF};

    let file = ReadScope::new(bytes).read::<FontData<'_>>();
    file.is_ok_and(|file| {
        file.table_provider(0).is_ok_and(|tables| tables.has_table(CFF) || tables.has_table(GLYF))
    })
}

struct Pen(PathBuilder);

impl PathSink for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, via_x: f32, via_y: f32, x: f32, y: f32) {
        self.0.quad_to(via_x, via_y, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
