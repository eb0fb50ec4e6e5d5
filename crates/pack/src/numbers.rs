//! The numbers that records state, kept in runs so that a sorted file takes no room.

use std::ops::RangeInclusive;

#[derive(Default)]
pub struct Numbers(Vec<RangeInclusive<u64>>);

impl Numbers {
    pub fn add(&mut self, number: u64) {
        match self.0.last_mut() {
            Some(run) if run.end().checked_add(1) == Some(number) => *run = *run.start()..=number,
            _ => self.0.push(number..=number),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The lowest that was added twice.
    pub fn first_repeat(&mut self) -> Option<u64> {
        self.0.sort_unstable_by_key(|run| *run.start());
        let overlap = self.0.windows(2).find(|pair| pair[0].end() >= pair[1].start());
        overlap.map(|pair| *pair[1].start())
    }
}
