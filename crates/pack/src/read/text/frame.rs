//! What the bars and gaps of a drawn row show: where its cells are, and how wide its boxes.

use sudoku_press_core::Size;

use crate::read::symbols::is_blank;

/// How a box of `w` cells may be spaced: the characters before its first cell, those from one cell
/// to the next, and those after its last.
const SPACINGS: [[usize; 3]; 6] =
    [[1, 2, 1], [0, 2, 0], [0, 1, 0], [1, 3, 1], [1, 2, 0], [0, 2, 1]];

/// A row between bars, read by position so that a space can be a blank. `size` is what to expect.
pub fn framed(line: &str, size: Option<Size>) -> Option<Vec<u8>> {
    let sizes = || {
        Size::ALL.iter().map(|it| it.get()).filter(|&it| size.is_none_or(|size| size.get() == it))
    };
    // Beside a visible blank, a space is only spacing.
    let is_row = |cells: &Vec<u8>| {
        !(cells.contains(&b' ') && cells.iter().any(|&c| c != b' ' && is_blank(c)))
    };
    let by_boxes = |text: &str| {
        let parts = Vec::from_iter(text.split('|'));
        let widths =
            || sizes().filter(|side| side % parts.len() == 0).map(|side| side / parts.len());
        let layouts = SPACINGS.into_iter().flat_map(|it| widths().map(move |width| (width, it)));
        layouts
            .filter(|it| it.0 > 1)
            .filter_map(|(width, it)| in_boxes(&parts, width, it))
            .find(is_row)
    };
    if !line.contains('|') {
        return None;
    }
    let inside = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let by_cells = || sizes().filter_map(|side| in_cells(line.trim(), side)).find(is_row);
    inside.and_then(by_boxes).or_else(by_cells).or_else(|| by_boxes(line))
}

/// The cells of `parts`, which are the texts of boxes of `width` cells.
fn in_boxes(parts: &[&str], width: usize, [before, step, after]: [usize; 3]) -> Option<Vec<u8>> {
    let length = before + step * (width - 1) + 1 + after;
    let mut cells = Vec::new();
    for (number, part) in parts.iter().enumerate() {
        // Without an outer frame, nothing need come before the first cell or after the last.
        let lacking = length.checked_sub(part.len())?;
        let is_last = number + 1 == parts.len();
        if parts.len() < 2 || lacking > 0 && !is_last && (number, lacking) != (0, before) {
            return None;
        }
        let padded = if is_last { format!("{part:length$}") } else { format!("{part:>length$}") };
        for (place, symbol) in padded.bytes().enumerate() {
            if place.checked_sub(before).is_some_and(|it| it % step == 0 && it / step < width) {
                cells.push(symbol);
            } else if symbol != b' ' {
                return None;
            }
        }
    }
    Some(cells)
}

/// A row with three characters to a cell, and a wall or a space between any two.
fn in_cells(line: &str, side: usize) -> Option<Vec<u8>> {
    let (cells, []) = line.strip_prefix('|')?.as_bytes().as_chunks() else { return None };
    let cell = |it: &[u8; 4]| match *it {
        [b' ', symbol, b' ', b'|' | b':' | b' '] if symbol != b'|' => Some(symbol),
        _ => None,
    };
    cells.iter().map(cell).collect::<Option<Vec<u8>>>().filter(|cells| cells.len() == side)
}

/// What parts the cells of one row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Walls {
    /// How many cells each of its groups has, where it has equal groups.
    pub box_width: Option<usize>,
    /// A bit for each cell that a bar follows, where any cell might have one.
    pub bars: Option<u16>,
    /// How many commas, semicolons and tabs it has.
    pub delimiters: usize,
}

impl Walls {
    pub fn of(line: &str, side: usize) -> Self {
        let (delimiters, line) = (line.matches([',', ';', '\t']).count(), line.trim());
        let count = |mark: &dyn Fn(&str) -> Vec<&str>| {
            mark(line).iter().filter(|it| !it.trim().is_empty()).count()
        };
        let groups = if line.trim_matches(['|', '!']).contains(['|', '!']) {
            line.trim_matches(['|', '!']).split(['|', '!']).filter(|it| !it.is_empty()).count()
        } else if line.contains("  ") {
            count(&|line| line.split("  ").collect())
        } else {
            count(&|line| line.split(' ').collect())
        };
        let bar = |cell: usize| u16::from(line.as_bytes()[4 * cell + 4] == b'|') << cell;
        Self {
            delimiters,
            box_width: ((2..side).contains(&groups) && side.is_multiple_of(groups))
                .then(|| side / groups),
            bars: in_cells(line, side).map(|_| (0..side).map(bar).sum()),
        }
    }
}

/// A drawn line, and the words that stand beside it.
pub fn split_beside(line: &str) -> Option<(&str, &str)> {
    let starts_words = |&(at, _): &(usize, char)| {
        let (drawn, rest) = line.split_at(at);
        let is_parted = drawn.ends_with("  ")
            || drawn.ends_with('\t')
            || drawn.trim_end().ends_with(['|', '+']);
        let word = rest.trim_start_matches(['<', '-', '=', '#', '(', '*', '/', ' ']);
        is_parted
            && drawn.trim().len() >= 9
            && !rest.starts_with(' ')
            && word.chars().take(2).filter(|it| it.is_alphabetic()).count() == 2
            && !rest.contains('|')
    };
    // No row is longer than this.
    line.char_indices().take(120).find(starts_words).map(|(at, _)| line.split_at(at))
}
