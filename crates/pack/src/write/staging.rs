//! Files that are finished beside their targets, and then renamed together.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sudoku_press_common::internal::{Context, Says, ensure};
use sudoku_press_common::{Result, Warning, WarningKind};

use super::destination::{Destination, Outlet, Way, is_numbered_after};
use crate::identity::Identity;
use crate::inside_path::file_name;
use crate::run::{Removable, Temporaries, Temporary};

/// All the files of a run, from the claim on their names until they are in place.
pub struct Staging {
    temporaries: Temporaries,
    inputs: Vec<Identity>,
    /// Real paths, which are absolute, and the names of streams.
    claimed: HashSet<PathBuf>,
    files: Vec<StagedFile>,
    /// Those that were made for the files, innermost first. Dropped after them.
    folders: Vec<Temporary>,
}

/// Further files are open only while they are written to, so that there may be any number.
const MOST_OPEN: usize = 32;
/// How many older pictures a warning names.
const MOST_NAMED: usize = 20;

struct Reopened(PathBuf);

impl Write for Reopened {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        File::options().append(true).open(&self.0)?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct StagedFile {
    temporary: Temporary,
    path: PathBuf,
    real: PathBuf,
}

impl Staging {
    /// `inputs` are never written over.
    pub fn new(inputs: Vec<Identity>, temporaries: Temporaries) -> Self {
        let (claimed, files, folders) = Default::default();
        Self { temporaries, inputs, claimed, files, folders }
    }

    /// Counts `files` among the inputs, and refuses one that is claimed already.
    pub fn protect(&mut self, files: Vec<PathBuf>) -> Result<()> {
        let claimed = Vec::from_iter(self.claimed.iter().cloned().map(Identity::Path));
        for file in files {
            let (name, input) = (file.display().to_string(), Identity::Path(file));
            ensure!(!input.is_among(&claimed), "{name} is also an input; write to another file");
            self.inputs.push(input);
        }
        Ok(())
    }

    /// Refuses a destination that is an input or another output.
    pub fn claim(&mut self, destination: &Destination) -> Result<()> {
        let (existing, claim) = match (&destination.way, destination.real_path()?) {
            (Way::Open { name, identity, .. }, _) => (identity.clone(), name.into()),
            (Way::Path(_), Some(real)) => (Some(Identity::Path(real.clone())), real),
            (Way::Path(_), None) => return Ok(()),
        };
        ensure!(
            self.claimed.insert(claim),
            "it is named as an output twice; give each output its own file"
        );
        ensure!(
            existing.is_none_or(|file| !file.is_among(&self.inputs)),
            "it is also an input or an exclusion; write to another file"
        );
        Ok(())
    }

    pub fn open<'a>(&mut self, destination: Destination<'a>) -> Result<Outlet<'a>> {
        Ok(match (destination.real_path()?, destination.way) {
            (_, Way::Open { outlet, .. }) => outlet,
            (None, Way::Path(device)) => {
                Outlet::Pipe(Box::new(File::options().append(true).open(device)?))
            }
            (Some(real), Way::Path(given)) => {
                let (file, temporary) = self.create_beside(&real)?;
                let closed = Reopened(temporary.path().to_owned());
                self.files.push(StagedFile {
                    temporary,
                    path: destination.path.unwrap_or(given),
                    real,
                });
                if self.files.len() > MOST_OPEN { Outlet::file(closed) } else { Outlet::file(file) }
            }
        })
    }

    /// Makes the folders of `real` and an unfinished file beside it, with its permissions.
    pub fn create_beside(&mut self, real: &Path) -> Result<(File, Temporary)> {
        let folder = real.parent().context("it is a folder; name a file")?;
        let missing: Vec<_> = folder.ancestors().take_while(|it| !it.exists()).collect();
        for &folder in missing.iter().rev() {
            let create = || fs::create_dir_all(folder).map(|()| ((), folder.to_owned()));
            let made = self.temporaries.create(Removable::FolderIfEmpty, create);
            self.folders.insert(0, made.context("cannot make its folder")?.1);
        }
        let permissions = fs::metadata(real).map(|metadata| metadata.permissions()).ok();
        if permissions.is_some() {
            // Renaming would replace even a file that is closed to writing.
            File::options().write(true).open(real)?;
        }
        let (file, temporary) = self.temporaries.create(Removable::File, || {
            // `create_new` obeys the umask, where tempfile's own files are private.
            let mut builder = tempfile::Builder::new();
            let file = builder.prefix(".sudoku-press-").suffix(".tmp");
            file.make_in(folder, |path| File::create_new(path))?.keep().map_err(|it| it.error)
        })?;
        if let Some(permissions) = permissions {
            // Some file systems have none to keep.
            let _ = file.set_permissions(permissions);
        }
        Ok((file, temporary))
    }

    /// A warning of any files that are numbered after `pattern`, and that are not written now.
    pub fn older_pictures(&self, pattern: &Destination) -> Result<Option<Warning>> {
        let name = pattern.name();
        let Some(pattern) = pattern.real_path()? else { return Ok(None) };
        let files = fs::read_dir(pattern.with_file_name("")).into_iter().flatten().flatten();
        let is_older =
            |file: &PathBuf| is_numbered_after(file, &pattern) && !self.claimed.contains(file);
        let mut names =
            Vec::from_iter(files.map(|it| it.path()).filter(is_older).map(|it| file_name(&it)));
        names.sort();
        let (shown, more) = names.split_at(names.len().min(MOST_NAMED));
        let more =
            if more.is_empty() { String::new() } else { format!(" and {} more", more.len()) };
        let doubt =
            format!("older pictures stay among those of {name}: {}{more}", shown.join(", "));
        Ok((!names.is_empty()).then(|| WarningKind::Doubtful.says(doubt)))
    }

    /// Puts every file in its place, and returns their paths as messages call them.
    pub fn commit(self) -> Result<Vec<PathBuf>> {
        let rename = |file: &StagedFile| {
            let renamed = fs::rename(file.temporary.path(), &file.real);
            renamed.with_context(|| format!("cannot write {}", file.path.display()))?;
            Ok(file.path.clone())
        };
        self.temporaries.uninterrupted(|| self.files.iter().map(rename).collect())
    }
}
