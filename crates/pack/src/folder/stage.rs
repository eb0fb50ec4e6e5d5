//! The folder in which a pack's new files are finished before they replace the old.

use std::fs;
use std::path::{Path, PathBuf};

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, ensure};

use super::manifest::ListedFile;
use super::{attributes, card};
use crate::checksum::sha256_of;
use crate::inside_path::InsidePath;
use crate::recipe::Recipe;
use crate::run::{Removable, Run, Temporaries, Temporary, Worker};
use crate::write::{Outputs, Written};

pub struct Stage {
    folder: Temporary,
    /// The pack folder, by which messages name the files.
    home: PathBuf,
}

impl Stage {
    /// Makes the folder `path`, which is removed again on any end but a kill.
    pub fn new(path: PathBuf, home: &Path, temporaries: &Temporaries) -> Result<Self> {
        let made =
            temporaries.create(Removable::Folder, || fs::create_dir(&path).map(|()| ((), path)));
        let (_, folder) = made.with_context(|| format!("cannot write in {}", home.display()))?;
        Ok(Self { folder, home: home.to_owned() })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// The files that a pack has besides its outputs and manifest, with their content.
    fn extras(recipe: &Recipe) -> impl Iterator<Item = (&'static str, String)> {
        let card = recipe.card.as_ref().map(|card| ("README.md", card::text(recipe, card)));
        card.into_iter().chain([(attributes::NAME, attributes::text())])
    }

    /// The paths that `recipe` will write. Pictures add numbers to theirs.
    pub fn paths_of(recipe: &Recipe) -> Result<Vec<InsidePath>> {
        let of_outputs =
            recipe.outputs.iter().flat_map(|it| [&it.path].into_iter().chain(&it.covers));
        let mut paths = Vec::from_iter(of_outputs.cloned());
        for (name, _) in Self::extras(recipe) {
            let path = name.parse()?;
            ensure!(
                !paths.contains(&path),
                "the pack writes {name} itself; give the output another path"
            );
            paths.push(path);
        }
        Ok(paths)
    }

    pub fn open(&self, recipe: &Recipe, run: &Run) -> Result<Outputs<'static>> {
        let targets = recipe.outputs.iter().map(|output| output.target(&self.home, self.path()));
        Outputs::open(targets.collect(), &recipe.pack.description(), run)
    }

    /// Finishes `outputs` and adds the extras. Also lists all the files.
    pub fn finish(
        &self,
        recipe: &Recipe,
        outputs: Outputs,
        run: &Run,
    ) -> Result<(Vec<Written>, Vec<ListedFile>)> {
        let (written, mut paths) = outputs.finish()?;
        for (name, content) in Self::extras(recipe) {
            let path = self.home.join(name);
            let result = fs::write(self.path().join(name), content);
            result.with_context(|| format!("cannot write {}", path.display()))?;
            paths.push(path);
        }
        let (home, stage) = (self.home.clone(), self.path().to_owned());
        let list = move |path: PathBuf, worker: &Worker| {
            let path = InsidePath::new(path.strip_prefix(&home).unwrap_or(&path))?;
            let (staged, cancel) = (stage.join(&path), &worker.cancel);
            Ok(ListedFile {
                bytes: fs::metadata(&staged)?.len(),
                sha256: sha256_of(&staged, cancel)?,
                path,
            })
        };
        let mut files: Vec<_> = run.pool.map(paths.into_iter(), list).collect::<Result<_>>()?;
        files.sort_by(|one, other| one.path.cmp(&other.path));
        Ok((written, files))
    }
}
