//! Rows that pile up to a grid.

use sudoku_press_common::Result;
use sudoku_press_core::Size;

use super::row::RowCells;

/// The rows of a grid that is not finished, or not yet known to be.
pub struct Stack {
    pub size: Size,
    /// Each row with its line.
    rows: Vec<(u64, RowCells)>,
    /// How many rows came before the last gap that is not between two bands.
    odd_gap: Option<usize>,
    is_spoilt: bool,
}

impl Stack {
    pub fn new(size: Size, line: u64, row: RowCells) -> Self {
        Self { size, rows: vec![(line, row)], odd_gap: None, is_spoilt: false }
    }

    pub fn push(&mut self, line: u64, row: RowCells) {
        self.rows.push((line, row));
    }

    /// Counts a broken row, so that the rows after it do not start a grid of their own.
    ///
    /// Returns whether there was one before.
    pub fn spoil(&mut self, line: u64) -> bool {
        self.push(line, RowCells::new());
        std::mem::replace(&mut self.is_spoilt, true)
    }

    pub fn is_spoilt(&self) -> bool {
        self.is_spoilt
    }

    /// Notes an empty line or a rule.
    pub fn gap(&mut self) {
        if !self.rows.len().is_multiple_of(self.size.box_height()) {
            self.odd_gap = Some(self.rows.len());
        }
    }

    pub fn line(&self) -> u64 {
        self.rows.first().map_or(0, |(line, _)| *line)
    }

    pub fn is_full(&self) -> bool {
        self.rows.len() == self.size.get()
    }

    /// Whether nothing at all was written in any cell, as in the empty rows of a spreadsheet.
    pub fn is_unwritten(&self) -> bool {
        self.rows.iter().all(|(_, row)| row.iter().all(|&symbol| symbol == b' '))
    }

    /// Cuts off the rows after an odd gap.
    ///
    /// When a full stack with such a gap runs straight on into another row, the gap was the end
    /// of a grid that had lost a row.
    pub fn split_at_odd_gap(&mut self) -> Option<Self> {
        let rows = self.rows.split_off(self.odd_gap.take()?);
        Some(Self { size: self.size, rows, odd_gap: None, is_spoilt: false })
    }

    /// All the cells, or why they are not a grid.
    pub fn cells(&self) -> Result<String, String> {
        if !self.is_full() {
            let (count, size) = (self.rows.len(), self.size);
            let last = self.rows.last().map_or(0, |(line, _)| *line);
            return Err(format!(
                "this grid of {size} columns ends after {count} of its {size} rows, at line {last}"
            ));
        }
        Ok(self.rows.iter().flat_map(|(_, row)| row).copied().map(char::from).collect())
    }
}
