//! The files that a book reads.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sudoku_press_common::internal::{Blame, Suspect, Vintage, accusing, blame};
use sudoku_press_common::{Result, Warning};

use crate::artwork::Artwork;
use crate::font::Fonts;

type DatedFile = (PathBuf, Option<Vintage>);

/// What one book has read, and the next need not read again unless a file has changed.
#[derive(Clone, Default)]
pub struct ReadFiles {
    pictures: BTreeMap<PathBuf, (Option<Vintage>, Arc<Artwork>)>,
    fonts: Option<([DatedFile; 3], Arc<Fonts>)>,
}

/// What has been read so far, and what there is to say of it.
#[derive(Default)]
pub struct Shelf {
    /// No output may replace one of them.
    pub files: Vec<PathBuf>,
    pub warnings: Vec<Warning>,
    pub read: ReadFiles,
    earlier: ReadFiles,
    /// That of the option whose files are being read.
    key: Option<&'static str>,
}

impl Shelf {
    pub fn after(earlier: ReadFiles) -> Self {
        Self { earlier, ..Self::default() }
    }

    /// Does `read`, and blames the option called `key` for all that is wrong with what it reads.
    pub fn read_for<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let said = self.warnings.len();
        self.key = Some(key);
        let result = read(self).blaming(&[key]);
        self.warnings[said..]
            .iter_mut()
            .for_each(|it| it.message = accusing(&it.message, [Suspect::Key(key)]));
        self.key = None;
        result
    }

    /// Counts `path` among the files, unless it is empty.
    pub fn record(&mut self, path: &Path) {
        self.files.extend((path != Path::new("")).then(|| path.to_owned()));
    }

    /// What `load` makes of the font files at `paths`, of which any may be empty.
    pub fn fonts(
        &mut self,
        paths: [&PathBuf; 3],
        load: impl FnOnce() -> Result<Fonts>,
    ) -> Result<Arc<Fonts>> {
        paths.into_iter().for_each(|path| self.record(path));
        let files = paths.map(|path| (path.clone(), Vintage::of(path)));
        let fonts = match self.earlier.fonts.take().filter(|it| it.0 == files) {
            Some((_, fonts)) => fonts,
            None => Arc::new(load()?),
        };
        self.read.fonts = Some((files, Arc::clone(&fonts)));
        Ok(fonts)
    }

    /// The picture at `path`, which is read only once.
    pub fn picture(&mut self, path: &Path) -> Result<Arc<Artwork>> {
        if let Some((_, known)) = self.read.pictures.get(path) {
            return Ok(Arc::clone(known));
        }
        self.record(path);
        let name = format!("{}{}", blame(self.key.as_slice()), path.display());
        let (vintage, earlier) = (Vintage::of(path), self.earlier.pictures.get(path));
        let art =
            match earlier.filter(|it| vintage.is_some() && it.0 == vintage && it.1.name == name) {
                Some((_, art)) => Arc::clone(art),
                None => Arc::new(Artwork::open(path, name)?),
            };
        self.warnings.extend(art.doubt());
        self.read.pictures.insert(path.to_owned(), (vintage, Arc::clone(&art)));
        Ok(art)
    }
}
