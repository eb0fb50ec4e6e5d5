//! How people spell cells: blanks, separators and numbers past nine.

use std::borrow::Cow;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{bail, ensure, quoted};
use sudoku_press_core::internal::BLANKS;
use sudoku_press_core::{Digit, DigitSet, Size};
use unicode_normalization::UnicodeNormalization;

use crate::layouts::{Overlap, size_of_count};
use crate::marks::PencilMarks;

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
    if is_usual_grid(field)
        || is_grid(field) && (!field.contains(' ') || !field.contains(['.', '0']))
    {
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
    let cells = cells.filter(|cells| size_of_count(cells.len()).is_some());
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
    let advice = Overlap::unmistakable().find(|it| it.canvas.side == side).map(|overlap| {
        let (variant, count) = (overlap.variant, overlap.cell_count());
        format!("; for a {variant}, give only its {count} cells, or leave spaces between its grids")
    });
    let advice = advice.unwrap_or_default();
    format!("this is a {side}×{side} grid, and the sizes are 4, 6, 8, 9, 12 and 16{advice}")
}

/// Whether `text` is a grid and nothing else.
pub fn is_grid(text: &str) -> bool {
    let size = size_of_count(text.len());
    is_usual_grid(text) || size.is_some_and(|size| text.bytes().all(|symbol| fits(symbol, size)))
}

/// Whether `text` is 81 digits and dots. Every record is asked often, so no cell takes a branch.
fn is_usual_grid(text: &str) -> bool {
    let is_cell = |symbol: &u8| symbol.is_ascii_digit() | (*symbol == b'.');
    <&[u8; 81]>::try_from(text.as_bytes())
        .is_ok_and(|cells| cells.iter().fold(true, |all, symbol| all & is_cell(symbol)))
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
    if let Some(side) = other_side(count).filter(|&side| side > 5) {
        bail!("{}", no_such_size(side));
    }
    match count {
        0 => bail!("the puzzle is missing"),
        729 => bail!("729 characters are pencil marks, but these have a digit out of its place"),
        25 => {
            bail!("{} has 25 cells, as a row of a 25×25 has; sizes go up to 16×16", quoted(cells))
        }
        65..81 if !cells.starts_with('0') && cells.bytes().all(|c| c.is_ascii_digit()) => bail!(
            "found {count} digits, where a 9×9 grid has 81; if it was saved as a number, it has \
             lost its leading zeros"
        ),
        _ => bail!(
            "{} has {count} cells, where a grid has 16, 36, 64, 81, 144 or 256, and a samurai 369",
            quoted(cells)
        ),
    }
}
