//! One section of a pack, and how its positions become entries and records.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anyhow::{Error, Result};
use jiff::civil::Date;
use sudoku_press_core::internal::{Disguise, Lanes, NEVER, StreamKey};
use sudoku_press_core::{Grid, Size};
use sudoku_press_puzzle::internal::{Made, Maker, Version, grade_proper};
use sudoku_press_puzzle::{Generator, Level, OutOfReach, Request};

use super::entry::{Codec, Entry};
use super::request::Budget;
use super::{Order, RequestArgs, Seed};
use crate::exit::DataFails;
use crate::record::{Record, Section, Status};

/// The share of the budget for asking which other levels a shape has.
const LEVEL_PROBE: f64 = 0.1;
/// The draws for a disguised copy that differs from the others. A tiny grid may have none left.
const DISGUISE_DRAWS: usize = 32;

/// A section whose request has been checked.
#[derive(Debug)]
pub struct Planned {
    pub section: Arc<Section>,
    pub request: Request,
    /// How many positions it has. Copies come on top.
    pub count: u64,
    pub seed: Seed,
    pub rated: bool,
    pub by_effort: bool,
    pub allow_equivalent: bool,
    pub budget: Budget,
    pub exclude: Vec<PathBuf>,
    /// How many disguised copies follow each puzzle.
    pub augment: u32,
    /// The date of the first puzzle.
    pub start: Option<Date>,
    pub generator: Maker,
    lanes: Lanes,
    /// Position 0, kept from the probe, since a rare one takes seconds.
    first: OnceLock<Made>,
}

impl Planned {
    pub fn new(
        section: Arc<Section>,
        request: Request,
        count: u64,
        seed: Seed,
        args: &RequestArgs,
    ) -> Result<Self> {
        let budget = args.budget.unwrap_or_default();
        let generator = Maker::new(&request, seed.0, &section.name, Version::V1)?;
        Ok(Self {
            generator: generator.with_budget(budget.thousandths as f64 / 1000.0),
            lanes: crate::lanes::chosen()?,
            rated: !args.no_rating,
            by_effort: args.order == Some(Order::Effort),
            allow_equivalent: args.allow_equivalent,
            exclude: args.exclude.clone(),
            augment: 0,
            start: None,
            first: OnceLock::new(),
            section,
            request,
            count,
            seed,
            budget,
        })
    }

    /// How many records each position gives.
    pub fn records_each(&self) -> u64 {
        1 + u64::from(self.augment)
    }

    /// How many records the section gives.
    pub fn record_count(&self) -> u64 {
        self.count.saturating_mul(self.records_each())
    }

    /// How its entries are packed, where the pack as a whole is `graded` or not.
    pub fn codec(&self, graded: bool) -> Codec<'_> {
        Codec { request: &self.request, graded: graded && self.rated }
    }

    /// Fills position 0, which has the small budget, so that a request out of reach fails early.
    pub fn probe(&self) -> Result<()> {
        let found = self
            .generator
            .find_from(0, 0, self.lanes, &NEVER)
            .map_err(|miss| self.out_of_reach(&miss))?;
        self.first.get_or_init(|| found);
        Ok(())
    }

    /// The first attempts that meet the request at `positions`, which may still be repeats.
    pub fn entries(&self, positions: Range<u64>, graded: bool) -> Result<Vec<Entry>> {
        let first = self.first.get().filter(|_| positions.start == 0).cloned();
        let rest = self.generator.find(
            positions.start + u64::from(first.is_some())..positions.end,
            self.lanes,
            &NEVER,
        );
        let rest: Result<Vec<_>, _> = rest.into_iter().collect();
        let found = first.into_iter().chain(rest.map_err(|miss| self.out_of_reach(&miss))?);
        Ok(found.map(|found| Entry::new(found, graded && self.rated)).collect())
    }

    /// The next attempt after `attempt` that meets the request at `position`, ungraded.
    pub fn entry_after(&self, position: u64, attempt: u64) -> Result<Entry> {
        let found = self.generator.find_from(position, attempt + 1, self.lanes, &NEVER);
        Ok(Entry::new(found.map_err(|miss| self.out_of_reach(&miss))?, false))
    }

    /// Appends the records of `entry`: the original at `index`, then its copies. `day` is its place
    /// among the section's originals.
    pub fn add_records(
        &self,
        entry: Entry,
        day: u64,
        index: u64,
        has_copies: bool,
        out: &mut Vec<Record>,
    ) {
        let Entry { puzzle, solution, id, grade, .. } = entry;
        let original = out.len();
        out.push(Record {
            index,
            puzzle,
            status: Status::Unique,
            solution: Some(solution),
            id: Some(id),
            grade,
            section: Some(self.section.clone()),
            copy: has_copies.then_some(0),
            date: self.date(day),
        });
        for copy in 1..=self.augment {
            let record = self.disguised(&out[original..], copy);
            out.push(record);
        }
    }

    /// The date of the original at `day`, unless the section has none or the calendar has ended.
    pub fn date(&self, day: u64) -> Option<Date> {
        let start = self.start?;
        start.checked_add(jiff::Span::new().try_days(i64::try_from(day).ok()?).ok()?).ok()
    }

    /// Copy number `copy` of the first of `family`, unlike any of them.
    fn disguised(&self, family: &[Record], copy: u32) -> Record {
        let original = &family[0];
        let key = StreamKey::new(self.seed.0)
            .with_text("copy")
            .with(sudoku_press_core::internal::exact_id(&original.puzzle).into());
        let random = &mut key.with(copy.into()).stream();
        let is_new = |puzzle: &Grid| family.iter().all(|record| record.puzzle != *puzzle);
        let mut disguise = Disguise::draw(original.puzzle.shape(), random);
        for _ in 1..DISGUISE_DRAWS {
            if is_new(&disguise.apply(&original.puzzle)) {
                break;
            }
            disguise = Disguise::draw(original.puzzle.shape(), random);
        }
        let puzzle = disguise.apply(&original.puzzle);
        Record {
            index: original.index + u64::from(copy),
            solution: original.solution.as_ref().map(|solution| disguise.apply(solution)),
            grade: original
                .grade
                .as_ref()
                .map(|_| grade_proper(&puzzle, sudoku_press_puzzle::internal::Ladder::V1)),
            copy: Some(copy),
            puzzle,
            ..original.clone()
        }
    }

    fn out_of_reach(&self, miss: &OutOfReach) -> Error {
        let Request { size, variant, symmetry, level, rating, technique, clues, .. } =
            &self.request;
        let narrowing = [
            clues.as_ref().map(|_| "widen --clues"),
            rating.as_ref().map(|_| "widen --rating"),
            technique.map(|_| "ask for another --technique"),
        ];
        let mut advice: Vec<String> = narrowing.into_iter().flatten().map(String::from).collect();
        if advice.is_empty() && level.is_some() && *size < Size::Nine {
            let reached = self.levels_within_reach().join(", ");
            advice.push(format!(
                "ask for a level that a {size}×{size} {variant} reaches ({reached})"
            ));
        }
        if *symmetry != sudoku_press_puzzle::Symmetry::None && *size > Size::Four {
            advice.push("use --symmetry none".into());
        }
        if *size > Size::Four || advice.is_empty() {
            advice.push("raise --budget".into());
        }
        let name = &self.section.name;
        DataFails(format!("section `{name}`: {miss}; {}", advice.join(", or "))).into()
    }

    fn levels_within_reach(&self) -> Vec<&'static str> {
        let is_reached = |&level: &Level| {
            let mut request = self.request.clone();
            let is_other = request.level.replace(level) != Some(level);
            let generator = Generator::new(&request, self.seed.0);
            is_other && generator.is_ok_and(|it| it.with_budget(LEVEL_PROBE).puzzle(0).is_ok())
        };
        Level::ALL.iter().copied().filter(is_reached).map(Level::name).collect()
    }
}
