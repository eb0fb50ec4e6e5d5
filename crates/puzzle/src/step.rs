//! One step of a solution, as data.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{
    CellSet, ConstraintIndex, HouseIndex, HouseSet, SumReason, Wide, Width,
};
use sudoku_press_core::{Cell, Digit, DigitSet, House, Shape};

use crate::candidate::{Candidate, Effect};
use crate::{Chain, Rating, Technique};

/// One use of a technique: it places a digit, or removes candidates.
///
/// ```
/// use sudoku_press_puzzle::{Grid, Technique, explain};
///
/// let puzzle: Grid = "123.3.1.2..34.2.".parse()?;
/// let path = explain(&puzzle)?;
/// let step = &path.steps()[0];
/// assert_eq!(step.technique(), Technique::HiddenSingle);
/// assert_eq!(step.placement().unwrap().digit.get(), 4);
/// assert_eq!(
///     step.describe(puzzle.shape()),
///     "r2c2 is the last empty cell of box 1, so it is 4.",
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) effect: Effect,
    pub(crate) pattern: Pattern,
    pub(crate) argument: Argument,
}

/// The part of the grid that a solver has to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// Those that the argument is about.
    pub cells: CellSet,
    /// Those that it follows through the cells.
    pub digits: DigitSet,
    /// Those that it holds in.
    pub houses: HouseSet,
}

impl Pattern {
    pub(crate) fn new<W: Width>(cells: CellSet<W>, digits: DigitSet, houses: HouseSet<W>) -> Self {
        Self { cells: cells.resize(), digits, houses: houses.resize() }
    }
}

/// Why a step holds: the roles of the parts of its [`Pattern`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each variant tells of its own fields")]
pub enum Argument {
    LastCell,
    LastPlace,
    LastCandidate,
    /// The digit's places in `bases` lie in `covers`. A direct step places it in house `then`.
    Confined {
        bases: HouseSet,
        covers: HouseSet,
        then: Option<HouseIndex>,
    },
    NakedSet,
    HiddenSet,
    /// Each wing comes with the pivot's digit that would force it.
    Wing {
        pivot: Cell,
        wings: [Candidate; 2],
    },
    /// One of `extras` is true, or the pattern would allow a second solution.
    Deadly {
        extras: Vec<Candidate>,
        escape: Escape,
    },
    /// Whatever the other `chosen` cells hold, a removed candidate empties one of the rest.
    Exclusion {
        chosen: CellSet,
    },
    /// The pattern's cells, less those of `minus`, come to `rest`, for this `reason`.
    Sum {
        reason: SumReason<Wide>,
        minus: CellSet,
        rest: i32,
        inference: Inference,
    },
    /// No way to fill this thermometer, arrow or sign uses the removed candidates.
    Line(ConstraintIndex),
    /// What `from` may hold leaves its neighbour no more, by this marking or for want of one.
    Pair {
        from: Cell,
        marking: Option<ConstraintIndex>,
    },
    /// Each place of the digit in the house rules the removed candidates out.
    Sight,
    /// The chains are only written down for a path that is explained.
    Chains {
        proof: Proof,
        chains: Vec<Chain>,
    },
}

/// What follows from a sum. `fitting` has a bit for each of its combinations that is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each variant tells of its own fields")]
pub enum Inference {
    /// It has one cell.
    Last,
    /// Only some combinations fit the candidates.
    Fits { fitting: u16 },
    /// All that fit have the pattern's digit, so a cell that sees all its places has not.
    Needs { fitting: u16 },
    /// The pattern's digit has no other place in `house`.
    Holds { house: HouseIndex, fitting: u16 },
    /// The other combinations would leave nothing to `rival`, or to its cage.
    Clashes { rival: Cell, is_cage: bool, fitting: u16 },
    /// Digits may repeat in it, and no way to make it uses the removed candidates.
    Loose,
}

/// What follows from one of the extras of a deadly pattern being true: types 1 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each variant tells of its own fields")]
pub enum Escape {
    OneCell,
    OneDigit,
    /// The extras act as one more cell of a naked set.
    NakedSet(Pattern),
    /// The cells with extras act as one more cell of a hidden set.
    HiddenSet(Pattern),
    /// `digit` has no place in `house` but the two cells with extras.
    Locked {
        house: HouseIndex,
        digit: Digit,
    },
}

/// How chains prove a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Proof {
    /// One chain, which returns to its assumption.
    Cycle,
    /// One chain, which ends in the opposite of its assumption.
    Reversal,
    /// Two chains from one assumption, with opposite ends.
    Contradiction,
    /// Two chains from opposite assumptions, with one end.
    Double,
    /// A chain from each candidate of a cell, with one end.
    Cell,
    /// A chain from each place of a digit in a house, with one end.
    Region(HouseIndex),
}

/// The pattern of `step`, and why it holds, for those who put it into other words or pictures.
pub fn grounds_of(step: &Step) -> (Pattern, &Argument) {
    (step.pattern, &step.argument)
}

impl Step {
    /// A step with the least value of its technique.
    pub(crate) fn new(
        technique: Technique,
        effect: Effect,
        pattern: Pattern,
        argument: Argument,
    ) -> Self {
        Self { technique, rating: technique.least(), effect, pattern, argument }
    }

    /// The step with another value.
    pub(crate) fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }

    /// The technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The value of the step.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digit that the step places, if it places one.
    pub fn placement(&self) -> Option<Candidate> {
        match self.effect {
            Effect::Place(candidate) => Some(candidate),
            Effect::Remove(_) => None,
        }
    }

    /// The candidates that the step removes, in reading order. A step that places has none.
    pub fn eliminations(&self) -> &[Candidate] {
        match &self.effect {
            Effect::Place(_) => &[],
            Effect::Remove(candidates) => candidates,
        }
    }

    /// The cells of the pattern, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.pattern.cells.iter()
    }

    /// The digits of the pattern.
    pub fn digits(&self) -> DigitSet {
        self.pattern.digits
    }

    /// The houses of the pattern. `shape` is the puzzle's.
    pub fn houses<'a>(&self, shape: &'a Shape) -> impl Iterator<Item = &'a House> + use<'a> {
        self.pattern.houses.iter().filter_map(|house| shape.houses().get(house.index()))
    }

    /// The chains of a cycle or a forcing chain; other techniques have none. Those of a nested
    /// one are followed by the [inner chains](crate::Link::inner_chains) of their links.
    pub fn chains(&self) -> &[Chain] {
        match &self.argument {
            Argument::Chains { chains, .. } => chains,
            _ => &[],
        }
    }
}
