//! Telling when two puzzles are one and the same in disguise.
//!
//! Two puzzles are *equivalent* if relabelling the digits and moving the cells, in a way that keeps
//! the houses, turns one into the other. Ids are stored in packs, so how they are computed never
//! changes.

pub mod disguise;
mod exact;
mod invariant;

use crate::bits::scramble;
use crate::{Digit, Grid, Id};

impl Grid {
    /// The identity that the grid shares with its equivalents.
    ///
    /// For a classic 4×4, 6×6 or 9×9 it is a hash of the [canonical form](Grid::canonical). For
    /// other shapes it is an invariant that, in rare cases, inequivalent grids may share too.
    ///
    /// ```
    /// use sudoku_press_core::Grid;
    ///
    /// let puzzle: Grid = "1.....2..3.....4".parse()?;
    /// let mirrored: Grid = "...1.2....3.4...".parse()?;
    /// assert_eq!(puzzle.id(), mirrored.id());
    /// # Ok::<(), sudoku_press_core::GridError>(())
    /// ```
    pub fn id(&self) -> Id {
        let hash = exact::arrange(self).map_or_else(|| invariant::hash(self), |best| best.hash);
        let shape = self.shape();
        Id::from(scramble(hash ^ (shape.size().get() << 8 | shape.variant() as usize) as u64))
    }

    /// The one grid that stands for all of this one's equivalents.
    ///
    /// It exists for a classic 4×4, 6×6 or 9×9 whose clues do not clash.
    ///
    /// ```
    /// use sudoku_press_core::Grid;
    ///
    /// let puzzle: Grid = "1.....2..3.....4".parse()?;
    /// let relabelled: Grid = "4.....3..2.....1".parse()?;
    /// assert_eq!(puzzle.canonical().unwrap(), relabelled.canonical().unwrap());
    /// # Ok::<(), sudoku_press_core::GridError>(())
    /// ```
    pub fn canonical(&self) -> Option<Self> {
        let best = exact::arrange(self).filter(|_| self.clash().is_none())?;
        let mut moved = Self::empty(self.shape().clone());
        for (cell, digit) in self.clues() {
            moved.set(best.place(self.shape().row(cell), self.shape().column(cell)), Some(digit));
        }
        let (mut labels, mut unused) = ([None; Digit::COUNT], (0..).map(Digit::from_index));
        for digit in moved.digits_mut().iter_mut().flatten() {
            let label = &mut labels[digit.index()];
            *label = label.or_else(|| unused.next());
            *digit = label.unwrap_or(*digit);
        }
        Some(moved)
    }

    /// A hash of the grid as it is written, which only exact repeats share.
    #[doc(hidden)]
    pub fn exact_id(&self) -> Id {
        let shape = self.shape();
        let cells = shape.cells().zip(self.digits()).map(|(cell, digit)| {
            let content = shape.block(cell) << 8 | usize::from(digit.map_or(0, Digit::get));
            scramble((cell.index() << 16 | content) as u64)
        });
        Id::from(cells.fold(scramble(!(shape.variant() as u64)), u64::wrapping_add))
    }
}

/// A quick scramble for colours, which are mixed again in every round.
#[inline(always)]
fn stir(colour: u64) -> u64 {
    let product = u128::from(colour ^ 0x9e37_79b9_7f4a_7c15) * 0xd6e8_feb8_6659_fd93;
    product as u64 ^ (product >> 64) as u64
}

/// Combines colours in a way that forgets their order.
#[inline(always)]
fn sum(colours: &[u64]) -> u64 {
    colours.iter().fold(0, |sum, &colour| sum.wrapping_add(colour))
}
