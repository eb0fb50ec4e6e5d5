//! What a text looks like: a puzzle, a solution, a map of regions, or something nearly a puzzle.

use std::collections::BTreeSet;

use sudoku_press_core::{Shape, Size};

use super::symbols::{MIN_CELLS, fits, is_blank, is_grid, is_ruined_number, squeeze};
use crate::marks::PencilMarks;

/// More digits than a title with a date and a time has.
const MANY_DIGITS: usize = 20;

/// Whether `text` is a grid or, by the look of it, was meant to be one.
pub fn looks_like_grid(text: &str) -> bool {
    let size = if text.len() > 100 { Size::Sixteen } else { Size::Nine };
    let fitting = text.bytes().filter(|&symbol| fits(symbol, size)).count();
    let is_rule = text.bytes().all(|symbol| b"-_* ".contains(&symbol));
    text.len() >= MIN_CELLS && !is_rule && (fitting * 10 >= text.len() * 9 || is_misspelt(text))
}

/// Whether `text` has the length of a grid, and letters or a mistaken blank for its symbols.
fn is_misspelt(text: &str) -> bool {
    let count = |is: fn(&u8) -> bool| text.bytes().filter(is).count();
    let has_few_strays = || {
        let is_stray = |symbol: char| !u8::try_from(symbol).is_ok_and(|it| fits(it, Size::Nine));
        distinct(text, is_stray) <= 2 && count(|it| matches!(it, b'1'..=b'9')) >= 8
    };
    let is_in_letters = || {
        let blanks = count(|&it| b".0_-*".contains(&it));
        blanks * 5 >= text.len()
            && blanks + count(|it| it.is_ascii_alphanumeric() && *it != b'0') == text.len()
    };
    match text.chars().count() {
        36 if text.contains('-') => false,
        36 | 64 | 78..=80 | 82..=84 => has_few_strays(),
        81 => has_few_strays() || is_in_letters() && count(|it| matches!(it, b'1'..=b'9')) == 0,
        625 => is_in_letters(),
        _ => false,
    }
}

/// Whether a value holds a grid, or what is left of one, and nothing else.
pub fn holds_grid(text: &str) -> bool {
    looks_like_grid(&squeeze(text)) || is_ruined_number(text.trim())
}

/// A quick look, which is wrong only where it says yes.
pub fn may_hold_grid(text: &str) -> bool {
    let digits = || text.bytes().filter(u8::is_ascii_digit).count();
    match text.len() {
        0..MIN_CELLS => false,
        MIN_CELLS..64 => {
            is_grid(text)
                || text.bytes().filter(|it| b"01234._*".contains(it)).count() >= MIN_CELLS
                || !text.contains(|c: char| c.is_alphabetic() || c == ':')
        }
        _ => is_grid(text) || digits() >= 4 || region_map(text).is_some(),
    }
}

/// Whether `cells` are a grid without a blank.
pub fn is_full(cells: &str) -> bool {
    !cells.contains('.') && is_grid(cells) && !cells.bytes().any(is_blank)
}

/// Whether `cells` are a grid without a clue, as most killers are.
pub fn is_empty(cells: &str) -> bool {
    cells.bytes().all(is_blank) && is_grid(cells)
}

/// Whether `cells` are a grid with both clues and blanks, or pencil marks.
pub fn is_puzzle(cells: &str) -> bool {
    let is_mixed = cells.bytes().any(is_blank) && !cells.bytes().all(is_blank);
    is_mixed && (is_grid(cells) || PencilMarks::parse(cells).is_some())
}

/// Whether `word` is a puzzle larger than a 4×4, which an id or a date may pass for.
pub fn is_long_puzzle(word: &str) -> bool {
    word.len() > MIN_CELLS && is_puzzle(word)
}

/// Whether 81 cells can be neither a map of regions nor digits from 0, at a glance.
#[inline]
pub fn is_plainly_puzzle(cells: &[u8; 81]) -> bool {
    let zeros = cells.iter().fold(0, |zeros, &symbol| zeros + u8::from(symbol == b'0'));
    let [first, right, below] = [0, 1, 9].map(|place| cells[place]);
    // With a bar in place of each `||`, no branch depends on the puzzle.
    !(1..=9).contains(&zeros)
        & ((first <= b'0') | (first != right) & (first != below))
        & !is_row_of_marks(cells)
}

/// Whether `cells` are nine cells of pencil marks. As a puzzle they could never be proper.
#[inline]
pub fn is_row_of_marks(cells: &[u8]) -> bool {
    let misplaced =
        |(&symbol, digit): (&u8, u8)| (symbol > b'0') & (symbol <= b'9') & (symbol != digit);
    cells.len() == 81
        && !cells
            .iter()
            .zip(b"123456789123456789123456789".iter().copied())
            .fold(false, |any, it| any | misplaced(it))
        && PencilMarks::cells_of(cells).is_some_and(|all| all.iter().all(|it| !it.is_empty()))
}

/// Whether two spellings are the same grid.
pub fn agree(one: &str, other: &str) -> bool {
    let is_same = |(a, b): (u8, u8)| a.eq_ignore_ascii_case(&b) || is_blank(a) && is_blank(b);
    one.len() == other.len() && one.bytes().zip(other.bytes()).all(is_same)
}

/// Whether `solution` is full, and has all the clues of `puzzle`.
pub fn solves(solution: &str, puzzle: &str) -> bool {
    let keeps = |(digit, clue): (u8, u8)| is_blank(clue) || digit.eq_ignore_ascii_case(&clue);
    is_full(solution)
        && is_puzzle(puzzle)
        && solution.len() == puzzle.len()
        && solution.bytes().zip(puzzle.bytes()).all(keeps)
}

/// The jigsaw whose regions `cells` are, in any symbols. No solution or puzzle is taken for one,
/// since each cell of a region touches another with the same symbol.
pub fn region_map(cells: &str) -> Option<Shape> {
    let (symbols, side) = (cells.as_bytes(), Size::from_cell_count(cells.len())?.get());
    let touches_its_like = |at: usize| {
        let (row, column) = (at / side, at % side);
        let around = [
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ];
        around.into_iter().any(|(r, c)| r.max(c) < side && symbols[r * side + c] == symbols[at])
    };
    let is_region = |at: usize| symbols[at].is_ascii_alphanumeric() && touches_its_like(at);
    // Rows or columns of one digit each are a test of a solver, and no map.
    let is_striped = symbols[..side].iter().all(|&it| it == symbols[0])
        && symbols[side..2 * side].iter().all(|&it| it == symbols[side])
        || symbols[side..] == symbols[..symbols.len() - side];
    ((0..symbols.len()).all(is_region) && !is_striped).then(|| Shape::jigsaw(cells).ok())?
}

/// The words of `line`, among which there may be grids. Those of a link are parted by more marks.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split_whitespace().flat_map(|word| {
        let is_link = word.contains("://") || word.starts_with("www.");
        word.split(move |c| ",;:|\"'=()[]{}#<>`".contains(c) || is_link && "/?&".contains(c))
    })
}

/// How many different symbols of `text` pass `is`.
fn distinct(text: &str, is: impl Fn(char) -> bool) -> usize {
    BTreeSet::from_iter(text.chars().filter(|&symbol| is(symbol))).len()
}

/// Whether `text` has too much of a puzzle to be a title: many digits, or a long word of few kinds
/// of symbol.
pub fn is_nearly_puzzle(text: &str) -> bool {
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    let is_hash = |word: &&str| {
        word.len() >= 8
            && word.bytes().all(|c| c.is_ascii_hexdigit())
            && distinct(word, char::is_alphabetic) > 3
    };
    let is_near = |word: &str| {
        let others = distinct(word, |symbol| !symbol.is_ascii_digit());
        match word.chars().count() {
            14..=18 => {
                digits(word) >= 3 && others <= 2 && !word.contains(['5', '6', '7', '8', '9'])
            }
            30..130 => digits(word) >= 4 && others <= 4,
            130.. => {
                distinct(word, |symbol| !symbol.is_alphanumeric()) <= 2
                    && word.contains(['.', '_', '0'])
                    && others <= 27
            }
            _ => false,
        }
    };
    let mut words = words(text).filter(|word| !is_hash(word));
    let mut total = 0;
    words.any(|word| {
        // A name such as `c12` heads a column.
        total +=
            if word.len() < 5 && word.starts_with(char::is_alphabetic) { 0 } else { digits(word) };
        total >= MANY_DIGITS || is_near(word)
    })
}
