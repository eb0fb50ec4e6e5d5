//! The rule of 45: each house has a known sum, so cages that nearly fill some tell the rest.

use super::{Sum, SumReason};
use crate::set::Indexed;
use crate::shape::HasTables;
use crate::shape::tables::Tables;
use crate::width::{CellSet, HouseIndex, HouseSet, Wide, Width};
use crate::{HouseKind, Shape};

/// The most houses that are added up. In a caged 9×9, more lines leave fewer on the other side.
const MOST_HOUSES: usize = 4;
/// The most cells of a sum. Larger ones say nothing until most of the grid is filled.
const MOST_CELLS: usize = 8;

/// The sums that follow from `cages`, those of fewer houses first.
pub fn derived_sums<W: Width>(shape: &Shape, cages: &[Sum<W>]) -> Vec<Sum<W>> {
    let (tables, side) = (shape.tables(), shape.size().get());
    let mut sums = Vec::with_capacity(if cages.is_empty() { 0 } else { 128 });
    let areas = if cages.is_empty() { &[][..] } else { tables.areas.get_or_init(|| areas(shape)) };
    for (houses, area) in areas {
        let (houses, area): (HouseSet<W>, CellSet<W>) = (houses.resize(), area.resize());
        // What the cells inside add up to, once whole cages are set aside.
        let (mut inside, mut total) = (area, (houses.len() * side * (side + 1) / 2) as i32);
        let (mut cut, mut cut_total) = (CellSet::EMPTY, 0);
        // The cut cages that have the fewer cells outside.
        let (mut leaning, mut leaning_total) = (CellSet::EMPTY, 0);
        for cage in cages.iter().filter(|cage| cage.cells.meets(area)) {
            let outside = cage.cells - area;
            if outside.is_empty() {
                (inside, total) = (inside - cage.cells, total - cage.total);
                continue;
            }
            (cut, cut_total) = (cut | cage.cells, cut_total + cage.total);
            if (cage.cells & area).single().is_none() && 2 * outside.len() < cage.cells.len() {
                (leaning, leaning_total) = (leaning | cage.cells, leaning_total + cage.total);
            }
        }
        let mut add = |cells: CellSet<W>, minus, total, reason| {
            if !cells.is_empty() && cells.len() <= MOST_CELLS {
                sums.push(Sum { cells, minus, total, reason });
            }
        };
        add(inside, CellSet::EMPTY, total, SumReason::Inside(houses));
        if (inside - cut).is_empty() {
            add(cut - area, CellSet::EMPTY, cut_total - total, SumReason::Outside(houses));
        }
        let (plus, minus) = (inside - leaning, leaning - area);
        if !plus.is_empty() && !minus.is_empty() {
            add(plus | minus, minus, total - leaning_total, SumReason::Across(houses));
        }
    }
    sums
}

/// Each house; each run of rows or of columns; each compact group of boxes or regions; each grid.
fn areas(shape: &Shape) -> Vec<(HouseSet, CellSet)> {
    let tables = shape.tables();
    let mut unions =
        Vec::from_iter(HouseSet::<Wide>::below(shape.houses().len()).iter().map(HouseSet::of));
    for lines in tables.lines.iter().flatten() {
        let mut lines = Vec::from_iter(lines.iter());
        lines.sort_by_key(|line| shape.houses()[line.index()].number());
        for length in (2..=MOST_HOUSES).chain([lines.len()]) {
            unions
                .extend(lines.windows(length).map(|run| HouseSet::from_iter(run.iter().copied())));
        }
    }
    let is_block = |it: &HouseIndex| shape.houses()[it.index()].kind() != HouseKind::Window;
    let blocks: HouseSet = tables.blocks.iter().filter(is_block).collect();
    let mut groups = Vec::from_iter(blocks.iter().map(HouseSet::of));
    for size in 2..=MOST_HOUSES {
        let grown = |&group: &HouseSet| {
            (touching(tables, group) & blocks).iter().map(move |other| group | HouseSet::of(other))
        };
        groups = groups.iter().flat_map(grown).collect();
        groups.sort_unstable();
        groups.dedup();
        // Four make a square, or their edge is too long to be of use.
        let is_compact = |group: &&HouseSet| {
            size < 4
                || group.iter().all(|it| (touching(tables, HouseSet::of(it)) & **group).len() > 1)
        };
        unions.extend(groups.iter().filter(is_compact));
    }
    unions.sort_by_key(|houses| houses.len());
    let mut areas: Vec<(HouseSet, CellSet)> = Vec::new();
    for houses in unions {
        let cells = cells_of(tables, houses);
        if areas.iter().all(|&(_, known)| known != cells) {
            areas.push((houses, cells));
        }
    }
    areas
}

fn cells_of(tables: &Tables, houses: HouseSet) -> CellSet {
    houses.iter().fold(CellSet::EMPTY, |all, house| all | tables.cells_in(house))
}

/// The houses of the cells that lie against `houses`.
fn touching(tables: &Tables, houses: HouseSet) -> HouseSet {
    let cells = cells_of(tables, houses);
    let beside = cells.iter().flat_map(|cell| tables.canvas.around(cell));
    let beside = beside.filter(|&cell| !cells.contains(cell));
    beside.fold(HouseSet::EMPTY, |all, cell| all | tables.houses_of(cell))
}
