//! Grids that belong together: a puzzle, its solution and the map of its regions.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Grid, Shape};

use super::ledger::{Ledger, Remark};
use crate::field::Field;
use crate::read::entry::Entry;

/// What the last entry may still be joined with.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Awaiting {
    #[default]
    Nothing,
    Solution,
    /// It is a full grid with nothing said of it, so perhaps the solution of the next.
    Puzzle,
}

/// A map that came before its puzzles. It serves all that follow, up to the next map.
struct LeadingMap {
    shape: Shape,
    line: u64,
    is_used: bool,
}

#[derive(Default)]
pub struct Pairing {
    /// Those that wait to be handed out. The last stays until the next comes.
    pub entries: Vec<Entry>,
    /// How many there have been, and how many of them are full.
    pub count: u64,
    pub full_count: u64,
    /// The line of the first full one.
    pub first_full: u64,
    keeps_solutions: bool,
    awaiting: Awaiting,
    map: Option<LeadingMap>,
}

impl Pairing {
    pub fn new(keeps_solutions: bool) -> Self {
        Self { keeps_solutions, ..Self::default() }
    }

    /// Whether it has met no full grid, and holds no map.
    pub fn is_plain(&self) -> bool {
        self.full_count == 0 && self.map.is_none()
    }

    /// Adds the entries that came next, which are plain.
    pub fn join(&mut self, mut later: Self) {
        self.entries.append(&mut later.entries);
        (self.count, self.awaiting) = (self.count + later.count, later.awaiting);
    }

    /// A grid with nothing said of it.
    #[inline]
    pub fn loose(&mut self, mut entry: Entry, ledger: &mut Ledger) {
        let is_full = is_full(&entry.puzzle);
        match (self.awaiting, self.entries.last()) {
            (Awaiting::Solution, Some(last))
                if is_full && completes(&entry.puzzle, &last.puzzle) =>
            {
                ledger.enter(Remark::SolutionTaken, entry.line, "");
                self.solution(&entry.puzzle);
            }
            (Awaiting::Puzzle, Some(last)) if completes(&last.puzzle, &entry.puzzle) => {
                ledger.enter(Remark::SolutionTaken, last.line, "");
                let solution = self.keeps_solutions.then(|| last.puzzle.to_string());
                entry.stated.extend(solution.map(|it| (Field::Solution, it)));
                self.take_back();
                self.push(entry, false);
            }
            _ => {
                self.push(entry, true);
                self.awaiting = if is_full { Awaiting::Puzzle } else { Awaiting::Solution };
            }
        }
    }

    #[inline]
    pub fn push(&mut self, mut entry: Entry, lacks_solution: bool) {
        if let Some(map) = &mut self.map {
            map.is_used |= give_regions(&mut entry.puzzle, &map.shape);
        }
        self.count += 1;
        if is_full(&entry.puzzle) {
            self.first_full = if self.full_count == 0 { entry.line } else { self.first_full };
            self.full_count += 1;
        }
        self.entries.push(entry);
        self.awaiting = if lacks_solution { Awaiting::Solution } else { Awaiting::Nothing };
    }

    /// Whether `grid` has blanks, and all the clues of the last entry and more.
    pub fn goes_on_from_last(&self, grid: &Grid) -> bool {
        let last = self.entries.last().map(|last| &last.puzzle);
        last.is_some_and(|last| !is_full(grid) && grid != last && completes(grid, last))
    }

    /// Takes the last entry out again.
    pub fn take_back(&mut self) {
        if let Some(last) = self.entries.pop() {
            self.count -= 1;
            self.full_count -= u64::from(is_full(&last.puzzle));
        }
    }

    /// Something has come between the last entry and whatever follows.
    pub fn interrupt(&mut self) {
        self.awaiting = Awaiting::Nothing;
    }

    /// Gives the last entry its solution, and tells whether it had none.
    pub fn solution(&mut self, solution: &Grid) -> bool {
        let is_awaited = std::mem::take(&mut self.awaiting) != Awaiting::Nothing;
        if let Some(last) = self.entries.last_mut().filter(|_| is_awaited && self.keeps_solutions) {
            last.stated.push((Field::Solution, solution.to_string()));
        }
        is_awaited
    }

    /// A map is for the puzzle before it, unless maps come first in this input.
    pub fn map(&mut self, line: u64, shape: Shape, ledger: &mut Ledger) {
        ledger.enter(Remark::MapTaken, line, "");
        ledger.withdraw(&Remark::UnevenWalls);
        let last = self.entries.last_mut().filter(|_| self.map.is_none());
        if !last.is_some_and(|last| give_regions(&mut last.puzzle, &shape)) {
            self.end_map(ledger);
            self.map = Some(LeadingMap { shape, line, is_used: false });
        }
    }

    pub fn end_map(&mut self, ledger: &mut Ledger) {
        if let Some(unused) = self.map.take().filter(|map| !map.is_used) {
            ledger.enter(Remark::UnusedMap, unused.line, "");
        }
    }
}

#[inline]
fn is_full(grid: &Grid) -> bool {
    !grid.digits().contains(&None)
}

/// Makes a classic `puzzle` a jigsaw, if it has the size of `shape`.
fn give_regions(puzzle: &mut Grid, shape: &Shape) -> bool {
    let fits = puzzle.shape().kind().is_classic() && puzzle.shape().size() == shape.size();
    if fits {
        *puzzle = Grid::from_digits(shape.clone(), puzzle.digits().iter().copied());
    }
    fits
}

/// Whether `solution` has all the clues of `puzzle`, which has clues and blanks.
fn completes(solution: &Grid, puzzle: &Grid) -> bool {
    solution.digits().len() == puzzle.digits().len()
        && (1..puzzle.digits().len()).contains(&puzzle.clue_count())
        && puzzle.clues().all(|(cell, digit)| solution.get(cell) == Some(digit))
}
