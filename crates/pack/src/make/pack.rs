//! All that decides a pack, and what the outputs are told about it in advance.

use std::sync::Arc;

use sudoku_press_book::internal::{Group, Label, Outline};
use sudoku_press_common::internal::{bail, blame, ensure};
use sudoku_press_common::{Result, Warning};

use super::kept::KeptParts;
use super::options::{Naming, PackOptions};
use super::order::{Order, Schedule, Turn, turns};
use super::section::Section;
use crate::field::Field;
use crate::identity::Identity;
use crate::run::Run;
use crate::seed::draw_seed;
use crate::write::{Description, Subject};

/// The ids of this many puzzles take up to 10 GB of memory.
const MOST_PUZZLES: u64 = 500_000_000;

/// Sections of puzzles, checked and ready to be made. No two of its puzzles are equivalent.
///
/// It gives the same records as `sudoku-press generate` with the same options, on any threads.
#[derive(Clone, Debug)]
pub struct Pack {
    seed: u64,
    pub(crate) sections: Arc<[Section]>,
    /// How its sections are interleaved, or `Position` if they are not.
    pub(crate) order: Order,
    /// What each run is told as it starts.
    pub(crate) warnings: Vec<Warning>,
    /// Parts that need not be made again.
    pub(crate) kept: KeptParts,
}

impl Pack {
    /// Refuses options that contradict each other. Nothing is made yet.
    pub fn new(options: &PackOptions) -> Result<Self> {
        let (seed, mut warnings) = (options.seed.map_or_else(draw_seed, Ok)?, Vec::new());
        let sections = Section::all(options, seed, &Naming::default(), &mut warnings)?;
        Self::of(seed, sections, options.order, warnings)
    }

    /// There is at least one of `sections`.
    pub(crate) fn of(
        seed: u64,
        sections: Vec<Section>,
        order: Option<Order>,
        warnings: Vec<Warning>,
    ) -> Result<Self> {
        if let Some(undated) =
            sections.iter().find(|it| it.start.is_none() && order == Some(Order::Date))
        {
            bail!(
                "{}the order `date` needs dates; in a recipe, give the section `{}` a `start`",
                blame(&["order"]),
                undated.label.name
            );
        }
        let follows = |pair: &[Section]| pair[0].date(pair[0].count - 1) <= pair[1].start;
        let order = match order {
            Some(Order::Mixed) if sections.len() > 1 => Order::Mixed,
            Some(Order::Date) if !sections.windows(2).all(follows) => Order::Date,
            _ => Order::Position,
        };
        let pack =
            Self { seed, sections: sections.into(), order, warnings, kept: KeptParts::default() };
        ensure!(
            pack.count() <= MOST_PUZZLES,
            "{}a pack holds at most {MOST_PUZZLES} puzzles, as their ids must fit in memory; ask \
             for fewer",
            blame(&["count"])
        );
        Ok(pack)
    }

    /// The seed that was given or drawn.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The version of the mapping from its seed to its puzzles.
    pub fn generator(&self) -> u32 {
        self.sections[0].maker.version.number
    }

    /// How many records it gives, copies included.
    pub fn count(&self) -> u64 {
        self.sections().map(|(_, count)| count).fold(0, u64::saturating_add)
    }

    /// The name of each section, and how many records it gives.
    pub fn sections(&self) -> impl Iterator<Item = (&str, u64)> {
        self.sections.iter().map(|section| (&*section.label.name, section.record_count()))
    }

    /// How many positions it has.
    pub(crate) fn originals(&self) -> u64 {
        self.sections.iter().map(|section| section.count).sum()
    }

    pub(crate) fn has_copies(&self) -> bool {
        self.sections.iter().any(|section| section.augment > 0)
    }

    /// Whether its records have the field `section`.
    pub(crate) fn has_named_sections(&self) -> bool {
        self.sections.iter().any(is_named)
    }

    /// Whether each position's `index` is known before any puzzle is made or dropped.
    pub(crate) fn is_in_position_order(&self) -> bool {
        self.order == Order::Position && !self.sections.iter().any(Section::is_by_effort)
    }

    /// Every original, in the order of their indices.
    pub(crate) fn turns(&self) -> impl Iterator<Item = Turn> + use<> {
        let schedule = |it: &Section| Schedule {
            count: it.count,
            records_each: it.records_each(),
            dates: it.start.map(|start| (start, it.every)),
        };
        turns(self.sections.iter().map(schedule).collect(), self.order)
    }

    /// Probes the sections that `needs_it`, by their number.
    pub(crate) fn probe(&self, run: &Run, needs_it: impl Fn(usize) -> bool) -> Result<()> {
        let (sections, numbers) = (Arc::clone(&self.sections), 0..self.sections.len());
        let numbers = numbers.filter(|&number| needs_it(number));
        run.pool.map(numbers, move |number, worker| sections[number].probe(worker)).collect()
    }

    pub(crate) fn description(&self) -> Description {
        let group = |section: &Section| Group {
            section: Some(Arc::clone(&section.label)),
            count: section.record_count(),
            kind: section.maker.kind(),
            level: section.maker.request().level,
            is_dated: section.start.is_some(),
        };
        let any = |has: fn(&Section) -> bool| self.sections.iter().any(has);
        let optional = [
            (Field::Section, self.has_named_sections()),
            (Field::Split, any(|section| section.label.split.is_some())),
            (Field::Copy, self.has_copies()),
            (Field::Date, any(|section| section.start.is_some())),
        ];
        let groups = self.sections.iter().map(group).collect();
        let inputs = self.sections.iter().flat_map(Section::inputs);
        Description {
            seed: Some(self.seed),
            generator: Some(self.generator()),
            rated: any(|section| !section.options.no_rating),
            nested: any(|section| section.options.nested),
            extra_fields: optional.iter().filter(|(_, is_used)| *is_used).map(|it| it.0).collect(),
            protected: inputs.cloned().map(Identity::Path).collect(),
            ..Description::new(
                Subject::Puzzles,
                Outline { groups, mixed: self.order != Order::Position },
            )
        }
    }
}

/// Whether the section's name says more than its level and its split do.
fn is_named(section: &Section) -> bool {
    let Label { split, per_page, hides_name, .. } = Label::clone(&section.label);
    let unnamed = Naming { split, per_page, hides_name, ..Naming::default() };
    let implied =
        [false, true].map(|is_of_mix| unnamed.label(section.maker.request().level, is_of_mix));
    !implied.contains(&section.label)
}
