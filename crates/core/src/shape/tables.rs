//! The houses of a shape, and the look-up tables that are computed from them.

use super::canvas::{Canvas, check_limit};
use super::error::ShapeError;
use super::house::{House, HouseKind};
use super::kind::{Kind, KindParts, Layout, Rule};
use crate::set::Indexed;
use crate::width::{CellSet, HouseIndex, HouseSet, Width};
use crate::{Cell, DigitSet};

/// The most houses that one cell is in. Where two grids overlap it has five, and rules add more.
pub const MOST_HOUSES_OF_A_CELL: usize = 7;

/// The first row and column of each window of a windoku.
const WINDOWS: [(usize, usize); 4] = [(1, 1), (1, 5), (5, 1), (5, 5)];

/// What the solvers and the techniques work on. Each set comes in any [`Width`] that holds it.
#[derive(Debug)]
pub struct Tables {
    pub(super) kind: Kind,
    pub(super) houses: Vec<House>,
    /// Where the cells lie.
    pub canvas: Canvas,
    /// The digits that every house holds once.
    pub digits: DigitSet,
    /// The boxes, regions and windows. Every other house is a line.
    pub blocks: HouseSet,
    /// The rows and the columns of each grid.
    pub lines: Vec<[HouseSet; 2]>,
    cells: CellSet,
    /// The cells of each house.
    pub cells_in: Vec<CellSet>,
    /// For each cell, the other cells of its houses.
    pub peers: Vec<CellSet>,
    /// The houses of each cell.
    pub houses_of: Vec<HouseSet>,
}

impl Tables {
    /// The tables of grids at `origins`. `regions` numbers each cell's region, where `kind` has any.
    pub(super) fn new(
        kind: Kind,
        origins: &[(usize, usize)],
        regions: &[u8],
    ) -> Result<Self, ShapeError> {
        let canvas = Canvas::new(kind.size(), origins)?;
        let (houses, count) = (houses(kind, &canvas, origins, regions), canvas.cells().len());
        check_limit("houses", houses.len(), <HouseSet>::ROOM)?;
        let cells_in: Vec<CellSet> =
            houses.iter().map(|house| house.cells().iter().copied().collect()).collect();
        let (mut peers, mut houses_of) =
            (vec![CellSet::EMPTY; count], vec![HouseSet::EMPTY; count]);
        let (mut blocks, mut lines) = (HouseSet::EMPTY, vec![[HouseSet::EMPTY; 2]; origins.len()]);
        for (index, (house, &cells)) in houses.iter().zip(&cells_in).enumerate() {
            let index = HouseIndex::from_index(index);
            for &cell in house.cells() {
                houses_of[cell.index()].insert(index);
                peers[cell.index()] |= cells - CellSet::of(cell);
            }
            let grid = (house.number() - 1) / kind.size().get();
            match house.kind() {
                HouseKind::Box | HouseKind::Region | HouseKind::Window => blocks.insert(index),
                HouseKind::Row => lines[grid][0].insert(index),
                HouseKind::Column => lines[grid][1].insert(index),
                HouseKind::Diagonal => {}
            }
        }
        let most = houses_of.iter().map(|houses| houses.len()).max().unwrap_or(0);
        check_limit("houses to a cell", most, MOST_HOUSES_OF_A_CELL)?;
        let (digits, cells) = (kind.size().digits(), CellSet::below(count));
        Ok(Self { kind, houses, canvas, digits, blocks, lines, cells, cells_in, peers, houses_of })
    }

    /// Every cell.
    #[inline(always)]
    pub fn cells<W: Width>(&self) -> CellSet<W> {
        self.cells.resize()
    }

    /// The cells of `house`.
    #[inline(always)]
    pub fn cells_in<W: Width>(&self, house: HouseIndex) -> CellSet<W> {
        self.cells_in[house.index()].resize()
    }

    /// The other cells that share a house with `cell`.
    #[inline(always)]
    pub fn peers<W: Width>(&self, cell: Cell) -> CellSet<W> {
        self.peers[cell.index()].resize()
    }

    /// The houses that hold `cell`.
    #[inline(always)]
    pub fn houses_of<W: Width>(&self, cell: Cell) -> HouseSet<W> {
        self.houses_of[cell.index()].resize()
    }
}

/// Blocks, then rows, then columns, then the houses of each rule: each sort grid by grid.
fn houses(kind: Kind, canvas: &Canvas, origins: &[(usize, usize)], regions: &[u8]) -> Vec<House> {
    let (side, mut houses) = (kind.size().get(), Vec::<House>::new());
    // `place` gives the row and the column, within its grid, of each cell of each house.
    let mut add = |sort, count, place: &dyn Fn(usize, usize) -> (usize, usize)| {
        let first = houses.len();
        for (&(top, left), house) in origins.iter().flat_map(|it| (0..count).map(move |n| (it, n)))
        {
            let places = (0..side).map(|cell| place(house, cell));
            let cells = places.filter_map(|(row, column)| canvas.cell((top + row, left + column)));
            let cells: Vec<Cell> = cells.collect();
            // Grids that overlap share a box.
            if sort != HouseKind::Box || houses.iter().all(|other| other.cells() != cells) {
                houses.push(House::new(sort, houses.len() - first + 1, cells));
            }
        }
    };
    let (rows, columns) = (kind.boxes.rows(), kind.boxes.columns());
    match kind.layout() {
        Layout::Classic => add(HouseKind::Box, side, &|house, cell| {
            (house / rows * rows + cell / columns, house % rows * columns + cell % columns)
        }),
        Layout::Jigsaw => {
            let mut cells: Vec<Cell> = canvas.cells().collect();
            cells.sort_by_key(|cell| regions[cell.index()]);
            add(HouseKind::Region, side, &|house, cell| canvas.place(cells[house * side + cell]));
        }
    }
    add(HouseKind::Row, side, &|house, cell| (house, cell));
    add(HouseKind::Column, side, &|house, cell| (cell, house));
    for rule in kind.rules() {
        match rule {
            Rule::Diagonal => add(HouseKind::Diagonal, 2, &|house, cell| {
                (cell, if house == 0 { cell } else { side - 1 - cell })
            }),
            Rule::Windoku => add(HouseKind::Window, WINDOWS.len(), &|house, cell| {
                (WINDOWS[house].0 + cell / 3, WINDOWS[house].1 + cell % 3)
            }),
        }
    }
    houses
}
