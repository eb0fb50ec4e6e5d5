//! The drawing operators of one side of paper.
//!
//! They are written here as bytes. Through lopdf's typed operators, which allocate each one and
//! format each number as a float, a whole `export` to a book takes nearly half as long again.

use std::sync::Arc;

use sudoku_press_common::Result;

use super::fonts::{self, Subsets};
use super::images::Images;
use super::objects::thousandths;
use crate::artwork::Artwork;
use crate::colour::ColourModel;
use crate::contour::{Contour, Segment};
use crate::geometry::{Length, Point, Rect};
use crate::page::{FontIndex, Glyph, Ink, Mark, Nib, Page, TextRun};

/// A content stream. It repeats no setting that is already in force.
pub struct Operators<'a, 'f> {
    bytes: Vec<u8>,
    fonts: &'a mut Subsets<'f>,
    images: &'a mut Images,
    height: Length,
    /// Where the page being drawn starts on the paper.
    origin: Point,
    fill: Option<Ink>,
    stroke: Option<Ink>,
    font: Option<(FontIndex, Length)>,
    in_text: bool,
}

/// Where the showing of a run has got to.
#[derive(Default)]
struct TextPen {
    /// In thousandths of an em, the unit of shifts.
    along: f64,
    drop: Length,
    in_string: bool,
}

/// `text` in the hexadecimal digits of a PDF's text string.
fn utf16(text: &str) -> String {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).map(|unit| format!("{unit:04X}")).collect()
}

impl<'a, 'f> Operators<'a, 'f> {
    /// For paper of `height`.
    pub fn new(fonts: &'a mut Subsets<'f>, images: &'a mut Images, height: Length) -> Self {
        let (bytes, origin) = (Vec::new(), Point::default());
        Self {
            bytes,
            fonts,
            images,
            height,
            origin,
            fill: None,
            stroke: None,
            font: None,
            in_text: false,
        }
    }

    pub fn draw(&mut self, page: &Page, origin: Point) -> Result<()> {
        self.origin = origin;
        for mark in &page.marks {
            self.set_in_text(matches!(mark, Mark::Text(_)));
            match mark {
                Mark::Fill { area, ink } => {
                    self.set_fill(*ink);
                    self.rectangle(*area);
                    self.put("f\n");
                }
                Mark::Lines { segments, width, ink } => self.lines(segments, *width, *ink),
                Mark::Path { contour, fill, nib } => self.path(contour, *fill, *nib),
                Mark::Text(run) => self.text(run),
                Mark::Image { area, art, backdrop } => self.image(*area, art, *backdrop)?,
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.set_in_text(false);
        self.bytes
    }

    fn lines(&mut self, segments: &[[Point; 2]], width: Length, ink: Ink) {
        self.set_stroke(ink);
        self.length(width);
        self.put("w 2 J\n");
        for &[from, to] in segments {
            self.point(from);
            self.put("m ");
            self.point(to);
            self.put("l\n");
        }
        self.put("S\n");
    }

    fn path(&mut self, contour: &Contour, fill: Option<Ink>, nib: Option<Nib>) {
        if let Some(ink) = fill {
            self.set_fill(ink);
        }
        if let Some(Nib { width, ink, .. }) = nib {
            self.set_stroke(ink);
            self.length(width);
            self.put("w 1 J 1 j\n");
        }
        let dashes = nib.and_then(|nib| nib.dashes);
        if let Some(dashes) = dashes {
            self.put("[");
            self.length(dashes.on);
            self.length(dashes.off);
            self.put("] ");
            self.length(dashes.phase());
            self.put("d\n");
        }
        for segment in &contour.0 {
            let (points, operator): (&[_], _) = match *segment {
                Segment::Move(to) => (&[to], "m "),
                Segment::Line(to) => (&[to], "l\n"),
                Segment::Curve(ref points) => (points, "c\n"),
                Segment::Close => (&[], "h\n"),
            };
            points.iter().for_each(|&point| self.point(point));
            self.put(operator);
        }
        self.put(match (fill, nib) {
            (Some(_), Some(_)) => "B\n",
            (Some(_), None) => "f\n",
            (None, Some(_)) => "S\n",
            (None, None) => "n\n",
        });
        self.put(if dashes.is_some() { "[] 0 d\n" } else { "" });
    }

    fn image(&mut self, area: Rect, art: &Arc<Artwork>, backdrop: Ink) -> Result<()> {
        let whole = art.covering(area);
        let name = self.images.show(art, whole.width, backdrop.rgb())?;
        self.put("q ");
        self.rectangle(area);
        self.put("W n ");
        let matrix = [whole.width, Length::ZERO, Length::ZERO, whole.height];
        matrix.into_iter().for_each(|part| self.length(part));
        self.point(Point::new(whole.left, whole.bottom()));
        self.put(&format!("cm /{name} Do Q\n"));
        Ok(())
    }

    fn text(&mut self, run: &TextRun) {
        let (font, size) = (run.cut.font, run.style.size);
        self.set_fill(run.style.ink);
        if self.font.replace((font, size)) != Some((font, size)) {
            self.put(&format!("/{} ", fonts::name(font)));
            self.length(size);
            self.put("Tf\n");
        }
        let lean = run.cut.lean();
        let matrix = if run.downwards { [0.0, -1.0, 1.0, -lean] } else { [1.0, 0.0, lean, 1.0] };
        matrix.into_iter().for_each(|part| self.number(part));
        self.point(run.origin);
        self.put("Tm[");
        let mut pen = TextPen::default();
        for cluster in run.glyphs.chunk_by(|one, other| one.meaning == other.meaning) {
            let text = &run.text[cluster[0].meaning.clone()];
            // Glyphs that do not tell their text by themselves are given it, for search and copying.
            let is_plain = matches!(cluster, [only] if self.fonts.of(font).show(only.index, text).text == text);
            if !is_plain {
                self.between_glyphs(&mut pen, &format!("/Span<</ActualText<{}>>>BDC", utf16(text)));
            }
            cluster.iter().for_each(|glyph| self.glyph(run, glyph, &mut pen));
            if !is_plain {
                self.between_glyphs(&mut pen, "EMC");
            }
        }
        self.put(if pen.in_string { ">]TJ\n" } else { "]TJ\n" });
        self.put(if pen.drop == Length::ZERO { "" } else { "0 Ts\n" });
    }

    /// Shows `glyph`, after a shift if it needs one.
    fn glyph(&mut self, run: &TextRun, glyph: &Glyph, pen: &mut TextPen) {
        if std::mem::replace(&mut pen.drop, glyph.offset.y) != glyph.offset.y {
            let rise = thousandths(-glyph.offset.y.in_points()) as f64 / 1000.0;
            self.between_glyphs(pen, &format!("{rise} Ts"));
        }
        let shown = self.fonts.of(run.cut.font).show(glyph.index, &run.text[glyph.meaning.clone()]);
        let (code, width) = (shown.code, shown.width);
        let shift = (pen.along - glyph.offset.x / run.style.size * 1000.0).round();
        if shift != 0.0 {
            self.put(if pen.in_string { ">" } else { "" });
            self.put(itoa::Buffer::new().format(shift as i64));
        }
        self.put(if shift != 0.0 || !pen.in_string { "<" } else { "" });
        let hex = |place: u16| b"0123456789ABCDEF"[usize::from(code >> place & 15)];
        self.bytes.extend([12, 8, 4, 0].map(hex));
        pen.in_string = true;
        pen.along += width * 1000.0 - shift;
    }

    fn between_glyphs(&mut self, pen: &mut TextPen, operator: &str) {
        self.put(if std::mem::take(&mut pen.in_string) { ">]TJ " } else { "]TJ " });
        self.put(operator);
        self.put("[");
    }

    fn set_in_text(&mut self, in_text: bool) {
        if std::mem::replace(&mut self.in_text, in_text) != in_text {
            self.put(if in_text { "BT\n" } else { "ET\n" });
        }
    }

    fn set_fill(&mut self, ink: Ink) {
        if self.fill.replace(ink) != Some(ink) {
            self.ink(ink, ["g\n", "rg\n", "k\n"]);
        }
    }

    fn set_stroke(&mut self, ink: Ink) {
        if self.stroke.replace(ink) != Some(ink) {
            self.ink(ink, ["G\n", "RG\n", "K\n"]);
        }
    }

    /// Grey is written so that a press prints it with black ink alone.
    fn ink(&mut self, ink: Ink, [grey, rgb, cmyk]: [&str; 3]) {
        let model = self.images.model;
        if let (Ink::Grey(share), ColourModel::Grey | ColourModel::Rgb) = (ink, model) {
            self.number(1.0 - share);
            return self.put(grey);
        }
        let colour = model.convert(ink.rgb());
        colour[..model.parts()].iter().for_each(|&part| self.number(f64::from(part) / 255.0));
        self.put(match model {
            ColourModel::Grey => grey,
            ColourModel::Rgb => rgb,
            ColourModel::Cmyk { .. } => cmyk,
        });
    }

    fn rectangle(&mut self, area: Rect) {
        self.point(Point::new(area.left, area.bottom()));
        self.length(area.width);
        self.length(area.height);
        self.put("re ");
    }

    fn point(&mut self, point: Point) {
        self.length(self.origin.x + point.x);
        self.length(self.height - self.origin.y - point.y);
    }

    fn length(&mut self, length: Length) {
        self.number(length.in_points());
    }

    fn number(&mut self, value: f64) {
        let value = thousandths(value);
        self.put(if value < 0 { "-" } else { "" });
        self.put(itoa::Buffer::new().format(value.unsigned_abs() / 1000));
        if value % 1000 != 0 {
            let mut padded = itoa::Buffer::new();
            self.put(".");
            self.put(padded.format(1000 + value.unsigned_abs() % 1000)[1..].trim_end_matches('0'));
        }
        self.put(" ");
    }

    fn put(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
    }
}
