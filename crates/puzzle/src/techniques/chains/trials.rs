//! Trial and error with singles, on every candidate at once.
//!
//! Each trial assumes one node, and owns one bit of every [`Trials`] set, so one visit to a group
//! does the same work for all of them. It tells whether a contradiction follows, but not how.

use sudoku_press_core::internal::Width;
use sudoku_press_core::internal::prelude::*;

use super::graph::{Graph, Node, NodeSet};
use crate::Candidate;
use crate::board::Board;

/// The words of a set of trials: as a rule, enough for all those of a hard 9×9.
const WORDS: usize = 4;

/// Some of the trials that run side by side, each under its place among them.
type Trials = NodeSet<WORDS>;

fn every() -> Trials {
    Trials::below(Trials::ROOM)
}

/// The trials in which a node is still possible, and those in which it is true.
#[derive(Clone, Copy)]
struct TrialState {
    possible: Trials,
    placed: Trials,
}

/// What trying each candidate of a board came to.
pub struct Round {
    pub tried: usize,
    /// The candidates from which singles alone lead to a contradiction.
    pub refuted: Vec<Candidate>,
    /// How many candidates the trials removed between them, where none was refuted.
    pub reach: usize,
}

pub fn try_all<W: Width>(board: &Board<W>) -> Round {
    let mut graph = Graph::default();
    graph.rebuild(board);
    let groups = graph.groups().map(|group| graph.members(group));
    let groups: Vec<&[Node]> = groups.filter(|members| !members.is_empty()).collect();
    let (nodes, mut refuted, mut reach) = (Vec::from_iter(graph.nodes()), Vec::new(), 0);
    for assumed in nodes.chunks(64 * WORDS) {
        let trials = || assumed.iter().copied().zip(graph.nodes());
        let open = TrialState { possible: every(), placed: Trials::EMPTY };
        let mut states = vec![open; nodes.len()];
        trials().for_each(|(node, trial)| states[node.index()].placed.insert(trial));
        let broken = follow(&groups, &mut states);
        board.count_budget_work(20 * nodes.len());
        let broken = trials().filter(|&(_, trial)| broken.contains(trial));
        refuted.extend(broken.map(|(node, _)| graph.candidate(node)));
        let states = states.iter().take_while(|_| refuted.is_empty());
        reach += states.map(|it| (Trials::below(assumed.len()) - it.possible).len()).sum::<usize>();
    }
    Round { tried: nodes.len(), refuted, reach }
}

/// Fills singles until every trial is broken or at rest, and returns the broken ones.
fn follow(groups: &[&[Node]], states: &mut [TrialState]) -> Trials {
    let mut broken = Trials::EMPTY;
    loop {
        let mut changed = Trials::EMPTY;
        for &members in groups {
            let (mut once, mut twice, mut filled) = (Trials::EMPTY, Trials::EMPTY, Trials::EMPTY);
            for node in members {
                let TrialState { possible, placed } = states[node.index()];
                twice |= once & possible;
                once |= possible;
                broken |= filled & placed;
                filled |= placed;
            }
            broken |= every() - once;
            changed |= filled & twice | (once - twice - filled);
            for node in members {
                let TrialState { possible, placed } = &mut states[node.index()];
                *possible -= filled - *placed;
                *placed |= *possible - twice;
            }
        }
        if (changed - broken).is_empty() {
            return broken;
        }
    }
}

#[cfg(test)]
mod tests {
    use sudoku_press_core::internal::{End, Search, SearchOrder, Wide};
    use sudoku_press_core::{Size, Variant};

    use super::*;
    use crate::ladder::Ladder;
    use crate::{Generator, Request};

    #[test]
    fn each_trial_ends_as_the_first_node_of_the_plain_solver_does() {
        let (mut refuted_count, mut spared_count) = (0, 0);
        for (size, variant) in [
            (Size::Six, Variant::Jigsaw),
            (Size::Nine, Variant::Classic),
            (Size::Nine, Variant::Diagonal),
            (Size::Twelve, Variant::Classic),
        ] {
            let generator = Generator::new(&Request { size, variant, ..Request::default() }, 1);
            for puzzle in generator.unwrap().puzzles(0..3) {
                let puzzle = puzzle.unwrap().grid().clone();
                let mut board = Board::<Wide>::new(&puzzle, Ladder::V1);
                board.refresh();
                let breaks_at_once = |&Candidate { cell, digit }: &Candidate| {
                    let mut trial = puzzle.clone();
                    trial.set(cell, Some(digit));
                    Search::new(&trial, SearchOrder::V1).within(1).run(|_| false) == End::Exhausted
                };
                let candidates = board.marks(board.empty(), size.digits());
                let mut expected: Vec<_> = candidates.filter(breaks_at_once).collect();
                expected.sort_unstable();
                let Round { tried, refuted, .. } = try_all(&board);
                assert_eq!(refuted, expected, "{puzzle:?}");
                refuted_count += refuted.len();
                spared_count += tried - refuted.len();
            }
        }
        assert!(refuted_count > 500 && spared_count > 500, "{refuted_count}, {spared_count}");
    }
}
