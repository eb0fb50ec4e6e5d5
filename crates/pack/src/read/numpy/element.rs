//! One value of a NumPy array.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{bail, quoted};

use crate::read::source::MAX_RECORD_BYTES;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Signed,
    Unsigned,
    Real,
    Bytes,
    Unicode,
}

/// The type of an array's values.
#[derive(Clone, Copy)]
pub struct Element {
    sort: Sort,
    is_big_endian: bool,
    /// How many bytes each takes.
    pub size: usize,
}

impl Element {
    /// The type that NumPy calls `descr`.
    pub fn of(descr: &str) -> Result<Self> {
        let (order, rest) = descr.split_at_checked(1).unwrap_or_default();
        let (letter, count) = rest.split_at_checked(1).unwrap_or_default();
        let (sort, size) = match (letter, count.parse().unwrap_or(0)) {
            ("i", size @ (1 | 2 | 4 | 8)) => (Sort::Signed, size),
            ("u", size @ (1 | 2 | 4 | 8)) => (Sort::Unsigned, size),
            ("f", size @ (4 | 8)) => (Sort::Real, size),
            ("S", size @ 1..=MAX_RECORD_BYTES) => (Sort::Bytes, size),
            ("U", count @ 1..=MAX_RECORD_BYTES) => (Sort::Unicode, 4 * count),
            ("O", _) => bail!(Unreadable: "it holds pickled objects; save it with `astype(str)`"),
            _ => bail!(Unreadable: "its type {} is not read; save it as uint8", quoted(descr)),
        };
        Ok(Self { sort, is_big_endian: order == ">", size })
    }

    pub fn is_text(self) -> bool {
        matches!(self.sort, Sort::Bytes | Sort::Unicode)
    }

    #[inline]
    pub fn bits(self, bytes: &[u8]) -> u64 {
        let push = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
        if self.is_big_endian { bytes.iter().fold(0, push) } else { bytes.iter().rfold(0, push) }
    }

    /// The value in `bytes`, if it is not text.
    #[inline]
    pub fn number(self, bytes: &[u8]) -> f64 {
        let (bits, spare) = (self.bits(bytes), 64usize.saturating_sub(8 * self.size));
        match (self.sort, self.size) {
            (Sort::Signed, _) => ((bits << spare) as i64 >> spare) as f64,
            (Sort::Unsigned, _) => bits as f64,
            (Sort::Real, 4) => f32::from_bits(bits as u32).into(),
            (Sort::Real, _) => f64::from_bits(bits),
            (Sort::Bytes | Sort::Unicode, _) => f64::NAN,
        }
    }

    /// The value in `bytes`, as a table would spell it.
    pub fn text(self, bytes: &[u8]) -> String {
        let symbol =
            |unit| char::from_u32(self.bits(unit) as u32).unwrap_or(char::REPLACEMENT_CHARACTER);
        let text = match (self.sort, self.size) {
            (Sort::Bytes, _) => String::from_utf8_lossy(bytes).into_owned(),
            (Sort::Unicode, _) => bytes.chunks(4).map(symbol).collect(),
            (Sort::Real, 4) => (self.number(bytes) as f32).to_string(),
            _ => self.number(bytes).to_string(),
        };
        text.trim_end_matches('\0').to_owned()
    }
}
