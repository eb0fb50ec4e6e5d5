//! Filling positions with puzzles.
//!
//! Each position has numbered attempts, each with a random stream of its own. The first attempt
//! that meets the request fills the position, so positions can be made in any order, on any thread.

use std::fmt;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellLanes, Lanes, StreamKey};
use sudoku_press_core::{Cancel, Grid, Kind};

use super::blank::finish_all;
use super::blank::judge::Judge;
use super::plan::Plan;
use super::puzzle::Puzzle;
use super::request::{Request, RequestError};
use super::screen::screen;
use super::tools::Tools;
use super::version::Version;
use super::work::{Spent, Work};

/// Later positions get this many times the budget of the first, so that chance alone does not end
/// a long run of a request that has been met once.
const LATER_POSITIONS: f64 = 30.0;
/// A request for nested chains gets this many times the budget of others.
const NESTED: f64 = 10.0;
/// The attempts to blank at a time, so that few lanes idle at the end of a batch.
const BATCH: usize = 64;

/// A [`Generator`](crate::Generator) whose caller chooses the version, the lanes and the attempts.
#[derive(Clone, Debug)]
pub struct Maker {
    plan: Plan,
    /// The version that it keeps to.
    pub version: Version,
    /// All that its puzzles depend on, besides the version.
    pub key: StreamKey,
    budget: Work,
}

/// The puzzle that fills a position.
#[derive(Clone, Debug)]
pub struct Made {
    /// The clues.
    pub puzzle: Grid,
    /// The one solution.
    pub solution: Grid,
    /// The number of the attempt that made it.
    pub attempt: u64,
}

impl Made {
    pub(super) fn into_puzzle(self) -> Puzzle {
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
    /// Which of several patterns it was on, from 1.
    pattern: Option<u64>,
    nearest: Option<String>,
}

impl fmt::Display for OutOfReach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.attempts == 1 { "" } else { "s" };
        write!(f, "no puzzle met the request in {} attempt{plural}", self.attempts)?;
        self.pattern.iter().try_for_each(|number| write!(f, " on pattern {number}"))?;
        self.nearest.iter().try_for_each(|nearest| write!(f, " ({nearest})"))
    }
}

impl std::error::Error for OutOfReach {}

/// A position that is being filled.
struct OpenPosition {
    position: u64,
    next_attempt: u64,
    spent: Spent,
    result: Option<Result<Made, OutOfReach>>,
}

/// Whether the attempt of a number at a position may begin. Only tests refuse any.
type MayBegin<'a> = &'a dyn Fn(u64, u64) -> bool;

impl Maker {
    /// The maker of the section called `name`.
    pub fn new(
        request: &Request,
        seed: u64,
        name: &str,
        version: Version,
    ) -> Result<Self, RequestError> {
        let version = Version { ladder: version.ladder.nested(request.is_for_nested()), ..version };
        let plan = Plan::new(request, &version)?;
        let key = version.section_key(seed, name, request, plan.kind);
        Ok(Self { plan, version, key, budget: Work::default() }.with_budget(1.0))
    }

    /// Sets the budget to `factor` times the usual.
    pub fn with_budget(self, factor: f64) -> Self {
        let factor = if self.plan.request.is_for_nested() { NESTED * factor } else { factor };
        Self { budget: Work::probe_budget(self.plan.kind.size()).scaled(factor), ..self }
    }

    /// What it was asked for.
    pub fn request(&self) -> &Request {
        &self.plan.request
    }

    /// What its puzzles are.
    pub fn kind(&self) -> Kind {
        self.plan.kind
    }

    /// The first attempt that meets the request at each of `positions`, ending with the first
    /// position that is out of reach. Once `cancel` is set, every open position is.
    pub fn find(
        &self,
        positions: impl Iterator<Item = u64>,
        lanes: Lanes,
        cancel: &Cancel,
    ) -> Vec<Result<Made, OutOfReach>> {
        self.find_each(positions.map(|position| (position, 0)), lanes, cancel)
    }

    /// The same for `starts`, each a position and the attempt to begin with.
    pub fn find_each(
        &self,
        starts: impl Iterator<Item = (u64, u64)>,
        lanes: Lanes,
        cancel: &Cancel,
    ) -> Vec<Result<Made, OutOfReach>> {
        let tools = Tools { version: &self.version, lanes, cancel };
        self.search(&Vec::from_iter(starts), tools, &|_, _| true)
    }

    /// The first attempt from `attempt` on that meets the request at `position`.
    pub fn find_from(
        &self,
        position: u64,
        attempt: u64,
        lanes: Lanes,
        cancel: &Cancel,
    ) -> Result<Made, OutOfReach> {
        self.find_each([(position, attempt)].into_iter(), lanes, cancel).swap_remove(0)
    }

    /// Fills the `starts`, each a position and the attempt to begin with, until one fails.
    fn search(
        &self,
        starts: &[(u64, u64)],
        tools: Tools,
        may_begin: MayBegin,
    ) -> Vec<Result<Made, OutOfReach>> {
        let slot = |&(position, next_attempt)| OpenPosition {
            position,
            next_attempt,
            spent: Spent::default(),
            result: None,
        };
        let mut slots: Vec<OpenPosition> = starts.iter().map(slot).collect();
        let mut open: Vec<&mut OpenPosition> = slots.iter_mut().collect();
        let (mut rounds, has_failed) =
            (0, |slot: &OpenPosition| matches!(slot.result, Some(Err(_))));
        while !open.is_empty() {
            // The last few positions try several attempts at once, to keep the lanes busy.
            rounds += 1;
            let ahead = match self.plan.judge {
                Judge::Lanes => (BATCH / open.len()).clamp(1, rounds),
                Judge::Singles(_) if self.plan.screened_level().is_some() && rounds > 1 => {
                    (CellLanes::MOST / 2 / open.len()).max(1)
                }
                _ => 1,
            };
            self.run_round(&mut open, ahead, tools, may_begin);
            open.truncate(open.iter().take_while(|slot| !has_failed(slot)).count());
            open.retain(|slot| slot.result.is_none());
        }
        slots.truncate(1 + slots.iter().take_while(|slot| !has_failed(slot)).count());
        slots.into_iter().filter_map(|slot| slot.result).collect()
    }

    /// Gives each slot its next `ahead` attempts. Any after the one that ends it count for nothing.
    fn run_round(
        &self,
        slots: &mut [&mut OpenPosition],
        ahead: usize,
        tools: Tools,
        may_begin: MayBegin,
    ) {
        let numbers = slots.iter().flat_map(|slot| {
            (slot.next_attempt..).take(ahead).map(|number| (slot.position, number))
        });
        let numbers = Vec::from_iter(numbers);
        let stream =
            |&(position, number): &(u64, u64)| self.key.with(position).with(number).stream();
        let mut randoms = Vec::from_iter(numbers.iter().map(stream));
        let grids = self.plan.filler.fill_all(&mut randoms, tools.lanes, tools.cancel);

        // Every attempt has a place in `attempts`, and those that began have one in `blankings`.
        let mut blankings = Vec::with_capacity(numbers.len());
        let mut attempts = Vec::with_capacity(numbers.len());
        for ((&(position, number), random), full) in numbers.iter().zip(randoms).zip(grids) {
            let full = full.filter(|_| may_begin(position, number) && !tools.cancel.is_set());
            attempts.push(full.map(|full| {
                let (blanking, attempt) = self.plan.begin((position, number), full, random);
                blankings.push(blanking);
                (blankings.len() - 1, attempt)
            }));
        }
        finish_all(&mut blankings, self.plan.judge, tools);
        if let Some(level) = self.plan.screened_level() {
            // The first position is graded in full, so that a failure can say how near it came.
            let later = attempts.iter_mut().zip(&numbers).filter(|(_, number)| number.0 > 0);
            let later = Vec::from_iter(later.filter_map(|(begun, _)| begun.as_mut()));
            let puzzles = Vec::from_iter(later.iter().map(|(at, _)| blankings[*at].puzzle()));
            for ((_, attempt), screened) in later.into_iter().zip(screen(&puzzles, level, tools)) {
                attempt.screened = Some(screened);
            }
        }

        for (index, begun) in attempts.into_iter().enumerate() {
            let slot = &mut slots[index / ahead];
            if slot.result.is_some() {
                continue;
            }
            let number = slot.next_attempt;
            slot.next_attempt += 1;
            let is_first = slot.position < self.plan.patterns.len().max(1) as u64;
            let budget = self.budget.scaled(if is_first { 1.0 } else { LATER_POSITIONS });
            slot.spent.allow(budget);
            let puzzle = match begun.filter(|_| !tools.cancel.is_set()) {
                Some((at, attempt)) => {
                    self.plan.end(&blankings[at], attempt, tools, &mut slot.spent)
                }
                None => {
                    slot.spent.work += Work::failed_start(self.plan.kind);
                    slot.spent.failed_starts += u64::from(!tools.cancel.is_set());
                    None
                }
            };
            if tools.cancel.is_set() || puzzle.is_none() && slot.spent.work > budget {
                slot.result = Some(Err(self.out_of_reach(slot)));
            } else if let Some(Puzzle { grid: puzzle, solution }) = puzzle {
                slot.result = Some(Ok(Made { puzzle, solution, attempt: number }));
            }
        }
    }

    fn out_of_reach(&self, slot: &OpenPosition) -> OutOfReach {
        let goal = &self.plan.goal;
        let fewest = slot.spent.fewest_clues.filter(|&fewest| fewest > goal.most_clues());
        let nearest = match (fewest, slot.spent.hardest) {
            _ if slot.spent.lacked_merit => Some(
                "each that came near could be solved without its markings, rules or other grids"
                    .to_owned(),
            ),
            _ if slot.spent.failed_starts >= slot.next_attempt => Some(format!(
                "none found a full {} grid; drop a rule, or try another size",
                self.plan.kind.unmarked()
            )),
            (None, _) if slot.spent.fewest_clues.is_none() && !self.plan.patterns.is_empty() => {
                Some("none on the pattern was proper".to_owned())
            }
            (Some(fewest), _) => Some(format!("the sparsest had {fewest} clues")),
            (_, hardest) if hardest >= goal.difficulty.floor() => None,
            (_, Some(hardest)) => Some(format!("the nearest step was rated {hardest}")),
            (_, None) if !self.plan.patterns.is_empty() => None,
            (_, None) => Some("none came near the rating".to_owned()),
        };
        let patterns = self.plan.patterns.len() as u64;
        let pattern = (patterns > 1).then(|| slot.position % patterns + 1);
        OutOfReach { attempts: slot.next_attempt, pattern, nearest }
    }
}

#[cfg(test)]
mod tests {
    use sudoku_press_core::internal::NEVER;

    use super::*;

    #[test]
    fn an_attempt_that_cannot_begin_counts_against_its_own_position() {
        let maker = Maker::new(&Request::default(), 1, "any", Version::V1).unwrap();
        let tools = Tools { version: &maker.version, lanes: Lanes::best(), cancel: &NEVER };
        let starts = Vec::from_iter((0..40).map(|position| (position, 0)));
        let search = |may_begin: MayBegin| maker.search(&starts, tools, may_begin);
        // Position p has no grid in its first p % 5 attempts.
        let late = search(&|at, number| number >= at % 5);
        assert_eq!(late.len(), 40);
        for (position, made) in (0..).zip(late) {
            let expected = maker.find_from(position, position % 5, tools.lanes, &NEVER).unwrap();
            let made = made.unwrap();
            assert_eq!((made.attempt, made.puzzle), (position % 5, expected.puzzle));
        }
        assert!(matches!(search(&|_, _| false)[..], [Err(_)]));
    }

    #[test]
    fn the_lanes_and_the_screen_change_no_puzzle() {
        use crate::{Level, Size, Variant};
        for (size, variant, level, count) in [
            (Size::Nine, Variant::Classic, Level::Easy, 40),
            (Size::Nine, Variant::Classic, Level::Medium, 60),
            (Size::Nine, Variant::Classic, Level::Hard, 30),
            (Size::Nine, Variant::Classic, Level::Expert, 30),
            (Size::Nine, Variant::Classic, Level::Extreme, 30),
            (Size::Six, Variant::Classic, Level::Medium, 60),
            (Size::Six, Variant::Diagonal, Level::Hard, 20),
            (Size::Eight, Variant::Classic, Level::Expert, 5),
            (Size::Twelve, Variant::Classic, Level::Medium, 20),
            (Size::Nine, Variant::Twin, Level::Medium, 5),
        ] {
            let request = Request { size, variant, ..Request::at(level) };
            let maker = Maker::new(&request, 3, "any", Version::V1).unwrap();
            let tools = Tools { version: &maker.version, lanes: Lanes::None, cancel: &NEVER };
            let one_by_one = |position| {
                (0..).find_map(|number| {
                    let mut random = maker.key.with(position).with(number).stream();
                    let full = maker.plan.filler.fill(&mut random)?;
                    let (blanking, attempt) = maker.plan.begin((position, number), full, random);
                    let mut blankings = [blanking];
                    finish_all(&mut blankings, maker.plan.judge, tools);
                    maker.plan.end(&blankings[0], attempt, tools, &mut Spent::default())
                })
            };
            let expected = Vec::from_iter((0..count).filter_map(one_by_one));
            for lanes in [Lanes::None, Lanes::Baseline, Lanes::best()] {
                let made = maker.find(0..count, lanes, &NEVER).into_iter();
                assert!(
                    made.map(|it| it.unwrap().into_puzzle()).eq(expected.clone()),
                    "{request:?}"
                );
            }
        }
    }

    #[test]
    fn one_attempt_cannot_outlast_the_budget_many_times() {
        let request =
            Request { variant: crate::Variant::Jigsaw, clues: Some(9..=10), ..Request::default() };
        let maker = Maker::new(&request, 1, "any", Version::V1).unwrap();
        let tools = Tools { version: &maker.version, lanes: Lanes::best(), cancel: &NEVER };
        let mut random = maker.key.with(0).with(0).stream();
        let full = maker.plan.filler.fill(&mut random).unwrap();
        let (blanking, attempt) = maker.plan.begin((0, 0), full, random);
        let (mut blankings, mut spent) = ([blanking], Spent::default());
        finish_all(&mut blankings, maker.plan.judge, tools);
        spent.allow(Work::default());
        assert!(maker.plan.end(&blankings[0], attempt, tools, &mut spent).is_none());
        assert!(spent.is_used_up() && spent.work < maker.budget.scaled(0.2), "{spent:?}");
    }
}
