//! Overlapping grids, drawn as they lie. Their rows differ in length, so all are looked at together.

use std::cmp::Reverse;

use sudoku_press_core::Size;

use crate::layouts::Overlap;
use crate::read::symbols::{self, fits, is_blank};

/// More than the text of any canvas.
pub const MOST_BYTES: usize = 16 << 10;

/// Each layout is at its widest in this row, or nearly.
const WIDE_ROW: usize = 6;

/// The canvas at the start of a text.
pub struct FoundCanvas {
    /// How many lines it takes.
    pub length: usize,
    /// Its cells, or its first bad line, from 0, and what is wrong there.
    pub cells: Result<String, (usize, String)>,
    good_rows: usize,
}

/// Whether `line` could be a row of overlapping grids, and of no single one.
pub fn is_wide_row(line: &str) -> bool {
    Overlap::unmistakable().filter_map(|it| cells_of(line, it, WIDE_ROW)).any(|it| is_spread(&it))
}

/// Whether the clues of a row lie too far apart for one grid with empty cells around it.
fn is_spread(cells: &[u8]) -> bool {
    let is_clue = |symbol: &u8| !is_blank(*symbol);
    let ends = cells.iter().position(is_clue).zip(cells.iter().rposition(is_clue));
    ends.is_some_and(|(first, last)| last - first >= Size::Nine.get())
}

/// The canvas that `text` begins with: of the layout that is `told`, or else of the likeliest.
pub fn find(text: &[u8], told: Option<&'static Overlap>) -> Option<FoundCanvas> {
    let others = Overlap::unmistakable().filter(|_| told.is_none());
    let found =
        told.into_iter().chain(others).filter_map(|overlap| read(text, overlap, told.is_some()));
    found.min_by_key(|found| (found.cells.is_err(), Reverse(found.good_rows)))
}

fn read(text: &[u8], overlap: &Overlap, is_told: bool) -> Option<FoundCanvas> {
    let side = overlap.canvas.side;
    let lines = text.split(|&byte| byte == b'\n');
    let mut lines = lines
        .map(|line| symbols::plain(&String::from_utf8_lossy(line)).into_owned())
        .enumerate()
        .peekable();
    lines.next_if(|(_, line)| {
        line.split([' ', 'x', '\t']).filter(|it| !it.is_empty()).eq([&side.to_string(); 2])
    });
    cells_of(&lines.peek().filter(|it| !is_rule(&it.1))?.1, overlap, 0)?;

    let (mut cells, mut length, mut first_bad) = (Vec::new(), 0, None);
    let (mut good_rows, mut has_wide_row) = (0, false);
    for row in 0..side {
        // An empty row of a sheet is a row, where other lines without a cell only part the boxes.
        let next = lines.find(|(_, line)| !is_rule(line) || line.contains([',', ';', '\t']));
        let Some((number, line)) = next.filter(|it| !is_text(&it.1)) else {
            let cause = format!("this {} ends after {row} of its {side} rows", overlap.variant);
            first_bad.get_or_insert((0, cause));
            break;
        };
        length = number + 1;
        if let Some(own) = cells_of(&line, overlap, row) {
            good_rows += 1;
            has_wide_row |=
                row >= WIDE_ROW && (is_spread(&own) || is_told && own.len() > Size::Nine.get());
            cells.extend(own);
        } else {
            let (count, layout) = (columns(overlap, row).count(), overlap.variant);
            let cause =
                format!("this is not row {} of a {layout}, which has {count} cells", row + 1);
            first_bad.get_or_insert((number, cause));
        }
    }
    let cells = first_bad.map_or_else(|| Ok(cells.into_iter().map(char::from).collect()), Err);
    (has_wide_row && good_rows * 3 >= side * 2).then_some(FoundCanvas { length, cells, good_rows })
}

/// Whether `line` is empty, or an edge of boxes.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "+-=|".contains(c))
        && (line.contains(['+', '=']) || line.contains("---") || line.trim().is_empty())
}

/// Whether `line` has too many letters to be a row with a slip.
fn is_text(line: &str) -> bool {
    line.bytes().filter(|&it| it.is_ascii_alphabetic() && !is_blank(it)).count() > 3
}

/// The columns in which `row` has a cell.
fn columns(overlap: &Overlap, row: usize) -> impl Iterator<Item = usize> + Clone {
    (0..overlap.canvas.side).filter(move |&column| overlap.canvas.cell((row, column)).is_some())
}

/// The cells of `line` as that `row`. It may list them alone, fill the places between them with any
/// sign, give each place a field, or stand in our frame.
fn cells_of(line: &str, overlap: &Overlap, row: usize) -> Option<Vec<u8>> {
    let (side, columns) = (overlap.canvas.side, columns(overlap, row));
    // Takes out the symbols at `places`, and refuses a digit anywhere else.
    let pick = |symbols: &[u8], places: &mut dyn Iterator<Item = usize>| {
        let cells = Vec::from_iter(places.map(|at| symbols.get(at).copied().unwrap_or(b' ')));
        let digits = |all: &[u8]| {
            all.iter().filter(|&&it| it.is_ascii_alphanumeric() && !is_blank(it)).count()
        };
        let is_row =
            cells.iter().all(|&it| fits(it, Size::Nine)) && digits(&cells) == digits(symbols);
        is_row.then(|| cells.into_iter().map(|it| if is_blank(it) { b'.' } else { it }).collect())
    };
    let symbols = Vec::from_iter(line.bytes().filter(|it| !b" \t|,;[]\"".contains(it)));
    if symbols.len() == columns.clone().count() {
        pick(&symbols, &mut (0..symbols.len()))
    } else if symbols.len() == side {
        pick(&symbols, &mut { columns })
    } else if line.contains([',', ';', '\t']) {
        let fields: Option<Vec<u8>> = line.split([',', ';', '\t']).map(symbols::cell).collect();
        pick(&fields.filter(|all| all.len() >= side)?, &mut { columns })
    } else {
        // Only where spaces are the blanks can a row in a frame show too few cells.
        let is_framed = line.trim_end().len() == in_frame(columns.clone().last()?) + " |".len() + 1
            && !symbols.iter().any(|&it| is_blank(it));
        pick(line.as_bytes(), &mut columns.map(in_frame)).filter(|_| is_framed)
    }
}

/// How far into a line of our txt the cell of `column` stands.
fn in_frame(column: usize) -> usize {
    2 * (1 + column + column / Size::Nine.box_width())
}
