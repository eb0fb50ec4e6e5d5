//! Blanking classic 9×9 puzzles on the vector solver, one in each lane.
//!
//! The solution is known, so the only question is whether one exists with another digit in the
//! emptied cell. Most removals are settled without asking; see [`LaneClues::judge`].

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{End, LaneBoard, LaneClues, MAX_LANES, Questions, Removal};
use sudoku_press_core::{Cell, Digit, Grid};

use super::blanking::Blanking;
use crate::make::symmetry::Orbit;
use crate::make::tools::Tools;

pub fn run(blankings: &mut [Blanking], tools: Tools) {
    tools.lanes.answer(&mut Feed {
        tools,
        waiting: blankings.iter_mut(),
        busy: Default::default(),
    });
}

struct Feed<'a, 'o> {
    tools: Tools<'a>,
    waiting: std::slice::IterMut<'a, Blanking<'o>>,
    busy: [Option<Lane<'a, 'o>>; MAX_LANES],
}

struct Lane<'a, 'o> {
    blanking: &'a mut Blanking<'o>,
    clues: LaneClues,
    /// The removal that the solver is looking at.
    asked: Option<Question<'o>>,
}

/// An orbit goes one cell after another, and comes back whole if any of them is needed.
#[derive(Clone, Copy)]
struct Question<'o> {
    orbit: &'o Orbit,
    /// How many of its cells are out. The question is about the last of them.
    out: usize,
    is_fatal: bool,
}

impl Lane<'_, '_> {
    #[inline(always)]
    fn flip(&mut self, cell: Cell) -> Digit {
        let digit = self.blanking.solution.get(cell).unwrap_or(Digit::from_index(0));
        self.clues.flip(cell, digit);
        digit
    }

    /// Acts on the last answer, and goes on blanking until a search is needed.
    #[inline(always)]
    fn next_board(&mut self) -> Option<LaneBoard> {
        let mut resumed = self.asked.take();
        loop {
            let Question { orbit, mut out, mut is_fatal } = match resumed.take() {
                Some(question) => question,
                None => Question { orbit: self.blanking.next_orbit()?, out: 0, is_fatal: false },
            };
            while !is_fatal && let Some(&cell) = orbit.cells.get(out) {
                let digit = self.flip(cell);
                out += 1;
                match self.clues.judge(cell, digit) {
                    Removal::Harmless => {}
                    Removal::Fatal => is_fatal = true,
                    Removal::Unknown => {
                        self.asked = Some(Question { orbit, out, is_fatal });
                        return Some(self.clues.without(cell, digit));
                    }
                }
            }
            if is_fatal {
                for &cell in &orbit.cells[..out] {
                    self.flip(cell);
                }
            } else {
                self.blanking.remove(orbit);
            }
        }
    }
}

impl Questions for Feed<'_, '_> {
    const ARE_SHALLOW: bool = true;

    #[inline(always)]
    fn next(&mut self, lane: usize) -> Option<LaneBoard> {
        loop {
            if let Some(busy) = &mut self.busy[lane]
                && let Some(board) = busy.next_board()
            {
                return Some(board);
            }
            let blanking = self.waiting.next()?;
            let clues = LaneClues::new(&blanking.solution, blanking.clues);
            self.busy[lane] = Some(Lane { blanking, clues, asked: None });
        }
    }

    #[inline(always)]
    fn solved(&mut self, lane: usize, _: impl FnOnce() -> Grid) -> bool {
        if let Some(Lane { asked: Some(question), .. }) = &mut self.busy[lane] {
            question.is_fatal = true;
        }
        false
    }

    #[cold]
    fn abandoned(&mut self, lane: usize) {
        if let Some(Lane { blanking, asked: Some(question), .. }) = &mut self.busy[lane] {
            let out = question.orbit.cells[..question.out].iter().copied().collect();
            let puzzle = blanking.solution.keeping(blanking.clues - out);
            let end = self.tools.search(&puzzle).run(|found| found == blanking.solution);
            question.is_fatal = end != End::Exhausted;
        }
    }
}
