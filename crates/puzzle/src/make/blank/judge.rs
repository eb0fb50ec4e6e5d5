//! The tests that decide whether an orbit of clues may go.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, End};
use sudoku_press_core::{Grid, Kind, Size};

use crate::board::singles::{Scope, deduces};
use crate::ladder::NO_CEILING;
use crate::make::difficulty::Difficulty;
use crate::make::symmetry::Orbit;
use crate::make::tools::Tools;
use crate::make::work::Work;
use crate::techniques::singles;
use crate::{Level, Rating, Technique, path};

/// What a puzzle must still do after a removal. Each test implies that it is proper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    /// Have one solution, as the vector solver tells.
    Lanes,
    /// Have one solution, as the plain solver tells.
    Search,
    /// Yield to these singles.
    Singles(Scope),
    /// Yield to the ladder, up to this rating.
    Ladder(Rating),
}

impl Judge {
    /// On the classic 9×9 it is quickest to make minimal puzzles and keep those that fit. On other
    /// shapes search is dear and most minimal puzzles are extreme, so blanking keeps to the
    /// ceiling.
    pub fn suited_to(difficulty: &Difficulty, kind: Kind) -> Self {
        let top_of = |level: Level| *level.ratings().end();
        match difficulty.ceiling() {
            Some(rating) if !kind.is_of_houses() && rating <= top_of(Level::Expert) => {
                Self::Ladder(rating)
            }
            Some(rating) if rating < top_of(Level::Easy) => Self::Singles(Scope::LastCells),
            Some(rating) if rating == top_of(Level::Easy) => Self::Singles(Scope::Boxes),
            _ if kind.fits_lanes() => Self::Lanes,
            Some(rating) if rating == top_of(Level::Medium) => Self::Singles(Scope::All),
            Some(rating) if rating <= top_of(Level::Expert) => Self::Ladder(rating),
            _ => Self::Search,
        }
    }

    /// Singles that the test allows: it passes any removal that they make good.
    pub fn sure_scope(self) -> Scope {
        match self {
            Self::Singles(scope) => scope,
            Self::Ladder(ceiling) => singles::widest_within(ceiling).unwrap_or(Scope::LastCells),
            Self::Lanes | Self::Search => Scope::All,
        }
    }

    /// Whether `puzzle` passes, given that it did while `orbit` was among its clues.
    pub fn allows(
        self,
        puzzle: &Grid,
        solution: &Grid,
        orbit: &Orbit,
        tools: Tools,
        work: &mut Work,
    ) -> bool {
        match self {
            Self::Lanes | Self::Search => stays_proper(puzzle, solution, orbit, tools, work),
            Self::Singles(scope) => singles_restore(puzzle, orbit.set, scope, work),
            Self::Ladder(ceiling) => {
                if singles_restore(puzzle, orbit.set, self.sure_scope(), work) {
                    return true;
                }
                // Where the ceiling is that of the basic steps, none of them need be told.
                let floor = if puzzle.shape().kind().is_of_houses() { ceiling } else { NO_CEILING };
                let survey = path::survey(puzzle, tools.ladder(), floor..=ceiling, |_, _| {});
                *work += Work::of_survey(&survey);
                // From here up, the techniques take a single solution for granted.
                let trusting = Technique::UniqueRectangle.least();
                let is_proof = survey.reached().is_none_or(|rating| rating < trusting);
                survey.finished && (is_proof || stays_proper(puzzle, solution, orbit, tools, work))
            }
        }
    }
}

/// Whether the singles within `scope` fill all of `cells`.
pub fn singles_restore(puzzle: &Grid, cells: CellSet, scope: Scope, work: &mut Work) -> bool {
    *work += Work::passes(puzzle.shape(), 1);
    deduces(puzzle, cells, scope)
}

/// The nodes after which a clue stays, though it might have gone. The sparsest variants take
/// minutes to prove proper, and no person can solve them.
fn node_limit(kind: Kind) -> u64 {
    match kind.size() {
        _ if !kind.is_one_grid_of_houses() => 30,
        size if size <= Size::Nine => u64::MAX,
        Size::Twelve => 20_000,
        _ => 300,
    }
}

/// Whether `puzzle` is proper, given that it was while `orbit` was among its clues. Any other
/// solution would have to differ from the known one inside the orbit.
pub fn stays_proper(
    puzzle: &Grid,
    solution: &Grid,
    orbit: &Orbit,
    tools: Tools,
    work: &mut Work,
) -> bool {
    let limit = node_limit(puzzle.shape().kind());
    singles_restore(puzzle, orbit.set, Scope::All, work)
        || orbit.cells.iter().filter_map(|&cell| Some((cell, solution.get(cell)?))).all(
            |(cell, digit)| {
                let mut search = tools.search(puzzle).without(cell, digit).within(limit);
                let end = search.run(|_| false);
                *work += Work::searching(puzzle.shape(), search.nodes);
                end == End::Exhausted
            },
        )
}
