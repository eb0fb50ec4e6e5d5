//! Dropping equivalents: the ids that are excluded or already in the pack.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};
use std::hint::black_box;
use std::path::Path;

use anyhow::{Context, Result};
use sudoku_press_core::{Grid, Id, Size, Variant};
use sudoku_press_puzzle::internal::grade_proper;

use super::entry::Entry;
use super::{Pack, Planned};
use crate::exit::DataFails;
use crate::read;

/// The repeats in a row, at a budget of 1, after which a section counts as exhausted.
const MOST_REPEATS: u64 = 20_000;

/// The most ids to make room for before any has been made.
const MOST_RESERVED: u64 = 10_000_000;

/// Ids are hashes already.
#[derive(Default)]
struct IdHasher(u64);

impl Hasher for IdHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, bits: u64) {
        self.0 = bits;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// A set in many small tables, so that growing never holds two large ones at once.
#[derive(Default)]
struct IdSet([HashSet<Id, BuildHasherDefault<IdHasher>>; 32]);

impl IdSet {
    fn table(id: Id) -> usize {
        // The tables themselves go by the lowest bits and the highest.
        (u64::from(id) >> 40) as usize % 32
    }

    fn contains(&self, id: Id) -> bool {
        self.0[Self::table(id)].contains(&id)
    }

    /// Returns whether `id` is new.
    fn insert(&mut self, id: Id) -> bool {
        self.0[Self::table(id)].insert(id)
    }

    /// Makes room for `count` ids, which spares the ordered thread the work of growing.
    fn with_room(count: u64) -> Self {
        let mut set = Self::default();
        let share = count.min(MOST_RESERVED) as usize / set.0.len();
        set.0.iter_mut().for_each(|table| table.reserve(share));
        set
    }
}

/// What the ordered thread needs to know of an entry.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub attempt: u64,
    pub id: Id,
    /// The hash of the puzzle as written, where anything goes by it.
    pub exact: Option<Id>,
    pub effort: u32,
}

impl Mark {
    pub fn of(entry: &Entry, with_exact: bool) -> Self {
        Self {
            attempt: entry.attempt,
            id: entry.id,
            exact: with_exact.then(|| sudoku_press_core::internal::exact_id(&entry.puzzle)),
            effort: entry.grade.as_ref().map_or(0, |grade| grade.effort()),
        }
    }

    /// What makes it a repeat in `section`.
    fn key_in(&self, section: &Planned) -> Id {
        self.exact.filter(|_| section.allow_equivalent).unwrap_or(self.id)
    }
}

/// A file, and the shape that its puzzles are taken to have where it does not say.
type Exclusion<'a> = (&'a Path, Size, Variant);

fn exclusions(section: &Planned) -> impl Iterator<Item = Exclusion<'_>> {
    section.exclude.iter().map(|path| (&**path, section.request.size, section.request.variant))
}

/// The puzzles that a position may not repeat.
pub struct Seen<'a> {
    pack: IdSet,
    excluded: HashMap<Exclusion<'a>, IdSet>,
    /// Whether any section goes by ids, and whether any goes by exact hashes. A set holds both.
    keeps_ids: bool,
    keeps_exact: bool,
    /// How many attempts were dropped.
    pub dropped: u64,
    /// How many puzzles the exclusions hold.
    pub excluded_count: u64,
}

impl<'a> Seen<'a> {
    /// Reads the pack's exclusions.
    pub fn new(pack: &'a Pack) -> Result<Self> {
        let any = |allows| pack.sections.iter().any(|section| section.allow_equivalent == allows);
        let (keeps_ids, keeps_exact) = (any(false), any(true));
        let (mut excluded, mut excluded_count) = (HashMap::new(), 0);
        for section in &pack.sections {
            for exclusion @ (path, size, variant) in exclusions(section) {
                if excluded.contains_key(&exclusion) {
                    continue;
                }
                let mut ids = IdSet::default();
                let exclude = |puzzle: Grid| {
                    excluded_count += 1;
                    if keeps_ids {
                        ids.insert(puzzle.id());
                    }
                    if keeps_exact {
                        ids.insert(sudoku_press_core::internal::exact_id(&puzzle));
                    }
                };
                read::each_puzzle(path, size, variant, exclude).context("in an exclusion")?;
                excluded.insert(exclusion, ids);
            }
        }
        Ok(Self {
            pack: IdSet::with_room(pack.count()),
            excluded,
            keeps_ids,
            keeps_exact,
            dropped: 0,
            excluded_count,
        })
    }

    /// Whether marks need their `exact` hash.
    pub fn needs_exact(&self) -> bool {
        self.keeps_exact
    }

    /// Takes the puzzle into the pack, unless it is a repeat.
    fn admit(&mut self, section: &Planned, mark: Mark) -> bool {
        let key = mark.key_in(section);
        let is_excluded = |it| self.excluded.get(&it).is_some_and(|ids| ids.contains(key));
        if exclusions(section).any(is_excluded) || !self.pack.insert(key) {
            self.dropped += 1;
            return false;
        }
        if self.keeps_ids && self.keeps_exact {
            mark.exact.into_iter().chain([mark.id]).for_each(|id| _ = self.pack.insert(id));
        }
        true
    }

    /// Settles consecutive positions from `start` on, whose first entries have `marks`. Returns the
    /// entries that take the place of repeats, by their place in `marks`. Calls must come in order.
    pub fn settle(
        &mut self,
        section: &Planned,
        start: u64,
        marks: &[Mark],
        graded: bool,
    ) -> Result<Vec<(usize, Entry)>> {
        // Looking all of them up first lets their cache misses overlap.
        black_box(marks.iter().filter(|mark| self.pack.contains(mark.key_in(section))).count());
        let mut replacements = Vec::new();
        for (at, &mark) in marks.iter().enumerate() {
            if !self.admit(section, mark) {
                replacements.push((at, self.replace(section, start + at as u64, mark, graded)?));
            }
        }
        Ok(replacements)
    }

    /// The first attempt after that of `mark` that is no repeat.
    fn replace(
        &mut self,
        section: &Planned,
        position: u64,
        mut mark: Mark,
        graded: bool,
    ) -> Result<Entry> {
        for _ in 0..(MOST_REPEATS / 1000).saturating_mul(section.budget.thousandths) {
            let mut entry = section.entry_after(position, mark.attempt)?;
            mark = Mark::of(&entry, self.needs_exact());
            if self.admit(section, mark) {
                entry.grade = (graded && section.rated).then(|| {
                    grade_proper(&entry.puzzle, sudoku_press_puzzle::internal::Ladder::V1)
                });
                return Ok(entry);
            }
        }
        let (kind, way_out) = if section.allow_equivalent {
            ("different", "loosen the request")
        } else {
            ("inequivalent", "pass --allow-equivalent")
        };
        Err(DataFails(format!(
            "section `{}`: found only {position} {kind} puzzles of the {} asked for; ask for \
             fewer, or {way_out}",
            section.section.name, section.count
        ))
        .into())
    }
}
