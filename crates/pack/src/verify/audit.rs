//! The ordered half of verifying: what must see every puzzle, one after another.

use std::collections::{BTreeMap, HashMap};
use std::mem;

use sudoku_press_common::internal::{Says, Slot, marked, options};
use sudoku_press_common::{ErrorKind, Result, WarningKind};
use sudoku_press_puzzle::Level;

use super::fields::{Checked, check_all, compare_rating, digest};
use super::finding::Finding;
use super::folder::PackFolder;
use super::repeats::Repeats;
use super::scale::Scale;
use crate::numbers::Numbers;
use crate::read::{Batch, Entry, Input, Pace, Purpose, ReadOptions, Reading};
use crate::record::check_nested;
use crate::run::{Activity, Meter, Run, Worker};

options! {
    /// What [`verify`] lets pass.
    pub struct VerifyOptions {
        /// Report only exact repeats, not puzzles that are the same in disguise
        allow_equivalent: bool = Slot::switch(),
        /// Skip grading, and with it the check of difficulty, rating, techniques, effort, depth and steps
        no_rating: bool = Slot::switch(),
        /// Check other people's ratings with chains nested in chains, which takes seconds for each of
        /// the hardest; records of ours that show how they were graded are checked so
        nested: bool = Slot::switch(),
    }
}

/// What verifying came to.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Verified {
    /// All that is wrong, in the order of the inputs.
    pub findings: Vec<Finding>,
    /// How many puzzles there are. One that a pack holds in several formats counts once.
    pub count: u64,
    /// How many there are of each level, unless grading was skipped.
    pub levels: BTreeMap<Level, u64>,
    /// How many there are with each number of clues.
    pub clues: BTreeMap<usize, u64>,
}

/// Checks that the puzzles of `inputs` are proper, all different, and what their files say they
/// are. An input that is a pack folder is checked against its manifest too.
///
/// ```
/// use sudoku_press_pack::{Input, Run, verify};
///
/// let list = Input::reader("the list", &b"1.....2..3.....4\n1.....2..3.....4\n"[..]);
/// let findings = verify([list], &Default::default(), &Default::default(), &Run::default())?.findings;
/// assert_eq!(findings[0].to_string(), "the list, line 2: the same puzzle as the list, line 1");
/// # Ok::<(), sudoku_press_pack::Error>(())
/// ```
pub fn verify<'a>(
    inputs: impl IntoIterator<Item = Input<'a>>,
    reading: &ReadOptions,
    options: &VerifyOptions,
    run: &Run,
) -> Result<Verified> {
    let mut findings = Vec::new();
    let verified = verify_each(Vec::from_iter(inputs), reading, options, run, &mut |more| {
        findings.extend(more);
        Ok(())
    })?;
    Ok(Verified { findings, ..verified })
}

/// The same, but the findings go to `report` as they are made, and are not kept.
pub fn verify_each(
    inputs: Vec<Input>,
    reading: &ReadOptions,
    options: &VerifyOptions,
    run: &Run,
    report: &mut dyn FnMut(Vec<Finding>) -> Result<()>,
) -> Result<Verified> {
    run.attempt(|| {
        check_nested(options.nested, options.no_rating)?;
        let reading = Reading::new(reading, Purpose::Checking);
        let open =
            |input: &Input| input.folder().map(|it| PackFolder::open(it, &reading)).transpose();
        let packs: Vec<_> = inputs.iter().map(open).collect::<Result<_>>()?;
        let (advance, (repeats, verified)) =
            (run.begin(Activity::Reading, None), Default::default());
        let mut audit = Audit { options, run, report, advance, repeats, verified, unjudged: 0 };
        for (input, pack) in inputs.into_iter().zip(packs) {
            match pack {
                Some(pack) => audit.pack(&pack)?,
                None => audit.file(input, &reading, None)?,
            }
        }
        Ok(audit.verified)
    })
}

struct Audit<'a> {
    options: &'a VerifyOptions,
    run: &'a Run,
    report: &'a mut dyn FnMut(Vec<Finding>) -> Result<()>,
    advance: Meter,
    repeats: Repeats,
    verified: Verified,
    /// How many puzzles of the pack in hand were passed over, as their files do not tell their kind.
    unjudged: u64,
}

/// What is kept while one file is read.
#[derive(Default)]
struct FileState {
    scale: Scale,
    numbers: Numbers,
    has_foreign_steps: bool,
    /// A digest of the solution of each numbered puzzle that may have its own printed later.
    solutions: HashMap<u64, Option<u64>>,
}

impl Audit<'_> {
    fn pack(&mut self, pack: &PackFolder) -> Result<()> {
        let damaged = pack.damaged_files(self.run)?;
        (self.report)(damaged.clone())?;
        self.repeats.begin_pack();
        let before = self.verified.count;
        for (input, reading) in pack.puzzle_files(self.run) {
            let is_damaged = damaged.iter().any(|finding| finding.place == input.name);
            let Err(error) = self.file(input, &reading, Some(pack)) else { continue };
            match error.kind() {
                // A pack may hold a file of solutions, or of fields without the puzzles.
                ErrorKind::NoPuzzles => {}
                ErrorKind::Unreadable | ErrorKind::Io if is_damaged => {
                    (self.report)(vec![Finding::new("unreadable", marked(&error))])?;
                }
                _ => return Err(error),
            }
        }
        self.run.warn(pack.unchecked(mem::take(&mut self.unjudged), self.verified.count - before));
        self.run.warn([pack.summary(damaged.len())]);
        Ok(())
    }

    fn file(
        &mut self,
        mut input: Input,
        reading: &Reading,
        pack: Option<&PackFolder>,
    ) -> Result<()> {
        let (mut state, grades, nested) =
            (FileState::default(), !self.options.no_rating, self.options.nested);
        self.repeats.begin_file();
        let work = move |batch: Result<Batch>, worker: &Worker| {
            let mut batch = batch?;
            Ok((check_all(&mem::take(&mut batch.entries), grades, nested, worker), batch))
        };
        let pace = match (grades, nested) {
            (_, true) => Pace::Single,
            (true, false) => Pace::Slow,
            (false, false) => Pace::Quick,
        };
        for done in self.run.pool.map(input.batches(reading, pace, self.run), work) {
            let (mut checked, batch) = done?;
            let unjudged =
                checked.extract_if(.., |it| pack.is_some_and(|pack| !pack.can_judge(it)));
            self.unjudged += unjudged.count() as u64;
            (self.advance)(checked.len() as u64);
            let findings = self.take(checked, &batch, pack, &mut state);
            self.run.warn(batch.warnings);
            (self.report)(findings)?;
        }
        let regrade = move |(place, entry): (String, Box<Entry>), worker: &Worker| {
            Ok((compare_rating(&entry, nested, worker), place))
        };
        for done in self.run.pool.map(state.scale.take_suspects().into_iter(), regrade) {
            done.map(|(grade, place)| state.scale.add(grade, &place))?;
        }
        let name = &input.name;
        let (findings, unchecked) = state.scale.verdict(name);
        let steps = format!("{name}: its `steps` are not in our form, and are not checked");
        let unchecked = unchecked.into_iter().chain(state.has_foreign_steps.then_some(steps));
        self.run.warn(unchecked.map(|it| WarningKind::Unread.says(it)));
        let twice = state
            .numbers
            .first_repeat()
            .map(|it| format!("{name}: two puzzles have the `index` {it}"));
        self.run.warn(twice.map(|it| WarningKind::Doubtful.says(it)));
        (self.report)(findings)
    }

    fn take(
        &mut self,
        checked: Vec<Checked>,
        batch: &Batch,
        pack: Option<&PackFolder>,
        state: &mut FileState,
    ) -> Vec<Finding> {
        let (mut findings, Verified { count, levels, clues, .. }) =
            (Vec::new(), &mut self.verified);
        for puzzle in checked {
            let place = batch.origin.at(puzzle.line);
            let sighting =
                self.repeats.see(&puzzle, &batch.origin, pack, self.options.allow_equivalent);
            let faults = puzzle.findings.iter().chain(&sighting.finding);
            findings.extend(faults.map(|fault| Finding::new(&place, fault)));
            if sighting.is_new {
                *count += 1;
                *clues.entry(puzzle.clues).or_default() += 1;
                puzzle.level.into_iter().for_each(|level| *levels.entry(level).or_default() += 1);
            }
            if let Some(index) = puzzle.index.filter(|_| batch.origin.may_have_answers) {
                state.solutions.insert(index, puzzle.solution);
            }
            puzzle.index.into_iter().for_each(|index| state.numbers.add(index));
            state.has_foreign_steps |= puzzle.has_foreign_steps;
            state.scale.add(puzzle.foreign_grade, &place);
        }
        // A file of solutions alone is refused as a whole, and not once for each.
        for answer in batch.answers.iter().filter(|_| !state.solutions.is_empty()) {
            let what = match state.solutions.get(&answer.index) {
                None => "no puzzle of that number comes before it",
                Some(Some(solution)) if *solution != digest(&answer.grid) => {
                    "it does not solve that puzzle"
                }
                Some(_) => continue,
            };
            let fault = format!("solution {} is wrong: {what}", answer.index);
            findings.push(Finding::new(batch.origin.at(answer.line), fault));
        }
        findings
    }
}
