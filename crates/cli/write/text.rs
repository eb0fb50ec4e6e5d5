//! The text formats that give each puzzle a line: json, jsonl, csv, line, sdm and opensudoku.

use anyhow::Result;
use serde::Serialize;
use sudoku_press_core::internal::prelude::*;

use super::layout::Layout;
use super::value::Value;
use super::{Content, Description};
use crate::format::{Format, JSON_FORMAT, looks_like_formula};
use crate::record::{Field, Record, Status};

/// What stands around the records of a text file.
#[derive(Default)]
pub struct Frame {
    pub head: Vec<u8>,
    /// How many bytes at the start of every record part it from the one before.
    pub separator: usize,
    pub tail: &'static [u8],
}

impl Frame {
    pub fn new(layout: &Layout, description: &Description, title: Option<&str>) -> Self {
        let (head, separator, tail) = match layout.format {
            Format::Json => {
                let generator = description.generator.map(|it| format!(" \"generator\": {it},"));
                let seed = description.seed.map(|seed| format!(" \"seed\": \"{seed}\","));
                let origin: String = [generator, seed].into_iter().flatten().collect();
                (format!("{{\"format\": {JSON_FORMAT},{origin} \"puzzles\": ["), 1, "\n]}\n")
            }
            Format::Csv => {
                let names: Vec<_> = layout.fields.iter().map(|field| field.name()).collect();
                (names.join(",") + "\n", 0, "")
            }
            Format::OpenSudoku => (opensudoku_head(title), 0, "</opensudoku>\n"),
            Format::Txt => (String::new(), 1, ""),
            _ => return Self::default(),
        };
        Self { head: head.into_bytes(), separator, tail: tail.as_bytes() }
    }
}

fn opensudoku_head(title: Option<&str>) -> String {
    let is_allowed = |c: char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let name: String =
        title.unwrap_or_default().chars().map(|c| if is_allowed(c) { c } else { ' ' }).collect();
    // The apps make a folder of this name, so it is never empty.
    let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("Sudoku");
    let name = quick_xml::escape::escape(name);
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>{name}</name>\n")
}

pub fn encode(layout: &Layout, records: &[&Record]) -> Result<Vec<u8>> {
    let line_length = if layout.format.has_fields() { 352 } else { 104 };
    let mut out = Vec::with_capacity(records.len() * line_length);
    let mut each = |before: &[u8], body: fn(&Layout, &Record, &mut Vec<u8>), after: &[u8]| {
        for record in records {
            out.extend(before);
            body(layout, record, &mut out);
            out.extend(after);
        }
    };
    match layout.format {
        Format::Json => each(b",\n", push_object, b""),
        Format::Jsonl => each(b"", push_object, b"\n"),
        Format::OpenSudoku => each(b"  <game data=\"", push_puzzle, b"\" />\n"),
        Format::Csv => push_rows(layout, records, &mut out)?,
        _ if layout.content == Content::Solutions => each(b"", push_answer, b"\n"),
        _ => each(b"", push_puzzle, b"\n"),
    }
    Ok(out)
}

fn push_puzzle(layout: &Layout, record: &Record, out: &mut Vec<u8>) {
    record.puzzle.write_symbols(layout.blank, out);
}

fn push_answer(layout: &Layout, record: &Record, out: &mut Vec<u8>) {
    match &record.solution {
        Some(solution) => solution.write_symbols(layout.blank, out),
        None => out.extend(record.status.name().as_bytes()),
    }
}

/// Whether a record's default fields leave `field` out, as saying nothing.
fn goes_without_saying(field: Field, layout: &Layout, record: &Record) -> bool {
    match field {
        Field::Size | Field::Variant => {
            record.puzzle.shape().kind() == sudoku_press_core::Kind::default()
        }
        Field::Status => layout.content != Content::Solutions && record.status == Status::Unique,
        _ => false,
    }
}

fn push_object(layout: &Layout, record: &Record, out: &mut Vec<u8>) {
    out.push(b'{');
    for &field in &layout.fields {
        let value = Value::of(field, record);
        if !layout.fields_are_named
            && (value.is_none() || goes_without_saying(field, layout, record))
        {
            continue;
        }
        out.push(b'"');
        out.extend(field.name().as_bytes());
        out.extend(b"\":");
        match &value {
            None | Some(Value::Rating(None)) => out.extend(b"null"),
            Some(Value::Text(text)) => push_json(text, out),
            Some(Value::Techniques(techniques)) => {
                out.push(b'[');
                for technique in *techniques {
                    out.push(b'"');
                    out.extend(technique.name().as_bytes());
                    out.extend(b"\",");
                }
                close(b']', out);
            }
            Some(bare @ (Value::Integer(_) | Value::Rating(_) | Value::Steps(_))) => {
                bare.spell(layout.blank, out);
            }
            Some(string) => {
                out.push(b'"');
                string.spell(layout.blank, out);
                out.push(b'"');
            }
        }
        out.push(b',');
    }
    close(b'}', out);
}

/// Ends a list in which every item is followed by a comma.
fn close(bracket: u8, out: &mut Vec<u8>) {
    out.pop_if(|last| *last == b',');
    out.push(bracket);
}

pub fn push_json(value: &impl Serialize, out: &mut Vec<u8>) {
    // Neither memory nor our types, which have no maps, can fail to serialise.
    let _ = serde_json::to_writer(out, value);
}

fn push_rows(layout: &Layout, records: &[&Record], out: &mut Vec<u8>) -> Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    let (mut row, mut cell) = (csv::ByteRecord::new(), Vec::new());
    for record in records {
        row.clear();
        for &field in &layout.fields {
            cell.clear();
            if let Some(value) = Value::of(field, record) {
                if matches!(value, Value::Text(text) if looks_like_formula(text)) {
                    cell.push(b'\'');
                }
                value.spell(layout.blank, &mut cell);
            }
            row.push_field(&cell);
        }
        writer.write_byte_record(&row)?;
    }
    Ok(writer.flush()?)
}
