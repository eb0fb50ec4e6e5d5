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
pub mod house_masks;
pub mod kind;
pub mod primitives;
pub mod rule;
pub mod size;
pub mod tables;
mod validate;
pub mod variant;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use error::ShapeError;
use house::House;
use house_masks::HouseMasks;
use kind::{Kind, KindParts};
use size::Size;
use tables::Tables;
use variant::{Variant, VariantSet};

use crate::set::Indexed;
use crate::{Cell, Constraint, Digit};

/// The cells, the houses and the markings of a puzzle. Cloning is cheap.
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

    /// The shape of `kind`, without a marking. A jigsaw comes from [`Shape::jigsaw`].
    pub fn of(kind: Kind) -> Result<Self, ShapeError> {
        if kind.has_regions() {
            Err(ShapeError::NeedsRegions)
        } else {
            Ok(Self::fixed(kind.unmarked()).under(kind))
        }
    }

    /// The shape of a `kind` that has neither regions nor markings. There are a few hundred.
    fn fixed(kind: Kind) -> Self {
        /// By size, and by the rows of a box. These are asked for all the time, and need no lock.
        static CLASSIC: [[OnceLock<Tables>; 9]; Size::ALL.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        static OTHERS: RwLock<BTreeMap<Kind, &Tables>> = RwLock::new(BTreeMap::new());
        let new = || Tables::of_houses(kind, &[]).with_rules(kind, Vec::new());
        if kind.is_classic() {
            return Self(Storage::Fixed(
                CLASSIC[kind.size() as usize][kind.boxes.rows()].get_or_init(new),
            ));
        }
        let known = OTHERS.read().unwrap_or_else(PoisonError::into_inner).get(&kind).copied();
        Self(Storage::Fixed(known.unwrap_or_else(|| {
            let mut all = OTHERS.write().unwrap_or_else(PoisonError::into_inner);
            all.entry(kind).or_insert_with(|| Box::leak(new().into()))
        })))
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
        Self(Storage::Own(Tables::of_houses(kind, &regions).into())).under(kind)
    }

    /// The same houses under the other rules of `kind`, without a marking.
    fn under(self, kind: Kind) -> Self {
        if self.kind() == kind { self } else { self.with_rules(kind, Vec::new()) }
    }

    /// The same shape with these `constraints`, in place of any that it had.
    ///
    /// Each must be a marking of one of its variants, and cages may not overlap. One that no digits
    /// can keep is taken, and leaves the puzzle without a solution.
    pub fn with_constraints(&self, constraints: Vec<Constraint>) -> Result<Self, ShapeError> {
        validate::check(self.kind(), &self.tables().canvas, &constraints)?;
        Ok(self.with_rules(self.kind(), constraints))
    }

    /// A jigsaw, from one symbol per cell in reading order: equal symbols make a region.
    ///
    /// Regions are numbered as they first appear, whatever their symbols. They need not be in one
    /// piece, nor allow any solution.
    pub fn jigsaw(regions: &str) -> Result<Self, ShapeError> {
        Self::jigsaw_with_variants(regions, Variant::Jigsaw)
    }

    /// A [`Shape::jigsaw`] that has other `variants` too.
    pub fn jigsaw_with_variants(
        regions: &str,
        variants: impl Into<VariantSet>,
    ) -> Result<Self, ShapeError> {
        let count = regions.chars().count();
        let size = Size::from_cell_count(count).ok_or(ShapeError::RegionsLength(count))?;
        let kind = Kind::new(size, variants.into().with(Variant::Jigsaw))?;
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

    /// Its layout, or else its first rule. [`Kind::variants`] has them all.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.kind().variant()
    }

    /// A jigsaw's region symbol for each cell, in the form that [`Shape::jigsaw`] reads.
    pub fn regions(&self) -> Option<String> {
        let symbol = |cell| Digit::from_index(self.block(cell)).symbol();
        self.kind().has_regions().then(|| self.cells().map(symbol).collect())
    }

    /// Its markings.
    #[inline]
    pub fn constraints(&self) -> &[Constraint] {
        &self.tables().constraints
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
        self.tables().canvas.name(cell)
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

/// The way to a shape's [`Tables`], and to other rules on its houses.
pub trait HasTables {
    /// Its tables.
    fn tables(&self) -> &Tables;

    /// The shape of `kind`, which has the same houses, with `constraints` that need no check.
    fn with_rules(&self, kind: Kind, constraints: Vec<Constraint>) -> Shape;

    /// Its cells by house. They are kept only where all puzzles of its kind share them.
    fn house_masks(&self) -> Cow<'_, HouseMasks>;
}

impl HasTables for Shape {
    #[inline(always)]
    fn tables(&self) -> &Tables {
        match &self.0 {
            Storage::Fixed(tables) => tables,
            Storage::Own(tables) => tables,
        }
    }

    fn with_rules(&self, kind: Kind, constraints: Vec<Constraint>) -> Shape {
        Self(Storage::Own(self.tables().with_rules(kind, constraints).into()))
    }

    fn house_masks(&self) -> Cow<'_, HouseMasks> {
        let Tables { houses, blocks, peers, house_masks, .. } = self.tables();
        let new = || HouseMasks::new(houses, *blocks, peers);
        match self.0 {
            Storage::Fixed(_) => Cow::Borrowed((**house_masks).borrow().get_or_init(new)),
            Storage::Own(_) => Cow::Owned(new()),
        }
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.tables(), other.tables())
            || (self.kind(), self.houses(), self.constraints())
                == (other.kind(), other.houses(), other.constraints())
    }
}

impl Eq for Shape {}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.kind(), self.regions(), self.constraints()).hash(state);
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
        self.regions().map_or(Ok(()), |regions| write!(f, " {regions}"))?;
        self.constraints().iter().try_for_each(|constraint| write!(f, " {constraint:?}"))
    }
}
