//! One puzzle, ways to write it, and the way to read those.

use std::io::Write;
use std::sync::mpsc;

use serde_json::Value;
use sudoku_press_pack::{
    Entry, Event, Format, Grid, Input, Level, Output, Pack, PackOptions, ReadOptions, Record,
    Result, Run, Warning, WarningKind, write,
};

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

/// The entries, and all the warnings.
pub fn read_warned(
    bytes: impl AsRef<[u8]>,
    options: &ReadOptions,
) -> Result<(Vec<Entry>, Vec<Warning>)> {
    let (run, events) = observed();
    let entries = sudoku_press_pack::read(Input::reader("f", bytes.as_ref()), options, &run);
    let entries = entries.collect::<Result<_>>()?;
    let warnings = events.try_iter().filter_map(|event| match event {
        Event::Warning(it) => Some(it),
        _ => None,
    });
    Ok((entries, warnings.collect()))
}

/// The entries, and the messages of what was skipped.
pub fn read_with(
    bytes: impl AsRef<[u8]>,
    options: ReadOptions,
) -> Result<(Vec<Entry>, Vec<String>)> {
    let (entries, warnings) = read_warned(bytes, &options)?;
    let skipped = warnings.iter().filter(|it| it.kind == WarningKind::Skipped);
    Ok((entries, skipped.map(Warning::to_string).collect()))
}

pub fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<String>> {
    let (entries, _) = read_with(bytes, ReadOptions::default())?;
    Ok(entries.iter().map(|entry| entry.puzzle.to_string()).collect())
}

#[track_caller]
pub fn assert_refused(file: impl AsRef<[u8]>, phrase: &str) {
    let message = format!("{:#}", read(file).expect_err(phrase));
    assert!(message.contains(phrase) && !message.contains('\n'), "no `{phrase}` in: {message}");
}

/// The one puzzle of `file`, and all the warnings. `variant` is the option of that name.
#[track_caller]
pub fn read_one(file: &str, variant: Option<&str>) -> (Grid, String) {
    let mut options = ReadOptions::default();
    options.variant = variant.map(|it| it.parse().unwrap());
    let (entries, warnings) =
        read_warned(file, &options).unwrap_or_else(|it| panic!("{it}\n{file}"));
    assert_eq!(entries.len(), 1, "{file}");
    let warnings = warnings.iter().filter(|it| it.kind != WarningKind::Note);
    (entries[0].puzzle.clone(), warnings.map(|it| format!("{it}\n")).collect())
}

pub fn pack(options: Value) -> Pack {
    Pack::new(&serde_json::from_value(options).unwrap()).unwrap()
}

/// An easy puzzle of `variant`.
pub fn made(variant: &str, size: &str) -> Record {
    let mut options = PackOptions::default();
    (options.variant, options.size) = (variant.parse().ok(), size.parse().ok());
    (options.difficulty, options.seed) = (Some(Level::Easy.into()), Some(1));
    Pack::new(&options).unwrap().records(&Run::default()).unwrap().next().unwrap().unwrap()
}

pub fn written(record: Record, format: Format) -> String {
    let mut bytes = Vec::new();
    write(&[record], Output::writer(&mut bytes, format), &Run::default()).unwrap();
    String::from_utf8(bytes).unwrap()
}
