//! A pack in the order of its positions, from the workers straight to the outputs.

use std::cell::Cell;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::entry::Entry;
use super::seen::{Mark, Seen};
use super::{Pack, Planned, Progress};
use crate::parallel::Threads;
use crate::write::{Encoder, Outputs, Piece};

/// A chunk grows until it takes this long, or has this many positions. Its size changes no byte.
const CHUNK_TIME: Duration = Duration::from_millis(60);
const MOST_POSITIONS: u64 = 1024;

/// Some consecutive positions of a section.
struct Chunk<'a> {
    section: &'a Planned,
    positions: Range<u64>,
    /// The `index` of the section's position 0.
    first_index: u64,
}

/// A chunk as a worker made it, on the assumption that it has no repeat.
struct Made<'a> {
    chunk: Chunk<'a>,
    marks: Vec<Mark>,
    piece: Piece,
    /// The entries, in case it has one. They are packed, so that the ordered thread, which nearly
    /// always just drops them, need not touch each.
    packed: Vec<u8>,
    took: Duration,
}

impl Chunk<'_> {
    fn encode(&self, entries: Vec<Entry>, encoder: &Encoder) -> Piece {
        let mut records = Vec::with_capacity(entries.len());
        for (position, entry) in self.positions.clone().zip(entries) {
            self.section.add_records(
                entry,
                position,
                self.first_index + position,
                false,
                &mut records,
            );
        }
        encoder.encode(&records)
    }
}

/// Makes `pack`, which has no copies, into `outputs`.
pub fn stream(
    pack: &Pack,
    seen: &mut Seen,
    outputs: &mut Outputs,
    threads: Threads,
    progress: &Progress,
) -> Result<()> {
    pack.probe(threads, |_| true)?;
    let (encoder, graded, with_exact) =
        (outputs.encoder(), outputs.needs_grade(), seen.needs_exact());
    let size = Cell::new(1);

    let make = |chunk| {
        let Chunk { section, ref positions, .. } = chunk;
        let (started, codec) = (Instant::now(), section.codec(graded));
        let entries = section.entries(positions.clone(), graded)?;
        let marks = entries.iter().map(|entry| Mark::of(entry, with_exact)).collect();
        let mut packed = Vec::with_capacity(entries.len() * codec.width());
        entries.iter().for_each(|entry| codec.encode(entry, &mut packed));
        Ok(Made {
            piece: chunk.encode(entries, &encoder),
            chunk,
            marks,
            packed,
            took: started.elapsed(),
        })
    };
    let settle = |made: Result<Made>| {
        let Made { chunk, marks, mut piece, packed, took } = made?;
        let count = marks.len() as u64;
        let replacements = seen.settle(chunk.section, chunk.positions.start, &marks, graded)?;
        if !replacements.is_empty() {
            let mut entries =
                chunk.section.codec(graded).decode_all(&packed).collect::<Result<Vec<_>>>()?;
            replacements.into_iter().for_each(|(at, entry)| entries[at] = entry);
            piece = chunk.encode(entries, &encoder);
        }
        size.set(if took < CHUNK_TIME { size.get().max(count * 2) } else { count * 3 / 4 });
        progress.advance(count);
        outputs.write(piece)
    };
    threads.map_ordered(chunks(pack, &size, threads), make, settle)
}

/// Cuts the pack into chunks of the `size` at the time. A section starts with one position, as it
/// may be far slower than the last, and ends with small chunks, so that all threads end together.
fn chunks<'a>(
    pack: &'a Pack,
    size: &'a Cell<u64>,
    threads: Threads,
) -> impl Iterator<Item = Chunk<'a>> {
    let (threads, mut next_index) = (threads.count() as u64, 1);
    pack.sections.iter().flat_map(move |section| {
        let (first_index, mut next) = (next_index, 0);
        next_index += section.count;
        std::iter::from_fn(move || {
            let left = section.count.checked_sub(next).filter(|&left| left > 0)?;
            let length = size.get().min(next).min(left / threads).clamp(1, MOST_POSITIONS);
            next += length;
            Some(Chunk { section, positions: next - length..next, first_index })
        })
    })
}
