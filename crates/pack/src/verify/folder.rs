//! A pack folder, and what its manifest promises.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use sudoku_press_common::internal::{Says, counted, ensure};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::Kind;
use sudoku_press_core::internal::prelude::*;

use super::fields::Checked;
use super::finding::Finding;
use crate::field::{Field, NamedField, is_among};
use crate::folder::{ListedFile, Manifest};
use crate::format::Format;
use crate::inside_path::MANIFEST;
use crate::layouts::cell_count;
use crate::read::{Input, Purpose, Reading};
use crate::record::Status;
use crate::run::{Run, Worker};

pub struct PackFolder {
    folder: PathBuf,
    manifest: Manifest,
    reading: Reading,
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

    /// The files that may hold puzzles, with how to read each. Those that state the most come
    /// first. `run` is warned of any that do not say enough to be read.
    pub fn puzzle_files(&self, run: &Run) -> Vec<(Input<'static>, Reading)> {
        let rank = |path: &Path| match Format::of_path(path) {
            Some(format) if format.is_drawn() => None,
            None if path.ends_with("README.md") || path.ends_with(".gitattributes") => None,
            Some(format) if format.has_fields() => Some(0),
            _ => Some(1),
        };
        let mut files = Vec::new();
        for (path, listed) in self.files().filter(|it| it.0.is_file() && rank(&it.0).is_some()) {
            match self.reading_of(&listed) {
                Some(reading) => files.push((path, reading)),
                None => run.warn([WarningKind::Unread.says(format!(
                    "{}: only its checksum is checked, as its fields do not give the rules back",
                    path.display()
                ))]),
            }
        }
        files.sort_by_key(|(path, reading)| (!reading.keeps_fields(), rank(path)));
        files.into_iter().map(|(path, reading)| (Input::file(path), reading)).collect()
    }

    /// A field under another name might be taken for what it is not, so then none is checked.
    fn reading_of(&self, file: &ListedFile) -> Option<Reading> {
        let key = |key| self.manifest.output_key(&file.path, key);
        let fields = key("fields").into_iter().flat_map(|it| it.split(','));
        let fields: Vec<NamedField> = fields.filter_map(|it| it.parse().ok()).collect();
        let has_header = key("no-header").is_none_or(|it| it == "false");
        let states =
            |field: Field| has_header && (fields.is_empty() || fields.contains(&field.into()));
        let is_told = |kind: &Kind| {
            (!kind.has_markings() || states(Field::Constraints) || states(Field::Link))
                && (!kind.has_regions() || states(Field::Regions))
        };
        let renamed = || fields.iter().filter(|it| it.is_renamed());
        let is_plain = has_header && renamed().next().is_none();
        if is_plain && !is_among(Field::Rules, &fields) {
            return Some(self.reading.clone());
        }
        let misleads = renamed().any(|it| it.name().parse().is_ok_and(Field::tells_shape));
        let purpose = if is_plain { Purpose::Checking } else { Purpose::Solving };
        let is_readable = !misleads && self.kinds_in(file).all(|kind| is_told(&kind));
        is_readable.then(|| Reading { purpose, ..self.reading.clone() })
    }

    fn kinds_in(&self, file: &ListedFile) -> impl Iterator<Item = Kind> {
        let path = self.manifest.output_key(&file.path, "path").unwrap_or_default();
        let held = self.manifest.requests().iter().filter(|it| self.manifest.held(path, it));
        held.filter_map(|it| it.pack.request(None).kind().ok())
    }

    /// The warning where puzzles were `passed_over`, unless other files had them among the `checked`.
    pub fn unchecked(&self, passed_over: u64, checked: u64) -> Option<Warning> {
        let count = passed_over.min(self.manifest.count.saturating_sub(checked));
        (count > 0).then(|| {
            let (folder, puzzles) = (self.folder.display(), counted(count, "puzzle"));
            let cause = "no file of theirs names their variant or boxes";
            WarningKind::Unread.says(format!("{folder}: did not check {puzzles}, as {cause}"))
        })
    }

    pub fn summary(&self, damaged: usize) -> Warning {
        let listed = self.manifest.files.len();
        let files = counted(listed as u64, "file");
        let (folder, whole) = (self.folder.display(), listed - damaged);
        WarningKind::Note.says(format!("{folder}: {whole} of {files} as in the manifest"))
    }
}
