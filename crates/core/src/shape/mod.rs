//! Shapes: which cells a puzzle has, and how they form houses.
//!
//! A *band* is a row of boxes and a *stack* is a column of boxes. A 6×6 has three bands of two
//! rows and two stacks of three columns:
//!
//! ```text
//!            stack 0   stack 1
//!          +---------+---------+
//!   band 0 |  box 1  |  box 2  |  2 rows
//!   band 1 |  box 3  |  box 4  |
//!   band 2 |  box 5  |  box 6  |
//!          +---------+---------+
//!           3 columns
//! ```

mod house;
mod size;
mod tables;

use std::fmt;
use std::sync::{Arc, OnceLock};

pub use house::{House, HouseKind};
pub use size::{Size, Variant};
use tables::Tables;

use crate::cell::CellSet;
use crate::{Cell, Digit};

/// Why a [`Shape`] cannot be made.
///
/// ```
/// use sudoku_press_core::{Shape, ShapeError, Size, Variant};
///
/// assert_eq!(Shape::new(Size::Nine, Variant::Jigsaw), Err(ShapeError::NeedsRegions));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// The variant does not exist in this size.
    #[non_exhaustive]
    #[error("there is no {size}×{size} {variant}: windoku is 9×9 only, and jigsaws go up to 9×9")]
    NoSuchSize {
        /// The size asked for.
        size: Size,
        /// The variant asked for.
        variant: Variant,
    },
    /// A jigsaw was asked for without its regions.
    #[error("a jigsaw needs its regions")]
    NeedsRegions,
    /// The regions have a length that no grid has.
    #[error("the regions name {0} cells; a jigsaw has 16, 36, 64 or 81")]
    RegionsLength(usize),
    /// A region is too large or too small.
    #[non_exhaustive]
    #[error("region `{}` has {cells} of the cells, where each needs {size}", symbol.escape_debug())]
    RegionSize {
        /// The symbol of the region.
        symbol: char,
        /// How many cells it has.
        cells: usize,
        /// The size of the grid.
        size: Size,
    },
}

/// The cells and houses of a puzzle. Cloning is cheap.
///
/// ```
/// use sudoku_press_core::{Shape, Size, Variant};
///
/// assert_eq!(Shape::classic(Size::Nine).houses().len(), 27);
/// assert_eq!(Shape::new(Size::Nine, Variant::Windoku)?.houses().len(), 31);
/// assert_eq!(Shape::jigsaw("aaababbbcccdcddd")?.to_string(), "4×4 jigsaw");
/// # Ok::<(), sudoku_press_core::ShapeError>(())
/// ```
#[derive(Clone)]
pub struct Shape(Storage);

/// Fixed shapes are static, so that threads never contend for a reference count.
#[derive(Clone)]
enum Storage {
    Fixed(&'static Tables),
    Jigsaw(Arc<Tables>),
}

impl Shape {
    /// Rows, columns and boxes.
    pub fn classic(size: Size) -> Self {
        Self::fixed(size, Variant::Classic)
    }

    /// Any shape but a jigsaw, which comes from [`Shape::jigsaw`].
    pub fn new(size: Size, variant: Variant) -> Result<Self, ShapeError> {
        match variant {
            _ if !variant.comes_in(size) => Err(ShapeError::NoSuchSize { size, variant }),
            Variant::Jigsaw => Err(ShapeError::NeedsRegions),
            _ => Ok(Self::fixed(size, variant)),
        }
    }

    fn fixed(size: Size, variant: Variant) -> Self {
        type BySize = [OnceLock<Box<Tables>>; Size::ALL.len()];
        static SHAPES: [BySize; Variant::ALL.len()] = [const { [const { OnceLock::new() }; _] }; _];
        Self(Storage::Fixed(SHAPES[variant as usize][size as usize].get_or_init(|| {
            let (side, height, width) = (size.get(), size.box_height(), size.box_width());
            Tables::new(size, variant, |cell| cell / side / height * height + cell % side / width)
        })))
    }

    /// A jigsaw, from one symbol per cell in reading order: equal symbols make a region.
    ///
    /// Regions are numbered as they first appear, whatever their symbols. They need not be in one
    /// piece, nor allow any solution.
    pub fn jigsaw(regions: &str) -> Result<Self, ShapeError> {
        let count = regions.chars().count();
        let size = Size::from_cell_count(count).ok_or(ShapeError::RegionsLength(count))?;
        if !Variant::Jigsaw.comes_in(size) {
            return Err(ShapeError::NoSuchSize { size, variant: Variant::Jigsaw });
        }
        let mut symbols = Vec::new();
        let mut region_of = Vec::with_capacity(count);
        for symbol in regions.chars() {
            let known = symbols.iter().position(|&other| other == symbol);
            region_of.push(known.unwrap_or(symbols.len()));
            if known.is_none() {
                let cells = regions.matches(symbol).count();
                if cells != size.get() {
                    return Err(ShapeError::RegionSize { symbol, cells, size });
                }
                symbols.push(symbol);
            }
        }
        Ok(Self(Storage::Jigsaw(Tables::new(size, Variant::Jigsaw, |cell| region_of[cell]).into())))
    }

    #[inline]
    fn tables(&self) -> &Tables {
        match &self.0 {
            Storage::Fixed(tables) => tables,
            Storage::Jigsaw(tables) => tables,
        }
    }

    /// The size.
    #[inline]
    pub fn size(&self) -> Size {
        self.tables().size
    }

    /// The variant.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.tables().variant
    }

    /// Whether this is the classic 9×9.
    #[doc(hidden)]
    #[inline]
    pub fn is_standard(&self) -> bool {
        self.size() == Size::Nine && self.variant() == Variant::Classic
    }

    /// A jigsaw's region symbol for each cell, in the form that [`Shape::jigsaw`] reads.
    pub fn regions(&self) -> Option<String> {
        let symbol = |cell| Digit::from_index(self.block(cell)).symbol();
        (self.variant() == Variant::Jigsaw).then(|| self.cells().map(symbol).collect())
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        (0..self.size().cell_count()).map(Cell::from_index)
    }

    /// The cell at `row` and `column`, both from 0, if it is inside the grid.
    #[inline]
    pub fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        let side = self.size().get();
        (row < side && column < side).then(|| Cell::from_index(row * side + column))
    }

    /// The row of `cell`, from 0.
    #[inline]
    pub fn row(&self, cell: Cell) -> usize {
        cell.index() / self.size().get()
    }

    /// The column of `cell`, from 0.
    #[inline]
    pub fn column(&self, cell: Cell) -> usize {
        cell.index() % self.size().get()
    }

    /// The box or region of `cell`, from 0.
    #[inline]
    pub fn block(&self, cell: Cell) -> usize {
        self.house_bits(cell).trailing_zeros() as usize
    }

    /// The usual name of `cell`, such as `r4c7`.
    pub fn cell_name(&self, cell: Cell) -> String {
        format!("r{}c{}", self.row(cell) + 1, self.column(cell) + 1)
    }

    /// Every house: boxes or regions, then rows, then columns, then diagonals or windows.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.tables().houses
    }

    /// The houses of `cell`, in the order of [`Shape::houses`].
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = &House> {
        self.house_indices(cell).map(|index| &self.houses()[index])
    }
}

/// The tables that the solvers and techniques work on.
#[doc(hidden)]
impl Shape {
    /// Every cell, as a set.
    #[inline]
    pub fn cell_set<const W: usize>(&self) -> CellSet<W> {
        self.tables().cells.resize()
    }

    /// The other cells that share a house with `cell`.
    #[inline]
    pub fn peers<const W: usize>(&self, cell: Cell) -> CellSet<W> {
        self.tables().peers[cell.index()].resize()
    }

    /// A bit for each of [`Shape::houses`] that holds `cell`.
    #[inline]
    pub fn house_bits(&self, cell: Cell) -> u64 {
        self.tables().house_bits[cell.index()]
    }

    /// The positions in [`Shape::houses`] of those that hold `cell`.
    #[inline]
    pub fn house_indices(&self, cell: Cell) -> impl Iterator<Item = usize> + use<> {
        crate::bits::ones(self.house_bits(cell))
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.tables(), other.tables()) || self.houses() == other.houses()
    }
}

impl Eq for Shape {}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0} {1}", self.size(), self.variant())
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")?;
        self.regions().map_or(Ok(()), |regions| write!(f, " {regions}"))
    }
}
