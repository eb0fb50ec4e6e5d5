//! Random moves that turn a grid into an equivalent one.

use crate::random::Draw;
use crate::set::Indexed;
use crate::shape::kind::{Kind, KindParts, Layout, Rule};
use crate::{Cell, Digit, Grid, Random, Shape};

/// A relabelling of digits and a movement of cells that keeps the houses of one shape.
#[derive(Clone, Debug)]
pub struct Disguise {
    shape: Shape,
    /// The cell that each cell takes its digit from.
    sources: Vec<Cell>,
    labels: Vec<Digit>,
}

impl Disguise {
    /// A random disguise. Classic grids reorder their lines; variants only turn and reflect, and a
    /// jigsaw takes its regions along. The order of the draws is part of generator version 1.
    pub fn draw(shape: &Shape, random: &mut Random) -> Self {
        let (kind, size) = (shape.kind(), shape.size());
        let groups = [kind.boxes.rows(), kind.boxes.columns()];
        let [rows, columns] = groups.map(|group| lines(kind, group, random));
        let can_transpose = match kind.layout() {
            Layout::Classic => groups[0] == groups[1],
            Layout::Jigsaw => true,
        };
        let (down, across) =
            if can_transpose && random.below(2) == 1 { (1, size.get()) } else { (size.get(), 1) };
        let sources: Vec<Cell> = shape
            .cells()
            .map(|cell| rows[shape.row(cell)] * down + columns[shape.column(cell)] * across)
            .map(Cell::from_index)
            .collect();
        let mut labels: Vec<Digit> = size.digits().iter().collect();
        if kind.rules().all(Rule::treats_digits_alike) {
            random.shuffle(&mut labels);
        }
        let regions = sources.iter().map(|&cell| shape.block(cell));
        let moved = kind.has_regions().then(|| Shape::with_regions(kind, regions));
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

/// A new order for the rows or the columns, which come in groups of `group`.
fn lines(kind: Kind, group: usize, random: &mut Random) -> Vec<usize> {
    let mut lines: Vec<usize> = (0..kind.size().get()).collect();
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
