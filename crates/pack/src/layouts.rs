//! How many cells each layout has, and what a count of cells tells of a puzzle.

use std::sync::LazyLock;

use sudoku_press_core::internal::Canvas;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Kind, Size, Variant, VariantSet};

/// A layout of 9×9 grids that overlap.
pub struct Overlap {
    pub variant: Variant,
    /// The top row and left column of each grid.
    pub origins: &'static [(u8, u8)],
    pub canvas: Canvas,
}

static OVERLAPS: LazyLock<Vec<Overlap>> = LazyLock::new(|| {
    let overlap = |&variant: &Variant| {
        let kind = Kind::new(Size::Nine, variant).ok().filter(|kind| kind.is_overlapping())?;
        Some(Overlap { variant, origins: kind.origins(), canvas: kind.canvas() })
    };
    Variant::ALL.iter().filter_map(overlap).collect()
});

impl Overlap {
    /// The one among `variants`.
    pub fn among(variants: VariantSet) -> Option<&'static Self> {
        OVERLAPS.iter().find(|it| variants.contains(it.variant))
    }

    /// Those that need no naming. A butterfly is not one, as a 12×12 has as many cells.
    pub fn unmistakable() -> impl Iterator<Item = &'static Self> {
        OVERLAPS.iter().filter(|it| Size::from_cell_count(it.cell_count()).is_none())
    }

    /// The one that `count` cells can only be.
    pub fn of_count(count: usize) -> Option<&'static Self> {
        let is_large = count > Size::Nine.cell_count();
        is_large.then(|| Self::unmistakable().find(|it| it.cell_count() == count))?
    }

    /// The one among `variants`, or else the one that `count` cells can only be.
    pub fn of(variants: VariantSet, count: usize) -> Option<&'static Self> {
        Self::among(variants).or_else(|| Self::of_count(count))
    }

    pub fn cell_count(&self) -> usize {
        self.canvas.cells().len()
    }
}

/// How many cells a puzzle of `kind` has.
pub fn cell_count(kind: Kind) -> usize {
    Overlap::among(kind.variants()).map_or(kind.size().cell_count(), Overlap::cell_count)
}

/// The size of a puzzle of `count` cells, where nothing else is said of it.
#[inline]
pub fn size_of_count(count: usize) -> Option<Size> {
    Size::from_cell_count(count).or_else(|| Overlap::of_count(count).map(|_| Size::Nine))
}
