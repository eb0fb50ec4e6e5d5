//! A pack that goes through parts: they are made or found, settled in order, and then written out.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use anyhow::Result;
use sudoku_press_core::Id;

use super::entry::Entry;
use super::order::{Turn, turns};
use super::part::Part;
use super::seen::{Mark, Seen};
use super::{Parts, Progress};
use crate::parallel::Threads;
use crate::record::Record;
use crate::write::Outputs;

/// The records that a worker formats at a time.
const RECORDS_IN_A_PIECE: u64 = 512;

/// One of several shares of a pack's parts, written `K/N`.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    number: usize,
    of: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/').map(|(number, of)| (number.parse(), of.parse())) {
            Some((Ok(number), Ok(of))) if (1..=of).contains(&number) => Ok(Self { number, of }),
            _ => Err("write K/N with K from 1 to N, such as 2/8"),
        }
    }
}

impl Shard {
    /// Every Nth part, so that each shard gets its share of slow sections and quick ones.
    pub fn share_of(self, parts: Parts<'_>) -> impl Iterator<Item = Part<'_>> {
        parts.all().skip(self.number - 1).step_by(self.of)
    }
}

/// How many parts were found finished, and how many had to be made.
#[derive(Clone, Copy, Debug, Default)]
pub struct PartCount {
    found: u64,
    made: u64,
}

impl fmt::Display for PartCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "parts: {} made, {} found finished", self.made, self.found)
    }
}

impl PartCount {
    fn add(&mut self, was_found: bool) {
        *(if was_found { &mut self.found } else { &mut self.made }) += 1;
    }
}

/// Probes the sections whose first part is not there to show that they are within reach.
fn probe(parts: Parts, threads: Threads) -> Result<()> {
    parts.pack.probe(threads, |section| parts.holding(section, 0).load().is_none())
}

/// The entries of `part`, and whether they were found.
fn load_or_make(part: &Part) -> Result<(Vec<u8>, bool)> {
    part.load().map_or_else(|| Ok((part.make()?, false)), |entries| Ok((entries, true)))
}

/// Makes those parts of `shard` that are missing.
pub fn make_shard(
    parts: Parts,
    shard: Shard,
    threads: Threads,
    progress: &Progress,
) -> Result<PartCount> {
    probe(parts, threads)?;
    let mut count = PartCount::default();
    let make = |part: Part| load_or_make(&part).map(|(_, was_found)| (part.len(), was_found));
    threads.map_ordered(shard.share_of(parts), make, |made| {
        let (positions, was_found) = made?;
        progress.advance(positions);
        count.add(was_found);
        Ok(())
    })?;
    Ok(count)
}

/// A pack whose parts are all on disk, and whose equivalents are settled.
pub struct Stored<'a> {
    parts: Parts<'a>,
    /// The entries that take the place of repeats, by section and position, as a part holds them.
    replacements: HashMap<(usize, u64), Vec<u8>>,
    /// For each section that is ordered by effort, its efforts and positions in that order.
    by_effort: Vec<Vec<(u32, u32)>>,
    pub part_count: PartCount,
}

impl<'a> Stored<'a> {
    /// Makes the missing parts. `see` hears of each section's puzzles as written, by position.
    pub fn settle(
        parts: Parts<'a>,
        seen: &mut Seen,
        threads: Threads,
        progress: &Progress,
        mut see: impl FnMut(usize, Id),
    ) -> Result<Self> {
        probe(parts, threads)?;
        let mut stored = Self {
            parts,
            replacements: HashMap::new(),
            by_effort: vec![Vec::new(); parts.pack.sections.len()],
            part_count: PartCount::default(),
        };
        let mark_all = |part: Part<'a>| {
            let (entries, was_found) = load_or_make(&part)?;
            let marks = part.codec.decode_all(&entries).map(|entry| Ok(Mark::of(&entry?, true)));
            let marks = marks.collect::<Result<Vec<Mark>>>()?;
            anyhow::Ok((part, marks, was_found))
        };
        threads.map_ordered(parts.all(), mark_all, |marked| {
            let (part, mut marks, was_found) = marked?;
            let number = part.section_number;
            let start = part.positions.start;
            for (at, entry) in seen.settle(part.section, start, &marks, parts.graded)? {
                marks[at] = Mark::of(&entry, true);
                let slot = stored.replacements.entry((number, start + at as u64));
                part.codec.encode(&entry, slot.or_default());
            }
            for (position, mark) in (start..).zip(marks) {
                mark.exact.into_iter().for_each(|exact| see(number, exact));
                if part.section.by_effort {
                    stored.by_effort[number].push((mark.effort, position as u32));
                }
            }
            stored.part_count.add(was_found);
            progress.advance(part.len());
            Ok(())
        })?;
        stored.by_effort.iter_mut().for_each(|efforts| efforts.sort_unstable());
        Ok(stored)
    }

    /// Hands every record to `outputs`, in the pack's order.
    pub fn write(
        &self,
        outputs: &mut Outputs,
        threads: Threads,
        progress: &Progress,
    ) -> Result<()> {
        let (pack, encoder) = (self.parts.pack, outputs.encoder());
        progress.start_again("writing");
        let mut turns = turns(pack).peekable();
        let pieces = std::iter::from_fn(|| {
            let end = turns.peek()?.index + RECORDS_IN_A_PIECE;
            Some(std::iter::from_fn(|| turns.next_if(|turn| turn.index < end)).collect())
        });
        let encode =
            |turns: Vec<Turn>| anyhow::Ok((turns.len(), encoder.encode(&self.records(turns)?)));
        threads.map_ordered(pieces, encode, |encoded| {
            let (count, piece) = encoded?;
            progress.advance(count as u64);
            outputs.write(piece)
        })
    }

    fn position(&self, turn: &Turn) -> u64 {
        let sorted = self.by_effort[turn.section].get(turn.rank as usize);
        sorted.map_or(turn.rank, |&(_, position)| position.into())
    }

    fn records(&self, mut turns: Vec<Turn>) -> Result<Vec<Record>> {
        let pack = self.parts.pack;
        // Neighbours on disk are read together.
        turns.sort_by_key(|turn| (turn.section, self.position(turn)));
        let are_neighbours =
            |a: &Turn, b: &Turn| (a.section, self.position(a) + 1) == (b.section, self.position(b));
        let mut records = Vec::with_capacity(turns.len());
        for run in turns.chunk_by(are_neighbours) {
            let (section, start) = (run[0].section, self.position(&run[0]));
            for (turn, entry) in run.iter().zip(self.entries(section, start, run.len())?) {
                let planned = &pack.sections[section];
                planned.add_records(entry, turn.rank, turn.index, pack.has_copies(), &mut records);
            }
        }
        if !pack.is_in_position_order() {
            records.sort_by_cached_key(|record| record.index);
        }
        Ok(records)
    }

    /// The `count` settled entries of a section from `start` on.
    fn entries(&self, section: usize, start: u64, count: usize) -> Result<Vec<Entry>> {
        let (mut entries, end) = (Vec::with_capacity(count), start + count as u64);
        while entries.len() < count {
            let from = start + entries.len() as u64;
            let part = self.parts.holding(section, from);
            for (position, entry) in (from..).zip(part.read(from..end.min(part.positions.end))?) {
                let replacement = self.replacements.get(&(section, position));
                let replacement = replacement.and_then(|bytes| part.codec.decode_all(bytes).next());
                entries.push(replacement.unwrap_or(Ok(entry))?);
            }
        }
        Ok(entries)
    }
}
