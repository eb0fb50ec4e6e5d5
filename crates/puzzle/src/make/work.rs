//! Budgets. They count work, never time, so that a run ends the same way on every machine.

use std::ops::AddAssign;

use sudoku_press_core::Size;

use crate::ladder::Survey;

/// An amount of work, in units worth about 10 ns on a desktop core.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work(u64);

impl Work {
    /// Blanking a classic 9×9 on the lanes. It is a flat rate, as their sweeps differ by width.
    pub const LANE_BLANKING: Self = Self(1_500);

    /// What a section's first position may take. Small shapes have little to find, and say so soon.
    pub fn probe_budget(size: Size) -> Self {
        Self(match size {
            Size::Four => 30_000_000,
            Size::Six => 300_000_000,
            _ => 1_800_000_000,
        })
    }

    /// Looking at every cell `times` times: a node of the plain solver, or a pass of singles.
    pub fn passes(size: Size, times: u64) -> Self {
        Self(size.cell_count() as u64 * times)
    }

    pub fn of(survey: &Survey) -> Self {
        Self(survey.work)
    }

    /// The amount times `thousandths` over a thousand.
    pub fn scaled(self, thousandths: u64) -> Self {
        Self((self.0 / 1000).saturating_mul(thousandths))
    }
}

impl AddAssign for Work {
    fn add_assign(&mut self, other: Self) {
        self.0 = self.0.saturating_add(other.0);
    }
}
