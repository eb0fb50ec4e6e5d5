//! One line as cells: a row of a grid, a whole grid, or a rule that only looks like one.

use sudoku_press_core::Size;

use crate::read::symbols::{self, fits, is_blank};

/// How many lines are looked at to learn a file's conventions.
const SAMPLE_LINES: usize = 400;

/// The symbols of a line, one for each cell. A cell with nothing in it is a space.
pub type RowCells = Vec<u8>;

/// What a file's lines leave open one by one, and settle together.
pub struct Conventions {
    /// The blanks seen beside digits. Without digits, `-` and `*` draw rules unless they are here.
    blanks: Vec<u8>,
    /// Whether 16 cells are a row of a 16×16, and not a whole 4×4.
    sixteen_is_row: bool,
}

impl Conventions {
    pub fn of(sample: &str, size: Option<Size>) -> Self {
        let mut conventions = Self { blanks: Vec::new(), sixteen_is_row: false };
        let (mut low, mut high) = (0, 0);
        for line in sample.lines().take(SAMPLE_LINES) {
            let Some(cells) = cells_of(&symbols::plain(line), None) else { continue };
            conventions.learn(&cells);
            if cells.len() == Size::Sixteen.get() {
                let digits = cells.iter().filter(|&&symbol| !is_blank(symbol));
                low += digits.clone().filter(|&&symbol| fits(symbol, Size::Four)).count();
                high += digits.filter(|&&symbol| !fits(symbol, Size::Four)).count();
            }
        }
        // Three digits in four of a 16×16 are above 4, so one slip in a 4×4 does not decide it.
        conventions.sixteen_is_row = high > low || size == Some(Size::Sixteen) && low + high == 0;
        conventions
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
        cells.iter().all(|symbol| is_blank(*symbol))
            && cells.iter().any(|it| b"-*_ ".contains(it) && !self.blanks.contains(it))
    }

    /// The size of the grid that `cells` are a row of, unless they are a whole grid.
    pub fn row_size(&self, cells: &[u8], line: &str) -> Option<Size> {
        let is_framed = line.trim_start().starts_with('|');
        Size::new(cells.len())
            .filter(|&size| size != Size::Sixteen || self.sixteen_is_row || is_framed)
    }
}

/// Whether `line` is only what frames are drawn with.
pub fn is_drawing(line: &str) -> bool {
    let is_stroke = |c| "-+=|*_~".contains(c);
    let is_corner = |c: char| ".:'`,;\"!".contains(c) || c.is_whitespace();
    line.chars().all(|c| is_stroke(c) || is_corner(c)) && line.matches('.').count() <= 5
}

/// The cells of `line`, if it is nothing but a row or a whole grid. `size` is what to expect.
pub fn cells_of(line: &str, size: Option<Size>) -> Option<RowCells> {
    let is_usable = |cells: &RowCells| {
        let fit = |size: Size| cells.iter().all(|&symbol| fits(symbol, size));
        // A digit that is too high for its row is for the grid's parser to name.
        Size::new(cells.len()).is_some_and(|size| fit(size.max(Size::Nine)))
            || Size::from_cell_count(cells.len()).is_some_and(fit)
    };
    let usable = |cells: Option<RowCells>| cells.filter(is_usable);
    usable(framed(line.trim(), size))
        .or_else(|| usable(with_spaces_for_blanks(line)))
        .or_else(|| usable(delimited(line)))
        .or_else(|| usable(spaced(line)))
}

/// A row between bars, read by position so that a space can be a blank.
fn framed(line: &str, size: Option<Size>) -> Option<RowCells> {
    if !line.starts_with('|') {
        return None;
    }
    let in_boxes = |size: Size| {
        let widths = (2..size.get()).filter(move |width| size.get().is_multiple_of(*width));
        let part = |width| format!(" {}|", "c ".repeat(width));
        widths.map(move |width| format!("|{}", part(width).repeat(size.get() / width)))
    };
    let in_regions = |size: Size| format!("|{}", " c ?".repeat(size.get()));
    let sizes = Size::ALL.iter().copied().filter(|&it| size.is_none_or(|size| size == it));
    sizes.clone().flat_map(in_boxes).chain(sizes.map(in_regions)).find_map(|pattern| {
        let pairs = pattern.bytes().zip(line.bytes());
        let matches = pattern.len() == line.len()
            && pairs.clone().all(|(wanted, found)| match wanted {
                b'c' => found != b'|',
                b'?' => b"|: ".contains(&found),
                _ => wanted == found,
            });
        let cells: RowCells =
            pairs.filter(|&(wanted, _)| wanted == b'c').map(|(_, it)| it).collect();
        // Beside a visible blank, a space is only spacing.
        let mixes_blanks = cells.contains(&b' ') && cells.iter().any(|&c| c != b' ' && is_blank(c));
        (matches && !mixes_blanks).then_some(cells)
    })
}

/// A whole grid or a row of nine in which nothing but spaces stand for blanks.
fn with_spaces_for_blanks(line: &str) -> Option<RowCells> {
    let size = Size::from_cell_count(line.len()).or((line.len() == 9).then_some(Size::Nine))?;
    let is_cell = |symbol| symbol == b' ' || !is_blank(symbol) && fits(symbol, size);
    line.bytes().all(is_cell).then(|| line.into())
}

/// Cells between commas, semicolons or tabs, where an empty one is a blank.
fn delimited(line: &str) -> Option<RowCells> {
    let delimiter = [';', ',', '\t'].into_iter().find(|&delimiter| line.contains(delimiter))?;
    let line = line.trim_matches(' ').trim_start_matches('[');
    let line = line.split_once(']').map_or(line, |(cells, _)| cells);
    let mut cells: RowCells = line.split(delimiter).map(symbols::cell).collect::<Option<_>>()?;
    let has_visible_blank = cells.iter().any(|&symbol| symbol != b' ' && is_blank(symbol));
    while cells.last() == Some(&b' ')
        && (has_visible_blank
            || Size::new(cells.len()).or(Size::from_cell_count(cells.len())).is_none())
    {
        cells.pop();
    }
    Some(cells)
}

/// Cells side by side, alone or in equal groups between spaces and bars.
fn spaced(line: &str) -> Option<RowCells> {
    let is_separator = |c: char| c.is_whitespace() || "|!/[]\",;".contains(c);
    let tokens: Vec<&str> = line.split(is_separator).filter(|token| !token.is_empty()).collect();
    let length = tokens.first()?.len();
    let alone: Option<RowCells> = tokens.iter().map(|token| symbols::cell(token)).collect();
    // Short of twelve cells, `12` is two of them.
    alone
        .filter(|cells| cells.len() >= 12 || cells.iter().all(u8::is_ascii_digit) && length == 1)
        .or_else(|| {
            let is_list_of_grids =
                length >= symbols::MIN_CELLS && ![1, length].contains(&tokens.len());
            let are_equal = tokens.iter().all(|token| token.len() == length);
            (are_equal && !is_list_of_grids).then(|| tokens.concat().into())
        })
}
