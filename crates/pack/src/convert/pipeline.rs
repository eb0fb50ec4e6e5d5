//! Read, solve, grade, write: the work of `solve`, `rate`, `explain` and `export`.

use std::collections::BTreeMap;
use std::sync::Arc;

use sudoku_press_book::internal::Label;
use sudoku_press_common::internal::{bail, ensure, option};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::Outcome;
use sudoku_press_puzzle::Level;

use super::census::Census;
use crate::format::{Family, Format};
use crate::read::{Batch, Entry, Input, Pace, ReadOptions, Reading};
use crate::record::{Field, Record, Status};
use crate::run::{Activity, Run, Worker, until_error};
use crate::write::{Encoder, Output, Outputs, Piece, Subject, Written};

/// What [`convert`] does, as the command of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// Gives each puzzle's status and solution.
    Solve,
    /// Also grades each.
    Rate,
    /// Also gives the steps of each.
    Explain,
    /// Solves and grades, keeps numbers and sections, and takes only proper puzzles.
    Export,
    /// The same without grading.
    ExportUnrated,
}

/// What a conversion came to.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Converted {
    /// How many of the puzzles that were read have one solution.
    pub unique: u64,
    /// How many have several.
    pub multiple: u64,
    /// How many have none.
    pub none: u64,
    /// How many there are of each level, where any output needed grading.
    pub levels: BTreeMap<Level, u64>,
    /// Each output.
    pub written: Vec<Written>,
}

impl Converted {
    fn add(&mut self, status: Status, level: Option<Level>) {
        *match status {
            Status::Unique => &mut self.unique,
            Status::Multiple => &mut self.multiple,
            Status::None => &mut self.none,
        } += 1;
        level.into_iter().for_each(|level| *self.levels.entry(level).or_default() += 1);
    }
}

/// Does `task` on every puzzle of `inputs`, in order, into `output`.
///
/// A puzzle that is not proper stops an export, unless it may be skipped. To any other task it is
/// a warning.
///
/// ```
/// use sudoku_press_pack::{Format, Input, Output, ReadOptions, Run, Task, convert};
///
/// let (input, mut text) = (Input::reader("the list", &b"1.....2..3.....4"[..]), Vec::new());
/// let output = Output::writer(&mut text, Format::Line);
/// let done = convert(Task::Solve, [input], &ReadOptions::default(), output, &Run::default())?;
/// assert_eq!((done.unique, &text[..]), (1, &b"1243342143122134\n"[..]));
/// # Ok::<(), sudoku_press_pack::Error>(())
/// ```
pub fn convert<'a>(
    task: Task,
    inputs: impl IntoIterator<Item = Input<'a>>,
    options: &ReadOptions,
    output: Output,
    run: &Run,
) -> Result<Converted> {
    run.attempt(|| convert_all(task, Vec::from_iter(inputs), options, output, run))
}

fn convert_all(
    task: Task,
    mut inputs: Vec<Input>,
    options: &ReadOptions,
    output: Output,
    run: &Run,
) -> Result<Converted> {
    ensure!(!inputs.is_empty(), NoPuzzles: "there is no input to read");
    let subject = match task {
        Task::Solve => Subject::Solutions,
        Task::Rate => Subject::Ratings,
        Task::Explain => Subject::Explanations,
        Task::Export | Task::ExportUnrated => Subject::Puzzles,
    };
    let (is_export, rated) = (subject == Subject::Puzzles, task != Task::ExportUnrated);
    let (reading, targets) = (Reading::as_asked(options, is_export), output.targets(run)?);
    let formats = || targets.iter().filter_map(|target| target.options.format);
    let draws = formats().any(Format::is_drawn);
    let is_quick = task == Task::Solve && targets.iter().all(|it| it.options.fields.is_none());
    let pace = if (is_quick || !rated) && !draws { Pace::Quick } else { Pace::Slow };
    let protected = inputs.iter().filter_map(|input| input.identity.clone()).collect();

    // Columns, pages and numbers depend on all the puzzles. For a stream the first few will do.
    let mut census = Census::default();
    let reads_twice = is_export || draws || formats().any(|it| it.family() == Family::Table);
    if reads_twice {
        inputs.iter_mut().try_for_each(|input| input.make_repeatable(run.cancel()))?;
        for batch in inputs.iter_mut().flat_map(|input| input.batches(&reading, Pace::Quick, run)) {
            batch?.entries.into_iter().for_each(|entry| look_at(entry, &mut census));
        }
    }
    let mut batches = until_error(inputs.iter_mut().flat_map(|it| it.batches(&reading, pace, run)));
    let mut advance = run.begin(Activity::Reading, None);
    let first = first_with_puzzles(&mut batches, run)?;
    if !reads_twice {
        first
            .iter()
            .flat_map(|batch| &batch.entries)
            .for_each(|it| look_at(it.clone(), &mut census));
    }
    let keeps_numbers = census.has_numbers();
    let mut outputs = Outputs::open(targets, &census.finish(subject, rated, protected), run)?;

    let converter = Converter {
        encoder: outputs.encoder.clone(),
        needs_id: outputs.needs_id(),
        needs_grade: outputs.needs_grade,
        skips: options.skip_invalid,
        is_export,
        keeps_numbers,
    };
    let mut next_index = 1;
    let numbered = first.map(Ok).into_iter().chain(batches).map(|batch| {
        let count = batch.as_ref().map_or(0, |batch| batch.entries.len() as u64);
        next_index += count;
        (next_index - count, batch)
    });
    let mut converted = Converted::default();
    for done in run.pool.map(numbered, move |(index, batch), it| converter.work(index, batch?, it))
    {
        let Solved { piece, results, warnings } = done?;
        advance(results.len() as u64);
        results.into_iter().for_each(|(status, level)| converted.add(status, level));
        run.warn(warnings);
        outputs.write(piece?)?;
    }
    ensure!(!is_export || converted.unique > 0, Data: "no puzzle is proper, so nothing is exported");
    Ok(Converted { written: outputs.finish()?.0, ..converted })
}

/// Reads on to the first puzzle, so that an input without one is refused before any output opens.
fn first_with_puzzles(
    batches: impl Iterator<Item = Result<Batch>>,
    run: &Run,
) -> Result<Option<Batch>> {
    for batch in batches {
        let batch = batch?;
        if !batch.entries.is_empty() {
            return Ok(Some(batch));
        }
        run.warn(batch.warnings);
    }
    Ok(None)
}

fn look_at(entry: Entry, census: &mut Census) {
    census.note(Field::Section, entry.stated(Field::Section).is_some());
    census.add(&placed(entry.value(Field::Index).unwrap_or(0), entry, Outcome::None));
}

/// The record of `entry`, at the place in a pack that it states. With a split and no section, it is
/// in a section named after the split.
#[inline]
fn placed(index: u64, entry: Entry, outcome: Outcome) -> Record {
    let split = entry.stated(Field::Split);
    let label = |name: &str| Label { name: name.into(), title: None, split: split.map(Into::into) };
    let section = entry.stated(Field::Section).or(split).map(label).map(Arc::new);
    let (copy, date) = (entry.value(Field::Copy), entry.value(Field::Date));
    Record { section, copy, date, ..Record::solved(index, outcome, entry.puzzle) }
}

struct Converter {
    encoder: Encoder,
    needs_id: bool,
    needs_grade: bool,
    is_export: bool,
    skips: bool,
    keeps_numbers: bool,
}

/// A batch that a worker is done with.
struct Solved {
    /// Where it is an error, the warnings may tell its place.
    piece: Result<Piece>,
    results: Vec<(Status, Option<Level>)>,
    warnings: Vec<Warning>,
}

impl Converter {
    fn work(&self, first_index: u64, batch: Batch, worker: &Worker) -> Result<Solved> {
        let Batch { origin, entries, mut warnings, .. } = batch;
        let outcomes = worker.solve(entries.iter().map(|entry| entry.puzzle.clone()).collect());
        let (mut records, mut results) = (Vec::with_capacity(entries.len()), Vec::new());
        for ((position, entry), outcome) in (first_index..).zip(entries).zip(outcomes) {
            let (line, number) =
                (entry.line, entry.value(Field::Index).filter(|_| self.keeps_numbers));
            let mut record = placed(number.unwrap_or(position), entry, outcome);
            record.appraise(self.needs_id, self.needs_grade.then(|| worker.ladder()));
            results.push((record.status, record.grade.as_ref().map(|grade| grade.level())));
            if let Some(flaw) = record.flaw() {
                warnings
                    .push(self.complain(format!("{}: {flaw}", origin.at(line)), record.status)?);
            }
            if record.status == Status::Unique || !self.is_export {
                records.push(record);
            }
        }
        Ok(Solved { piece: self.encoder.encode(&records, worker), results, warnings })
    }

    fn complain(&self, message: String, status: Status) -> Result<Warning> {
        let kind = match (self.is_export, status) {
            (true, _) if self.skips => WarningKind::Skipped,
            (true, _) => {
                let (skip, variant) = (option("skip-invalid"), option("variant"));
                let advice =
                    format!("; for a variant that the input does not state, pass {variant}");
                let advice = if status == Status::Multiple { &advice } else { "" };
                bail!(Data: "{message}; nothing is exported ({skip} leaves such puzzles out){advice}")
            }
            (false, Status::Multiple) => WarningKind::SeveralSolutions,
            (false, _) => WarningKind::NoSolution,
        };
        Ok(kind.says(message))
    }
}
