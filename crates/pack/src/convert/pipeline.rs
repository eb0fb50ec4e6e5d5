//! Read, solve, grade, write: the work of `solve`, `rate`, `explain` and `export`.

use std::collections::BTreeMap;

use sudoku_press_common::internal::{Says, counted, ensure};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::Outcome;
use sudoku_press_puzzle::Level;

use super::census::Census;
use super::converter::{Converter, Numbered, Solved, placed};
use super::task::{ExportOptions, Task};
use crate::field::Field;
use crate::format::{Family, Format};
use crate::id_set::IdSet;
use crate::read::{
    Batch, DateOrder, DateSurvey, Entry, Input, Pace, Purpose, ReadOptions, Reading,
};
use crate::record::Status;
use crate::run::{Activity, Run, until_error};
use crate::write::{Output, Outputs, Subject, Target, Written};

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
/// let task = Task::Solve(Default::default());
/// let done = convert(task, [input], &ReadOptions::default(), output, &Run::default())?;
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
    run.attempt(|| convert_all(&task, false, Vec::from_iter(inputs), options, output, run))
}

/// An export that keeps the puzzles that are not proper, with their `status`, and takes repeats.
pub fn read_whole(
    export: ExportOptions,
    inputs: Vec<Input>,
    options: &ReadOptions,
    output: Output,
    run: &Run,
) -> Result<()> {
    run.attempt(|| convert_all(&Task::Export(export), true, inputs, options, output, run).map(drop))
}

fn convert_all(
    task: &Task,
    keeps_all: bool,
    mut inputs: Vec<Input>,
    options: &ReadOptions,
    output: Output,
    run: &Run,
) -> Result<Converted> {
    ensure!(!inputs.is_empty(), NoPuzzles: "there is no input to read");
    let (subject, counting, copies) = (task.subject(), task.counting()?, task.copies(run)?);
    let (is_nested, targets) = (task.is_nested()?, output.targets_of(subject, run)?);
    let is_export = subject == Subject::Puzzles;
    let reading =
        Reading::new(options, if is_export { Purpose::Exporting } else { Purpose::Solving });
    let formats = || targets.iter().filter_map(|target| target.options.format);
    let draws = formats().any(Format::is_drawn);
    let is_quick =
        subject == Subject::Solutions && targets.iter().all(|it| it.options.fields.is_none());
    let is_slow = draws || targets.iter().any(|it| it.options.names(Field::Depth) == Some(true));
    let pace = match (counting, copies) {
        _ if is_nested => Pace::Single,
        (Some(counting), _) if counting.lists => Pace::Multiplied(counting.limit.into()),
        (_, Some(copies)) => Pace::Multiplied(copies.records_each()),
        (None, _) if (is_quick || !task.is_rated()) && !is_slow => Pace::Quick,
        _ => Pace::Slow,
    };
    let protected = inputs.iter().filter_map(|input| input.identity.clone()).collect();

    // Columns, pages and numbers depend on all the puzzles. For a stream the first few will do.
    let (mut census, mut date_orders) = (Census::default(), vec![None; inputs.len()]);
    census.note(Field::Status, keeps_all);
    census.note(Field::Solutions, counting.is_some());
    census.note(Field::SolutionList, counting.is_some_and(|it| it.lists));
    let reads_twice = is_export || draws || formats().any(|it| it.family() == Family::Table);
    for (input, order) in inputs.iter_mut().zip(&mut date_orders).filter(|_| reads_twice) {
        *order = survey(input, &reading, targets.iter().any(shows_dates), &mut census, run)?;
    }
    let batches = inputs.iter_mut().zip(date_orders).flat_map(|(input, dates)| {
        input.batches(&reading, pace, run).map(move |batch| {
            let mut batch = batch?;
            batch.warnings.retain(|warning| !(reads_twice && is_unread(warning)));
            Ok((batch, dates))
        })
    });
    let (mut batches, mut advance) = (until_error(batches), run.begin(Activity::Reading, None));
    let first = first_with_puzzles(&mut batches, run)?;
    let entries = first.iter().flat_map(|(batch, _)| &batch.entries).filter(|_| !reads_twice);
    entries.for_each(|entry| look_at(entry.clone(), &mut census));
    let keeps_numbers = copies.is_none() && census.keeps_numbers(run);
    copies.into_iter().for_each(|copies| census.add_copies(copies));
    let mut description = census.finish(subject, task.is_rated(), protected);
    description.nested |= is_nested;
    let mut outputs = Outputs::open(targets, &description, run)?;

    let converter = Converter {
        encoder: outputs.encoder.clone(),
        counting,
        copies,
        needs_id: is_export || outputs.needs_id(),
        needs_grade: outputs.needs_grade,
        is_nested,
        skips: options.skip_invalid,
        is_export: is_export && !keeps_all,
        keeps_numbers,
    };
    let mut next_index = 1;
    let numbered = first.map(Ok).into_iter().chain(batches).map(|batch| {
        let ((batch, dates), first_index) = (batch?, next_index);
        next_index += batch.entries.len() as u64;
        Ok(Numbered { batch, first_index, dates })
    });
    let (mut converted, mut ids, mut repeats) = (Converted::default(), IdSet::default(), None);
    let mut untold = copies;
    for done in run.pool.map(numbered, move |it: Result<_>, worker| converter.work(it?, worker)) {
        let Solved { origin, piece, results, originals, warnings, shortage } = done?;
        advance(results.len() as u64);
        results.into_iter().for_each(|(status, level)| converted.add(status, level));
        for (_, line) in originals.into_iter().filter(|&(id, _)| !ids.insert(id)) {
            repeats.get_or_insert_with(|| (origin.at(line).to_string(), 0)).1 += 1;
        }
        run.warn(warnings);
        run.warn(shortage.and_then(|(line, kind)| {
            let shortage = untold.take()?.shortage(kind);
            Some(WarningKind::Doubtful.says(format!("{}: {shortage}", origin.at(line))))
        }));
        outputs.write(piece?)?;
    }
    let is_empty = is_export && !keeps_all && converted.unique == 0;
    ensure!(!is_empty, Data: "no puzzle is proper, so nothing is exported");
    run.warn(repeats.map(|(place, count)| {
        let repeats = counted(count, "repeat");
        WarningKind::Doubtful.says(format!(
            "{place}: the same puzzle as an earlier one, or equivalent to it; exported {repeats} in \
             all, which `verify` lists"
        ))
    }));
    Ok(Converted { written: outputs.finish()?.0, ..converted })
}

/// Such a warning is told on the first reading, as it may explain why the second fails.
fn is_unread(warning: &Warning) -> bool {
    warning.kind == WarningKind::Unread
}

fn shows_dates(target: &Target) -> bool {
    let is_bare = |format: Format| {
        matches!(format.family(), Family::Bare | Family::Foreign | Family::Picture)
    };
    !target.options.format.is_some_and(is_bare) && target.options.names(Field::Date) != Some(false)
}

/// Adds all of `input` to `census`, and gives the order of its dates if it has any that matter.
fn survey(
    input: &mut Input,
    reading: &Reading,
    needs_dates: bool,
    census: &mut Census,
    run: &Run,
) -> Result<Option<DateOrder>> {
    input.make_repeatable(run.cancel())?;
    let (mut dates, mut dated, mut warnings) = (DateSurvey::default(), None, Vec::new());
    for batch in input.batches(reading, Pace::Quick, run) {
        let Batch { origin, entries, warnings, .. } = batch?;
        run.warn(warnings.into_iter().filter(is_unread));
        for entry in entries {
            if needs_dates && entry.stated(Field::Date).is_some() {
                dated.get_or_insert_with(|| origin.clone());
                dates.add(&entry);
            }
            look_at(entry, census);
        }
    }
    let order = dated.map(|origin| dates.order(reading.options.date_order, &origin, &mut warnings));
    run.warn(warnings);
    order.transpose()
}

/// Reads on to the first puzzle, so that an input without one is refused before any output opens.
fn first_with_puzzles<T>(
    batches: impl Iterator<Item = Result<(Batch, T)>>,
    run: &Run,
) -> Result<Option<(Batch, T)>> {
    for found in batches {
        match found? {
            (batch, _) if batch.entries.is_empty() => run.warn(batch.warnings),
            found => return Ok(Some(found)),
        }
    }
    Ok(None)
}

fn look_at(entry: Entry, census: &mut Census) {
    census.note(Field::Section, entry.stated(Field::Section).is_some());
    census.add(&placed(entry.value(Field::Index).unwrap_or(0), entry, Outcome::None, None));
}
