//! Unfinished files and folders, which are removed however a run ends.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use sudoku_press_common::Result;
use sudoku_press_common::internal::Context;

/// What a [`Temporary`] is, which decides how it is removed.
#[derive(Clone, Copy, Debug)]
pub enum Removable {
    File,
    /// A folder, with all that it holds.
    Folder,
    /// A folder that stays if anything is left in it.
    FolderIfEmpty,
}

impl Removable {
    fn remove(self, path: &Path) {
        // What was renamed is gone already, and what cannot be removed is no reason to fail.
        let _ = match self {
            Self::File => fs::remove_file(path),
            Self::Folder => fs::remove_dir_all(path),
            Self::FolderIfEmpty => fs::remove_dir(path),
        };
    }
}

/// Those of one run.
#[derive(Clone, Default)]
pub struct Temporaries(Arc<Mutex<Register>>);

#[derive(Default)]
struct Register {
    paths: BTreeMap<PathBuf, Removable>,
    is_closed: bool,
}

impl Temporaries {
    fn lock(&self) -> MutexGuard<'_, Register> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lock_open(&self) -> io::Result<MutexGuard<'_, Register>> {
        Some(self.lock()).filter(|it| !it.is_closed).ok_or(io::ErrorKind::Interrupted.into())
    }

    /// Takes charge of the path that `create` makes.
    pub fn create<T>(
        &self,
        what: Removable,
        create: impl FnOnce() -> io::Result<(T, PathBuf)>,
    ) -> io::Result<(T, Temporary)> {
        let mut register = self.lock_open()?;
        let (made, path) = create()?;
        register.paths.insert(path.clone(), what);
        Ok((made, Temporary { path, among: self.clone() }))
    }

    /// A folder for what need not outlast the run.
    pub fn scratch_folder(&self) -> Result<Temporary> {
        let create =
            || Ok(((), tempfile::Builder::new().prefix("sudoku-press-").tempdir()?.keep()));
        let made = self.create(Removable::Folder, create);
        Ok(made.context("cannot make a temporary folder; set TMPDIR to one that can be written")?.1)
    }

    /// Runs `rename` to its end or not at all, so that closing comes before every file or after.
    pub fn uninterrupted<T>(&self, rename: impl FnOnce() -> Result<T>) -> Result<T> {
        let _register = self.lock_open()?;
        rename()
    }

    /// Removes them all, and lets nothing more be made or renamed.
    pub fn close(&self) {
        let mut register = self.lock();
        register.is_closed = true;
        // A folder sorts before what it holds.
        while let Some((path, what)) = register.paths.pop_last() {
            what.remove(&path);
        }
    }
}

/// A path that is removed when this is dropped.
pub struct Temporary {
    path: PathBuf,
    among: Temporaries,
}

impl Temporary {
    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let mut register = self.among.lock();
        if let Some(what) = register.paths.remove(&self.path) {
            what.remove(&self.path);
        }
    }
}
