//! One line as cells: a row of a grid, or a whole grid.

use sudoku_press_core::{DigitSet, Size};

use super::frame::framed;
use crate::layouts::size_of_count;
use crate::read::symbols::{self, fits, is_blank};

/// The symbols of a line, one for each cell. A cell with nothing in it is a space.
pub type RowCells = Vec<u8>;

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
            || size_of_count(cells.len()).is_some_and(fit)
    };
    let usable = |cells: Option<RowCells>| cells.filter(is_usable);
    usable(framed(line, size))
        .or_else(|| usable(with_spaces_for_blanks(line)))
        .or_else(|| usable(delimited(line)))
        .or_else(|| usable(spaced(line)))
}

/// A whole grid or a row of nine in which nothing but spaces stand for blanks.
fn with_spaces_for_blanks(line: &str) -> Option<RowCells> {
    let size = size_of_count(line.len()).or((line.len() == 9).then_some(Size::Nine))?;
    let is_cell = |symbol| symbol == b' ' || !is_blank(symbol) && fits(symbol, size);
    line.bytes().all(is_cell).then(|| line.into())
}

/// Cells between commas, semicolons or tabs, where an empty one is a blank.
fn delimited(line: &str) -> Option<RowCells> {
    let delimiter = [';', ',', '\t'].into_iter().find(|&delimiter| line.contains(delimiter))?;
    let line = line.trim_matches(' ').trim_start_matches('[');
    let (line, rest) = line.split_once(']').unwrap_or((line, ""));
    if rest.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let mut cells: RowCells = line.split(delimiter).map(symbols::cell).collect::<Option<_>>()?;
    let has_visible_blank = cells.iter().any(|&symbol| symbol != b' ' && is_blank(symbol))
        && !cells.trim_ascii_end().contains(&b' ');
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
    let is_padded =
        |token: &&str| token.len() == 2 && !token.starts_with(|c: char| matches!(c, '1'..='9'));
    let are_spelt_out = tokens.len() >= 4 && tokens.iter().any(|token| token.len() > 2);
    let are_padded = tokens.len() >= 6 && tokens.iter().all(is_padded);
    alone
        .filter(|cells| {
            cells.len() >= 12
                || are_padded
                || are_spelt_out
                || cells.iter().all(u8::is_ascii_digit) && length == 1
        })
        .or_else(|| {
            let is_list_of_grids =
                length >= symbols::MIN_CELLS && ![1, length].contains(&tokens.len());
            let are_equal = tokens.iter().all(|token| token.len() == length);
            (are_equal && !is_list_of_grids).then(|| tokens.concat().into())
        })
}

/// The cells of a row or a grid of pencil marks, as forums print them: lists of rising digits.
pub fn marks_of(line: &str) -> Option<Vec<DigitSet>> {
    // Between bars, a cell may be flagged with a sign or a letter.
    let most_flags = if line.contains('|') { 2 } else { 0 };
    let tokens = line.split(|c: char| c.is_whitespace() || "|,;:{}[]()".contains(c));
    symbols::candidate_lists(tokens.filter(|it| !it.is_empty()), most_flags)
        .filter(|cells| [9, 81].contains(&cells.len()))
}
