//! What a file's lines leave open one by one, and settle together.

use sudoku_press_core::Size;

use super::canvas;
use super::labels::Labels;
use super::row::{self, RowCells};
use super::sheet::SheetWindow;
use crate::read::symbols::{self, fits, is_blank};

/// How many lines are looked at to learn them.
const SAMPLE_LINES: usize = 400;

#[derive(Default)]
pub struct Conventions {
    pub labels: Labels,
    /// Whether any row is as wide as only those of overlapping grids are.
    pub has_wide_rows: bool,
    window: Option<SheetWindow>,
    /// The blanks seen beside digits. Without digits, `-` and `*` draw rules unless they are here.
    blanks: Vec<u8>,
    /// Whether 16 cells are a row of a 16×16, and not a whole 4×4.
    sixteen_is_row: bool,
    /// The size that most rows have, which tells how many cells an empty frame has.
    usual_size: Option<Size>,
}

impl Conventions {
    pub fn of(sample: &str, size: Option<Size>) -> Self {
        let plain = Vec::from_iter(sample.lines().take(SAMPLE_LINES).map(symbols::plain));
        let lines = Vec::from_iter(plain.iter().map(|line| &**line));
        let labels = Labels::of(&lines);
        let window = SheetWindow::of(&lines).filter(|_| !labels.are_there());
        let has_wide_rows = lines.iter().any(|line| canvas::is_wide_row(line));
        let mut conventions = Self { labels, has_wide_rows, window, ..Self::default() };
        let rows = Vec::from_iter(
            lines
                .iter()
                .filter_map(|line| conventions.cells(labels.row(line).unwrap_or(line), None)),
        );
        rows.iter().for_each(|cells| conventions.learn(cells));

        let written = || rows.iter().filter(|cells| !cells.iter().all(|&it| is_blank(it)));
        let count = |size: &Size| written().filter(|cells| cells.len() == size.get()).count();
        conventions.usual_size =
            Size::ALL.iter().copied().max_by_key(count).filter(|it| count(it) > 0);
        let sixteens = rows.iter().filter(|cells| cells.len() == Size::Sixteen.get());
        let digits = sixteens.flatten().filter(|&&symbol| !is_blank(symbol));
        let (all, low) =
            (digits.clone().count(), digits.filter(|&&it| fits(it, Size::Four)).count());
        // Three digits in four of a 16×16 are above 4, so one slip in a 4×4 does not decide it.
        conventions.sixteen_is_row = all > 2 * low || size == Some(Size::Sixteen) && all == 0;
        conventions
    }

    /// The cells of `line`, if it is nothing but a row or a whole grid. `size` is what to expect.
    pub fn cells(&self, line: &str, size: Option<Size>) -> Option<RowCells> {
        let by_window = self.window.and_then(|window| window.cells(line));
        let expected = || row::cells_of(line, Some(size.or(self.usual_size)?));
        by_window.or_else(expected).or_else(|| row::cells_of(line, size))
    }

    /// Whether `line` is a row of a sheet that cannot be read.
    pub fn is_scattered(&self, line: &str) -> bool {
        self.window.is_some_and(|it| {
            it.is_too_wide && it.cells(line).is_some_and(|cells| !cells.trim_ascii().is_empty())
        })
    }

    /// How many columns further left the grids of a sheet might begin.
    pub fn slack(&self) -> usize {
        self.window.map_or(0, |window| window.slack)
    }

    pub fn learn(&mut self, cells: &[u8]) {
        if cells.iter().any(|&symbol| !is_blank(symbol)) {
            for &symbol in cells {
                if is_blank(symbol) && !self.blanks.contains(&symbol) {
                    self.blanks.push(symbol);
                }
            }
        }
    }

    /// Whether `cells` draw a rule or a gap.
    pub fn is_rule(&self, cells: &[u8]) -> bool {
        let is_empty_line = Size::new(cells.len()).is_none() && cells.iter().all(|&it| it == b' ');
        is_empty_line
            || cells.iter().all(|symbol| is_blank(*symbol))
                && cells.iter().any(|it| b"-*_ ".contains(it) && !self.blanks.contains(it))
    }

    /// The size of the grid that `cells` are a row of, unless they are a whole grid.
    pub fn row_size(&self, cells: &[u8], line: &str) -> Option<Size> {
        let is_framed = line.trim_start().starts_with('|');
        Size::new(cells.len())
            .filter(|&size| size != Size::Sixteen || self.sixteen_is_row || is_framed)
    }
}
