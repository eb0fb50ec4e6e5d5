//! What the bars and gaps of a drawn row show: where its cells are, and how wide its boxes.

use sudoku_press_core::Size;

use crate::read::symbols::{self, is_blank};

/// How the cells of a box are spaced.
#[derive(Clone, Copy)]
struct Spacing {
    /// The spaces before its first cell and after its last, and those between two.
    margins: [usize; 2],
    between: usize,
    /// The characters of a cell.
    cell: usize,
}

const SPACINGS: [Spacing; 8] = [
    Spacing { margins: [1, 1], between: 1, cell: 1 },
    Spacing { margins: [0, 0], between: 1, cell: 1 },
    Spacing { margins: [0, 0], between: 0, cell: 1 },
    Spacing { margins: [1, 1], between: 2, cell: 1 },
    Spacing { margins: [1, 0], between: 1, cell: 1 },
    Spacing { margins: [0, 1], between: 1, cell: 1 },
    Spacing { margins: [1, 1], between: 1, cell: 2 },
    Spacing { margins: [0, 0], between: 1, cell: 2 },
];

/// A row between bars, read by position so that a space can be a blank. `size` is what to expect.
pub fn framed(line: &str, size: Option<Size>) -> Option<Vec<u8>> {
    let sizes = || {
        Size::ALL.iter().map(|it| it.get()).filter(|&it| size.is_none_or(|size| size.get() == it))
    };
    // Beside a visible blank, a space is only spacing.
    let is_row = |cells: &Vec<u8>| {
        !(cells.contains(&b' ') && cells.iter().any(|&c| c != b' ' && is_blank(c)))
    };
    let by_boxes = |text: &str, is_open: bool| {
        let parts = Vec::from_iter(text.split('|'));
        let widths =
            || sizes().filter(|side| side % parts.len() == 0).map(|side| side / parts.len());
        let layouts = SPACINGS.into_iter().flat_map(|it| widths().map(move |width| (width, it)));
        layouts
            .filter(|(width, it)| {
                *width > 1 && (it.cell == 1 || width * parts.len() > Size::Nine.get())
            })
            .filter_map(|(width, it)| in_boxes(&parts, width, it, is_open))
            .find(is_row)
    };
    if !line.contains('|') {
        return None;
    }
    let inside = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let by_cells = || sizes().filter_map(|side| in_cells(line.trim(), side)).find(is_row);
    // Without a run of spaces, a short row has more likely lost a cell.
    let is_open = line.contains("   ") || line.ends_with('|');
    inside
        .and_then(|it| by_boxes(it, false))
        .or_else(by_cells)
        .or_else(|| by_boxes(line, is_open && inside.is_none_or(|_| line.starts_with("    "))))
}

/// The cells of `parts`, which are the texts of boxes of `width` cells. Where the row `is_open`,
/// with no outer frame, the spaces at its ends may have been trimmed.
fn in_boxes(parts: &[&str], width: usize, spacing: Spacing, is_open: bool) -> Option<Vec<u8>> {
    let Spacing { margins: [before, after], between, cell } = spacing;
    let length = before + width * (cell + between) - between + after;
    let mut cells = Vec::new();
    for (number, part) in parts.iter().enumerate() {
        let (lacking, is_last) = (length.checked_sub(part.len())?, number + 1 == parts.len());
        let may_lack = is_open && (is_last || (number, lacking) == (0, before));
        if parts.len() < 2 || !part.is_ascii() || lacking > 0 && !may_lack {
            return None;
        }
        let mut text = if is_last { format!("{part:length$}") } else { format!("{part:>length$}") };
        for start in (before..).step_by(cell + between).take(width) {
            let own = start..start + cell;
            cells.push(if cell == 1 {
                text.as_bytes()[start]
            } else {
                symbols::cell(&text[own.clone()])?
            });
            text.replace_range(own, &"  "[..cell]);
        }
        if !text.trim().is_empty() {
            return None;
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
#[derive(Default)]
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
        let groups = if line.trim_matches(['|', '!']).contains(['|', '!']) {
            line.trim_matches(['|', '!']).split(['|', '!']).filter(|it| !it.is_empty()).count()
        } else {
            let gap = if line.contains("  ") { "  " } else { " " };
            line.split(gap).filter(|it| !it.trim().is_empty()).count()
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
        let is_framed = drawn.trim_end().ends_with(['|', '+']) || drawn.ends_with("   ");
        let is_in_sheet =
            drawn.ends_with([',', ';', '\t']) && drawn.matches([',', ';', '\t']).count() >= 9;
        let is_parted = is_framed
            || is_in_sheet
            || drawn.ends_with("  ")
            || drawn.contains(' ') && drawn.ends_with('\t');
        let is_count = |c: char| is_framed && c.is_ascii_digit();
        let word = rest
            .trim_start_matches(['<', '-', '=', '#', '(', '*', '/'])
            .trim_start_matches(is_count)
            .trim_start();
        is_parted
            && drawn.trim().len() >= 9
            && !rest.starts_with(' ')
            && word.starts_with(char::is_alphabetic)
            && word.chars().filter(|it| it.is_alphabetic()).nth(1).is_some()
            && !rest.contains('|')
    };
    // No row is longer than this.
    line.char_indices().take(120).find(starts_words).map(|(at, _)| line.split_at(at))
}
