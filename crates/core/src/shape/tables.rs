//! The houses of a shape, and the look-up tables that are computed from them.

use std::borrow::Borrow;
use std::panic::RefUnwindSafe;
use std::sync::{Arc, OnceLock};

use super::canvas::Canvas;
use super::house::{House, HouseKind};
use super::house_masks::HouseMasks;
use super::kind::{Kind, KindParts};
use super::primitives::Primitives;
use super::rule::{Layout, Rule};
use crate::constraint::Constraint;
use crate::set::Indexed;
use crate::width::{CellSet, HouseIndex, HouseSet, Width};
use crate::{Cell, DigitSet};

/// The most houses that one cell is in: a butterfly has five, and windows and diagonals add more.
pub const MOST_HOUSES_OF_A_CELL: usize = 11;

/// The first row and column of each window of a windoku.
const WINDOWS: [(usize, usize); 4] = [(1, 1), (1, 5), (5, 1), (5, 5)];

/// What the solvers and the techniques work on. Each set comes in any [`Width`] that holds it.
///
/// Puzzles that differ only in their markings share most of it.
pub struct Tables {
    pub(super) kind: Kind,
    pub(crate) houses: Arc<[House]>,
    pub(super) constraints: Vec<Constraint>,
    /// Where the cells lie.
    pub canvas: Canvas,
    /// The digits that every house holds once.
    pub digits: DigitSet,
    /// The boxes, regions and windows. Every other house is a line.
    pub blocks: HouseSet,
    /// The rows and the columns of each grid.
    pub lines: Arc<[[HouseSet; 2]]>,
    cells: CellSet,
    /// The cells of each house.
    pub cells_in: Arc<[CellSet]>,
    /// For each cell, the others that cannot hold its digit: those of its houses and its cage, and
    /// those a forbidden move away.
    pub peers: Vec<CellSet>,
    /// The houses of each cell.
    pub houses_of: Arc<[HouseSet]>,
    /// The rest of its rules.
    pub primitives: Primitives,
    /// The unions of houses that sums are derived from, once a puzzle has needed them.
    pub(crate) areas: Arc<Memo<Vec<(HouseSet, CellSet)>>>,
    pub(super) house_masks: Arc<Memo<HouseMasks>>,
}

/// A value that is worked out once. It is opaque, or clippy would warn everyone who keeps grids in a
/// set that their keys can change.
type Memo<T> = dyn Borrow<OnceLock<T>> + Send + Sync + RefUnwindSafe;

impl Tables {
    /// The tables of the houses of `kind` alone. `regions` numbers each cell's region, if it has any.
    pub(super) fn of_houses(kind: Kind, regions: &[u8]) -> Self {
        let canvas = kind.canvas();
        let (houses, lines) = houses(kind, &canvas, regions);
        let count = canvas.cells().len();
        let cells_in: Arc<[CellSet]> =
            houses.iter().map(|house| house.cells().iter().copied().collect()).collect();
        let (mut peers, mut houses_of) =
            (vec![CellSet::EMPTY; count], vec![HouseSet::EMPTY; count]);
        let mut blocks = HouseSet::EMPTY;
        for (index, (house, &cells)) in houses.iter().zip(&*cells_in).enumerate() {
            let index = HouseIndex::from_index(index);
            for &cell in house.cells() {
                houses_of[cell.index()].insert(index);
                peers[cell.index()] |= cells - CellSet::of(cell);
            }
            match house.kind() {
                HouseKind::Box | HouseKind::Region | HouseKind::Window => blocks.insert(index),
                HouseKind::Row | HouseKind::Column | HouseKind::Diagonal => {}
            }
        }
        Self {
            kind: kind.keeping(Rule::is_of_houses),
            houses: houses.into(),
            constraints: Vec::new(),
            canvas,
            digits: kind.size().digits(),
            blocks,
            lines: lines.into(),
            cells: CellSet::below(count),
            cells_in,
            peers,
            houses_of: houses_of.into(),
            primitives: Primitives::default(),
            areas: Arc::new(OnceLock::new()),
            house_masks: Arc::new(OnceLock::new()),
        }
    }

    /// The same houses under the other rules of `kind`, and with these `constraints` alone.
    pub(super) fn with_rules(&self, kind: Kind, constraints: Vec<Constraint>) -> Self {
        let peers_in_houses = |cell| self.cells_of(self.houses_of(cell)) - CellSet::of(cell);
        let mut peers = match self.primitives.bound.is_empty() {
            true => self.peers.clone(),
            false => self.canvas.cells().map(peers_in_houses).collect(),
        };
        Self {
            kind,
            houses: self.houses.clone(),
            primitives: Primitives::new(kind, &self.canvas, &constraints, &mut peers),
            constraints,
            canvas: self.canvas.clone(),
            lines: self.lines.clone(),
            cells_in: self.cells_in.clone(),
            peers,
            houses_of: self.houses_of.clone(),
            areas: self.areas.clone(),
            house_masks: Arc::new(OnceLock::new()),
            ..*self
        }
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

    /// The cells of any of `houses`.
    pub fn cells_of(&self, houses: HouseSet) -> CellSet {
        houses.iter().fold(CellSet::EMPTY, |all, house| all | self.cells_in(house))
    }

    /// The other cells that cannot hold the digit of `cell`.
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

/// Blocks, then rows, then columns, then the houses of each rule: each sort grid by grid. With them
/// come the rows and the columns of each grid.
fn houses(kind: Kind, canvas: &Canvas, regions: &[u8]) -> (Vec<House>, Vec<[HouseSet; 2]>) {
    let (side, mut houses) = (kind.size().get(), Vec::<House>::new());
    let mut lines = vec![[HouseSet::EMPTY; 2]; kind.origins().len()];
    // `place` gives the row and the column, within its grid, of each cell of each house.
    let mut add = |sort, count, place: &dyn Fn(usize, usize) -> (usize, usize)| {
        for (grid, &(top, left)) in kind.origins().iter().enumerate() {
            let (top, left) = (usize::from(top), usize::from(left));
            for house in 0..count {
                let places = (0..side).map(|cell| place(house, cell));
                let cells =
                    places.filter_map(|(row, column)| canvas.cell((top + row, left + column)));
                let cells: Vec<Cell> = cells.collect();
                // Grids that overlap share boxes, and those of a butterfly lines too.
                let known = (grid > 0).then(|| houses.iter().position(|it| it.cells() == cells));
                let index = HouseIndex::from_index(known.flatten().unwrap_or(houses.len()));
                let first = match sort {
                    HouseKind::Row => {
                        lines[grid][0].insert(index);
                        top
                    }
                    HouseKind::Column => {
                        lines[grid][1].insert(index);
                        left
                    }
                    _ => 0,
                };
                if index.index() == houses.len() {
                    let grid = kind.is_overlapping().then_some(grid + 1);
                    houses.push(House::new(sort, first + house + 1, grid, cells));
                }
            }
        }
    };
    let (rows, columns) = (kind.boxes.rows(), kind.boxes.columns());
    match kind.layout() {
        Layout::Classic | Layout::Overlapping(_) => add(HouseKind::Box, side, &|house, cell| {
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
    if kind.rules().any(|rule| rule == Rule::Diagonal) {
        add(HouseKind::Diagonal, 2, &|house, cell| {
            (cell, if house == 0 { cell } else { side - 1 - cell })
        });
    }
    if kind.rules().any(|rule| rule == Rule::Windoku) {
        add(HouseKind::Window, WINDOWS.len(), &|house, cell| {
            (WINDOWS[house].0 + cell / 3, WINDOWS[house].1 + cell % 3)
        });
    }
    (houses, lines)
}
