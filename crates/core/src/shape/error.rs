//! What can be wrong with a shape.

use super::boxes::BoxSize;
use super::size::Size;
use super::variant::Variant;
use crate::constraint::ConstraintKind;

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
    #[error("there is no {size}×{size} {variant}: {}", sizes_of(*variant))]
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
    /// Two layouts were asked for at once.
    #[error("{0} and {1} are both layouts, and a puzzle has one")]
    TwoLayouts(Variant, Variant),
    /// A constraint is malformed, or is no part of the shape's variants.
    #[non_exhaustive]
    #[error("constraint {number}, of type {kind}, {cause}")]
    Constraint {
        /// Its place in the list, from 1.
        number: usize,
        /// Its type.
        kind: ConstraintKind,
        /// What is wrong with it.
        cause: String,
    },
    /// There are more constraints than this limit.
    #[error("the puzzle has more than the limit of {0} constraints")]
    TooManyConstraints(usize),
}

fn sizes_of(variant: Variant) -> &'static str {
    match variant {
        Variant::Windoku | Variant::Jigsaw => "windoku is 9×9 only, and jigsaws go up to 9×9",
        _ if variant.comes_in(Size::Four) => "markings go up to 9×9",
        _ => "grids that overlap are 9×9 only",
    }
}
