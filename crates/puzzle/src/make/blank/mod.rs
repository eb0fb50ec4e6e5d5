//! Blanking: taking clues away in a given order, each only if the puzzle stays proper.

pub mod blanking;
mod halving;
pub mod judge;
mod lanes;

use blanking::Blanking;
use judge::Judge;

use super::tools::Tools;
use super::work::Work;

/// Runs each of `blankings` to its end. The results do not depend on the lanes.
pub fn finish_all(blankings: &mut [Blanking], judge: Judge, tools: Tools) {
    if judge == Judge::Lanes {
        lanes::run(blankings, tools);
    }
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
        if judge == Judge::Lanes {
            blanking.work = Work::LANE_BLANKING;
        }
    }
}
