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

pub fn compressed(mut entries: Dictionary, bytes: &[u8]) -> io::Result<Stream> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(4));
    encoder.write_all(bytes)?;
    entries.set("Filter", "FlateDecode");
    Ok(Stream::new(entries, encoder.finish()?))
}
