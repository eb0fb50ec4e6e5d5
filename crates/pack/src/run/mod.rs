//! What the caller decides of any long piece of work, and what that work tells it.

mod jobs;
mod temporary;

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use sudoku_press_common::internal::check_cancel;
use sudoku_press_common::{Result, Warning};
use sudoku_press_core::internal::Lanes;

pub use jobs::{Jobs, Pool, Worker, until_error};
use sudoku_press_core::Cancel;
pub use temporary::{Removable, Temporaries, Temporary};

/// The threads that work is done on, the switch that stops it, and who hears of it.
///
/// The default uses every core, runs to the end, and tells nobody. None of it changes a result.
///
/// ```
/// use sudoku_press_pack::{Cancel, ErrorKind, Event, Pack, PackOptions, Run};
///
/// let cancel = Cancel::default();
/// let run = Run::default().with_threads(2).with_cancel(cancel.clone()).with_observer(move |event| {
///     if matches!(event, Event::Progress { done: 100.., .. }) {
///         cancel.set();
///     }
/// });
/// let mut options = PackOptions::default();
/// options.count = Some(1_000_000);
/// let error = Pack::new(&options)?.records(&run)?.find_map(Result::err);
/// assert_eq!(error.map(|error| error.kind()), Some(ErrorKind::Cancelled));
/// # Ok::<(), sudoku_press_pack::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Run {
    pub(crate) pool: Pool,
    pub(crate) temporaries: Temporaries,
    observer: Arc<dyn Fn(Event) + Send + Sync>,
}

/// What a [`Run`] tells its observer, always on the thread that takes the results.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// An activity has begun, or has come further.
    #[non_exhaustive]
    Progress {
        /// What is being done.
        activity: Activity,
        /// How many puzzles it has dealt with.
        done: u64,
        /// How many it will deal with, where that is known.
        total: Option<u64>,
    },
    /// Something that a person should hear.
    Warning(Warning),
}

/// What a [`Run`] is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// Making puzzles, and writing them at once if their order allows.
    Making,
    /// Writing puzzles that are made already.
    Writing,
    /// Reading puzzles, and working on each.
    Reading,
}

impl Default for Run {
    fn default() -> Self {
        let threads = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let worker = Worker { lanes: Lanes::best(), cancel: Cancel::default() };
        let (pool, temporaries) = (Pool::new(threads, worker), Temporaries::default());
        Self { pool, temporaries, observer: Arc::new(drop) }
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("threads", &self.threads()).finish_non_exhaustive()
    }
}

const MOST_THREADS: usize = 1024;

/// A count of threads as it was typed, or what is wrong with it.
pub fn parse_threads(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MOST_THREADS).contains(count));
    count.ok_or_else(|| format!("give a number from 1 to {MOST_THREADS}"))
}

impl Run {
    /// Works on `count` threads, or the nearest count from 1 to 1,024. One is the calling thread.
    pub fn with_threads(self, count: usize) -> Self {
        Self { pool: Pool::new(count.clamp(1, MOST_THREADS), self.pool.worker), ..self }
    }

    /// Tells `observer` of progress and warnings.
    pub fn with_observer(self, observer: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self { observer: Arc::new(observer), ..self }
    }

    /// Lets `cancel` stop the work. It then fails within a second, unless it is blocked on the
    /// caller's own reader or writer, and leaves every older file as it was.
    pub fn with_cancel(mut self, cancel: Cancel) -> Self {
        self.pool.worker.cancel = cancel;
        self
    }

    /// How many threads do the work.
    pub fn threads(&self) -> usize {
        self.pool.threads
    }

    pub(crate) fn cancel(&self) -> &Cancel {
        &self.pool.worker.cancel
    }

    /// Does `work`. Any failure after the run was cancelled is one of that.
    pub(crate) fn attempt<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        check_cancel(self.cancel())?;
        work().or_else(|error| check_cancel(self.cancel()).and(Err(error)))
    }

    /// The items of `batches`, until the run is cancelled.
    pub(crate) fn one_by_one<T, Batches: Iterator<Item = Result<Vec<T>>>>(
        &self,
        batches: Batches,
    ) -> impl Iterator<Item = Result<T>> + use<T, Batches> {
        let cancel = self.cancel().clone();
        let items = batches.flat_map(|batch| {
            let error = batch.as_ref().err().cloned();
            batch.into_iter().flatten().map(Ok).chain(error.map(Err))
        });
        until_error(items.map(move |item| check_cancel(&cancel).and(item)))
    }

    pub(crate) fn warn(&self, warnings: impl IntoIterator<Item = Warning>) {
        warnings.into_iter().map(Event::Warning).for_each(&*self.observer);
    }

    /// The same run, whose warnings go to the receiver in place of its observer.
    pub(crate) fn holding_warnings(&self) -> (Self, Receiver<Warning>) {
        let ((sender, receiver), observer) = (mpsc::channel(), Arc::clone(&self.observer));
        let hear = move |event| match event {
            Event::Warning(warning) => drop(sender.send(warning)),
            Event::Progress { .. } => observer(event),
        };
        (self.clone().with_observer(hear), receiver)
    }

    /// Begins `activity`. The result is called with each further number of puzzles that are done.
    pub(crate) fn begin(&self, activity: Activity, total: Option<u64>) -> Meter {
        let (observer, mut done) = (Arc::clone(&self.observer), 0);
        observer(Event::Progress { activity, done, total });
        Box::new(move |count| {
            done += count;
            observer(Event::Progress { activity, done, total });
        })
    }
}

/// Hears how many more puzzles are done.
pub type Meter = Box<dyn FnMut(u64) + Send>;

/// The same run on other vector instructions.
pub fn with_lanes(mut run: Run, lanes: Lanes) -> Run {
    run.pool.worker.lanes = lanes;
    run
}

/// Cancels `run` and removes its unfinished files now, for a process that will not wait for it.
pub fn abandon(run: &Run) {
    run.cancel().set();
    run.temporaries.close();
}
