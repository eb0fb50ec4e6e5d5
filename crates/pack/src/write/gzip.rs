//! Gzip in fixed blocks that are compressed apart, on any core, and joined into one stream.

use std::io::Write;
use std::mem;

use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use sudoku_press_common::Result;

use crate::run::{Jobs, Pool};

const BLOCK_BYTES: usize = 256 << 10;
const BLOCKS_PER_THREAD: usize = 16;

/// Grids are nearly random digits, in which a longer search finds little.
const LEVEL: Compression = Compression::new(2);

/// Deflate, with no name, no time and an unknown system (RFC 1952).
const HEADER: &[u8] = &[0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];

pub struct Gzip {
    /// The header, until it is written.
    header: &'static [u8],
    block: Vec<u8>,
    jobs: Jobs<(Vec<u8>, Crc)>,
    most_jobs: usize,
    checksum: Crc,
}

impl Gzip {
    pub fn new(pool: &Pool) -> Self {
        let (jobs, most_jobs) = (pool.jobs(), pool.threads * BLOCKS_PER_THREAD);
        Self { header: HEADER, block: Vec::new(), jobs, most_jobs, checksum: Crc::new() }
    }

    pub fn write(&mut self, mut bytes: &[u8], out: &mut impl Write) -> Result<()> {
        while let Some(rest) = bytes.split_off(..BLOCK_BYTES - self.block.len()) {
            self.block.extend(rest);
            let block = mem::replace(&mut self.block, Vec::with_capacity(BLOCK_BYTES));
            self.jobs.push(move |_| deflate(&block, false))?;
        }
        self.block.extend(bytes);
        self.drain(self.most_jobs, out)
    }

    pub fn finish(mut self, out: &mut impl Write) -> Result<()> {
        let block = mem::take(&mut self.block);
        self.jobs.push(move |_| deflate(&block, true))?;
        self.drain(0, out)?;
        let trailer = [self.checksum.sum(), self.checksum.amount()].map(u32::to_le_bytes);
        Ok(out.write_all(trailer.as_flattened())?)
    }

    fn drain(&mut self, limit: usize, out: &mut impl Write) -> Result<()> {
        while let Some((compressed, checksum)) = self.jobs.pop(limit)? {
            out.write_all(mem::take(&mut self.header))?;
            out.write_all(&compressed)?;
            self.checksum.combine(&checksum);
        }
        Ok(())
    }
}

/// Every block but the last is flushed to a whole byte and left open for the next.
fn deflate(block: &[u8], is_last: bool) -> Result<(Vec<u8>, Crc)> {
    let mut checksum = Crc::new();
    checksum.update(block);
    let mut encoder = DeflateEncoder::new(Vec::new(), LEVEL);
    encoder.write_all(block)?;
    Ok((if is_last { encoder.finish()? } else { encoder.flush_finish()? }, checksum))
}
