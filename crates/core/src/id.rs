//! The identity of a puzzle under all its disguises.

use std::fmt;
use std::str::FromStr;

/// Sixty-four bits that are equal for equivalent puzzles. It prints as 16 hex digits.
///
/// ```
/// use sudoku_press_core::Id;
///
/// assert_eq!(Id::from(0xbeef).to_string(), "000000000000beef");
/// assert_eq!("000000000000BEEF".parse(), Ok(Id::from(0xbeef)));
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

/// A text that is not an [`Id`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is not an id; an id has 16 hex digits", .0.escape_debug())]
pub struct IdError(String);

impl FromStr for Id {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let is_id = text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let bits = u64::from_str_radix(text, 16).ok().filter(|_| is_id);
        bits.map(Self).ok_or_else(|| IdError(text.to_owned()))
    }
}
