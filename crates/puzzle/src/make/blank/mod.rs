//! Blanking: taking clues away in a given order, each only if the puzzle stays proper.

pub mod blanking;
mod halving;
pub mod judge;
mod lanes;
mod restoring;

use blanking::Blanking;
use judge::Judge;
use sudoku_press_core::internal::Lanes;
use sudoku_press_core::internal::prelude::*;

use super::tools::Tools;
use super::work::Work;

/// Runs each of `blankings`, which are of one kind, to its end. Neither the results nor their work
/// depend on the lanes.
pub fn finish_all(blankings: &mut [Blanking], judge: Judge, tools: Tools) {
    let Some(shape) = blankings.first().map(|it| it.solution.shape().clone()) else { return };
    let flat_rate = match judge {
        Judge::Lanes => {
            lanes::run(blankings, tools);
            Some(Work::LANE_BLANKING)
        }
        Judge::Singles(scope) if !shape.kind().has_regions() => {
            if tools.lanes != Lanes::None {
                restoring::run(blankings, &shape, scope, tools);
            }
            Some(Work::restoring(&shape))
        }
        _ => None,
    };
    for blanking in blankings.iter_mut().take_while(|_| !tools.cancel.is_set()) {
        // The lanes leave nothing undone, unless they are switched off.
        if let Judge::Singles(scope) = judge
            && !blanking.is_finished()
        {
            halving::run(blanking, scope);
        } else if !blanking.is_finished() {
            blanking.remove_in_bulk(judge.sure_scope());
            let solution = blanking.solution.clone();
            blanking
                .finish(|puzzle, orbit, work| judge.allows(puzzle, &solution, orbit, tools, work));
        }
        blanking.work = flat_rate.unwrap_or(blanking.work);
    }
}
