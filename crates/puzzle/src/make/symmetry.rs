//! Symmetries of the pattern of clues, and the groups of cells that they tie together.

use sudoku_press_core::internal::CellSet;
use sudoku_press_core::{Cell, Size, named_enum};

named_enum! {
    /// A symmetry of the pattern of clues.
    ///
    /// ```
    /// use sudoku_press_puzzle::Symmetry;
    ///
    /// assert_eq!("rotate180".parse(), Ok(Symmetry::default()));
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Symmetry as "symmetry" {
        /// A half turn.
        #[default]
        Rotate180 = "rotate180",
        /// A quarter turn.
        Rotate90 = "rotate90",
        /// Left to right.
        Mirror = "mirror",
        /// Top to bottom.
        Flip = "flip",
        /// Across the main diagonal.
        Diagonal = "diagonal",
        /// All eight turns and reflections.
        Dihedral = "dihedral",
        /// No symmetry.
        None = "none",
    }
}

impl Symmetry {
    /// Where the symmetry takes a cell, given the number of the last row.
    fn images(self, (r, c): (usize, usize), last: usize) -> Vec<(usize, usize)> {
        let (up, back) = (last - r, last - c);
        match self {
            Self::Rotate180 => vec![(up, back)],
            Self::Rotate90 => vec![(c, up), (up, back), (back, r)],
            Self::Mirror => vec![(r, back)],
            Self::Flip => vec![(up, c)],
            Self::Diagonal => vec![(c, r)],
            Self::Dihedral => {
                vec![(c, up), (up, back), (back, r), (r, back), (up, c), (c, r), (back, up)]
            }
            Self::None => vec![],
        }
    }

    /// The orbits of a grid, in the reading order of their first cells.
    pub(super) fn orbits(self, size: Size) -> Vec<Orbit> {
        let side = size.get();
        let orbit_led_by = |index: usize| {
            let start = (index / side, index % side);
            let images = self.images(start, side - 1).into_iter().chain([start]);
            let set: CellSet = images.map(|(r, c)| Cell::from_index(r * side + c)).collect();
            let leads = set.first() == Some(Cell::from_index(index));
            leads.then(|| Orbit { cells: set.iter().collect(), set })
        };
        (0..size.cell_count()).filter_map(orbit_led_by).collect()
    }
}

/// Cells that are clues together or blank together.
#[derive(Clone, Debug)]
pub struct Orbit {
    pub cells: Vec<Cell>,
    pub set: CellSet,
}

impl Orbit {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn is_in(&self, clues: CellSet) -> bool {
        !(self.set & clues).is_empty()
    }
}

/// Every clue count that whole orbits add up to, in ascending order.
pub fn possible_counts(orbits: &[Orbit]) -> Vec<usize> {
    let mut possible = vec![false; 1 + orbits.iter().map(Orbit::len).sum::<usize>()];
    possible[0] = true;
    for orbit in orbits {
        for count in (orbit.len()..possible.len()).rev() {
            possible[count] |= possible[count - orbit.len()];
        }
    }
    (0..possible.len()).filter(|&count| possible[count]).collect()
}
