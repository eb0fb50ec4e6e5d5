//! Stopping work from another thread.
//!
//! A search that sees the switch ends early with any result, so whoever passed it in must look at
//! it again before trusting that result.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A switch that stops work. Its clones are the same switch, and it cannot be reset.
///
/// ```
/// let cancel = sudoku_press_core::Cancel::default();
/// let part = cancel.child();
/// std::thread::spawn(move || cancel.set()).join().unwrap();
/// assert!(part.is_set());
/// ```
#[derive(Clone, Debug)]
pub struct Cancel(Option<Arc<Switch>>);

#[derive(Debug)]
struct Switch {
    is_set: AtomicBool,
    parent: Cancel,
}

/// The switch of work that always runs to its end.
pub static NEVER: Cancel = Cancel(None);

impl Default for Cancel {
    fn default() -> Self {
        NEVER.child()
    }
}

impl Cancel {
    /// A new switch, which is also set once this one is.
    pub fn child(&self) -> Self {
        Self(Some(Arc::new(Switch { is_set: false.into(), parent: self.clone() })))
    }

    /// Asks the work to stop.
    pub fn set(&self) {
        self.0.iter().for_each(|switch| switch.is_set.store(true, Ordering::Release));
    }

    /// Whether the work should stop.
    #[inline]
    pub fn is_set(&self) -> bool {
        std::iter::successors(self.0.as_deref(), |switch| switch.parent.0.as_deref())
            .any(|switch| switch.is_set.load(Ordering::Acquire))
    }
}
