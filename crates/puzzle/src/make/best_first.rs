//! A best-first search among puzzles that differ by a digit, or by one group of clues.
//!
//! It reaches the hardest puzzles, which chance practically never makes. Grading one takes
//! milliseconds, so it goes by a cheaper measure, their resistance.
//!
//! Every puzzle met waits in a queue, so a dead end costs one round and not the whole search.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{exact_id, solve_all};
use sudoku_press_core::{Outcome, Random};

use super::blank::blanking::Blanking;
use super::blank::finish_all;
use super::blank::judge::Judge;
use super::draft::Draft;
use super::edits::edits;
use super::plan::Plan;
use super::scatter::crowding;
use super::tools::Tools;
use super::work::{Spent, Work};

/// The fresh puzzles among which a search on the lanes picks a second start. Most of the patterns
/// that a symmetry allows hold none of the hardest puzzles, and these cost little beside a search.
const FRESH_STARTS: usize = 4096;
/// How much [`crowding`] makes a start as poor as one more clue does.
const CROWDING_PER_CLUE: usize = 4;
/// The rounds without a new best after which a search ends.
const PATIENCE: u32 = 200;

/// The first puzzle that has a wanted step and few enough clues, unless the search stalls.
pub fn best_first(
    start: Draft,
    plan: &Plan,
    tools: Tools,
    random: &mut Random,
    spent: &mut Spent,
) -> Option<Draft> {
    let goal = &plan.goal;
    let mut best = start.nearness(goal);
    let starts = [start].into_iter().chain(sparse_start(plan, tools, random, spent));
    let mut queue: BTreeMap<_, _> = starts.map(|draft| (draft.nearness(goal), draft)).collect();
    let (mut solved, mut ranked) = (BTreeSet::new(), BTreeSet::new());
    let mut patience = PATIENCE;
    while let Some((_, draft)) = queue.pop_last() {
        if draft.is_ready(goal) {
            return Some(draft);
        }
        patience = patience.checked_sub(1).filter(|_| !tools.cancel.is_set())?;
        let mut edits = edits(&draft.solution.keeping(draft.clues), &plan.orbits, random);
        // Clues that are added later nearly always spoil such a step, so the floor holds
        // throughout.
        edits.retain(|it| it.clue_count() >= goal.fewest_clues() && solved.insert(exact_id(it)));
        for (puzzle, outcome) in edits.iter().zip(solve_all(&edits, tools.lanes, tools.cancel)) {
            spent.work += Work::solving(puzzle.shape());
            if spent.is_used_up() {
                return None;
            }
            let Outcome::Unique(solution) = outcome else { continue };
            let draft = Draft::assess(solution, puzzle.clue_set(), goal, tools, spent);
            let nearness = draft.nearness(goal);
            if draft.is_ready(goal) {
                return Some(draft);
            }
            if nearness > best {
                (best, patience) = (nearness, PATIENCE);
            }
            // A puzzle that is exactly as near as an earlier one is most likely its twin.
            if ranked.insert(nearness) {
                queue.insert(nearness, draft);
            }
        }
    }
    None
}

/// The sparsest and most scattered of many fresh puzzles, where those come cheap.
fn sparse_start(
    plan: &Plan,
    tools: Tools,
    random: &mut Random,
    spent: &mut Spent,
) -> Option<Draft> {
    let count = if plan.judge == Judge::Lanes { FRESH_STARTS } else { 0 };
    let fresh = (0..count).filter_map(|_| plan.fresh_blanking(random));
    let mut fresh: Vec<_> = fresh.map(|it| it.stopping_at(0, plan.goal.fewest_clues())).collect();
    finish_all(&mut fresh, plan.judge, tools);
    fresh.iter().for_each(|blanking| spent.work += blanking.work);
    let poorness = |Blanking { clues, solution, .. }: &Blanking| {
        let present = plan.orbits.iter().filter(|orbit| orbit.is_in(*clues));
        let crowding: usize = present.map(|orbit| crowding(orbit, *clues, solution.shape())).sum();
        clues.len() * CROWDING_PER_CLUE + crowding
    };
    let Blanking { solution, clues, .. } = fresh.into_iter().min_by_key(poorness)?;
    Some(Draft::assess(solution, clues, &plan.goal, tools, spent))
}
