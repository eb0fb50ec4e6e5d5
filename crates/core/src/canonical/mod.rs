//! Telling when two puzzles are one and the same in disguise.
//!
//! Two puzzles are *equivalent* if relabelling the digits and moving the cells, in a way that keeps
//! the rules, turns one into the other. Ids are stored in packs, so how they are computed never
//! changes.

pub mod disguise;
mod exact;
mod invariant;

use crate::bits::scramble;
use crate::digit::MOST_DIGITS;
use crate::set::Indexed;
use crate::{Digit, Grid, Id, Shape};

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
        let kind = self.shape().kind();
        // Tall boxes are wide ones transposed, so only the shorter side tells boxes apart.
        let flatter = kind.size().box_height() - kind.boxes.rows().min(kind.boxes.columns());
        let salt = (flatter << 16 | kind.size().get() << 8) as u64 | kind.tag();
        Id::from(scramble(hash ^ salt))
    }

    /// The one grid that stands for all of this one's equivalents.
    ///
    /// It exists for a classic 4×4, 6×6 or 9×9 whose clues do not clash, and has the usual boxes.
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
        let mut moved = Self::empty(Shape::classic(self.shape().size()));
        for (cell, digit) in self.clues() {
            moved.set(best.place(self.shape().row(cell), self.shape().column(cell)), Some(digit));
        }
        let (mut labels, mut unused) = ([None; MOST_DIGITS], (0..).map(Digit::from_index));
        for digit in moved.digits_mut().iter_mut().flatten() {
            let label = &mut labels[digit.index()];
            *label = label.or_else(|| unused.next());
            *digit = label.unwrap_or(*digit);
        }
        Some(moved)
    }
}

/// A hash of `grid` as it is written, which only exact repeats share.
pub fn exact_id(grid: &Grid) -> Id {
    let shape = grid.shape();
    let cells = shape.cells().zip(grid.digits()).map(|(cell, digit)| {
        let content = shape.block(cell) << 8 | usize::from(digit.map_or(0, Digit::get));
        scramble((cell.index() << 16 | content) as u64)
    });
    let markings = shape.constraints().iter();
    let markings = markings.map(|it| invariant::marking_colour(it, |cell| cell.index() as u64));
    Id::from(cells.chain(markings).fold(scramble(!shape.kind().tag()), u64::wrapping_add))
}
