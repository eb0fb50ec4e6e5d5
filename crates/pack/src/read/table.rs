//! Tables with a header, split by commas, semicolons, tabs or bars.

use std::io::{Read, Take};

use csv::{ReaderBuilder, StringRecord};
use sudoku_press_common::internal::{Text, error};
use sudoku_press_common::{Error, Result};

use super::collector::{Collector, Parser};
use super::columns::{Columns, Meaning, holds_grid};
use super::source::{MAX_RECORD_BYTES, too_long};
use super::symbols;
use crate::format::looks_like_formula;
use crate::record::Field;

/// How far down the header may be, below titles and comments.
const MAX_HEADER_LINE: usize = 100;

/// How many rows are looked at to see what a column holds.
pub const SAMPLE_ROWS: usize = 20;

pub struct Header {
    /// How many lines come before the rows.
    lines: usize,
    delimiter: u8,
    names: Vec<String>,
    columns: Columns,
}

fn reader<R: Read>(delimiter: u8, text: R) -> csv::Reader<R> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text)
}

fn split(delimiter: u8, text: &str, count: usize) -> Vec<Vec<String>> {
    let rows = reader(delimiter, text.as_bytes()).into_records().map_while(Result::ok);
    rows.take(count).map(|row| row.iter().map(str::to_owned).collect()).collect()
}

impl Header {
    /// The first line, above any grid, that names columns of which one holds puzzles.
    pub fn find(sample: &str, name: &str) -> Result<Option<Self>> {
        let mut rest = sample;
        for (index, line) in sample.split_inclusive('\n').take(MAX_HEADER_LINE).enumerate() {
            rest = &rest[line.len()..];
            if line.starts_with('#') && !line[1..].starts_with([',', ';', '\t']) {
                continue;
            }
            if line.split([',', ';', '\t', '|', ':']).any(holds_grid)
                || line.split_whitespace().any(symbols::looks_like_grid)
            {
                break;
            }
            for delimiter in b",;\t|".iter().copied().filter(|&it| line.contains(char::from(it))) {
                let names = split(delimiter, line, 1).pop().unwrap_or_default();
                let meanings: Vec<_> = names.iter().map(|name| Meaning::of(name)).collect();
                if !meanings.iter().any(|meaning| meaning.is_known()) {
                    continue;
                }
                let rows = split(delimiter, rest, SAMPLE_ROWS);
                // A title such as `Sudoku, volume 1` is not as wide as the rows below it.
                let fits =
                    |row: &Vec<String>| row.len() > 1 && row.len().abs_diff(names.len()) <= 1;
                let known =
                    |row: &[String]| row.iter().filter(|it| Meaning::of(it).is_known()).count();
                if !rows.iter().any(fits) || rows.iter().any(|row| known(row) > known(&names)) {
                    continue;
                }
                if let Some(columns) = Columns::choose(&meanings, &rows) {
                    return Ok(Some(Self { lines: index + 1, delimiter, names, columns }));
                }
                if meanings.iter().all(|meaning| meaning.field.is_some()) {
                    return Err(no_puzzle_column(name));
                }
            }
        }
        Ok(None)
    }
}

pub fn no_puzzle_column(name: &str) -> Error {
    error!(NoPuzzles: "no puzzle in {name}: none of its columns holds puzzles")
}

pub struct TableRows<'a> {
    /// The limit is renewed for each row.
    reader: csv::Reader<Take<Text<'a>>>,
    header: Header,
    row: StringRecord,
}

impl<'a> TableRows<'a> {
    pub fn new(mut text: Text<'a>, header: Header) -> Result<Self> {
        for _ in 0..header.lines {
            text.next_line()?;
        }
        Ok(Self {
            reader: reader(header.delimiter, text.take(0)),
            header,
            row: StringRecord::new(),
        })
    }

    /// Moves to the next row, and returns the number of its first line.
    fn next_row(&mut self, collector: &Collector) -> Result<Option<u64>> {
        let text = self.reader.get_mut().get_mut();
        while text.window(1)?.starts_with(b"\n") {
            text.next_line()?;
        }
        let line = text.line();
        self.reader.get_mut().set_limit(MAX_RECORD_BYTES as u64);
        let has_row = self.reader.read_record(&mut self.row);
        if self.reader.get_ref().limit() == 0 {
            return Err(collector.fatal(line, too_long("row")));
        }
        Ok(has_row.map_err(std::io::Error::from)?.then_some(line))
    }
}

impl Parser for TableRows<'_> {
    fn advance(&mut self, collector: &mut Collector) -> Result<bool> {
        let Some(line) = self.next_row(collector)? else { return Ok(false) };
        let Header { names, columns, .. } = &self.header;
        let cells: Vec<&str> = self.row.iter().collect();
        let puzzle = symbols::squeeze(cells.get(columns.puzzle).map_or("", |cell| cell));

        let swallows_rows = |cell: &&str| {
            let mut later_lines = cell.lines().skip(1);
            later_lines.any(|line| {
                line.split([',', ';', '\t', '|'])
                    .any(|it| it.len() == puzzle.len() && symbols::is_grid(it))
            })
        };
        if self.row.as_slice().contains('\n') && cells.iter().any(swallows_rows) {
            return Err(collector.fatal(line, "a quote is not closed, and hides the rows after it"));
        }
        let first = cells.first().map_or("", |cell| cell.trim_start());
        let is_comment = symbols::is_comment(first);
        let starts_with_name = || {
            let field = names.first().and_then(|name| Meaning::of(name).field);
            matches!(field, Some(Field::Section | Field::Split)) && symbols::is_grid(&puzzle)
        };
        let is_empty = || cells.iter().all(|cell| symbols::plain(cell).trim().is_empty());
        let repeats_header = || {
            let same = |(cell, name): (&&str, &String)| symbols::plain(cell) == name.as_str();
            cells.len() == names.len() && cells.iter().zip(names).all(same)
        };
        if is_comment && !starts_with_name()
            || puzzle.len() < symbols::MIN_CELLS && (is_empty() || repeats_header())
        {
            return Ok(true);
        }

        // In a row that has lost or gained a field, the solution may have slid into this column.
        let has_blanks =
            |cell: &&str| symbols::is_grid(cell) && cell.bytes().any(symbols::is_blank);
        if cells.len() != names.len()
            && !has_blanks(&&*puzzle)
            && symbols::is_grid(&puzzle)
            && cells.iter().any(has_blanks)
        {
            let cause = format!(
                "this row has {} fields, where the header has {}",
                cells.len(),
                names.len()
            );
            return collector.fault(line, cause).map(|()| true);
        }
        let mut fields = columns.fields(|column| cells.get(column).copied());
        for (_, text) in &mut fields {
            *text = text.strip_prefix('\'').filter(|it| looks_like_formula(it)).unwrap_or(text);
        }
        collector.record(line, &puzzle, &fields).map(|()| true)
    }
}
