//! Chains of reasoning, as data.

use std::ops::Range;

use sudoku_press_core::internal::HouseIndex;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{House, Shape};

use crate::{Candidate, Technique};

/// An assumption and what follows from it. The last link is what the step makes use of.
///
/// ```
/// use sudoku_press_puzzle::{Cause, explain};
///
/// let puzzle = ".........78...23..5..98.216.3...9..1.6.....2.2..4...7.398.21..7..46...89.........";
/// let path = explain(&puzzle.parse()?)?;
/// let chain = &path.hardest_step().unwrap().chains()[0];
/// assert_eq!(chain.links()[0].cause(), Cause::Assumption);
/// assert_eq!(chain.links()[1].reasons(), [0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chain(pub(crate) Vec<Link>);

impl Chain {
    /// The links, each after its reasons.
    pub fn links(&self) -> &[Link] {
        &self.0
    }
}

/// Those of a step's `chains` that prove the step itself, rather than a link of another.
pub fn own_chains(chains: &[Chain]) -> &[Chain] {
    let inner = chains.iter().flat_map(Chain::links).map(Link::inner_chains);
    &chains[..inner.filter(|it| !it.is_empty()).map(|it| it.start).min().unwrap_or(chains.len())]
}

/// One statement of a [`Chain`]: a cell does or does not hold a digit.
///
/// ```
/// let puzzle = ".........78...23..5..98.216.3...9..1.6.....2.2..4...7.398.21..7..46...89.........";
/// let path = sudoku_press_puzzle::explain(&puzzle.parse()?)?;
/// let [first, .., last] = path.hardest_step().unwrap().chains()[0].links() else { panic!() };
/// assert_eq!((first.candidate(), first.holds()), (last.candidate(), !last.holds()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    pub(crate) candidate: Candidate,
    pub(crate) holds: bool,
    pub(crate) cause: Cause,
    pub(crate) house: Option<HouseIndex>,
    pub(crate) reasons: Vec<usize>,
    pub(crate) inner: Range<u32>,
}

impl Link {
    /// The cell and the digit.
    pub fn candidate(&self) -> Candidate {
        self.candidate
    }

    /// Whether the cell holds the digit, rather than losing it.
    pub fn holds(&self) -> bool {
        self.holds
    }

    /// The rule by which the link follows from its reasons.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// The house in which that rule applies, if it is about one. `shape` is the puzzle's.
    pub fn house<'a>(&self, shape: &'a Shape) -> Option<&'a House> {
        shape.houses().get(self.house?.index())
    }

    /// The positions in [`Chain::links`] of the links that this one follows from.
    pub fn reasons(&self) -> &[usize] {
        &self.reasons
    }

    /// The positions in [`Step::chains`](crate::Step::chains) of the chains that prove this link once
    /// its reasons hold. Only the links of a nested forcing chain have any.
    pub fn inner_chains(&self) -> Range<usize> {
        self.inner.start as usize..self.inner.end as usize
    }
}

/// The rule behind a [`Link`].
///
/// ```
/// assert_eq!(sudoku_press_puzzle::Cause::LastPlace.name(), "last-place");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The link is supposed, to see what follows.
    Assumption,
    /// The cell holds another digit.
    CellTaken,
    /// Another cell of the house holds the digit.
    DigitTaken,
    /// The cell has no other candidate left.
    LastCandidate,
    /// The digit has no other place left in the house.
    LastPlace,
    /// A marking, or a rule about moves or neighbours, forbids it beside its reason.
    Marking,
    /// The reasons leave a pattern or a chain of this technique, which removes the candidate.
    Pattern(Technique),
}

impl Cause {
    /// The name used in records: that of the technique, for a pattern.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Assumption => "assumption",
            Self::CellTaken => "cell-taken",
            Self::DigitTaken => "digit-taken",
            Self::LastCandidate => "last-candidate",
            Self::LastPlace => "last-place",
            Self::Marking => "marking",
            Self::Pattern(technique) => technique.name(),
        }
    }
}
