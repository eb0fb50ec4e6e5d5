//! The effort of a puzzle with sums or ties, which is solved with pencil marks from the start.
//!
//! An imagined solver goes over the grid again and again. Each time it takes every basic step that
//! is open, and uses the rule of 45 on sets of cells too. It pays for each candidate and each
//! combination that it has to weigh, so a puzzle is slow if it gives way in few places at a time,
//! and late. Where a sweep finds nothing, it takes the path's next step.

use sudoku_press_core::internal::Width;

use super::costs::{WRITE, step_cost};
use crate::Rating;
use crate::board::markings::Markings;
use crate::board::singles::Singles;
use crate::candidate::Effect;
use crate::ladder::Ladder;
use crate::path::Start;
use crate::techniques::markings::sweep::{sweep, sweep_derived};

/// The cost of weighing a candidate, and a cage's combination besides its first, in hundredths.
/// They are estimates, as no solving times of such puzzles are at hand.
const CANDIDATE: usize = 50;
const COMBINATION: usize = 300;

/// The cost from `start`, whose path has the `advanced` steps besides its singles.
pub fn cost<W: Width>(start: Start, ladder: Ladder, advanced: &[(Rating, Effect)]) -> usize {
    let (mut singles, mut markings) =
        (Singles::<W>::new(start.grid), Markings::new(start.grid.shape()));
    start.eliminate(&mut singles);
    let (mut cost, mut advanced) = (WRITE * singles.empty().len(), advanced.iter());
    let mut changed = markings.update(&singles) | singles.empty();
    while !singles.empty().is_empty() {
        let mut weighing = 0;
        if !changed.is_empty() {
            sweep(&mut singles, &markings, changed);
            sweep_derived(&mut singles, &markings, changed);
            let ways = markings.cages.iter().map(|cage| cage.combinations().skip(1).count());
            weighing = CANDIDATE * singles.candidate_count() + COMBINATION * ways.sum::<usize>();
            singles.fill_once();
        } else if let Some((rating, effect)) = advanced.find(|(_, it)| singles.is_news(it)) {
            cost += step_cost(*rating);
            singles.apply(effect);
        } else {
            // Beyond the ladder, each cell counts as a step at its very top.
            return cost + singles.empty().len() * step_cost(ladder.top());
        }
        changed = markings.update(&singles);
        // A search that fails is part of what the next step costs.
        cost += if changed.is_empty() { 0 } else { weighing };
    }
    cost
}
