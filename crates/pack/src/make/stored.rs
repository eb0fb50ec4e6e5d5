//! A pack that goes through parts: they are made or found, settled in order, and then written out.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_core::Id;

use super::filled::Filled;
use super::order::Turn;
use super::pack::Pack;
use super::part::{Part, Parts};
use super::section::Section;
use super::seen::{Fingerprint, Seen};
use super::shard::Shard;
use crate::record::Record;
use crate::run::{Activity, Run, Worker};

/// The ranges of positions that a build keeps on disk until it is whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PartCount {
    /// How many an earlier build or a shard had finished.
    pub found: u64,
    /// How many had to be made.
    pub made: u64,
    /// How many puzzles all of them hold.
    pub puzzles: u64,
}

/// Finds or makes each of `wanted`, and gives `take` what `digest` makes of its bytes, in order.
fn load_or_make<'a, T: Send + 'static, Wanted: Iterator<Item = Part> + 'a>(
    parts: &'a Parts,
    wanted: impl Fn(&'a Parts) -> Wanted,
    run: &Run,
    digest: impl Fn(&Part, Vec<u8>) -> Result<T> + Send + Sync + 'static,
    mut take: impl FnMut(Part, T) -> Result<()>,
) -> Result<PartCount> {
    let puzzles = wanted(parts).map(|part| part.len()).sum();
    let mut count = PartCount { puzzles, ..PartCount::default() };
    let mut advance = run.begin(Activity::Making, Some(puzzles));
    // A first part that is there shows that its section is within reach.
    parts.pack.probe(run, |section| parts.holding(section, 0).load().is_none())?;
    let work = move |part: Part, worker: &Worker| {
        let found = part.load();
        Ok((found.is_some(), digest(&part, found.map_or_else(|| part.make(worker), Ok)?)?, part))
    };
    for done in run.pool.map(wanted(parts), work) {
        let (was_found, digested, part) = done?;
        *(if was_found { &mut count.found } else { &mut count.made }) += 1;
        advance(part.len());
        take(part, digested)?;
    }
    Ok(count)
}

/// Makes those parts of `shard` that are missing. It has every Nth, so that each shard gets its
/// share of slow sections and quick ones.
pub fn make_shard(parts: &Parts, shard: Shard, run: &Run) -> Result<PartCount> {
    let share = |parts| shard.among(Parts::all(parts));
    load_or_make(parts, share, run, |_, _| Ok(()), |_, ()| Ok(()))
}

/// A pack whose parts are all on disk, and whose equivalents are settled.
pub struct Stored {
    parts: Parts,
    /// The puzzles that take the place of repeats, by section and position, as a part holds them.
    replacements: HashMap<(usize, u64), Vec<u8>>,
    /// For each section that is ordered by effort, its efforts and positions in that order.
    by_effort: Vec<Vec<(u32, u32)>>,
    pub part_count: PartCount,
}

impl Stored {
    /// Makes the missing parts. `see` hears of each section's puzzles as written, by position.
    pub fn settle(
        parts: Parts,
        seen: &mut Seen,
        run: &Run,
        mut see: impl FnMut(usize, Id),
    ) -> Result<Self> {
        Self::settle_dyn(parts, seen, run, &mut see)
    }

    fn settle_dyn(
        parts: Parts,
        seen: &mut Seen,
        run: &Run,
        see: &mut dyn FnMut(usize, Id),
    ) -> Result<Self> {
        let mut replacements = HashMap::new();
        let mut by_effort = vec![Vec::new(); parts.pack.sections.len()];
        let prints = |part: &Part, bytes: Vec<u8>| -> Result<Vec<_>> {
            part.codec.decode_all(&bytes).map(|it| Ok(Fingerprint::of(&it?, true))).collect()
        };
        let part_count = load_or_make(&parts, Parts::all, run, prints, |part, mut prints| {
            let (number, start) = (part.section_number, part.positions.start);
            let settlement = seen.settle(number, start, &prints, parts.graded);
            settlement.failure.map_or(Ok(()), Err)?;
            for (at, filled) in settlement.replacements {
                prints[at] = Fingerprint::of(&filled, true);
                part.codec
                    .encode(&filled, replacements.entry((number, start + at as u64)).or_default());
            }
            for (position, print) in (start..).zip(prints) {
                print.exact.into_iter().for_each(|exact| see(number, exact));
                if parts.pack.sections[number].is_by_effort() {
                    by_effort[number].push((print.effort, position as u32));
                }
            }
            Ok(())
        })?;
        by_effort.iter_mut().for_each(|efforts| efforts.sort_unstable());
        Ok(Self { parts, replacements, by_effort, part_count })
    }

    /// What `encode` makes of each run of records, in the pack's order.
    pub fn pieces<T, Encode>(
        self,
        run: &Run,
        encode: Encode,
    ) -> impl Iterator<Item = Result<T>> + use<T, Encode>
    where
        T: Send + 'static,
        Encode: Fn(Vec<Record>, &Worker) -> Result<T> + Send + Sync + 'static,
    {
        let (runs, mut report) = (runs_of_turns(&self.parts.pack), reporter(&self.parts.pack, run));
        let work = move |turns: Vec<Turn>, worker: &Worker| {
            let count = turns.len() as u64;
            let (records, repeating) = self.records(turns, worker)?;
            Ok((count, repeating, encode(records, worker)?))
        };
        run.pool.map(runs, work).map(move |done| {
            let (count, repeating, piece) = done?;
            report(count, repeating);
            Ok(piece)
        })
    }

    fn position(&self, turn: &Turn) -> u64 {
        let sorted = self.by_effort[turn.section].get(turn.rank as usize);
        sorted.map_or(turn.rank, |&(_, position)| position.into())
    }

    /// The records of `turns`, and the numbers of the sections in which a copy is a repeat.
    fn records(
        &self,
        mut turns: Vec<Turn>,
        worker: &Worker,
    ) -> Result<(Vec<Record>, BTreeSet<usize>)> {
        let (pack, has_copies) = (&self.parts.pack, self.parts.pack.has_copies());
        // Neighbours on disk are read together.
        turns.sort_by_key(|turn| (turn.section, self.position(turn)));
        let are_neighbours =
            |a: &Turn, b: &Turn| (a.section, self.position(a) + 1) == (b.section, self.position(b));
        let (mut records, mut repeating) = (Vec::with_capacity(turns.len()), BTreeSet::new());
        for run in turns.chunk_by(are_neighbours) {
            let (section, start) = (run[0].section, self.position(&run[0]));
            for (turn, filled) in run.iter().zip(self.puzzles(section, start, run.len())?) {
                let section = &pack.sections[section];
                let original = section.record(filled, turn.rank, turn.index);
                if has_copies {
                    let (family, has_repeat) = section.copies().family(original, worker)?;
                    records.extend(family);
                    repeating.extend(has_repeat.then_some(turn.section));
                } else {
                    records.push(original);
                }
            }
        }
        if !pack.is_in_position_order() {
            records.sort_by_cached_key(|record| record.index);
        }
        Ok((records, repeating))
    }

    /// The `count` settled puzzles of a section from `start` on.
    fn puzzles(&self, section: usize, start: u64, count: usize) -> Result<Vec<Filled>> {
        let (mut puzzles, end) = (Vec::with_capacity(count), start + count as u64);
        while puzzles.len() < count {
            let from = start + puzzles.len() as u64;
            let part = self.parts.holding(section, from);
            for (position, filled) in (from..).zip(part.read(from..end.min(part.positions.end))?) {
                let replacement = self.replacements.get(&(section, position));
                let replacement = replacement.and_then(|bytes| part.codec.decode_all(bytes).next());
                puzzles.push(replacement.unwrap_or(Ok(filled))?);
            }
        }
        Ok(puzzles)
    }
}

/// The turns of `pack`, in runs that a worker takes at a time.
fn runs_of_turns(pack: &Pack) -> impl Iterator<Item = Vec<Turn>> + use<> {
    let mut turns = pack.turns().peekable();
    let length = pack.sections.iter().map(Section::batch_length).min().unwrap_or(1);
    std::iter::from_fn(move || {
        let end = turns.peek()?.index + length;
        Some(std::iter::from_fn(|| turns.next_if(|turn| turn.index < end)).collect())
    })
}

/// Begins the writing of `pack`. The result is called with each further number of originals that
/// are done, and the sections in which their copies repeat.
fn reporter(pack: &Pack, run: &Run) -> impl FnMut(u64, BTreeSet<usize>) + use<> {
    let mut advance = run.begin(Activity::Writing, Some(pack.originals()));
    let (sections, run, mut warned) = (Arc::clone(&pack.sections), run.clone(), BTreeSet::new());
    move |count, repeating| {
        let new = repeating.into_iter().filter(|&number| warned.insert(number));
        run.warn(new.map(|number| sections[number].repeated_copies()));
        advance(count);
    }
}
