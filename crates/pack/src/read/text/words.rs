//! A line that is more than cells: the grids among its words, or what sort of text it is.

use std::borrow::Cow;

use sudoku_press_core::Size;
use sudoku_press_puzzle::Level;

use crate::read::looks::{self, is_full};
use crate::read::symbols;

/// How the sentences begin that qqwing prints between puzzles.
const QQWING_SENTENCES: &[&str] =
    &["The solution to", "There are", "Puzzle has no", "Puzzle is not", "Generated ", "Solved "];

pub fn is_qqwing_sentence(line: &str) -> bool {
    let after_count = line.trim_start_matches(|c: char| c.is_ascii_digit());
    QQWING_SENTENCES.iter().any(|start| line.starts_with(start))
        || after_count.starts_with(" puzzle") && line.trim_end().ends_with(" seconds.")
}

/// Whether `line` is text that people and programs put between puzzles on purpose.
pub fn is_heading(line: &str) -> bool {
    line.ends_with(':')
        || line.contains(": ")
        || line.parse::<Level>().is_ok()
        || is_qqwing_sentence(line)
}

/// Whether `line` is a move as Simple Sudoku saves it, such as `I005` or `E02002`.
pub fn is_move(line: &str) -> bool {
    let digits = line.strip_prefix(['I', 'E']).unwrap_or_default();
    (3..=5).contains(&digits.len()) && digits.bytes().all(|symbol| symbol.is_ascii_digit())
}

/// Whether `line` is a row but for one symbol, or but for its length.
pub fn is_broken_row(line: &str) -> bool {
    let is_cell = |c: char| c.is_ascii_digit() || ".|,;_* \t".contains(c);
    let is_date = line.len() == 10 && line.split('.').map(str::len).eq([2, 2, 4]);
    !is_date && line.len() > 3 && line.chars().filter(|&c| !is_cell(c)).count() <= 1
}

/// Whether a line that begins like a comment is a puzzle with a label, such as `#2,…`.
pub fn is_labelled_puzzle(line: &str, follows_labelled: bool) -> bool {
    let label = line.split([',', ';', '\t', '|']).next().filter(|label| label.len() < line.len());
    let is_numbered =
        line.strip_prefix('#').is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    let is_commented_out = looks::words(line).next().is_some_and(looks::is_long_puzzle);
    (is_numbered || follows_labelled && label.is_some() && !line.starts_with("# "))
        && !is_commented_out
        && looks::words(line).any(looks::is_long_puzzle)
}

/// The givens of a grid in which `+` stands before each digit that a player placed.
fn without_placed(word: &str) -> Option<String> {
    let (givens, rest) = word.split_once('+')?;
    let after_digit =
        |part: &str| Some(format!(".{}", part.strip_prefix(|c: char| c.is_ascii_digit())?));
    let cells =
        givens.to_owned() + &rest.split('+').map(after_digit).collect::<Option<String>>()?;
    (looks::looks_like_grid(&cells) && !symbols::is_ruined_number(word)).then_some(cells)
}

/// `line` with each list in brackets that is meant as a grid, such as `[[0, 5, …], …]`, as one word.
pub fn with_lists_as_words(line: &str) -> Cow<'_, str> {
    let (mut text, mut copied, mut depth, mut start) = (String::new(), 0, 0_usize, 0);
    for (at, bracket) in line.match_indices(['[', ']']) {
        start = if depth == 0 { at } else { start };
        depth = if bracket == "[" { depth + 1 } else { depth.saturating_sub(1) };
        if let Some(cells) = (depth == 0).then(|| cells_of_list(&line[start..=at])).flatten() {
            text.extend([&line[copied..start], " ", &cells, " "]);
            copied = at + 1;
        }
    }
    if copied == 0 { line.into() } else { (text + &line[copied..]).into() }
}

fn cells_of_list(list: &str) -> Option<String> {
    let cells = symbols::squeeze(list).replace(' ', ".");
    let rows =
        list.split(']').map(|row| row.split([',', ' ', '[']).filter(|it| !it.is_empty()).count());
    let rows = Vec::from_iter(rows.filter(|&length| length > 0));
    // Sixteen cells in one list may be a row, and rows of unequal length would shift their cells.
    let is_whole = match rows[..] {
        [length] => length > symbols::MIN_CELLS,
        _ => !symbols::is_grid(&cells) || rows.iter().all(|&length| length == rows.len()),
    };
    (is_whole && looks::looks_like_grid(&cells)).then_some(cells)
}

/// What the words of a line hold.
#[derive(Default)]
pub struct Among<'a> {
    /// A puzzle before its solution; or one that is a broken grid.
    pub grids: Vec<Cow<'a, str>>,
    pub has_moves: bool,
    pub comment: &'a str,
    /// What is left, if it has too much of a puzzle.
    pub unread: Option<String>,
}

pub fn grids_among(line: &str) -> Among<'_> {
    let mut among = Among::default();
    let (line, comment) = line.split_once(" #").unwrap_or((line, ""));
    among.comment = comment;
    let (mut broken, mut others) = (Vec::new(), Vec::new());
    for word in looks::words(line) {
        let word = without_placed(word)
            .inspect(|_| among.has_moves = true)
            .map_or(word.into(), Cow::Owned);
        // Among words, a long number is a seed or an id.
        let is_number = word.len() < 32
            && word.bytes().all(|it| it.is_ascii_digit())
            && line.contains(char::is_alphabetic)
            && line.contains(' ');
        if symbols::is_grid(&word) && looks::looks_like_grid(&word)
            || looks::region_map(&word).is_some()
        {
            among.grids.push(word);
        } else if looks::looks_like_grid(&word) && !is_number || symbols::is_ruined_number(&word) {
            broken.push(word);
        } else {
            others.push(word);
        }
    }
    // An id or a date beside the puzzle may be all digits, but it is shorter.
    let longest = among.grids.iter().map(|grid| grid.len()).max().unwrap_or(0);
    among.grids.retain(|grid| grid.len() == longest || looks::is_long_puzzle(grid));
    let are_full = among.grids.iter().all(|grid| is_full(grid));
    match broken
        .into_iter()
        .find(|word| word.len() * 2 > longest || symbols::is_ruined_number(word))
    {
        Some(word) if word.len() > 2 * longest || are_full => among.grids = vec![word],
        Some(word) => among.unread = Some(word.into_owned()),
        None => {
            among.unread =
                Some(others.join(" ")).filter(|rest| are_full && looks::is_nearly_puzzle(rest));
        }
    }
    if let [first, second] = &among.grids[..]
        && is_full(first)
        && !is_full(second)
    {
        among.grids.reverse();
    }
    among
}

/// Whether `line` only says how large the next grid is, as `9 9` and `9x9` do.
pub fn is_size_line(line: &str) -> bool {
    let sides = line.split_once([' ', 'x', '×']);
    sides.is_some_and(|(rows, columns)| rows == columns.trim() && rows.parse::<Size>().is_ok())
}
