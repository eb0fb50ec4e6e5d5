//! Tables with a header, split by commas, semicolons, tabs or bars.

use std::io::{Read, Take};
use std::sync::Arc;

use csv::{ReaderBuilder, StringRecord};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, Text};

use super::collect::Collector;
use super::columns::{Columns, SAMPLE_ROWS, no_puzzle_column};
use super::entry::Origin;
use super::looks::{self, holds_grid};
use super::names::{Meaning, is_among, is_same};
use super::options::Reading;
use super::parser::{LineReader, Parser};
use super::source::{MAX_RECORD_BYTES, too_long};
use super::symbols;
use super::text::is_qqwing_sentence;
use crate::field::Field;
use crate::format::looks_like_formula;

/// How far down the header may be, below titles and comments.
const MAX_HEADER_LINE: usize = 100;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

#[derive(Clone)]
pub struct Header {
    /// How many lines come before it.
    lines_above: usize,
    delimiter: u8,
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
    pub fn find(sample: &str, origin: &Origin, reading: &Reading) -> Result<Option<Self>> {
        let is_asked = |name: &String| is_among(name, &reading.options.column);
        let mut rest = sample;
        for (index, line) in sample.split_inclusive('\n').take(MAX_HEADER_LINE).enumerate() {
            rest = &rest[line.len()..];
            if line.starts_with('#') && !line[1..].starts_with([',', ';', '\t']) {
                continue;
            }
            if line.split([',', ';', '\t', '|', ':']).any(holds_grid)
                || line.split_whitespace().any(looks::looks_like_grid)
            {
                break;
            }
            for delimiter in
                DELIMITERS.into_iter().filter(|&it| line.contains(it)).map(|it| it as u8)
            {
                let names = split(delimiter, line, 1).pop().unwrap_or_default();
                let meanings: Vec<_> = names.iter().map(|name| Meaning::of(name)).collect();
                if !meanings.iter().any(|it| it.is_known()) && !names.iter().any(is_asked) {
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
                let columns = Columns::choose(names, &rows, reading);
                if let Some(columns) = columns.with_context(|| origin.at(index as u64 + 1))? {
                    return Ok(Some(Self { lines_above: index, delimiter, columns }));
                }
                // Read as plain text, its solutions would pass for puzzles.
                let is_solution = |(meaning, text): (&Meaning, &String)| {
                    meaning.field == Some(Field::Solution) && holds_grid(text)
                };
                if meanings.iter().all(|meaning| meaning.field.is_some())
                    || rows.iter().any(|row| meanings.iter().zip(row).any(is_solution))
                {
                    return Err(no_puzzle_column(&origin.name));
                }
            }
        }
        Ok(None)
    }
}

pub struct TableRows<'a> {
    /// The limit is renewed for each row.
    reader: csv::Reader<Take<Text<'a>>>,
    header: Header,
    is_begun: bool,
    row: StringRecord,
}

impl<'a> TableRows<'a> {
    pub fn new(text: Text<'a>, header: Header) -> Self {
        let reader = reader(header.delimiter, text.take(0));
        Self { reader, header, is_begun: false, row: StringRecord::new() }
    }

    fn pass_header(&mut self, collector: &mut Collector) -> Result<()> {
        let text = self.reader.get_mut().get_mut();
        for number in (1..).take(self.header.lines_above) {
            let line = String::from_utf8_lossy(text.next_line()?.unwrap_or_default());
            if symbols::is_comment(&line) {
                collector.comment(number, &line);
            } else if line.contains(char::is_alphanumeric) {
                collector.pass_over(number, line.trim_matches(DELIMITERS));
            }
        }
        text.next_line()?;
        Ok(())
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

impl<'a> Parser<'a> for TableRows<'a> {
    fn between_lines(&mut self) -> Option<(&mut Text<'a>, LineReader)> {
        let header = self.is_begun.then(|| self.header.clone())?;
        let read = move |text: Text, collector: &mut Collector| {
            let mut rows = TableRows { is_begun: true, ..TableRows::new(text, header.clone()) };
            // A row with a line break in it may go on past these lines.
            while rows.advance(collector)? {
                if rows.row.as_slice().contains('\n') {
                    return Ok(false);
                }
            }
            Ok(true)
        };
        Some((self.reader.get_mut().get_mut(), Arc::new(read)))
    }

    fn advance(&mut self, collector: &mut Collector) -> Result<bool> {
        if !std::mem::replace(&mut self.is_begun, true) {
            self.pass_header(collector)?;
        }
        let Some(line) = self.next_row(collector)? else { return Ok(false) };
        let columns = &mut self.header.columns;
        // We write an apostrophe before a name that a spreadsheet would run.
        let unguarded = |text: &'_ str| text.starts_with('\'') && looks_like_formula(text);
        let cells = Vec::from_iter(self.row.iter().map(|it| &it[usize::from(unguarded(it))..]));
        let puzzle = symbols::squeeze(columns.puzzle_cells(&cells).next().unwrap_or_default());

        let swallows_rows = |cell: &&str| {
            let mut later_lines = cell.lines().skip(1);
            later_lines.any(|line| {
                let is_like = |it: &str| it.len() == puzzle.len() && symbols::is_grid(it);
                line.split(DELIMITERS).any(is_like)
            })
        };
        if self.row.as_slice().contains('\n') && cells.iter().any(swallows_rows) {
            return Err(collector.fatal(line, "a quote is not closed, and hides the rows after it"));
        }
        if !symbols::is_grid(&puzzle)
            && !columns.puzzle_cells(&cells).any(holds_grid)
            && account_for(line, &cells, columns.names(), collector)
        {
            return Ok(true);
        }
        let first = cells.first().map_or("", |cell| cell.trim_start());
        if symbols::is_comment(first)
            && columns.puzzle_cells(&cells).any(|it| it.trim_start() == first)
        {
            collector.comment(line, first.trim_start_matches(['#', '%', '/']));
            return Ok(true);
        }

        // In a row that has lost or gained a field, the solution may have slid into this column.
        let (count, expected) = (cells.len(), columns.names().len());
        if count != expected
            && looks::is_full(&puzzle)
            && cells.iter().any(|it| looks::is_puzzle(it))
        {
            let cause = format!("this row has {count} fields, where the header has {expected}");
            return collector.fault(line, cause).map(|()| true);
        }
        columns.hand_over(line, &cells, collector).map(|()| true)
    }
}

/// Whether a row without a puzzle is plainly meant to have none.
fn account_for(line: u64, cells: &[&str], names: &[String], collector: &mut Collector) -> bool {
    let first = cells.first().map_or("", |cell| cell.trim_start());
    if symbols::is_comment(first) {
        collector.comment(line, &cells.join(" "));
    } else if is_qqwing_sentence(first) {
        collector.pass_over(line, first);
    } else {
        let same = |(cell, name): (&&str, &String)| is_same(cell, name);
        let repeats_header = cells.len() == names.len() && cells.iter().zip(names).all(same);
        return repeats_header || cells.iter().all(|cell| symbols::plain(cell).trim().is_empty());
    }
    true
}
