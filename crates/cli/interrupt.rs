//! Ctrl-C and SIGTERM: unfinished files are removed, and the exit code is 130.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io, process};

use anyhow::{Context, Result};

use crate::exit;

static TEMPORARIES: Mutex<BTreeMap<PathBuf, Kind>> = Mutex::new(BTreeMap::new());

/// Held while finished files are renamed, so that a signal comes before all of them or after.
static RENAMING: Mutex<()> = Mutex::new(());

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn install() -> Result<()> {
    let handler = || {
        // Both locks are held until the process ends, so that nothing more is made or renamed.
        let (_renaming, temporaries) = (lock(&RENAMING), lock(&TEMPORARIES));
        // A folder sorts before what it holds.
        temporaries.iter().rev().for_each(|(path, kind)| kind.remove(path));
        exit::say("interrupted");
        process::exit(130);
    };
    ctrlc::set_handler(handler).context("cannot handle Ctrl-C")
}

/// Runs `action` to its end even if a signal arrives meanwhile. Calls must not nest.
pub fn uninterrupted<T>(action: impl FnOnce() -> T) -> T {
    let _renaming = lock(&RENAMING);
    action()
}

/// What a [`Temporary`] is, which decides how it is removed.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    File,
    /// A folder, with all that it holds.
    Folder,
    /// A folder that stays if anything is left in it.
    FolderIfEmpty,
}

impl Kind {
    fn remove(self, path: &Path) {
        // What was renamed is gone already, and what cannot be removed is no reason to fail.
        let _ = match self {
            Self::File => fs::remove_file(path),
            Self::Folder => fs::remove_dir_all(path),
            Self::FolderIfEmpty => fs::remove_dir(path),
        };
    }
}

/// A path that is removed when this is dropped, or when the run is interrupted.
#[derive(Debug)]
pub struct Temporary(PathBuf);

impl Temporary {
    /// Takes charge of the path that `create` makes. No signal falls between the two.
    pub fn create<T>(
        kind: Kind,
        create: impl FnOnce() -> io::Result<(T, PathBuf)>,
    ) -> io::Result<(T, Self)> {
        let mut temporaries = lock(&TEMPORARIES);
        let (made, path) = create()?;
        temporaries.insert(path.clone(), kind);
        Ok((made, Self(path)))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let mut temporaries = lock(&TEMPORARIES);
        if let Some(kind) = temporaries.remove(&self.0) {
            kind.remove(&self.0);
        }
    }
}
