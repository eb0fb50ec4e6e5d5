//! The `npz` format: an archive with a NumPy array for each field, and a row for each record.

use std::io::{self, Seek, Write};
use std::path::Path;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{check_cancel, ensure};
use sudoku_press_core::{Cancel, Digit};
use tempfile::SpooledTempFile;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::spec::OutputSpec;
use super::steps::as_number;
use super::text::spool_beside;
use super::value::FieldValue;
use crate::field::{Field, NamedField};
use crate::npy::ArrayHeader;
use crate::record::Record;
use crate::run::Worker;

/// How much is copied between two looks at whether the run is cancelled.
const STEP_BYTES: u64 = 1 << 22;

/// What a record has in the array of a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ArrayRow {
    /// A byte for each cell, 0 where there is no digit.
    Cells,
    /// -1 where there is none.
    Integer,
    /// 0 where there is none.
    Id,
    /// NaN where there is none.
    Real,
}

impl ArrayRow {
    /// That of `field`, unless it is not made of numbers.
    pub fn of(field: Field) -> Option<Self> {
        use Field::*;
        match field {
            Puzzle | Solution | Regions => Some(Self::Cells),
            Index | Solutions | Clues | Effort | Size | Copy | Depth => Some(Self::Integer),
            Id => Some(Self::Id),
            Rating => Some(Self::Real),
            Marks | Status | SolutionList | Difficulty | Techniques | Variant | Box => None,
            Constraints | Section | Split | Date | Steps | Link | Rules => None,
        }
    }

    fn descr(self) -> &'static str {
        match self {
            Self::Cells => "|u1",
            Self::Integer => "<i8",
            Self::Id => "<u8",
            Self::Real => "<f8",
        }
    }

    fn push(self, value: Option<FieldValue>, cells: usize, out: &mut Vec<u8>) {
        let number = |digit: Option<Digit>| digit.map_or(0, Digit::get);
        match (value, self) {
            (Some(FieldValue::Grid(grid)), _) => {
                out.extend(grid.digits().iter().copied().map(number));
            }
            (Some(FieldValue::Built(regions)), _) => {
                out.extend(regions.chars().map(Digit::from_symbol).map(number));
            }
            (Some(FieldValue::Integer(integer)), _) => out.extend(integer.to_le_bytes()),
            (Some(FieldValue::Id(id)), _) => out.extend(u64::from(id).to_le_bytes()),
            (Some(FieldValue::Rating(Some(it))), _) => out.extend(as_number(it).to_le_bytes()),
            (_, Self::Cells) => out.resize(out.len() + cells, 0),
            (_, Self::Integer) => out.extend((-1i64).to_le_bytes()),
            (_, Self::Id) => out.extend(0u64.to_le_bytes()),
            (_, Self::Real) => out.extend(f64::NAN.to_le_bytes()),
        }
    }
}

fn rows_of(fields: &[NamedField]) -> impl Iterator<Item = (&NamedField, ArrayRow)> {
    fields.iter().filter_map(|it| Some((it, ArrayRow::of(it.field())?)))
}

/// Consecutive records: how many they are, and their part of each array.
pub struct ArrayBatch {
    count: u64,
    parts: Vec<Vec<u8>>,
}

impl ArrayBatch {
    pub fn new(spec: &OutputSpec, records: &[&Record], worker: &Worker) -> Result<Self> {
        let fits = |record: &&Record| record.puzzle.digits().len() == spec.cell_count;
        ensure!(records.iter().all(fits), "{UNEVEN}");
        let part = |(named, row): (&NamedField, ArrayRow)| {
            let mut bytes = Vec::new();
            for record in records {
                row.push(
                    FieldValue::of(named.field(), record, worker),
                    spec.cell_count,
                    &mut bytes,
                );
            }
            bytes
        };
        Ok(Self { count: records.len() as u64, parts: rows_of(&spec.fields).map(part).collect() })
    }
}

pub const UNEVEN: &str = "the rows of an array are of one length; give each size a file of its own";

/// An array's header states its length, so all wait in temporary files until the end.
pub struct NpzSink {
    arrays: Vec<(String, ArrayRow, SpooledTempFile)>,
    count: u64,
    cell_count: u64,
}

impl NpzSink {
    /// What waits goes beside `file`, where there is one.
    pub fn new(spec: &OutputSpec, file: Option<&Path>) -> Self {
        let array =
            |(it, row): (&NamedField, _)| (format!("{}.npy", it.name()), row, spool_beside(file));
        let arrays = rows_of(&spec.fields).map(array).collect();
        Self { arrays, count: 0, cell_count: spec.cell_count as u64 }
    }

    pub fn write(&mut self, ArrayBatch { count, parts }: ArrayBatch) -> Result<()> {
        self.count += count;
        Ok(self
            .arrays
            .iter_mut()
            .zip(parts)
            .try_for_each(|(array, part)| array.2.write_all(&part))?)
    }

    pub fn finish(self, out: &mut impl Write, cancel: &Cancel) -> Result<()> {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored)
            .last_modified_time(DateTime::default())
            .system(System::Unix)
            .large_file(true);
        let mut archive = ZipWriter::new_stream(&mut *out);
        for (name, row, mut values) in self.arrays {
            let width = (row == ArrayRow::Cells).then_some(self.cell_count);
            let shape = [self.count].into_iter().chain(width).collect();
            let header = ArrayHeader { descr: row.descr().into(), fortran_order: false, shape };
            archive.start_file(name, options).map_err(io::Error::from)?;
            archive.write_all(&header.to_bytes())?;
            values.rewind()?;
            while io::copy(&mut io::Read::take(&mut values, STEP_BYTES), &mut archive)? > 0 {
                check_cancel(cancel)?;
            }
        }
        archive.finish().map_err(io::Error::from)?;
        Ok(out.flush()?)
    }
}
