//! The `npz` format: an archive with a NumPy array for each field, and a row for each record.

use std::io::{self, Seek, Write};
use std::path::Path;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{check_cancel, ensure};
use sudoku_press_core::Cancel;
use tempfile::SpooledTempFile;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::array_row::{ArrayRow, UNEVEN};
use super::spec::OutputSpec;
use super::text::spool_beside;
use super::value::FieldValue;
use crate::field::NamedField;
use crate::npy::ArrayHeader;
use crate::record::Record;
use crate::run::Worker;

/// How much is copied between two looks at whether the run is cancelled.
const STEP_BYTES: u64 = 1 << 22;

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
