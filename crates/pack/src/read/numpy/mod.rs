//! NumPy's `.npy` and `.npz`. The arrays that have one length are the columns of one table.

mod array;
mod element;

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};

use array::Array;
use sudoku_press_common::internal::{Context, Says, Stream, bail, ensure, quoted};
use sudoku_press_common::{ErrorKind, Result, Warning, WarningKind};
use sudoku_press_core::Cancel;
use zip::ZipArchive;

use super::columns::no_puzzle_column;
use super::names::is_among;
use super::options::Reading;
use super::parser::BoxedParser;
use super::rows;
use super::source::{Source, guarded};

const MOST_ARRAYS: usize = 256;
/// An archive's arrays are unpacked into temporary files.
const MOST_BYTES: u64 = 64 << 30;

/// What each table of a file is called and its rows, and what was left out of them.
pub type ArrayTables<'a> = (Vec<(String, BoxedParser<'a>)>, Vec<Warning>);

/// The one array of the `.npy` file called `name`.
pub fn of_array<'a>(stream: Stream<'a>, name: &str, reading: &Reading) -> Result<ArrayTables<'a>> {
    let array = Array::open("puzzle", stream).with_context(|| format!("cannot read {name}"))?;
    let mut reading = reading.clone();
    reading.options.column.clear();
    tables(vec![array], Vec::new(), name, &reading)
}

/// Whether `file` is a zip archive of arrays alone.
pub fn is_archive(file: &File) -> bool {
    let are_arrays = guarded(|| {
        let archive = ZipArchive::new(BufReader::new(file))?;
        Ok(!archive.is_empty()
            && archive.file_names().all(|it| it.is_ok_and(|it| it.ends_with(".npy"))))
    });
    are_arrays.unwrap_or(false)
}

/// The arrays of the `.npz` file called `name`.
pub fn of_archive<'a>(
    file: File,
    name: &str,
    reading: &Reading,
    cancel: &Cancel,
) -> Result<ArrayTables<'a>> {
    let (mut arrays, mut left_out) = (Vec::new(), Vec::new());
    for (key, file) in unpack(file, cancel).with_context(|| format!("cannot read {name}"))? {
        match Array::open(&key, Source::stream(file, cancel).stream) {
            Ok(array) => arrays.push(array),
            Err(cause) if cause.kind() == ErrorKind::Cancelled => return Err(cause),
            Err(cause) => left_out.push(format!("{}: {cause}", quoted(&key))),
        }
    }
    tables(arrays, left_out, name, reading)
}

fn unpack(file: File, cancel: &Cancel) -> Result<Vec<(String, File)>> {
    guarded(|| {
        let (mut archive, mut room) = (ZipArchive::new(BufReader::new(file))?, MOST_BYTES);
        ensure!(archive.len() <= MOST_ARRAYS, "it has more than the limit of {MOST_ARRAYS} arrays");
        let mut files = Vec::new();
        for number in 0..archive.len() {
            let (entry, mut copy) = (archive.by_index(number)?, tempfile::tempfile()?);
            let (key, size) = (entry.name()?.trim_end_matches(".npy").to_owned(), entry.size());
            ensure!(size <= room, "it unpacks to more than the limit of {} GiB", MOST_BYTES >> 30);
            room -= size;
            // The byte after the last makes the library check the sum.
            io::copy(&mut Source::stream(entry.take(size + 1), cancel).stream, &mut copy)?;
            copy.rewind()?;
            files.push((key, copy));
        }
        Ok(files)
    })
}

fn tables<'a>(
    mut arrays: Vec<Array<'a>>,
    mut left_out: Vec<String>,
    name: &str,
    reading: &Reading,
) -> Result<ArrayTables<'a>> {
    if !arrays.iter().any(Array::may_hold_puzzles) {
        arrays.iter_mut().for_each(Array::take_as_one_grid);
    }
    let asked = &reading.options.column;
    let is_asked = |array: &Array| is_among(&array.name, asked);
    let has_asked = arrays.iter().any(is_asked);
    let is_wanted = |it: &&Array| it.may_hold_puzzles() && (is_asked(it) || !has_asked);
    let mut lengths = Vec::new();
    for array in arrays.iter().filter(is_wanted) {
        if !lengths.contains(&array.length) {
            lengths.push(array.length);
        }
    }
    let shifted = Vec::from_iter(arrays.iter().filter(|it| it.is_shifted).map(|array| {
        let array = quoted(&array.name);
        format!(
            "{name}: no cell of {array} is 0, so 1 is read as a blank, 2 as the digit 1, and so on"
        )
    }));
    let mut tables = Vec::new();
    for &length in &lengths {
        let is_own = |array: &mut Array| array.length == length && array.is_column();
        let mut own = Vec::from_iter(arrays.extract_if(.., is_own));
        let headings = Vec::from_iter(own.iter().map(|array| array.name.clone()));
        let title = match lengths.len() {
            1 => name.to_owned(),
            _ => format!("{name}, array {}", quoted(&headings[0])),
        };
        let texts = (1..=length).map(move |number| {
            let row = own.iter_mut().map(Array::next_text).collect::<Result<_>>()?;
            own.iter_mut().filter(|_| number == length).try_for_each(Array::finish).map(|()| row)
        });
        match rows::open(&title, headings.clone(), Box::new(texts), reading) {
            Ok(parser) => tables.push((title, parser)),
            Err(error) if error.kind() == ErrorKind::NoPuzzles && lengths.len() > 1 => {
                left_out
                    .extend(headings.iter().map(|it| format!("{}: it has no puzzle", quoted(it))));
            }
            Err(error) => return Err(error),
        }
    }
    let misfit = |it: &Array| {
        format!("{}: its shape is {}, and not one such as (n, 81)", quoted(&it.name), it.shape())
    };
    // The caller who names arrays knows of the others.
    left_out.extend(arrays.iter().filter(|it| !has_asked || is_asked(it)).map(misfit));
    match (tables.is_empty(), left_out.is_empty()) {
        (true, true) => return Err(no_puzzle_column(name)),
        (true, false) => {
            bail!(NoPuzzles: "no puzzle in {name}: array {}", left_out.join("; array "))
        }
        (false, _) => {}
    }
    let left_out = left_out.iter().map(|cause| format!("{name}: did not read the array {cause}"));
    Ok((
        tables,
        shifted.into_iter().chain(left_out).map(|it| WarningKind::Unread.says(it)).collect(),
    ))
}
