//! The folder of a recipe: all that an editor reads from it, and the only place where it writes.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, TextFile, bail, ensure, quoted};

use super::draft::RecipeDraft;
use super::note::{Note, NoteTaker};
use super::proofer::Proofer;
use super::start::StartingPoint;
use crate::folder::{ListedFile, Manifest};
use crate::inside_path::PARTS;
use crate::recipe::usual_folder;
use crate::run::Run;
use crate::write::{Destination, Staging};

/// A listing reaches `output/volume-1/puzzles.jsonl`, and stops at so many entries.
const LISTED_DEPTH: usize = 3;
const MOST_LISTED: usize = 5_000;

/// A folder of recipes. It takes and gives names that start there, and have `/` on every system.
pub struct Desk {
    folder: PathBuf,
    /// Held from the look at a file until it is written.
    writing: Mutex<()>,
    /// Held through a build, so that the next waits for one that was just cancelled.
    building: Mutex<()>,
}

/// What a build wrote.
#[derive(Debug, Serialize)]
pub struct BuiltPack {
    /// The recipe, in full.
    pub recipe: String,
    /// The pack folder, in full.
    pub folder: String,
    files: Vec<ListedFile>,
    /// The files of the last build that the recipe no longer makes.
    removed: Vec<String>,
}

fn lock(turn: &Mutex<()>) -> MutexGuard<'_, ()> {
    turn.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Desk {
    /// The largest file that is taken in. No picture may be larger.
    pub const MOST_UPLOADED_BYTES: usize = 100 << 20;

    /// For `folder`, which may be empty for the working one.
    pub fn new(folder: &Path) -> Result<Self> {
        let desk =
            Self { folder: folder.into(), writing: Mutex::new(()), building: Mutex::new(()) };
        ensure!(desk.real_folder()?.is_dir(), "{} is not a folder", folder.display());
        Ok(desk)
    }

    /// The folder in full.
    pub fn real_folder(&self) -> Result<PathBuf> {
        let real = Path::new(".").join(&self.folder).canonicalize();
        real.with_context(|| format!("cannot open the folder {}", self.folder.display()))
    }

    /// The path of `name`, unless that leaves the folder, by its words or through a link.
    fn inside(&self, name: impl AsRef<Path>) -> Result<PathBuf> {
        let (name, real) = (name.as_ref(), self.real_folder()?);
        let is_plain = |it| matches!(it, Component::Normal(_));
        let full = real.join(name);
        let existing = full.ancestors().find(|it| it.symlink_metadata().is_ok());
        ensure!(
            name.components().all(is_plain)
                && name.file_name().is_some()
                && existing
                    .and_then(|it| it.canonicalize().ok())
                    .is_some_and(|it| it.starts_with(&real)),
            "{} is not inside {}, and the editor works only there",
            quoted(&name.to_string_lossy()),
            real.display()
        );
        Ok(self.folder.join(name))
    }

    /// The path of a file that a maker calls `name`, which lies right in the folder.
    fn own_file(&self, name: &str) -> Result<PathBuf> {
        ensure!(
            !name.starts_with('.')
                && !name.contains(|it: char| it.is_control() || "/\\".contains(it)),
            "{} cannot be a file's name; leave out slashes, and a dot at its start",
            quoted(name)
        );
        self.inside(name)
    }

    /// The recipe called `name`, if it had this `text`.
    pub fn draft(&self, name: &str, text: &str) -> Result<RecipeDraft> {
        RecipeDraft::new(self.own_file(name)?, text)
    }

    /// A name that is free, and the text of a new recipe. Nothing is written yet.
    pub fn start(&self, from: StartingPoint) -> Result<(String, String)> {
        let wanted = format!("{}.toml", from.stem());
        // The pack of a recipe that is gone may still be what a later volume excludes.
        let is_free = |name: &String| {
            [name.into(), usual_folder(name.as_ref())]
                .iter()
                .all(|it| !self.folder.join(it).exists())
        };
        let free = numbered(&wanted).find(is_free);
        Ok((free.unwrap_or(wanted), from.text()?))
    }

    /// The files in it and just below, nearest first, without hidden ones.
    pub fn files(&self) -> Vec<String> {
        let (mut files, mut folders, mut room) = (Vec::new(), vec![String::new()], 0..MOST_LISTED);
        for _ in 0..LISTED_DEPTH {
            for start in std::mem::take(&mut folders) {
                let entries = fs::read_dir(Path::new(".").join(&self.folder).join(&start));
                let entries = entries.into_iter().flatten().flatten().zip(room.by_ref());
                let mut names =
                    Vec::from_iter(entries.flat_map(|it| it.0.file_name().into_string()));
                names.sort();
                for name in
                    names.iter().filter(|it| !it.starts_with('.')).map(|it| start.clone() + it)
                {
                    match self.folder.join(&name).is_dir() {
                        true => folders.push(name + "/"),
                        false => files.push(name),
                    }
                }
            }
        }
        files
    }

    /// Its TOML files that have sections or outputs, or that are too broken to tell, with their titles.
    pub fn recipes(&self) -> Vec<(String, Option<String>)> {
        let titled = |name: String| {
            let text = name.ends_with(".toml").then(|| self.read(&name).ok()?)??;
            let Ok(tables) = self.draft(&name, &text).ok()?.tables() else {
                return Some((name, None));
            };
            (tables.len() > 1).then(|| (name, tables[0].text("title").map(str::to_owned)))
        };
        self.files().into_iter().filter_map(titled).collect()
    }

    /// The text of the file called `name`, if there is one.
    pub fn read(&self, name: &str) -> Result<Option<String>> {
        let path = self.own_file(name)?;
        ensure!(path.is_file() || !path.exists(), "{} is not a file", path.display());
        path.exists().then(|| Ok(TextFile::open(&path)?.text)).transpose()
    }

    /// Writes the file called `name` in one step, unless it is there and has any but the `former`
    /// text. Then it gives the text that the file has.
    pub fn save(
        &self,
        name: &str,
        text: &str,
        former: Option<&str>,
        run: &Run,
    ) -> Result<Option<String>> {
        let _turn = lock(&self.writing);
        let text = TextFile::read(name, text.as_bytes())?.text;
        match self.read(name)? {
            Some(found) if found == text => Ok(None),
            Some(found) if Some(&*found) != former => Ok(Some(found)),
            _ => write(&self.own_file(name)?, text.as_bytes(), run).map(|()| None),
        }
    }

    /// Takes in a file, and gives its name: `wanted`, or that with a number if another file has it.
    pub fn upload(&self, wanted: &str, bytes: &[u8], run: &Run) -> Result<String> {
        let _turn = lock(&self.writing);
        for name in numbered(wanted) {
            let path = self.own_file(&name)?;
            let Ok(found) = path.metadata() else { return write(&path, bytes, run).map(|()| name) };
            if found.is_file() && found.len() == bytes.len() as u64 && fs::read(path)? == bytes {
                return Ok(name);
            }
        }
        bail!("every such name is taken")
    }

    /// Does what `build` does with the recipe called `name`, which must have been saved as `text`.
    pub fn build(
        &self,
        name: &str,
        text: &str,
        proofer: &Proofer,
        run: &Run,
    ) -> Result<(Option<BuiltPack>, Vec<Note>)> {
        let (_turn, draft) = (lock(&self.building), self.draft(name, text)?);
        ensure!(
            self.read(name)?.as_deref() == Some(draft.text()),
            "{name} has changed; save it again"
        );
        let usual = usual_folder(name.as_ref());
        self.inside(usual.join(PARTS))?;
        let recipe = match proofer.recipe(&draft) {
            Ok(recipe) => recipe,
            Err(notes) => return Ok((None, notes)),
        };
        let (mut taker, (run, heard)) =
            (NoteTaker::new(&draft, Some(&recipe)), run.holding_warnings());
        let built = recipe.build(draft.pack_folder(), &run).inspect_err(|error| taker.error(error));
        taker.warnings(heard.try_iter());
        let Ok(built) = built else { return Ok((None, taker.notes)) };
        let (real, files) = (self.real_folder()?, Manifest::load(&draft.pack_folder())?.files);
        let [recipe, folder] =
            [real.join(name), real.join(usual)].map(|it| it.display().to_string());
        let removed = built.removed.iter().map(|it| it.display().to_string()).collect();
        Ok((Some(BuiltPack { recipe, folder, files, removed }), taker.notes))
    }

    /// The path of the file that the last build of the recipe called `name` lists as `listed`.
    pub fn built_file(&self, name: &str, listed: &str) -> Result<PathBuf> {
        let usual = usual_folder(&self.own_file(name)?);
        let files = Manifest::load(&self.inside(&usual)?)?.files;
        ensure!(
            files.iter().any(|it| it.path.to_string() == listed),
            "no build made {}",
            quoted(listed)
        );
        self.inside(usual.join(listed))
    }
}

/// `a.png`, `a-2.png`, `a-3.png` and so on.
fn numbered(name: &str) -> impl Iterator<Item = String> {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    [name.to_owned()]
        .into_iter()
        .chain((2..=u16::MAX).map(move |it| format!("{stem}-{it}{extension}")))
}

/// All of `bytes`, or nothing.
fn write(path: &Path, bytes: &[u8], run: &Run) -> Result<()> {
    let mut staging = Staging::new(Vec::new(), run.temporaries.clone());
    let written = staging.open(Destination::file(path)).and_then(|out| out.end_with(bytes));
    written.with_context(|| format!("cannot write {}", path.display()))?;
    staging.commit().map(drop)
}
