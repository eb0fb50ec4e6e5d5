//! Parquet files, a row at a time.

use std::collections::VecDeque;
use std::fs::File;
use std::panic::{self, AssertUnwindSafe};

use jiff::Span;
use parquet::basic::Compression;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::reader::RowIter;
use parquet::record::{Field as Datum, Row};
use parquet::schema::types::Type;
use serde_json::Value;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, ensure, error};

use super::collector::{Collector, Parser};
use super::columns::{Columns, Meaning, text_of};
use super::symbols;
use super::table::{SAMPLE_ROWS, no_puzzle_column};
use crate::format::PARQUET_EPOCH;

pub struct ParquetRows {
    rows: RowIter<'static>,
    /// The rows that were read to choose the columns.
    first: VecDeque<Vec<String>>,
    columns: Columns,
    position: u64,
}

impl ParquetRows {
    pub fn open(file: File, name: &str, keep_fields: bool) -> Result<Self> {
        let start = || {
            let (names, mut rows) = project(file, keep_fields)?;
            let first = rows.by_ref().take(SAMPLE_ROWS).map(|row| row.map(texts_of));
            Ok((names, first.collect::<Result<Vec<_>, _>>()?, rows))
        };
        let failure = || format!("cannot read {name} as parquet");
        let (names, first, rows) = guarded(start).with_context(failure)?;
        let columns = Columns::choose(&names, &first).ok_or_else(|| no_puzzle_column(name))?;
        Ok(Self { rows, first: first.into(), columns, position: 0 })
    }
}

/// The rows, with only the columns that may matter, and what their names mean.
fn project(
    file: File,
    keep_fields: bool,
) -> Result<(Vec<Meaning>, RowIter<'static>), Box<dyn std::error::Error>> {
    let reader = SerializedFileReader::new(file)?;
    for column in reader.metadata().row_groups().iter().flat_map(|group| group.columns()) {
        ensure!(
            matches!(
                column.compression(),
                Compression::UNCOMPRESSED | Compression::SNAPPY | Compression::GZIP(_)
            ),
            "its compression is neither snappy nor gzip; save it again with one of those"
        );
    }
    let schema = reader.metadata().file_metadata().schema();
    let mut columns = schema.get_fields().to_vec();
    let is_named = columns.iter().any(|column| Meaning::of(column.name()).puzzle_rank == Some(0));
    columns.retain(|column| {
        let meaning = Meaning::of(column.name());
        !is_named || meaning.is_essential() || keep_fields && meaning.is_known()
    });
    let names = columns.iter().map(|column| Meaning::of(column.name())).collect();
    let projection = Type::group_type_builder(schema.name()).with_fields(columns).build()?;
    Ok((names, RowIter::from_file_into(Box::new(reader)).project(Some(projection))?))
}

/// Runs a call into the parquet library, which panics on some damaged files.
fn guarded<T>(call: impl FnOnce() -> Result<T, Box<dyn std::error::Error>>) -> Result<T> {
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    let result = result.unwrap_or_else(|_| Err("the file is damaged".into()));
    result.map_err(|cause| error!(Unreadable: "{cause}"))
}

fn texts_of(row: Row) -> Vec<String> {
    let text = |(_, datum)| match datum {
        Datum::Str(text) => text,
        datum => text_of(value_of(&datum)),
    };
    row.into_columns().into_iter().map(text).collect()
}

fn value_of(datum: &Datum) -> Value {
    match datum {
        Datum::Str(text) => text.as_str().into(),
        Datum::Bytes(bytes) => String::from_utf8_lossy(bytes.data()).into(),
        &Datum::Bool(flag) => flag.into(),
        &Datum::Long(number) => number.into(),
        &Datum::Double(number) => number.into(),
        &Datum::Date(days) => {
            let date = Span::new().try_days(days).and_then(|days| PARQUET_EPOCH.checked_add(days));
            date.ok().map(|date| date.to_string()).into()
        }
        Datum::ListInternal(list) => list.elements().iter().map(value_of).collect(),
        Datum::Group(row) => {
            row.get_column_iter().map(|(name, datum)| (name.clone(), value_of(datum))).collect()
        }
        Datum::Byte(_)
        | Datum::Short(_)
        | Datum::Int(_)
        | Datum::UByte(_)
        | Datum::UShort(_)
        | Datum::UInt(_)
        | Datum::ULong(_)
        | Datum::Float(_) => datum.to_string().parse().unwrap_or_default(),
        _ => Value::Null,
    }
}

impl Parser for ParquetRows {
    fn advance(&mut self, collector: &mut Collector) -> Result<bool> {
        self.position += 1;
        let row = match self.first.pop_front() {
            Some(row) => Some(row),
            None => guarded(|| Ok(self.rows.next().transpose()?.map(texts_of)))
                .map_err(|cause| collector.fatal(self.position, cause))?,
        };
        let Some(row) = row else { return Ok(false) };
        let cell = |column| row.get(column).map(String::as_str);
        let puzzle = symbols::squeeze(cell(self.columns.puzzle).unwrap_or_default());
        collector.record(self.position, &puzzle, &self.columns.fields(cell)).map(|()| true)
    }
}
