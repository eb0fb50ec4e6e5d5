//! Walking round a set of cells.

use std::collections::BTreeSet;

use sudoku_press_core::Cell;
use sudoku_press_core::internal::Canvas;

/// A step of one cell, in rows down and columns right.
type Bearing = (isize, isize);

const EAST: Bearing = (0, 1);

/// A corner of a cell, at which a border turns.
#[derive(Clone, Copy, Debug)]
pub struct Bend {
    pub cell: Cell,
    /// The way along which the border arrives, with the cell on its right.
    heading: Bearing,
    /// Whether it turns right, round the cell.
    is_convex: bool,
}

impl Bend {
    /// Where it is, in cells right of and below the middle of its cell, on a line that keeps
    /// `inset` within the border.
    pub fn offset(self, inset: f64) -> (f64, f64) {
        let (ahead, left) = (self.heading, left_of(self.heading));
        let reach = if self.is_convex { 0.5 - inset } else { 0.5 + inset };
        let along = |ahead: isize, left: isize| ahead as f64 * reach + left as f64 * (0.5 - inset);
        (along(ahead.1, left.1), along(ahead.0, left.0))
    }
}

/// A closed line round one piece of the set, or round a hole in it.
pub struct Border(pub Vec<Bend>);

impl Border {
    /// Every border of `cells`. The first ends at the top left corner of the first cell.
    pub fn all(canvas: &Canvas, cells: &BTreeSet<Cell>) -> Vec<Self> {
        let step = |cell, heading| canvas.step(cell, heading).filter(|it| cells.contains(it));
        let (mut borders, mut walked) = (Vec::new(), BTreeSet::new());
        // Every border runs along the top of some cell.
        for &start in cells.iter().filter(|&&cell| step(cell, left_of(EAST)).is_none()) {
            let (mut cell, mut heading, mut bends) = (start, EAST, Vec::new());
            while walked.insert((cell, heading)) {
                let (ahead, left) = (step(cell, heading), left_of(heading));
                let (bend, right) = (Bend { cell, heading, is_convex: true }, (-left.0, -left.1));
                (cell, heading) = match (ahead, ahead.and_then(|it| step(it, left))) {
                    (Some(next), None) => (next, heading),
                    (Some(_), Some(next)) => {
                        bends.push(Bend { is_convex: false, ..bend });
                        (next, left)
                    }
                    (None, _) => {
                        bends.push(bend);
                        (cell, right)
                    }
                };
            }
            borders.extend((!bends.is_empty()).then_some(Self(bends)));
        }
        borders
    }

    pub fn is_of_hole(&self) -> bool {
        self.0.iter().filter(|bend| bend.is_convex).count() * 2 < self.0.len()
    }
}

fn left_of((down, right): Bearing) -> Bearing {
    (-right, down)
}

#[cfg(test)]
mod tests {
    use sudoku_press_core::Kind;
    use sudoku_press_core::internal::prelude::*;

    use super::*;

    /// For each border of the `x`s in `picture`: whether it is a hole's, and its corners in tenths.
    fn borders(picture: &str) -> Vec<(bool, Vec<(i32, i32)>)> {
        let canvas = Kind::default().canvas();
        let is_set = |&cell: &Cell| {
            let (row, column) = canvas.place(cell);
            picture.split(' ').nth(row).and_then(|row| row.chars().nth(column)) == Some('x')
        };
        let corner = |bend: &Bend| {
            let ((row, column), (right, down)) = (canvas.place(bend.cell), bend.offset(0.1));
            let tenths = |line: usize, offset: f64| ((line as f64 + 0.5 + offset) * 10.0).round();
            (tenths(column, right) as i32, tenths(row, down) as i32)
        };
        let all = Border::all(&canvas, &canvas.cells().filter(is_set).collect());
        all.iter().map(|it| (it.is_of_hole(), it.0.iter().map(corner).collect())).collect()
    }

    #[test]
    fn an_inner_corner_is_inset_like_the_others() {
        let corners = vec![(19, 1), (19, 9), (9, 9), (9, 19), (1, 19), (1, 1)];
        assert_eq!(borders("xx x."), [(false, corners)]);
    }

    #[test]
    fn a_hole_has_a_border_of_its_own() {
        let outer = vec![(29, 1), (29, 29), (1, 29), (1, 1)];
        let inner = vec![(21, 21), (21, 9), (9, 9), (9, 21)];
        assert_eq!(borders("xxx x.x xxx"), [(false, outer), (true, inner)]);
    }

    #[test]
    fn cells_that_meet_at_a_corner_are_two_pieces() {
        let first = vec![(19, 1), (19, 9), (11, 9), (11, 1)];
        let second = vec![(9, 11), (9, 19), (1, 19), (1, 11)];
        assert_eq!(borders(".x x."), [(false, first), (false, second)]);
    }
}
