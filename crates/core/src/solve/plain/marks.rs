//! Pencil marks, and the singles that follow from a change to them.

use crate::bits::ones;
use crate::cell::CellSet;
use crate::{Cell, Digit, DigitSet, Grid, Shape};

/// Where the rules broke.
#[derive(Clone, Copy)]
pub enum Conflict {
    /// This cell lost its last candidate.
    Cell(Cell),
    /// A digit lost its last place in the house with this index.
    House(usize),
}

/// The candidates of every cell. A filled cell keeps its digit as its one candidate.
#[derive(Clone)]
pub struct Marks {
    candidates: [DigitSet; Cell::COUNT],
    places: [CellSet; Digit::COUNT],
    /// The cells not yet filled.
    open: CellSet,
    /// Open cells with one candidate.
    naked: CellSet,
    /// For each digit, a bit for each house in which it lost a place since the last look.
    changed: [u64; Digit::COUNT],
}

impl Marks {
    /// The marks that the clues leave. A clue that clashes with another is left without a place.
    pub fn new(puzzle: &Grid) -> Self {
        let shape = puzzle.shape();
        let open = shape.cell_set() - puzzle.clue_set();
        let mut marks = Self {
            candidates: [DigitSet::EMPTY; Cell::COUNT],
            places: [CellSet::EMPTY; Digit::COUNT],
            open,
            naked: CellSet::EMPTY,
            changed: [0; Digit::COUNT],
        };
        let mut seen = [CellSet::EMPTY; Digit::COUNT];
        for (cell, digit) in puzzle.clues() {
            marks.places[digit.index()].insert(cell);
            seen[digit.index()] |= shape.peers(cell);
        }
        for digit in shape.size().digits().iter() {
            let places = (marks.places[digit.index()] | open) - seen[digit.index()];
            marks.places[digit.index()] = places;
            marks.changed[digit.index()] = (1 << shape.houses().len()) - 1;
            places.iter().for_each(|cell| marks.candidates[cell.index()].insert(digit));
        }
        marks.naked = open.iter().filter(|&cell| marks.candidates(cell).len() <= 1).collect();
        marks
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The filled cells, as a grid.
    pub fn grid(&self, shape: &Shape) -> Grid {
        let mut grid = Grid::empty(shape.clone());
        shape.cells().for_each(|cell| grid.set(cell, self.candidates(cell).single()));
        grid
    }

    #[inline]
    pub fn eliminate(&mut self, shape: &Shape, cell: Cell, digit: Digit) {
        let left = &mut self.candidates[cell.index()];
        left.remove(digit);
        if left.bits() & left.bits().wrapping_sub(1) == 0 {
            self.naked.insert(cell);
        }
        self.places[digit.index()].remove(cell);
        self.changed[digit.index()] |= shape.house_bits(cell);
    }

    pub fn place(&mut self, shape: &Shape, cell: Cell, digit: Digit) {
        for other in (self.candidates(cell) - DigitSet::of(digit)).iter() {
            self.eliminate(shape, cell, other);
        }
        for peer in (self.places[digit.index()] & shape.peers(cell)).iter() {
            self.eliminate(shape, peer, digit);
        }
        self.open.remove(cell);
        self.naked.remove(cell);
        self.changed[digit.index()] &= !shape.house_bits(cell);
    }

    /// Fills naked and hidden singles until there are none.
    pub fn propagate(&mut self, shape: &Shape) -> Result<(), Conflict> {
        loop {
            while let Some(cell) = self.naked.first() {
                let digit = self.candidates(cell).first().ok_or(Conflict::Cell(cell))?;
                self.place(shape, cell, digit);
            }
            let Some(index) = self.changed.iter().position(|&houses| houses != 0) else {
                return Ok(());
            };
            for house in ones(std::mem::take(&mut self.changed[index])) {
                let places = self.places[index] & shape.houses()[house].set();
                if places.is_empty() {
                    return Err(Conflict::House(house));
                }
                if let Some(cell) = places.single().filter(|&cell| self.open.contains(cell)) {
                    self.place(shape, cell, Digit::from_index(index));
                }
            }
        }
    }
}
