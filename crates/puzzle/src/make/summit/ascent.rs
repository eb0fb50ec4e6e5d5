//! A best-first search among puzzles that differ by a digit, or by one group of clues.
//!
//! Every puzzle met waits in a queue, so a dead end costs one round and not the whole search.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_press_core::internal::CellSet;
use sudoku_press_core::{Cell, DigitSet, Grid, Outcome, Random, Solver};

use super::crowding;
use crate::make::attempt::Plan;
use crate::make::blank::{Blanking, Judge};
use crate::make::spot::Spot;
use crate::make::symmetry::Orbit;
use crate::make::work::{Tally, Work};

/// The fresh puzzles among which a search on the lanes picks a second start. Most of the patterns
/// that a symmetry allows hold no puzzle of the summit, and these cost little beside a search.
const FRESH_STARTS: usize = 4096;
/// How much [`crowding`] makes a start as poor as one more clue does.
const CROWDING_PER_CLUE: usize = 4;
/// The rounds without a new best after which a search ends.
const PATIENCE: u32 = 200;
/// How many times a round moves a group of clues.
const MOVES: usize = 20;
/// A group moves to the least crowded of this many places.
const PLACES_COMPARED: usize = 3;
/// Larger groups stay where they are, as next to no way to fill a new one gives a proper puzzle.
const LARGEST_MOVED: usize = 2;

/// The first puzzle that has a wanted step and few enough clues, unless the search stalls.
pub fn ascend(start: Spot, plan: &Plan, random: &mut Random, tally: &mut Tally) -> Option<Spot> {
    let (goal, solver) = (&plan.goal, Solver::on(plan.lanes));
    let mut best = start.standing(goal);
    let starts = [start].into_iter().chain(sparse_start(plan, random, tally));
    let mut queue: BTreeMap<_, _> = starts.map(|spot| (spot.standing(goal), spot)).collect();
    let (mut solved, mut ranked) = (BTreeSet::new(), BTreeSet::new());
    let mut patience = PATIENCE;
    while let Some((_, spot)) = queue.pop_last() {
        if spot.is_ready(goal) {
            return Some(spot);
        }
        patience = patience.checked_sub(1)?;
        let mut edits = edits(&spot.solution.keeping(spot.clues), &plan.orbits, random);
        // Clues that are added later nearly always spoil such a step, so the floor holds
        // throughout.
        edits.retain(|it| it.clue_count() >= goal.fewest_clues() && solved.insert(it.exact_id()));
        for (puzzle, outcome) in edits.iter().zip(solver.solve_all(&edits)) {
            tally.work += Work::solving(puzzle.shape());
            let Outcome::Unique(solution) = outcome else { continue };
            let spot = Spot::read(solution, puzzle.clue_set(), goal, tally);
            let standing = spot.standing(goal);
            if spot.is_ready(goal) {
                return Some(spot);
            }
            if standing > best {
                (best, patience) = (standing, PATIENCE);
            }
            // A puzzle that stands exactly as an earlier one did is most likely its twin.
            if ranked.insert(standing) {
                queue.insert(standing, spot);
            }
        }
    }
    None
}

/// The sparsest and most scattered of many fresh puzzles, where those come cheap.
fn sparse_start(plan: &Plan, random: &mut Random, tally: &mut Tally) -> Option<Spot> {
    let count = if plan.judge == Judge::Lanes { FRESH_STARTS } else { 0 };
    let fresh = (0..count).filter_map(|_| plan.fresh_blanking(random));
    let mut fresh: Vec<_> = fresh.map(|it| it.stopping_at(0, plan.goal.fewest_clues())).collect();
    plan.blank(&mut fresh);
    fresh.iter().for_each(|blanking| tally.work += blanking.work);
    let burden = |Blanking { clues, solution, .. }: &Blanking| {
        let present = plan.orbits.iter().filter(|orbit| orbit.is_in(*clues));
        let crowding: usize = present.map(|orbit| crowding(orbit, *clues, solution.shape())).sum();
        clues.len() * CROWDING_PER_CLUE + crowding
    };
    let Blanking { solution, clues, .. } = fresh.into_iter().min_by_key(burden)?;
    Some(Spot::read(solution, clues, &plan.goal, tally))
}

/// Grids with the same symmetry that are much like `puzzle`. A few in a hundred are proper.
fn edits(puzzle: &Grid, orbits: &[Orbit], random: &mut Random) -> Vec<Grid> {
    let clues = puzzle.clue_set();
    let (present, mut absent): (Vec<&Orbit>, Vec<&Orbit>) =
        orbits.iter().partition(|orbit| orbit.is_in(clues));
    let mut edits: Vec<Grid> = present.iter().map(|it| puzzle.keeping(clues - it.set)).collect();
    for cell in clues.iter() {
        edits.extend(fillings(puzzle.keeping(clues - CellSet::of(cell)), &[cell]));
    }
    absent.retain(|orbit| orbit.len() <= LARGEST_MOVED);
    for _ in 0..MOVES {
        let from = present.get(random.below(present.len()));
        let Some(from) = from.filter(|orbit| orbit.len() <= LARGEST_MOVED) else { continue };
        let rest = clues - from.set;
        random.shuffle(&mut absent);
        let places = absent.iter().take(PLACES_COMPARED);
        if let Some(to) = places.min_by_key(|to| crowding(to, rest, puzzle.shape())) {
            edits.extend(fillings(puzzle.keeping(rest), &to.cells));
        }
    }
    edits
}

/// Every way to fill the empty `cells` of `puzzle` without a clash.
fn fillings(puzzle: Grid, cells: &[Cell]) -> Vec<Grid> {
    let shape = puzzle.shape().clone();
    cells.iter().fold(vec![puzzle], |grids, &cell| {
        let mut filled = Vec::new();
        for grid in grids {
            let peers = shape.peers(cell) & grid.clue_set();
            let seen: DigitSet = peers.iter().filter_map(|peer| grid.get(peer)).collect();
            for digit in (shape.size().digits() - seen).iter() {
                filled.push_mut(grid.clone()).set(cell, Some(digit));
            }
        }
        filled
    })
}
