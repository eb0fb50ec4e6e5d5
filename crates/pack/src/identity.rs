//! Telling that two names are one file.

use std::io;
use std::path::Path;
use std::sync::Arc;

use same_file::Handle;

/// Equal for all names of one regular file.
pub type Identity = Arc<Handle>;

/// Nothing but a regular file is opened, since a FIFO would block.
pub fn of_path(path: &Path) -> Option<Identity> {
    of_handle(path.is_file().then(|| Handle::from_path(path))?)
}

pub fn of_handle(handle: io::Result<Handle>) -> Option<Identity> {
    handle.ok().filter(|it| it.as_file().metadata().is_ok_and(|it| it.is_file())).map(Arc::new)
}
