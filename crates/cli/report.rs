//! Progress, warnings and the closing summary, all on standard error.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use sudoku_press_common::internal::counted;
use sudoku_press_core::internal::Lanes;
use sudoku_press_pack::internal::parse_threads;
use sudoku_press_pack::{Activity, Event, Result, Run, Warning, WarningKind};

use crate::exit;
use crate::flags::FlagSpelling;
use crate::process::Process;

/// How many warnings of one kind are printed for puzzles. The rest are only counted.
const MOST_WARNINGS: u64 = 20;

/// The flags of every command that works on puzzles.
#[derive(clap::Args)]
pub struct RunArgs {
    /// How many threads do the work; it never changes the result [default: all cores]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<usize>,

    /// Print no progress and no summary
    #[arg(short, long)]
    pub quiet: bool,
}

/// A run, and what shows its events.
pub struct Report {
    pub run: Run,
    lanes: Lanes,
    started: Instant,
    quiet: bool,
    screen: Arc<Mutex<Screen>>,
}

struct Screen {
    /// It shows only on a terminal, and leaves no trace.
    bar: ProgressBar,
    activity: Option<Activity>,
    spelling: FlagSpelling,
    /// Printed once the work begins.
    drawn_seed: Option<u64>,
    counts: HashMap<WarningKind, u64>,
    notes: Vec<String>,
    unread: HashSet<String>,
}

impl Report {
    /// `shares_screen` says that data goes to a terminal too, where a bar would cut into it.
    pub fn new(process: &Process, args: &RunArgs, shares_screen: bool) -> Result<Self> {
        let is_hidden = args.quiet || shares_screen;
        let bar = if is_hidden { ProgressBar::hidden() } else { ProgressBar::no_length() };
        let (spelling, (activity, drawn_seed, counts, notes, unread)) =
            (process.spelling.clone(), Default::default());
        let screen = Arc::new(Mutex::new(Screen {
            bar,
            activity,
            spelling,
            drawn_seed,
            counts,
            notes,
            unread,
        }));
        let ((run, lanes), observer) = (process.run()?, Arc::clone(&screen));
        let threads = args.threads.unwrap_or(run.threads());
        let run = run.with_threads(threads).with_observer(move |event| match event {
            Event::Progress { activity, done, total, .. } => {
                lock(&observer).show(activity, done, total);
            }
            Event::Warning(warning) => lock(&observer).warn(&warning),
            _ => {}
        });
        Ok(Self { run, lanes, started: Instant::now(), quiet: args.quiet, screen })
    }

    /// Prints a seed that was not `given`, however quiet the run, since nothing else can repeat it.
    pub fn announce(&self, seed: u64, given: Option<u64>) {
        lock(&self.screen).drawn_seed = given.is_none().then_some(seed);
    }

    /// Ends with `what` was made, how quickly and on what, and then `details`.
    pub fn close_made(self, what: &str, details: Vec<String>) {
        let means = format!(
            " ({}, vector path {})",
            counted(self.run.threads() as u64, "thread"),
            self.lanes
        );
        self.end(&format!("made {what}"), &means, details);
    }

    /// Ends with what was `done`, how quickly, and then `details`.
    pub fn close(self, done: &str, details: Vec<String>) {
        self.end(done, "", details);
    }

    fn end(self, done: &str, means: &str, details: Vec<String>) {
        let screen = lock(&self.screen);
        screen.bar.finish_and_clear();
        if !self.quiet {
            exit::say(format_args!(
                "{done} in {:.2} s{means}",
                self.started.elapsed().as_secs_f64()
            ));
            details.iter().chain(&screen.notes).for_each(exit::say);
        }
        if let Some(&count) = screen.counts.get(&WarningKind::Skipped) {
            exit::say(format_args!("skipped {}", counted(count, "invalid puzzle")));
        }
    }
}

impl Drop for Report {
    fn drop(&mut self) {
        lock(&self.screen).bar.finish_and_clear();
    }
}

fn lock(screen: &Mutex<Screen>) -> MutexGuard<'_, Screen> {
    screen.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Screen {
    fn show(&mut self, activity: Activity, done: u64, total: Option<u64>) {
        self.drawn_seed.take().into_iter().for_each(|seed| self.say(format!("seed {seed}")));
        if self.activity.replace(activity) != Some(activity) && !self.bar.is_hidden() {
            let with_total = "{msg} {wide_bar} {human_pos}/{human_len}  {elapsed}, {eta} left";
            let style = if total.is_some() { with_total } else { "{human_pos} puzzles  {elapsed}" };
            self.bar.set_style(
                ProgressStyle::with_template(style).unwrap_or(ProgressStyle::default_bar()),
            );
            self.bar.reset();
            if let Some(total) = total {
                self.bar.set_length(total);
                self.bar.set_message(if activity == Activity::Making {
                    "making"
                } else {
                    "writing"
                });
                self.bar.enable_steady_tick(Duration::from_millis(200));
            }
        }
        if done > 0 {
            self.bar.set_position(done);
        }
    }

    /// Notes wait for the summary. All else is printed at once, however quiet the run.
    fn warn(&mut self, warning: &Warning) {
        let count = self.counts.entry(warning.kind).or_default();
        *count += 1;
        let words = || self.spelling.of(&warning.message);
        match warning.kind {
            WarningKind::Note => self.notes.push(format!("note: {}", words())),
            // An exclusion is read once for each kind of puzzle.
            WarningKind::Unread if !self.unread.insert(words()) => {}
            WarningKind::Doubtful | WarningKind::Unread => {
                self.say(format!("warning: {}", words()));
            }
            _ if *count > MOST_WARNINGS => {}
            WarningKind::Skipped => self.say(format!("skipped {}", words())),
            _ => self.say(words()),
        }
    }

    fn say(&self, line: String) {
        self.bar.suspend(|| exit::say(line));
    }
}
