//! The ISBN as an EAN-13 bar code.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{ensure, option};

use super::jacket::Jacket;
use crate::geometry::{Length, Rect};
use crate::isbn::Isbn;
use crate::layout::text::Align;
use crate::page::{Ink, Page, Style};

/// The width of the thinnest bar: as it should be, and at the least. Other sizes are in these.
const MODULE: Length = Length::mm(0.33);
const LEAST_MODULE: Length = Length::mm(0.264);
/// The white before the bars, the bars, and the white after them.
const WIDTHS: [f64; 3] = [11.0, 95.0, 7.0];
/// The line above the bars, the bars, and the digits below them.
const HEIGHTS: [f64; 3] = [12.0, 69.25, 12.0];
/// How much further the guards reach down.
const GUARD_DROP: f64 = 5.0;
const TYPE_SIZE: f64 = 9.0;

/// The seven modules of each digit in the standard's set A, with a set bit for black.
const SET_A: [u8; 10] = [0x0d, 0x19, 0x13, 0x3d, 0x23, 0x31, 0x2f, 0x3b, 0x37, 0x0b];
const DIGIT_WIDTH: usize = 7;
/// The first digit has no bars. These of the next six are from set B, which says that it is 9.
const IS_SET_B: [bool; 6] = [false, true, true, false, true, false];
const END_GUARD: [bool; 3] = [true, false, true];
const MIDDLE_GUARD: [bool; 5] = [false, true, false, true, false];

/// A guard or a digit.
struct BarGroup {
    digit: Option<u32>,
    /// Whether each module is black.
    modules: Vec<bool>,
}

/// From left to right, for the twelve `digits` after the first.
fn groups(digits: impl Iterator<Item = u32>) -> Vec<BarGroup> {
    let guard = |modules: &[bool]| BarGroup { digit: None, modules: modules.to_vec() };
    let mut groups = vec![guard(&END_GUARD)];
    for (place, digit) in digits.enumerate() {
        let set_a = (0..DIGIT_WIDTH).rev().map(|bit| SET_A[digit as usize] >> bit & 1 == 1);
        let modules = match IS_SET_B.get(place) {
            Some(false) => set_a.collect(),
            Some(true) => set_a.rev().map(|is_black| !is_black).collect(),
            None => set_a.map(|is_black| !is_black).collect(),
        };
        groups.extend((place == IS_SET_B.len()).then(|| guard(&MIDDLE_GUARD)));
        groups.push(BarGroup { digit: Some(digit), modules });
    }
    groups.push(guard(&END_GUARD));
    groups
}

impl Jacket<'_> {
    /// Prints the bar code, where the template wants one.
    pub fn barcode(&self, page: &mut Page) -> Result<()> {
        let template = &self.design.template;
        match &template.book.isbn {
            _ if !template.cover.print_barcode => {}
            Some(isbn) => self.bars(page, &isbn.lengthened())?,
            None => self.design.doubt("the bar code", || {
                format!(
                    "the cover has no bar code, and keeps its place free for {} to add one; to \
                     print it, give {}",
                    template.printer.who(),
                    option("isbn")
                )
            }),
        }
        Ok(())
    }

    fn bars(&self, page: &mut Page, isbn: &Isbn) -> Result<()> {
        let area = self.spread.barcode;
        let [wide, high] = [WIDTHS, HEIGHTS].map(|parts| parts.iter().sum::<f64>());
        let module = MODULE.min(area.width / wide).min(area.height / high);
        ensure!(
            LEAST_MODULE.fits(module),
            "a bar code needs {:.0} × {:.0} mm; raise `barcode-width` and `barcode-height` under \
             [cover]",
            (LEAST_MODULE * wide).in_mm().ceil(),
            (LEAST_MODULE * high).in_mm().ceil()
        );
        ensure!(
            area.left >= Length::ZERO && area.top >= Length::ZERO,
            "the bar code's place is larger than the back; check the `barcode` keys under [cover]"
        );
        page.fill(area, Ink::WHITE);
        let whole = area.resized(module * wide, module * high);
        let (top, style) = (whole.top + module * HEIGHTS[0], Style::regular(module * TYPE_SIZE));
        let baseline = top + module * (HEIGHTS[1] + TYPE_SIZE * 0.9);
        let label = |page: &mut Page, digit: u32, left: Length| {
            let place = Rect { left, width: module * DIGIT_WIDTH as f64, ..whole };
            let line = self.design.line(&digit.to_string(), style);
            line.map(|line| _ = line.put(page, place, baseline, Align::Centre))
        };

        let (mut digits, mut left) = (isbn.digits(), whole.left + module * WIDTHS[0]);
        digits.next().map(|first| label(page, first, whole.left + module * 2.0)).transpose()?;
        for BarGroup { digit, modules } in groups(digits) {
            digit.map(|digit| label(page, digit, left)).transpose()?;
            let height = module * (HEIGHTS[1] + if digit.is_none() { GUARD_DROP } else { 0.0 });
            for bar in modules.chunk_by(|one, other| one == other) {
                let width = module * bar.len() as f64;
                if bar[0] {
                    page.fill(Rect::new(left, top, width, height), Ink::BLACK);
                }
                left += width;
            }
        }
        let (words, style) = (&self.design.template.words, Style::regular(style.size * 0.9));
        let number = words.isbn.fill([isbn]);
        let number = self.design.short_line("`isbn` under [words]", &number, style, whole.width)?;
        number.put(page, area, top - module * 3.0, Align::Centre);
        Ok(())
    }
}
