//! From bytes as they were saved to text, or to a file that is read from its end.

use std::fs::File;
use std::io::{self, Read};
use std::panic::{self, AssertUnwindSafe};

use flate2::read::MultiGzDecoder;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Stream, Text, bail, check_cancel, ensure, error, peek};
use sudoku_press_core::Cancel;

use crate::npy;

/// The longest line, csv row, JSON record or XML element.
pub const MAX_RECORD_BYTES: usize = Text::MAX_LINE_BYTES;

const PARQUET: &[u8] = b"PAR1";
const ZIP: &[u8] = b"PK\x03\x04";
const GZIP: &[u8] = b"\x1f\x8b";
const ZSTD: &[u8] = b"\x28\xb5\x2f\xfd";

/// How files begin that we know, and cannot read.
const FOREIGN: &[(&[u8], &str)] = &[
    (b"%PDF-", "a PDF; give the data file that it was made from"),
    (b"\x89PNG", "a picture; give the puzzle as text"),
    (b"\xff\xd8\xff", "a picture; give the puzzle as text"),
    (b"\xd0\xcf\x11\xe0", "an xls spreadsheet, or one with a password; save it as xlsx or csv"),
    (b"GIF8", "a picture; give the puzzle as text"),
    (b"ARROW1", "an Arrow or Feather file; save it as parquet"),
    (b"SQLite f", "an SQLite database; export its table as csv"),
    (b"{\\rtf", "a document in RTF; save it as plain text"),
    (b"7z\xbc\xaf", "a 7z archive; unpack it first"),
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
    pub cancel: Cancel,
}

impl<'a> Source<'a> {
    pub fn stream(stream: impl Read + Send + 'a, cancel: &Cancel) -> Self {
        Self {
            stream: Box::new(Cancellable(stream, cancel.clone())),
            file: None,
            cancel: cancel.clone(),
        }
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
    Zip(File),
    Array(Stream<'a>),
}

pub fn open(source: Source<'_>) -> Result<Unpacked<'_>> {
    let (mut head, mut stream) = peek(source.stream)?;
    let mut file = source.file;
    if head.starts_with(GZIP) {
        ((head, stream), file) = (peek(Box::new(MultiGzDecoder::new(stream)))?, None);
    } else if head.starts_with(ZSTD) {
        ((head, stream), file) = (peek(Box::new(zstd::Decoder::new(stream)?))?, None);
    }
    if head.starts_with(PARQUET) || head.starts_with(ZIP) {
        let copy =
            || tempfile::tempfile().and_then(|mut it| io::copy(&mut stream, &mut it).map(|_| it));
        let file = file.map_or_else(copy, Ok)?;
        return Ok(if head.starts_with(ZIP) {
            Unpacked::Zip(file)
        } else {
            Unpacked::Parquet(file)
        });
    }
    if head.starts_with(npy::MAGIC) {
        return Ok(Unpacked::Array(stream));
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

/// Runs a call into the library of a binary format, which may panic on a damaged file.
pub fn guarded<T>(call: impl FnOnce() -> Result<T, Box<dyn std::error::Error>>) -> Result<T> {
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    let result = result.unwrap_or_else(|_| Err("the file is damaged".into()));
    result.map_err(|cause| error!(Unreadable: "{cause}"))
}
