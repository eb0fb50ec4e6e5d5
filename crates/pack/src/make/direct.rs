//! A pack in the order of its positions, from the workers straight to the outputs.

use std::borrow::BorrowMut;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use sudoku_press_common::Result;
use sudoku_press_common::internal::check_cancel;

use super::filled::Filled;
use super::pack::Pack;
use super::section::Section;
use super::seen::{Fingerprint, Seen};
use crate::record::Record;
use crate::run::{Activity, Run, Worker, until_error};

/// A chunk grows until it takes this long, or has this many positions. Its size changes no byte.
const CHUNK_TIME: Duration = Duration::from_millis(60);
pub const MOST_POSITIONS: u64 = 1024;

/// Some consecutive positions of the section with this number.
struct Chunk {
    section: usize,
    positions: Range<u64>,
    /// The `index` of the section's position 0.
    first_index: u64,
}

/// A chunk as a worker made it, on the assumption that it has no repeat.
struct Unsettled<T> {
    chunk: Chunk,
    prints: Vec<Fingerprint>,
    piece: T,
    /// The puzzles, in case it has one. They are packed, so that the ordered thread, which nearly
    /// always just drops them, need not touch each.
    packed: Vec<u8>,
    took: Duration,
}

impl Chunk {
    fn records(&self, section: &Section, puzzles: Vec<Filled>) -> Vec<Record> {
        let record = |(at, filled)| section.record(filled, at, self.first_index + at);
        self.positions.clone().zip(puzzles).map(record).collect()
    }
}

/// What `encode` makes of each run of the records of `pack`, which has no copies.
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
    let shared = Arc::new((Arc::clone(&pack.sections), encode));
    let (for_workers, worker) = (Arc::clone(&shared), run.pool.worker.clone());

    let make = move |chunk: Chunk, worker: &Worker| {
        let (section, encode) = (&for_workers.0[chunk.section], &for_workers.1);
        let (started, codec) = (Instant::now(), section.codec(graded));
        let puzzles = section.fill(chunk.positions.clone(), graded, worker)?;
        let prints = puzzles.iter().map(|filled| Fingerprint::of(filled, with_exact)).collect();
        let mut packed = Vec::with_capacity(puzzles.len() * codec.usual_length());
        puzzles.iter().for_each(|filled| codec.encode(filled, &mut packed));
        let piece = encode(chunk.records(section, puzzles), worker)?;
        Ok(Unsettled { chunk, prints, piece, packed, took: started.elapsed() })
    };
    let made = run.pool.map(chunks(pack, Arc::clone(&size), run.threads() as u64), make);
    Ok(until_error(made.map(move |made| {
        let Unsettled { chunk, prints, mut piece, packed, took } = made?;
        let (section, encode, count) = (&shared.0[chunk.section], &shared.1, prints.len() as u64);
        let replacements =
            seen.borrow_mut().settle(chunk.section, chunk.positions.start, &prints, graded)?;
        if !replacements.is_empty() {
            let mut puzzles =
                section.codec(graded).decode_all(&packed).collect::<Result<Vec<_>>>()?;
            replacements.into_iter().for_each(|(at, filled)| puzzles[at] = filled);
            piece = encode(chunk.records(section, puzzles), &worker)?;
            check_cancel(&worker.cancel)?;
        }
        resize(&size, count, took);
        advance(count);
        Ok(piece)
    })))
}

/// Sets the `size` of the next chunks by how long one of `count` positions `took`.
pub fn resize(size: &AtomicU64, count: u64, took: Duration) {
    let grown = size.load(Ordering::Relaxed).max(count * 2);
    size.store(if took < CHUNK_TIME { grown } else { count * 3 / 4 }, Ordering::Relaxed);
}

/// Cuts the pack into chunks of the `size` at the time. A section starts with one position, as it
/// may be far slower than the last, and ends with small chunks, so that all threads end together.
fn chunks(pack: &Pack, size: Arc<AtomicU64>, threads: u64) -> impl Iterator<Item = Chunk> + use<> {
    let (counts, mut next_index) = (Vec::from_iter(pack.sections.iter().map(|it| it.count)), 1);
    counts.into_iter().enumerate().flat_map(move |(section, count)| {
        let (first_index, size, mut next) = (next_index, Arc::clone(&size), 0);
        next_index += count;
        std::iter::from_fn(move || {
            let left = count.checked_sub(next).filter(|&left| left > 0)?;
            let length =
                size.load(Ordering::Relaxed).min(next).min(left / threads).clamp(1, MOST_POSITIONS);
            next += length;
            Some(Chunk { section, positions: next - length..next, first_index })
        })
    })
}
