//! Dropping equivalents: the ids that are excluded or already in the pack.

use std::collections::{BTreeMap, BTreeSet, HashMap, hash_map};
use std::path::Path;
use std::sync::Arc;

use sudoku_press_common::internal::{Context, Says, bail, option};
use sudoku_press_common::{Error, Result, Warning, WarningKind};
use sudoku_press_core::internal::exact_id;
use sudoku_press_core::{Id, Kind};
use sudoku_press_puzzle::internal::grade_proper;

use super::filled::Filled;
use super::pack::Pack;
use super::section::Section;
use crate::id_set::IdSet;
use crate::read::{Input, Purpose, ReadOptions, Reading};
use crate::run::{Run, Worker};

/// The repeats in a row, at a budget of 1, after which a section counts as exhausted.
const MOST_REPEATS: u64 = 20_000;

/// How many puzzles are made ahead for a position whose every puzzle so far is a repeat.
const ROUNDS_AHEAD: usize = 3;

/// Puzzles by their position and the attempt that their search began with.
type Ahead = HashMap<(u64, u64), Filled>;

/// What the ordered thread needs to know of a puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Fingerprint {
    pub attempt: u64,
    pub id: Id,
    /// The hash of the puzzle as written, where anything goes by it.
    pub exact: Option<Id>,
    pub effort: u32,
}

impl Fingerprint {
    pub fn of(filled: &Filled, with_exact: bool) -> Self {
        Self {
            attempt: filled.attempt,
            id: filled.id,
            exact: with_exact.then(|| exact_id(&filled.puzzle)),
            effort: filled.grade.as_ref().map_or(0, |grade| grade.effort()),
        }
    }

    /// What makes it a repeat in `section`.
    fn key_in(&self, section: &Section) -> Id {
        self.exact.filter(|_| section.options.allow_equivalent).unwrap_or(self.id)
    }
}

/// What became of some consecutive positions.
pub struct Settlement {
    /// How many of them have their puzzles: all, unless there is a failure.
    pub count: usize,
    /// The puzzles that take the place of repeats, each after its place among the positions.
    pub replacements: Vec<(usize, Filled)>,
    /// Why the next position has no puzzle.
    pub failure: Option<Error>,
}

/// What is known of one file of puzzles to keep out.
#[derive(Default)]
struct Exclusion {
    /// How many it holds, however often it is read.
    count: u64,
    /// Their kinds.
    held: BTreeSet<Kind>,
    /// The kinds of the sections that it is for.
    made: BTreeSet<Kind>,
}

impl Exclusion {
    /// The warning that the file at `path` keeps nothing out, if that is so.
    fn doubt(&self, path: &Path) -> Option<Warning> {
        let names = |kinds: &BTreeSet<Kind>| Vec::from_iter(kinds.iter().map(Kind::to_string));
        // Tall boxes are wide ones transposed, which is a disguise.
        let class = |kind: &Kind| {
            (kind.size(), kind.variants(), kind.box_size().map(|it| it.rows().min(it.columns())))
        };
        let is_made = |held| self.made.iter().any(|made| class(made) == class(held));
        (!self.held.iter().any(is_made)).then(|| {
            WarningKind::Doubtful.says(format!(
                "{} excludes nothing: its puzzles are read as {}, and those to be made are {}",
                path.display(),
                names(&self.held).join(", "),
                names(&self.made).join(", ")
            ))
        })
    }
}

/// The puzzles that a position may not repeat.
pub struct Seen {
    sections: Arc<[Section]>,
    worker: Worker,
    pack: IdSet,
    /// The exclusions of each section.
    excluded: Vec<Vec<Arc<IdSet>>>,
    /// Whether any section goes by ids, and whether any goes by exact hashes. A set holds both.
    keeps_ids: bool,
    keeps_exact: bool,
    /// Whether the sections go on past their counts.
    pub is_endless: bool,
    /// How many attempts were dropped.
    pub dropped: u64,
    /// How many puzzles the exclusions hold.
    pub excluded_count: u64,
}

impl Seen {
    /// Reads the pack's exclusions.
    pub fn new(pack: &Pack, run: &Run) -> Result<Self> {
        let any = |allows| pack.sections.iter().any(|it| it.options.allow_equivalent == allows);
        let (keeps_ids, keeps_exact) = (any(false), any(true));
        // A file is read once for each kind that its puzzles are taken to be where it does not say.
        let (mut files, mut excluded) = (HashMap::new(), Vec::new());
        let mut exclusions = BTreeMap::<_, Exclusion>::new();
        for section in pack.sections.iter() {
            let (kind, mut own) = (section.maker.kind(), Vec::new());
            let column = &section.options.column;
            for path in &section.options.exclude {
                let exclusion = exclusions.entry(path).or_default();
                exclusion.made.insert(kind);
                if let hash_map::Entry::Vacant(place) = files.entry((path, kind, column)) {
                    let options = ReadOptions { column: column.clone(), ..ReadOptions::default() };
                    let reading =
                        Reading { options, purpose: Purpose::Excluding, assumed: vec![kind] };
                    let (mut ids, mut count) = (IdSet::default(), 0);
                    for entry in Input::file(path).entries(&reading, run) {
                        let puzzle = entry.context("in an exclusion")?.puzzle;
                        let keys = [
                            keeps_ids.then(|| puzzle.id()),
                            keeps_exact.then(|| exact_id(&puzzle)),
                        ];
                        keys.into_iter().flatten().for_each(|key| _ = ids.insert(key));
                        exclusion.held.insert(puzzle.shape().kind());
                        count += 1;
                    }
                    exclusion.count = exclusion.count.max(count);
                    place.insert(Arc::new(ids));
                }
                own.extend(files.get(&(path, kind, column)).cloned());
            }
            excluded.push(own);
        }
        run.warn(exclusions.iter().filter_map(|(path, it)| it.doubt(path)));
        Ok(Self {
            sections: Arc::clone(&pack.sections),
            worker: run.pool.worker.clone(),
            pack: IdSet::with_room(pack.originals()),
            excluded,
            keeps_ids,
            keeps_exact,
            is_endless: false,
            dropped: 0,
            excluded_count: exclusions.values().map(|it| it.count).sum(),
        })
    }

    /// Whether fingerprints need their `exact` hash.
    pub fn needs_exact(&self) -> bool {
        self.keeps_exact
    }

    /// Whether the puzzle is a repeat in the section with this `number`.
    fn has(&self, number: usize, print: Fingerprint) -> bool {
        let key = print.key_in(&self.sections[number]);
        self.pack.contains(key) || self.excluded[number].iter().any(|ids| ids.contains(key))
    }

    /// Takes the puzzle into the section with this `number`, unless it is a repeat.
    fn admit(&mut self, number: usize, print: Fingerprint) -> bool {
        let key = print.key_in(&self.sections[number]);
        if self.excluded[number].iter().any(|ids| ids.contains(key)) || !self.pack.insert(key) {
            self.dropped += 1;
            return false;
        }
        if self.keeps_ids && self.keeps_exact {
            print.exact.into_iter().chain([print.id]).for_each(|id| _ = self.pack.insert(id));
        }
        true
    }

    /// Settles consecutive positions from `start` on, whose first puzzles have `prints`. Calls must
    /// come in order.
    pub fn settle(
        &mut self,
        number: usize,
        start: u64,
        prints: &[Fingerprint],
        graded: bool,
    ) -> Settlement {
        let (mut ahead, mut replacements) = (self.made_ahead(number, start, prints), Vec::new());
        for (at, &print) in prints.iter().enumerate() {
            if !self.admit(number, print) {
                match self.replace(number, start + at as u64, print, &mut ahead, graded) {
                    Ok(filled) => replacements.push((at, filled)),
                    Err(error) => {
                        return Settlement { count: at, replacements, failure: Some(error) };
                    }
                }
            }
        }
        Settlement { count: prints.len(), replacements, failure: None }
    }

    /// The next few puzzles at the positions that are known to be repeats already. Made together,
    /// they fill the lanes. Looking all of `prints` up at once also lets their cache misses overlap.
    fn made_ahead(&self, number: usize, start: u64, prints: &[Fingerprint]) -> Ahead {
        let Worker { lanes, cancel } = &self.worker;
        let next = |(position, print): (u64, Fingerprint)| {
            self.has(number, print).then_some((position, print.attempt + 1))
        };
        let mut starts = Vec::from_iter((start..).zip(prints.iter().copied()).filter_map(next));
        let mut ahead = Ahead::new();
        for _ in 0..ROUNDS_AHEAD {
            let made =
                self.sections[number].maker.find_each(starts.iter().copied(), *lanes, cancel);
            for (start, made) in
                std::mem::take(&mut starts).into_iter().zip(made.into_iter().flatten())
            {
                let filled = Filled::new(made, None);
                starts.extend(next((start.0, Fingerprint::of(&filled, self.needs_exact()))));
                ahead.insert(start, filled);
            }
        }
        ahead
    }

    /// The first attempt after that of `print` that is no repeat.
    fn replace(
        &mut self,
        number: usize,
        position: u64,
        mut print: Fingerprint,
        ahead: &mut Ahead,
        graded: bool,
    ) -> Result<Filled> {
        let section = &Arc::clone(&self.sections)[number];
        for _ in 0..(MOST_REPEATS as f64 * section.options.budget()).round() as u64 {
            let filled = match ahead.remove(&(position, print.attempt + 1)) {
                Some(filled) => filled,
                None => {
                    Filled::new(section.made_from(position, print.attempt + 1, &self.worker)?, None)
                }
            };
            print = Fingerprint::of(&filled, self.needs_exact());
            if self.admit(number, print) {
                let ladder = section.ladder(graded, &self.worker);
                let grade = ladder.map(|ladder| grade_proper(&filled.puzzle, ladder));
                return Ok(Filled { grade, ..filled });
            }
        }
        let (kind, way_out) = if section.options.allow_equivalent {
            ("different", "loosen the request".to_owned())
        } else {
            ("inequivalent", format!("use {}", option("allow-equivalent")))
        };
        let asked = match self.is_endless {
            true => String::new(),
            false => format!(" of the {} asked for", section.count),
        };
        bail!(
            Data: "{}: found only {position} {kind} puzzles{asked}; ask for fewer, or \
             {way_out}",
            section.accused(&["count", "size"])
        )
    }
}
