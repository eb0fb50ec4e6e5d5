//! Candidates, and what a step does to them.

use sudoku_press_core::{Cell, Digit};

/// A digit in a cell.
///
/// ```
/// use sudoku_press_puzzle::{Candidate, explain};
///
/// let path = explain(&"123.3.1.2..34.2.".parse()?)?;
/// let Candidate { cell, digit } = path.steps()[0].placement().unwrap();
/// assert_eq!((cell.index(), digit.get()), (5, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

/// What a step changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    Place(Candidate),
    Remove(Vec<Candidate>),
}

impl Effect {
    /// Removing `candidates`, unless there are none: what changes nothing is not a step.
    pub fn removing(candidates: impl Iterator<Item = Candidate>) -> Option<Self> {
        let mut candidates: Vec<_> = candidates.collect();
        candidates.sort_unstable();
        (!candidates.is_empty()).then_some(Self::Remove(candidates))
    }
}
