//! How people spell cells: blanks, separators, numbers past nine, and the alphabets of big grids.

use std::borrow::Cow;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{bail, ensure, quoted};
use sudoku_press_core::internal::BLANKS;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Digit, Size};
use unicode_normalization::UnicodeNormalization;

/// The fewest cells that a grid has.
pub const MIN_CELLS: usize = Size::Four.cell_count();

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
        [] | b"-1" | b"null" | b"None" => Some(b' '),
        &[symbol] | &[b'0', symbol @ b'0'..=b'9'] => fits(symbol, Size::Sixteen).then_some(symbol),
        &[b'1', units @ b'0'..=b'6'] => Some(b'A' + (units - b'0')),
        _ => None,
    }
}

/// One character for each cell of a field that holds a whole grid, however it is laid out.
pub fn squeeze(field: &str) -> Cow<'_, str> {
    if is_grid(field) && (!field.contains(' ') || !field.contains(['.', '0'])) {
        return Cow::Borrowed(field);
    }
    let field = plain(field);
    // Spreadsheets keep digits as text behind an apostrophe, or as the formula ="…".
    let field = field.trim().trim_start_matches('=').trim_matches(['"', '\'']);
    let is_separator = |c: char| c.is_whitespace() || ",;|/[]".contains(c);
    let tokens = field.split(is_separator).filter(|token| !token.is_empty());
    let cells: Option<String> = tokens.clone().map(|token| cell(token).map(char::from)).collect();
    let cells = cells.filter(|cells| Size::from_cell_count(cells.len()).is_some());
    Cow::Owned(cells.unwrap_or_else(|| tokens.collect()))
}

/// Whether `text` is a grid or, by the look of it, was meant to be one.
pub fn looks_like_grid(text: &str) -> bool {
    let size = if text.len() > 100 { Size::Sixteen } else { Size::Nine };
    let fitting = text.bytes().filter(|&symbol| fits(symbol, size)).count();
    let is_rule = text.bytes().all(|symbol| b"-_* ".contains(&symbol));
    text.len() >= MIN_CELLS && !is_rule && fitting * 10 >= text.len() * 9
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
        729 => bail!("729 characters are a grid of pencil marks; give the 81 cells of the puzzle"),
        625 => bail!("625 cells are a 25×25 grid, and sizes go up to 16×16"),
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

/// The symbols of a grid larger than 9×9. One file has one alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// `1`-`9`, then `A`-`G`, as we write it.
    FromOne,
    /// `0`-`9`, then `A`-`F`.
    FromZero,
    /// `A`-`P`.
    Letters,
}

impl Alphabet {
    /// The alphabet that `cells` must be in, if only one fits.
    pub fn of(cells: &str, size: Size) -> Option<Self> {
        let has = |is: &dyn Fn(u8) -> bool| cells.bytes().any(|c| is(c.to_ascii_uppercase()));
        let highest = Digit::from_index(size.get() - 1).symbol() as u8;
        let zeros = cells.matches('0').count();
        if !has(&|c| matches!(c, b'1'..=b'9')) {
            has(&|c| c > highest && c <= b'P').then_some(Self::Letters)
        } else if has(&|c| c == highest) || zeros > size.get() {
            Some(Self::FromOne)
        } else {
            (zeros > 0).then_some(Self::FromZero)
        }
    }

    /// Our symbol for `symbol`. What is no symbol stays, for the grid's parser to name.
    pub fn translate(self, symbol: char) -> char {
        let index = match self {
            Self::FromOne => None,
            Self::FromZero => symbol.to_digit(16),
            Self::Letters => symbol.to_digit(26).and_then(|value| value.checked_sub(10)),
        };
        match index {
            Some(index) => Digit::from_index(index as usize).symbol(),
            None if u8::try_from(symbol).is_ok_and(is_blank) => '.',
            None => symbol,
        }
    }
}
