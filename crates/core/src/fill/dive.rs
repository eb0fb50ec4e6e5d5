//! Backtracking on many grids at once, for as long as none has to go back.
//!
//! Until it fails, the plain solver guesses in the first cell with the fewest candidates, and where
//! singles run out does not depend on their order. So a dive that ends in a full grid has drawn the
//! same numbers, and made the same grid. Most dives on a small shape do.

use crate::bits::ones;
use crate::random::Draw;
use crate::solve::cell_lanes::{CellLanes, SingleRules};
use crate::solve::lanes::Lanes;
use crate::width::HouseSet;
use crate::{Grid, Random, Shape};

/// The grid that each of `randoms` gives without a failure. The others are left as they were.
pub fn fill_all(shape: &Shape, randoms: &mut [Random], path: Lanes) -> Vec<Option<Grid>> {
    let rules = SingleRules { hidden_in: HouseSet::below(shape.houses().len()), naked: true };
    let (mut lanes, empty) = (CellLanes::new(shape, path), Grid::empty(shape.clone()));
    let (mut grids, mut waiting) = (vec![None; randoms.len()], 0..randoms.len());
    let mut dives: [Option<(usize, Random)>; CellLanes::MOST] = Default::default();
    let (mut busy, mut free) = (0, lanes.all());
    loop {
        for (lane, index) in ones(free).zip(&mut waiting) {
            lanes.load(lane, empty.digits());
            dives[lane] = Some((index, randoms[index].clone()));
            busy |= 1 << lane;
        }
        if busy == 0 {
            return grids;
        }
        let (stuck, full) = lanes.sweep(rules);
        let tightest = lanes.tightest();
        free = stuck & full & busy;
        for lane in ones(free).filter(|&lane| lanes.is_solved(lane)) {
            if let Some((index, random)) = dives[lane].take() {
                (grids[index], randoms[index]) = (Some(lanes.grid(lane)), random);
            }
        }
        for lane in ones(stuck & !full & busy) {
            let (cell, dive) = (tightest(lane), dives[lane].as_mut());
            let candidates = lanes.candidates(lane, cell);
            match dive.and_then(|(_, random)| candidates.iter().nth(random.below(candidates.len())))
            {
                Some(digit) => lanes.fill(lane, cell, digit),
                None => free |= 1 << lane,
            }
        }
        busy &= !free;
    }
}
