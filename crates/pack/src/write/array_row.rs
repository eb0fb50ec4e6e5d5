//! A field's values as rows of a NumPy array.

use sudoku_press_core::Digit;

use super::steps::as_number;
use super::value::FieldValue;
use crate::field::Field;

pub const UNEVEN: &str = "the rows of an array are of one length; give each size a file of its own";

/// What a record has in the array of a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ArrayRow {
    /// A byte for each cell, 0 where there is no digit.
    Cells,
    /// -1 where there is none.
    Integer,
    /// 0 where there is none.
    Id,
    /// NaN where there is none.
    Real,
}

impl ArrayRow {
    /// That of `field`, unless it is not made of numbers.
    pub fn of(field: Field) -> Option<Self> {
        use Field::*;
        match field {
            Puzzle | Solution | Regions => Some(Self::Cells),
            Index | Solutions | Clues | Effort | Size | Copy | Depth => Some(Self::Integer),
            Id => Some(Self::Id),
            Rating => Some(Self::Real),
            Marks | Status | SolutionList | Difficulty | Techniques | Variant | Box => None,
            Constraints | Section | Split | Date | Steps | Link | Rules => None,
        }
    }

    pub fn descr(self) -> &'static str {
        match self {
            Self::Cells => "|u1",
            Self::Integer => "<i8",
            Self::Id => "<u8",
            Self::Real => "<f8",
        }
    }

    pub fn push(self, value: Option<FieldValue>, cells: usize, out: &mut Vec<u8>) {
        let number = |digit: Option<Digit>| digit.map_or(0, Digit::get);
        match (value, self) {
            (Some(FieldValue::Grid(grid)), _) => {
                out.extend(grid.digits().iter().copied().map(number));
            }
            (Some(FieldValue::Built(regions)), _) => {
                out.extend(regions.chars().map(Digit::from_symbol).map(number));
            }
            (Some(FieldValue::Integer(integer)), _) => out.extend(integer.to_le_bytes()),
            (Some(FieldValue::Id(id)), _) => out.extend(u64::from(id).to_le_bytes()),
            (Some(FieldValue::Rating(Some(it))), _) => out.extend(as_number(it).to_le_bytes()),
            (_, Self::Cells) => out.resize(out.len() + cells, 0),
            (_, Self::Integer) => out.extend((-1i64).to_le_bytes()),
            (_, Self::Id) => out.extend(0u64.to_le_bytes()),
            (_, Self::Real) => out.extend(f64::NAN.to_le_bytes()),
        }
    }
}
