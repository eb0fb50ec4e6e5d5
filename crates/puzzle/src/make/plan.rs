//! What all the attempts at one request have in common.

use sudoku_press_core::internal::Filler;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{FillError, Kind, Random};

use super::blank::blanking::Blanking;
use super::blank::judge::Judge;
use super::favour::favour;
use super::goal::Goal;
use super::request::{Request, RequestError};
use super::scatter::scatter;
use super::symmetry::Orbit;
use super::version::Version;

/// A request that has been checked.
#[derive(Clone, Debug)]
pub struct Plan {
    pub request: Request,
    pub kind: Kind,
    pub orbits: Vec<Orbit>,
    pub goal: Goal,
    pub judge: Judge,
    filler: Filler,
}

impl Plan {
    pub fn new(request: &Request, version: &Version) -> Result<Self, RequestError> {
        let kind = request.kind().map_err(FillError::from)?;
        let filler = Filler::new(request.method, kind, version.order)?;
        let orbits = request.symmetry.orbits(&kind.canvas().map_err(FillError::from)?);
        let goal = Goal::new(request, kind, &orbits, version.ladder)?;
        let judge = Judge::suited_to(&goal.difficulty, kind);
        Ok(Self { request: request.clone(), kind, orbits, goal, judge, filler })
    }

    /// Draws a grid and an order of removal.
    pub fn fresh_blanking(&self, random: &mut Random) -> Blanking<'_> {
        let solution = self.filler.fill(random);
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
