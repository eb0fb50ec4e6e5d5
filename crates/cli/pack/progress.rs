//! The progress bar and the closing summary, both on standard error.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::exit;
use crate::parallel::Threads;
use crate::words::counted;

/// A bar that shows only on a terminal, and leaves no trace.
pub struct Progress {
    bar: ProgressBar,
    started: Instant,
    quiet: bool,
}

impl Progress {
    /// `shares_the_screen` says that the data goes to a terminal too, where a bar would cut into
    /// it.
    pub fn new(count: u64, quiet: bool, shares_the_screen: bool) -> Self {
        let bar = if quiet || shares_the_screen {
            ProgressBar::hidden()
        } else {
            ProgressBar::new(count)
        };
        if !bar.is_hidden() {
            let style = "{msg} {wide_bar} {human_pos}/{human_len}  {elapsed}, {eta} left";
            bar.set_style(
                ProgressStyle::with_template(style).unwrap_or(ProgressStyle::default_bar()),
            );
            bar.set_message("making");
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        Self { bar, started: Instant::now(), quiet }
    }

    /// Prints a seed that was drawn, however quiet the run, since nothing else can repeat it.
    pub fn announce(&self, seed: super::Seed) {
        self.bar.suspend(|| exit::say(format_args!("seed {}", seed.0)));
    }

    pub fn advance(&self, count: u64) {
        self.bar.inc(count);
    }

    pub fn start_again(&self, activity: &'static str) {
        self.bar.reset();
        self.bar.set_message(activity);
    }

    /// Ends with `what` was made, how quickly and on what, and then `details`.
    pub fn close(self, what: &str, threads: Threads, details: &[String]) -> anyhow::Result<()> {
        self.bar.finish_and_clear();
        if !self.quiet {
            let (seconds, lanes) = (self.started.elapsed().as_secs_f64(), crate::lanes::chosen()?);
            let threads = counted(threads.count() as u64, "thread");
            exit::say(format_args!(
                "made {what} in {seconds:.2} s ({threads}, vector path {lanes})"
            ));
            details.iter().for_each(exit::say);
        }
        Ok(())
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
