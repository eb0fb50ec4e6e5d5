//! Grids from text.

use std::str::FromStr;

use crate::shape::kind::KindParts;
use crate::{Cell, Digit, Grid, Kind, Shape, Size};

/// The characters that people write for an empty cell.
pub const BLANKS: &str = ".0_*xX-? ";

/// Why a text is not a [`Grid`].
///
/// ```
/// use sudoku_press_core::{Grid, GridError};
///
/// let error = "....5...........".parse::<Grid>().unwrap_err();
/// assert!(matches!(error, GridError::BadSymbol { symbol: '5', cell, .. } if cell.index() == 4));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// No size has this many cells.
    #[error("found {0} cells; a grid has 16, 36, 64, 81, 144 or 256")]
    NoSuchLength(usize),
    /// The text does not fit the shape that was named.
    #[non_exhaustive]
    #[error("found {found} cells, where a {size}×{size} grid has {}", size.cell_count())]
    WrongLength {
        /// How many cells the text has.
        found: usize,
        /// The size of the shape.
        size: Size,
    },
    /// The text does not fit the overlapping grids that were named.
    #[non_exhaustive]
    #[error("found {found} cells, where a {} has {}", kind.variants(), kind.canvas().cells().len())]
    WrongLayout {
        /// How many cells the text has.
        found: usize,
        /// What was named.
        kind: Kind,
    },
    /// A character is neither a blank nor a digit of this size.
    #[non_exhaustive]
    #[error(
        "`{}` at {name} is not a digit of a {size}×{size} grid",
        symbol.escape_debug()
    )]
    BadSymbol {
        /// The character.
        symbol: char,
        /// Its cell.
        cell: Cell,
        /// The name of that cell.
        name: String,
        /// The size of the shape.
        size: Size,
    },
}

impl Grid {
    /// Reads one symbol per cell: `1`-`9` and `A`-`G`, with any of `. 0 _ * x - ?` for a blank.
    ///
    /// Line breaks and other white space are passed over. Only where no other blank is used, and
    /// the cells add up with them, are spaces blanks.
    ///
    /// For a classic shape, [`str::parse`] tells the size from the length.
    ///
    /// ```
    /// use sudoku_press_core::{Grid, Method, Random, Shape, Size, Variant};
    ///
    /// let grid = Method::Backtracking.fill(Size::Six, Variant::Jigsaw, &mut Random::new(1))?;
    /// let (text, regions) = (grid.to_string(), grid.shape().regions());
    /// let shape = match regions {
    ///     Some(regions) => Shape::jigsaw(&regions)?,
    ///     None => Shape::of(grid.shape().kind())?,
    /// };
    /// assert_eq!(Grid::parse(shape, &text)?, grid);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse(shape: Shape, text: &str) -> Result<Self, GridError> {
        let count = shape.cells().len();
        parse_symbols(shape, &symbols(text, |found| found == count))
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let symbols = symbols(text, |found| Size::from_cell_count(found).is_some());
        let count = symbols.chars().count();
        let size = Size::from_cell_count(count).ok_or(GridError::NoSuchLength(count))?;
        parse_symbols(Shape::classic(size), &symbols)
    }
}

/// A character for each cell of `text`, with `.` for a blank. `is_whole` judges a count of cells.
fn symbols(text: &str, is_whole: impl Fn(usize) -> bool) -> String {
    let chars = text.chars().filter(|symbol| !matches!(symbol, '\n' | '\r'));
    let keeps_spaces = is_whole(chars.clone().count())
        && !text.contains(|symbol| symbol != ' ' && BLANKS.contains(symbol));
    let cells = chars.filter(|symbol| keeps_spaces || !symbol.is_whitespace());
    cells.map(|symbol| if BLANKS.contains(symbol) { '.' } else { symbol }).collect()
}

/// Reads exactly one symbol per cell, with `.` or `0` for a blank.
pub fn parse_symbols(shape: Shape, text: &str) -> Result<Grid, GridError> {
    let (size, count, mut highest) = (shape.size(), shape.cells().len(), 0);
    let mut grid = Grid::empty(shape);
    // This loop has no early exit, so that it vectorises.
    for (digit, symbol) in grid.digits_mut().iter_mut().zip(text.as_bytes()) {
        let value = value_of(*symbol);
        highest = highest.max(value);
        *digit = Digit::new(value);
    }
    if text.len() == count && usize::from(highest) <= size.get() {
        return Ok(grid);
    }
    let (found, kind) = (text.chars().count(), grid.shape().kind());
    let mut symbols = grid.shape().cells().zip(text.chars());
    let is_bad = |symbol| u8::try_from(symbol).map_or(u8::MAX, value_of) > size.get() as u8;
    Err(match symbols.find(|&(_, symbol)| found == count && is_bad(symbol)) {
        _ if found != count && kind.is_overlapping() => GridError::WrongLayout { found, kind },
        Some((cell, symbol)) => {
            GridError::BadSymbol { symbol, cell, name: grid.shape().cell_name(cell), size }
        }
        None => GridError::WrongLength { found, size },
    })
}

/// The value that an ASCII symbol stands for: 0 for a blank, and 255 for no symbol at all.
#[inline]
fn value_of(symbol: u8) -> u8 {
    let (number, letter) = (symbol.wrapping_sub(b'0'), (symbol | 0x20).wrapping_sub(b'a'));
    let other = if symbol == b'.' { 0 } else { u8::MAX };
    let other = if letter < 7 { letter + 10 } else { other };
    if number < 10 { number } else { other }
}
