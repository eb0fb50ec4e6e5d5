//! A measure of the hardest puzzles that is a hundred times cheaper than their rating.

use sudoku_press_core::Grid;
use sudoku_press_core::internal::{Width, for_width};

use super::work::Work;
use crate::board::Board;
use crate::board::singles::Scope;
use crate::candidate::Effect;
use crate::ladder::Ladder;
use crate::techniques::chains::trials::{self, Round};
use crate::{Rating, Technique};

/// The lowest rating that is sought by this measure.
pub const LOWEST: Rating = Rating::from_tenths(91);
/// The highest rating that a search reaches in seconds.
pub const HIGHEST: Rating = Rating::from_tenths(100);
/// Below this score, too few puzzles reach [`LOWEST`] to repay their grading.
const LEAST_SCORE: u64 = 6_000;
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
    pub score: u64,
    /// Where the rounds stall, which is a depth of 2: how many times more candidates are left than
    /// the average trial removes, in thousandths. If they fill the grid, so do dynamic chains.
    pub slack: Option<u64>,
}

impl Resistance {
    pub fn of(puzzle: &Grid, ladder: Ladder, work: &mut Work) -> Self {
        for_width!(puzzle.shape(), |W| {
            let mut board = Board::<W>::new(puzzle, ladder);
            let resistance = Self::measure(&mut board);
            *work += Work::of_board(&board);
            resistance
        })
    }

    fn measure<W: Width>(board: &mut Board<W>) -> Self {
        let mut score = 0;
        while !board.singles.fill(Scope::All, board.empty()) {
            board.refresh();
            let Round { tried, refuted, reach } = trials::try_all(board);
            let weight = (tried as u64).pow(2);
            if refuted.is_empty() {
                let slack = Some(1000 * weight / reach.max(1) as u64);
                return Self { score: score + weight * FRUITLESS_ROUND, slack };
            }
            score += weight / refuted.len() as u64;
            board.singles.apply(&Effect::Remove(refuted));
        }
        Self { score, slack: None }
    }

    /// Whether the puzzle may have a step of `technique` that is rated `least` or more.
    pub fn is_worth_grading(self, least: Rating, technique: Option<Technique>) -> bool {
        let needs_plus = technique.map_or(least >= PLUS_ONLY, |technique| {
            technique >= Technique::DynamicForcingChainPlus
        });
        if needs_plus { self.slack.is_some() } else { self.score >= LEAST_SCORE }
    }
}
