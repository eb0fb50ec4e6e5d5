//! Parquet files, a row at a time.

use std::fs::File;

use jiff::Span;
use parquet::basic::Compression;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::reader::RowIter;
use parquet::record::{Field as Datum, Row};
use parquet::schema::types::Type;
use serde_json::Value;
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, bail};

use super::names::Meaning;
use super::options::Reading;
use super::parser::BoxedParser;
use super::rows;
use super::source::guarded;
use super::values::text_under;
use crate::field::Field;
use crate::format::PARQUET_EPOCH;

pub fn open<'a>(file: File, name: &str, reading: &Reading) -> Result<BoxedParser<'a>> {
    let failure = || format!("cannot read {name} as parquet");
    let (headings, mut records) = guarded(|| project(file, reading)).with_context(failure)?;
    let next = move || guarded(|| Ok(records.next().transpose()?.map(texts_of))).transpose();
    rows::open(name, headings, Box::new(std::iter::from_fn(next)), reading)
}

/// The names of the columns that may matter, and the rows with only those.
fn project(
    file: File,
    reading: &Reading,
) -> Result<(Vec<String>, RowIter<'static>), Box<dyn std::error::Error>> {
    let reader = SerializedFileReader::new(file)?;
    for column in reader.metadata().row_groups().iter().flat_map(|group| group.columns()) {
        let codec = match column.compression() {
            Compression::BROTLI(_) => "brotli",
            Compression::LZO => "lzo",
            _ => continue,
        };
        bail!("it is compressed with {codec}; save it again with snappy, zstd, gzip or lz4");
    }
    let schema = reader.metadata().file_metadata().schema();
    let mut columns = schema.get_fields().to_vec();
    columns.retain(|column| {
        let meaning = Meaning::of(column.name());
        let is_idle =
            meaning.field.is_some_and(|it| it != Field::Solution) && !meaning.is_essential();
        !is_idle || reading.keeps_fields() || !reading.options.column.is_empty()
    });
    let names = columns.iter().map(|column| column.name().to_owned()).collect();
    let projection = Type::group_type_builder(schema.name()).with_fields(columns).build()?;
    Ok((names, RowIter::from_file_into(Box::new(reader)).project(Some(projection))?))
}

fn texts_of(row: Row) -> Vec<String> {
    let text = |(name, datum): (String, _)| match datum {
        Datum::Str(text) => text,
        datum => text_under(&name, value_of(&datum)),
    };
    row.into_columns().into_iter().map(text).collect()
}

fn value_of(datum: &Datum) -> Value {
    match datum {
        Datum::Str(text) => text.as_str().into(),
        Datum::Bytes(bytes) => String::from_utf8_lossy(bytes.data()).into(),
        &Datum::Bool(flag) => flag.into(),
        &Datum::Long(number)
        | &Datum::TimestampMillis(number)
        | &Datum::TimestampMicros(number) => number.into(),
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
        | Datum::Decimal(_)
        | Datum::Float(_) => datum.to_string().parse().unwrap_or_default(),
        _ => Value::Null,
    }
}
