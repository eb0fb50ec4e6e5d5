//! What the back ends of the text formats have in common.

use std::io::{BufRead, BufReader, Seek, Write};
use std::mem;
use std::path::Path;

use sudoku_press_common::Result;
use sudoku_press_common::internal::check_cancel;
use tempfile::SpooledTempFile;

use super::description::Description;
use super::destination::Outlet;
use super::gzip::Gzip;
use super::spec::OutputSpec;
use crate::record::Record;
use crate::run::{Pool, Worker};

/// How much waits in memory before it goes to a temporary file.
const SPOOL_BYTES: usize = 1 << 20;

/// Room for what must wait, which goes beside `file` where there is one.
pub fn spool_beside(file: Option<&Path>) -> SpooledTempFile {
    let beside = |file: &Path| SpooledTempFile::new_in(SPOOL_BYTES, file.with_file_name(""));
    file.map_or_else(|| SpooledTempFile::new(SPOOL_BYTES), beside)
}

/// One text format.
#[derive(Clone, Copy)]
pub struct TextBackend {
    /// What comes before the records. The last argument is the title.
    pub head: fn(&OutputSpec, &Description, Option<&str>) -> String,
    /// How many bytes at the start of every record part it from the one before.
    pub separator: usize,
    pub encode: fn(&OutputSpec, &[&Record], &Worker) -> Result<Passage>,
    pub tail: &'static str,
}

impl TextBackend {
    /// A format with nothing around its records.
    pub const fn bare(encode: fn(&OutputSpec, &[&Record], &Worker) -> Result<Passage>) -> Self {
        Self { head: |_, _, _| String::new(), separator: 0, encode, tail: "" }
    }
}

/// The text of some records.
#[derive(Default)]
pub struct Passage {
    pub now: Vec<u8>,
    /// What waits until all records are written.
    pub later: Vec<u8>,
    /// Whether the steps of any stop short of its solution.
    pub is_stuck: bool,
}

impl Passage {
    /// What `push` appends for each of `records`, which is about `length` bytes.
    #[inline]
    pub fn of(
        records: &[&Record],
        length: usize,
        mut push: impl FnMut(&Record, &mut Vec<u8>) -> Result<()>,
    ) -> Result<Self> {
        let mut now = Vec::with_capacity(records.len() * length);
        records.iter().try_for_each(|record| push(record, &mut now))?;
        Ok(Self { now, ..Self::default() })
    }
}

pub struct TextSink<'a> {
    pub out: Outlet<'a>,
    gzip: Option<Gzip>,
    /// Its separator and this head are used up by the first record.
    backend: TextBackend,
    head: String,
    later: SpooledTempFile,
}

impl<'a> TextSink<'a> {
    /// What waits goes beside `file`, where there is one. With a `pool`, all is compressed.
    pub fn new(
        out: Outlet<'a>,
        backend: TextBackend,
        head: String,
        file: Option<&Path>,
        pool: Option<&Pool>,
    ) -> Self {
        Self { out, gzip: pool.map(Gzip::new), backend, head, later: spool_beside(file) }
    }

    pub fn write(&mut self, Passage { now, later, .. }: Passage) -> Result<()> {
        if !now.is_empty() {
            let (head, skip) = (mem::take(&mut self.head), mem::take(&mut self.backend.separator));
            self.put(head.as_bytes())?;
            self.put(&now[skip..])?;
        }
        Ok(self.later.write_all(&later)?)
    }

    fn put(&mut self, bytes: &[u8]) -> Result<()> {
        match &mut self.gzip {
            Some(gzip) => gzip.write(bytes, &mut self.out),
            None => Ok(self.out.write_all(bytes)?),
        }
    }

    pub fn finish(mut self, worker: &Worker) -> Result<()> {
        let head = mem::take(&mut self.head);
        self.put(head.as_bytes())?;
        self.later.rewind()?;
        let later = mem::replace(&mut self.later, SpooledTempFile::new(0));
        let mut later = BufReader::with_capacity(SPOOL_BYTES / 4, later);
        while let bytes @ [_, ..] = later.fill_buf()? {
            check_cancel(&worker.cancel)?;
            let length = bytes.len();
            self.put(bytes)?;
            later.consume(length);
        }
        self.put(self.backend.tail.as_bytes())?;
        self.gzip.map_or(Ok(()), |gzip| gzip.finish(&mut self.out))?;
        Ok(self.out.flush()?)
    }
}
