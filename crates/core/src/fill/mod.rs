//! Full grids, from which puzzles are cut. `docs/methods.md` explains the methods.

mod backtracking;
mod bands;
mod permutation;
mod regions;

use crate::{Grid, Random, Shape, ShapeError, Size, Variant, named_enum};

named_enum! {
    /// A way to build a full grid.
    ///
    /// ```
    /// assert_eq!("permutation".parse(), Ok(sudoku_press_core::Method::Permutation));
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Method as "method" {
        /// Try digits in a random order, and go back where none fits. Any grid can come out.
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
    /// Whether the method can fill grids of this size and variant.
    #[doc(hidden)]
    pub fn check(self, size: Size, variant: Variant) -> Result<(), FillError> {
        if !variant.comes_in(size) {
            Err(ShapeError::NoSuchSize { size, variant }.into())
        } else if self == Self::Permutation && variant != Variant::Classic {
            Err(FillError::NotClassic(variant))
        } else {
            Ok(())
        }
    }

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
        self.check(size, variant)?;
        match (self, size, variant) {
            (Self::Permutation, ..) => Ok(permutation::fill(size, random)),
            (_, Size::Nine, Variant::Classic) => Ok(bands::fill(random)),
            // Some jigsaw layouts have no solution, so a search that drags on gets a new one.
            _ => loop {
                let shape = match variant {
                    Variant::Jigsaw => Shape::jigsaw(&regions::draw(size, random))?,
                    _ => Shape::new(size, variant)?,
                };
                if let Some(grid) = backtracking::fill(shape, random) {
                    return Ok(grid);
                }
            },
        }
    }
}
