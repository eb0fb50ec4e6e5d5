//! The solvers and the ladder that one search for puzzles works with.

use sudoku_press_core::internal::{Lanes, Search};
use sudoku_press_core::{Cancel, Grid};

use super::version::Version;
use crate::ladder::Ladder;

#[derive(Clone, Copy)]
pub struct Tools<'a> {
    pub version: &'a Version,
    pub lanes: Lanes,
    pub cancel: &'a Cancel,
}

impl<'a> Tools<'a> {
    pub fn ladder(self) -> Ladder<'a> {
        self.version.ladder.until(self.cancel)
    }

    pub fn search(self, puzzle: &'a Grid) -> Search<'a> {
        Search::new(puzzle, self.version.order).until(self.cancel)
    }
}
