//! The identity of a puzzle under all its disguises.

use std::fmt;

/// Sixty-four bits that are equal for equivalent puzzles. It prints as 16 hex digits.
///
/// ```
/// use sudoku_press_core::Id;
///
/// assert_eq!(Id::from(0xbeef).to_string(), "000000000000beef");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u64);

impl From<u64> for Id {
    fn from(bits: u64) -> Self {
        Self(bits)
    }
}

impl From<Id> for u64 {
    fn from(id: Id) -> Self {
        id.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:016x}", self.0))
    }
}
