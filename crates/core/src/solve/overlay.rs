//! The solver for jigsaws that the plain one cannot settle.
//!
//! Irregular regions can tie distant cells together, or allow no solution at all, in ways that
//! singles never see. So this search keeps, for each digit, every *placement* that it has left: a
//! cell in each row, column and region.

use super::outcome::Outcome;
use crate::cancel::Cancel;
use crate::set::Indexed;
use crate::shape::HasTables;
use crate::width::{CellSet, Narrow};
use crate::{Cell, Digit, Grid, Shape};

/// How many weightings [`weights_rule_out_a_grid`] tries.
const WEIGHINGS: usize = 1000;

/// The cells of a jigsaw, which is at most 9×9.
type Cells = CellSet<Narrow>;

/// The placements that each digit has left.
#[derive(Clone)]
struct Overlay(Vec<Vec<Cells>>);

pub fn solve(puzzle: &Grid, cancel: &Cancel) -> Outcome {
    let shape = puzzle.shape();
    let (placements, mut outcome) = (placements(shape), Outcome::None);
    if weights_rule_out_a_grid(&placements, shape) {
        return outcome;
    }
    let all = Overlay(vec![placements; shape.size().get()]);
    // Regions that allow no grid are far quicker to refute without clues, where digits are alike.
    if all.clone().search(shape, cancel, &mut |_| false) {
        return outcome;
    }
    let mut given = all;
    puzzle.clues().for_each(|(cell, digit)| given.place(cell, digit.index()));
    let absent = shape.size().digits() - puzzle.clues().map(|(_, digit)| digit).collect();
    given.search(shape, cancel, &mut |solution| {
        outcome.record(solution);
        // Two digits without a clue can change places, which the search leaves out.
        if absent.len() > 1 {
            outcome = Outcome::Multiple;
        }
        outcome != Outcome::Multiple
    });
    outcome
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

    /// Shows solutions to `wants_more` until it says no. Returns whether it never did.
    fn search(
        mut self,
        shape: &Shape,
        cancel: &Cancel,
        wants_more: &mut impl FnMut(Grid) -> bool,
    ) -> bool {
        let Some(reached) = self.settle(shape).filter(|_| !cancel.is_set()) else { return true };
        let reached = &reached;
        let digits = |cell| (0..reached.len()).filter(move |&digit| reached[digit].contains(cell));
        let open = shape.cells().filter(|&cell| digits(cell).count() > 1);
        let Some(cell) = open.min_by_key(|&cell| digits(cell).count()) else {
            let only = |cell| digits(cell).next().map(Digit::from_index);
            return wants_more(Grid::from_digits(shape.clone(), shape.cells().map(only)));
        };
        // Of digits that have the same placements left, one stands for all.
        let mut unlike = digits(cell).filter(|&digit| !self.0[..digit].contains(&self.0[digit]));
        unlike.all(|digit| {
            let mut guess = self.clone();
            guess.place(cell, digit);
            guess.search(shape, cancel, wants_more)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cancel::NEVER;
    use crate::grid::GridParts;
    use crate::random::Draw;
    use crate::solve::single::by_plain_search;
    use crate::{Method, Random, Size, Variant};

    #[test]
    fn it_agrees_with_the_plain_solver() {
        let (random, mut met) = (&mut Random::new(1), [0; 3]);
        for (size, clues, count) in
            [(Size::Four, 4, 150), (Size::Six, 12, 150), (Size::Nine, 32, 4)]
        {
            for round in 0..count {
                let full = Method::Backtracking.fill(size, Variant::Jigsaw, random).unwrap();
                let mut cells: Vec<Cell> = full.shape().cells().collect();
                random.shuffle(&mut cells);
                let mut puzzle = full.keeping(cells[..clues].iter().copied().collect());
                if round % 3 == 0 {
                    puzzle.set(cells[0], Some(Digit::from_index(random.below(size.get()))));
                }
                let (expected, end) = by_plain_search(&puzzle, u64::MAX, &NEVER);
                assert_eq!(solve(&puzzle, &NEVER), expected, "{puzzle:?} ended {end:?}");
                met[match expected {
                    Outcome::None => 0,
                    Outcome::Unique(_) => 1,
                    Outcome::Multiple => 2,
                }] += 1;
            }
        }
        assert!(met.iter().all(|&count| count > 30), "{met:?}");
    }
}
