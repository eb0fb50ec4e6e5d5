//! A pack folder while a build works in it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use sudoku_press_common::internal::{Context, Says, Suspect, bail, ensure, option};
use sudoku_press_common::{Result, WarningKind};

use super::attributes;
use super::lock::{Access, FolderLock};
use super::manifest::{ListedFile, Manifest};
use super::stage::Stage;
use crate::checksum::sha256_of;
use crate::inside_path::{InsidePath, MANIFEST, PARTS};
use crate::make::Parts;
use crate::recipe::Recipe;
use crate::run::{Removable, Run, Temporaries, Temporary};

const PENDING: &str = "pending.json";

/// A pack folder that this process has locked.
pub struct LockedFolder {
    root: PathBuf,
    temporaries: Temporaries,
    lock: FolderLock,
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
        let Some(lock) = FolderLock::take(&parts, access, temporaries).with_context(failure)?
        else {
            bail!(Io: "another build is at work in {}; wait for it to end", root.display());
        };
        // A shard must leave even an empty folder, as others may be about to write in it.
        let missing = missing.into_iter().filter(|_| access == Access::Alone);
        let made = missing
            .map(|it| temporaries.create(Removable::FolderIfEmpty, || Ok(((), it.to_owned()))));
        let made = made.flatten().map(|(_, folder)| folder).collect();
        Ok(Self { root: root.to_owned(), temporaries: temporaries.clone(), lock, _made: made })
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
        Manifest::load_if_any(&self.root)
    }

    /// The files that a build made: those of the last one, and of one that was killed after it.
    fn listed_files(&self) -> Result<Vec<ListedFile>> {
        let pending = Manifest::read(&self.parts().join(PENDING)).ok();
        let manifests = self.manifest()?.into_iter().chain(pending);
        Ok(manifests.flat_map(|manifest| manifest.files).collect())
    }

    fn own_files(&self) -> Result<BTreeSet<InsidePath>> {
        Ok(self.listed_files()?.into_iter().map(|file| file.path).collect())
    }

    /// The files of ours that hold what no build wrote, and what the `new` one will not.
    fn edited_files(&self, recipe: &Recipe, new: &Manifest, run: &Run) -> Result<Vec<PathBuf>> {
        let (listed, mut edited) = (self.listed_files()?, Vec::new());
        let mut versions =
            BTreeMap::<_, Vec<_>>::from_iter(listed.iter().map(|it| (&it.path, Vec::new())));
        for file in listed.iter().chain(&new.files) {
            versions.entry(&file.path).and_modify(|all| all.push(file));
        }
        for (path, versions) in versions.iter().filter(|it| it.0.as_ref() != attributes::NAME) {
            let file = self.root.join(path);
            if file.is_file() && self.holds(&file)? && !recipe.reads(&file) {
                let checksum = sha256_of(&file, run.cancel())?;
                edited.extend(versions.iter().all(|it| it.sha256 != checksum).then_some(file));
            }
        }
        Ok(edited)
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
                (own.contains(path) || path.as_ref() == attributes::NAME) && !full.is_dir()
                    || full.symlink_metadata().is_err(),
                "{}{name} is there already, and no earlier build made it; move it away, or build \
                 in another folder",
                Suspect::Text(&path.to_string())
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
    /// A file that was edited is kept under another name. Returns the files that were removed.
    pub fn commit(
        self,
        recipe: &Recipe,
        stage: Stage,
        manifest: &Manifest,
        run: &Run,
    ) -> Result<Vec<PathBuf>> {
        let paths = || manifest.files.iter().map(|file| &file.path);
        self.check_room(recipe, paths())?;
        let mut obsolete = self.own_files()?;
        paths().for_each(|path| _ = obsolete.remove(path));
        let (staged, pending) = (stage.path().join(MANIFEST), self.parts().join(PENDING));
        manifest.save(&staged)?;
        let (mut removed, mut kept) = (Vec::new(), Vec::new());
        let attributes = self.root.join(attributes::NAME);
        if let Ok(theirs) = fs::read(&attributes) {
            let added =
                format!("{}: added a rule that git leaves line ends alone", attributes.display());
            kept.extend((!attributes::has_our_rule(&theirs)).then_some(added));
            fs::write(stage.path().join(attributes::NAME), attributes::merged(&theirs))?;
        }
        let edited = self.edited_files(recipe, manifest, run)?;
        // The manifest stays in its place until the new one replaces it.
        let former = self.root.join(MANIFEST);
        if self.manifest()?.is_some_and(|it| it.to_text().ok() != fs::read_to_string(&former).ok())
        {
            let aside = name_beside(&former);
            fs::copy(&former, &aside)?;
            kept.push(kept_as(&former, &aside));
        }
        let replace = || {
            for file in &edited {
                let aside = name_beside(file);
                fs::rename(file, &aside)?;
                kept.push(kept_as(file, &aside));
            }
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
        let replaced = self.temporaries.uninterrupted(replace);
        run.warn(kept.into_iter().map(|it| WarningKind::Doubtful.says(it)));
        replaced.with_context(|| format!("cannot write in {}", self.root.display()))?;
        drop(stage);
        let parts = self.parts();
        self.clear_parts().with_context(|| format!("cannot clear {}", parts.display()))?;
        Ok(removed)
    }

    fn clear_parts(self) -> io::Result<()> {
        for entry in fs::read_dir(self.parts())? {
            let path = entry?.path();
            if path.extension().is_some_and(|it| Parts::EXTENSIONS.iter().any(|ours| it == *ours)) {
                fs::remove_file(path)?;
            }
        }
        // Anything else in there is the user's, and keeps the folder.
        drop(self.lock);
        let _ = fs::remove_dir(self.root.join(PARTS));
        Ok(())
    }
}

fn kept_as(file: &Path, aside: &Path) -> String {
    format!("{} was changed after it was built, and is kept as {}", file.display(), aside.display())
}

/// The first of `FILE.edited`, `FILE.edited-2` and so on that is free.
fn name_beside(file: &Path) -> PathBuf {
    let mut name = file.with_added_extension("edited");
    for number in 2_u64.. {
        if name.symlink_metadata().is_err() {
            break;
        }
        name = file.with_added_extension(format!("edited-{number}"));
    }
    name
}
