//! The drawing operators of one side of paper.
//!
//! They are written here as bytes. Through lopdf's typed operators, which allocate each one and
//! format each number as a float, a whole `export` to a book takes nearly half as long again.

use sudoku_press_common::Result;

use super::fonts::Subsets;
use super::objects::thousandths;
use crate::contour::{Contour, Segment};
use crate::geometry::{Length, Point};
use crate::page::{Ink, Mark, Nib, Page, TextRun};

/// A content stream. It repeats no setting that is already in force.
pub struct Operators<'a, 'f> {
    bytes: Vec<u8>,
    fonts: &'a mut Subsets<'f>,
    height: Length,
    /// Where the page being drawn starts on the paper.
    origin: Point,
    fill: Option<Ink>,
    stroke: Option<Ink>,
    font: Option<(&'static str, Length)>,
    in_text: bool,
}

impl<'a, 'f> Operators<'a, 'f> {
    /// For paper of `height`.
    pub fn new(fonts: &'a mut Subsets<'f>, height: Length) -> Self {
        let (bytes, origin) = (Vec::new(), Point::default());
        Self { bytes, fonts, height, origin, fill: None, stroke: None, font: None, in_text: false }
    }

    pub fn draw(&mut self, page: &Page, origin: Point) -> Result<()> {
        self.origin = origin;
        for mark in &page.marks {
            self.set_in_text(matches!(mark, Mark::Text(_)));
            match mark {
                Mark::Fill { area, ink } => {
                    self.set_fill(*ink);
                    self.point(Point::new(area.left, area.bottom()));
                    self.length(area.width);
                    self.length(area.height);
                    self.put("re f\n");
                }
                Mark::Lines { segments, width, ink } => self.lines(segments, *width, *ink),
                Mark::Path { contour, fill, nib } => self.path(contour, *fill, *nib),
                Mark::Text(run) => self.text(run)?,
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

    /// One operator shows the whole run, with a shift before each character that needs one.
    fn text(&mut self, run: &TextRun) -> Result<()> {
        let (weight, size) = (run.style.weight, run.style.size);
        self.set_fill(run.style.ink);
        let name = self.fonts.of(weight).name;
        if self.font.replace((name, size)) != Some((name, size)) {
            self.put(&format!("/{name} "));
            self.length(size);
            self.put("Tf\n");
        }
        self.put(if run.downwards { "0 -1 1 0 " } else { "1 0 0 1 " });
        self.point(run.origin);
        self.put("Tm[");
        // In thousandths of an em, the unit of shifts.
        let mut pen = 0.0;
        let mut in_string = false;
        for &(offset, character) in &run.characters {
            let (code, advance) = self.fonts.of(weight).show(character)?;
            let shift = (pen - offset / size * 1000.0).round();
            if shift != 0.0 {
                self.put(if in_string { ">" } else { "" });
                self.put(itoa::Buffer::new().format(shift as i64));
            }
            self.put(if shift != 0.0 || !in_string { "<" } else { "" });
            let hex = |place: u16| b"0123456789ABCDEF"[usize::from(code >> place & 15)];
            self.bytes.extend([12, 8, 4, 0].map(hex));
            in_string = true;
            pen += advance * 1000.0 - shift;
        }
        self.put(if in_string { ">]TJ\n" } else { "]TJ\n" });
        Ok(())
    }

    fn set_in_text(&mut self, in_text: bool) {
        if std::mem::replace(&mut self.in_text, in_text) != in_text {
            self.put(if in_text { "BT\n" } else { "ET\n" });
        }
    }

    fn set_fill(&mut self, ink: Ink) {
        if self.fill.replace(ink) != Some(ink) {
            self.ink(ink, ["g\n", "rg\n"]);
        }
    }

    fn set_stroke(&mut self, ink: Ink) {
        if self.stroke.replace(ink) != Some(ink) {
            self.ink(ink, ["G\n", "RG\n"]);
        }
    }

    /// Grey is written as DeviceGray, which a press prints with black ink alone.
    fn ink(&mut self, ink: Ink, [grey, colour]: [&str; 2]) {
        match ink {
            Ink::Grey(share) => {
                self.number(1.0 - share);
                self.put(grey);
            }
            Ink::Colour(rgb) => {
                rgb.into_iter().for_each(|part| self.number(f64::from(part) / 255.0));
                self.put(colour);
            }
        }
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
