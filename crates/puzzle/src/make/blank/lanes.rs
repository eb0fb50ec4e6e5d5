//! Blanking classic 9×9 puzzles on the vector solver, one in each lane.
//!
//! The solution is known, so the only question is whether one exists with another digit in an
//! emptied cell. Most removals are settled without asking; see [`LaneClues::remove`].

use sudoku_press_core::Grid;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{End, LaneBoard, LaneClues, MAX_LANES, Questions, Removal};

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

/// An orbit that is out, and comes back whole if any of its cells is needed.
#[derive(Clone, Copy)]
struct Question<'o> {
    orbit: &'o Orbit,
    /// A bit for each of its cells that is yet to be asked about.
    unknown: u32,
    is_fatal: bool,
}

impl Lane<'_, '_> {
    /// Acts on the last answer, and goes on blanking until a search is needed.
    #[inline(always)]
    fn next_board(&mut self) -> Option<LaneBoard> {
        let Self { blanking, clues, asked } = self;
        if let Some(Question { orbit, unknown, is_fatal }) = asked.take() {
            if is_fatal {
                orbit.cells.iter().for_each(|&cell| clues.flip(cell));
            } else if unknown == 0 {
                blanking.remove(orbit);
            } else {
                *asked = Some(Question { orbit, unknown, is_fatal });
            }
        }
        'orbits: while asked.is_none() {
            let (orbit, mut unknown) = (blanking.next_orbit()?, 0);
            for (place, &cell) in orbit.cells.iter().enumerate() {
                match clues.remove(cell) {
                    Removal::Harmless => {}
                    Removal::Unknown => unknown |= 1 << place,
                    Removal::Fatal => {
                        orbit.cells[..=place].iter().for_each(|&cell| clues.flip(cell));
                        continue 'orbits;
                    }
                }
            }
            match unknown {
                0 => blanking.remove(orbit),
                _ => *asked = Some(Question { orbit, unknown, is_fatal: false }),
            }
        }
        let Question { orbit, unknown, .. } = asked.as_mut()?;
        let place = unknown.ilog2();
        *unknown ^= 1 << place;
        Some(clues.without(orbit.cells[place as usize]))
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
    fn abandoned(&mut self, lane: usize, _: &LaneBoard) {
        if let Some(Lane { blanking, asked: Some(question), .. }) = &mut self.busy[lane] {
            let puzzle = blanking.solution.keeping(blanking.clues - question.orbit.set);
            let end = self.tools.search(&puzzle).run(|found| found == blanking.solution);
            question.is_fatal = end != End::Exhausted;
        }
    }
}
