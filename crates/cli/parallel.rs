//! Work on all cores, with results in order and flat memory.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result};

const MAX_THREADS: usize = 1024;

/// Jobs under way for each thread: enough that one slow job does not idle the others.
const WINDOW_PER_THREAD: usize = 8;

/// The `--threads` flag.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Threads {
    /// How many threads do the work; it never changes the result [default: all cores]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    threads: Option<usize>,
}

fn parse_count(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MAX_THREADS).contains(count));
    count.ok_or_else(|| format!("give a number from 1 to {MAX_THREADS}"))
}

impl Threads {
    pub fn count(self) -> usize {
        self.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZeroUsize::get))
    }

    /// Runs `work` on each job, and gives the results to `consume` in the order of the jobs.
    ///
    /// `jobs` and `consume` run on the calling thread. The first error of `consume` ends the run.
    /// No thread is started for one thread or one job.
    pub fn map_ordered<Job: Send, Out: Send>(
        self,
        jobs: impl IntoIterator<Item = Job>,
        work: impl Fn(Job) -> Out + Sync,
        mut consume: impl FnMut(Out) -> Result<()>,
    ) -> Result<()> {
        keep_freed_memory();
        let mut jobs = jobs.into_iter().fuse();
        let count = self.count();
        let first: Vec<Job> = jobs.by_ref().take(count).collect();
        let threads = first.len();
        let jobs = first.into_iter().chain(jobs);
        if threads <= 1 {
            return jobs.map(work).try_for_each(consume);
        }

        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool =
            pool.with_context(|| format!("cannot start {threads} threads; lower --threads"))?;
        let (work, stopped) = (&work, &AtomicBool::new(false));
        pool.in_place_scope_fifo(|scope| {
            let mut started = jobs.map(|job| {
                let (sender, receiver) = mpsc::sync_channel(1);
                scope.spawn_fifo(move |_| {
                    if !stopped.load(Ordering::Relaxed) {
                        // Nobody waits for the result once the run has stopped.
                        let _ = sender.send(work(job));
                    }
                });
                receiver
            });
            let mut window: VecDeque<_> =
                started.by_ref().take(threads * WINDOW_PER_THREAD).collect();
            while let Some(oldest) = window.pop_front() {
                let result = oldest.recv().context("a worker failed").and_then(&mut consume);
                result.inspect_err(|_| stopped.store(true, Ordering::Relaxed))?;
                window.extend(started.next());
            }
            Ok(())
        })
    }
}

/// Stops glibc from handing each job's buffers back to the kernel, which can double a job's time.
///
/// It keeps free memory up to twice the largest block that was ever freed. This block is never
/// touched, so it costs nothing here or elsewhere.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(2 << 20)));
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    fn threads(count: usize) -> Threads {
        Threads { threads: Some(count) }
    }

    #[test]
    fn results_come_in_order_from_a_bounded_window() {
        for count in [1, 2, 7] {
            let (taken, mut squares) = (Cell::new(0), Vec::new());
            let jobs = (0..500_usize).inspect(|_| taken.set(taken.get() + 1));
            let consume = |square| {
                assert!(taken.get() - squares.len() <= count * WINDOW_PER_THREAD);
                squares.push(square);
                Ok(())
            };
            threads(count).map_ordered(jobs, |job| job * job, consume).unwrap();
            assert!(squares.into_iter().eq((0..500).map(|job| job * job)));
        }
    }

    #[test]
    fn an_error_ends_an_endless_run() {
        let consume = |job| if job < 100 { Ok(()) } else { anyhow::bail!("at {job}") };
        let error = threads(3).map_ordered(0_u64.., |job| job, consume).unwrap_err();
        assert_eq!(error.to_string(), "at 100");
    }

    #[test]
    fn one_thread_or_one_job_stays_on_the_calling_thread() {
        for (count, jobs) in [(1, 20), (4, 1)] {
            let mut workers = Vec::new();
            let consume = |worker| {
                workers.push(worker);
                Ok(())
            };
            threads(count).map_ordered(0..jobs, |_| thread::current().id(), consume).unwrap();
            assert_eq!(workers, vec![thread::current().id(); jobs]);
        }
    }
}
