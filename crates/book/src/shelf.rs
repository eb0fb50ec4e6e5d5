//! The files that a book reads.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sudoku_press_common::{Result, Warning};

use crate::artwork::Artwork;

/// What has been read so far, and what there is to say of it.
#[derive(Default)]
pub struct Shelf {
    /// No output may replace one of them.
    pub files: Vec<PathBuf>,
    pub warnings: Vec<Warning>,
    pictures: BTreeMap<PathBuf, Arc<Artwork>>,
}

impl Shelf {
    /// Counts `path` among the files, unless it is empty.
    pub fn record(&mut self, path: &Path) {
        self.files.extend((path != Path::new("")).then(|| path.to_owned()));
    }

    /// The picture at `path`, which is read only once.
    pub fn picture(&mut self, path: &Path) -> Result<Arc<Artwork>> {
        if let Some(known) = self.pictures.get(path) {
            return Ok(Arc::clone(known));
        }
        self.record(path);
        let art = Arc::new(Artwork::open(path)?);
        self.warnings.extend(art.doubt());
        self.pictures.insert(path.to_owned(), Arc::clone(&art));
        Ok(art)
    }
}
