//! Grids: a shape with digits in some of its cells.

use std::fmt;
use std::str::FromStr;

use crate::cell::CellSet;
use crate::{Cell, Digit, Shape, Size};

/// A puzzle or a solution. It prints row by row, with `.` for a blank.
///
/// That text does not tell the variant, and [`str::parse`] takes it for a classic grid. To store
/// any other, see [`Grid::parse`].
///
/// ```
/// use sudoku_press_core::{Digit, Grid};
///
/// let mut grid: Grid = "1... ..2. .3.. ....".replace(' ', "").parse()?;
/// let corner = grid.shape().cell(3, 3).unwrap();
/// grid.set(corner, Digit::new(4));
/// assert_eq!((grid.clue_count(), grid.to_string().as_str()), (4, "1.....2..3.....4"));
/// # Ok::<(), sudoku_press_core::GridError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    shape: Shape,
    digits: [Option<Digit>; Cell::COUNT],
}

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
    /// A character is neither a blank nor a digit of this size.
    #[non_exhaustive]
    #[error(
        "`{}` at {} is not a digit of a {size}×{size} grid",
        symbol.escape_debug(),
        Shape::classic(*size).cell_name(*cell)
    )]
    BadSymbol {
        /// The character.
        symbol: char,
        /// Its cell.
        cell: Cell,
        /// The size of the shape.
        size: Size,
    },
}

/// Two cells of one house that hold the same digit. It prints as a sentence that names them.
///
/// ```
/// use sudoku_press_core::Grid;
///
/// let grid: Grid = "1..1............".parse()?;
/// assert_eq!(grid.clash().unwrap().to_string(), "r1c1 and r1c4 both hold 1 in row 1");
/// # Ok::<(), sudoku_press_core::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    shape: Shape,
    house: usize,
    cells: [Cell; 2],
    digit: Digit,
}

impl Clash {
    /// The two cells, in reading order.
    pub fn cells(&self) -> [Cell; 2] {
        self.cells
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.cells.map(|cell| self.shape.cell_name(cell));
        let house = &self.shape.houses()[self.house];
        write!(f, "{first} and {second} both hold {} in {house}", self.digit)
    }
}

impl Grid {
    /// A grid without a digit.
    #[inline]
    pub fn empty(shape: Shape) -> Self {
        Self { shape, digits: [None; Cell::COUNT] }
    }

    /// A grid with `digits` in reading order. What the shape has no room for is ignored.
    #[inline]
    pub fn from_digits(shape: Shape, digits: impl IntoIterator<Item = Option<Digit>>) -> Self {
        let side = shape.size().get() as u8;
        let mut grid = Self::empty(shape);
        for (cell, digit) in grid.digits_mut().iter_mut().zip(digits) {
            *cell = digit.filter(|digit| digit.get() <= side);
        }
        grid
    }

    /// Reads one symbol per cell: `1`-`9` and `A`-`G`, with `.` or `0` for a blank.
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
    ///     None => Shape::new(grid.shape().size(), grid.shape().variant())?,
    /// };
    /// assert_eq!(Grid::parse(shape, &text)?, grid);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse(shape: Shape, text: &str) -> Result<Self, GridError> {
        let size = shape.size();
        let mut grid = Self::empty(shape);
        if text.len() == size.cell_count() && grid.read_ascii(text.as_bytes()) {
            return Ok(grid);
        }
        let found = text.chars().count();
        let mut symbols = grid.shape.cells().zip(text.chars());
        let is_bad = |symbol| u8::try_from(symbol).map_or(u8::MAX, value_of) > size.get() as u8;
        Err(match symbols.find(|&(_, symbol)| found == size.cell_count() && is_bad(symbol)) {
            Some((cell, symbol)) => GridError::BadSymbol { symbol, cell, size },
            None => GridError::WrongLength { found, size },
        })
    }

    /// Whether every byte was a symbol of this size. It has no early exit, so that it vectorises.
    fn read_ascii(&mut self, symbols: &[u8]) -> bool {
        let mut highest = 0;
        for (digit, &symbol) in self.digits.iter_mut().zip(symbols) {
            let value = value_of(symbol);
            highest = highest.max(value);
            *digit = Digit::new(value);
        }
        usize::from(highest) <= self.shape.size().get()
    }

    /// The shape.
    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The digit in `cell`, if it has one.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.index()]
    }

    /// Fills or empties `cell`. A digit too high for the shape, or a cell past its last, is
    /// ignored.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let size = self.shape.size();
        if cell.index() < size.cell_count() && digit.is_none_or(|d| d.index() < size.get()) {
            self.digits[cell.index()] = digit;
        }
    }

    /// The content of every cell, in reading order.
    #[inline]
    pub fn digits(&self) -> &[Option<Digit>] {
        &self.digits[..self.shape.size().cell_count()]
    }

    #[inline]
    pub(crate) fn digits_mut(&mut self) -> &mut [Option<Digit>] {
        &mut self.digits[..self.shape.size().cell_count()]
    }

    /// The filled cells with their digits, in reading order.
    #[inline]
    pub fn clues(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.clue_set().iter().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// How many cells are filled.
    #[inline]
    pub fn clue_count(&self) -> usize {
        self.digits().iter().map(|digit| u16::from(digit.is_some())).sum::<u16>().into()
    }

    /// Two cells that break the rules, from the first house that has any.
    pub fn clash(&self) -> Option<Clash> {
        self.shape.houses().iter().enumerate().find_map(|(index, house)| {
            let mut holders = [None; Digit::COUNT];
            house.cells().iter().find_map(|&cell| {
                let digit = self.get(cell)?;
                let cells = [holders[digit.index()].replace(cell)?, cell];
                Some(Clash { shape: self.shape.clone(), house: index, cells, digit })
            })
        })
    }

    /// The filled cells.
    #[doc(hidden)]
    #[inline]
    pub fn clue_set(&self) -> CellSet {
        let mut words = [0; crate::cell::WIDE];
        let (groups, _) = self.digits.as_chunks::<8>();
        for (index, group) in groups[..self.digits().len().div_ceil(8)].iter().enumerate() {
            // Eight cells at a time: adding 127 carries into the top bit of each filled cell's
            // byte, and the multiplication gathers those bits in one byte.
            let values = u64::from_le_bytes(group.map(|digit| digit.map_or(0, Digit::get)));
            let tops = (values + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080;
            words[index / 8] |= tops.wrapping_mul(0x0002_0408_1020_4081) >> 56 << (index % 8 * 8);
        }
        CellSet::from_words(words)
    }

    /// The grid with every cell outside `cells` emptied.
    #[doc(hidden)]
    pub fn keeping(&self, cells: CellSet) -> Self {
        let mut kept = Self::empty(self.shape.clone());
        cells.iter().for_each(|cell| kept.digits[cell.index()] = self.get(cell));
        kept
    }

    /// Appends one ASCII symbol per cell, which is far quicker than formatting.
    #[doc(hidden)]
    pub fn write_symbols(&self, blank: u8, out: &mut Vec<u8>) {
        out.extend(self.digits().iter().map(|digit| match digit.map_or(0, Digit::get) {
            0 => blank,
            value @ ..=9 => b'0' + value,
            value => b'A' - 10 + value,
        }));
    }
}

/// The value that an ASCII symbol stands for: 0 for a blank, and 255 for no symbol at all.
#[inline]
fn value_of(symbol: u8) -> u8 {
    let (number, letter) = (symbol.wrapping_sub(b'0'), (symbol | 0x20).wrapping_sub(b'a'));
    let other = if symbol == b'.' { 0 } else { u8::MAX };
    let other = if letter < 7 { letter + 10 } else { other };
    if number < 10 { number } else { other }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let count = text.chars().count();
        let size = Size::from_cell_count(count).ok_or(GridError::NoSuchLength(count))?;
        Self::parse(Shape::classic(size), text)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut symbols = Vec::new();
        self.write_symbols(b'.', &mut symbols);
        f.pad(&String::from_utf8_lossy(&symbols))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({:?}, {self})", self.shape)
    }
}
