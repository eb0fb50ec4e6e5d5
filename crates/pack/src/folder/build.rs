//! Building a recipe into its folder, checking the folder, and building a shard.

use std::path::{Path, PathBuf};

use sudoku_press_common::Result;
use sudoku_press_common::internal::check_cancel;

use super::append_only::{guard, held_puzzles};
use super::compare::{Digests, differing_files};
use super::lock::Access;
use super::locked::LockedFolder;
use super::manifest::Manifest;
use super::stage::Stage;
use crate::make::{PartCount, Parts, Produced, Seen, Shard, Stored, make_shard};
use crate::recipe::Recipe;
use crate::run::Run;

/// What a build came to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Built {
    /// The repeats, the exclusions and the outputs.
    pub produced: Produced,
    /// How much of the work was done before.
    pub parts: PartCount,
    /// A line for each section that is not as the last build left it.
    pub changes: Vec<String>,
    /// The files of the last build that the recipe no longer makes.
    pub removed: Vec<PathBuf>,
}

/// How a folder differs from what its recipe makes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Differences {
    /// A line for each section that would change.
    pub sections: Vec<String>,
    /// A line for each file that would change. Without any, the folder is up to date.
    pub files: Vec<String>,
}

impl Recipe {
    /// Makes the pack in `folder`, in place of an earlier build. It touches no file that a build
    /// did not make, and one that was stopped goes on where it was.
    pub fn build(&self, folder: impl AsRef<Path>, run: &Run) -> Result<Built> {
        self.started(run, || self.replace(folder.as_ref(), false, run))
    }

    /// The same, but it refuses to change or remove a puzzle that the folder already holds.
    pub fn build_append_only(&self, folder: impl AsRef<Path>, run: &Run) -> Result<Built> {
        self.started(run, || self.replace(folder.as_ref(), true, run))
    }

    /// Makes the pack aside, and compares `folder` with it. Nothing is changed.
    pub fn check(&self, folder: impl AsRef<Path>, run: &Run) -> Result<Differences> {
        let root = folder.as_ref();
        self.started(run, || {
            Stage::paths_of(self)?
                .iter()
                .try_for_each(|path| self.refuse_to_write(&root.join(path)))?;
            let former = Manifest::load_if_any(root)?;
            let scratch = run.temporaries.scratch_folder()?;
            let stage = Stage::new(scratch.path().join("staged"), root, &run.temporaries)?;
            let (manifest, built) =
                self.make(&stage, scratch.path(), former.as_ref(), false, run)?;
            let same_puzzles = former.is_some() && built.changes.is_empty();
            let files =
                differing_files(root, former.as_ref(), stage.path(), &manifest, same_puzzles, run)?;
            check_cancel(run.cancel()).map(|()| Differences { sections: built.changes, files })
        })
    }

    /// Fails as [`Self::build_append_only`] does if the recipe would change or remove a puzzle that
    /// `folder` holds, but changes nothing. Else it gives a line for each section that would grow.
    /// The folder needs only its manifest, and one without a pack gets a warning.
    pub fn check_append_only(&self, folder: impl AsRef<Path>, run: &Run) -> Result<Vec<String>> {
        self.started(run, || {
            let Some(former) = held_puzzles(self, folder.as_ref(), run)? else {
                return Ok(Vec::new());
            };
            let scratch = run.temporaries.scratch_folder()?;
            let (mut seen, mut digests) =
                (Seen::new(&self.pack, run)?, Digests::new(&self.pack, Some(&former)));
            // No output is written, so nothing needs a grade.
            let parts = Parts::new(&self.pack, scratch.path(), false);
            Stored::settle(parts, &mut seen, run, |section, it| digests.add(section, it))?;
            let changes = digests.changes(self, &former);
            guard(&self.pack, &former, &changes, run)?;
            check_cancel(run.cancel()).map(|()| changes.into_iter().map(|it| it.words).collect())
        })
    }

    /// Makes one share of the puzzles in `folder`, beside other shards, for a build to find.
    pub fn build_shard(
        &self,
        folder: impl AsRef<Path>,
        shard: Shard,
        run: &Run,
    ) -> Result<PartCount> {
        let root = folder.as_ref();
        self.started(run, || {
            // A shard writes no output, but opens them aside to learn of any that cannot be written.
            let scratch = run.temporaries.scratch_folder()?;
            let stage = Stage::new(scratch.path().join("staged"), root, &run.temporaries)?;
            let needs_grade = stage.open(self, run)?.needs_grade;
            drop((stage, scratch));
            let folder = LockedFolder::lock(root, Access::Shared, &run.temporaries)?;
            make_shard(&Parts::new(&self.pack, &folder.parts(), needs_grade), shard, run)
        })
    }

    fn started<T>(&self, run: &Run, work: impl FnOnce() -> Result<T>) -> Result<T> {
        run.warn(self.pack.warnings.clone());
        run.attempt(work)
    }

    fn replace(&self, root: &Path, append_only: bool, run: &Run) -> Result<Built> {
        let folder = LockedFolder::lock(root, Access::Alone, &run.temporaries)?;
        folder.check_room(self, Stage::paths_of(self)?.iter())?;
        let (former, stage) = (folder.manifest()?, folder.stage()?);
        let (manifest, built) =
            self.make(&stage, &folder.parts(), former.as_ref(), append_only, run)?;
        Ok(Built { removed: folder.commit(self, stage, &manifest, run)?, ..built })
    }

    /// Finishes the pack on `stage`.
    fn make(
        &self,
        stage: &Stage,
        parts: &Path,
        former: Option<&Manifest>,
        append_only: bool,
        run: &Run,
    ) -> Result<(Manifest, Built)> {
        let mut outputs = stage.open(self, run)?;
        let (mut seen, mut digests) =
            (Seen::new(&self.pack, run)?, Digests::new(&self.pack, former));
        let parts = Parts::new(&self.pack, parts, outputs.needs_grade);
        let stored = Stored::settle(parts, &mut seen, run, |section, it| digests.add(section, it))?;
        let (produced, parts) = (Produced::new(&seen), stored.part_count);
        drop(seen);

        let changes = former.map(|former| digests.changes(self, former)).unwrap_or_default();
        if let Some(former) = former.filter(|_| append_only) {
            guard(&self.pack, former, &changes, run)?;
        }
        let encoder = outputs.encoder.clone();
        let mut pieces =
            stored.pieces(run, move |records, worker| encoder.encode(&records, worker));
        pieces.try_for_each(|piece| outputs.write(piece?))?;
        let (written, files) = stage.finish(self, outputs, run)?;
        let changes = changes.into_iter().map(|change| change.words).collect();
        let built = Built {
            produced: Produced { written, ..produced },
            parts,
            changes,
            removed: Vec::new(),
        };
        Ok((Manifest::new(self, digests.finish(), files), built))
    }
}
