//! Parsing an input with a puzzle to a line on the workers.
//!
//! Much of reading depends on what came before, but not a run of plain puzzles. So runs of lines are
//! read ahead as if they were such. At the first that is not, they all go back to the input's own
//! parser, which makes the result the same on any number of threads.

use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{LentLines, Text};

use super::collect::Collector;
use super::parser::Parser;
use crate::run::{Jobs, Pool};

/// The puzzles that are read in turn first, in which an input shows its ways.
const FIRST_PUZZLES: u64 = 512;
/// Fewer lines do not repay a job.
const LEAST_LINES: usize = 16;
/// The runs that are read ahead for each thread.
const RUNS_PER_THREAD: usize = 2;

pub struct Relay {
    /// Each gives its lines back, and what they hold if they are plain.
    jobs: Jobs<(LentLines, Option<Collector>)>,
    most_jobs: usize,
    /// The count of puzzles from which it is tried. It doubles with each failure.
    start: u64,
}

impl Relay {
    pub fn new(pool: &Pool) -> Self {
        let start = if pool.threads > 1 { FIRST_PUZZLES } else { u64::MAX };
        Self { jobs: pool.jobs(), most_jobs: RUNS_PER_THREAD * pool.threads, start }
    }

    /// Adds a batch of about `length` to `collector`, and tells whether it could.
    pub fn advance(
        &mut self,
        parser: &mut dyn Parser<'_>,
        collector: &mut Collector,
        length: usize,
    ) -> Result<bool> {
        let is_due = collector.count() >= self.start && collector.is_plain();
        let Some((text, read)) = is_due.then(|| parser.between_lines()).flatten() else {
            return Ok(false);
        };
        let lines = length / collector.weight();
        while self.jobs.len() < self.most_jobs
            && lines >= LEAST_LINES
            && let Some(lent) = text.lend(lines)
        {
            let (read, mut fork) = (Arc::clone(&read), collector.fork());
            self.jobs.push(move |_| {
                fork.reserve(lines);
                let is_read = read(Text::of(lent.clone()), &mut fork).unwrap_or(false);
                Ok((lent, is_read.then_some(fork)))
            })?;
        }
        let Some((mut unread, fork)) = self.jobs.pop(0)? else { return Ok(false) };
        if fork.is_some_and(|fork| collector.join(fork)) {
            return Ok(true);
        }
        while let Some((later, _)) = self.jobs.pop(0)? {
            unread.extend(later);
        }
        text.take_back(unread);
        self.start = 2 * collector.count();
        Ok(false)
    }
}
