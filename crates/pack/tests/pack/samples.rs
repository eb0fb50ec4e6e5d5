//! One puzzle, ways to write it, and the way to read those.

use std::io::Write;
use std::sync::mpsc;

use sudoku_press_pack::{Entry, Event, Input, ReadOptions, Result, Run, WarningKind};

pub const P: &str =
    "..9.2.7....17..6..8.6....1.....58...4....217.....6.952....4.........652....8...96";
pub const S: &str =
    "349621785521783649876594213792158364465932178138467952657249831984316527213875496";

/// `P` with another blank.
pub fn with_blank(blank: &str) -> String {
    P.replace('.', blank)
}

/// `grid` as rows, with `between` between cells.
pub fn rows(grid: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> = grid.chars().map(String::from).collect();
    cells.chunks(cells.len().isqrt()).map(|row| row.join(between)).collect()
}

pub fn nested(grid: &str, blank: &str) -> String {
    format!("[[{}]]", rows(grid, ",").join("],[")).replace('.', blank)
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn skipping(skip_invalid: bool) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.skip_invalid = skip_invalid;
    options
}

/// A run, and all that it has told so far.
pub fn observed() -> (Run, mpsc::Receiver<Event>) {
    let (sender, receiver) = mpsc::channel();
    (Run::default().with_observer(move |event| sender.send(event).unwrap()), receiver)
}

/// The entries, and the messages of what was skipped.
pub fn read_with(
    bytes: impl AsRef<[u8]>,
    options: ReadOptions,
) -> Result<(Vec<Entry>, Vec<String>)> {
    let (run, events) = observed();
    let entries = sudoku_press_pack::read(Input::reader("f", bytes.as_ref()), &options, &run);
    let entries = entries.collect::<Result<_>>()?;
    let skipped = events.try_iter().filter_map(|event| match event {
        Event::Warning(it) if it.kind == WarningKind::Skipped => Some(it.to_string()),
        _ => None,
    });
    Ok((entries, skipped.collect()))
}

pub fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<String>> {
    let (entries, _) = read_with(bytes, ReadOptions::default())?;
    Ok(entries.iter().map(|entry| entry.puzzle.to_string()).collect())
}
