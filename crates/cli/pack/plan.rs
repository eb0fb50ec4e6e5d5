//! All that decides a pack, and what the outputs are told about it in advance.

use anyhow::{Result, ensure};
use sudoku_press_puzzle::Generator;

use super::{Planned, Seed, Seen};
use crate::book::{Group, Outline};
use crate::parallel::Threads;
use crate::record::Field;
use crate::words::counted;
use crate::write::{Content, Description};

/// The ids of this many puzzles take up to 10 GB of memory.
const MOST_PUZZLES: u64 = 500_000_000;

/// A list of sections, ready to be made.
#[derive(Debug)]
pub struct Pack {
    pub seed: Seed,
    pub sections: Vec<Planned>,
    /// Whether the sections are interleaved.
    pub mixed: bool,
}

impl Pack {
    pub fn new(seed: Seed, sections: Vec<Planned>, mixed: bool) -> Result<Self> {
        let pack = Self { seed, mixed: mixed && sections.len() > 1, sections };
        ensure!(
            pack.record_count() <= MOST_PUZZLES,
            "a pack holds at most {MOST_PUZZLES} puzzles, as their ids must fit in memory; ask \
             for fewer"
        );
        Ok(pack)
    }

    /// How many positions it has.
    pub fn count(&self) -> u64 {
        self.sections.iter().map(|section| section.count).sum()
    }

    /// How many records it gives, copies included.
    pub fn record_count(&self) -> u64 {
        self.sections.iter().map(Planned::record_count).fold(0, u64::saturating_add)
    }

    pub fn has_copies(&self) -> bool {
        self.sections.iter().any(|section| section.augment > 0)
    }

    /// Whether each position's `index` is known before any puzzle is made or dropped.
    pub fn is_in_position_order(&self) -> bool {
        !self.mixed && !self.sections.iter().any(|section| section.by_effort)
    }

    /// Probes the sections that `needs_it`, by their number.
    pub fn probe(&self, threads: Threads, needs_it: impl Fn(usize) -> bool) -> Result<()> {
        let sections = self.sections.iter().enumerate().filter(|&(number, _)| needs_it(number));
        threads.map_ordered(sections, |(_, section)| section.probe(), |result| result)
    }

    /// For the closing summary: its sections, its seed, and the repeats that were dropped.
    pub fn summary(&self, seen: &Seen) -> String {
        let section = |it: &Planned| format!("{} {}", it.section.name, it.record_count());
        let sections: Vec<String> = self.sections.iter().map(section).collect();
        let (seed, dropped) = (self.seed.0, counted(seen.dropped, "repeat"));
        let excluded = Some(seen.excluded_count).filter(|&count| count > 0);
        let excluded = excluded
            .map(|count| format!("{} excluded, ", counted(count, "puzzle")))
            .unwrap_or_default();
        format!(
            "{}; seed {seed}, generator {}; {excluded}{dropped} dropped",
            sections.join(", "),
            Generator::VERSION
        )
    }

    pub fn description(&self) -> Description {
        let group = |planned: &Planned| Group {
            section: Some(planned.section.clone()),
            count: planned.record_count(),
            size: planned.request.size,
            variant: planned.request.variant,
            level: planned.request.level,
        };
        let any = |has: fn(&Planned) -> bool| self.sections.iter().any(has);
        let optional = [
            (Field::Split, any(|planned| planned.section.split.is_some())),
            (Field::Copy, self.has_copies()),
            (Field::Date, any(|planned| planned.start.is_some())),
        ];
        let outline =
            Outline { groups: self.sections.iter().map(group).collect(), mixed: self.mixed };
        Description {
            seed: Some(self.seed.0),
            generator: Some(Generator::VERSION),
            rated: any(|planned| planned.rated),
            extra_fields: optional.iter().filter(|(_, is_used)| *is_used).map(|it| it.0).collect(),
            protected: self.sections.iter().flat_map(|planned| planned.exclude.clone()).collect(),
            ..Description::new(Content::Puzzles, outline)
        }
    }
}
