//! The one place where bytes as they were saved become UTF-8 text with LF line ends.

use std::io::{self, BufRead, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Any source of bytes.
pub type Stream<'a> = Box<dyn Read + Send + 'a>;

/// The first bytes of `stream`, and the whole stream again.
pub fn peek(mut stream: Stream<'_>) -> io::Result<(Vec<u8>, Stream<'_>)> {
    let mut head = Vec::new();
    stream.by_ref().take(8).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(stream))))
}

/// What a byte order mark says, or else what the first character shows.
pub(crate) fn encoding_of(head: &[u8]) -> &'static Encoding {
    let unmarked = match head {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ => UTF_8,
    };
    Encoding::for_bom(head).map_or(unmarked, |(marked, _)| marked)
}

/// Some whole lines of a [`Text`].
#[derive(Clone)]
pub struct LentLines {
    bytes: Vec<u8>,
    first_line: u64,
}

impl LentLines {
    /// Adds the lines that came next.
    pub fn extend(&mut self, later: Self) {
        self.bytes.extend(later.bytes);
    }
}

/// Buffered text that knows its line number. CRLF and a lone CR have become LF.
pub struct Text<'a> {
    stream: Stream<'a>,
    buffer: Vec<u8>,
    /// How much of the buffer is used up.
    start: usize,
    has_ended: bool,
    ended_in_cr: bool,
    line: u64,
    /// What went wrong in reading ahead. It is told once the text before it is used up.
    failure: Option<io::Error>,
}

impl<'a> Text<'a> {
    /// The longest line.
    pub const MAX_LINE_BYTES: usize = 4 << 20;
    /// How much is read at a time.
    pub const WINDOW_BYTES: usize = 64 << 10;

    /// The text of `stream`, which begins with `head`. Bytes that its encoding does not allow, as
    /// in an older file's title, become U+FFFD.
    pub fn new(head: &[u8], stream: Stream<'a>) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let stream =
            Box::new(decoder.encoding(Some(encoding_of(head))).strip_bom(true).build(stream));
        Self {
            stream,
            has_ended: false,
            ..Self::of(LentLines { bytes: Vec::new(), first_line: 1 })
        }
    }

    /// The text of those lines alone.
    pub fn of(LentLines { bytes: buffer, first_line: line }: LentLines) -> Self {
        let (stream, failure) = (Box::new(io::empty()), None);
        Self { stream, buffer, start: 0, has_ended: true, ended_in_cr: false, line, failure }
    }

    /// Takes the next `count` lines out, if there are so many within the length of the longest.
    pub fn lend(&mut self, count: usize) -> Option<LentLines> {
        let (mut length, mut found, mut searched) = (0, 0, 0);
        while found < count {
            let window = match self.window(searched + 1) {
                Ok(window) if (searched + 1..Self::MAX_LINE_BYTES).contains(&window.len()) => {
                    window
                }
                Ok(_) => return None,
                Err(failure) => {
                    self.failure = Some(failure);
                    return None;
                }
            };
            for end in memchr::memchr_iter(b'\n', &window[searched..]).take(count - found) {
                (length, found) = (searched + end + 1, found + 1);
            }
            searched = window.len();
        }
        let bytes = self.buffer[self.start..][..length].to_vec();
        let lent = LentLines { bytes, first_line: self.line };
        (self.start, self.line) = (self.start + length, self.line + count as u64);
        Some(lent)
    }

    /// Puts the last lines that were lent back.
    pub fn take_back(&mut self, LentLines { bytes, first_line }: LentLines) {
        self.buffer.splice(..std::mem::take(&mut self.start), bytes);
        self.line = first_line;
    }

    /// The number of the line that comes next.
    pub fn line(&self) -> u64 {
        self.line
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
        self.failure.take().map_or(Ok(()), Err)?;
        self.buffer.drain(..std::mem::take(&mut self.start));
        let old = self.buffer.len();
        let added =
            self.stream.by_ref().take(Self::WINDOW_BYTES as u64).read_to_end(&mut self.buffer);
        let added = added.inspect_err(|_| self.buffer.truncate(old))?;
        self.has_ended = added < Self::WINDOW_BYTES;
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
                None if window.len() == searched || searched > Self::MAX_LINE_BYTES => {
                    break searched;
                }
                None => searched = window.len(),
            }
        };
        let line = self.start..self.start + length;
        self.start = self.buffer.len().min(line.end + 1);
        self.line += 1;
        Ok(Some(&self.buffer[line]))
    }
}

impl BufRead for Text<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.window(1)
    }

    fn consume(&mut self, length: usize) {
        let used = &self.buffer[self.start..self.start + length];
        self.line += memchr::memchr_iter(b'\n', used).count() as u64;
        self.start += length;
    }
}

impl Read for Text<'_> {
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
