//! Budgets. They count work, never time, so that a run ends the same way on every machine.

use std::ops::AddAssign;

use sudoku_press_core::internal::Width;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Kind, Shape, Size};

use crate::Rating;
use crate::board::Board;
use crate::path::Survey;

/// An amount of work, in units worth about 10 ns on a desktop core.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work(u64);

impl Work {
    /// Blanking a classic 9×9 on the lanes. It is a flat rate, as their sweeps differ by width.
    pub const LANE_BLANKING: Self = Self(1_500);

    /// What an attempt may take however little is left. Few on a classic 9×9 take longer.
    const LEAST_FOR_ATTEMPT: Self = Self(200_000_000);

    /// An attempt that found no full grid.
    pub fn failed_start(kind: Kind) -> Self {
        Self(30 * (kind.canvas().cells().len() as u64).pow(2))
    }

    /// What a section's first position may take. Small shapes have little to find, and say so soon.
    pub fn probe_budget(size: Size) -> Self {
        Self(match size {
            Size::Four => 30_000_000,
            Size::Six => 300_000_000,
            _ => 1_800_000_000,
        })
    }

    /// Looking at every cell `times` times: a node of the plain solver, or a pass of singles.
    pub fn passes(shape: &Shape, times: u64) -> Self {
        Self(shape.cells().len() as u64 * times)
    }

    /// A search of so many `nodes`. Sums and ties make each dearer, and take time to set up.
    pub fn searching(shape: &Shape, nodes: u64) -> Self {
        let has_arithmetic = shape.tables().primitives.has_arithmetic();
        Self::passes(shape, if has_arithmetic { 30 + 8 * nodes } else { 2 + nodes })
    }

    /// Blanking by singles on the lanes, or screening what that leaves. It is a flat rate too.
    pub fn restoring(shape: &Shape) -> Self {
        Self::passes(shape, shape.cells().len() as u64 / 8)
    }

    /// Solving a sparse puzzle. It is a flat rate, as the lanes and the plain solver differ.
    pub fn solving(shape: &Shape) -> Self {
        Self::passes(shape, if shape.kind().fits_lanes() { 3 } else { 20 })
    }

    pub fn of_board<W: Width>(board: &Board<W>) -> Self {
        Self(board.work())
    }

    pub fn of_survey(survey: &Survey) -> Self {
        Self(survey.work)
    }

    /// The amount times `factor`, which is nothing unless that is above zero.
    pub fn scaled(self, factor: f64) -> Self {
        Self((self.0 as f64 * factor) as u64)
    }
}

impl AddAssign for Work {
    fn add_assign(&mut self, other: Self) {
        self.0 = self.0.saturating_add(other.0);
    }
}

/// The work done for one position, and how near it came.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spent {
    pub work: Work,
    /// Where the attempt in hand is cut short.
    limit: Work,
    pub fewest_clues: Option<usize>,
    pub hardest: Option<Rating>,
    /// The attempts that found no full grid.
    pub failed_starts: u64,
    /// Whether a puzzle met the goal, but could do without its rules or some of its grids.
    pub lacked_merit: bool,
}

impl Spent {
    /// Lets the next attempt use what is left of `budget`.
    pub fn allow(&mut self, budget: Work) {
        self.limit = budget.max(Work(self.work.0.saturating_add(Work::LEAST_FOR_ATTEMPT.0)));
    }

    /// Whether the attempt must give up. The position then fails, so no other puzzle takes its place.
    pub fn is_used_up(&self) -> bool {
        self.work > self.limit
    }

    pub fn note(&mut self, clues: usize, reached: Option<Rating>) {
        self.fewest_clues = Some(self.fewest_clues.map_or(clues, |fewest| fewest.min(clues)));
        self.hardest = self.hardest.max(reached);
    }
}
