//! A set of very many ids.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use sudoku_press_core::Id;

/// The most ids to make room for before any has been made.
const MOST_RESERVED: u64 = 10_000_000;

/// Ids are hashes already.
#[derive(Default)]
struct IdHasher(u64);

impl Hasher for IdHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, bits: u64) {
        self.0 = bits;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// A set in many small tables, so that growing never holds two large ones at once.
#[derive(Default)]
pub struct IdSet([HashSet<Id, BuildHasherDefault<IdHasher>>; 32]);

impl IdSet {
    fn table(id: Id) -> usize {
        // The tables themselves go by the lowest bits and the highest.
        (u64::from(id) >> 40) as usize % 32
    }

    pub fn contains(&self, id: Id) -> bool {
        self.0[Self::table(id)].contains(&id)
    }

    /// Returns whether `id` is new.
    pub fn insert(&mut self, id: Id) -> bool {
        self.0[Self::table(id)].insert(id)
    }

    /// Makes room for `count` ids, which spares the ordered thread the work of growing.
    pub fn with_room(count: u64) -> Self {
        let mut set = Self::default();
        let share = count.min(MOST_RESERVED) as usize / set.0.len();
        set.0.iter_mut().for_each(|table| table.reserve(share));
        set
    }
}
