//! Rows that pile up to a grid.

use sudoku_press_core::{BoxSize, Digit, DigitSet, Size};

use super::frame::Walls;
use super::row::RowCells;
use crate::marks::PencilMarks;

/// One line of a grid.
#[derive(Default)]
pub struct GridRow {
    pub line: u64,
    /// A broken row has none.
    pub cells: RowCells,
    pub marks: Option<Vec<DigitSet>>,
    pub walls: Walls,
    pub has_label: bool,
    /// Whether an empty line or a rule is below it.
    pub has_gap: bool,
}

impl GridRow {
    pub fn of_marks(line: u64, marks: Vec<DigitSet>) -> Self {
        let cells = PencilMarks(marks.clone()).filled().into_bytes();
        Self { line, cells, marks: Some(marks), ..Self::default() }
    }

    /// Whether nothing at all is written in it, as in the empty rows of a spreadsheet.
    pub fn is_unwritten(&self) -> bool {
        !self.cells.is_empty() && self.cells.iter().all(|&symbol| symbol == b' ')
    }

    fn candidates(&self) -> Vec<DigitSet> {
        let cell =
            |&it: &u8| Digit::from_symbol(it.into()).map_or(Size::Nine.digits(), DigitSet::of);
        self.marks.clone().unwrap_or_else(|| self.cells.iter().map(cell).collect())
    }
}

/// Where a grid lies in a stack: below so many rows, and so many columns left of its cells.
#[derive(Clone, Copy)]
pub struct Alignment {
    pub above: usize,
    left: usize,
}

/// The rows of a grid that is not finished, or not yet known to be.
///
/// An unwritten row at the top may be the grid's own, or may only part it from what is above.
pub struct Stack {
    pub size: Size,
    pub rows: Vec<GridRow>,
    /// Whether the first row is unwritten and follows a title or a grid, so is likely no row of this.
    starts_apart: bool,
}

impl Stack {
    pub fn new(size: Size, follows_something: bool, first: GridRow) -> Self {
        Self { size, starts_apart: follows_something && first.is_unwritten(), rows: vec![first] }
    }

    pub fn push(&mut self, row: GridRow) {
        self.rows.push(row);
        if self.unwritten_above() > self.size.get() {
            self.rows.remove(0);
        }
    }

    fn unwritten_above(&self) -> usize {
        self.rows.iter().take_while(|row| row.is_unwritten()).count()
    }

    /// Counts a broken row, so that the rows after it do not start a grid of their own.
    ///
    /// Returns whether there was one before.
    pub fn spoil(&mut self, line: u64) -> bool {
        let was_spoilt = self.is_spoilt();
        self.push(GridRow { line, ..GridRow::default() });
        was_spoilt
    }

    pub fn is_spoilt(&self) -> bool {
        self.rows.iter().any(|row| row.cells.is_empty())
    }

    /// Notes an empty line or a rule.
    pub fn gap(&mut self) {
        if let Some(row) = self.rows.last_mut() {
            row.has_gap = true;
        }
    }

    pub fn is_unwritten(&self) -> bool {
        self.rows.iter().all(GridRow::is_unwritten)
    }

    /// Whether it has the rows for its likeliest alignment.
    pub fn is_full(&self) -> bool {
        !self.is_unwritten() && self.rows.len() >= usize::from(self.starts_apart) + self.size.get()
    }

    /// Whether it has the rows for every alignment.
    pub fn is_complete(&self) -> bool {
        self.rows.len() >= self.unwritten_above() + self.size.get()
    }

    /// Cuts off the rows after a gap that is not between two bands.
    ///
    /// When a full stack with such a gap runs straight on into another row, the gap was the end
    /// of a grid that had lost a row.
    pub fn split_at_odd_gap(&mut self) -> Vec<GridRow> {
        let height = self.drawn_box(0).map_or(self.size.box_height(), BoxSize::rows);
        let is_odd = |&count: &usize| self.rows[count - 1].has_gap && count % height != 0;
        let odd = (1..self.rows.len()).rev().find(is_odd).filter(|_| self.unwritten_above() == 0);
        odd.map(|count| self.rows.split_off(count)).unwrap_or_default()
    }

    /// The ways in which the rows hold a grid, the likeliest first. It may begin up to `slack`
    /// columns further left, as far as its last columns are unwritten.
    pub fn alignments(&self, slack: usize) -> Vec<Alignment> {
        let unwritten = |row: &GridRow| row.cells.len() - row.cells.trim_ascii_end().len();
        let slack = self.rows.iter().map(unwritten).fold(slack, usize::min);
        let fits = |above: &usize| above + self.size.get() <= self.rows.len();
        let tops = (0..=self.unwritten_above()).filter(fits);
        let mut all = Vec::from_iter(
            tops.flat_map(|above| (0..=slack).map(move |left| Alignment { above, left })),
        );
        all.sort_by_key(|it| (it.above.abs_diff(self.starts_apart.into()), slack - it.left));
        all
    }

    fn rows_below(&self, above: usize) -> &[GridRow] {
        &self.rows[above..self.rows.len().min(above + self.size.get())]
    }

    /// The symbol of each cell, or its pencil marks.
    pub fn cells(&self, Alignment { above, left }: Alignment) -> String {
        let rows = self.rows_below(above);
        if rows.iter().any(|row| row.marks.is_some()) {
            return PencilMarks(rows.iter().flat_map(GridRow::candidates).collect()).to_string();
        }
        let mut cells = Vec::from_iter(rows.iter().map(|row| row.cells.clone()));
        cells.iter_mut().for_each(|row| row.rotate_right(left));
        cells.concat().into_iter().map(char::from).collect()
    }

    /// Why it holds no grid, and the line where it begins.
    pub fn shortfall(&self) -> (u64, String) {
        let (rows, size) = (&self.rows[usize::from(self.starts_apart)..], self.size);
        let [first, last] = [rows.first(), rows.last()].map(|row| row.map_or(0, |it| it.line));
        let count = rows.len();
        (
            first,
            format!(
                "this grid of {size} columns ends after {count} of its {size} rows, at line {last}"
            ),
        )
    }

    /// The boxes that its bars and gaps show, unless they show none or disagree.
    pub fn drawn_box(&self, above: usize) -> Option<BoxSize> {
        let (rows, side) = (self.rows_below(above), self.size.get());
        let mut widths =
            rows.iter().filter(|row| !row.is_unwritten()).map(|row| row.walls.box_width);
        let width = widths.next()?.filter(|&first| widths.all(|it| it == Some(first)));
        let gaps = Vec::from_iter((1..rows.len()).filter(|count| rows[count - 1].has_gap));
        let height = match gaps[..] {
            _ if gaps.is_empty() || gaps.len() + 1 == side => side / width?,
            [first, ..] if gaps.iter().copied().eq((first..side).step_by(first)) => first,
            _ => return None,
        };
        BoxSize::new(height, width.unwrap_or(side / height)).filter(|it| it.size() == self.size)
    }

    /// The line of a row with more fields than the others, where an empty field is a blank. Its
    /// last may be a stray delimiter, or a cell that another has pushed out.
    pub fn overlong_row(&self, above: usize) -> Option<u64> {
        let rows = || self.rows_below(above).iter().filter(|row| row.walls.delimiters > 0);
        let fewest = rows().map(|row| row.walls.delimiters).min()?;
        let has_empty_fields = rows().any(|row| row.cells.contains(&b' '));
        Some(rows().find(|row| has_empty_fields && row.walls.delimiters > fewest)?.line)
    }

    pub fn has_uneven_walls(&self) -> bool {
        let bars = self.rows.iter().map(|row| row.walls.bars).collect::<Option<Vec<_>>>();
        bars.is_some_and(|bars| bars.iter().any(|&it| it != bars[0]))
    }
}
