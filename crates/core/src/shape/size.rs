//! The sizes of grids.

use crate::DigitSet;
use crate::name::named_enum;

named_enum! {
    /// The number of digits, which is also the number of rows and of columns.
    ///
    /// ```
    /// use sudoku_press_core::Size;
    ///
    /// let size: Size = "6".parse()?;
    /// assert_eq!((size.box_height(), size.box_width(), size.cell_count()), (2, 3, 36));
    /// # Ok::<(), sudoku_press_core::UnknownName>(())
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Size as "size" {
        /// 4×4, in boxes of 2×2.
        Four = "4",
        /// 6×6, in boxes of 2 rows and 3 columns.
        Six = "6",
        /// 8×8, in boxes of 2 rows and 4 columns.
        Eight = "8",
        /// 9×9, in boxes of 3×3.
        #[default]
        Nine = "9",
        /// 12×12, in boxes of 3 rows and 4 columns.
        Twelve = "12",
        /// 16×16, in boxes of 4×4.
        Sixteen = "16",
    }
}

impl Size {
    /// The size with `side` rows, if there is one.
    pub fn new(side: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|size| size.get() == side)
    }

    /// The size with `count` cells, if there is one.
    pub fn from_cell_count(count: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|size| size.cell_count() == count)
    }

    /// The number of rows.
    #[inline]
    pub const fn get(self) -> usize {
        self.box_height() * self.box_width()
    }

    /// The number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.get() * self.get()
    }

    /// The number of rows in a box, unless a [`Kind`](crate::Kind) has other boxes.
    #[inline]
    pub const fn box_height(self) -> usize {
        match self {
            Self::Four | Self::Six | Self::Eight => 2,
            Self::Nine | Self::Twelve => 3,
            Self::Sixteen => 4,
        }
    }

    /// The number of columns in such a box.
    #[inline]
    pub const fn box_width(self) -> usize {
        match self {
            Self::Four => 2,
            Self::Six | Self::Nine => 3,
            Self::Eight | Self::Twelve | Self::Sixteen => 4,
        }
    }

    /// The digits that every house holds once.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::up_to(self.get())
    }
}
