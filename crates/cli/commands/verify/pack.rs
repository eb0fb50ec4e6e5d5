//! A pack folder, and what its manifest promises.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sudoku_press_core::Variant;

use super::fields::Checked;
use crate::checksum::sha256_of;
use crate::commands::input::Input;
use crate::folder::Manifest;
use crate::format::Format;
use crate::inside_path::MANIFEST;
use crate::parallel::Threads;
use crate::read;
use crate::record::Status;
use crate::words::counted;

pub struct Pack {
    folder: PathBuf,
    manifest: Manifest,
    options: read::Options,
    allows_equivalents: bool,
    has_copies: bool,
    mixes_variants: bool,
}

impl Pack {
    pub fn open(folder: &Path, mut options: read::Options) -> Result<Self> {
        ensure!(
            folder.join(MANIFEST).exists(),
            "{} has no {}, so it is not a pack; name the files in it",
            folder.display(),
            MANIFEST
        );
        let manifest = Manifest::load(folder)?;
        let sections = manifest.requests();
        let variants: BTreeSet<Variant> = sections.iter().filter_map(|it| it.variant()).collect();
        let mixes_variants = variants.len() > 1;
        options.variant = options.variant.or(variants.first().copied().filter(|_| !mixes_variants));
        Ok(Self {
            folder: folder.to_owned(),
            options,
            allows_equivalents: sections.iter().any(|it| it.allow_equivalent),
            has_copies: sections.iter().any(|it| it.augment.is_some()),
            mixes_variants,
            manifest,
        })
    }

    pub fn allows_equivalents(&self) -> bool {
        self.allows_equivalents
    }

    pub fn has_copies(&self) -> bool {
        self.has_copies
    }

    /// False for a puzzle that seems improper only because its file leaves out its variant.
    pub fn can_judge(&self, puzzle: &Checked) -> bool {
        !self.mixes_variants || puzzle.states_shape || puzzle.status != Status::Multiple
    }

    /// Each file that the manifest lists, with its checksum.
    fn files(&self) -> impl Iterator<Item = (PathBuf, &str)> {
        self.manifest.files.iter().map(|file| (self.folder.join(&file.path), file.sha256.as_str()))
    }

    /// The name of each file that is not as the manifest says, with what is wrong.
    pub fn damaged_files(&self, threads: Threads) -> Result<Vec<(String, &'static str)>> {
        let check = |(path, checksum): (PathBuf, &str)| {
            let what = if path.is_file() {
                (sha256_of(&path)? != checksum)
                    .then_some("its SHA-256 checksum is not the one in the manifest")
            } else {
                Some("the manifest lists it, but it is missing")
            };
            Ok(what.map(|what| (path.display().to_string(), what)))
        };
        let mut damaged = Vec::new();
        threads.map_ordered(self.files(), check, |found: Result<_>| {
            damaged.extend(found?);
            Ok(())
        })?;
        Ok(damaged)
    }

    /// The files that may hold puzzles. Those that state the most come first.
    pub fn puzzle_files(&self) -> Vec<Input> {
        let rank = |path: &Path| match Format::of_path(path) {
            Some(format) if format.is_drawn() => None,
            None if path.ends_with("README.md") || path.ends_with(".gitattributes") => None,
            Some(format) if format.has_fields() => Some(0),
            _ => Some(1),
        };
        let mut paths: Vec<_> = self.files().map(|(path, _)| path).collect();
        paths.retain(|path| path.is_file() && rank(path).is_some());
        paths.sort_by_key(|path| rank(path));
        paths.iter().map(|path| Input::file(path, self.options)).collect()
    }

    pub fn summary(&self, damaged: usize) -> String {
        let listed = self.manifest.files.len();
        let files = counted(listed as u64, "file");
        format!("{}: {} of {files} as in the manifest", self.folder.display(), listed - damaged)
    }
}
