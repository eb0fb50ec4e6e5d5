//! The `parquet` format: typed columns, compressed with Snappy, in row groups of a fixed length.

mod leaf;
mod nested;
mod rows;

use std::io::Write;
use std::mem;
use std::ops::Range;
use std::sync::Arc;

use parquet::basic::Compression;
use parquet::column::writer::{ColumnCloseResult, ColumnWriter, get_column_writer};
use parquet::data_type::ByteArray;
use parquet::errors::ParquetError;
use parquet::file::properties::{EnabledStatistics, WriterProperties, WriterPropertiesPtr};
use parquet::file::writer::{SerializedFileWriter, SerializedPageWriter, TrackedWrite};
use parquet::schema::parser::parse_message_type;
use parquet::schema::types::{ColumnDescPtr, ColumnPath, Type, TypePtr};
pub use rows::ColumnBatch;
use rows::schema_of;
use sudoku_press_common::internal::error;
use sudoku_press_common::{Error, Result};

use crate::field::{Field, NamedField};
use crate::run::{Jobs, Pool};
use crate::write::spec::OutputSpec;

const GROUP_ROWS: usize = 16_384;
/// A record with its markings or its link is some eight times as large.
const GROUP_ROWS_WITH_MARKINGS: usize = 2048;
/// A record with its steps is some fifty times as large.
const GROUP_ROWS_WITH_STEPS: usize = 512;
const PAGE_BYTES: usize = 128 << 10;

/// The rows of one row group, in the pieces in which they came.
type RowGroup = Vec<(Arc<ColumnBatch>, Range<usize>)>;

/// One column of a row group, encoded and compressed.
type ColumnChunk = (bytes::Bytes, ColumnCloseResult);

pub struct ParquetSink {
    /// Its buffer is emptied into the output after each row group.
    writer: SerializedFileWriter<Vec<u8>>,
    group_rows: usize,
    group: RowGroup,
    rows_in_group: usize,
    jobs: Jobs<Vec<ColumnChunk>>,
    most_jobs: usize,
}

impl ParquetSink {
    pub fn new(spec: &OutputSpec, pool: &Pool) -> Result<Self> {
        let (schema, fields) = (schema(spec).map_err(failure)?, &spec.fields);
        let mut properties = WriterProperties::builder()
            // The default names the library's version.
            .set_created_by("sudoku-press".into())
            .set_compression(Compression::SNAPPY)
            .set_data_page_size_limit(PAGE_BYTES)
            // What describes each page would stay in memory until the file ends.
            .set_statistics_enabled(EnabledStatistics::Chunk)
            .set_offset_index_disabled(true);
        let unlike = [Field::Index, Field::Id, Field::Puzzle, Field::Solution, Field::Regions];
        let is_unlike =
            |it: &&NamedField| unlike.contains(&it.field()) || it.field() == Field::Link;
        for named in fields.iter().filter(is_unlike) {
            let column = ColumnPath::from(named.name());
            properties = properties.set_column_dictionary_enabled(column.clone(), false);
            if named.field() != Field::Index {
                properties =
                    properties.set_column_statistics_enabled(column, EnabledStatistics::None);
            }
        }
        let group_rows = |named: &NamedField| match named.field() {
            Field::Steps | Field::SolutionList => GROUP_ROWS_WITH_STEPS,
            Field::Constraints | Field::Link | Field::Rules => GROUP_ROWS_WITH_MARKINGS,
            _ => GROUP_ROWS,
        };
        Ok(Self {
            writer: SerializedFileWriter::new(Vec::new(), schema.into(), properties.build().into())
                .map_err(failure)?,
            group_rows: fields.iter().map(group_rows).min().unwrap_or(GROUP_ROWS),
            group: RowGroup::new(),
            rows_in_group: 0,
            jobs: pool.jobs(),
            most_jobs: pool.threads,
        })
    }

    pub fn write(&mut self, rows: ColumnBatch, out: &mut impl Write) -> Result<()> {
        let (rows, mut start) = (Arc::new(rows), 0);
        while start < rows.count {
            let length = (rows.count - start).min(self.group_rows - self.rows_in_group);
            self.group.push((Arc::clone(&rows), start..start + length));
            self.rows_in_group += length;
            start += length;
            if self.rows_in_group == self.group_rows {
                self.close_group()?;
            }
        }
        self.drain(self.most_jobs, out)
    }

    pub fn finish(mut self, out: &mut impl Write) -> Result<()> {
        if self.rows_in_group > 0 {
            self.close_group()?;
        }
        self.drain(0, out)?;
        Ok(out.write_all(&self.writer.into_inner().map_err(failure)?)?)
    }

    fn close_group(&mut self) -> Result<()> {
        let group = mem::take(&mut self.group);
        self.rows_in_group = 0;
        let columns = self.writer.schema_descr().columns().to_vec();
        let properties = Arc::clone(self.writer.properties());
        self.jobs.push(move |_| {
            let chunk = |(leaf, column)| encode_chunk(&group, leaf, column, &properties);
            columns.into_iter().enumerate().map(chunk).collect::<Result<_, _>>().map_err(failure)
        })
    }

    fn drain(&mut self, limit: usize, out: &mut impl Write) -> Result<()> {
        while let Some(chunks) = self.jobs.pop(limit)? {
            let mut group = self.writer.next_row_group().map_err(failure)?;
            for (bytes, summary) in chunks {
                group.append_column(&bytes, summary).map_err(failure)?;
            }
            group.close().map_err(failure)?;
            out.write_all(self.writer.inner())?;
            self.writer.inner_mut().clear();
        }
        Ok(())
    }
}

fn schema(spec: &OutputSpec) -> Result<Type, ParquetError> {
    let fields = &spec.fields;
    let columns: String = fields.iter().map(|it| schema_of(it.field(), spec)).collect();
    let plain = parse_message_type(&format!("message puzzles {{ {columns} }}"))?;
    // The notation has no way to quote a name, so they are given afterwards.
    let renamed = |(column, named): (&TypePtr, &NamedField)| {
        let (name, about) = (named.name(), column.get_basic_info());
        let logical = about.logical_type_ref().cloned();
        let column = match &**column {
            Type::PrimitiveType { physical_type, .. } => {
                Type::primitive_type_builder(name, *physical_type)
                    .with_logical_type(logical)
                    .build()
            }
            Type::GroupType { fields, .. } => Type::group_type_builder(name)
                .with_repetition(about.repetition())
                .with_logical_type(logical)
                .with_fields(fields.clone())
                .build(),
        };
        column.map(Arc::new)
    };
    let columns = plain.get_fields().iter().zip(fields).map(renamed).collect::<Result<_, _>>()?;
    Type::group_type_builder(plain.name()).with_fields(columns).build()
}

fn failure(cause: ParquetError) -> Error {
    error!(Io: "{cause}")
}

/// The whole column goes to the library in one call, so that pages never follow pieces.
fn encode_chunk(
    group: &RowGroup,
    leaf: usize,
    column: ColumnDescPtr,
    properties: &WriterPropertiesPtr,
) -> Result<ColumnChunk, ParquetError> {
    let (mut definitions, mut repetitions, mut values) = (Vec::new(), Vec::new(), Vec::new());
    for (item, value) in group.iter().flat_map(|(rows, part)| rows.leaves[leaf].rows(part.clone()))
    {
        definitions.push(i16::from(item.definition));
        repetitions.push(i16::from(item.repetition));
        values.extend((i16::from(item.definition) == column.max_def_level()).then_some(value));
    }
    let (definitions, repetitions) = (Some(&definitions[..]), Some(&repetitions[..]));

    let mut sink = TrackedWrite::new(Vec::new());
    let pages = Box::new(SerializedPageWriter::new(&mut sink));
    let mut writer = get_column_writer(column, Arc::clone(properties), pages);
    match &mut writer {
        ColumnWriter::BoolColumnWriter(writer) => {
            writer.write_batch(&numbers(&values, |bytes| bytes[0] != 0)?, definitions, repetitions)
        }
        ColumnWriter::Int32ColumnWriter(writer) => {
            let days = numbers(&values, |bytes| i64::from_le_bytes(bytes) as i32)?;
            writer.write_batch(&days, definitions, repetitions)
        }
        ColumnWriter::Int64ColumnWriter(writer) => {
            writer.write_batch(&numbers(&values, i64::from_le_bytes)?, definitions, repetitions)
        }
        ColumnWriter::DoubleColumnWriter(writer) => {
            writer.write_batch(&numbers(&values, f64::from_le_bytes)?, definitions, repetitions)
        }
        ColumnWriter::ByteArrayColumnWriter(writer) => {
            let mut all = bytes::Bytes::from(values.concat());
            let texts: Vec<ByteArray> =
                values.iter().map(|value| all.split_to(value.len()).into()).collect();
            writer.write_batch(&texts, definitions, repetitions)
        }
        _ => Err(ParquetError::General("a column is of an unknown type".into())),
    }?;
    let summary = writer.close()?;
    Ok((sink.into_inner()?.into(), summary))
}

fn numbers<T>(values: &[&[u8]], convert: fn([u8; 8]) -> T) -> Result<Vec<T>, ParquetError> {
    let numbers: Option<_> = values.iter().map(|it| it.as_array().copied().map(convert)).collect();
    numbers.ok_or_else(|| ParquetError::General("a column of numbers was given text".into()))
}
