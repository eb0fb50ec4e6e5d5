//! A pack folder, and what its manifest promises.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use sudoku_press_common::internal::{counted, ensure};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::Kind;
use sudoku_press_core::internal::prelude::*;

use super::fields::Checked;
use super::finding::Finding;
use crate::folder::{ListedFile, Manifest};
use crate::format::Format;
use crate::inside_path::MANIFEST;
use crate::layouts::cell_count;
use crate::read::{Input, Reading};
use crate::record::Status;
use crate::run::{Run, Worker};

pub struct PackFolder {
    folder: PathBuf,
    manifest: Manifest,
    pub reading: Reading,
    pub allows_equivalents: bool,
    pub has_copies: bool,
    /// The kinds that have as many cells as another, so that a bare puzzle may be any of them.
    confusable: Vec<Kind>,
}

impl PackFolder {
    pub fn open(folder: &Path, reading: &Reading) -> Result<Self> {
        ensure!(
            folder.join(MANIFEST).exists(),
            "{} has no {MANIFEST}, so it is not a pack; name the files in it",
            folder.display()
        );
        let manifest = Manifest::load(folder)?;
        let sections = manifest.requests();
        let kinds: BTreeSet<Kind> =
            sections.iter().filter_map(|it| it.pack.request(None).kind().ok()).collect();
        let is_alone =
            |kind: &Kind| kinds.iter().all(|it| it == kind || cell_count(*it) != cell_count(*kind));
        let (assumed, confusable) = kinds.iter().copied().partition(is_alone);
        Ok(Self {
            folder: folder.to_owned(),
            reading: Reading { assumed, ..reading.clone() },
            allows_equivalents: sections.iter().any(|it| it.pack.allow_equivalent),
            has_copies: sections.iter().any(|it| it.extras.augment.is_some()),
            confusable,
            manifest,
        })
    }

    /// False for a puzzle that may seem improper only because its file leaves out its kind.
    pub fn can_judge(&self, puzzle: &Checked) -> bool {
        let explains = |kind: &Kind| match puzzle.status {
            Status::Unique => false,
            Status::Multiple => true,
            Status::None => kind.unusual_box().is_some() || kind.is_overlapping(),
        };
        puzzle.states_shape || !self.confusable.iter().any(explains)
    }

    /// Each file that the manifest lists, after its path.
    fn files(&self) -> impl Iterator<Item = (PathBuf, ListedFile)> {
        self.manifest.files.iter().map(|file| (self.folder.join(&file.path), file.clone()))
    }

    /// Each file that is not as the manifest says.
    pub fn damaged_files(&self, run: &Run) -> Result<Vec<Finding>> {
        let check = |(path, listed): (PathBuf, ListedFile), worker: &Worker| {
            let fault = if path.is_file() {
                (!listed.describes(&path, &worker.cancel)?).then(|| listed.difference())
            } else {
                Some("the manifest lists it, but it is missing")
            };
            Ok(fault.map(|fault| Finding::new(path.display(), fault)))
        };
        run.pool.map(self.files(), check).filter_map(Result::transpose).collect()
    }

    /// The files that may hold puzzles. Those that state the most come first.
    pub fn puzzle_files(&self) -> Vec<Input<'static>> {
        let rank = |path: &Path| match Format::of_path(path) {
            Some(format) if format.is_drawn() => None,
            None if path.ends_with("README.md") || path.ends_with(".gitattributes") => None,
            Some(format) if format.has_fields() => Some(0),
            _ => Some(1),
        };
        let mut paths: Vec<_> = self.files().map(|(path, _)| path).collect();
        paths.retain(|path| path.is_file() && rank(path).is_some());
        paths.sort_by_key(|path| rank(path));
        paths.iter().map(Input::file).collect()
    }

    pub fn summary(&self, damaged: usize) -> Warning {
        let listed = self.manifest.files.len();
        let files = counted(listed as u64, "file");
        let (folder, whole) = (self.folder.display(), listed - damaged);
        WarningKind::Note.says(format!("{folder}: {whole} of {files} as in the manifest"))
    }
}
