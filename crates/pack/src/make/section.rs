//! One section of a pack, and how its positions become puzzles and records.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use jiff::civil::Date;
use sudoku_press_book::internal::Label;
use sudoku_press_common::internal::{Says, Suspect, blame, check_cancel, error, option, setting};
use sudoku_press_common::{Error, Result, Warning, WarningKind};
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Outcome, Size};
use sudoku_press_puzzle::internal::{Ladder, Made, Maker, Version};
use sudoku_press_puzzle::{Level, OutOfReach, Request, RequestError, Symmetry, Technique};

use super::filled::{Codec, Filled};
use super::mix::{Mix, level_name};
use super::options::{Naming, PackOptions};
use super::order::Order;
use super::spread::Bin;
use super::values::Spread;
use crate::copies::Copies;
use crate::record::{Record, weight};
use crate::run::Worker;

/// The share of the budget for asking which other levels a shape has.
const LEVEL_PROBE: f64 = 0.1;
/// How many classic puzzles are worked on at a time.
const BATCH: usize = 512;

/// A section whose request has been checked.
#[derive(Debug)]
pub struct Section {
    pub label: Arc<Label>,
    /// What was asked of it, and of the other levels of its mix.
    pub options: PackOptions,
    /// How many positions it has. Copies come on top.
    pub count: u64,
    pub seed: u64,
    /// How many disguised copies follow each puzzle.
    pub augment: u32,
    /// The date of the first puzzle.
    pub start: Option<Date>,
    /// The days from each puzzle to the next.
    pub every: u32,
    /// Which `[[section]]` of a recipe it comes from, from 0.
    pub table: usize,
    pub maker: Maker,
    pattern_files: Vec<PathBuf>,
    /// Position 0, kept from the probe, since a rare one takes seconds.
    first: OnceLock<Made>,
}

impl Section {
    /// One for each level of the mix and each bin that gets a puzzle. The others add to `warnings`.
    pub fn all(
        options: &PackOptions,
        seed: u64,
        naming: &Naming,
        warnings: &mut Vec<Warning>,
    ) -> Result<Vec<Self>> {
        options.check()?;
        let (options, pattern_files) = options.with_patterns_read()?;
        let options = &options.with_bins_implied()?;
        let (levels, mut sections) = (options.levels()?, Vec::new());
        for &(level, count) in &levels {
            if count == 0 {
                let (whole, level) = (options.count.unwrap_or(1), level_name(level));
                let doubt = format!(
                    "{}a count of {whole} leaves no puzzle for {level}",
                    blame(&["count", "difficulty"])
                );
                warnings.push(WarningKind::Doubtful.says(doubt));
                continue;
            }
            for (bin, count) in options.shares(level, count, warnings)? {
                let is_of_mix = levels.len() > 1 || bin.level != level;
                let label = naming.bin_label(bin.level, is_of_mix, &bin.names);
                let pattern_files = pattern_files.clone();
                sections.push(Self { pattern_files, ..Self::new(label, bin, count, seed)? });
            }
        }
        let patterns = options.pattern.len() as u64;
        let most = sections.iter().map(|it| it.count).max().filter(|&most| most < patterns);
        warnings.extend(most.map(|most| {
            WarningKind::Doubtful.says(format!(
                "only {most} of the {patterns} patterns will be used, as each level starts again from \
                 the first; raise {}",
                option("count")
            ))
        }));
        Ok(sections)
    }

    fn new(label: Label, Bin { level, options, .. }: Bin, count: u64, seed: u64) -> Result<Self> {
        let version = options.version()?;
        let maker_for =
            |it: &PackOptions| Maker::new(&it.request(level), seed, &label.name, version);
        let refusal = |cause| match maker_for(&PackOptions { nested: true, ..options.clone() }) {
            Ok(_) => error!("{}{cause}; {} allows it", causes_of(&cause), option("nested")),
            Err(_) => error!("{}{cause}", causes_of(&cause)),
        };
        let maker = maker_for(&options).map_err(refusal)?.with_budget(options.budget());
        let (label, first, pattern_files) = (Arc::new(label), OnceLock::new(), Vec::new());
        Ok(Self {
            label,
            options,
            count,
            seed,
            augment: 0,
            start: None,
            every: 1,
            table: 0,
            maker,
            pattern_files,
            first,
        })
    }

    /// The options that would make this section alone, with every default filled in, and without
    /// those that change no puzzle.
    pub fn resolved(&self) -> PackOptions {
        let (request, kind) = (self.maker.request(), self.maker.kind());
        PackOptions {
            count: Some(self.count),
            difficulty: Some(Mix::only(request.level)),
            symmetry: Some(request.symmetry),
            method: Some(request.method),
            size: Some(kind.size()),
            variant: Some(kind.variants()),
            box_size: kind.unusual_box(),
            seed: Some(self.seed),
            generator: None,
            budget: None,
            ..self.options.clone()
        }
    }

    /// The files that it reads: exclusions and patterns.
    pub fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.options.exclude.iter().chain(&self.pattern_files)
    }

    pub fn is_by_effort(&self) -> bool {
        self.options.order == Some(Order::Effort)
    }

    /// How many records each position gives.
    pub fn records_each(&self) -> u64 {
        self.copies().records_each()
    }

    /// How many records the section gives.
    pub fn record_count(&self) -> u64 {
        self.count.saturating_mul(self.records_each())
    }

    /// How many of its puzzles are worked on at a time, which bounds the memory for them.
    pub fn batch_length(&self) -> u64 {
        (BATCH / weight(self.maker.kind())) as u64
    }

    /// How its puzzles are packed, where the pack as a whole is `graded` or not.
    pub fn codec(&self, graded: bool) -> Codec {
        Codec::new(self.maker.kind(), graded && !self.options.no_rating)
    }

    /// What grades its puzzles, if the pack is `graded` and it is too.
    pub fn ladder<'a>(&self, graded: bool, worker: &'a Worker) -> Option<Ladder<'a>> {
        let ladder = self.maker.version.ladder.nested(self.options.nested);
        (graded && !self.options.no_rating).then(|| worker.at_work(ladder))
    }

    /// Fills position 0, which has the small budget, so that a request out of reach fails early.
    pub fn probe(&self, worker: &Worker) -> Result<()> {
        let first = self.made_from(0, 0, worker)?;
        self.first.get_or_init(|| first);
        Ok(())
    }

    /// The first attempt from `attempt` on that meets the request at `position`.
    pub fn made_from(&self, position: u64, attempt: u64, worker: &Worker) -> Result<Made> {
        let made = self.maker.find_from(position, attempt, worker.lanes, &worker.cancel);
        check_cancel(&worker.cancel)?;
        made.map_err(|miss| self.out_of_reach(&miss, worker))
    }

    /// The first attempts that meet the request at `positions`, which may still be repeats.
    pub fn fill(
        &self,
        positions: impl Iterator<Item = u64>,
        graded: bool,
        worker: &Worker,
    ) -> Result<Vec<Filled>> {
        let mut positions = positions.peekable();
        let first = self.first.get().filter(|_| positions.next_if_eq(&0).is_some()).cloned();
        let rest = self.maker.find(positions, worker.lanes, &worker.cancel);
        let (mut filled, ladder) =
            (Vec::with_capacity(rest.len() + 1), self.ladder(graded, worker));
        for made in first.map(Ok).into_iter().chain(rest) {
            filled
                .push(Filled::new(made.map_err(|miss| self.out_of_reach(&miss, worker))?, ladder));
        }
        check_cancel(&worker.cancel).map(|()| filled)
    }

    /// The record of the original at `day` among the section's, which has `index` in the pack.
    #[inline]
    pub fn record(&self, filled: Filled, day: u64, index: u64) -> Record {
        Record {
            id: Some(filled.id),
            grade: filled.grade,
            section: Some(Arc::clone(&self.label)),
            date: self.date(day),
            is_nested: self.options.nested,
            ..Record::solved(index, Outcome::Unique(filled.solution), filled.puzzle)
        }
    }

    /// The date of the original at `day`, unless the section has none or the calendar has ended.
    pub fn date(&self, day: u64) -> Option<Date> {
        let days = i64::try_from(day).ok()?.checked_mul(self.every.into())?;
        self.start?.checked_add(jiff::Span::new().try_days(days).ok()?).ok()
    }

    pub fn copies(&self) -> Copies {
        Copies { count: self.augment, seed: self.seed, version: self.maker.version }
    }

    /// How a message begins that is about its options called `keys`.
    pub fn accused(&self, keys: &[&str]) -> String {
        format!(
            "{}{}section `{}`",
            Suspect::Section(&self.label.name),
            blame(keys),
            self.label.name
        )
    }

    /// What is said where a copy is the same as an earlier record.
    pub fn repeated_copies(&self) -> Warning {
        let shortage = self.copies().shortage(self.maker.kind());
        WarningKind::Doubtful.says(format!("{}: {shortage}", self.accused(&["augment"])))
    }

    fn out_of_reach(&self, miss: &OutOfReach, worker: &Worker) -> Error {
        let Request { size, symmetry, level, rating, technique, clues, .. } = self.maker.request();
        let change = match self.options.spread {
            Some(Spread::Even) => "leave this bin out of",
            _ => "widen",
        };
        let narrowing = [
            clues.as_ref().map(|_| format!("{change} {}", option("clues"))),
            rating.as_ref().map(|_| format!("{change} {}", option("rating"))),
            technique.map(|_| format!("ask for another {}", option("technique"))),
        ];
        let mut advice = Vec::from_iter(narrowing.into_iter().flatten());
        let least = *Technique::NestedForcingChain.ratings().start();
        if !self.options.nested && rating.as_ref().is_some_and(|range| *range.end() >= least) {
            advice.push(format!("add {}", option("nested")));
        }
        if !self.options.pattern.is_empty() {
            advice.push(format!("try another {} or difficulty", option("pattern")));
        }
        if advice.is_empty() && level.is_some() && *size < Size::Nine {
            let (kind, reached) = (self.maker.kind(), self.levels_within_reach(worker).join(", "));
            advice.push(format!("ask for a level that a {kind} reaches ({reached})"));
        }
        if *symmetry != Symmetry::None && *size > Size::Four {
            advice.push(format!("use {}", setting("symmetry", Symmetry::None)));
        }
        if *size > Size::Four || advice.is_empty() {
            advice.push(format!("raise {}", option("budget")));
        }
        let keys = ["clues", "rating", "technique", "pattern", "difficulty", "size", "variant"];
        error!(Data: "{}: {miss}; {}", self.accused(&keys), advice.join(", or "))
    }

    fn levels_within_reach(&self, worker: &Worker) -> Vec<&'static str> {
        let is_reached = |&level: &Level| {
            let mut request = self.maker.request().clone();
            let is_other = request.level.replace(level) != Some(level);
            let name = Version::section_name(None, Some(level), false);
            let probe = |maker: Maker| {
                maker.with_budget(LEVEL_PROBE).find_from(0, 0, worker.lanes, &worker.cancel)
            };
            let maker = Maker::new(&request, self.seed, &name, self.maker.version);
            is_other && maker.is_ok_and(|maker| probe(maker).is_ok())
        };
        Level::ALL.iter().copied().filter(is_reached).map(Level::name).collect()
    }
}

/// The options that may have led to `refusal`, for the text of its message.
fn causes_of(refusal: &RequestError) -> String {
    blame(match refusal {
        RequestError::Difficulty { .. } => {
            &["rating", "technique", "difficulty", "size", "variant"]
        }
        RequestError::Clues { .. } => &["clues", "pattern", "size", "symmetry", "variant"],
        RequestError::Symmetry { .. } => &["symmetry", "variant"],
        RequestError::Pattern { .. } => &["pattern"],
        _ => &["variant", "size", "box", "method"],
    })
}
