//! The look-up tables behind a shape, all computed from its houses.

use super::{House, HouseKind, Size, Variant};
use crate::Cell;
use crate::cell::CellSet;

/// The first row and column of each window of a windoku.
const WINDOWS: [(usize, usize); 4] = [(1, 1), (1, 5), (5, 1), (5, 5)];

#[derive(Debug)]
pub(super) struct Tables {
    pub size: Size,
    pub variant: Variant,
    pub houses: Vec<House>,
    pub cells: CellSet,
    /// For each cell, a bit for each of its houses.
    pub house_bits: [u64; Cell::COUNT],
    pub peers: [CellSet; Cell::COUNT],
}

impl Tables {
    /// `block_of` tells a cell's box or region by its index.
    pub fn new(size: Size, variant: Variant, block_of: impl Fn(usize) -> usize) -> Box<Self> {
        let mut tables = Box::new(Self {
            size,
            variant,
            houses: houses(size, variant, block_of),
            cells: (0..size.cell_count()).map(Cell::from_index).collect(),
            house_bits: [0; Cell::COUNT],
            peers: [CellSet::EMPTY; Cell::COUNT],
        });
        for (index, house) in tables.houses.iter().enumerate() {
            for &cell in house.cells() {
                tables.house_bits[cell.index()] |= 1 << index;
                tables.peers[cell.index()] |= house.set() - CellSet::of(cell);
            }
        }
        tables
    }
}

fn houses(size: Size, variant: Variant, block_of: impl Fn(usize) -> usize) -> Vec<House> {
    let side = size.get();
    let mut houses = Vec::new();
    let mut add = |kind, count, holds: &dyn Fn(usize, usize, usize) -> bool| {
        houses.extend((0..count).map(|house| {
            let cells = (0..side * side).filter(|cell| holds(house, cell / side, cell % side));
            House::new(kind, house + 1, cells.map(Cell::from_index).collect())
        }));
    };
    let block = if variant == Variant::Jigsaw { HouseKind::Region } else { HouseKind::Box };
    add(block, side, &|house, row, column| block_of(row * side + column) == house);
    add(HouseKind::Row, side, &|house, row, _| row == house);
    add(HouseKind::Column, side, &|house, _, column| column == house);
    match variant {
        Variant::Diagonal => add(HouseKind::Diagonal, 2, &|house, row, column| {
            column == if house == 0 { row } else { side - 1 - row }
        }),
        Variant::Windoku => add(HouseKind::Window, WINDOWS.len(), &|house, row, column| {
            let (top, left) = WINDOWS[house];
            (top..top + 3).contains(&row) && (left..left + 3).contains(&column)
        }),
        Variant::Classic | Variant::Jigsaw => {}
    }
    houses
}
