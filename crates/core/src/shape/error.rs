//! What can be wrong with a shape.

use super::boxes::BoxSize;
use super::size::{Size, Variant};

/// Why a [`Shape`](crate::Shape) or a [`Kind`](crate::Kind) cannot be made.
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
    /// The boxes do not have one cell for each digit.
    #[non_exhaustive]
    #[error("a {size}×{size} grid has no {box_size} boxes; those are for size {}", box_size.size())]
    WrongBox {
        /// The size asked for.
        size: Size,
        /// The boxes asked for.
        box_size: BoxSize,
    },
    /// Boxes were asked for where there are none.
    #[error("a {0} has no boxes; leave the box size out")]
    NoBoxes(Variant),
    /// The shape is beyond what the solvers hold. The text names the limit.
    #[non_exhaustive]
    #[error("the shape has more than the limit of {0}")]
    TooLarge(String),
}
