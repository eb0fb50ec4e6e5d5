//! What all the attempts at one request have in common.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, Filler};
use sudoku_press_core::{FillError, Grid, Kind, Random, Variant};

use super::blank::blanking::Blanking;
use super::blank::judge::Judge;
use super::favour::favour;
use super::goal::Goal;
use super::marking::cages::Tiling;
use super::marking::mark;
use super::pattern::CluePattern;
use super::request::{Request, RequestError};
use super::scatter::scatter;
use super::symmetry::{Orbit, Symmetry};
use super::version::Version;

/// A request that has been checked.
#[derive(Clone, Debug)]
pub struct Plan {
    pub request: Request,
    pub kind: Kind,
    pub orbits: Vec<Orbit>,
    pub goal: Goal,
    pub judge: Judge,
    /// The cells of each pattern.
    pub patterns: Vec<CellSet>,
    /// Present for a killer.
    pub tiling: Option<Tiling>,
    pub filler: Filler,
}

impl Plan {
    pub fn new(request: &Request, version: &Version) -> Result<Self, RequestError> {
        let kind = request.kind().map_err(FillError::from)?;
        let (canvas, symmetry) = (kind.canvas(), request.symmetry);
        if !symmetry.suits(&canvas) {
            let others = Symmetry::ALL.iter().filter(|it| it.suits(&canvas)).map(|it| it.name());
            let (layout, others) = (kind.variants(), Vec::from_iter(others).join(", "));
            let message = format!(
                "the grids of a {layout} lack the symmetry {symmetry}; use one of {others}"
            );
            return Err(RequestError::Symmetry(message));
        }
        let never_marked = [Variant::Consecutive, Variant::ConsecutivePairs];
        if let Some(marks) = never_marked.into_iter().find(|&it| kind.variants().contains(it))
            && kind.variants().contains(Variant::NonConsecutive)
        {
            let message =
                format!("non-consecutive leaves {marks} nothing to mark; drop one of them");
            return Err(RequestError::Variants(message));
        }
        let filler = Filler::new(request.method, kind.unmarked(), version.order)?;
        let orbits = symmetry.orbits(&canvas);
        let tiling =
            kind.variants().contains(Variant::Killer).then(|| Tiling::new(&canvas, symmetry));
        let goal = Goal::new(request, kind, &orbits, version.ladder)?;
        let cells = |(index, pattern): (usize, &CluePattern)| {
            let cells = pattern.cells(kind, symmetry).and_then(|cells| match cells.len() {
                count if goal.accepts(count) => Ok(cells),
                count => {
                    Err(format!("its {count} givens are not the clues asked for; leave those out"))
                }
            });
            cells.map_err(|cause| RequestError::Pattern { index, cause })
        };
        let patterns = request.patterns.iter().enumerate().map(cells).collect::<Result<_, _>>()?;
        let judge = Judge::suited_to(&goal.difficulty, kind);
        Ok(Self { request: request.clone(), kind, orbits, goal, judge, patterns, tiling, filler })
    }

    /// The orbits that are, or are not, among `clues`, in a random order.
    pub fn shuffled_orbits(
        &self,
        clues: CellSet,
        are_in: bool,
        random: &mut Random,
    ) -> Vec<&Orbit> {
        let mut orbits = Vec::from_iter(self.orbits.iter().filter(|it| it.is_in(clues) == are_in));
        random.shuffle(&mut orbits);
        orbits
    }

    /// Draws a grid, its markings and an order of removal, unless it finds no grid.
    pub fn fresh_blanking(&self, random: &mut Random) -> Option<Blanking<'_>> {
        Some(self.blanking_of(self.filler.fill(random)?, random))
    }

    /// Draws the markings and an order of removal for a `full` grid.
    pub fn blanking_of(&self, full: Grid, random: &mut Random) -> Blanking<'_> {
        let solution = mark(full, self.kind, random);
        let mut order: Vec<&Orbit> = self.orbits.iter().collect();
        random.shuffle(&mut order);
        if self.goal.is_among_hardest() {
            scatter(&mut order, solution.shape());
        } else if let Some(technique) = self.request.technique {
            favour(technique, &solution, &mut order, random);
        }
        let clues = solution.shape().tables().cells();
        Blanking::new(solution, clues, order)
    }
}
