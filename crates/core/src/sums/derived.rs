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
const MOST_TERMS: usize = 8;

/// How many houses are added up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Span {
    /// One at a time.
    OneHouse,
    /// Two or more, which takes many times as long.
    Several,
}

impl Span {
    /// Both, the cheaper first.
    pub const ALL: [Self; 2] = [Self::OneHouse, Self::Several];
}

/// The sums that follow from `cages` over houses of this `span`, those of fewer houses first.
pub fn derived_sums<W: Width>(shape: &Shape, cages: &[Sum<W>], span: Span) -> Vec<Sum<W>> {
    if cages.is_empty() {
        return Vec::new();
    }
    let (tables, side) = (shape.tables(), shape.size().get());
    // Each cage goes by its first cell, so that a house's cages are a set.
    let (mut led_by, mut cages_of) =
        (W::per_cell(&cages[0]), vec![CellSet::<W>::EMPTY; tables.houses.len()]);
    let mut large = CellSet::<W>::EMPTY;
    for (cage, first) in cages.iter().filter_map(|cage| Some((cage, cage.cells.first()?))) {
        led_by.as_mut()[first.index()] = cage;
        let houses =
            cage.cells.iter().fold(HouseSet::<W>::EMPTY, |all, it| all | tables.houses_of(it));
        houses.iter().for_each(|house| cages_of[house.index()].insert(first));
        large |= CellSet::of(first).when(cage.cells.len() > 4);
    }
    let areas = (*tables.areas).borrow().get_or_init(|| areas(shape));
    let (single, several) = areas.split_at(areas.partition_point(|it| !it.0.has_several()));
    let areas = if span == Span::OneHouse { single } else { several };
    let mut sums = Vec::with_capacity(2 * areas.len());
    for (houses, area) in areas {
        let (houses, area): (HouseSet<W>, CellSet<W>) = (houses.resize(), area.resize());
        // What the cells inside add up to, once whole cages are set aside.
        let (mut inside, mut total) = (area, (houses.len() * side * (side + 1) / 2) as i32);
        let (mut cut, mut cut_total) = (CellSet::EMPTY, 0);
        // The cut cages that have the fewer cells outside.
        let (mut leaning, mut leaning_total) = (CellSet::EMPTY, 0);
        for first in houses.iter().fold(CellSet::EMPTY, |all, it| all | cages_of[it.index()]).iter()
        {
            let &Sum { cells, total: own, .. } = led_by.as_ref()[first.index()];
            let (within, outside) = (cells & area, cells - area);
            let is_cut = !outside.is_empty();
            let leans = is_cut
                & match large.contains(first) {
                    true => outside.len() < within.len(),
                    false => within.has_several() & !outside.has_several(),
                };
            // Branches would be mispredicted all the time.
            (inside, total) = (inside - cells.when(!is_cut), total - own * i32::from(!is_cut));
            (cut, cut_total) = (cut | cells.when(is_cut), cut_total + own * i32::from(is_cut));
            leaning |= cells.when(leans);
            leaning_total += own * i32::from(leans);
        }
        let mut add = |cells: CellSet<W>, minus, total, reason| {
            if !cells.is_empty() && cells.len() <= MOST_TERMS {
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
        let cells = tables.cells_of(houses);
        if areas.iter().all(|&(_, known)| known != cells) {
            areas.push((houses, cells));
        }
    }
    areas
}

/// The houses of the cells that lie against `houses`.
fn touching(tables: &Tables, houses: HouseSet) -> HouseSet {
    let cells = tables.cells_of(houses);
    let beside = cells.iter().flat_map(|cell| tables.canvas.around(cell));
    let beside = beside.filter(|&cell| !cells.contains(cell));
    beside.fold(HouseSet::EMPTY, |all, cell| all | tables.houses_of(cell))
}
