//! Making a pack for a caller: as records, or into an output.

use std::borrow::BorrowMut;

use sudoku_press_common::Result;

use super::direct;
use super::pack::Pack;
use super::part::Parts;
use super::seen::Seen;
use super::stored::Stored;
use crate::record::Record;
use crate::run::{Run, Worker};
use crate::write::{Output, Outputs, Written};

/// What making a pack came to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Produced {
    /// How many puzzles were dropped as repeats, and made again.
    pub dropped: u64,
    /// How many puzzles the exclusions hold.
    pub excluded: u64,
    /// Each output.
    pub written: Vec<Written>,
}

impl Produced {
    pub(crate) fn new(seen: &Seen) -> Self {
        Self { dropped: seen.dropped, excluded: seen.excluded_count, written: Vec::new() }
    }
}

impl Pack {
    /// The records in order, made a little ahead on the threads of `run`. An error ends them, and
    /// dropping them stops the work.
    ///
    /// In any order but that of the positions, or with copies, all puzzles are made before this
    /// returns, and wait in a temporary folder.
    pub fn records(
        &self,
        run: &Run,
    ) -> Result<impl Iterator<Item = Result<Record>> + Send + use<>> {
        run.warn(self.warnings.clone());
        let is_section_implied = !self.has_named_sections();
        let finish = move |records: Vec<Record>, _: &_| {
            Ok(Vec::from_iter(records.into_iter().map(|it| Record { is_section_implied, ..it })))
        };
        let pieces = run.attempt(|| self.pieces(Seen::new(self, run)?, true, run, finish))?;
        Ok(run.one_by_one(pieces))
    }

    /// Makes the pack into `output`. Memory stays flat, but for the ids and for a book.
    pub fn write(&self, output: Output, run: &Run) -> Result<Produced> {
        run.warn(self.warnings.clone());
        run.attempt(|| {
            let mut outputs = Outputs::open(output.targets(run)?, &self.description(), run)?;
            let (mut seen, encoder) = (Seen::new(self, run)?, outputs.encoder.clone());
            let encode = move |records: Vec<_>, worker: &_| encoder.encode(&records, worker);
            self.pieces(&mut seen, outputs.needs_grade, run, encode)?
                .try_for_each(|piece| outputs.write(piece?))?;
            Ok(Produced { written: outputs.finish()?.0, ..Produced::new(&seen) })
        })
    }

    /// What `encode` makes of each run of records.
    pub(super) fn pieces<'a, T: Send + 'static>(
        &self,
        mut seen: impl BorrowMut<Seen> + Send + 'a,
        graded: bool,
        run: &Run,
        encode: impl Fn(Vec<Record>, &Worker) -> Result<T> + Send + Sync + 'static,
    ) -> Result<Box<dyn Iterator<Item = Result<T>> + Send + 'a>> {
        if self.is_in_position_order() && !self.has_copies() {
            return Ok(Box::new(direct::pieces(self, seen, graded, run, encode)?));
        }
        let folder = run.temporaries.scratch_folder()?;
        let parts = Parts::new(self, folder.path(), graded);
        let stored = Stored::settle(parts, seen.borrow_mut(), run, |_, _| {})?;
        Ok(Box::new(stored.pieces(run, move |records, worker| {
            let _kept_while_read = &folder;
            encode(records, worker)
        })))
    }
}
