//! Grids that stand somewhere in a spreadsheet, with empty columns around them.

use sudoku_press_core::Size;

use super::row::RowCells;
use crate::read::symbols::{self, fits};

/// The columns of a sheet in which its grids stand.
#[derive(Clone, Copy)]
pub struct SheetWindow {
    delimiter: char,
    start: usize,
    length: usize,
    /// How many columns further left they might begin, since their last columns are empty.
    pub slack: usize,
    /// Whether it is wider than its symbols allow one grid to be.
    pub is_too_wide: bool,
}

fn all_cells(line: &str, delimiter: char) -> Option<RowCells> {
    line.contains(delimiter).then(|| line.split(delimiter).map(symbols::cell).collect())?
}

fn is_written(symbol: &u8) -> bool {
    *symbol != b' '
}

impl SheetWindow {
    /// The window of `sample`, unless its rows are those of grids as they stand.
    pub fn of(sample: &[&str]) -> Option<Self> {
        let delimiter = [';', ',', '\t']
            .into_iter()
            .find(|&it| sample.iter().any(|line| all_cells(line, it).is_some()))?;
        let lines = Vec::from_iter(sample.iter().map(|line| all_cells(line, delimiter)));
        let rows = || lines.iter().flatten();
        let width = rows().next()?.len();
        let start = rows().filter_map(|row| row.iter().position(is_written)).min()?;
        let end = 1 + rows().filter_map(|row| row.iter().rposition(is_written)).max()?;
        // A letter may be a slip, so only digits tell the size.
        let holds_all =
            |size: Size| rows().flatten().all(|&it| !it.is_ascii_digit() || fits(it, size));
        let sides = Size::ALL.iter().map(|&size| (size.get(), size));
        let whole = Size::ALL.iter().skip(1).map(|&size| (size.cell_count(), size));
        let mut lengths = sides.chain(whole).filter(|&(_, size)| holds_all(size)).map(|it| it.0);
        let length = lengths.clone().find(|&length| length >= end - start)?;

        let runs = lines.split(|row| !row.as_ref().is_some_and(|row| row.iter().any(is_written)));
        let is_tall = runs.map(<[_]>::len).any(|run| run > length && run % length != 0);
        let is_as_it_stands = lengths.any(|it| it == width || it + 1 == width && end < width)
            && (start == 0 || length != end - start || is_tall);
        let is_even = rows().all(|row| row.len() == width);
        let extent = end - start;
        let has_only = |size| rows().flatten().all(|&it| fits(it, size));
        let is_too_wide = rows().count() > 3
            && match Size::new(length) {
                // Sixteen cells of small digits are a whole 4×4.
                Some(size) => {
                    size > Size::Nine
                        && has_only(Size::Nine)
                        && !(length == 16 && has_only(Size::Four))
                }
                None => extent * 8 < length * 7,
            };
        let slack = start.min(length - (end - start));
        // A whole grid in a row begins as far left as it can.
        let (start, slack) =
            if Size::new(length).is_some() { (start, slack) } else { (start - slack, 0) };
        (is_even && (is_too_wide || !is_as_it_stands) && (length == extent || rows().count() > 3))
            .then_some(Self { delimiter, start, length, slack, is_too_wide })
    }

    /// The cells of `line`, if it has nothing outside the window.
    pub fn cells(self, line: &str) -> Option<RowCells> {
        let mut cells = all_cells(line, self.delimiter)?;
        cells.resize(cells.len().max(self.start + self.length), b' ');
        let inside = cells.drain(self.start..self.start + self.length).collect();
        (!cells.iter().any(is_written)).then_some(inside)
    }
}
