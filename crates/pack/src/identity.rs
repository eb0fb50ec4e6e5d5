//! Telling that two names are one file.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use same_file::Handle;

/// The way to a file. A path is opened only while it is compared, so there may be any number.
#[derive(Clone)]
pub enum Identity {
    Path(PathBuf),
    Open(Arc<Handle>),
}

impl Identity {
    pub fn of_handle(handle: io::Result<Handle>) -> Option<Self> {
        let is_file = |it: &Handle| it.as_file().metadata().is_ok_and(|it| it.is_file());
        handle.ok().filter(is_file).map(Arc::new).map(Self::Open)
    }

    /// Whether it is a regular file, and the same as one of `others`.
    pub fn is_among<'a>(&self, others: impl IntoIterator<Item = &'a Self>) -> bool {
        self.open().is_some_and(|file| others.into_iter().flat_map(Self::open).any(|it| it == file))
    }

    /// Nothing but a regular file is opened, since a FIFO would block.
    fn open(&self) -> Option<Arc<Handle>> {
        match self {
            Self::Path(path) => path.is_file().then(|| Handle::from_path(path))?.ok().map(Arc::new),
            Self::Open(handle) => Some(Arc::clone(handle)),
        }
    }
}
