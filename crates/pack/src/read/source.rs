//! From bytes as they were saved to text, or to a parquet file.

use std::fs::File;
use std::io::{self, Read};

use flate2::read::MultiGzDecoder;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Stream, Text, bail, check_cancel, ensure, peek};
use sudoku_press_core::Cancel;

/// The longest line, csv row, JSON record or XML element.
pub const MAX_RECORD_BYTES: usize = Text::MAX_LINE_BYTES;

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

/// The bytes of an input.
pub struct Source<'a> {
    pub stream: Stream<'a>,
    /// The same bytes, where they can be read in any order.
    file: Option<File>,
}

impl<'a> Source<'a> {
    pub fn stream(stream: impl Read + Send + 'a, cancel: &Cancel) -> Self {
        Self { stream: Box::new(Cancellable(stream, cancel.clone())), file: None }
    }

    pub fn file(file: File, cancel: &Cancel) -> io::Result<Self> {
        let copy = file.metadata()?.is_file().then(|| file.try_clone()).transpose()?;
        Ok(Self { file: copy, ..Self::stream(file, cancel) })
    }
}

/// A stream that fails once the switch is set, however far off its next puzzle is.
struct Cancellable<R>(R, Cancel);

impl<R: Read> Read for Cancellable<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        check_cancel(&self.1).map_err(io::Error::other)?;
        self.0.read(out)
    }
}

pub enum Unpacked<'a> {
    Text(Text<'a>),
    Parquet(File),
}

pub fn open(source: Source<'_>) -> Result<Unpacked<'_>> {
    let (mut head, mut stream) = peek(source.stream)?;
    if let Some(file) = source.file.filter(|_| head.starts_with(PARQUET)) {
        return Ok(Unpacked::Parquet(file));
    }
    if head.starts_with(&[0x1f, 0x8b]) {
        (head, stream) = peek(Box::new(MultiGzDecoder::new(stream)))?;
    }
    if head.starts_with(PARQUET) {
        // Parquet is read from its end.
        let mut file = tempfile::tempfile()?;
        io::copy(&mut stream, &mut file)?;
        return Ok(Unpacked::Parquet(file));
    }
    if let Some((_, what)) = FOREIGN.iter().find(|(magic, _)| head.starts_with(magic)) {
        bail!(Unreadable: "it is {what}");
    }
    Ok(Unpacked::Text(Text::new(&head, stream)))
}

/// The whole lines at the start of `text`, from which its format is told.
pub fn sample(text: &mut Text) -> Result<String> {
    let mut bytes = text.window(Text::WINDOW_BYTES)?;
    if let Some(start) = bytes.get(..Text::WINDOW_BYTES) {
        bytes = &start[..memchr::memrchr(b'\n', start).unwrap_or(start.len())];
    }
    ensure!(!bytes.contains(&0), Unreadable: "it is not text, nor a binary format that holds puzzles");
    Ok(String::from_utf8_lossy(bytes).into_owned())
}
