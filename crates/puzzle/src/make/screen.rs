//! Holding many puzzles against a plain level, which most of them miss.
//!
//! The lanes settle those that are too easy. The ladder gets only the rest, from where the lanes
//! stopped: no step up to 4.0 spoils another, so it comes to the same harder steps from there.

use sudoku_press_core::Grid;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellLanes, Remains, ones, settle_all};

use super::tools::Tools;
use crate::Level;
use crate::board::singles::Scope;
use crate::path::{Detail, Start, Survey, follow};

/// Whether each of the proper `puzzles`, which have one shape, is at a `level` above easy.
pub fn screen(puzzles: &[Grid], level: Level, tools: Tools) -> Vec<bool> {
    let floor = *Level::Expert.ratings().start();
    let survey = |start: Start, level: Level, detail| {
        follow(start, tools.ladder(), *level.ratings().end(), detail, &mut |_, _, _| {})
    };
    let needs_more_than_medium = |rest: Option<Grid>| {
        rest.is_some_and(|it| {
            !survey((&it).into(), Level::Medium, Detail::Hardest { floor }).finished
        })
    };
    if level == Level::Medium {
        let rests = after_singles(puzzles, Scope::Boxes, tools);
        return on_some(rests, |rests| {
            after_singles(rests, Scope::All, tools)
                .into_iter()
                .map(|it| !needs_more_than_medium(it))
                .collect()
        });
    }
    let fits = |remains: &Option<Remains>| {
        let Some(Remains { grid, eliminated }) = remains else { return level == Level::Hard };
        let Survey { finished, hardest, .. } =
            survey(Start { grid, eliminated }, level.min(Level::Expert), Detail::Advanced);
        match level {
            Level::Hard => finished,
            Level::Expert => finished && hardest.is_some_and(|(_, rating)| rating >= floor),
            _ => !finished,
        }
    };
    let fitting = after_locks(puzzles, tools).into_iter().map(|remains| fits(&remains));
    if level != Level::Hard {
        return fitting.collect();
    }
    let at_most_hard = puzzles.iter().zip(fitting).map(|(it, fits)| fits.then(|| it.clone()));
    on_some(at_most_hard.collect(), |puzzles| {
        after_singles(puzzles, Scope::All, tools).into_iter().map(needs_more_than_medium).collect()
    })
}

/// What `test` says of the `grids` that there are, and false for the others.
fn on_some(grids: Vec<Option<Grid>>, test: impl FnOnce(&[Grid]) -> Vec<bool>) -> Vec<bool> {
    let are_there = Vec::from_iter(grids.iter().map(Option::is_some));
    let mut passed = test(&Vec::from_iter(grids.into_iter().flatten())).into_iter();
    are_there.into_iter().map(|is_there| is_there && passed.next() == Some(true)).collect()
}

/// What remains of each puzzle after its singles and, on a classic 9×9, its locked candidates.
fn after_locks(puzzles: &[Grid], tools: Tools) -> Vec<Option<Remains>> {
    if puzzles.iter().all(|it| it.shape().kind().fits_lanes()) {
        return settle_all(puzzles, tools.lanes);
    }
    let remains = |grid| Remains { grid, eliminated: Vec::new() };
    after_singles(puzzles, Scope::All, tools).into_iter().map(|it| it.map(remains)).collect()
}

/// The grid at which the singles within `scope` run out for each puzzle, unless they fill it.
fn after_singles(puzzles: &[Grid], scope: Scope, tools: Tools) -> Vec<Option<Grid>> {
    let Some(shape) = puzzles.first().map(Grid::shape) else { return Vec::new() };
    let (mut lanes, rules) = (CellLanes::new(shape, tools.lanes), scope.rules(shape));
    let (mut rests, mut waiting) = (vec![None; puzzles.len()], 0..puzzles.len());
    let (mut puzzle_in, mut busy) = ([0; CellLanes::MOST], 0);
    loop {
        for (lane, index) in ones(lanes.all() & !busy).zip(&mut waiting) {
            lanes.load(lane, puzzles[index].digits());
            (puzzle_in[lane], busy) = (index, busy | 1 << lane);
        }
        if busy == 0 {
            return rests;
        }
        let (stuck, full) = lanes.sweep(rules);
        ones(busy & stuck & !full).for_each(|lane| rests[puzzle_in[lane]] = Some(lanes.grid(lane)));
        busy &= !(stuck | full);
    }
}
