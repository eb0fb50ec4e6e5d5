//! Pencil marks, and the singles that follow from a change to them.

use crate::digit::{DigitBits, MOST_DIGITS};
use crate::grid::GridParts;
use crate::set::Indexed;
use crate::shape::HasTables;
use crate::shape::tables::Tables;
use crate::width::{CellSet, HouseIndex, HouseSet, Width};
use crate::{Cell, Digit, DigitSet, Grid, Shape};

/// Where the rules broke.
#[derive(Clone, Copy)]
pub enum Conflict {
    /// This cell lost its last candidate.
    Cell(Cell),
    /// A digit lost its last place in this house.
    House(HouseIndex),
}

/// The candidates of every cell. A filled cell keeps its digit as its one candidate.
#[derive(Clone)]
pub struct Marks<W: Width> {
    candidates: W::PerCell<DigitSet>,
    places: [CellSet<W>; MOST_DIGITS],
    /// The cells not yet filled.
    open: CellSet<W>,
    /// Open cells with one candidate.
    naked: CellSet<W>,
    /// For each digit, the houses in which it lost a place since the last look.
    changed: [HouseSet<W>; MOST_DIGITS],
}

impl<W: Width> Marks<W> {
    /// The marks that the clues leave. A clue that clashes with another is left without a place.
    pub fn new(puzzle: &Grid) -> Self {
        let (shape, tables) = (puzzle.shape(), puzzle.shape().tables());
        let open = tables.cells() - puzzle.clue_set().resize();
        let mut marks = Self {
            candidates: W::per_cell(DigitSet::EMPTY),
            places: [CellSet::EMPTY; MOST_DIGITS],
            open,
            naked: CellSet::EMPTY,
            changed: [HouseSet::EMPTY; MOST_DIGITS],
        };
        let mut seen = [CellSet::EMPTY; MOST_DIGITS];
        for (cell, digit) in puzzle.clues() {
            marks.places[digit.index()].insert(cell);
            seen[digit.index()] |= tables.peers(cell);
        }
        for &(cell, digits) in &tables.primitives.domains {
            (tables.digits - digits).iter().for_each(|digit| seen[digit.index()].insert(cell));
        }
        for digit in shape.size().digits().iter() {
            let places = (marks.places[digit.index()] | open) - seen[digit.index()];
            marks.places[digit.index()] = places;
            marks.changed[digit.index()] = HouseSet::below(shape.houses().len());
            places.iter().for_each(|cell| marks.candidates.as_mut()[cell.index()].insert(digit));
        }
        marks.naked = open.iter().filter(|&cell| marks.candidates(cell).len() <= 1).collect();
        marks
    }

    pub fn open(&self) -> CellSet<W> {
        self.open
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates.as_ref()[cell.index()]
    }

    /// The filled cells, as a grid.
    pub fn grid(&self, shape: &Shape) -> Grid {
        Grid::from_digits(shape.clone(), self.candidates.as_ref().iter().map(|left| left.single()))
    }

    #[inline]
    pub fn eliminate(&mut self, tables: &Tables, cell: Cell, digit: Digit) {
        let left = &mut self.candidates.as_mut()[cell.index()];
        left.remove(digit);
        if left.bits() & left.bits().wrapping_sub(1) == 0 {
            self.naked.insert(cell);
        }
        self.places[digit.index()].remove(cell);
        self.changed[digit.index()] |= tables.houses_of(cell);
    }

    pub fn place(&mut self, tables: &Tables, cell: Cell, digit: Digit) {
        for other in (self.candidates(cell) - DigitSet::of(digit)).iter() {
            self.eliminate(tables, cell, other);
        }
        for peer in (self.places[digit.index()] & tables.peers(cell)).iter() {
            self.eliminate(tables, peer, digit);
        }
        self.open.remove(cell);
        self.naked.remove(cell);
        self.changed[digit.index()] -= tables.houses_of(cell);
    }

    /// Fills naked and hidden singles until there are none.
    pub fn propagate(&mut self, tables: &Tables) -> Result<(), Conflict> {
        loop {
            while let Some(cell) = self.naked.first() {
                let digit = self.candidates(cell).first().ok_or(Conflict::Cell(cell))?;
                self.place(tables, cell, digit);
            }
            let Some(index) = self.changed.iter().position(|&houses| !houses.is_empty()) else {
                return Ok(());
            };
            for house in std::mem::replace(&mut self.changed[index], HouseSet::EMPTY).iter() {
                let places = self.places[index] & tables.cells_in(house);
                if places.is_empty() {
                    return Err(Conflict::House(house));
                }
                if let Some(cell) = places.single().filter(|&cell| self.open.contains(cell)) {
                    self.place(tables, cell, Digit::from_index(index));
                }
            }
        }
    }
}
