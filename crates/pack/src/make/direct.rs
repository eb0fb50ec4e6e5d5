//! A pack in the order of its positions, from the workers straight to the outputs.

use std::borrow::BorrowMut;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use sudoku_press_common::internal::check_cancel;
use sudoku_press_common::{Error, Result};

use super::filled::Filled;
use super::pack::Pack;
use super::section::Section;
use super::seen::{Fingerprint, Seen, Settlement};
use crate::record::Record;
use crate::run::{Activity, Run, Worker, until_error};

/// A chunk grows until it takes this long, or has this many positions. Its size changes no byte.
const CHUNK_TIME: Duration = Duration::from_millis(60);
pub const MOST_POSITIONS: u64 = 1024;

/// Some consecutive positions of the section with this number.
struct Chunk {
    sections: Arc<[Section]>,
    number: usize,
    positions: Range<u64>,
    /// The `index` of the section's position 0.
    first_index: u64,
}

/// A chunk as a worker made it, on the assumption that it has no repeat.
struct Unsettled {
    chunk: Chunk,
    prints: Vec<Fingerprint>,
    /// The puzzles, in case it has one. They are packed, so that the ordered thread, which nearly
    /// always just drops them, need not touch each.
    packed: Vec<u8>,
}

impl Chunk {
    fn section(&self) -> &Section {
        &self.sections[self.number]
    }

    fn records(&self, puzzles: Vec<Filled>) -> Vec<Record> {
        let section = self.section();
        let record = |(at, filled)| section.record(filled, at, self.first_index + at);
        self.positions.clone().zip(puzzles).map(record).collect()
    }

    fn make(
        self,
        graded: bool,
        with_exact: bool,
        worker: &Worker,
    ) -> Result<(Unsettled, Vec<Record>)> {
        let (section, codec) = (self.section(), self.section().codec(graded));
        let puzzles = section.fill(self.positions.clone(), graded, worker)?;
        let prints = puzzles.iter().map(|filled| Fingerprint::of(filled, with_exact)).collect();
        let mut packed = Vec::with_capacity(puzzles.len() * codec.usual_length());
        puzzles.iter().for_each(|filled| codec.encode(filled, &mut packed));
        let records = self.records(puzzles);
        Ok((Unsettled { chunk: self, prints, packed }, records))
    }
}

impl Unsettled {
    /// Its records, unless they are as the worker made them, and the failure that cut them short.
    fn settle(self, seen: &mut Seen, graded: bool) -> Result<(Option<Vec<Record>>, Option<Error>)> {
        let Self { chunk, prints, packed } = self;
        let Settlement { count, replacements, failure } =
            seen.settle(chunk.number, chunk.positions.start, &prints, graded);
        if replacements.is_empty() && failure.is_none() {
            return Ok((None, None));
        }
        let puzzles = chunk.section().codec(graded).decode_all(&packed).take(count);
        let mut puzzles = puzzles.collect::<Result<Vec<_>>>()?;
        replacements.into_iter().for_each(|(at, filled)| puzzles[at] = filled);
        Ok((Some(chunk.records(puzzles)), failure))
    }
}

/// What `encode` makes of each run of the records of `pack`, which has no copies. Where the
/// puzzles run out, all before that are given, wherever the chunks were cut.
pub fn pieces<T, Known, Encode>(
    pack: &Pack,
    mut seen: Known,
    graded: bool,
    run: &Run,
    encode: Encode,
) -> Result<impl Iterator<Item = Result<T>> + use<T, Known, Encode>>
where
    T: Send + 'static,
    Known: BorrowMut<Seen>,
    Encode: Fn(Vec<Record>, &Worker) -> Result<T> + Send + Sync + 'static,
{
    let mut advance = run.begin(Activity::Making, Some(pack.originals()));
    pack.probe(run, |_| true)?;
    let (with_exact, size) = (seen.borrow().needs_exact(), Arc::new(AtomicU64::new(1)));
    let (encode, worker) = (Arc::new(encode), run.pool.worker.clone());
    let for_workers = Arc::clone(&encode);
    let make = move |chunk: Chunk, worker: &Worker| {
        let started = Instant::now();
        let (unsettled, records) = chunk.make(graded, with_exact, worker)?;
        Ok((unsettled, for_workers(records, worker)?, started.elapsed()))
    };
    let mut made = run.pool.map(chunks(pack, Arc::clone(&size), run.threads() as u64), make);
    let mut failure = None;
    let mut next = move || {
        failure.take().map_or(Ok(()), Err)?;
        let Some((unsettled, mut piece, took)) = made.next().transpose()? else { return Ok(None) };
        let mut count = unsettled.prints.len() as u64;
        resize(&size, count, took);
        let amended;
        (amended, failure) = unsettled.settle(seen.borrow_mut(), graded)?;
        if let Some(records) = amended {
            count = records.len() as u64;
            piece = encode(records, &worker)?;
            check_cancel(&worker.cancel)?;
        }
        advance(count);
        Ok(Some(piece))
    };
    Ok(until_error(std::iter::from_fn(move || next().transpose())))
}

/// Sets the `size` of the next chunks by how long one of `count` positions `took`.
pub fn resize(size: &AtomicU64, count: u64, took: Duration) {
    let grown = size.load(Ordering::Relaxed).max(count * 2);
    size.store(if took < CHUNK_TIME { grown } else { count * 3 / 4 }, Ordering::Relaxed);
}

/// Cuts the pack into chunks of the `size` at the time. A section starts with one position, as it
/// may be far slower than the last, and ends with small chunks, so that all threads end together.
fn chunks(pack: &Pack, size: Arc<AtomicU64>, threads: u64) -> impl Iterator<Item = Chunk> + use<> {
    let (sections, mut next_index) = (Arc::clone(&pack.sections), 1);
    (0..sections.len()).flat_map(move |number| {
        let (sections, count) = (Arc::clone(&sections), sections[number].count);
        let (first_index, size, mut next) = (next_index, Arc::clone(&size), 0);
        next_index += count;
        std::iter::from_fn(move || {
            let left = count.checked_sub(next).filter(|&left| left > 0)?;
            let length =
                size.load(Ordering::Relaxed).min(next).min(left / threads).clamp(1, MOST_POSITIONS);
            next += length;
            let (sections, positions) = (Arc::clone(&sections), next - length..next);
            Some(Chunk { sections, number, positions, first_index })
        })
    })
}
