//! Houses by index, and the orders in which the techniques scan them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use sudoku_press_core::internal::{CellSet, ones};
use sudoku_press_core::{Cell, DigitSet, House, Shape, Variant};

/// A position in [`Shape::houses`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HouseIndex(u8);

impl HouseIndex {
    /// The length of a table that any index fits.
    pub const COUNT: usize = 64;

    pub const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub const fn get(self) -> usize {
        // The remainder changes nothing, but spares a bounds check in every table.
        self.0 as usize % Self::COUNT
    }
}

/// A set of houses. Sets compare as their bit masks do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HouseSet(u64);

impl HouseSet {
    pub const EMPTY: Self = Self(0);

    #[inline]
    pub const fn of(house: HouseIndex) -> Self {
        Self(1 << house.get())
    }

    const fn span(first: usize, count: usize) -> Self {
        Self(((1 << count) - 1) << first)
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn contains(self, house: HouseIndex) -> bool {
        self.0 & Self::of(house).0 != 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = HouseIndex> + Clone {
        ones(self.0).map(HouseIndex::new)
    }
}

impl BitAnd for HouseSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for HouseSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for HouseSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for HouseSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for HouseSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// A shape as the techniques see it, with cell sets of `W` words.
#[derive(Clone, Copy)]
pub struct Layout<'a, const W: usize> {
    pub shape: &'a Shape,
    houses: &'a [House],
    /// The number of digits.
    pub side: usize,
    pub digits: DigitSet,
    pub all: HouseSet,
    /// Boxes, regions and windows. Every other house is a line.
    pub blocks: HouseSet,
    pub rows: HouseSet,
    pub columns: HouseSet,
}

impl<'a, const W: usize> Layout<'a, W> {
    pub fn new(shape: &'a Shape) -> Self {
        let (houses, side) = (shape.houses(), shape.size().get());
        let all = HouseSet::span(0, houses.len());
        let [rows, columns] = [side, 2 * side].map(|first| HouseSet::span(first, side));
        let blocks = match shape.variant() {
            Variant::Windoku => all - rows - columns,
            _ => HouseSet::span(0, side),
        };
        Self { shape, houses, side, digits: shape.size().digits(), all, blocks, rows, columns }
    }

    #[inline]
    pub fn house(&self, house: HouseIndex) -> &'a House {
        &self.houses[house.get()]
    }

    #[inline]
    pub fn cells(&self, house: HouseIndex) -> CellSet<W> {
        self.house(house).set()
    }

    #[inline]
    pub fn cells_of(&self, houses: HouseSet) -> CellSet<W> {
        houses.iter().fold(CellSet::EMPTY, |cells, house| cells | self.cells(house))
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet<W> {
        self.shape.peers(cell)
    }

    #[inline]
    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        HouseSet(self.shape.house_bits(cell))
    }

    /// The houses that hold all of `cells`.
    #[inline]
    pub fn houses_around(&self, cells: CellSet<W>) -> HouseSet {
        cells.iter().fold(self.all, |houses, cell| houses & self.houses_of(cell))
    }

    /// The houses that hold any of `cells`.
    #[inline]
    pub fn houses_meeting(&self, cells: CellSet<W>) -> HouseSet {
        let [once] = self.tally(cells);
        once
    }

    /// The houses that hold more than 0, 1 and so on of `cells`.
    #[inline]
    pub fn tally<const MOST: usize>(&self, cells: CellSet<W>) -> [HouseSet; MOST] {
        let mut more_than = [HouseSet::EMPTY; MOST];
        for (index, word) in cells.words().into_iter().enumerate() {
            for houses in ones(word).map(|bit| self.houses_of(Cell::from_index(index * 64 + bit))) {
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
    pub fn houses_with_one(&self, cells: CellSet<W>) -> HouseSet {
        let [once, twice] = self.tally(cells);
        once - twice
    }

    /// The cells that see all of `cells`.
    pub fn seeing_all(&self, cells: CellSet<W>) -> CellSet<W> {
        cells.iter().fold(self.shape.cell_set(), |seeing, cell| seeing & self.peers(cell))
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
    pub fn kinds(&self) -> [HouseSet; 3] {
        [self.blocks, self.columns, self.all - self.blocks - self.columns]
    }

    /// `houses` in the order of the simple techniques: blocks, columns, rows, diagonals.
    #[inline]
    pub fn columns_first(&self, houses: HouseSet) -> impl Iterator<Item = HouseIndex> + use<W> {
        self.kinds().into_iter().flat_map(move |kind| (kind & houses).iter())
    }

    /// `houses` in the order of the other techniques: blocks, rows, columns, diagonals.
    #[inline]
    pub fn rows_first(&self, houses: HouseSet) -> impl Iterator<Item = HouseIndex> + use<W> {
        (houses & self.blocks).iter().chain((houses - self.blocks).iter())
    }

    /// The peers of `cell` that are `among` some cells, house by house.
    pub fn in_peer_order(&self, cell: Cell, among: CellSet<W>) -> impl Iterator<Item = Cell> {
        let mut left = among - CellSet::of(cell);
        self.rows_first(self.houses_of(cell)).flat_map(move |house| {
            let peers = left & self.cells(house);
            left -= peers;
            peers.iter()
        })
    }
}
