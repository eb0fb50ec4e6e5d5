//! The `verify` command.

mod fields;
mod pack;
mod repeats;
mod scale;
mod spread;

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::mem;

use anyhow::{Context, Result};
use fields::{Checked, Checker, digest};
use pack::Pack;
use repeats::Repeats;
use scale::Scale;
use spread::Spread;
use sudoku_press_core::Id;

use super::input::{Input, InputArgs, Pace, Report};
use crate::exit::DataFails;
use crate::parallel::Threads;
use crate::read::{Batch, NoPuzzles};
use crate::words::counted;

/// Check that puzzles are proper, all different, and what their files say they are
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Report only exact repeats, not puzzles that are the same in disguise
    #[arg(long)]
    allow_equivalent: bool,

    /// Skip grading, and with it the check of difficulty, rating, techniques, effort and steps
    #[arg(long)]
    no_rating: bool,
}

const EXAMPLES: &str = "\
Examples:
  sudoku-press verify output/winter               a pack folder, against its manifest too
  sudoku-press verify train.csv test.csv          find leaks between two files
  sudoku-press verify volume-*.json               no volume repeats another

Findings go to standard output, one a line. The exit code is 1 if there is any.";

pub fn run(args: Args) -> Result<()> {
    let options = args.input.options(true);
    let mut subjects = Vec::new();
    for (position, path) in args.input.paths()?.iter().enumerate() {
        subjects.push(if path.is_dir() {
            Subject::Pack(Pack::open(path, options)?)
        } else {
            Subject::File(Input::new(path, position, options)?)
        });
    }
    let checker = Checker { solver: crate::lanes::chosen()?, grades: !args.no_rating };
    let mut audit = Audit {
        threads: args.input.threads,
        allows_equivalents: args.allow_equivalent,
        report: Report::new(args.input.quiet, false),
        findings: Findings { out: BufWriter::new(io::stdout()), count: 0 },
        repeats: Repeats::default(),
        spread: Spread::default(),
        notes: Vec::new(),
    };
    for subject in &subjects {
        match subject {
            Subject::File(input) => audit.file(&checker, input, None)?,
            Subject::Pack(pack) => audit.pack(&checker, pack)?,
        }
    }

    let Audit { report, findings, spread, notes, .. } = audit;
    let found = counted(findings.count, "finding");
    let done = format!("verified {} with {found}", counted(spread.count(), "puzzle"));
    report.close(&done, &[spread.charts(), notes].concat());
    if findings.count == 0 { Ok(()) } else { Err(DataFails(found).into()) }
}

enum Subject {
    File(Input),
    Pack(Pack),
}

struct Findings {
    out: BufWriter<io::Stdout>,
    count: u64,
}

impl Findings {
    fn add(&mut self, place: impl Display, what: impl Display) -> Result<()> {
        self.count += 1;
        let written = writeln!(self.out, "{place}: {what}");
        Self::check(written)
    }

    fn flush(&mut self) -> Result<()> {
        Self::check(self.out.flush())
    }

    /// A closed pipe must not turn findings into success.
    fn check(written: io::Result<()>) -> Result<()> {
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                Err(DataFails("there are findings".into()).into())
            }
            _ => written.context("cannot write standard output"),
        }
    }
}

/// The ordered half of the work: what must see every puzzle, one after another.
struct Audit {
    threads: Threads,
    allows_equivalents: bool,
    report: Report,
    findings: Findings,
    repeats: Repeats,
    spread: Spread,
    notes: Vec<String>,
}

/// What is kept while one file is read.
#[derive(Default)]
struct FileState {
    scale: Scale,
    /// A digest of the solution of each numbered puzzle that may have its own printed later.
    solutions: HashMap<u64, Option<Id>>,
}

impl Audit {
    fn pack(&mut self, checker: &Checker, pack: &Pack) -> Result<()> {
        let damaged = pack.damaged_files(self.threads)?;
        for (name, what) in &damaged {
            self.findings.add(name, what)?;
        }
        self.findings.flush()?;
        self.repeats.begin_pack();
        for input in pack.puzzle_files() {
            let is_damaged = damaged.iter().any(|(name, _)| *name == input.name);
            match self.file(checker, &input, Some(pack)) {
                // A pack may hold a file of solutions, or of fields without the puzzles.
                Err(error) if error.is::<NoPuzzles>() => {}
                Err(error) if is_damaged && !error.is::<DataFails>() => {
                    self.findings.add("unreadable", format_args!("{error:#}"))?;
                }
                result => result?,
            }
        }
        self.notes.push(pack.summary(damaged.len()));
        self.findings.flush()
    }

    fn file(&mut self, checker: &Checker, input: &Input, pack: Option<&Pack>) -> Result<()> {
        let mut state = FileState::default();
        self.repeats.begin_file();
        let work = |batch: Result<Batch>| {
            let mut batch = batch?;
            let mut checked = checker.check(&mem::take(&mut batch.entries));
            checked.retain(|it| pack.is_none_or(|pack| pack.can_judge(it)));
            Ok((checked, batch))
        };
        let pace = if checker.grades { Pace::Slow } else { Pace::Quick };
        self.threads.map_ordered(input.batches(pace), work, |done: Result<_>| {
            let (checked, batch) = done?;
            let count = checked.len() as u64;
            self.take(checked, &batch, pack, &mut state)?;
            self.report.advance(count, batch);
            self.findings.flush()
        })?;
        let verdict = state.scale.verdict(&input.name);
        for (place, what) in verdict.findings {
            self.findings.add(place, what)?;
        }
        self.notes.extend(verdict.note);
        self.findings.flush()
    }

    fn take(
        &mut self,
        checked: Vec<Checked>,
        batch: &Batch,
        pack: Option<&Pack>,
        state: &mut FileState,
    ) -> Result<()> {
        for mut puzzle in checked {
            let place = batch.origin.at(puzzle.line);
            let sighting = self.repeats.see(&puzzle, &batch.origin, pack, self.allows_equivalents);
            for what in mem::take(&mut puzzle.findings).iter().chain(&sighting.finding) {
                self.findings.add(&place, what)?;
            }
            if sighting.is_new {
                self.spread.add(&puzzle);
            }
            if let Some(index) = puzzle.index.filter(|_| batch.origin.may_have_answers) {
                state.solutions.insert(index, puzzle.solution);
            }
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
            let place = batch.origin.at(answer.line);
            self.findings.add(place, format_args!("solution {} is wrong: {what}", answer.index))?;
        }
        Ok(())
    }
}
