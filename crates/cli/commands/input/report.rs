//! Progress, warnings and the closing summary of a command that reads puzzles.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

use crate::exit;
use crate::read::Batch;
use crate::words::counted;

pub struct Report {
    bar: ProgressBar,
    started: Instant,
    quiet: bool,
    skipped: u64,
    notes: Vec<String>,
}

impl Report {
    /// How many warnings of one kind are printed. The rest are only counted.
    pub const MAX_WARNINGS: u64 = 20;

    /// `uses_stdout` hides the progress where it would cut into data on the same screen.
    pub fn new(quiet: bool, uses_stdout: bool) -> Self {
        let is_hidden = quiet || uses_stdout && io::stdout().is_terminal();
        let bar = if is_hidden { ProgressBar::hidden() } else { ProgressBar::no_length() };
        if let Ok(style) = ProgressStyle::with_template("{human_pos} puzzles  {elapsed}") {
            bar.set_style(style);
        }
        Self { bar, started: Instant::now(), quiet, skipped: 0, notes: Vec::new() }
    }

    /// Takes note of a batch whose `count` puzzles are done.
    pub fn advance(&mut self, count: u64, batch: Batch) {
        self.bar.inc(count);
        batch.skipped.iter().for_each(|message| self.skip(message));
        self.notes.extend(batch.notes);
    }

    pub fn skip(&mut self, message: &str) {
        self.skipped += 1;
        if self.skipped <= Self::MAX_WARNINGS {
            self.warn(format_args!("skipped {message}"));
        }
    }

    /// Prints `message`, however quiet the run.
    pub fn warn(&self, message: impl Display) {
        self.bar.suspend(|| exit::say(message));
    }

    /// Ends with what was `done`, how quickly, and then `details`.
    pub fn close(self, done: &str, details: &[String]) {
        self.bar.finish_and_clear();
        if !self.quiet {
            exit::say(format_args!("{done} in {:.2} s", self.started.elapsed().as_secs_f64()));
            details.iter().chain(&self.notes).for_each(exit::say);
        }
        if self.skipped > 0 {
            exit::say(format_args!("skipped {}", counted(self.skipped, "invalid puzzle")));
        }
    }
}

impl Drop for Report {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
