//! The other formats that give each puzzle a line: csv, line, sdm, opensudoku and fpuzzles.

use std::io;

use sudoku_press_common::Result;
use sudoku_press_core::internal::prelude::*;

use super::description::Subject;
use super::spec::OutputSpec;
use super::text::{Passage, TextBackend};
use super::value::FieldValue;
use crate::format::looks_like_formula;
use crate::fpuzzles;
use crate::record::Record;
use crate::run::Worker;

/// Also `sdm`, which differs only in its blank.
pub const LINE: TextBackend = TextBackend::bare(|spec, records, _| {
    Passage::of(records, 82, |record, out| {
        match (&record.solutions, spec.subject, &record.solution) {
            (Some(solutions), ..) => match &solutions.list {
                Some(list) if !list.is_empty() => {
                    out.extend(
                        Vec::from_iter(list.iter().map(ToString::to_string)).join("\n").as_bytes(),
                    );
                }
                Some(_) => out.extend(record.status.name().as_bytes()),
                None => out.extend(solutions.count.to_string().as_bytes()),
            },
            (None, Subject::Solutions, Some(solution)) => solution.write_symbols(spec.blank, out),
            (None, Subject::Solutions, None) => out.extend(record.status.name().as_bytes()),
            (None, ..) => record.puzzle.write_symbols(spec.blank, out),
        }
        out.push(b'\n');
        Ok(())
    })
});

pub const OPENSUDOKU: TextBackend = TextBackend {
    head: |_, _, title| opensudoku_head(title),
    tail: "</opensudoku>\n",
    ..TextBackend::bare(|spec, records, _| {
        Passage::of(records, 104, |record, out| {
            out.extend(b"  <game data=\"");
            record.puzzle.write_symbols(spec.blank, out);
            out.extend(b"\" />\n");
            Ok(())
        })
    })
};

pub const FPUZZLES: TextBackend = TextBackend::bare(|_, records, _| {
    Passage::of(records, 1024, |record, out| {
        out.extend(fpuzzles::encode(&record.puzzle, record.solution.as_ref()).bytes());
        out.push(b'\n');
        Ok(())
    })
});

pub const CSV: TextBackend =
    TextBackend { head: |spec, _, _| csv_head(spec), ..TextBackend::bare(rows) };

fn csv_head(spec: &OutputSpec) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let guarded = |name: &str| format!("{}{name}", if looks_like_formula(name) { "'" } else { "" });
    if spec.has_header {
        // Memory cannot fail to take it.
        _ = writer.write_record(spec.fields.iter().map(|it| guarded(it.name())));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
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

fn rows(spec: &OutputSpec, records: &[&Record], worker: &Worker) -> Result<Passage> {
    let mut writer = csv::Writer::from_writer(Vec::with_capacity(records.len() * 256));
    let (mut row, mut cell) = (csv::ByteRecord::new(), Vec::new());
    for record in records {
        row.clear();
        for named in &spec.fields {
            cell.clear();
            if let Some(value) = FieldValue::of(named.field(), record, worker) {
                if matches!(value, FieldValue::Text(text) if looks_like_formula(text)) {
                    cell.push(b'\'');
                }
                value.spell(spec.blank, &mut cell);
            }
            row.push_field(&cell);
        }
        writer.write_byte_record(&row).map_err(io::Error::from)?;
    }
    Ok(Passage { now: writer.into_inner().map_err(|it| it.into_error())?, ..Passage::default() })
}
