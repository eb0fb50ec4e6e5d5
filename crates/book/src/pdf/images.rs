//! Embedding pictures, each once for every size and backdrop that it has.

use std::sync::Arc;

use lopdf::{Dictionary, Document, Stream, dictionary};
use sudoku_press_common::Result;

use super::objects::compressed;
use crate::artwork::Artwork;
use crate::colour::ColourModel;
use crate::geometry::{DOTS_PER_INCH, Length};

/// PNG's filter that states each byte as its difference from the one above.
const UP: u8 = 2;

/// The pictures that have been shown.
pub struct Images {
    pub model: ColourModel,
    shown: Vec<ShownImage>,
}

struct ShownImage {
    art: Arc<Artwork>,
    /// Its printed width.
    dots: u32,
    backdrop: [u8; 3],
    stream: Stream,
}

impl Images {
    pub fn new(model: ColourModel) -> Self {
        Self { model, shown: Vec::new() }
    }

    /// The name under which content streams show `art` at `width`.
    pub fn show(&mut self, art: &Arc<Artwork>, width: Length, backdrop: [u8; 3]) -> Result<String> {
        let dots = width.in_pixels(DOTS_PER_INCH);
        let is_same = |it: &ShownImage| {
            Arc::ptr_eq(&it.art, art) && (it.dots, it.backdrop) == (dots, backdrop)
        };
        let place = self.shown.iter().position(is_same).unwrap_or(self.shown.len());
        if place == self.shown.len() {
            let stream = self.stream(art, width, backdrop)?;
            self.shown.push(ShownImage { art: Arc::clone(art), dots, backdrop, stream });
        }
        Ok(name(place))
    }

    fn stream(&self, art: &Artwork, width: Length, backdrop: [u8; 3]) -> Result<Stream> {
        let (bitmap, parts) = (art.bitmap(width, backdrop)?, self.model.parts());
        let mut above = vec![[0; 4]; bitmap.width];
        let mut bytes = Vec::with_capacity((bitmap.width * parts + 1) * bitmap.height);
        for row in bitmap.pixels.chunks(bitmap.width) {
            bytes.push(UP);
            for (&pixel, above) in row.iter().zip(&mut above) {
                let colour = self.model.convert(pixel);
                bytes.extend((0..parts).map(|part| colour[part].wrapping_sub(above[part])));
                *above = colour;
            }
        }
        let space = match self.model {
            ColourModel::Grey => "DeviceGray",
            ColourModel::Rgb => "DeviceRGB",
            ColourModel::Cmyk { .. } => "DeviceCMYK",
        };
        let columns = bitmap.width as i64;
        let entries = dictionary! {
            "Type" => "XObject",
            "Subtype" => "Image",
            "Width" => columns,
            "Height" => bitmap.height as i64,
            "ColorSpace" => space,
            "BitsPerComponent" => 8,
            "DecodeParms" => dictionary! {
                "Predictor" => 10 + i64::from(UP),
                "Colors" => parts as i64,
                "Columns" => columns,
            },
        };
        Ok(compressed(entries, &bytes)?)
    }

    /// The bytes of each.
    pub fn contents(&self) -> impl Iterator<Item = &[u8]> {
        self.shown.iter().map(|it| &it.stream.content[..])
    }

    /// Adds them to `document`, and returns them by their names.
    pub fn embed(self, document: &mut Document) -> Dictionary {
        let shown = self.shown.into_iter().enumerate();
        shown.map(|(place, it)| (name(place), document.add_object(it.stream).into())).collect()
    }
}

fn name(place: usize) -> String {
    format!("P{place}")
}
