//! The lock on a pack folder. It is on a file, since NFS does not share the lock of a folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use same_file::Handle;

use crate::run::{Removable, Temporaries, Temporary};

/// Who else may work in a folder meanwhile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Nobody: a plain build.
    Alone,
    /// Other shards.
    Shared,
}

pub struct FolderLock {
    /// The file goes while it is still held. A shard leaves it, as others may hold it too.
    _removal: Option<Temporary>,
    /// The system releases it however the process ends.
    _file: Handle,
}

impl FolderLock {
    /// Makes the folder `parts` and takes the lock in it, unless another build has that.
    pub fn take(
        parts: &Path,
        access: Access,
        temporaries: &Temporaries,
    ) -> io::Result<Option<Self>> {
        let path = parts.join("lock");
        fs::create_dir_all(parts)?;
        let file = File::options().read(true).append(true).create(true).open(&path)?;
        let locked = if access == Access::Alone { file.try_lock() } else { file.try_lock_shared() };
        let file = Handle::from_file(file)?;
        // A build that is just ending may have removed the file that was opened.
        let is_current = Handle::from_path(&path).is_ok_and(|current| current == file);
        // Some network file systems have no locks, which is no reason to refuse.
        if matches!(locked, Err(TryLockError::WouldBlock)) || !is_current {
            return Ok(None);
        }
        let removal = (access == Access::Alone)
            .then(|| temporaries.create(Removable::File, || Ok(((), path))));
        Ok(Some(Self { _removal: removal.transpose()?.map(|(_, it)| it), _file: file }))
    }
}
