//! Telling whether a file has changed, without reading it.

use std::path::Path;
use std::time::SystemTime;

/// A file's length and the time of its last change. What was made of the file holds while they do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vintage(u64, SystemTime);

impl Vintage {
    /// That of the file at `path`, if the system tells it.
    pub fn of(path: &Path) -> Option<Self> {
        let about = path.metadata().ok()?;
        Some(Self(about.len(), about.modified().ok()?))
    }
}
