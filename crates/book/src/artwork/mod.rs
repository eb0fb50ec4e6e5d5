//! The maker's pictures: PNG, JPEG and SVG files.

mod bitmap;
mod raster;
mod vector;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use bitmap::Bitmap;
use raster::Raster;
use sudoku_press_common::internal::{Context, Says, ensure};
use sudoku_press_common::{Result, Warning, WarningKind};
use vector::VectorArt;

use crate::geometry::{DOTS_PER_INCH, Length, Rect};

const MOST_BYTES: u64 = 100 << 20;

/// A picture that is known to be whole. It stays compressed until it is drawn.
pub struct Artwork {
    /// What messages call it.
    pub name: String,
    content: ArtContent,
}

enum ArtContent {
    Raster(Raster),
    Vector(Box<VectorArt>),
}

impl fmt::Debug for Artwork {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl Artwork {
    pub fn open(path: &Path, name: String) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read the picture {name}"))?;
        let content = Self::parse(bytes).with_context(|| format!("cannot use {name}"))?;
        Ok(Self { name, content })
    }

    fn parse(bytes: Vec<u8>) -> Result<ArtContent> {
        ensure!(bytes.len() as u64 <= MOST_BYTES, "it is larger than the limit of 100 MB");
        Ok(match raster::Coding::of(&bytes) {
            Some(coding) => ArtContent::Raster(Raster::new(coding, bytes)?),
            None => ArtContent::Vector(Box::new(VectorArt::new(&bytes)?)),
        })
    }

    /// Its width, as a multiple of its height.
    pub fn proportion(&self) -> f64 {
        match &self.content {
            ArtContent::Raster(raster) => raster.width as f64 / raster.height as f64,
            ArtContent::Vector(vector) => vector.proportion(),
        }
    }

    /// Its width and height in pixels, unless it is sharp at any size.
    pub fn pixels(&self) -> Option<(usize, usize)> {
        match &self.content {
            ArtContent::Raster(raster) => Some((raster.width, raster.height)),
            ArtContent::Vector(_) => None,
        }
    }

    /// The largest place in the middle of `area` that shows all of it.
    pub fn within(&self, area: Rect) -> Rect {
        self.around(area, area.width.min(area.height * self.proportion()))
    }

    /// The smallest place from which it covers `area`.
    pub fn covering(&self, area: Rect) -> Rect {
        self.around(area, area.width.max(area.height * self.proportion()))
    }

    fn around(&self, area: Rect, width: Length) -> Rect {
        area.resized(width, width / self.proportion())
    }

    /// Its pixels on a `backdrop`, as fine as a press can print them at `width`.
    pub fn bitmap(&self, width: Length, backdrop: [u8; 3]) -> Result<Bitmap> {
        let bitmap = match &self.content {
            ArtContent::Raster(raster) => raster.bitmap(width, backdrop),
            ArtContent::Vector(vector) => vector.bitmap(width, backdrop),
        };
        bitmap.with_context(|| format!("cannot use {}", self.name))
    }

    /// A few pixels of it on a `backdrop`: enough to judge its colours by.
    pub fn glance(&self, backdrop: [u8; 3]) -> Result<Vec<[u8; 3]>> {
        Ok(self.bitmap(Length::inches(0.25), backdrop)?.pixels)
    }

    /// Says what size is needed, if it is too coarse to fill `area`.
    pub fn coarseness(&self, area: Rect) -> Option<String> {
        let ((width, height), whole) = (self.pixels()?, self.covering(area));
        let [wide, high] = [area.width, area.height].map(|it| it.in_pixels(DOTS_PER_INCH));
        // Sizes that were rounded down to whole pixels are no fault.
        let dots = (width + 1) as f64 / whole.width.in_inches();
        (dots < f64::from(DOTS_PER_INCH) - 0.5).then(|| {
            format!(
                "{} has {width} × {height} px, which prints at {:.0} dpi; it needs {wide} × {high} \
                 px for {DOTS_PER_INCH} dpi",
                self.name,
                width as f64 / whole.width.in_inches()
            )
        })
    }

    /// What a maker should know of how it was read.
    pub fn doubt(&self) -> Option<Warning> {
        let doubt = match &self.content {
            ArtContent::Raster(raster) => raster.doubt(),
            ArtContent::Vector(vector) => vector.doubt,
        };
        doubt.map(|doubt| WarningKind::Doubtful.says(format!("{}: {doubt}", self.name)))
    }
}
