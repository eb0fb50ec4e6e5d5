//! Full grids, from which puzzles are cut. `docs/methods.md` explains the methods.

mod backtracking;
mod bands;
mod permutation;
mod regions;

use crate::name::named_enum;
use crate::shape::kind::KindParts;
use crate::solve::plain::SearchOrder;
use crate::{Grid, Kind, Random, Shape, ShapeError, Size, Variant};

named_enum! {
    /// A way to build a full grid.
    ///
    /// ```
    /// assert_eq!("permutation".parse(), Ok(sudoku_press_core::Method::Permutation));
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Method as "method" {
        /// A random search, from which any grid can come out. The classic 9×9 is built band by
        /// band; other shapes try digits in a random order, and go back where none fits.
        #[default]
        Backtracking = "backtracking",
        /// Repeat one shuffled box in a fixed pattern. Every grid is the same one in disguise.
        Permutation = "permutation",
    }
}

/// Why no full grid can be made.
///
/// ```
/// use sudoku_press_core::{FillError, Method, Random, Size, Variant};
///
/// let grid = Method::Permutation.fill(Size::Nine, Variant::Diagonal, &mut Random::new(1));
/// assert_eq!(grid, Err(FillError::NotClassic(Variant::Diagonal)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FillError {
    /// The shape does not exist.
    #[error(transparent)]
    Shape(#[from] ShapeError),
    /// The permutation method's pattern breaks this variant's houses.
    #[error("the permutation method makes only classic grids; use backtracking for {0}")]
    NotClassic(Variant),
}

impl Method {
    /// A random full grid. A jigsaw gets fresh regions.
    ///
    /// ```
    /// use sudoku_press_core::{Method, Random, Size, Variant};
    ///
    /// let grid = Method::Backtracking.fill(Size::Nine, Variant::Jigsaw, &mut Random::new(1))?;
    /// assert_eq!((grid.clue_count(), grid.clash()), (81, None));
    /// # Ok::<(), sudoku_press_core::FillError>(())
    /// ```
    pub fn fill(
        self,
        size: Size,
        variant: Variant,
        random: &mut Random,
    ) -> Result<Grid, FillError> {
        let filler = Filler::new(self, Kind::new(size, variant)?, SearchOrder::V1)?;
        Ok(filler.fill(random))
    }
}

/// A method, and a kind of grid that it can fill.
#[derive(Clone, Copy, Debug)]
pub struct Filler {
    method: Method,
    kind: Kind,
    order: SearchOrder,
}

impl Filler {
    /// Refuses a `kind` that `method` cannot fill. Backtracking searches in `order`.
    pub fn new(method: Method, kind: Kind, order: SearchOrder) -> Result<Self, FillError> {
        match method {
            Method::Permutation if !kind.is_classic() => Err(FillError::NotClassic(kind.variant())),
            Method::Permutation | Method::Backtracking => Ok(Self { method, kind, order }),
        }
    }

    /// A random full grid. A jigsaw gets fresh regions.
    pub fn fill(self, random: &mut Random) -> Grid {
        let Self { method, kind, order } = self;
        if kind == Kind::default() && method == Method::Backtracking {
            return bands::fill(random);
        }
        // Some jigsaw layouts have no solution, so a search that drags on gets a new one.
        loop {
            let shape = Shape::of(kind).unwrap_or_else(|_| regions::draw(kind, random));
            let full = match method {
                Method::Permutation => Some(permutation::fill(shape, random)),
                Method::Backtracking => backtracking::fill(shape, order, random),
            };
            if let Some(full) = full {
                return full;
            }
        }
    }
}
