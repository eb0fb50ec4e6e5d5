//! Pixels in grey or in RGB, and the two ways to ink them: whole boxes, and through a stencil.

use std::ops::Range;

use tiny_skia::{FillRule, IntRect, Mask, Path, Transform};

use crate::colour::{ColourModel, lightness};

pub struct Surface {
    pub width: u32,
    pub height: u32,
    pub is_grey: bool,
    /// Row after row, with one sample or three to a pixel.
    pub samples: Vec<u8>,
}

/// How much of each pixel of a box a shape covers.
pub struct Stencil {
    pub area: IntRect,
    coverage: Mask,
}

impl Stencil {
    /// What `path`, which is measured in pixels, covers of `area`.
    pub fn of(path: &Path, area: IntRect) -> Option<Self> {
        let mut coverage = Mask::new(area.width(), area.height())?;
        let inside = Transform::from_translate(-area.left() as f32, -area.top() as f32);
        coverage.fill_path(path, FillRule::Winding, true, inside);
        Some(Self { area, coverage })
    }
}

#[inline]
fn blend(under: u8, ink: u8, coverage: u8) -> u8 {
    let (under, ink, coverage) = (u16::from(under), u16::from(ink), u16::from(coverage));
    ((under * (255 - coverage) + ink * coverage + 127) / 255) as u8
}

impl Surface {
    /// A white one.
    pub fn new(width: u32, height: u32, model: ColourModel) -> Self {
        let is_grey = matches!(model, ColourModel::Grey);
        let count = width as usize * height as usize * if is_grey { 1 } else { 3 };
        Self { width, height, is_grey, samples: vec![u8::MAX; count] }
    }

    /// The part of `area` that it has.
    pub fn clip(&self, area: IntRect) -> Option<IntRect> {
        area.intersect(&IntRect::from_xywh(0, 0, self.width, self.height)?)
    }

    /// Shows `paint` the samples that each row has of `area`, and which of the area's pixels those are.
    #[inline]
    fn each_row(&mut self, area: IntRect, mut paint: impl FnMut(&mut [u8], Range<usize>)) {
        let Some(shown) = self.clip(area) else { return };
        let (depth, length) = (if self.is_grey { 1 } else { 3 }, shown.width() as usize);
        for row in shown.top()..shown.bottom() {
            let start = row as usize * self.width as usize + shown.left() as usize;
            let first = (row - area.top()) as usize * area.width() as usize
                + (shown.left() - area.left()) as usize;
            paint(&mut self.samples[start * depth..][..length * depth], first..first + length);
        }
    }

    pub fn fill(&mut self, area: IntRect, colour: [u8; 3]) {
        match self.is_grey.then(|| lightness(colour)) {
            Some(grey) => self.each_row(area, |row, _| row.fill(grey)),
            None => self.each_row(area, |row, _| row.as_chunks_mut().0.fill(colour)),
        }
    }

    /// Inks `stencil`, moved by so many pixels to the right and down.
    pub fn ink(&mut self, stencil: &Stencil, (right, down): (i32, i32), colour: [u8; 3]) {
        let (Some(area), coverage) = (stencil.area.translate(right, down), stencil.coverage.data())
        else {
            return;
        };
        let Some(grey) = self.is_grey.then(|| lightness(colour)) else {
            return self.paste(area, |pixel| (colour, coverage[pixel]));
        };
        self.each_row(area, |row, pixels| {
            row.iter_mut()
                .zip(&coverage[pixels])
                .for_each(|(it, &share)| *it = blend(*it, grey, share));
        });
    }

    /// Lays over `area` the colour and the coverage that `pixel` gives, counting row after row.
    pub fn paste(&mut self, area: IntRect, pixel: impl Fn(usize) -> ([u8; 3], u8)) {
        let is_grey = self.is_grey;
        self.each_row(area, |row, pixels| {
            for (samples, (colour, share)) in
                row.chunks_mut(if is_grey { 1 } else { 3 }).zip(pixels.map(&pixel))
            {
                let colour = if is_grey { [lightness(colour); 3] } else { colour };
                samples.iter_mut().zip(colour).for_each(|(it, ink)| *it = blend(*it, ink, share));
            }
        });
    }
}
