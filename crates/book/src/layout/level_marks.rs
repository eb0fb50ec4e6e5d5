//! The squares that tell at a glance how hard a puzzle is.

use sudoku_press_puzzle::Level;

use crate::geometry::{Length, Rect};
use crate::page::{Ink, Page};

/// The side of a square, and the step from one to the next, in ems.
const SIDE: f64 = 0.46;
const STEP: f64 = 0.62;

/// A square for each level of the book, black up to one of them.
#[derive(Clone, Copy)]
pub struct LevelMarks {
    black: usize,
    count: usize,
}

impl LevelMarks {
    /// Those of `level` in a book that has `levels`, unless it has no other.
    pub fn of(level: Level, levels: &[Level]) -> Option<Self> {
        let black = levels.iter().filter(|&&other| other <= level).count();
        (levels.len() > 1).then_some(Self { black, count: levels.len() })
    }

    /// Beside type of `size`.
    pub fn width(self, size: Length) -> Length {
        size * (SIDE + STEP * (self.count - 1) as f64)
    }

    pub fn put(self, page: &mut Page, size: Length, left: Length, baseline: Length) {
        for index in 0..self.count {
            let area = Rect::square(
                left + size * STEP * index as f64,
                baseline - size * 0.56,
                size * SIDE,
            );
            page.fill(area, if index < self.black { Ink::BLACK } else { Ink::Grey(0.22) });
        }
    }
}
