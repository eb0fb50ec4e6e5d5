//! Where each cell of a 9×9 lies in the band words.

use crate::Cell;

/// The distance between the rows of a band word.
pub const ROW: u32 = 10;
/// Multiplying a row's bits by this repeats them in all three rows.
pub const EVERY_ROW: u32 = 1 | 1 << ROW | 1 << (2 * ROW);
/// The cells of a word's first row.
pub const FIRST_ROW: u32 = 0b111_111_111;
/// The cells of its first box.
const FIRST_BOX: u32 = 0b111 * EVERY_ROW;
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

/// A set of houses: the columns, and then for each band its rows and its boxes.
pub type HouseBits = u32;

/// All 27 houses.
pub const EVERY_HOUSE: HouseBits = (1 << 27) - 1;

/// Where one cell lies.
#[derive(Clone, Copy)]
pub struct CellMasks {
    pub band: usize,
    /// The cell in its band word.
    pub bit: u32,
    /// Its row, its column and its box in that word.
    pub lines: [u32; 3],
    /// The same as a set, and by their places in such a set.
    pub houses: HouseBits,
    pub house_places: [u8; 3],
}

/// The masks of each cell, by its index.
static MASKS: [CellMasks; 128] = {
    let mut masks =
        [CellMasks { band: 0, bit: 0, lines: [0; 3], houses: 0, house_places: [0; 3] }; _];
    let mut index = 0;
    while index < 81 {
        let (band, row, column) = (index / 27, index as u32 / 9 % 3, index as u32 % 9);
        let lines = [FIRST_ROW << (row * ROW), EVERY_ROW << column, FIRST_BOX << (column / 3 * 3)];
        let [a, b, c] = [9 + 6 * band as u32 + row, column, 12 + 6 * band as u32 + column / 3];
        let (houses, house_places) = (1 << a | 1 << b | 1 << c, [a as u8, b as u8, c as u8]);
        masks[index] = CellMasks { band, bit: lines[0] & lines[1], lines, houses, house_places };
        index += 1;
    }
    masks
};

/// The peers of the cell at each bit.
static PEERS: [CellBits; 128] = {
    let mut peers = [0; _];
    let mut index = 0;
    while index < 81 {
        let CellMasks { band, bit, lines: [row, column, block], .. } = MASKS[index];
        let mut words = [column; 3];
        words[band] = (row | column | block) ^ bit;
        peers[32 * band + bit.trailing_zeros() as usize] = join(words);
        index += 1;
    }
    peers
};

/// For each set of a band's rows and boxes, the cells that are in one of each.
static CROSSINGS: [u32; 64] = {
    let mut crossings = [0; _];
    let mut set = 0;
    while set < 64 {
        let rows = (set & 1 | (set & 2) << (ROW - 1) | (set & 4) << (2 * ROW - 2)) * FIRST_ROW;
        let boxes = (set >> 3 & 1 | (set >> 3 & 2) << 2 | (set >> 3 & 4) << 4) * FIRST_BOX;
        crossings[set as usize] = rows & boxes;
        set += 1;
    }
    crossings
};

#[inline(always)]
pub fn masks(cell: Cell) -> &'static CellMasks {
    &MASKS[cell.index() % MASKS.len()]
}

/// The peers of the cell at this bit.
#[inline(always)]
pub fn peers_at(position: u32) -> CellBits {
    PEERS[position as usize % PEERS.len()]
}

/// The cells of a band word whose columns are among `houses`.
#[inline(always)]
pub fn columns_among(houses: HouseBits) -> u32 {
    (houses & FIRST_ROW) * EVERY_ROW
}

/// The cells whose three houses are all among `houses`.
#[inline(always)]
pub fn cells_within(houses: HouseBits) -> [u32; 3] {
    let columns = columns_among(houses);
    let band = |band: u32| CROSSINGS[(houses >> (9 + 6 * band)) as usize % 64] & columns;
    [band(0), band(1), band(2)]
}
