//! The one way to hand work to threads: jobs whose results come back in order.

use std::any::Any;
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::thread;

use rayon::{ThreadPool, ThreadPoolBuilder};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{check_cancel, error, option};
use sudoku_press_core::internal::{Lanes, solve_all};
use sudoku_press_core::{Cancel, Grid, Outcome};
use sudoku_press_puzzle::internal::Ladder;

/// Jobs under way for each thread: enough that one slow job does not idle the others.
const WINDOW_PER_THREAD: usize = 8;

/// What every job is given.
#[derive(Clone, Default)]
pub struct Worker {
    pub lanes: Lanes,
    /// Once it is set, the job may return anything, but must store nothing.
    pub cancel: Cancel,
}

impl Worker {
    pub fn solve(&self, puzzles: Vec<Grid>) -> Vec<Outcome> {
        solve_all(&puzzles, self.lanes, &self.cancel)
    }

    /// What grades puzzles that were not made here.
    pub fn ladder(&self) -> Ladder<'_> {
        self.at_work(Ladder::V1)
    }

    /// `ladder` with this worker's instructions and switch.
    pub fn at_work(&self, ladder: Ladder<'static>) -> Ladder<'_> {
        ladder.until(&self.cancel).on(self.lanes)
    }
}

/// Threads, which start once there is work for more than one.
#[derive(Clone)]
pub struct Pool {
    pub threads: usize,
    pub worker: Worker,
    started: Arc<OnceLock<Result<ThreadPool, String>>>,
}

impl Pool {
    pub fn new(threads: usize, worker: Worker) -> Self {
        Self { threads, worker, started: Arc::default() }
    }

    fn start(&self) -> Result<&ThreadPool> {
        let start = || ThreadPoolBuilder::new().num_threads(self.threads).build();
        let started = self.started.get_or_init(|| start().map_err(|cause| cause.to_string()));
        let (count, threads) = (self.threads, option("threads"));
        started
            .as_ref()
            .map_err(|it| error!(Io: "cannot start {count} threads; lower {threads}: {it}"))
    }

    pub fn jobs<T>(&self) -> Jobs<T> {
        Jobs { queue: JobQueue::new(self), result: PhantomData }
    }

    /// The result of `work` on each of `items`, in order, up to and including the first error.
    ///
    /// Items are taken on the calling thread, and only a few ahead, so that memory stays flat.
    pub fn map<Items, T, Work>(
        &self,
        items: Items,
        work: Work,
    ) -> impl Iterator<Item = Result<T>> + use<Items, T, Work>
    where
        Items: Iterator<Item: Send + 'static>,
        T: Send + 'static,
        Work: Fn(Items::Item, &Worker) -> Result<T> + Send + Sync + 'static,
    {
        let window = if self.threads == 1 { 1 } else { self.threads * WINDOW_PER_THREAD };
        let (mut items, work, mut jobs) = (items.fuse(), Arc::new(work), self.jobs());
        let mut next = move || {
            for item in items.by_ref().take(window - jobs.len()) {
                let work = Arc::clone(&work);
                jobs.push(move |worker| work(item, worker))?;
            }
            jobs.pop(0)
        };
        until_error(std::iter::from_fn(move || next().transpose()))
    }
}

/// The items of `results` up to and including the first error, at which they are dropped.
pub fn until_error<T>(results: impl Iterator<Item = Result<T>>) -> impl Iterator<Item = Result<T>> {
    let mut results = Some(results);
    std::iter::from_fn(move || {
        let result = results.as_mut()?.next()?;
        results.take_if(|_| result.is_err());
        Some(result)
    })
}

/// A queue of jobs. Dropping it stops them, and waits until they have stopped.
pub struct Jobs<T> {
    queue: JobQueue,
    result: PhantomData<fn() -> T>,
}

impl<T: Send + 'static> Jobs<T> {
    pub fn len(&self) -> usize {
        self.queue.len()
    }

    pub fn push(&mut self, job: impl FnOnce(&Worker) -> Result<T> + Send + 'static) -> Result<()> {
        self.queue.push(Box::new(move |worker| Ok(Box::new(job(worker)?))))
    }

    /// The oldest result, if it is ready. With more than `limit` jobs, it waits for that.
    pub fn pop(&mut self, limit: usize) -> Result<Option<T>> {
        let Some(result) = self.queue.pop(limit)? else { return Ok(None) };
        Ok(Some(*result.downcast().expect("`push` takes only jobs that give a T")))
    }
}

type AnyResult = Box<dyn Any + Send>;
type Job = Box<dyn FnOnce(&Worker) -> Result<AnyResult> + Send>;

/// [`Jobs`] without the type of their results, so that channels and spawning are compiled once.
struct JobQueue {
    pool: Pool,
    running: VecDeque<Receiver<thread::Result<Result<AnyResult>>>>,
    /// The only job, which the calling thread does itself unless another comes.
    held: Option<Job>,
}

impl JobQueue {
    fn new(pool: &Pool) -> Self {
        let worker = Worker { cancel: pool.worker.cancel.child(), ..pool.worker };
        Self { pool: Pool { worker, ..pool.clone() }, running: VecDeque::new(), held: None }
    }

    fn len(&self) -> usize {
        self.running.len() + usize::from(self.held.is_some())
    }

    fn push(&mut self, job: Job) -> Result<()> {
        if self.len() == 0 && self.pool.started.get().is_none() {
            self.held = Some(job);
            return Ok(());
        }
        for job in self.held.take().into_iter().chain([job]) {
            let ((sender, receiver), worker) = (mpsc::sync_channel(1), self.pool.worker.clone());
            let work = move || {
                let work = move || check_cancel(&worker.cancel).and_then(|()| job(&worker));
                drop(sender.send(panic::catch_unwind(AssertUnwindSafe(work))));
            };
            if self.pool.threads == 1 {
                work();
            } else {
                self.pool.start()?.spawn_fifo(work);
            }
            self.running.push_back(receiver);
        }
        Ok(())
    }

    fn pop(&mut self, limit: usize) -> Result<Option<AnyResult>> {
        let must_wait = self.len() > limit || self.pool.threads == 1;
        let result = match (self.held.take_if(|_| must_wait), self.running.front()) {
            (Some(job), _) => Some(Ok(job(&self.pool.worker))),
            (None, Some(oldest)) if must_wait => oldest.recv().ok(),
            (None, oldest) => oldest.and_then(|oldest| oldest.try_recv().ok()),
        };
        self.running.pop_front_if(|_| result.is_some());
        check_cancel(&self.pool.worker.cancel)?;
        result.map(|result| result.unwrap_or_else(|panic| panic::resume_unwind(panic))).transpose()
    }
}

impl Drop for JobQueue {
    fn drop(&mut self) {
        self.pool.worker.cancel.set();
        self.running.iter().for_each(|job| drop(job.recv()));
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    fn pool(threads: usize) -> Pool {
        Pool::new(threads, Worker { lanes: Lanes::best(), cancel: Cancel::default() })
    }

    #[test]
    fn results_come_in_order_from_a_bounded_window() {
        for threads in [1, 2, 7] {
            let (taken, mut squares) = (Cell::new(0), Vec::new());
            let items = (0..500_usize).inspect(|_| taken.set(taken.get() + 1));
            for square in pool(threads).map(items, |item, _| Ok(item * item)) {
                assert!(taken.get() - squares.len() <= threads * WINDOW_PER_THREAD);
                squares.push(square.unwrap());
            }
            assert!(squares.into_iter().eq((0..500).map(|item| item * item)));
        }
    }

    #[test]
    fn an_error_ends_endless_items_and_endless_jobs() {
        let work = |item, worker: &Worker| {
            while item > 100 && !worker.cancel.is_set() {
                thread::yield_now();
            }
            if item < 100 { Ok(()) } else { Err(error!("at {item}")) }
        };
        let last = pool(3).map(0_u64.., work).last();
        assert_eq!(last, Some(Err(error!("at 100"))));
    }

    #[test]
    fn one_thread_or_one_job_stays_on_the_calling_thread() {
        for (threads, count) in [(1, 20), (4, 1)] {
            let ids = pool(threads).map(0..count, |_, _| Ok(thread::current().id()));
            assert_eq!(Vec::from_iter(ids), vec![Ok(thread::current().id()); count]);
        }
    }

    #[test]
    #[should_panic(expected = "in a job")]
    fn a_panic_reaches_the_calling_thread() {
        let work = |item, _: &_| if item == 5 { panic!("in a job") } else { Ok(()) };
        pool(2).map(0..9, work).for_each(drop);
    }
}
