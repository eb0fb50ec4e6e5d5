//! Cells and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A place in a grid. A [`Shape`](crate::Shape) hands cells out and knows their rows and columns.
///
/// A cell is only a position in reading order, so it means another place, or none, in another size.
///
/// ```
/// use sudoku_press_core::{Shape, Size};
///
/// let shape = Shape::classic(Size::Nine);
/// let cell = shape.cell(3, 6).unwrap();
/// assert_eq!((cell.index(), shape.cell_name(cell).as_str()), (33, "r4c7"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// How many cells the largest shape has.
    pub(crate) const COUNT: usize = 256;

    /// The inverse of [`Cell::index`], wrapping past 255.
    #[doc(hidden)]
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// The position in reading order, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The words of a [`CellSet`] that holds the cells of any shape.
pub const WIDE: usize = Cell::COUNT / 64;

/// A set of cells in `W` words. Two words hold a 9×9, and are twice as quick as [`WIDE`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CellSet<const W: usize = WIDE>([u64; W]);

impl<const W: usize> CellSet<W> {
    /// The set without a cell.
    pub const EMPTY: Self = Self([0; W]);

    /// The set whose cells have their [`Cell::index`] set in `words`, lowest word first.
    #[inline]
    pub const fn from_words(words: [u64; W]) -> Self {
        Self(words)
    }

    /// The inverse of [`CellSet::from_words`].
    #[inline]
    pub const fn words(self) -> [u64; W] {
        self.0
    }

    /// The set of one cell.
    #[inline]
    pub fn of(cell: Cell) -> Self {
        let (word, bit) = Self::locate(cell);
        Self(std::array::from_fn(|index| if index == word { bit } else { 0 }))
    }

    #[inline]
    const fn locate(cell: Cell) -> (usize, u64) {
        (cell.index() / 64 % W, 1 << (cell.index() % 64))
    }

    /// The same set in `V` words, which must be enough for its cells.
    #[inline]
    pub fn resize<const V: usize>(&self) -> CellSet<V> {
        CellSet(std::array::from_fn(|index| self.0.get(index).copied().unwrap_or(0)))
    }

    /// How many cells the set has.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set has no cell.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether the set has `cell`.
    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = Self::locate(cell);
        self.0[word] & bit != 0
    }

    /// Adds `cell`.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        *self |= Self::of(cell);
    }

    /// Takes `cell` out.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        *self -= Self::of(cell);
    }

    /// The first cell in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The only cell, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        let (mut any, mut several) = (false, false);
        for word in self.0 {
            several |= (word & word.wrapping_sub(1) != 0) | (any & (word != 0));
            any |= word != 0;
        }
        if any & !several { self.first() } else { None }
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let cell = Cell::from_index(index * 64 + word.trailing_zeros() as usize);
            *word &= *word - 1;
            Some(cell)
        })
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $word:expr) => {
        impl<const W: usize> $trait for CellSet<W> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| $word(self.0[index], other.0[index])))
            }
        }

        impl<const W: usize> $assign_trait for CellSet<W> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
set_operator!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);

impl<const W: usize> FromIterator<Cell> for CellSet<W> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

impl<const W: usize> fmt::Debug for CellSet<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Cell::index)).finish()
    }
}
