//! The markings of one puzzle: cages, lines, dots and the like.

use crate::Cell;
use crate::name::named_enum;

named_enum! {
    /// What a [`Constraint`] asks of its cells.
    ///
    /// ```
    /// assert_eq!("thermo".parse(), Ok(sudoku_press_core::ConstraintKind::Thermo));
    /// ```
    #[non_exhaustive]
    pub enum ConstraintKind as "constraint type" {
        /// They all differ, and add up to the value if there is one.
        Cage = "cage",
        /// The one cell is odd.
        Odd = "odd",
        /// The one cell is even.
        Even = "even",
        /// Two neighbours differ by 1.
        Consecutive = "consecutive",
        /// Of two neighbours, one is twice the other.
        Double = "double",
        /// Two neighbours add up to the value, which is 5 or 10.
        Sum = "sum",
        /// Of two neighbours, the first is the larger.
        Greater = "greater",
        /// They rise from the first, which is the bulb.
        Thermo = "thermo",
        /// The first, which is the circle, is the sum of the others.
        Arrow = "arrow",
    }
}

/// One marking of a puzzle. [`Shape::with_constraints`](crate::Shape::with_constraints) checks it.
///
/// ```
/// use sudoku_press_core::{Constraint, ConstraintKind, Shape, Size, Variant};
///
/// let plain = Shape::new(Size::Four, Variant::Killer)?;
/// let cage = Constraint::new(ConstraintKind::Cage, plain.cells().take(2), Some(3));
/// let killer = plain.with_constraints(vec![cage])?;
/// assert_eq!(killer.constraints()[0].value, Some(3));
/// # Ok::<(), sudoku_press_core::ShapeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Constraint {
    /// What it asks.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub kind: ConstraintKind,
    /// Its cells, in the order that `kind` gives a meaning.
    pub cells: Vec<Cell>,
    /// The sum of a cage or of two neighbours.
    pub value: Option<u16>,
}

impl Constraint {
    /// A constraint on `cells`.
    pub fn new(
        kind: ConstraintKind,
        cells: impl IntoIterator<Item = Cell>,
        value: Option<u16>,
    ) -> Self {
        Self { kind, cells: cells.into_iter().collect(), value }
    }

    /// The same constraint once each digit `d` of `side` has become `side + 1 - d`. There is none
    /// where that would change its sort.
    pub(crate) fn reversed(&self, side: usize) -> Option<Self> {
        use ConstraintKind::*;
        let mut other = self.clone();
        match self.kind {
            Cage => {
                let both = (self.cells.len() * (side + 1)) as u16;
                other.value = self.value.map(|sum| both.saturating_sub(sum));
            }
            Odd | Even if side.is_multiple_of(2) => {
                other.kind = if self.kind == Odd { Even } else { Odd };
            }
            Odd | Even | Consecutive => {}
            Greater | Thermo => other.cells.reverse(),
            Double | Sum | Arrow => return None,
        }
        Some(other)
    }
}

/// Puts `constraints` in the order in which we write our own: by sort, then in reading order.
pub fn tidy(constraints: &mut [Constraint]) {
    use ConstraintKind::*;
    for constraint in &mut *constraints {
        match constraint.kind {
            Cage | Odd | Even | Consecutive | Double | Sum => constraint.cells.sort_unstable(),
            Greater | Thermo | Arrow => {}
        }
    }
    constraints.sort_unstable();
}
