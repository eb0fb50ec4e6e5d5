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

pub mod boxes;
pub mod canvas;
pub mod error;
pub mod house;
pub mod kind;
pub mod size;
pub mod tables;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use error::ShapeError;
use house::House;
use kind::{Kind, KindParts, Rule};
use size::{Size, Variant};
use tables::Tables;

use crate::set::Indexed;
use crate::{Cell, Digit};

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
    Own(Arc<Tables>),
}

impl Shape {
    /// Rows, columns and the usual boxes.
    pub fn classic(size: Size) -> Self {
        Self::fixed(Kind::classic(size))
    }

    /// Any shape with the usual boxes. A jigsaw comes from [`Shape::jigsaw`].
    pub fn new(size: Size, variant: Variant) -> Result<Self, ShapeError> {
        Self::of(Kind::new(size, variant)?)
    }

    /// The shape of all puzzles of `kind`. A jigsaw comes from [`Shape::jigsaw`].
    pub fn of(kind: Kind) -> Result<Self, ShapeError> {
        if kind.has_regions() { Err(ShapeError::NeedsRegions) } else { Ok(Self::fixed(kind)) }
    }

    fn fixed(kind: Kind) -> Self {
        type ByRules = [OnceLock<Box<Tables>>; 1 << Rule::ALL.len()];
        /// By size, and by the rows of a box.
        static SHAPES: [[ByRules; 9]; Size::ALL.len()] =
            [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
        let slot = &SHAPES[kind.size() as usize][kind.boxes.rows()][usize::from(kind.rules)];
        Self(Storage::Fixed(slot.get_or_init(|| Self::tables_of(kind, &[]).into())))
    }

    fn tables_of(kind: Kind, regions: &[u8]) -> Tables {
        // A test makes every kind, so a new one that is too large gets no further.
        Tables::new(kind, kind.origins(), regions).expect("every kind is within the limits")
    }

    /// The jigsaw of `kind` in which equal `labels`, one for each cell, make its equal regions.
    pub(crate) fn with_regions<T: PartialEq>(kind: Kind, labels: impl Iterator<Item = T>) -> Self {
        let mut known = Vec::new();
        let mut number = |label| {
            known.iter().position(|other| *other == label).unwrap_or_else(|| {
                known.push(label);
                known.len() - 1
            })
        };
        let regions: Vec<u8> = labels.map(|label| number(label) as u8).collect();
        Self(Storage::Own(Self::tables_of(kind, &regions).into()))
    }

    /// A jigsaw, from one symbol per cell in reading order: equal symbols make a region.
    ///
    /// Regions are numbered as they first appear, whatever their symbols. They need not be in one
    /// piece, nor allow any solution.
    pub fn jigsaw(regions: &str) -> Result<Self, ShapeError> {
        let count = regions.chars().count();
        let size = Size::from_cell_count(count).ok_or(ShapeError::RegionsLength(count))?;
        let kind = Kind::new(size, Variant::Jigsaw)?;
        let mut counts = regions.chars().map(|symbol| (symbol, regions.matches(symbol).count()));
        match counts.find(|&(_, cells)| cells != size.get()) {
            Some((symbol, cells)) => Err(ShapeError::RegionSize { symbol, cells, size }),
            None => Ok(Self::with_regions(kind, regions.chars())),
        }
    }

    /// What puzzles of this shape are.
    #[inline]
    pub fn kind(&self) -> Kind {
        self.tables().kind
    }

    /// The number of digits.
    #[inline]
    pub fn size(&self) -> Size {
        self.kind().size()
    }

    /// The name of its layout and rules.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.kind().variant()
    }

    /// A jigsaw's region symbol for each cell, in the form that [`Shape::jigsaw`] reads.
    pub fn regions(&self) -> Option<String> {
        let symbol = |cell| Digit::from_index(self.block(cell)).symbol();
        self.kind().has_regions().then(|| self.cells().map(symbol).collect())
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        self.tables().canvas.cells()
    }

    /// The cell at `row` and `column`, both from 0, if it is inside the grid.
    #[inline]
    pub fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        self.tables().canvas.cell((row, column))
    }

    /// The row of `cell`, from 0.
    #[inline]
    pub fn row(&self, cell: Cell) -> usize {
        self.tables().canvas.place(cell).0
    }

    /// The column of `cell`, from 0.
    #[inline]
    pub fn column(&self, cell: Cell) -> usize {
        self.tables().canvas.place(cell).1
    }

    /// The box or region of `cell`, from 0.
    #[inline]
    pub fn block(&self, cell: Cell) -> usize {
        let houses = self.tables().houses_of.get(cell.index());
        houses.and_then(|houses| houses.first()).map_or(usize::MAX, Indexed::index)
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
        let houses = self.tables().houses_of.get(cell.index());
        houses.into_iter().flat_map(|houses| houses.iter()).map(|it| &self.houses()[it.index()])
    }
}

/// The way to a shape's [`Tables`].
pub trait HasTables {
    /// Its tables.
    fn tables(&self) -> &Tables;
}

impl HasTables for Shape {
    #[inline(always)]
    fn tables(&self) -> &Tables {
        match &self.0 {
            Storage::Fixed(tables) => tables,
            Storage::Own(tables) => tables,
        }
    }
}

/// Grids of a `kind` with boxes, at these top rows and left columns, as one shape. No [`Kind`] has
/// such a layout, so only [`solve`](crate::solve()) and grading may be given it.
pub fn overlapping(kind: Kind, origins: &[(usize, usize)]) -> Result<Shape, ShapeError> {
    Shape::of(kind)?;
    Ok(Shape(Storage::Own(Tables::new(kind, origins, &[])?.into())))
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.tables(), other.tables())
            || (self.kind(), self.houses()) == (other.kind(), other.houses())
    }
}

impl Eq for Shape {}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.kind(), self.regions()).hash(state);
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.kind(), f)
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")?;
        self.regions().map_or(Ok(()), |regions| write!(f, " {regions}"))
    }
}
