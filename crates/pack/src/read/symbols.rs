//! How people spell cells: blanks, separators and numbers past nine; and what cells can be.

use std::borrow::Cow;
use std::collections::BTreeSet;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{bail, ensure, quoted};
use sudoku_press_core::internal::BLANKS;
use sudoku_press_core::{Digit, DigitSet, Shape, Size};
use unicode_normalization::UnicodeNormalization;

use crate::marks::PencilMarks;

/// The fewest cells that a grid has.
pub const MIN_CELLS: usize = Size::Four.cell_count();
/// More digits than a title with a date and a time has.
const MANY_DIGITS: usize = 20;

/// For each byte, the least side of a grid that can have it in some alphabet: 0 for a blank.
static LEAST_SIDE: [u8; 256] = {
    let mut sides = [u8::MAX; 256];
    let mut byte = 0;
    while byte < sides.len() {
        sides[byte] = match (byte as u8).to_ascii_uppercase() {
            digit @ b'1'..=b'9' => digit - b'0',
            b'A'..=b'J' => 10,
            letter @ b'K'..=b'P' => letter - b'A' + 1,
            _ => u8::MAX,
        };
        byte += 1;
    }
    let mut blanks = BLANKS.as_bytes();
    while let [blank, rest @ ..] = blanks {
        sides[*blank as usize] = 0;
        blanks = rest;
    }
    sides
};

pub fn is_blank(symbol: u8) -> bool {
    LEAST_SIDE[usize::from(symbol)] == 0
}

/// Whether `symbol` can be a cell of a grid of `size`, in any alphabet.
pub fn fits(symbol: u8, size: Size) -> bool {
    usize::from(LEAST_SIDE[usize::from(symbol)]) <= size.get()
}

/// Whether `line` is a comment, or the fence that Markdown puts around a block.
pub fn is_comment(line: &str) -> bool {
    ["#", "//", "%", "```"].iter().any(|mark| line.trim_start().starts_with(mark))
}

/// Undoes what word processors and web pages do to a grid: wide digits, `…`, drawn boxes.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\x1a') {
        return Cow::Borrowed(text);
    }
    let replace = |c| match c {
        '\x1a' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '·' | '•' | '∙' | '⋅' | '□' | '・' => Some('.'),
        '–' | '−' => Some('-'),
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => Some('|'),
        '\u{2500}'..='\u{257f}' => Some('+'),
        '“' | '”' | '‘' | '’' => Some('"'),
        _ => Some(c),
    };
    Cow::Owned(text.nfkc().filter_map(replace).collect())
}

/// The symbol of a cell that stands alone: a character, a number up to 16, or nothing.
pub fn cell(token: &str) -> Option<u8> {
    let token = token.trim().trim_matches(['"', '\'']).trim();
    match token.strip_suffix(".0").filter(|whole| !whole.is_empty()).unwrap_or(token).as_bytes() {
        [] | b"-1" | b"null" | b"None" | b"nan" | b"NaN" | b"NULL" | b"<NA>" => Some(b' '),
        // Among cells of two digits, a blank is doubled.
        &[one, other] if one == other && is_blank(one) => Some(one),
        &[symbol] | &[b'0', symbol @ b'0'..=b'9'] => fits(symbol, Size::Sixteen).then_some(symbol),
        &[b'1', units @ b'0'..=b'6'] => Some(b'A' + (units - b'0')),
        // NumPy saves `8.000e+00`.
        [b'0'..=b'9', .., b'e' | b'E', b'+', b'0', b'0' | b'1'] => {
            cell(&token.parse::<f32>().ok()?.to_string())
        }
        _ => None,
    }
}

/// The candidates of each of `tokens`, if each is a list of rising digits with at most so many
/// other `flags`, and some have more than one.
pub fn candidate_lists<'a>(
    tokens: impl Iterator<Item = &'a str>,
    flags: usize,
) -> Option<Vec<DigitSet>> {
    let cell = |token: &str| {
        let digits =
            Vec::from_iter(token.chars().filter(char::is_ascii_digit).map(Digit::from_symbol));
        let is_list = !digits.is_empty() && token.len() - digits.len() <= flags;
        (is_list && digits.is_sorted_by(|a, b| a < b)).then(|| digits.into_iter().collect())?
    };
    let cells: Option<Vec<DigitSet>> = tokens.map(cell).collect();
    cells.filter(|cells| cells.iter().any(|it| it.len() > 1))
}

/// One character for each cell of a field that holds a whole grid, however it is laid out.
pub fn squeeze(field: &str) -> Cow<'_, str> {
    if is_grid(field) && (!field.contains(' ') || !field.contains(['.', '0'])) {
        return Cow::Borrowed(field);
    }
    let field = plain(field);
    // Spreadsheets keep digits as text behind an apostrophe, or as the formula ="…".
    let field = field.trim().trim_start_matches('=').trim_matches(['"', '\'']);
    let is_separator = |c: char| c.is_whitespace() || ",;|/[](){}".contains(c);
    // NumPy prints a list of rows as `[array([…], dtype=int8), …]`.
    let is_cell =
        |token: &&str| !token.is_empty() && *token != "array" && !token.starts_with("dtype=");
    let tokens = field.split(is_separator).filter(is_cell);
    let cells: Option<String> = tokens.clone().map(|token| cell(token).map(char::from)).collect();
    let cells = cells.filter(|cells| Size::from_cell_count(cells.len()).is_some());
    Cow::Owned(cells.unwrap_or_else(|| {
        // The numbers of a size that we lack count as a cell each, so that the size can be named.
        let count = tokens.clone().count();
        let are_numbers = tokens.clone().all(|token| token.len() <= 2);
        let marks = (count == Size::Nine.cell_count()).then(|| candidate_lists(tokens.clone(), 0));
        if let Some(marks) = marks.flatten() {
            PencilMarks(marks).to_string()
        } else if are_numbers && other_side(count).is_some() {
            "1".repeat(count)
        } else {
            tokens.collect()
        }
    }))
}

/// The side of a grid of `count` cells, where that is no size of ours.
pub fn other_side(count: usize) -> Option<usize> {
    Some(count.isqrt()).filter(|&side| {
        side >= 5 && side * side == count && Size::new(side).is_none() && side != 27
    })
}

pub fn no_such_size(side: usize) -> String {
    format!("this is a {side}×{side} grid, and the sizes are 4, 6, 8, 9, 12 and 16")
}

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

/// Whether `text` is a grid and nothing else.
pub fn is_grid(text: &str) -> bool {
    let size = Size::from_cell_count(text.len());
    size.is_some_and(|size| text.bytes().all(|symbol| fits(symbol, size)))
}

/// Whether `text` is a grid that a spreadsheet has turned into a number such as `9.0207E+78`.
pub fn is_ruined_number(text: &str) -> bool {
    text.split_once(['E', 'e']).is_some_and(|(digits, exponent)| {
        digits.starts_with(|c: char| c.is_ascii_digit())
            && digits.bytes().all(|c| c.is_ascii_digit() || b".,".contains(&c))
            && digits.len() < 20
            && (exponent.starts_with('+') || digits.contains('.'))
            && exponent.parse::<u8>().is_ok_and(|exponent| exponent >= 10)
    })
}

/// The size of the grid that `cells` spells, or why it spells none.
pub fn size_of(cells: &str) -> Result<Size> {
    let count = cells.chars().count();
    if let Some(size) =
        Size::from_cell_count(count).filter(|_| count > MIN_CELLS || !is_ruined_number(cells))
    {
        return Ok(size);
    }
    ensure!(
        !is_ruined_number(cells),
        "{} is a grid that a spreadsheet or a script has turned into a number, and its digits are \
         lost; get the original file, and import its columns as text",
        quoted(cells)
    );
    match count {
        0 => bail!("the puzzle is missing"),
        729 => bail!("729 characters are pencil marks, but these have a digit out of its place"),
        _ if let Some(side) = other_side(count).filter(|&side| side > 5) => {
            bail!("{}", no_such_size(side))
        }
        25 => {
            bail!("{} has 25 cells, as a row of a 25×25 has; sizes go up to 16×16", quoted(cells))
        }
        65..81 if !cells.starts_with('0') && cells.bytes().all(|c| c.is_ascii_digit()) => bail!(
            "found {count} digits, where a 9×9 grid has 81; if it was saved as a number, it has \
             lost its leading zeros"
        ),
        _ => bail!(
            "{} has {count} cells, where a grid has 16, 36, 64, 81, 144 or 256",
            quoted(cells)
        ),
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
    is_grid(cells) && !cells.bytes().any(is_blank)
}

/// Whether `cells` are a grid with both clues and blanks, or pencil marks.
pub fn is_puzzle(cells: &str) -> bool {
    let is_mixed = cells.bytes().any(is_blank) && !cells.bytes().all(is_blank);
    is_mixed && (is_grid(cells) || PencilMarks::parse(cells).is_some())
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
