//! Symmetries of the pattern of clues, and the groups of cells that they tie together.

use sudoku_press_core::Cell;
use sudoku_press_core::internal::{Canvas, CellSet, named_enum};

named_enum! {
    /// A symmetry of the pattern of clues, and of a killer's cages.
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
    /// Where each of its moves takes `cell`, unless `canvas` has no cell there.
    pub(super) fn images(self, cell: Cell, canvas: &Canvas) -> impl Iterator<Item = Option<Cell>> {
        self.places(canvas.place(cell), canvas.side).into_iter().map(|place| canvas.cell(place))
    }

    /// Where each of its moves takes a row and a column of a square with this `side`.
    pub(super) fn places(self, (r, c): (usize, usize), side: usize) -> Vec<(usize, usize)> {
        let (up, back) = (side - 1 - r, side - 1 - c);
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

    /// Whether `canvas` itself has the symmetry.
    pub(super) fn suits(self, canvas: &Canvas) -> bool {
        canvas.cells().flat_map(|cell| self.images(cell, canvas)).all(|image| image.is_some())
    }

    /// The orbits of `canvas`, in the reading order of their first cells.
    pub(super) fn orbits(self, canvas: &Canvas) -> Vec<Orbit> {
        let orbit_led_by = |cell: Cell| {
            let set: CellSet = self.images(cell, canvas).flatten().chain([cell]).collect();
            (set.first() == Some(cell)).then(|| Orbit { cells: set.iter().collect(), set })
        };
        canvas.cells().filter_map(orbit_led_by).collect()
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
        self.set.meets(clues)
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
