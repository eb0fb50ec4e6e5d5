//! Blanking for a puzzle that must yield to singles, where it has no others of its shape to share
//! the lanes with.
//!
//! More clues never spoil a single. So all that the clues outside a run of orbits give is worked
//! out once for the whole run, which is then halved. The result is that of single steps.

use sudoku_press_core::Grid;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, Width, for_width};

use super::blanking::Blanking;
use crate::Candidate;
use crate::board::singles::{Scope, Singles};
use crate::make::symmetry::Orbit;
use crate::make::work::Work;

/// Runs `blanking` to its end, removing each orbit that the singles within `scope` restore.
pub fn run(blanking: &mut Blanking, scope: Scope) {
    let (solution, untried) = (blanking.solution.clone(), blanking.untried().to_vec());
    for_width!(solution.shape(), |W| {
        let settled = solution.keeping(blanking.clues - cells_of(&untried));
        Halving { blanking, solution: &solution, scope }
            .decide(&untried, Singles::<W>::new(&settled));
    });
}

fn cells_of<W: Width>(orbits: &[&Orbit]) -> CellSet<W> {
    orbits.iter().fold(CellSet::EMPTY, |cells, orbit| cells | orbit.set.resize())
}

struct Halving<'a, 'b> {
    blanking: &'a mut Blanking<'b>,
    solution: &'a Grid,
    scope: Scope,
}

impl Halving<'_, '_> {
    /// Decides on `orbits`, the last first. `singles` has all the other clues.
    fn decide<W: Width>(&mut self, orbits: &[&Orbit], mut singles: Singles<W>) {
        self.blanking.work += Work::passes(self.solution.shape(), 1).scaled(0.5);
        let is_restored = singles.fill(self.scope, cells_of(orbits));
        if is_restored || orbits.len() == 1 {
            return orbits.iter().for_each(|_| self.blanking.decide_next(is_restored));
        }
        let (later, sooner) = orbits.split_at(orbits.len() / 2);
        self.decide(sooner, self.with_clues(singles.clone(), later));
        if !self.blanking.is_finished() {
            self.decide(later, self.with_clues(singles, sooner));
        }
    }

    /// `singles` with those of `orbits` that are still clues.
    fn with_clues<'s, W: Width>(
        &self,
        mut singles: Singles<'s, W>,
        orbits: &[&Orbit],
    ) -> Singles<'s, W> {
        for cell in (cells_of(orbits) & self.blanking.clues.resize() & singles.empty()).iter() {
            self.solution
                .get(cell)
                .into_iter()
                .for_each(|digit| singles.place(Candidate { cell, digit }));
        }
        singles
    }
}
