//! A measure of the hardest puzzles that is a hundred times cheaper than their rating.

use sudoku_press_core::Grid;

use crate::board::{Board, Reach, for_width};
use crate::make::work::Work;
use crate::step::Effect;
use crate::techniques::trials::{self, Round};
use crate::{Rating, Technique};

/// Below this height, too few puzzles reach [`super::FOOT`] to repay their grading.
const FOOT_HEIGHT: u64 = 6_000;
/// From this rating up, nearly every step is one of dynamic chains plus.
const PLUS_ONLY: Rating = Rating::from_tenths(95);
/// What a round that refutes nothing is worth, beside one that refutes a single candidate.
const FRUITLESS_ROUND: u64 = 4;

/// How a puzzle stands up to rounds of trial and error, each of which removes every candidate that
/// singles refute.
#[derive(Clone, Copy, Debug)]
pub struct Resistance {
    /// The more rounds, and the fewer candidates each refutes of the many that it tries, the
    /// higher.
    pub height: u64,
    /// Whether the rounds fill the grid. If they do, so do dynamic chains without their plus.
    yields: bool,
}

impl Resistance {
    pub fn of(puzzle: &Grid, work: &mut Work) -> Self {
        for_width!(puzzle, |W| {
            let mut board = Board::<W>::new(puzzle);
            let resistance = Self::measure(&mut board);
            *work += Work::of_board(&board);
            resistance
        })
    }

    fn measure<const W: usize>(board: &mut Board<W>) -> Self {
        let mut height = 0;
        while !board.singles.fill(Reach::All, board.empty()) {
            board.refresh();
            let Round { tried, refuted } = trials::try_all(board);
            let weight = (tried as u64).pow(2);
            if refuted.is_empty() {
                return Self { height: height + weight * FRUITLESS_ROUND, yields: false };
            }
            height += weight / refuted.len() as u64;
            board.singles.apply(&Effect::Remove(refuted));
        }
        Self { height, yields: true }
    }

    /// Whether the puzzle may have a step of `technique` that is rated `least` or more.
    pub fn is_worth_grading(self, least: Rating, technique: Option<Technique>) -> bool {
        let needs_plus = technique.map_or(least >= PLUS_ONLY, |technique| {
            technique == Technique::DynamicForcingChainPlus
        });
        if needs_plus { !self.yields } else { self.height >= FOOT_HEIGHT }
    }
}
