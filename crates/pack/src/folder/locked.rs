//! A pack folder while a build works in it.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, bail, ensure, option};

use super::manifest::Manifest;
use super::stage::Stage;
use crate::inside_path::{InsidePath, MANIFEST, PARTS};
use crate::make::Parts;
use crate::recipe::Recipe;
use crate::run::{Removable, Temporaries, Temporary};

const PENDING: &str = "pending.json";

/// Who else may work in a folder meanwhile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Nobody: a plain build.
    Alone,
    /// Other shards.
    Shared,
}

/// A pack folder that this process has locked.
pub struct LockedFolder {
    root: PathBuf,
    temporaries: Temporaries,
    /// The system releases it however the process ends.
    _lock: File,
    /// The folders that had to be made, innermost first. They go again if they stay empty.
    _made: Vec<Temporary>,
}

impl LockedFolder {
    pub fn lock(root: &Path, access: Access, temporaries: &Temporaries) -> Result<Self> {
        let failure = || format!("cannot write in {}", root.display());
        let parts = root.join(PARTS);
        let missing: Vec<&Path> =
            parts.ancestors().take_while(|it| !it.exists() && it.parent().is_some()).collect();
        ensure!(!root.is_file(), "{} is a file; give {} a folder", root.display(), option("out"));
        fs::create_dir_all(root).with_context(failure)?;
        // Where a folder cannot be opened like a file, a file in it stands in.
        let lock =
            File::open(root).or_else(|_| File::create(root.join(".lock"))).with_context(failure)?;
        let locked = if access == Access::Alone { lock.try_lock() } else { lock.try_lock_shared() };
        // Some network file systems have no locks, which is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = locked {
            bail!(Io: "another build is at work in {}; wait for it to end", root.display());
        }
        fs::create_dir_all(&parts).with_context(failure)?;
        // A shard must leave even an empty folder, as others may be about to write in it.
        let missing = missing.into_iter().filter(|_| access == Access::Alone);
        let made = missing
            .map(|it| temporaries.create(Removable::FolderIfEmpty, || Ok(((), it.to_owned()))));
        let made = made.flatten().map(|(_, folder)| folder).collect();
        Ok(Self {
            root: root.to_owned(),
            temporaries: temporaries.clone(),
            _lock: lock,
            _made: made,
        })
    }

    pub fn parts(&self) -> PathBuf {
        self.root.join(PARTS)
    }

    /// An empty stage. What a killed build left there is thrown away.
    pub fn stage(&self) -> Result<Stage> {
        let path = self.parts().join("staged");
        let _ = fs::remove_dir_all(&path);
        Stage::new(path, &self.root, &self.temporaries)
    }

    /// The manifest of the last finished build, if there was one.
    pub fn manifest(&self) -> Result<Option<Manifest>> {
        self.root.join(MANIFEST).exists().then(|| Manifest::load(&self.root)).transpose()
    }

    /// The files that a build made: those of the last one, and of one that was killed after it.
    fn own_files(&self) -> Result<BTreeSet<InsidePath>> {
        let pending = Manifest::read(&self.parts().join(PENDING)).ok();
        let manifests = self.manifest()?.into_iter().chain(pending);
        Ok(manifests.flat_map(|manifest| manifest.files).map(|file| file.path).collect())
    }

    /// Refuses to put a file at any of `paths` where that would cost the user one, or leave the
    /// folder.
    pub fn check_room<'a>(
        &self,
        recipe: &Recipe,
        paths: impl Iterator<Item = &'a InsidePath>,
    ) -> Result<()> {
        let own = self.own_files()?;
        for path in paths {
            let full = self.root.join(path);
            let name = full.display();
            ensure!(
                self.holds(&full)?,
                "{name} is outside the pack folder, through a link; choose another path"
            );
            recipe.refuse_to_write(&full)?;
            ensure!(
                own.contains(path) && !full.is_dir() || full.symlink_metadata().is_err(),
                "{name} is there already, and no earlier build made it; move it away, or build \
                 in another folder"
            );
        }
        Ok(())
    }

    /// Whether the folder of `file`, as far as it exists, really lies inside this one.
    fn holds(&self, file: &Path) -> Result<bool> {
        let existing =
            file.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(&self.root);
        Ok(existing.canonicalize()?.starts_with(self.root.canonicalize()?))
    }

    /// Moves the staged files into place, removes those that the pack no longer has, and ends with
    /// the manifest. A kill at any point leaves every file listed in one manifest or the other.
    /// Returns the files that were removed.
    pub fn commit(
        self,
        recipe: &Recipe,
        stage: Stage,
        manifest: &Manifest,
    ) -> Result<Vec<PathBuf>> {
        let paths = || manifest.files.iter().map(|file| &file.path);
        self.check_room(recipe, paths())?;
        let mut obsolete = self.own_files()?;
        paths().for_each(|path| _ = obsolete.remove(path));
        let (staged, pending) = (stage.path().join(MANIFEST), self.parts().join(PENDING));
        manifest.save(&staged)?;
        let mut removed = Vec::new();
        let replace = || {
            for file in obsolete.iter().map(|path| self.root.join(path)) {
                if self.holds(&file)? && !recipe.reads(&file) {
                    // It may be gone already, and its folders go only if they are empty.
                    removed.extend(fs::remove_file(&file).map(|()| file.clone()));
                    let mut folders = file.ancestors().skip(1).take_while(|it| *it != self.root);
                    let _ = folders.try_for_each(fs::remove_dir);
                }
            }
            fs::rename(&staged, &pending)?;
            for path in paths() {
                let file = self.root.join(path);
                file.parent().map_or(Ok(()), fs::create_dir_all)?;
                fs::rename(stage.path().join(path), file)?;
            }
            Ok(fs::rename(&pending, self.root.join(MANIFEST))?)
        };
        self.temporaries
            .uninterrupted(replace)
            .with_context(|| format!("cannot write in {}", self.root.display()))?;
        drop(stage);
        self.clear_parts().with_context(|| format!("cannot clear {}", self.parts().display()))?;
        Ok(removed)
    }

    fn clear_parts(&self) -> io::Result<()> {
        for entry in fs::read_dir(self.parts())? {
            let path = entry?.path();
            if path.extension().is_some_and(|it| Parts::EXTENSIONS.iter().any(|ours| it == *ours)) {
                fs::remove_file(path)?;
            }
        }
        // Anything else in there is the user's, and keeps the folder.
        let _ = fs::remove_dir(self.parts());
        Ok(())
    }
}
