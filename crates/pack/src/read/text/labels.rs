//! The numbers and letters that label the rows and columns of a grid.

use sudoku_press_core::Size;

use super::row::{cells_of, is_drawing, marks_of};

/// Letters are counted from here, so that none follows a number.
const FIRST_LETTER: u32 = 1000;

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;|:)".contains(symbol)
}

/// The place that a label such as `3`, `r3` or `C` has in its sequence.
fn ordinal(label: &str) -> Option<u32> {
    let label = label.trim_matches('"').trim_end_matches(".0").to_ascii_lowercase();
    match *label.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(FIRST_LETTER + u32::from(letter - b'a')),
        _ => label.trim_start_matches(['r', 'o', 'w', 'c', 'l', 'v', '_']).parse().ok(),
    }
}

fn is_first(ordinal: u32) -> bool {
    matches!(ordinal, 0 | 1 | 9 | FIRST_LETTER)
}

/// Rows may count down, as on a chessboard. Many leave out I, as it looks like 1.
fn follows(next: u32, last: u32) -> bool {
    next.abs_diff(last) == 1 || [last, next] == [FIRST_LETTER + 7, FIRST_LETTER + 9]
}

/// The ordinal of the label that `line` begins with, and the rest of it.
fn split(line: &str) -> Option<(u32, &str)> {
    let line = line.trim_start_matches([' ', '|']);
    let line = ["Row ", "row ", "ROW "].iter().find_map(|it| line.strip_prefix(it)).unwrap_or(line);
    let (label, rest) = line.split_at(line.find(is_separator)?);
    let rest = rest.strip_prefix([',', ';', '\t', ':', ')']).unwrap_or(rest);
    Some((ordinal(label)?, rest))
}

/// How many columns `line` labels, if it does nothing else.
fn ruler_length(line: &str) -> Option<usize> {
    let tokens =
        Vec::from_iter(line.split(is_separator).filter(|it| !it.trim_matches('"').is_empty()));
    let run = |ordinals: Option<Vec<u32>>| {
        let is_run = |all: &Vec<u32>| {
            all.len() >= 4 && is_first(all[0]) && all.is_sorted_by(|&a, &b| b > a && follows(b, a))
        };
        ordinals.filter(is_run).map(|all| all.len())
    };
    run(tokens.iter().map(|token| ordinal(token)).collect())
        .or_else(|| run(tokens.concat().chars().map(|it| ordinal(&it.to_string())).collect()))
}

/// Which labels the grids of a file have.
#[derive(Clone, Copy, Default)]
pub struct Labels {
    /// How many cells follow the label of each row.
    row_length: Option<usize>,
    has_rulers: bool,
}

impl Labels {
    pub fn of(sample: &[&str]) -> Self {
        let lines = Vec::from_iter(sample.iter().copied().filter(|line| {
            !is_drawing(line) || cells_of(line, None).is_some_and(|_| !line.contains("--"))
        }));
        let row_length = (0..lines.len()).find_map(|start| labelled_rows(&lines[start..]));
        // A full row may look like a ruler, so it takes a whole grid below to make it one.
        let is_above_grid = |start: usize| {
            ruler_length(lines[start]).is_some_and(|length| {
                let is_row =
                    |line: &&&str| cells_of(line, None).is_some_and(|it| it.len() == length);
                let rows = lines[start + 1..]
                    .iter()
                    .take_while(is_row)
                    .take_while(|it| **it != lines[start]);
                let is_alone = start == 0 || !is_row(&&lines[start - 1]);
                is_alone && rows.count() == length
            })
        };
        Self { row_length, has_rulers: row_length.is_some() || (0..lines.len()).any(is_above_grid) }
    }

    pub fn are_there(self) -> bool {
        self.has_rulers
    }

    /// `line` without its label, if it is a row that has one.
    pub fn row(self, line: &str) -> Option<&str> {
        let length = self.row_length?;
        let (ordinal, rest) = split(line)?;
        // The label may stand on both sides.
        let once = rest
            .trim_end()
            .rsplit_once(is_separator)
            .filter(|it| self::ordinal(it.1) == Some(ordinal));
        [Some(rest), once.map(|it| it.0)]
            .into_iter()
            .flatten()
            .find(|it| row_length(it) == Some(length))
    }

    pub fn is_ruler(self, line: &str) -> bool {
        self.has_rulers && self.row(line).is_none() && ruler_length(line).is_some()
    }

    /// Whether a ruler can be told from a row without knowing where it stands.
    pub fn label_rows(self) -> bool {
        self.row_length.is_some()
    }
}

fn row_length(line: &str) -> Option<usize> {
    marks_of(line).map(|it| it.len()).or_else(|| Some(cells_of(line, None)?.len()))
}

/// How many cells each row has, if `lines` begin with a grid or a list whose rows are labelled.
fn labelled_rows(lines: &[&str]) -> Option<usize> {
    let (first, rest) = split(lines.first()?).filter(|(ordinal, _)| is_first(*ordinal))?;
    let shorter = || row_length(rest.trim_end().rsplit_once(is_separator)?.0);
    let length = row_length(rest).or_else(shorter)?;
    let labels = Labels { row_length: Some(length), has_rulers: false };
    let mut last = first;
    let is_next = |line: &&&str| {
        labels
            .row(line)
            .and(split(line))
            .is_some_and(|(next, _)| follows(next, std::mem::replace(&mut last, next)))
    };
    let count = 1 + lines[1..].iter().take_while(is_next).count();
    let is_labelled = if Size::new(length).is_some() {
        // Nine rows that begin with 1 to 8 are not eight with labels.
        let goes_on = lines.get(count).is_some_and(|it| {
            row_length(it) == Some(length + 1)
                && ruler_length(it).is_none()
                && split(it).is_none_or(|(next, _)| next != first)
        });
        (count.is_multiple_of(length) || count > 3 * length) && !goes_on
    } else {
        rest.contains([',', ';', '\t']) && row_length(lines[0]).is_none()
    };
    is_labelled.then_some(length)
}
