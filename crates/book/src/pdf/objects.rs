//! Numbers and streams, as a PDF holds them.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::{Dictionary, Object, Stream};

/// `value` in thousandths. No number is written more finely.
pub fn thousandths(value: f64) -> i64 {
    (value * 1000.0).round() as i64
}

pub fn real(value: f64) -> Object {
    Object::Real(thousandths(value) as f32 / 1000.0)
}

/// Makes compressed streams. One serves all pages: a new one for each would leave holes in the heap
/// that come to four times the memory of the book.
pub struct Compressor(ZlibEncoder<Vec<u8>>);

impl Compressor {
    pub fn new() -> Self {
        Self(ZlibEncoder::new(Vec::new(), Compression::new(4)))
    }

    pub fn stream(&mut self, mut entries: Dictionary, bytes: &[u8]) -> io::Result<Stream> {
        self.0.write_all(bytes)?;
        entries.set("Filter", "FlateDecode");
        Ok(Stream::new(entries, self.0.reset(Vec::new())?))
    }
}

pub fn compressed(entries: Dictionary, bytes: &[u8]) -> io::Result<Stream> {
    Compressor::new().stream(entries, bytes)
}
