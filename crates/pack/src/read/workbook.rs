//! Workbooks in xlsx. Each sheet becomes the csv that a spreadsheet would save, and is read as that.

use std::error::Error;
use std::fs::File;
use std::io::{BufReader, Seek};

use calamine::{DataRef, Reader as _, SheetType, Xlsx};
use sudoku_press_common::Result;
use sudoku_press_common::internal::{Text, check_cancel, ensure, error};
use sudoku_press_core::Cancel;
use tempfile::SpooledTempFile;

use super::source::guarded;

const MOST_COLUMNS: u32 = 1024;
/// The format's own limit.
const MOST_ROWS: u32 = 1 << 20;
/// A sheet does not store empty rows, so the last rows of a grid may be missing.
const EMPTY_ROWS_BELOW: u32 = 3;
const SPOOL_BYTES: usize = 1 << 20;

pub struct Workbook {
    xlsx: Xlsx<BufReader<File>>,
    sheets: std::vec::IntoIter<String>,
    cancel: Cancel,
}

impl Workbook {
    pub fn open(file: File, cancel: &Cancel) -> Result<Self> {
        let xlsx = guarded(|| Ok(Xlsx::new(BufReader::new(file))?)).map_err(|_| {
            let what = "a zip archive, or a spreadsheet that is damaged or not xlsx";
            error!(Unreadable: "it is {what}; unpack it, or save it as xlsx or csv")
        })?;
        let sheets =
            xlsx.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        let sheets = Vec::from_iter(sheets.map(|sheet| sheet.name.clone())).into_iter();
        Ok(Self { xlsx, sheets, cancel: cancel.clone() })
    }

    /// The name and the text of the next sheet. Its lines are its rows.
    pub fn next_sheet(&mut self) -> Option<(String, Result<Text<'static>>)> {
        let name = self.sheets.next()?;
        let text = guarded(|| self.as_csv(&name)).map(|csv| Text::new(&[], Box::new(csv)));
        Some((name, text))
    }

    fn as_csv(&mut self, sheet: &str) -> Result<SpooledTempFile, Box<dyn Error>> {
        let mut width = 1;
        self.each_value(sheet, |(_, column), _| {
            width = width.max(column as usize + 1);
            Ok(())
        })?;
        let mut writer = csv::Writer::from_writer(SpooledTempFile::new(SPOOL_BYTES));
        let (mut row, mut cells) = (0, vec![String::new(); width]);
        let mut move_on = |cells: &mut [String], rows: u32| {
            (0..rows).try_for_each(|_| writer.write_record(cells.iter_mut().map(std::mem::take)))
        };
        self.each_value(sheet, |(next_row, column), text| {
            move_on(&mut cells, next_row.checked_sub(row).ok_or("its rows are out of order")?)?;
            (row, cells[column as usize]) = (next_row, text);
            Ok(())
        })?;
        move_on(&mut cells, 1 + EMPTY_ROWS_BELOW)?;
        let mut csv = writer.into_inner().map_err(|it| it.into_error())?;
        csv.rewind()?;
        Ok(csv)
    }

    /// Shows `see` the row, the column and the text of each cell that is not empty.
    fn each_value(
        &mut self,
        sheet: &str,
        mut see: impl FnMut((u32, u32), String) -> Result<(), Box<dyn Error>>,
    ) -> Result<(), Box<dyn Error>> {
        let mut cells = self.xlsx.worksheet_cells_reader(sheet)?;
        while let Some(cell) = cells.next_cell()? {
            check_cancel(&self.cancel)?;
            let (text, (row, column)) = (cell_text(cell.get_value()), cell.get_position());
            if !text.is_empty() {
                ensure!(
                    row < MOST_ROWS && column < MOST_COLUMNS,
                    "it is larger than the limit of {MOST_ROWS} rows and {MOST_COLUMNS} columns"
                );
                see((row, column), text.replace(['\n', '\r'], " "))?;
            }
        }
        Ok(())
    }
}

fn cell_text(value: &DataRef) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::SharedString(text) => (*text).to_owned(),
        // A spreadsheet keeps fifteen digits, so what was typed is lost.
        DataRef::Float(number) if number.abs() >= 1e15 => format!("{number:.5E}"),
        DataRef::Float(number) => number.to_string(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        DataRef::Error(error) => error.to_string(),
    }
}
