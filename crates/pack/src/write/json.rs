//! The formats `json` and `jsonl`, and a record's form in serde.

use std::io;

use serde::ser::{Serialize, SerializeMap, Serializer};
use sudoku_press_common::Result;
use sudoku_press_core::Kind;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_puzzle::Technique;

use super::description::{Description, Subject};
use super::spec::OutputSpec;
use super::steps::as_number;
use super::text::{Passage, TextBackend};
use super::value::FieldValue;
use crate::field::{Field, NamedField};
use crate::format::{Blank, JSON_FORMAT};
use crate::record::{Record, Status};
use crate::run::Worker;

pub const JSON: TextBackend = TextBackend {
    head: |_, description, _| head(description),
    separator: 1,
    encode: |spec, records, worker| objects(spec, records, worker, [b",\n", b""]),
    tail: "\n]}\n",
};

pub const JSONL: TextBackend =
    TextBackend::bare(|spec, records, worker| objects(spec, records, worker, [b"", b"\n"]));

/// Written by hand, since serde cannot leave a list open while other threads make its items.
fn head(description: &Description) -> String {
    let generator = description.generator.map(|it| format!(" \"generator\": {it},"));
    let seed = description.seed.map(|seed| format!(" \"seed\": \"{seed}\","));
    let origin: String = [generator, seed].into_iter().flatten().collect();
    format!("{{\"format\": {JSON_FORMAT},{origin} \"puzzles\": [")
}

fn objects(
    spec: &OutputSpec,
    records: &[&Record],
    worker: &Worker,
    [before, after]: [&[u8]; 2],
) -> Result<Passage> {
    let form = ObjectForm {
        fields: &spec.fields,
        are_named: spec.fields_are_named,
        says_unique: spec.subject == Subject::Solutions,
        blank: spec.blank,
        has_plain_bytes: true,
    };
    let mut spelling = Vec::new();
    Passage::of(records, 352, |record, out| {
        out.extend(before);
        let to = &mut serde_json::Serializer::with_formatter(&mut *out, PlainBytes);
        form.write(record, worker, &mut spelling, to).map_err(io::Error::from)?;
        out.extend(after);
        Ok(())
    })
}

/// Compact JSON in which bytes are a string that needs no escapes. Searching our own grids and ids
/// for escapes takes a tenth of the time of `solve`.
struct PlainBytes;

impl serde_json::ser::Formatter for PlainBytes {
    fn write_byte_array<W: io::Write + ?Sized>(
        &mut self,
        to: &mut W,
        bytes: &[u8],
    ) -> io::Result<()> {
        [b"\"", bytes, b"\""].into_iter().try_for_each(|part| to.write_all(part))
    }
}

struct AsBytes<'a>(&'a [u8]);

impl Serialize for AsBytes<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(self.0)
    }
}

/// Which keys an object has, and how their values are spelled.
struct ObjectForm<'a> {
    fields: &'a [NamedField],
    /// Unless they are, those that say nothing of a record are left out.
    are_named: bool,
    says_unique: bool,
    blank: u8,
    /// Whether the serializer has [`PlainBytes`].
    has_plain_bytes: bool,
}

impl ObjectForm<'_> {
    fn goes_without_saying(&self, field: Field, record: &Record) -> bool {
        let kind = record.puzzle.shape().kind();
        match field {
            Field::Size | Field::Variant => kind == Kind::default(),
            Field::Box => kind.unusual_box().is_none(),
            Field::Section => record.is_section_implied,
            Field::Status => !self.says_unique && record.status == Status::Unique,
            _ => false,
        }
    }

    fn write<S: Serializer>(
        &self,
        record: &Record,
        worker: &Worker,
        spelling: &mut Vec<u8>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        let mut object = to.serialize_map(None)?;
        for named in self.fields {
            let (field, key) = (named.field(), named.name());
            if !self.are_named && self.goes_without_saying(field, record) {
                continue;
            }
            match FieldValue::of(field, record, worker) {
                None if !self.are_named => Ok(()),
                None => object.serialize_entry(key, &()),
                Some(FieldValue::Integer(number)) => object.serialize_entry(key, &number),
                Some(FieldValue::Rating(rating)) => {
                    object.serialize_entry(key, &rating.map(as_number))
                }
                Some(FieldValue::Techniques(all)) => {
                    object.serialize_entry(key, &TechniqueNames(all))
                }
                Some(FieldValue::Grids(grids)) => object
                    .serialize_entry(key, &Vec::from_iter(grids.iter().map(ToString::to_string))),
                Some(FieldValue::Constraints(all)) => object.serialize_entry(key, all),
                Some(FieldValue::Steps(steps)) => object.serialize_entry(key, &steps),
                Some(FieldValue::Text(text)) => object.serialize_entry(key, text),
                Some(ours) => {
                    spelling.clear();
                    ours.spell(self.blank, spelling);
                    if self.has_plain_bytes {
                        object.serialize_entry(key, &AsBytes(spelling))
                    } else {
                        object.serialize_entry(key, &String::from_utf8_lossy(spelling))
                    }
                }
            }?;
        }
        object.end()
    }
}

struct TechniqueNames<'a>(&'a [Technique]);

impl Serialize for TechniqueNames<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.0.iter().map(|technique| technique.name()))
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let usual = Field::ALL.iter().copied().filter(|field| !field.is_on_request());
        let fields = Vec::from_iter(usual.map(NamedField::from));
        let (fields, blank) = (&fields, Blank::default().byte());
        let form = ObjectForm {
            fields,
            are_named: false,
            says_unique: false,
            blank,
            has_plain_bytes: false,
        };
        form.write(self, &Worker::default(), &mut Vec::new(), to)
    }
}
