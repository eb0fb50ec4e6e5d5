//! Grids: a shape with digits in some of its cells.

use std::fmt;

use crate::cell::MOST_CELLS;
use crate::shape::HasTables;
use crate::width::CellSet;
use crate::{Cell, Digit, Shape};

/// A puzzle or a solution. It prints row by row, with `.` for a blank.
///
/// That text tells no variant, boxes or markings, and [`str::parse`] takes it for a classic grid with
/// the usual boxes. To store any other, see [`Grid::parse`].
///
/// ```
/// use sudoku_press_core::{Digit, Grid};
///
/// let mut grid: Grid = "1... ..2. .3.. ....".parse()?;
/// let corner = grid.shape().cell(3, 3).unwrap();
/// grid.set(corner, Digit::new(4));
/// assert_eq!((grid.clue_count(), grid.to_string().as_str()), (4, "1.....2..3.....4"));
/// # Ok::<(), sudoku_press_core::GridError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    store: DigitStore,
}

/// Room for the cells of a 9×9, in groups of eight.
const FEW_CELLS: usize = 88;

/// Grids are moved often, and nearly all are small, so the others keep their cells elsewhere.
#[derive(Clone, PartialEq, Eq, Hash)]
enum DigitStore {
    Few([Option<Digit>; FEW_CELLS]),
    Many(Box<[Option<Digit>; MOST_CELLS]>),
}

impl DigitStore {
    #[inline]
    fn all(&self) -> &[Option<Digit>] {
        match self {
            Self::Few(digits) => digits,
            Self::Many(digits) => &digits[..],
        }
    }
}

impl Grid {
    /// A grid without a digit.
    #[inline]
    pub fn empty(shape: Shape) -> Self {
        if shape.cells().len() <= FEW_CELLS {
            return Self { shape, store: DigitStore::Few([None; FEW_CELLS]) };
        }
        Self { shape, store: DigitStore::Many(Box::new([None; MOST_CELLS])) }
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

    /// Its cells and houses.
    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The digit in `cell`, if it has one.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        *self.store.all().get(cell.index())?
    }

    /// Fills or empties `cell`. A digit too high for the shape, or a cell past its last, is
    /// ignored.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let fits = digit.is_none_or(|digit| self.shape.tables().digits.contains(digit));
        if fits && cell.index() < self.shape.cells().len() {
            self.digits_mut()[cell.index()] = digit;
        }
    }

    /// The content of every cell, in reading order.
    #[inline]
    pub fn digits(&self) -> &[Option<Digit>] {
        &self.store.all()[..self.shape.cells().len()]
    }

    #[inline]
    pub(crate) fn digits_mut(&mut self) -> &mut [Option<Digit>] {
        let count = self.shape.cells().len();
        match &mut self.store {
            DigitStore::Few(digits) => &mut digits[..count],
            DigitStore::Many(digits) => &mut digits[..count],
        }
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
}

/// A [`Grid`] by sets of cells and by bytes.
pub trait GridParts {
    /// The filled cells.
    fn clue_set(&self) -> CellSet;

    /// The grid with every cell outside `cells` emptied.
    fn keeping(&self, cells: CellSet) -> Self;

    /// The same digits in another `shape` with the same cells.
    fn in_shape(&self, shape: Shape) -> Self;

    /// Appends one ASCII symbol per cell, which is far quicker than formatting.
    fn write_symbols(&self, blank: u8, out: &mut Vec<u8>);
}

impl GridParts for Grid {
    #[inline]
    fn clue_set(&self) -> CellSet {
        let mut words = [0; MOST_CELLS / 64];
        let (groups, _) = self.store.all().as_chunks::<8>();
        for (index, group) in groups[..self.digits().len().div_ceil(8)].iter().enumerate() {
            // Eight cells at a time: adding 127 carries into the top bit of each filled cell's
            // byte, and the multiplication gathers those bits in one byte.
            let values = u64::from_le_bytes(group.map(|digit| digit.map_or(0, Digit::get)));
            let tops = (values + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080;
            words[index / 8] |= tops.wrapping_mul(0x0002_0408_1020_4081) >> 56 << (index % 8 * 8);
        }
        CellSet::from_words(|index| words[index])
    }

    fn keeping(&self, cells: CellSet) -> Self {
        let mut kept = Self::empty(self.shape.clone());
        let (from, to) = (self.digits(), kept.digits_mut());
        cells.iter().for_each(|cell| to[cell.index()] = from[cell.index()]);
        kept
    }

    fn in_shape(&self, shape: Shape) -> Self {
        Self { shape, store: self.store.clone() }
    }

    fn write_symbols(&self, blank: u8, out: &mut Vec<u8>) {
        out.extend(self.digits().iter().map(|digit| match digit.map_or(0, Digit::get) {
            0 => blank,
            value @ ..=9 => b'0' + value,
            value => b'A' - 10 + value,
        }));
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
