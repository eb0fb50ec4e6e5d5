//! From bytes as they were saved to UTF-8 text with LF line ends, or to a parquet file.

use std::fs::File;
use std::io::{self, BufRead, Cursor, Read};

use anyhow::{Result, bail, ensure};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::Source;

/// The longest line, csv row, JSON record or XML element.
pub const MAX_RECORD_BYTES: usize = 4 << 20;

/// How much is read at a time, and looked at to tell the format.
pub const WINDOW_BYTES: usize = 64 << 10;

const PARQUET: &[u8] = b"PAR1";

/// How files begin that we know, and cannot read.
const FOREIGN: &[(&[u8], &str)] = &[
    (b"%PDF-", "a PDF; give the data file that it was made from"),
    (b"\x89PNG", "a picture; give the puzzle as text"),
    (b"\xff\xd8\xff", "a picture; give the puzzle as text"),
    (b"PK\x03\x04", "a zip archive or a spreadsheet; unpack it, or save it as csv"),
    (b"\xd0\xcf\x11\xe0", "a spreadsheet; save it as csv"),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd; unpack it first"),
    (b"\xfd7zXZ", "compressed with xz; unpack it first"),
    (b"BZh9", "compressed with bzip2; unpack it first"),
];

/// What a record that passes [`MAX_RECORD_BYTES`] is told.
pub fn too_long(what: &str) -> String {
    format!("this {what} is longer than the limit of {} MiB", MAX_RECORD_BYTES >> 20)
}

pub enum Content {
    Text(Text),
    Parquet(File),
}

pub fn open(source: Source) -> Result<Content> {
    let (mut head, mut stream) = match source {
        Source::File(file) => {
            let (head, stream) = peek(Box::new(file.try_clone()?))?;
            if head.starts_with(PARQUET) && file.metadata()?.is_file() {
                return Ok(Content::Parquet(file));
            }
            (head, stream)
        }
        Source::Stream(stream) => peek(stream)?,
    };
    if head.starts_with(&[0x1f, 0x8b]) {
        (head, stream) = peek(Box::new(MultiGzDecoder::new(stream)))?;
    }
    if head.starts_with(PARQUET) {
        // Parquet is read from its end.
        let mut file = tempfile::tempfile()?;
        io::copy(&mut stream, &mut file)?;
        return Ok(Content::Parquet(file));
    }
    if let Some((_, what)) = FOREIGN.iter().find(|(magic, _)| head.starts_with(magic)) {
        bail!("it is {what}");
    }
    // A byte order mark overrides this guess. Bytes that are not UTF-8, as in an older
    // file's title, become U+FFFD.
    let encoding = match head[..] {
        [1..=127, 0, 1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, 0, 1..=127, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding)).bom_override(true).strip_bom(true);
    Ok(Content::Text(Text::new(Box::new(decoder.build(stream)))))
}

/// The first bytes of `stream`, and the whole stream again.
fn peek(mut stream: Box<dyn Read>) -> io::Result<(Vec<u8>, Box<dyn Read>)> {
    let mut head = Vec::new();
    stream.by_ref().take(8).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(stream))))
}

/// Buffered text that knows its line number. CRLF and a lone CR have become LF.
pub struct Text {
    stream: Box<dyn Read>,
    buffer: Vec<u8>,
    /// How much of the buffer is used up.
    start: usize,
    has_ended: bool,
    ended_in_cr: bool,
    line: u64,
}

impl Text {
    fn new(stream: Box<dyn Read>) -> Self {
        Self { stream, buffer: Vec::new(), start: 0, has_ended: false, ended_in_cr: false, line: 1 }
    }

    /// The number of the line that comes next.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The start of the text, in whole lines where it has any, without using it up.
    pub fn sample(&mut self) -> Result<String> {
        let mut bytes = self.window(WINDOW_BYTES)?;
        if let Some(start) = bytes.get(..WINDOW_BYTES) {
            bytes = &start[..memchr::memrchr(b'\n', start).unwrap_or(WINDOW_BYTES)];
        }
        ensure!(!bytes.contains(&0), "it is not text, nor a binary format that holds puzzles");
        Ok(String::from_utf8_lossy(bytes).into_owned())
    }

    /// What comes next: at least `length` bytes, unless the text ends sooner.
    #[inline]
    pub fn window(&mut self, length: usize) -> io::Result<&[u8]> {
        while self.buffer.len() - self.start < length && !self.has_ended {
            self.read_more()?;
        }
        Ok(&self.buffer[self.start..])
    }

    fn read_more(&mut self) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let old = self.buffer.len();
        let added = self.stream.by_ref().take(WINDOW_BYTES as u64).read_to_end(&mut self.buffer)?;
        self.has_ended = added < WINDOW_BYTES;
        if self.ended_in_cr || memchr::memchr(b'\r', &self.buffer[old..]).is_some() {
            let added = self.buffer.split_off(old);
            let mut from = 0;
            for end in memchr::memchr_iter(b'\r', &added).chain([added.len()]) {
                let line = &added[from..end];
                let ends_crlf = self.ended_in_cr && line.starts_with(b"\n");
                self.buffer.extend(&line[usize::from(ends_crlf)..]);
                self.buffer.extend((end < added.len()).then_some(b'\n'));
                (from, self.ended_in_cr) = (end + 1, true);
            }
            self.ended_in_cr = added.ends_with(b"\r");
        }
        Ok(())
    }

    /// The next line without its end. One that is too long comes back longer than the limit.
    #[inline]
    pub fn next_line(&mut self) -> io::Result<Option<&[u8]>> {
        let mut searched = 0;
        let length = loop {
            let window = self.window(searched + 1)?;
            match memchr::memchr(b'\n', &window[searched..]) {
                Some(position) => break searched + position,
                None if window.is_empty() => return Ok(None),
                None if window.len() == searched || searched > MAX_RECORD_BYTES => break searched,
                None => searched = window.len(),
            }
        };
        let line = self.start..self.start + length;
        self.start = self.buffer.len().min(line.end + 1);
        self.line += 1;
        Ok(Some(&self.buffer[line]))
    }
}

impl BufRead for Text {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.window(1)
    }

    fn consume(&mut self, length: usize) {
        let used = &self.buffer[self.start..self.start + length];
        self.line += memchr::memchr_iter(b'\n', used).count() as u64;
        self.start += length;
    }
}

impl Read for Text {
    /// Gives one line at most, so that a reader with its own buffer never runs ahead of `line`.
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let window = self.fill_buf()?;
        let window = &window[..window.len().min(out.len())];
        let length = memchr::memchr(b'\n', window).map_or(window.len(), |end| end + 1);
        out[..length].copy_from_slice(&window[..length]);
        self.consume(length);
        Ok(length)
    }
}
