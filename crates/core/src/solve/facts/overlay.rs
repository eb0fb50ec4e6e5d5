//! The search for jigsaws that clause learning cannot settle.
//!
//! Irregular regions can tie distant cells together, or allow no solution at all, in ways that
//! singles never see. So this search keeps, for each digit, every *placement* that it has left: a
//! cell in each row, column and region.

use crate::cancel::Cancel;
use crate::set::Indexed;
use crate::shape::HasTables;
use crate::width::{CellSet, Narrow};
use crate::{Cell, Digit, DigitSet, Grid, Shape};

/// How many weightings [`weights_rule_out_a_grid`] tries.
const WEIGHINGS: usize = 1000;

/// The cells of a jigsaw, which is at most 9×9.
type Cells = CellSet<Narrow>;

/// The placements that each digit has left.
#[derive(Clone)]
struct Overlay(Vec<Vec<Cells>>);

/// Every placement that the regions allow, or none if they allow no grid.
pub struct Placements(Vec<Cells>);

impl Placements {
    pub fn of(shape: &Shape, cancel: &Cancel) -> Self {
        let all = placements(shape);
        // Regions that allow no grid are far quicker to refute without clues, where digits are alike.
        let has_grid = !weights_rule_out_a_grid(&all, shape)
            && Overlay(vec![all.clone(); shape.size().get()]).search(shape, cancel).is_some();
        Self(if has_grid { all } else { Vec::new() })
    }

    /// A grid in which each cell has one of its `candidates`.
    pub fn solve(&self, shape: &Shape, candidates: &[DigitSet], cancel: &Cancel) -> Option<Grid> {
        let left = |digit| {
            let places: Cells =
                shape.cells().filter(|cell| candidates[cell.index()].contains(digit)).collect();
            self.0.iter().copied().filter(|&it| (it - places).is_empty()).collect()
        };
        Overlay(shape.size().digits().iter().map(left).collect()).search(shape, cancel)
    }
}

/// Every way to place one digit, built up row by row.
fn placements(shape: &Shape) -> Vec<Cells> {
    let side = shape.size().get();
    (0..side).fold(vec![Cells::EMPTY], |begun, row| {
        let cells = || (0..side).filter_map(|column| shape.cell(row, column));
        let extend = |&placed: &Cells| {
            let free = cells().filter(move |&cell| !placed.meets(shape.tables().peers(cell)));
            free.map(move |cell| placed | Cells::of(cell))
        };
        begun.iter().flat_map(extend).collect()
    })
}

/// Whether the cells can be weighted so that every placement has more than one digit's share of
/// the whole weight. No grid can then be made of them, which a search takes very long to find out.
fn weights_rule_out_a_grid(placements: &[Cells], shape: &Shape) -> bool {
    // The perceptron rule: move weight onto the lightest placement. The total stays zero.
    let (mut weights, side) = ([0; Cells::ROOM], shape.size().get() as i64);
    (0..WEIGHINGS).any(|_| {
        let weight = |cells: Cells| cells.iter().map(|cell| weights[cell.index()]).sum::<i64>();
        let lightest = placements.iter().copied().min_by_key(|&cells| weight(cells));
        let Some(lightest) = lightest.filter(|&cells| weight(cells) <= 0) else { return true };
        for cell in shape.cells() {
            weights[cell.index()] += if lightest.contains(cell) { side - 1 } else { -1 };
        }
        false
    })
}

impl Overlay {
    fn place(&mut self, cell: Cell, digit: usize) {
        for (other, placements) in self.0.iter_mut().enumerate() {
            placements.retain(|placement| placement.contains(cell) == (other == digit));
        }
    }

    /// Drops placements until each leaves the others' sure cells alone, and has the cells that no
    /// other digit reaches. Returns the cells that each digit reaches, unless one has no room.
    fn settle(&mut self, shape: &Shape) -> Option<Vec<Cells>> {
        loop {
            let reach = |all: &Vec<Cells>| all.iter().fold(Cells::EMPTY, |any, &it| any | it);
            let sure = |all: &Vec<Cells>| all.iter().copied().reduce(|every, it| every & it);
            let reached: Vec<Cells> = self.0.iter().map(reach).collect();
            let sure: Vec<Cells> = self.0.iter().map(sure).collect::<Option<_>>()?;
            let mut is_settled = true;
            for (digit, placements) in self.0.iter_mut().enumerate() {
                let of_others = |cells: &[Cells]| {
                    let others = cells.iter().enumerate().filter(|&(other, _)| other != digit);
                    others.fold(Cells::EMPTY, |any, (_, &it)| any | it)
                };
                let (needed, taken) =
                    (shape.tables().cells() - of_others(&reached), of_others(&sure));
                let before = placements.len();
                placements.retain(|&it| ((needed - it) | (it & taken)).is_empty());
                is_settled &= placements.len() == before;
            }
            if is_settled {
                return Some(reached);
            }
        }
    }

    fn search(mut self, shape: &Shape, cancel: &Cancel) -> Option<Grid> {
        let reached = self.settle(shape).filter(|_| !cancel.is_set())?;
        let reached = &reached;
        let digits = |cell| (0..reached.len()).filter(move |&digit| reached[digit].contains(cell));
        let open = shape.cells().filter(|&cell| digits(cell).count() > 1);
        let Some(cell) = open.min_by_key(|&cell| digits(cell).count()) else {
            let only = |cell| digits(cell).next().map(Digit::from_index);
            return Some(Grid::from_digits(shape.clone(), shape.cells().map(only)));
        };
        // Of digits that have the same placements left, one stands for all.
        let mut unlike = digits(cell).filter(|&digit| !self.0[..digit].contains(&self.0[digit]));
        unlike.find_map(|digit| {
            let mut guess = self.clone();
            guess.place(cell, digit);
            guess.search(shape, cancel)
        })
    }
}
