//! The permutation matrix: one shuffled block, spread over the grid by Latin squares.

use crate::random::Draw;
use crate::{Digit, Grid, Random, Shape};

pub fn fill(shape: Shape, random: &mut Random) -> Grid {
    let mut block: Vec<Digit> = shape.size().digits().iter().collect();
    random.shuffle(&mut block);
    spread(shape, &block)
}

/// The cyclic Latin square of `order`. For 3 its rows are `120`, `012` and `201`.
fn latin(order: usize, row: usize, column: usize) -> usize {
    (order + 1 + column - row) % order
}

fn spread(shape: Shape, block: &[Digit]) -> Grid {
    let (height, width) = (shape.kind().boxes.rows(), shape.kind().boxes.columns());
    let mut grid = Grid::empty(shape);
    for (row, cells) in grid.digits_mut().chunks_mut(block.len()).enumerate() {
        for (column, cell) in cells.iter_mut().enumerate() {
            let first = latin(width, row / height, column % width);
            let second = latin(height, column / width, row % height);
            *cell = Some(block[first * height + second]);
        }
    }
    grid
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    #[test]
    fn the_plain_block_gives_the_published_grid() {
        let block: Vec<Digit> = Size::Nine.digits().iter().collect();
        assert_eq!(
            spread(Shape::classic(Size::Nine), &block).to_string(),
            "582471693693582471471693582258147369369258147147369258825714936936825714714936825"
        );
    }
}
