//! Where bytes go, before and after it is opened.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Component, Path, PathBuf};

use same_file::Handle;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{bail, ensure};

use crate::format::Format;
use crate::identity::Identity;

const MAX_LINKS: usize = 40;

/// A file or a stream that is to be written.
pub struct Destination<'a> {
    /// What messages call a file. It is written at another path while a pack is staged.
    pub(crate) path: Option<PathBuf>,
    /// The format that it names itself.
    pub(crate) format: Option<Format>,
    pub(crate) is_terminal: bool,
    pub(super) way: Way<'a>,
}

pub enum Way<'a> {
    Path(PathBuf),
    Open { name: &'static str, outlet: Outlet<'a>, identity: Option<Identity> },
}

impl<'a> Destination<'a> {
    /// The file, device or FIFO at `path`.
    pub fn file(path: &Path) -> Self {
        Self::staged(path.to_owned(), path.to_owned())
    }

    /// The file at `staged`, which will be moved to `path`.
    pub(crate) fn staged(path: PathBuf, staged: PathBuf) -> Self {
        let format = Format::of_path(&path);
        Self { path: Some(path), format, is_terminal: false, way: Way::Path(staged) }
    }

    pub(super) fn writer(writer: impl Write + 'a, format: Format) -> Self {
        let outlet = Outlet::Whole(BufWriter::new(Box::new(writer)));
        let way = Way::Open { name: "the output", outlet, identity: None };
        Self { path: None, format: Some(format), is_terminal: false, way }
    }

    /// A stream of the process, which its reader may close early. `handle` is the file behind it.
    pub fn pipe(
        name: &'static str,
        pipe: impl Write + 'a,
        handle: io::Result<Handle>,
        is_terminal: bool,
    ) -> Self {
        let (outlet, identity) = (Outlet::Pipe(Box::new(pipe)), Identity::of_handle(handle));
        Self { path: None, format: None, is_terminal, way: Way::Open { name, outlet, identity } }
    }

    pub(crate) fn name(&self) -> String {
        match &self.way {
            Way::Path(path) => self.path.as_ref().unwrap_or(path).display().to_string(),
            Way::Open { name, .. } => (*name).to_owned(),
        }
    }

    /// Unless it is a stream: the absolute path of its file, present or not, without links.
    pub(super) fn real_path(&self) -> Result<Option<PathBuf>> {
        let Way::Path(given) = &self.way else { return Ok(None) };
        let kind = fs::metadata(given).map(|metadata| metadata.file_type()).ok();
        let ends_in_slash = given.to_string_lossy().ends_with(std::path::is_separator);
        if kind.is_some_and(|kind| kind.is_dir()) || ends_in_slash {
            bail!("it is a folder; name a file");
        }
        let is_descriptor = given.starts_with("/dev/fd") || given == Path::new("/dev/stderr");
        let is_device = kind.is_some_and(|kind| !kind.is_file() || is_descriptor);
        (!is_device).then(|| resolve(given, MAX_LINKS)).transpose()
    }

    /// For `p.svg`, the file `p-001.svg` or `p-001-solution.svg`. A stream has none.
    pub(super) fn numbered(&self, index: u64, is_solution: bool) -> Option<Destination<'static>> {
        let (Some(path), Way::Path(staged)) = (&self.path, &self.way) else { return None };
        let number = |path: &Path| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{index:03}{}", if is_solution { "-solution" } else { "" }));
            path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
        };
        Some(Destination::staged(number(path), number(staged)))
    }
}

/// Whether `file` has a name that [`Destination::numbered`] gives for `pattern`.
pub fn is_numbered_after(file: &Path, pattern: &Path) -> bool {
    let [stem, start] =
        [file, pattern].map(|it| it.file_stem().unwrap_or_default().to_string_lossy());
    let number = stem.strip_prefix(&*start).and_then(|rest| rest.strip_prefix('-'));
    let number = number.map_or("", |it| it.strip_suffix("-solution").unwrap_or(it));
    file.extension() == pattern.extension() && number.len() >= 3 && number.parse::<u64>().is_ok()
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

/// An open destination.
pub enum Outlet<'a> {
    /// It must take every byte.
    Whole(BufWriter<Box<dyn Write + 'a>>),
    Pipe(Box<dyn Write + 'a>),
    /// A pipe that nobody reads any more. It swallows what it is given.
    Closed,
}

impl Outlet<'_> {
    pub fn file(file: impl Write + 'static) -> Self {
        Self::Whole(BufWriter::with_capacity(64 << 10, Box::new(file)))
    }

    fn attempt(&mut self, action: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        match self {
            Self::Whole(out) => return action(out),
            Self::Pipe(out) => match action(out) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => *self = Self::Closed,
                result => return result,
            },
            Self::Closed => {}
        }
        Ok(())
    }

    /// Writes the last `bytes`.
    pub fn end_with(mut self, bytes: &[u8]) -> Result<()> {
        self.write_all(bytes)?;
        Ok(self.flush()?)
    }
}

impl Write for Outlet<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(|out| out.flush())
    }
}
