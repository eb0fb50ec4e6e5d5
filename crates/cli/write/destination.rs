//! Where bytes go: a stream, or a file that is finished beside its target and then renamed.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;

use crate::interrupt::{self, Kind, Temporary};

const MAX_LINKS: usize = 40;

/// What a target's path turns out to be.
#[derive(Clone, Debug)]
pub enum Place {
    StandardOutput,
    /// A device, a FIFO or an open descriptor, which is written directly.
    Device(PathBuf),
    /// A file, present or not. `real` is absolute and has no links in it.
    File {
        given: PathBuf,
        real: PathBuf,
    },
}

impl Place {
    pub fn of(path: Option<&Path>) -> Result<Self> {
        let Some(given) = path.filter(|path| *path != Path::new("/dev/stdout")) else {
            return Ok(Self::StandardOutput);
        };
        let kind = fs::metadata(given).map(|metadata| metadata.file_type()).ok();
        let ends_in_slash = given.to_string_lossy().ends_with(std::path::is_separator);
        if kind.is_some_and(|kind| kind.is_dir()) || ends_in_slash {
            bail!("it is a folder; name a file");
        }
        let is_descriptor = given.starts_with("/dev/fd") || given == Path::new("/dev/stderr");
        if kind.is_some_and(|kind| !kind.is_file() || is_descriptor) {
            return Ok(Self::Device(given.to_owned()));
        }
        Ok(Self::File { given: given.to_owned(), real: resolve(given, MAX_LINKS)? })
    }

    pub fn is_stream(&self) -> bool {
        !matches!(self, Self::File { .. })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::StandardOutput) && io::stdout().is_terminal()
    }
}

/// Like [`fs::canonicalize`], for a path whose end, or whose link's target, need not exist.
fn resolve(path: &Path, links_left: usize) -> Result<PathBuf> {
    let mut real = PathBuf::new();
    for component in std::path::absolute(path)?.components() {
        if component == Component::ParentDir {
            real.pop();
            continue;
        }
        real.push(component);
        if let Ok(target) = fs::read_link(&real) {
            ensure!(links_left > 0, "its links form a loop");
            real = resolve(&real.with_file_name("").join(target), links_left - 1)?;
        }
    }
    Ok(real)
}

/// All the files of a run, from the claim on their names until they are renamed together.
pub struct Staging {
    inputs: Vec<Handle>,
    claimed: HashSet<PathBuf>,
    has_standard_output: bool,
    files: Vec<StagedFile>,
    /// Those that were made for the files, innermost first. Dropped after them.
    folders: Vec<Temporary>,
}

struct StagedFile {
    temporary: Temporary,
    given: PathBuf,
    real: PathBuf,
}

impl Staging {
    /// `inputs` are never written over; `-` among them is standard input.
    pub fn new(inputs: &[PathBuf]) -> Self {
        let handle = |path: &PathBuf| match path.to_str() {
            Some("-") => regular(Handle::stdin()),
            _ => handle_of(path),
        };
        Self {
            inputs: inputs.iter().filter_map(handle).collect(),
            claimed: HashSet::new(),
            has_standard_output: false,
            files: Vec::new(),
            folders: Vec::new(),
        }
    }

    /// Refuses a place that is an input or another output.
    pub fn claim(&mut self, place: &Place) -> Result<()> {
        let (is_new, existing) = match place {
            Place::Device(_) => (true, None),
            Place::File { real, .. } => (self.claimed.insert(real.clone()), handle_of(real)),
            Place::StandardOutput => {
                (!std::mem::replace(&mut self.has_standard_output, true), regular(Handle::stdout()))
            }
        };
        ensure!(is_new, "it is named as an output twice; give each output its own file");
        ensure!(
            existing.is_none_or(|file| !self.inputs.contains(&file)),
            "it is also an input or an exclusion; write to another file"
        );
        Ok(())
    }

    pub fn open(&mut self, place: &Place) -> Result<Destination> {
        Ok(match place {
            Place::StandardOutput => Destination::Stream(Box::new(io::stdout())),
            Place::Device(path) => {
                Destination::Stream(Box::new(File::options().append(true).open(path)?))
            }
            Place::File { given, real } => {
                let (file, temporary) = self.create_beside(real)?;
                self.files.push(StagedFile { temporary, given: given.clone(), real: real.clone() });
                Destination::File(BufWriter::with_capacity(64 << 10, file))
            }
        })
    }

    /// Makes the folders of `real` and an unfinished file beside it, with its permissions.
    pub fn create_beside(&mut self, real: &Path) -> Result<(File, Temporary)> {
        let folder = real.parent().context("it is a folder; name a file")?;
        let missing: Vec<_> = folder.ancestors().take_while(|it| !it.exists()).collect();
        for &folder in missing.iter().rev() {
            let create = || fs::create_dir_all(folder).map(|()| ((), folder.to_owned()));
            let made = Temporary::create(Kind::FolderIfEmpty, create);
            self.folders.insert(0, made.context("cannot make its folder")?.1);
        }
        let permissions = fs::metadata(real).map(|metadata| metadata.permissions()).ok();
        if permissions.is_some() {
            // Renaming would replace even a file that is closed to writing.
            File::options().write(true).open(real)?;
        }
        let (file, temporary) = Temporary::create(Kind::File, || {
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

    /// Puts every file in its place, and returns their paths as they were given.
    pub fn commit(self) -> Result<Vec<PathBuf>> {
        let rename = |file: &StagedFile| {
            let renamed = fs::rename(file.temporary.path(), &file.real);
            renamed.with_context(|| format!("cannot write {}", file.given.display()))?;
            Ok(file.given.clone())
        };
        interrupt::uninterrupted(|| self.files.iter().map(rename).collect())
    }
}

/// The identity of a regular file. Nothing else is opened, since a FIFO would block.
fn handle_of(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn regular(handle: io::Result<Handle>) -> Option<Handle> {
    handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|it| it.is_file()))
}

/// An open output. A stream that nobody reads any more swallows what it is given.
pub enum Destination {
    File(BufWriter<File>),
    Stream(Box<dyn Write + Send>),
    Closed,
}

impl Destination {
    fn attempt(&mut self, action: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let result = match self {
            Self::File(file) => action(file),
            Self::Stream(stream) => action(stream),
            Self::Closed => Ok(()),
        };
        if result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            *self = Self::Closed;
            return Ok(());
        }
        result
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(|out| out.flush())
    }
}
