//! The rows and columns of a box.

use std::fmt;
use std::str::FromStr;

use super::size::Size;

/// How many rows and columns a box has. It is written rows first: `3x2` is tall.
///
/// ```
/// use sudoku_press_core::{BoxSize, Size};
///
/// let tall: BoxSize = "3x2".parse()?;
/// assert_eq!((tall.rows(), tall.columns(), tall.size()), (3, 2, Size::Six));
/// # Ok::<(), sudoku_press_core::BoxSizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoxSize {
    size: Size,
    rows: u8,
}

impl BoxSize {
    /// The box of these sides, if each is at least 2 and some [`Size`] has as many digits.
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let size = Size::new(rows.checked_mul(columns)?).filter(|_| rows.min(columns) >= 2)?;
        Some(Self { size, rows: rows as u8 })
    }

    pub(super) const fn usual(size: Size) -> Self {
        Self { size, rows: size.box_height() as u8 }
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub const fn columns(self) -> usize {
        self.size.get() / self.rows()
    }

    /// The size of a grid of such boxes.
    #[inline]
    pub const fn size(self) -> Size {
        self.size
    }
}

impl fmt::Display for BoxSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.rows(), self.columns()))
    }
}

/// A text that is not a [`BoxSize`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{}` is no box; write rows and columns, such as 3x2, that make 4, 6, 8, 9, 12 or 16 cells",
    .0.escape_debug()
)]
pub struct BoxSizeError(String);

impl FromStr for BoxSize {
    type Err = BoxSizeError;

    fn from_str(text: &str) -> Result<Self, BoxSizeError> {
        let number = |text: &str| text.trim().parse().ok();
        let sides = text.split_once(['x', 'X', '×']);
        let found = sides.and_then(|(rows, columns)| Self::new(number(rows)?, number(columns)?));
        found.ok_or_else(|| BoxSizeError(text.to_owned()))
    }
}
