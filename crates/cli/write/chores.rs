//! Compression that leaves the ordered thread without a thread of its own.
//!
//! A gzip block or a parquet row group must be cut at a fixed place, which only the ordered
//! thread knows. It queues each as a chore, and whichever worker next encodes records does it.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};

type Chore = Box<dyn FnOnce() + Send>;

/// The chores that nobody has started.
#[derive(Clone, Default)]
pub struct Chores(Arc<Mutex<VecDeque<Chore>>>);

impl Chores {
    fn queue(&self) -> MutexGuard<'_, VecDeque<Chore>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Does the oldest chore, and tells whether there was one.
    pub fn do_one(&self) -> bool {
        let chore = self.queue().pop_front();
        chore.map(|chore| chore()).is_some()
    }
}

/// The results that one output waits for, in order.
pub struct Backlog<T> {
    chores: Chores,
    results: VecDeque<Receiver<Result<T>>>,
}

impl<T: Send + 'static> Backlog<T> {
    pub fn new(chores: &Chores) -> Self {
        Self { chores: chores.clone(), results: VecDeque::new() }
    }

    pub fn push(&mut self, chore: impl FnOnce() -> Result<T> + Send + 'static) {
        let (sender, receiver) = mpsc::sync_channel(1);
        self.results.push_back(receiver);
        // Nobody waits for the result once the run has failed.
        self.chores.queue().push_back(Box::new(move || drop(sender.send(chore()))));
    }

    /// The oldest result, if it is ready. With more than `limit` outstanding, it sees to that.
    pub fn pop(&mut self, limit: usize) -> Result<Option<T>> {
        let must_wait = self.results.len() > limit;
        let Some(oldest) = self.results.front() else { return Ok(None) };
        let result = loop {
            match oldest.try_recv() {
                Ok(result) => break result,
                Err(TryRecvError::Empty) if !must_wait => return Ok(None),
                Err(_) if self.chores.do_one() => {}
                Err(_) => break oldest.recv().context("a worker failed")?,
            }
        };
        self.results.pop_front();
        result.map(Some)
    }
}
