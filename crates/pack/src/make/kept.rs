//! Parts that wait in memory, for packs that follow each other and have much in common.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub const STAMP_BYTES: usize = 32;

type ByStamp = HashMap<[u8; STAMP_BYTES], Arc<[u8]>>;

/// What the files of some parts would hold. Its clones share them, and none is ever taken out.
#[derive(Clone, Default)]
pub struct KeptParts(Arc<Mutex<ByStamp>>);

impl fmt::Debug for KeptParts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("KeptParts").finish_non_exhaustive()
    }
}

impl KeptParts {
    fn lock(&self) -> MutexGuard<'_, ByStamp> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, stamp: &[u8; STAMP_BYTES]) -> Option<Arc<[u8]>> {
        self.lock().get(stamp).cloned()
    }

    pub fn insert(&self, stamp: [u8; STAMP_BYTES], file: Vec<u8>) {
        self.lock().insert(stamp, file.into());
    }

    pub fn bytes(&self) -> usize {
        self.lock().values().map(|file| file.len()).sum()
    }
}
