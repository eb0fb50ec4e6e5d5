//! Trial-and-error depth: how deeply assumptions must nest before singles refute them.
//!
//! At depth 0 there are only singles. At each depth above, a candidate goes if assuming it leads to
//! a contradiction at the depth below. No such step spoils another, so their order changes no
//! result, and every disguise of a puzzle has the same depth.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{
    CellSet, MOST_DIGITS, Sum, Width, arrow_sums, between, bounds, cage_sums, for_width,
};
use sudoku_press_core::{Cancel, Digit, DigitSet, Grid};

use crate::board::markings::OpenCage;
use crate::board::singles::{Scope, Singles};
use crate::candidate::Candidate;
use crate::path::Start;

/// The cells of all the trials after which a depth is left unknown. They take about a minute.
const WORK_LIMIT: u64 = 4_000_000_000;
/// How many times as long a trial takes where markings must be looked at.
const MARKED_WORK: u64 = 8;

/// The depth of a puzzle with this one `solution`, unless the work runs out or is cancelled.
pub fn depth_proper(start: Start, solution: &Grid, cancel: &Cancel) -> Option<u8> {
    for_width!(start.grid.shape(), |W| depth_on::<W>(start, solution, WORK_LIMIT, cancel))
}

fn depth_on<W: Width>(start: Start, solution: &Grid, work: u64, cancel: &Cancel) -> Option<u8> {
    let (shape, mut board) = (start.grid.shape(), Singles::<W>::new(start.grid));
    start.eliminate(&mut board);
    let is_marked = board.view.primitives.has_arithmetic();
    let each = board.view.cell_count() as u64 * if is_marked { MARKED_WORK } else { 1 };
    let (cages, arrows) = (cage_sums(shape), arrow_sums(shape));
    let mut prover = Prover { cages, arrows, left: work / each, cancel };
    // No assumption that is true can be refuted.
    let mut true_places = [CellSet::EMPTY; MOST_DIGITS];
    solution.clues().for_each(|(cell, digit)| true_places[digit.index()].insert(cell));
    for depth in 0..=u8::MAX {
        if prover.settle(&mut board, depth, &true_places)? != Standing::Stuck {
            return Some(depth);
        }
    }
    None
}

/// Where the steps of one depth leave a board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Broken,
    Stuck,
    Full,
}

/// Some candidates, as the places of each digit.
type DigitPlaces<W> = [CellSet<W>; MOST_DIGITS];

struct Prover<'a, W: Width> {
    cages: Vec<Sum<W>>,
    arrows: Vec<Sum<W>>,
    /// How many more trials may be made.
    left: u64,
    cancel: &'a Cancel,
}

impl<W: Width> Prover<'_, W> {
    /// Takes all the steps of `depth`. Assuming a `spared` candidate is known to refute nothing.
    fn settle(
        &mut self,
        board: &mut Singles<W>,
        depth: u8,
        spared: &DigitPlaces<W>,
    ) -> Option<Standing> {
        let Some(below) = depth.checked_sub(1) else { return self.fill(board) };
        let mut standing = self.settle(board, below, spared)?;
        let mut has_changed = true;
        while standing == Standing::Stuck && std::mem::take(&mut has_changed) {
            let mut passed = *spared;
            for candidate @ Candidate { cell, digit } in by_promise(board) {
                if !(board.places(digit) - passed[digit.index()]).contains(cell) {
                    continue;
                }
                let mut trial = board.clone();
                trial.place(candidate);
                if self.settle(&mut trial, below, &[CellSet::EMPTY; _])? != Standing::Broken {
                    // What follows from it leads no further than it did.
                    let filled = board.empty() - trial.empty();
                    for digit in board.view.digits.iter() {
                        passed[digit.index()] |= filled & trial.holders(digit);
                    }
                    continue;
                }
                board.eliminate(CellSet::of(cell), DigitSet::of(digit));
                (standing, has_changed) = (self.settle(board, below, spared)?, true);
                if standing != Standing::Stuck {
                    break;
                }
            }
        }
        Some(standing)
    }

    fn fill(&mut self, board: &mut Singles<W>) -> Option<Standing> {
        self.left = self.left.checked_sub(1).filter(|_| !self.cancel.is_set())?;
        loop {
            board.fill(Scope::All, board.empty());
            if board.is_broken() {
                return Some(Standing::Broken);
            }
            if board.view.primitives.has_arithmetic() {
                match self.narrow(board) {
                    None => return Some(Standing::Broken),
                    Some(true) => continue,
                    Some(false) => {}
                }
            }
            return Some(if board.empty().is_empty() { Standing::Full } else { Standing::Stuck });
        }
    }

    /// Removes the candidates that some marking, taken alone, has no use for. It tells whether there
    /// were any, unless a marking cannot be filled.
    fn narrow(&self, board: &mut Singles<W>) -> Option<bool> {
        let mut before = W::per_cell(DigitSet::EMPTY);
        for digit in board.view.digits.iter() {
            let cells = board.places(digit) | board.holders(digit);
            cells.iter().for_each(|cell| before.as_mut()[cell.index()].insert(digit));
        }
        let mut after = before;
        let digits = after.as_mut();
        for tie in &board.view.primitives.ties {
            digits[tie.to.index()] &= tie.support(digits[tie.from.index()]);
        }
        for &cage in &self.cages {
            for (cell, used) in OpenCage::new(cage, digits, |_| true).cells() {
                digits[cell.index()] = used;
            }
        }
        self.arrows.iter().for_each(|arrow| keep_in_bounds(arrow, digits));
        let mut has_changed = false;
        for cell in CellSet::<W>::below(board.view.cell_count()).iter() {
            let kept = Some(digits[cell.index()]).filter(|kept| !kept.is_empty())?;
            let lost = before.as_ref()[cell.index()] - kept;
            board.eliminate(CellSet::of(cell), lost);
            has_changed |= !lost.is_empty();
        }
        Some(has_changed)
    }
}

/// Keeps the digits of each cell of `sum` that the least and the most of its others leave possible.
fn keep_in_bounds<W: Width>(sum: &Sum<W>, digits: &mut [DigitSet]) {
    let signed = |cell, (low, high): (i32, i32)| match sum.minus.contains(cell) {
        true => (-high, -low),
        false => (low, high),
    };
    let (least, most) = sum.cells.iter().fold((0, 0), |(least, most), cell| {
        let (low, high) = signed(cell, bounds(digits[cell.index()]));
        (least + low, most + high)
    });
    for cell in sum.cells.iter() {
        let (low, high) = signed(cell, bounds(digits[cell.index()]));
        let (low, high) = signed(cell, (sum.total - (most - high), sum.total - (least - low)));
        digits[cell.index()] &= between(low, high);
    }
}

/// The candidates of `board`, with those first whose loss would leave a single.
fn by_promise<W: Width>(board: &Singles<W>) -> impl Iterator<Item = Candidate> + use<W> {
    let mut places: DigitPlaces<W> = [CellSet::EMPTY; _];
    let [mut once, mut twice, mut thrice] = [CellSet::EMPTY; 3];
    for digit in board.view.digits.iter() {
        let own = board.places(digit);
        (once, twice, thrice) = (once | own, twice | once & own, thrice | twice & own);
        places[digit.index()] = own;
    }
    let mut promising = places;
    for own in &mut promising[..board.view.side] {
        let [_, two, more] = board.view.tally(*own);
        *own &= board.view.cells_of(two - more) | (twice - thrice);
    }
    let others = std::array::from_fn(|index| places[index] - promising[index]);
    [promising, others].into_iter().flat_map(|places: DigitPlaces<W>| {
        places.into_iter().enumerate().flat_map(|(index, cells)| {
            cells.iter().map(move |cell| Candidate { cell, digit: Digit::from_index(index) })
        })
    })
}
