//! From a seed and a request to numbered puzzles.
//!
//! Each position has numbered attempts, each with a random stream of its own. The first attempt
//! that meets the request fills the position, so positions can be made in any order, on any thread.

use std::fmt;
use std::ops::Range;

use sudoku_press_core::Grid;
use sudoku_press_core::internal::{Lanes, StreamKey};

use super::attempt::Plan;
use super::blank::Judge;
use super::goal::Difficulty;
use super::puzzle::Puzzle;
use super::request::{Request, RequestError};
use super::work::{Tally, Work};
use crate::Level;

/// Later positions get this many times the budget of the first, so that chance alone does not end
/// a long run of a request that has been met once.
const LATER_POSITIONS: u64 = 30;
/// The attempts to blank at a time, so that few lanes idle at the end of a batch.
const BATCH: usize = 64;
/// The most positions that [`Generator::puzzles`] fills before they are asked for.
const MOST_AHEAD: u64 = 512;

/// Makes the puzzles that a seed gives for a request, the same on every machine.
///
/// ```
/// use sudoku_press_puzzle::{Generator, Level, Request};
///
/// let generator = Generator::new(&Request::at(Level::Hard), 7)?;
/// let puzzle = generator.puzzle(0)?;
/// assert_eq!(puzzle.grade().level(), Level::Hard);
/// assert_eq!(puzzle, generator.puzzle(0)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    plan: Plan,
    key: StreamKey,
    budget: Work,
}

/// The puzzle that fills a position.
#[derive(Clone, Debug)]
pub struct Found {
    /// The clues.
    pub puzzle: Grid,
    /// The one solution.
    pub solution: Grid,
    /// The number of the attempt that made it.
    pub attempt: u64,
}

impl Found {
    fn into_puzzle(self) -> Puzzle {
        Puzzle { grid: self.puzzle, solution: self.solution }
    }
}

/// The budget ran out before a puzzle met the request. The message says how near the search came.
///
/// ```
/// use sudoku_press_puzzle::{Generator, Level, Request, Size};
///
/// let mut request = Request::at(Level::Hard);
/// request.size = Size::Four;
/// let error = Generator::new(&request, 1)?.puzzle(0).unwrap_err();
/// assert!(error.to_string().starts_with("no puzzle met the request"));
/// # Ok::<(), sudoku_press_puzzle::RequestError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutOfReach {
    attempts: u64,
    nearest: Option<String>,
}

impl fmt::Display for OutOfReach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.attempts == 1 { "" } else { "s" };
        write!(f, "no puzzle met the request in {} attempt{plural}", self.attempts)?;
        self.nearest.iter().try_for_each(|nearest| write!(f, " ({nearest})"))
    }
}

impl std::error::Error for OutOfReach {}

/// A position that is being filled.
struct Slot {
    position: u64,
    next_attempt: u64,
    tally: Tally,
    result: Option<Result<Found, OutOfReach>>,
}

impl Generator {
    /// The version of the mapping from seeds to puzzles. This type keeps to it in every release.
    pub const VERSION: u32 = 1;

    /// The generator whose puzzles `sudoku-press generate` makes for this request and seed, as
    /// long as none of them is dropped as equivalent to another.
    pub fn new(request: &Request, seed: u64) -> Result<Self, RequestError> {
        Self::for_section(request, seed, request.level.map_or("any", Level::name))
    }

    /// The puzzle at `position`, from 0. Each is cut from a fresh grid.
    ///
    /// A request that is too rare fails after a fixed amount of work: about twenty seconds' worth
    /// at position 0, and thirty times that at later ones. For a puzzle a day, make the date the
    /// seed and take position 0.
    pub fn puzzle(&self, position: u64) -> Result<Puzzle, OutOfReach> {
        self.find_from(position, 0).map(Found::into_puzzle)
    }

    /// The puzzles at `positions`, several times quicker than one by one. They end at an error.
    ///
    /// ```
    /// use sudoku_press_puzzle::{Generator, Request};
    ///
    /// let generator = Generator::new(&Request::default(), 7)?;
    /// let puzzles = generator.puzzles(0..100).collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(puzzles[99], generator.puzzle(99)?);
    /// assert_eq!(generator.puzzles(99..u64::MAX).next(), Some(generator.puzzle(99)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn puzzles(
        &self,
        mut positions: Range<u64>,
    ) -> impl Iterator<Item = Result<Puzzle, OutOfReach>> + use<'_> {
        let (first, mut most) = (positions.start, MOST_AHEAD);
        let batches = std::iter::from_fn(move || {
            // Batches grow, so that the first puzzle of a rare request does not wait for hundreds.
            let start = positions.next()?;
            let mut end = positions.end.min(start.saturating_add((start - first).clamp(1, most)));
            let mut found = self.find(start..end);
            if found.is_err() && end - start > 1 {
                // The positions before the one that failed still have their puzzles.
                (most, end) = (1, start + 1);
                found = self.find(start..end);
            }
            positions.start = if found.is_ok() { end } else { positions.end };
            Some(found)
        });
        batches.flat_map(|batch| match batch {
            Ok(found) => found.into_iter().map(|found| Ok(found.into_puzzle())).collect(),
            Err(miss) => vec![Err(miss)],
        })
    }

    /// Fills the `starts`, each a position and the attempt to begin with, unless one fails.
    fn search(&self, starts: impl Iterator<Item = (u64, u64)>) -> Result<Vec<Found>, OutOfReach> {
        let slot = |(position, next_attempt)| Slot {
            position,
            next_attempt,
            tally: Tally::default(),
            result: None,
        };
        let mut slots: Vec<Slot> = starts.map(slot).collect();
        let mut open: Vec<&mut Slot> = slots.iter_mut().collect();
        let mut rounds = 0;
        while !open.is_empty() {
            // The last few positions try several attempts at once, to keep the lanes busy.
            rounds += 1;
            let ahead = if self.plan.judge == Judge::Lanes { BATCH / open.len() } else { 1 };
            self.run_round(&mut open, ahead.clamp(1, rounds));
            if let Some(error) = open.iter().find_map(|slot| slot.result.as_ref()?.as_ref().err()) {
                return Err(error.clone());
            }
            open.retain(|slot| slot.result.is_none());
        }
        slots.into_iter().filter_map(|slot| slot.result).collect()
    }

    /// Gives each slot its next `ahead` attempts. Any after the one that ends it count for nothing.
    fn run_round(&self, slots: &mut [&mut Slot], ahead: usize) {
        let mut begun = (Vec::with_capacity(slots.len() * ahead), Vec::new());
        for slot in slots.iter() {
            let key = self.key.with(slot.position);
            let numbers = (slot.next_attempt..).take(ahead);
            begun.extend(numbers.filter_map(|n| self.plan.begin(n, key.with(n).stream())));
        }
        let (mut blankings, attempts) = begun;
        self.plan.blank(&mut blankings);

        for (index, (blanking, attempt)) in blankings.iter().zip(attempts).enumerate() {
            let slot = &mut slots[index / ahead];
            if slot.result.is_some() {
                continue;
            }
            let (number, is_first) = (slot.next_attempt, slot.position == 0);
            slot.next_attempt += 1;
            let budget =
                if is_first { self.budget } else { self.budget.scaled(1000 * LATER_POSITIONS) };
            if let Some(Puzzle { grid: puzzle, solution }) =
                self.plan.end(blanking, attempt, &mut slot.tally)
            {
                slot.result = Some(Ok(Found { puzzle, solution, attempt: number }));
            } else if slot.tally.work > budget {
                slot.result = Some(Err(self.out_of_reach(slot)));
            }
        }
    }

    fn out_of_reach(&self, slot: &Slot) -> OutOfReach {
        let goal = &self.plan.goal;
        let fewest = slot.tally.fewest_clues.filter(|&fewest| fewest > goal.most_clues());
        let lowest = match &goal.difficulty {
            Difficulty::Any => None,
            Difficulty::Extreme => Some(*Level::Extreme.ratings().start()),
            Difficulty::Within(ratings, _) => Some(*ratings.start()),
        };
        let nearest = match (fewest, slot.tally.hardest) {
            (Some(fewest), _) => Some(format!("the sparsest had {fewest} clues")),
            (_, hardest) if hardest >= lowest => None,
            (_, Some(hardest)) => Some(format!("the nearest step was rated {hardest}")),
            (_, None) => Some("none came near the rating".to_owned()),
        };
        OutOfReach { attempts: slot.next_attempt, nearest }
    }
}

/// What packs are made with.
#[doc(hidden)]
impl Generator {
    /// The generator for the section called `name`.
    pub fn for_section(request: &Request, seed: u64, name: &str) -> Result<Self, RequestError> {
        let key = StreamKey::new(seed).with_text(name).with_text(&request.key());
        Ok(Self { plan: Plan::new(request)?, key, budget: Work::probe_budget(request.size) })
    }

    /// Multiplies the budget by `thousandths` over a thousand.
    pub fn with_budget(self, thousandths: u64) -> Self {
        Self { budget: self.budget.scaled(thousandths), ..self }
    }

    /// Solves on `lanes`.
    pub fn with_lanes(mut self, lanes: Lanes) -> Self {
        self.plan.lanes = lanes;
        self
    }

    /// The first attempt that meets the request at each of `positions`.
    pub fn find(&self, positions: Range<u64>) -> Result<Vec<Found>, OutOfReach> {
        self.search(positions.map(|position| (position, 0)))
    }

    /// The first attempt from `attempt` on that meets the request at `position`.
    pub fn find_from(&self, position: u64, attempt: u64) -> Result<Found, OutOfReach> {
        let found = self.search([(position, attempt)].into_iter())?.pop();
        found.ok_or(OutOfReach { attempts: attempt, nearest: None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_of_puzzles_ends_at_the_very_position_that_is_out_of_reach() {
        let mut generator = Generator::new(&Request::at(Level::Hard), 1).unwrap();
        generator.budget = Work::LANE_BLANKING.scaled(4000);
        let run: Vec<_> = generator.puzzles(1..10_000).collect();
        let singly = (1..=run.len() as u64).map(|position| generator.puzzle(position));
        assert!(run.len() > 4 && run.last().unwrap().is_err(), "{}", run.len());
        assert!(singly.eq(run));
    }
}
