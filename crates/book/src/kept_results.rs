//! Results that one book leaves for the next.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use sudoku_press_common::Result;

/// Enough for the hints of the thickest book that a shop binds. At that, it starts afresh.
const MOST_RESULTS: usize = 8_192;

/// The results of a pure function. Its clones share them, and the default one keeps none.
pub struct KeptResults<K, V>(Option<Arc<Mutex<HashMap<K, V>>>>);

impl<K, V> Default for KeptResults<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K, V> Clone for KeptResults<K, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<K: Eq + Hash, V: Clone> KeptResults<K, V> {
    pub fn keeping() -> Self {
        Self(Some(Arc::default()))
    }

    pub fn get_or(&self, key: impl FnOnce() -> K, make: impl FnOnce() -> Result<V>) -> Result<V> {
        let Some(results) = &self.0 else { return make() };
        let (key, lock) = (key(), || results.lock().unwrap_or_else(PoisonError::into_inner));
        if let Some(known) = lock().get(&key) {
            return Ok(known.clone());
        }
        let (made, mut results) = (make()?, lock());
        if results.len() >= MOST_RESULTS {
            results.clear();
        }
        results.insert(key, made.clone());
        Ok(made)
    }
}
