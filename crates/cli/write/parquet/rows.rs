//! Records taken apart into columns, which the workers do.

use std::ops::Range;

use super::nested::{Node, STEPS};
use crate::format::PARQUET_EPOCH;
use crate::record::{Field, Record};
use crate::write::layout::Layout;
use crate::write::steps::as_number;
use crate::write::value::Value;

/// The column of `field`, in parquet's own notation. Any value may be null.
pub fn schema_of(field: Field) -> String {
    let node = match field {
        Field::Index | Field::Clues | Field::Effort | Field::Size | Field::Copy => Node::Integer,
        Field::Rating => Node::Number,
        Field::Date => return "optional int32 date (DATE);".into(),
        Field::Techniques => Node::List(&Node::Text),
        Field::Steps => STEPS,
        _ => Node::Text,
    };
    node.schema("optional", field.name())
}

/// The values of one leaf of the schema, with the levels that say where each belongs.
#[derive(Clone, Default)]
pub struct Leaf {
    entries: Vec<Entry>,
    /// The values end to end. A number is eight bytes, lowest first.
    bytes: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// The depth of the list that this entry continues; 0 starts a row.
    pub repetition: u8,
    /// How many optional and repeated levels are present. Short of all, there is no value.
    pub definition: u8,
    length: u32,
}

impl Leaf {
    fn push(&mut self, repetition: u8, definition: u8, value: impl FnOnce(&mut Vec<u8>)) {
        let start = self.bytes.len();
        value(&mut self.bytes);
        let length = (self.bytes.len() - start) as u32;
        self.entries.push(Entry { repetition, definition, length });
    }

    pub fn push_bytes(&mut self, repetition: u8, definition: u8, value: &[u8]) {
        self.push(repetition, definition, |bytes| bytes.extend(value));
    }

    fn push_value(&mut self, value: Option<Value>, blank: u8) {
        match value {
            None | Some(Value::Rating(None)) => self.push_bytes(0, 0, &[]),
            Some(Value::Integer(number)) => self.push_bytes(0, 1, &number.to_le_bytes()),
            Some(Value::Rating(Some(rating))) => {
                self.push_bytes(0, 1, &as_number(rating).to_le_bytes());
            }
            Some(Value::Date(date)) => {
                let days = date.duration_since(PARQUET_EPOCH).as_hours() / 24;
                self.push_bytes(0, 1, &days.to_le_bytes());
            }
            Some(Value::Techniques([])) => self.push_bytes(0, 1, &[]),
            Some(Value::Techniques(techniques)) => {
                for (position, technique) in techniques.iter().enumerate() {
                    self.push_bytes((position > 0).into(), 2, technique.name().as_bytes());
                }
            }
            Some(text) => self.push(0, 1, |bytes| text.spell(blank, bytes)),
        }
    }

    /// The entries of `rows`, with their values.
    pub fn rows(&self, rows: Range<usize>) -> impl Iterator<Item = (Entry, &[u8])> {
        let (mut bytes, mut rows_begun) = (&self.bytes[..], 0);
        self.entries.iter().filter_map(move |&entry| {
            let value = bytes.split_off(..entry.length as usize)?;
            rows_begun += usize::from(entry.repetition == 0);
            rows.contains(&(rows_begun - 1)).then_some((entry, value))
        })
    }
}

/// Consecutive records, column by column.
pub struct Rows {
    pub count: usize,
    pub leaves: Vec<Leaf>,
}

impl Rows {
    pub fn new(layout: &Layout, records: &[&Record]) -> Self {
        let mut leaves = Vec::new();
        for &field in &layout.fields {
            let values = records.iter().map(|record| Value::of(field, record));
            if field == Field::Steps {
                let steps = values.map(|value| match value {
                    Some(Value::Steps(steps)) => serde_json::to_value(steps).ok(),
                    _ => None,
                });
                leaves.extend(STEPS.leaves_of(steps));
            } else {
                let mut leaf = Leaf::default();
                values.for_each(|value| leaf.push_value(value, layout.blank));
                leaf.bytes.shrink_to_fit();
                leaves.push(leaf);
            }
        }
        Self { count: records.len(), leaves }
    }
}
