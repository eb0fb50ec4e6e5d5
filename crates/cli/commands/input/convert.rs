//! Read, solve, grade, write: the pipeline of `solve`, `rate`, `explain` and `export`.

use std::mem;

use anyhow::Result;
use sudoku_press_core::{Grid, Outcome};
use sudoku_press_puzzle::Level;
use sudoku_press_puzzle::internal::grade_proper;

use super::survey::{self, Survey};
use super::{Input, InputArgs, Pace, Report, until_error};
use crate::exit::DataFails;
use crate::format::Format;
use crate::read::Batch;
use crate::record::{Record, Status};
use crate::words::counted;
use crate::write::{Content, Description, Encoder, Outputs, Piece, Target};

const MAYBE_A_VARIANT: &str = "; for a variant that the input does not state, pass --variant";

/// What tells the commands apart.
pub struct Task {
    /// With [`Content::Puzzles`], numbers and sections are kept, and every puzzle must be proper.
    pub content: Content,
    pub rated: bool,
    /// For the summary, such as `solved`.
    pub verb: &'static str,
}

pub fn convert(task: &Task, args: &InputArgs, targets: Vec<Target>) -> Result<()> {
    let is_export = task.content == Content::Puzzles;
    let options = args.options(is_export);
    let paths = args.paths()?;
    let inputs = paths.iter().enumerate().map(|(position, it)| Input::new(it, position, options));
    let mut inputs: Vec<Input> = inputs.collect::<Result<_>>()?;
    let formats = || targets.iter().filter_map(Target::named_format);
    let draws = formats().any(Format::is_drawn);
    let is_quick =
        task.content == Content::Solutions && targets.iter().all(|it| it.fields.is_none());
    let pace = if (is_quick || !task.rated) && !draws { Pace::Quick } else { Pace::Slow };

    // Columns, pages and numbers depend on all the puzzles. For a stream the first few will do.
    let mut survey = Survey::default();
    let reads_twice = is_export || draws || formats().any(Format::is_table);
    if reads_twice {
        inputs.iter_mut().try_for_each(Input::make_repeatable)?;
        for batch in inputs.iter().flat_map(|input| input.batches(Pace::Quick)) {
            batch?.entries.iter().for_each(|entry| survey.add(entry));
        }
    }
    let mut batches = until_error(inputs.iter().flat_map(|input| input.batches(pace)));
    let mut report = Report::new(args.quiet, targets.iter().any(|target| target.path.is_none()));
    let first = first_with_puzzles(&mut batches, &mut report)?;
    if !reads_twice {
        first.iter().flat_map(|batch| &batch.entries).for_each(|entry| survey.add(entry));
    }
    let keeps_numbers = survey.has_numbers();
    let (outline, extra_fields) = survey.finish();
    let description = Description {
        estimated: true,
        rated: task.rated,
        extra_fields,
        protected: paths,
        ..Description::new(task.content, outline)
    };
    let mut outputs = Outputs::open(targets, &description)?;

    let worker = Worker {
        solver: crate::lanes::chosen()?,
        encoder: outputs.encoder(),
        needs_id: outputs.needs_id(),
        needs_grade: outputs.needs_grade(),
        is_export,
        keeps_numbers,
    };
    let mut next_index = 1;
    let jobs = first.map(Ok).into_iter().chain(batches).map(|batch| {
        let count = batch.as_ref().map_or(0, |batch| batch.entries.len() as u64);
        next_index += count;
        batch.map(|batch| (next_index - count, batch))
    });
    let mut tally = Tally::default();
    let work = |job: Result<_>| job.map(|(index, batch)| worker.work(index, batch));
    args.threads.map_ordered(jobs, work, |done| {
        let Done { piece, batch, counts, improper } = done?;
        report.advance(counts.total(), batch);
        for (kind, message) in improper {
            match (is_export, options.skip_invalid) {
                (true, true) => report.skip(&message),
                (true, false) => {
                    let variant = if kind == Status::Multiple { MAYBE_A_VARIANT } else { "" };
                    let advice = "nothing is exported (--skip-invalid leaves such puzzles out)";
                    return Err(DataFails(format!("{message}; {advice}{variant}")).into());
                }
                (false, _) => tally.warn(kind, &message, &report),
            }
        }
        tally.counts.add(&counts);
        outputs.write(piece)
    })?;

    let counts = &tally.counts;
    if is_export && counts.of(Status::Unique) == 0 {
        return Err(DataFails("no puzzle is proper, so nothing is exported".into()).into());
    }
    let mut details = outputs.finish()?.summary;
    details.splice(..0, counts.levels());
    let done = if is_export { counts.of(Status::Unique) } else { counts.total() };
    report.close(&format!("{} {}", task.verb, counted(done, "puzzle")), &details);
    if is_export { Ok(()) } else { counts.verdict() }
}

/// Reads on to the first puzzle, so that an input without one is refused before any output opens.
fn first_with_puzzles(
    batches: &mut impl Iterator<Item = Result<Batch>>,
    report: &mut Report,
) -> Result<Option<Batch>> {
    for batch in batches {
        let batch = batch?;
        if !batch.entries.is_empty() {
            return Ok(Some(batch));
        }
        report.advance(0, batch);
    }
    Ok(None)
}

/// The status of a puzzle, and its solution where it has just one.
pub fn split(outcome: Outcome) -> (Status, Option<Grid>) {
    match outcome {
        Outcome::Unique(solution) => (Status::Unique, Some(solution)),
        Outcome::Multiple => (Status::Multiple, None),
        Outcome::None => (Status::None, None),
    }
}

/// Why a puzzle that is not `unique` is not proper.
pub fn why_improper(puzzle: &Grid, status: Status) -> String {
    match (status, puzzle.clash()) {
        (Status::Multiple, _) => "the puzzle has multiple solutions".into(),
        (_, Some(clash)) => format!("the puzzle has no solution: {clash}"),
        (_, None) => "the puzzle has no solution".into(),
    }
}

struct Worker {
    solver: sudoku_press_core::internal::Lanes,
    encoder: Encoder,
    needs_id: bool,
    needs_grade: bool,
    is_export: bool,
    keeps_numbers: bool,
}

struct Done {
    piece: Piece,
    /// Emptied of its entries.
    batch: Batch,
    counts: Counts,
    /// Messages for as many improper puzzles as may be printed.
    improper: Vec<(Status, String)>,
}

impl Worker {
    fn work(&self, first_index: u64, mut batch: Batch) -> Done {
        let entries = mem::take(&mut batch.entries);
        let puzzles: Vec<Grid> = entries.iter().map(|entry| entry.puzzle.clone()).collect();
        let outcomes = sudoku_press_core::internal::solve_all(
            &puzzles,
            self.solver,
            &sudoku_press_core::internal::NEVER,
        );
        let (mut counts, mut improper) = (Counts::default(), Vec::new());
        let mut records = Vec::with_capacity(entries.len());
        for (((index, entry), puzzle), outcome) in
            (first_index..).zip(&entries).zip(puzzles).zip(outcomes)
        {
            let (status, solution) = split(outcome);
            let is_proper = status == Status::Unique;
            counts.statuses[status as usize] += 1;
            if !is_proper && (self.is_export || counts.of(status) <= Report::MAX_WARNINGS) {
                let place = batch.origin.at(entry.line);
                improper.push((status, format!("{place}: {}", why_improper(&puzzle, status))));
            }
            let mut record = Record {
                index,
                id: (is_proper && self.needs_id).then(|| puzzle.id()),
                grade: (is_proper && self.needs_grade)
                    .then(|| grade_proper(&puzzle, sudoku_press_puzzle::internal::Ladder::V1)),
                puzzle,
                status,
                solution,
                section: None,
                copy: None,
                date: None,
            };
            if let Some(grade) = &record.grade {
                counts.levels[grade.level() as usize] += 1;
            }
            if self.is_export {
                survey::keep_place(entry, self.keeps_numbers, &mut record);
            }
            if is_proper || !self.is_export {
                records.push(record);
            }
        }
        Done { piece: self.encoder.encode(&records), batch, counts, improper }
    }
}

#[derive(Default)]
struct Counts {
    statuses: [u64; Status::ALL.len()],
    levels: [u64; Level::ALL.len()],
}

impl Counts {
    fn of(&self, status: Status) -> u64 {
        self.statuses[status as usize]
    }

    fn total(&self) -> u64 {
        self.statuses.iter().sum()
    }

    fn add(&mut self, other: &Self) {
        let sums = self.statuses.iter_mut().chain(&mut self.levels);
        sums.zip(other.statuses.iter().chain(&other.levels)).for_each(|(sum, more)| *sum += more);
    }

    /// Such as `20 easy, 3 hard`, where anything was graded.
    fn levels(&self) -> Option<String> {
        let present = Level::ALL.iter().zip(self.levels).filter(|&(_, count)| count > 0);
        let parts: Vec<_> = present.map(|(level, count)| format!("{count} {level}")).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    fn verdict(&self) -> Result<()> {
        let (multiple, none) = (self.of(Status::Multiple), self.of(Status::None));
        if multiple + none == 0 {
            return Ok(());
        }
        let total = counted(self.total(), "puzzle");
        let kinds = format!("{multiple} with multiple solutions, {none} with none");
        let advice = if multiple == self.total() { MAYBE_A_VARIANT } else { "" };
        Err(DataFails(format!("{} of {total} not proper: {kinds}{advice}", multiple + none)).into())
    }
}

#[derive(Default)]
struct Tally {
    counts: Counts,
    warned: [u64; Status::ALL.len()],
}

impl Tally {
    fn warn(&mut self, status: Status, message: &str, report: &Report) {
        self.warned[status as usize] += 1;
        if self.warned[status as usize] <= Report::MAX_WARNINGS {
            report.warn(message);
        }
    }
}
