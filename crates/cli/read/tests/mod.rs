//! The readers against every way of writing one puzzle, and against damage.

mod faults;
mod forms;
mod mutations;

use std::io::{Cursor, Write};

use super::*;

const P: &str = "..9.2.7....17..6..8.6....1.....58...4....217.....6.952....4.........652....8...96";
const S: &str = "349621785521783649876594213792158364465932178138467952657249831984316527213875496";

/// `P` with another blank.
fn with_blank(blank: &str) -> String {
    P.replace('.', blank)
}

/// `grid` as rows, with `between` between cells.
fn rows(grid: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> = grid.chars().map(String::from).collect();
    cells.chunks(cells.len().isqrt()).map(|row| row.join(between)).collect()
}

fn nested(grid: &str, blank: &str) -> String {
    format!("[[{}]]", rows(grid, ",").join("],[")).replace('.', blank)
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// The entries and the skipped messages, read in small batches so that every seam is crossed.
fn read_with(bytes: impl AsRef<[u8]>, options: Options) -> Result<(Vec<Entry>, Vec<String>)> {
    let source = Source::Stream(Box::new(Cursor::new(bytes.as_ref().to_vec())));
    let mut reader = Reader::new("f", source, Options { keep_fields: true, ..options })?;
    let (mut entries, mut skipped) = (Vec::new(), Vec::new());
    while let Some(batch) = reader.next_batch(1)? {
        entries.extend(batch.entries);
        skipped.extend(batch.skipped);
    }
    Ok((entries, skipped))
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<String>> {
    let (entries, _) = read_with(bytes, Options::default())?;
    Ok(entries.iter().map(|entry| entry.puzzle.to_string()).collect())
}
