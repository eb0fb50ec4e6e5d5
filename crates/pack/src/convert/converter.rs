//! The work on one batch: solve, count, grade and encode.

use std::sync::Arc;

use sudoku_press_book::internal::Label;
use sudoku_press_common::internal::{Says, bail, option};
use sudoku_press_common::{Result, Warning, WarningKind};
use sudoku_press_core::{Id, Kind, Outcome};
use sudoku_press_puzzle::Level;

use super::task::Counting;
use crate::copies::Copies;
use crate::field::Field;
use crate::read::{Batch, DateOrder, Entry, Origin, date_of, outcomes};
use crate::record::{Record, Status};
use crate::run::Worker;
use crate::write::{Encoder, Piece};

/// The record of `entry`, at the place in a pack that it states. With a split and no section, it is
/// in a section named after the split.
#[inline]
pub fn placed(index: u64, entry: Entry, outcome: Outcome, dates: Option<DateOrder>) -> Record {
    let split = entry.stated(Field::Split);
    let label =
        |name: &str| Label { name: name.into(), split: split.map(Into::into), ..Label::default() };
    let section = entry.stated(Field::Section).or(split).map(label).map(Arc::new);
    let (copy, date) = (entry.value(Field::Copy), date_of(&entry, dates));
    Record {
        section,
        copy,
        date,
        is_nested: entry.is_nested(),
        marks: entry.marks,
        ..Record::solved(index, outcome, entry.puzzle)
    }
}

pub struct Converter {
    pub encoder: Encoder,
    pub counting: Option<Counting>,
    pub copies: Option<Copies>,
    pub needs_id: bool,
    pub needs_grade: bool,
    pub is_nested: bool,
    pub is_export: bool,
    pub skips: bool,
    pub keeps_numbers: bool,
}

/// A batch, with the number of its first puzzle and the order of its dates.
pub struct Numbered {
    pub batch: Batch,
    pub first_index: u64,
    pub dates: Option<DateOrder>,
}

/// A batch that a worker is done with.
pub struct Solved {
    pub origin: Arc<Origin>,
    /// Where it is an error, the warnings may tell its place.
    pub piece: Result<Piece>,
    pub results: Vec<(Status, Option<Level>)>,
    /// In an export, the id and the line of each puzzle that is no copy.
    pub originals: Vec<(Id, u64)>,
    pub warnings: Vec<Warning>,
    /// The line and the kind of the first puzzle that has fewer disguises than copies.
    pub shortage: Option<(u64, Kind)>,
}

impl Converter {
    pub fn work(&self, numbered: Numbered, worker: &Worker) -> Result<Solved> {
        let Numbered { batch: Batch { origin, entries, mut warnings, .. }, first_index, dates } =
            numbered;
        let outcomes = outcomes(&entries, worker);
        let (mut records, mut results) = (Vec::with_capacity(entries.len()), Vec::new());
        let (mut originals, mut shortage) = (Vec::new(), None);
        let each = self.copies.map_or(1, Copies::records_each);
        for ((position, entry), outcome) in (first_index..).zip(entries).zip(outcomes) {
            let (line, number) =
                (entry.line, entry.value(Field::Index).filter(|_| self.keeps_numbers));
            let mut record =
                placed(number.unwrap_or((position - 1) * each + 1), entry, outcome, dates);
            record.is_nested |= self.is_nested;
            record.appraise(self.needs_id, self.needs_grade.then(|| worker.ladder()));
            if let Some(Counting { limit, lists }) = self.counting {
                record.count_solutions(limit, lists, &worker.cancel);
            }
            results.push((record.status, record.grade.as_ref().map(|grade| grade.level())));
            let is_original = self.is_export && (each > 1 || record.copy.unwrap_or(0) == 0);
            originals.extend(record.id.filter(|_| is_original).map(|id| (id, line)));
            if let Some(flaw) = record.flaw(&worker.cancel) {
                warnings
                    .push(self.complain(format!("{}: {flaw}", origin.at(line)), record.status)?);
            }
            match self.copies {
                _ if self.is_export && record.status != Status::Unique => {}
                None => records.push(record),
                Some(copies) => {
                    let kind = record.puzzle.shape().kind();
                    let (family, has_repeat) = copies.family(record, worker)?;
                    records.extend(family);
                    shortage = shortage.or(has_repeat.then_some((line, kind)));
                }
            }
        }
        Ok(Solved {
            origin,
            piece: self.encoder.encode(&records, worker),
            results,
            originals,
            warnings,
            shortage,
        })
    }

    fn complain(&self, message: String, status: Status) -> Result<Warning> {
        let kind = match (self.is_export, status) {
            (true, _) if self.skips => WarningKind::Skipped,
            (true, _) => {
                let (skip, variant) = (option("skip-invalid"), option("variant"));
                let advice =
                    format!("; for a variant that the input does not state, pass {variant}");
                let advice = if status == Status::Multiple { &advice } else { "" };
                bail!(Data: "{message}; nothing is exported ({skip} leaves such puzzles out){advice}")
            }
            (false, Status::Multiple) => WarningKind::SeveralSolutions,
            (false, _) => WarningKind::NoSolution,
        };
        Ok(kind.says(message))
    }
}
