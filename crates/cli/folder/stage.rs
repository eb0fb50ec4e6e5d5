//! The folder in which a pack's new files are finished before they replace the old.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, ensure};

use super::card;
use super::manifest::FileEntry;
use crate::checksum::sha256_of;
use crate::exit::DataFails;
use crate::inside_path::InsidePath;
use crate::interrupt::{Kind, Temporary};
use crate::parallel::Threads;
use crate::recipe::Recipe;
use crate::write::{Outputs, Target};

const GIT_ATTRIBUTES: &str =
    "# The manifest holds checksums, so git must leave line ends alone.\n* -text\n";

pub struct Stage {
    folder: Temporary,
    /// The pack folder, by which messages name the files.
    home: PathBuf,
}

impl Stage {
    /// Makes the folder `path`, which is removed again on any end but a kill.
    pub fn new(path: PathBuf, home: &Path) -> Result<Self> {
        let made = Temporary::create(Kind::Folder, || fs::create_dir(&path).map(|()| ((), path)));
        let (_, folder) = made.with_context(|| format!("cannot write in {}", home.display()))?;
        Ok(Self { folder, home: home.to_owned() })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// The files that a pack has besides its outputs and manifest, with their content.
    fn extras(recipe: &Recipe) -> impl Iterator<Item = (&'static str, String)> {
        let card = recipe.card.as_ref().map(|card| ("README.md", card::text(recipe, card)));
        card.into_iter().chain([(".gitattributes", GIT_ATTRIBUTES.to_owned())])
    }

    /// The paths that `recipe` will write. Pictures add numbers to theirs.
    pub fn paths_of(recipe: &Recipe) -> Result<Vec<InsidePath>> {
        let targets = recipe.outputs.iter().map(|output| &output.target);
        let mut paths: Vec<&Path> =
            targets.flat_map(|it| [&it.path, &it.cover]).flatten().map(|it| &**it).collect();
        for (name, _) in Self::extras(recipe) {
            ensure!(
                !paths.contains(&Path::new(name)),
                "the pack writes {name} itself; give the output another path"
            );
            paths.push(Path::new(name));
        }
        paths.into_iter().map(|path| InsidePath::new(path).map_err(Error::msg)).collect()
    }

    pub fn open(&self, recipe: &Recipe) -> Result<Outputs> {
        let staged = |path: &Option<PathBuf>| path.as_ref().map(|path| self.path().join(path));
        let targets = recipe.outputs.iter().map(|output| &output.target);
        let targets = targets.map(|it| Target {
            path: staged(&it.path),
            cover: staged(&it.cover),
            ..it.clone()
        });
        Outputs::open(targets.collect(), &recipe.description())
    }

    /// Finishes `outputs` and adds the extras. Returns all files, and lines for the summary.
    pub fn finish(
        &self,
        recipe: &Recipe,
        outputs: Outputs,
        threads: Threads,
    ) -> Result<(Vec<FileEntry>, Vec<String>)> {
        let mut finished = outputs.finish()?;
        for (name, content) in Self::extras(recipe) {
            let path = self.path().join(name);
            fs::write(&path, content)
                .with_context(|| format!("cannot write {}", path.display()))?;
            finished.paths.push(path);
        }
        let entry = |path: &PathBuf| {
            Ok(FileEntry {
                path: InsidePath::new(path.strip_prefix(self.path())?).map_err(Error::msg)?,
                bytes: fs::metadata(path)?.len(),
                sha256: sha256_of(path)?,
            })
        };
        let mut files = Vec::new();
        threads.map_ordered(&finished.paths, entry, |entry: Result<_>| {
            entry.map(|it| files.push(it))
        })?;
        files.sort_by(|one, other| one.path.cmp(&other.path));
        Ok((files, finished.summary.iter().map(|line| self.rename(line)).collect()))
    }

    /// `message`, with staged files called by the names that they will have.
    fn rename(&self, message: &str) -> String {
        let home = self.home.join("");
        message
            .replace(&format!("{}{MAIN_SEPARATOR}", self.path().display()), &home.to_string_lossy())
    }

    /// `error`, in the same terms.
    pub fn explain(&self, error: Error) -> Error {
        let message = self.rename(&format!("{error:#}"));
        if error.is::<DataFails>() { DataFails(message).into() } else { anyhow!(message) }
    }
}
