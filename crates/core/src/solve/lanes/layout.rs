//! Where each cell of a 9×9 lies in the band words.

use crate::Cell;

/// The distance between the rows of a band word.
pub const ROW: u32 = 10;
/// Multiplying a row's bits by this repeats them in all three rows.
pub const EVERY_ROW: u32 = 1 | 1 << ROW | 1 << (2 * ROW);
/// The cells of a word's first row.
pub const FIRST_ROW: u32 = 0b111_111_111;
/// All cells of a word.
pub const BAND: u32 = FIRST_ROW * EVERY_ROW;
/// The guard bit above each row.
pub const GUARDS: u32 = EVERY_ROW << 9;

/// A set of cells: the three band words side by side.
pub type CellBits = u128;

/// All 81 cells.
pub const GRID: CellBits = join([BAND; 3]);

#[inline(always)]
pub const fn join(bands: [u32; 3]) -> CellBits {
    bands[0] as CellBits | (bands[1] as CellBits) << 32 | (bands[2] as CellBits) << 64
}

#[inline(always)]
pub const fn split(cells: CellBits) -> [u32; 3] {
    [cells as u32, (cells >> 32) as u32, (cells >> 64) as u32]
}

/// One cell's bit and houses.
#[derive(Clone, Copy)]
pub struct CellMasks {
    pub bit: CellBits,
    /// The cells of its row, its column and its box.
    pub houses: [CellBits; 3],
}

/// The masks of each cell, by its index.
static MASKS: [CellMasks; 81] = {
    let mut masks = [CellMasks { bit: 0, houses: [0; 3] }; 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index as u32 / 9, index as u32 % 9);
        let (band, row_start) = (row / 3 * 32, row / 3 * 32 + row % 3 * ROW);
        let in_row = (FIRST_ROW as CellBits) << row_start;
        let in_column = join([EVERY_ROW; 3]) << column;
        let in_box = ((0b111 * EVERY_ROW) as CellBits) << (band + column / 3 * 3);
        masks[index] = CellMasks { bit: in_row & in_column, houses: [in_row, in_column, in_box] };
        index += 1;
    }
    masks
};

/// The peers of the cell at each bit.
static PEERS: [CellBits; 128] = {
    let mut peers = [0; 128];
    let mut index = 0;
    while index < 81 {
        let CellMasks { bit, houses } = MASKS[index];
        peers[bit.trailing_zeros() as usize] = (houses[0] | houses[1] | houses[2]) ^ bit;
        index += 1;
    }
    peers
};

#[inline(always)]
pub fn masks(cell: Cell) -> &'static CellMasks {
    &MASKS[cell.index()]
}

/// The peers of the lowest of `cells`.
#[inline(always)]
pub fn peers_of_lowest(cells: CellBits) -> CellBits {
    PEERS[cells.trailing_zeros() as usize % PEERS.len()]
}
