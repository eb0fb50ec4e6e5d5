//! Blanking puzzles that must yield to singles, where many have one shape: a puzzle in each lane.

use sudoku_press_core::Shape;
use sudoku_press_core::internal::{CellLanes, ones};

use super::blanking::Blanking;
use crate::board::singles::Scope;
use crate::make::symmetry::Orbit;
use crate::make::tools::Tools;

/// Runs `blankings` to their ends, removing each orbit that the singles within `scope` restore.
pub fn run(blankings: &mut [Blanking], shape: &Shape, scope: Scope, tools: Tools) {
    let (mut lanes, rules) = (CellLanes::new(shape, tools.lanes), scope.rules(shape));
    // Only the orbit in hand is waited for, so that a sweep tells which lanes need tending.
    for lane in ones(lanes.all()) {
        shape.cells().for_each(|cell| lanes.set_spare(lane, cell, true));
    }
    let mut waiting = blankings.iter_mut();
    // Each lane's blanking, and the orbit that it is to restore.
    let mut tasks: [Option<(&mut Blanking, &Orbit)>; CellLanes::MOST] = Default::default();
    let (mut busy, mut stuck, mut restored) = (lanes.all(), lanes.all(), 0);
    while busy != 0 && !tools.cancel.is_set() {
        for lane in ones(busy & restored) {
            if let Some((blanking, orbit)) = &mut tasks[lane] {
                blanking.remove(orbit);
            }
        }
        for lane in ones(busy & stuck & !restored) {
            if let Some((blanking, orbit)) = &tasks[lane] {
                orbit
                    .cells
                    .iter()
                    .for_each(|&it| lanes.set_clue(lane, it, blanking.solution.get(it)));
            }
        }
        for lane in ones(busy & (stuck | restored)) {
            let mut blanking = tasks[lane].take().map(|(blanking, orbit)| {
                orbit.cells.iter().for_each(|&cell| lanes.set_spare(lane, cell, true));
                blanking
            });
            tasks[lane] = loop {
                if let Some(own) = blanking
                    && let Some(orbit) = own.next_orbit()
                {
                    for &cell in &orbit.cells {
                        lanes.set_clue(lane, cell, None);
                        lanes.set_spare(lane, cell, false);
                    }
                    break Some((own, orbit));
                }
                let Some(next) = waiting.next() else {
                    busy ^= 1 << lane;
                    break None;
                };
                lanes.load(lane, next.puzzle().digits());
                blanking = Some(next);
            };
        }
        (stuck, restored) = lanes.sweep(rules);
    }
}
