//! A cover as Poppler draws it.

use crate::support::Scratch;

const DOTS_PER_INCH: f64 = 40.0;

/// Left, top, right and bottom, in inches from the paper's top left.
pub type Inches = [f64; 4];

pub struct Picture {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn of(scratch: &Scratch, file: &str) -> Self {
        let resolution = DOTS_PER_INCH.to_string();
        let drawn = scratch.program("pdftoppm").args(["-r", &resolution, file]).output().unwrap();
        let parts = Vec::from_iter(drawn.stdout.splitn(5, u8::is_ascii_whitespace));
        let width = str::from_utf8(parts[1]).unwrap().parse().unwrap();
        Self { width, pixels: parts[4].as_chunks().0.to_vec() }
    }

    /// The pixels that lie wholly in `area`.
    pub fn within(&self, area: Inches) -> Vec<[u8; 3]> {
        let [left, top, right, bottom] = area.map(|it| (it * DOTS_PER_INCH) as usize);
        let rows = self.pixels.chunks(self.width).take(bottom).skip(top + 1);
        rows.flat_map(|row| &row[left + 1..right]).copied().collect()
    }

    pub fn is_plain(&self, area: Inches) -> bool {
        let pixels = self.within(area);
        pixels.iter().all(|&pixel| pixel == pixels[0])
    }

    /// How much of `area` has `colour`, from 0 to 1.
    pub fn share(&self, area: Inches, colour: [u8; 3]) -> f64 {
        let pixels = self.within(area);
        // Poppler rounds as it scales a picture down.
        let is_alike = |pixel: &&[u8; 3]| (0..3).all(|at| pixel[at].abs_diff(colour[at]) <= 1);
        pixels.iter().filter(is_alike).count() as f64 / pixels.len() as f64
    }
}
