//! A shape as the techniques see it, and the orders in which they scan its houses.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, HouseIndex, HouseSet, Primitives, Tables, Width, ones};
use sudoku_press_core::{Cell, DigitSet, House, Shape};

/// A shape's tables, with sets of the width `W`.
#[derive(Clone, Copy)]
pub struct ShapeView<'a, W: Width> {
    houses: &'a [House],
    // The slices are held here, which spares every look-up two loads.
    cells_in: &'a [CellSet],
    peers: &'a [CellSet],
    houses_of: &'a [HouseSet],
    /// The rows and the columns of each grid.
    pub lines: &'a [[HouseSet; 2]],
    pub primitives: &'a Primitives,
    /// The number of digits.
    pub side: usize,
    pub digits: DigitSet,
    pub all: HouseSet<W>,
    /// Boxes, regions and windows. Every other house is a line.
    pub blocks: HouseSet<W>,
    pub columns: HouseSet<W>,
}

impl<'a, W: Width> ShapeView<'a, W> {
    pub fn new(shape: &'a Shape) -> Self {
        let Tables { cells_in, peers, houses_of, lines, digits, blocks, primitives, .. } =
            shape.tables();
        Self {
            houses: shape.houses(),
            cells_in,
            peers,
            houses_of,
            lines,
            primitives,
            side: shape.size().get(),
            digits: *digits,
            all: HouseSet::below(cells_in.len()),
            blocks: blocks.resize(),
            columns: lines.iter().fold(HouseSet::EMPTY, |all, [_, own]| all | own.resize()),
        }
    }

    pub fn cell_count(&self) -> usize {
        self.peers.len()
    }

    #[inline]
    pub fn house(&self, house: HouseIndex) -> &'a House {
        &self.houses[house.index()]
    }

    #[inline]
    pub fn cells(&self, house: HouseIndex) -> CellSet<W> {
        self.cells_in[house.index()].resize()
    }

    #[inline]
    pub fn cells_of(&self, houses: HouseSet<W>) -> CellSet<W> {
        houses.iter().fold(CellSet::EMPTY, |cells, house| cells | self.cells(house))
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet<W> {
        self.peers[cell.index()].resize()
    }

    #[inline]
    pub fn houses_of(&self, cell: Cell) -> HouseSet<W> {
        self.houses_of[cell.index()].resize()
    }

    /// The houses that hold all of `cells`.
    #[inline]
    pub fn houses_around(&self, cells: CellSet<W>) -> HouseSet<W> {
        cells.iter().fold(self.all, |houses, cell| houses & self.houses_of(cell))
    }

    /// The houses that hold any of `cells`.
    #[inline]
    pub fn houses_meeting(&self, cells: CellSet<W>) -> HouseSet<W> {
        let [once] = self.tally(cells);
        once
    }

    /// The houses that hold more than 0, 1 and so on of `cells`.
    #[inline]
    pub fn tally<const MOST: usize>(&self, cells: CellSet<W>) -> [HouseSet<W>; MOST] {
        let mut more_than = [HouseSet::EMPTY; MOST];
        // A loop for each word has less to do than one iterator over them all.
        for (&word, houses_of) in cells.words().iter().zip(self.houses_of.chunks(64)) {
            for houses in ones(word).map(|cell| houses_of[cell].resize()) {
                for count in (1..MOST).rev() {
                    more_than[count] |= more_than[count - 1] & houses;
                }
                more_than[0] |= houses;
            }
        }
        more_than
    }

    /// The houses that hold exactly one of `cells`.
    #[inline]
    pub fn houses_with_one(&self, cells: CellSet<W>) -> HouseSet<W> {
        let [once, twice] = self.tally(cells);
        once - twice
    }

    /// The cells that see all of `cells`.
    pub fn seeing_all(&self, cells: CellSet<W>) -> CellSet<W> {
        cells
            .iter()
            .fold(CellSet::below(self.cell_count()), |seeing, cell| seeing & self.peers(cell))
    }

    /// Whether each of `cells` sees all the others.
    #[inline]
    pub fn see_each_other(&self, cells: CellSet<W>) -> bool {
        cells.iter().all(|cell| !(cells - self.peers(cell)).has_several())
    }

    /// The cells that see two or more of `cells`.
    #[inline]
    pub fn seeing_two(&self, cells: CellSet<W>) -> CellSet<W> {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for peers in cells.iter().map(|cell| self.peers(cell)) {
            twice |= once & peers;
            once |= peers;
        }
        twice
    }

    /// The blocks; the columns; the rows and diagonals.
    #[inline]
    pub fn kinds(&self) -> [HouseSet<W>; 3] {
        [self.blocks, self.columns, self.all - self.blocks - self.columns]
    }

    /// `houses` in the order of the simple techniques: blocks, columns, rows, diagonals.
    #[inline]
    pub fn columns_first(&self, houses: HouseSet<W>) -> impl Iterator<Item = HouseIndex> + use<W> {
        self.kinds().into_iter().flat_map(move |kind| (kind & houses).iter())
    }

    /// `houses` in the order of the other techniques: blocks, rows, columns, diagonals.
    #[inline]
    pub fn rows_first(&self, houses: HouseSet<W>) -> impl Iterator<Item = HouseIndex> + use<W> {
        (houses & self.blocks).iter().chain((houses - self.blocks).iter())
    }

    /// The peers of `cell` that are `among` some cells, house by house and then the rest.
    pub fn in_peer_order(&self, cell: Cell, among: CellSet<W>) -> impl Iterator<Item = Cell> {
        let mut left = among - CellSet::of(cell);
        let houses = self.rows_first(self.houses_of(cell)).map(|house| self.cells(house));
        houses.chain([self.peers(cell)]).flat_map(move |cells| {
            let peers = left & cells;
            left -= peers;
            peers.iter()
        })
    }
}
