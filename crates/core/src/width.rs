//! Sets of cells and of houses, in three widths.
//!
//! Solvers and techniques are compiled once for each width, so that a 9×9 pays nothing for the room
//! that a samurai needs. The widest holds every kind, which a test shows.

use std::fmt::Debug;

use crate::cell::{Cell, MOST_CELLS};
use crate::set::{Indexed, Room, Set};

/// A position in [`Shape::houses`](crate::Shape::houses).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HouseIndex(u8);

impl Indexed for HouseIndex {
    #[inline(always)]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        debug_assert!(index < <HouseSet>::ROOM);
        Self(index as u8)
    }
}

/// A set of cells.
pub type CellSet<W = Wide> = Set<Cell, W>;
/// A set of houses.
pub type HouseSet<W = Wide> = Set<HouseIndex, W>;

/// Room for the cells and the houses of some shapes.
pub trait Width: Room<Cell> + Room<HouseIndex> + Debug + 'static {
    /// A table with a value for each cell.
    type PerCell<T: Copy>: Copy + AsRef<[T]> + AsMut<[T]>;

    /// The table that is `value` throughout.
    fn per_cell<T: Copy>(value: T) -> Self::PerCell<T>;

    /// Whether there is room for so many cells and houses.
    #[inline]
    fn holds(cells: usize, houses: usize) -> bool {
        cells <= CellSet::<Self>::ROOM && houses <= HouseSet::<Self>::ROOM
    }
}

macro_rules! widths {
    ($($(#[$doc:meta])* $width:ident: $cells:expr, $houses:expr;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $width {}

        impl Room<Cell> for $width {
            type SetWords = [u64; $cells / 64];
        }

        impl Room<HouseIndex> for $width {
            type SetWords = [u64; $houses / 64];
        }

        impl Width for $width {
            type PerCell<T: Copy> = [T; $cells];

            #[inline(always)]
            fn per_cell<T: Copy>(value: T) -> [T; $cells] {
                [value; $cells]
            }
        }
    )+};
}

widths! {
    /// One grid of up to 9×9.
    Narrow: 128, 64;
    /// One grid of up to 16×16.
    Middle: 256, 64;
    /// Any shape.
    Wide: MOST_CELLS, 192;
}

/// Evaluates `$body` with `$width` as the narrowest [`Width`] that holds `$shape`.
#[doc(hidden)]
#[macro_export]
macro_rules! __for_width {
    ($shape:expr, |$width:ident| $body:expr) => {{
        use $crate::internal::{Middle, Narrow, Wide, Width};
        let (cells, houses) = ($shape.cells().len(), $shape.houses().len());
        if <Narrow as Width>::holds(cells, houses) {
            type $width = Narrow;
            $body
        } else if <Middle as Width>::holds(cells, houses) {
            type $width = Middle;
            $body
        } else {
            type $width = Wide;
            $body
        }
    }};
}
pub use __for_width as for_width;
