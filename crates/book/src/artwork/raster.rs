//! PNG and JPEG files.

use std::fmt::Display;
use std::io::Cursor;

use sudoku_press_common::internal::{Context, ensure, error};
use sudoku_press_common::{Error, Result};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::bitmap::{Bitmap, is_sideways};
use crate::geometry::{DOTS_PER_INCH, Length};

/// A wrap for the largest book at 600 dpi has fewer.
const MOST_PIXELS: usize = 80_000_000;

#[derive(Clone, Copy)]
pub enum Coding {
    Png,
    Jpeg,
}

impl Coding {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xff, 0xd8, ..] => Some(Self::Jpeg),
            _ => None,
        }
    }
}

pub struct Raster {
    coding: Coding,
    bytes: Vec<u8>,
    orientation: u32,
    is_cmyk: bool,
    /// When it stands upright.
    pub width: usize,
    pub height: usize,
}

/// A picture as its decoder gives it: grey or RGB, with or without alpha.
struct Samples {
    width: usize,
    height: usize,
    bytes: Vec<u8>,
    was_cmyk: bool,
}

impl Raster {
    /// Decodes all of it, so that damage is found before any puzzle is made.
    pub fn new(coding: Coding, bytes: Vec<u8>) -> Result<Self> {
        let Samples { width, height, was_cmyk: is_cmyk, .. } = decode(coding, &bytes)?;
        let exif = exif::Reader::new().read_from_container(&mut Cursor::new(&bytes)).ok();
        let orientation = exif.and_then(|exif| {
            exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
        });
        let orientation = orientation.unwrap_or(1);
        let (width, height) =
            if is_sideways(orientation) { (height, width) } else { (width, height) };
        Ok(Self { coding, bytes, orientation, is_cmyk, width, height })
    }

    pub fn doubt(&self) -> Option<&'static str> {
        self.is_cmyk.then_some(
            "its CMYK inks are read as plain colours and mixed anew; an RGB file is safer",
        )
    }

    pub fn bitmap(&self, printed: Length, backdrop: [u8; 3]) -> Result<Bitmap> {
        let Samples { width, height, bytes, .. } = decode(self.coding, &self.bytes)?;
        let over = |colour: [u8; 3], alpha: u8| {
            let [front, back] = [alpha, u8::MAX - alpha].map(u32::from);
            std::array::from_fn(|at| {
                ((u32::from(colour[at]) * front + u32::from(backdrop[at]) * back + 127) / 255) as u8
            })
        };
        let pixel = |samples: &[u8]| match *samples {
            [grey] => [grey; 3],
            [grey, alpha] => over([grey; 3], alpha),
            [red, green, blue] => [red, green, blue],
            [red, green, blue, alpha, ..] => over([red, green, blue], alpha),
            [] => backdrop,
        };
        let pixels = bytes.chunks_exact(bytes.len() / (width * height)).map(pixel).collect();
        // One that has twice the pixels that are needed, or more, is reduced towards those.
        let ample = printed.in_pixels(DOTS_PER_INCH).max(1) as usize;
        let bitmap = Bitmap { width, height, pixels }.reduced(self.width / ample);
        Ok(bitmap.oriented(self.orientation))
    }
}

fn decode(coding: Coding, bytes: &[u8]) -> Result<Samples> {
    match coding {
        Coding::Png => decode_png(bytes),
        Coding::Jpeg => decode_jpeg(bytes),
    }
}

fn decode_png(bytes: &[u8]) -> Result<Samples> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let (width, height) = within_limit(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut bytes = vec![0; reader.output_buffer_size().context("it is too large")?];
    let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
    ensure!(frame.buffer_size() == bytes.len(), "it is an animation; save one picture of it");
    Ok(Samples { width, height, bytes, was_cmyk: false })
}

fn decode_jpeg(bytes: &[u8]) -> Result<Samples> {
    let longest = usize::from(u16::MAX);
    let options = DecoderOptions::default().set_max_width(longest).set_max_height(longest);
    // Otherwise what a cut-off file lacks would be printed grey.
    let options = options.set_strict_mode(true).jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let info = decoder.info().context("it has no picture")?;
    let (width, height) = within_limit(info.width.into(), info.height.into())?;
    let bytes = decoder.decode().map_err(damaged)?;
    ensure!(bytes.len() == width * height * 3, "it is damaged: its size is not the stated one");
    Ok(Samples { width, height, bytes, was_cmyk: info.components == 4 })
}

fn within_limit(width: usize, height: usize) -> Result<(usize, usize)> {
    ensure!(
        (1..=MOST_PIXELS).contains(&width.saturating_mul(height)),
        "it has {width} × {height} px, and the limit is 80 million; scale it down"
    );
    Ok((width, height))
}

fn damaged(cause: impl Display) -> Error {
    let cause = cause.to_string().replace(char::is_control, " ");
    error!("it is damaged or cut off ({}); save it again", cause.trim())
}
