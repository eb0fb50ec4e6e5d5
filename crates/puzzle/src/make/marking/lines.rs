//! Thermometers and arrows that share no cell, never cross and never turn back sharply.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Canvas, CellSet};
use sudoku_press_core::{Cell, Constraint, ConstraintKind, Digit, Grid, Random};

/// A line for about so many cells of the grid.
const CELLS_PER_LINE: usize = 11;
/// The most cells of a thermometer, and of an arrow with its circle.
const LONGEST_THERMO: usize = 6;
const LONGEST_ARROW: usize = 5;

/// The lines on one full grid.
pub struct LineLayer<'a> {
    grid: &'a Grid,
    canvas: &'a Canvas,
    taken: CellSet,
}

impl<'a> LineLayer<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self { grid, canvas: &grid.shape().tables().canvas, taken: CellSet::EMPTY }
    }

    /// Thermometers or arrows, clear of those laid before.
    pub fn lay(&mut self, kind: ConstraintKind, random: &mut Random) -> Vec<Constraint> {
        let mut starts = Vec::from_iter(self.canvas.cells());
        random.shuffle(&mut starts);
        let wanted = (starts.len() / CELLS_PER_LINE).max(2);
        let (mut lines, side) = (Vec::new(), self.grid.shape().size().get());
        for start in starts {
            let length = match kind {
                ConstraintKind::Thermo => {
                    3 + random.below(LONGEST_THERMO.min(side * 2 / 3 + 1) - 2)
                }
                _ => 3 + random.below(LONGEST_ARROW.min(side / 2 + 1) - 2),
            };
            let mut path = vec![start];
            if lines.len() < wanted
                && !self.taken.contains(start)
                && self.extend(&mut path, kind, length, random)
            {
                self.taken |= path.iter().copied().collect();
                lines.push(Constraint::new(kind, path, None));
            }
        }
        lines
    }

    fn value(&self, cell: &Cell) -> u8 {
        self.grid.get(*cell).map_or(0, Digit::get)
    }

    /// Whether `path` can go on to a line of `length` cells. If so, it has.
    fn extend(
        &self,
        path: &mut Vec<Cell>,
        kind: ConstraintKind,
        length: usize,
        random: &mut Random,
    ) -> bool {
        let (first, last) = (self.value(&path[0]), path[path.len() - 1]);
        let shaft: u8 = path[1..].iter().map(|cell| self.value(cell)).sum();
        if path.len() == length {
            return kind == ConstraintKind::Thermo || shaft == first;
        }
        // Lines along rows and columns are easier to follow, so those steps come first.
        let mut steps = [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        steps.chunks_mut(4).for_each(|steps| random.shuffle(steps));
        for step in steps {
            let fits = |next: &Cell| match kind {
                ConstraintKind::Thermo => self.value(next) > self.value(&last),
                _ => shaft + self.value(next) <= first,
            };
            if let Some(next) = self.next(path, step).filter(fits) {
                path.push(next);
                if self.extend(path, kind, length, random) {
                    return true;
                }
                path.pop();
            }
        }
        false
    }

    /// The cell that `step` leads to from the end of `path`, if a line may go there.
    fn next(&self, path: &[Cell], (down, right): (isize, isize)) -> Option<Cell> {
        let (&last, before) = path.split_last()?;
        let is_taken = |step| {
            self.canvas
                .step(last, step)
                .is_none_or(|it| self.taken.contains(it) || before.contains(&it))
        };
        let came = before.last().map_or((0, 0), |&cell| self.canvas.offset(cell, last));
        let is_sharp = came.0 * down + came.1 * right < 0;
        let crosses = down != 0 && right != 0 && is_taken((down, 0)) && is_taken((0, right));
        self.canvas
            .step(last, (down, right))
            .filter(|_| !is_sharp && !crosses && !is_taken((down, right)))
    }
}
