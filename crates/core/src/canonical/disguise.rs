//! Random moves that turn a grid into an equivalent one.

use crate::random::Draw;
use crate::set::Indexed;
use crate::shape::HasTables;
use crate::shape::kind::{Kind, KindParts};
use crate::shape::rule::Relabelling;
use crate::{Cell, Constraint, Digit, Grid, Random, Shape};

/// A relabelling of digits and a movement of cells that keeps the rules of one shape.
#[derive(Clone, Debug)]
pub struct Disguise {
    shape: Shape,
    /// The cell that each cell takes its digit from.
    sources: Vec<Cell>,
    labels: Vec<Digit>,
}

impl Disguise {
    /// A random disguise. Classic grids reorder their lines; variants only turn and reflect, and
    /// take their regions and markings along. The order of the draws is part of generator version 1.
    pub fn draw(shape: &Shape, random: &mut Random) -> Self {
        let kind = shape.kind();
        // A twin or a windmill does not survive every turn and reflection.
        let sources = loop {
            if let Some(sources) = sources(shape, random) {
                break sources;
            }
        };
        let (labels, is_reversed) = labels(kind, random);
        let regions = sources.iter().map(|&cell| shape.block(cell));
        let mut moved = kind.has_regions().then(|| Shape::with_regions(kind, regions));
        if kind.has_markings() {
            let constraints = moved_constraints(shape, &sources, is_reversed);
            moved = Some(moved.as_ref().unwrap_or(shape).with_rules(kind, constraints));
        }
        Self { shape: moved.unwrap_or_else(|| shape.clone()), sources, labels }
    }

    /// The disguised form of a grid of the shape that this was drawn for.
    pub fn apply(&self, grid: &Grid) -> Grid {
        let mut disguised = Grid::empty(self.shape.clone());
        for (digit, &source) in disguised.digits_mut().iter_mut().zip(&self.sources) {
            *digit = grid.get(source).map(|digit| self.labels[digit.index()]);
        }
        disguised
    }
}

/// The source of each cell under a random move, unless that leaves the canvas.
fn sources(shape: &Shape, random: &mut Random) -> Option<Vec<Cell>> {
    let (kind, canvas) = (shape.kind(), &shape.tables().canvas);
    let groups = [kind.boxes.rows(), kind.boxes.columns()];
    let [rows, columns] = groups.map(|group| lines(kind, canvas.side, group, random));
    let is_transposed = (kind.has_regions() || groups[0] == groups[1]) && random.below(2) == 1;
    let source = |cell| {
        let (row, column) = (rows[shape.row(cell)], columns[shape.column(cell)]);
        canvas.cell(if is_transposed { (column, row) } else { (row, column) })
    };
    shape.cells().map(source).collect()
}

/// A new order for `count` rows or columns, which come in groups of `group`.
fn lines(kind: Kind, count: usize, group: usize, random: &mut Random) -> Vec<usize> {
    let mut lines: Vec<usize> = (0..count).collect();
    if kind.is_classic() {
        let mut groups: Vec<Vec<usize>> = lines.chunks(group).map(<[usize]>::to_vec).collect();
        random.shuffle(&mut groups);
        groups.iter_mut().for_each(|lines| random.shuffle(lines));
        return groups.concat();
    }
    if random.below(2) == 1 {
        lines.reverse();
    }
    lines
}

/// What each digit becomes, and whether the markings must be reversed to suit.
fn labels(kind: Kind, random: &mut Random) -> (Vec<Digit>, bool) {
    let mut labels: Vec<Digit> = kind.size().digits().iter().collect();
    let Relabelling { modulus, can_reverse } = kind.relabelling();
    let modulus = modulus.map_or(0, usize::from);
    for first in 0..modulus {
        let mut class = Vec::from_iter(labels.iter().copied().skip(first).step_by(modulus));
        random.shuffle(&mut class);
        labels.iter_mut().skip(first).step_by(modulus).zip(class).for_each(|(old, new)| *old = new);
    }
    let is_reversed = modulus != 1 && can_reverse && random.below(2) == 1;
    if is_reversed {
        labels.reverse();
    }
    (labels, is_reversed)
}

fn moved_constraints(shape: &Shape, sources: &[Cell], is_reversed: bool) -> Vec<Constraint> {
    let mut targets = sources.to_vec();
    shape.cells().zip(sources).for_each(|(cell, source)| targets[source.index()] = cell);
    let moved = |constraint: &Constraint| {
        let mut moved =
            if is_reversed { constraint.reversed(shape.size().get())? } else { constraint.clone() };
        moved.cells.iter_mut().for_each(|cell| *cell = targets[cell.index()]);
        Some(moved)
    };
    let mut constraints = Vec::from_iter(shape.constraints().iter().filter_map(moved));
    crate::constraint::tidy(&mut constraints);
    constraints
}
