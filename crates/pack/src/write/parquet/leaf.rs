//! The values of one leaf of the schema.

use std::ops::Range;

use crate::format::PARQUET_EPOCH;
use crate::write::steps::as_number;
use crate::write::value::FieldValue;

/// The values of one leaf of the schema, with the levels that say where each belongs.
#[derive(Clone, Default)]
pub struct Leaf {
    items: Vec<LeafItem>,
    /// The values end to end. A number is eight bytes, lowest first.
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct LeafItem {
    /// The depth of the list that this item continues; 0 starts a row.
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
        self.items.push(LeafItem { repetition, definition, length });
    }

    pub fn push_bytes(&mut self, repetition: u8, definition: u8, value: &[u8]) {
        self.push(repetition, definition, |bytes| bytes.extend(value));
    }

    pub fn push_value(&mut self, value: Option<FieldValue>, blank: u8) {
        match value {
            None | Some(FieldValue::Rating(None)) => self.push_bytes(0, 0, &[]),
            Some(FieldValue::Integer(number)) => self.push_bytes(0, 1, &number.to_le_bytes()),
            Some(FieldValue::Rating(Some(rating))) => {
                self.push_bytes(0, 1, &as_number(rating).to_le_bytes());
            }
            Some(FieldValue::Date(date)) => {
                let days = date.duration_since(PARQUET_EPOCH).as_hours() / 24;
                self.push_bytes(0, 1, &days.to_le_bytes());
            }
            Some(FieldValue::Techniques([]) | FieldValue::Grids([])) => self.push_bytes(0, 1, &[]),
            Some(FieldValue::Grids(grids)) => {
                for (position, grid) in grids.iter().enumerate() {
                    self.push_bytes((position > 0).into(), 2, grid.to_string().as_bytes());
                }
            }
            Some(FieldValue::Techniques(techniques)) => {
                for (position, technique) in techniques.iter().enumerate() {
                    self.push_bytes((position > 0).into(), 2, technique.name().as_bytes());
                }
            }
            Some(text) => self.push(0, 1, |bytes| text.spell(blank, bytes)),
        }
    }

    /// The items of `rows`, with their values.
    pub fn rows(&self, rows: Range<usize>) -> impl Iterator<Item = (LeafItem, &[u8])> {
        let (mut bytes, mut rows_begun) = (&self.bytes[..], 0);
        self.items.iter().filter_map(move |&item| {
            let value = bytes.split_off(..item.length as usize)?;
            rows_begun += usize::from(item.repetition == 0);
            rows.contains(&(rows_begun - 1)).then_some((item, value))
        })
    }
}
