//! Random moves that turn a grid into an equivalent one.

use crate::{Cell, Digit, Grid, Random, Shape, Size, Variant};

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
    /// jigsaw takes its regions along.
    pub fn draw(shape: &Shape, random: &mut Random) -> Self {
        let (size, variant) = (shape.size(), shape.variant());
        let [rows, columns] =
            [size.box_height(), size.box_width()].map(|group| lines(size, variant, group, random));
        let can_transpose = size.box_height() == size.box_width() || variant == Variant::Jigsaw;
        let (down, across) =
            if can_transpose && random.below(2) == 1 { (1, size.get()) } else { (size.get(), 1) };
        let sources: Vec<Cell> = shape
            .cells()
            .map(|cell| rows[shape.row(cell)] * down + columns[shape.column(cell)] * across)
            .map(Cell::from_index)
            .collect();
        let mut labels: Vec<Digit> = size.digits().iter().collect();
        random.shuffle(&mut labels);
        let moved_regions = (variant == Variant::Jigsaw).then(|| {
            let symbols = sources.iter().map(|&cell| Digit::from_index(shape.block(cell)).symbol());
            Shape::jigsaw(&symbols.collect::<String>()).ok()
        });
        Self { shape: moved_regions.flatten().unwrap_or_else(|| shape.clone()), sources, labels }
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
fn lines(size: Size, variant: Variant, group: usize, random: &mut Random) -> Vec<usize> {
    let mut lines: Vec<usize> = (0..size.get()).collect();
    if variant == Variant::Classic {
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
