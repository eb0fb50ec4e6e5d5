//! Pencil marks: the candidates that each cell of a 9×9, or of several that overlap, has left.

use std::fmt::{self, Write};

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cell, Digit, DigitSet, Shape, Size};

use crate::layouts::size_of_count;

const SIDE: usize = Size::Nine.get();

/// They print as nine characters to a cell, with each candidate in its own place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PencilMarks(pub Vec<DigitSet>);

impl PencilMarks {
    /// The cells that `text` spells in that way, however many. Any blank is a missing candidate.
    pub fn cells_of(text: &[u8]) -> Option<Vec<DigitSet>> {
        let cell = |places: &[u8; SIDE]| {
            places.iter().zip(Size::Nine.digits()).try_fold(
                DigitSet::EMPTY,
                |marks, (&it, digit)| match char::from(it) {
                    '.' | '0' | '_' | '-' | '*' | ' ' => Some(marks),
                    symbol => (symbol == digit.symbol()).then_some(marks | DigitSet::of(digit)),
                },
            )
        };
        let (cells, []) = text.as_chunks() else { return None };
        cells.iter().map(cell).collect()
    }

    /// The marks of a puzzle whose layout their length tells.
    pub fn parse(text: &str) -> Option<Self> {
        let is_whole =
            text.len() >= SIDE.pow(3) && size_of_count(text.len() / SIDE) == Some(Size::Nine);
        is_whole.then(|| Self::cells_of(text.as_bytes()).map(Self))?
    }

    /// The marks of a puzzle of `shape`.
    pub fn of_shape(text: &str, shape: &Shape) -> Option<Self> {
        let is_whole = shape.size() == Size::Nine && text.len() == SIDE * shape.cells().len();
        is_whole.then(|| Self::cells_of(text.as_bytes()).map(Self))?
    }

    /// A symbol for each cell. One with a single candidate is filled.
    pub fn filled(&self) -> String {
        self.0.iter().map(|marks| marks.single().map_or('.', Digit::symbol)).collect()
    }

    /// Every candidate that is missing.
    pub fn eliminated(&self) -> Vec<(Cell, Digit)> {
        let missing = |(index, &marks): (usize, &DigitSet)| {
            (Size::Nine.digits() - marks).iter().map(move |digit| (Cell::from_index(index), digit))
        };
        self.0.iter().enumerate().flat_map(missing).collect()
    }
}

impl fmt::Display for PencilMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol =
            |marks: DigitSet, it: Digit| if marks.contains(it) { it.symbol() } else { '.' };
        let cell = |&marks| Size::Nine.digits().iter().map(move |digit| symbol(marks, digit));
        self.0.iter().flat_map(cell).try_for_each(|symbol| f.write_char(symbol))
    }
}
