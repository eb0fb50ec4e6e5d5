//! The ladder: which searches are tried for the next step, in which order, and for how long.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{Lanes, NEVER};
use sudoku_press_core::{Cancel, Kind};

use crate::Rating;
use crate::Technique::{self, *};
use crate::catalogue::applies_to;

/// A ceiling that no step reaches.
pub const NO_CEILING: Rating = Rating::from_tenths(u8::MAX);

/// What a nested grade may take: a few minutes, and several times what any known 9×9 needs.
const NESTED_WORK_LIMIT: u64 = 15_000_000_000;

/// The searches that follow the singles in boxes, for kinds with more rules than houses.
///
/// None of their steps spoils another, so they run out at the same position in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basic {
    Remainders,
    SolePartners,
    SoleCombinations,
    LineBounds,
    InniesOfOneHouse,
    SinglesInLines,
    Innies,
    SoleFits,
    NakedSingles,
    Combinations,
    Pairs,
    LineFits,
}

impl Basic {
    /// The value of the hardest.
    pub const TOP: Rating = NakedSingle.least();

    pub const fn rating(self) -> Rating {
        use Basic::*;
        Rating::from_tenths(match self {
            Remainders | SolePartners | SoleCombinations | LineBounds | InniesOfOneHouse => 12,
            SinglesInLines | Innies => 15,
            SoleFits => 20,
            NakedSingles | Combinations | Pairs | LineFits => 23,
        })
    }
}

/// What decides a puzzle's path, and with it the grade.
#[derive(Clone, Copy, Debug)]
pub struct Ladder<'a> {
    /// The searches above the hidden singles, in the order tried. Each is given as the techniques
    /// that it finds, the easiest first.
    pub(crate) rungs: &'static [&'static [Technique]],
    /// For kinds with more rules than houses, the first searches in the order tried, which is that
    /// of their values.
    pub(crate) basics: &'static [Basic],
    /// The searches above those, given as `rungs` are.
    pub(crate) marked_rungs: &'static [&'static [Technique]],
    /// Whether nested forcing chains follow either.
    pub(crate) is_nested: bool,
    /// The work after which a puzzle counts as beyond the ladder.
    pub(crate) work_limit: u64,
    pub(crate) cancel: &'a Cancel,
    /// The widest instructions that it may use.
    pub(crate) lanes: Lanes,
}

impl Ladder<'_> {
    /// The ladder of generator version 1, which also gives every stored grade. It never changes.
    pub const V1: Ladder<'static> = Ladder {
        rungs: &[
            &[DirectPointing],
            &[DirectHiddenPair],
            &[NakedSingle],
            &[DirectHiddenTriplet],
            &[Pointing, Claiming],
            &[NakedPair],
            &[XWing],
            &[HiddenPair],
            &[NakedTriplet],
            &[Swordfish],
            &[HiddenTriplet],
            &[XyWing],
            &[XyzWing],
            &[UniqueRectangle, UniqueLoop],
            &[NakedQuad],
            &[Jellyfish],
            &[HiddenQuad],
            &[Bug],
            &[AlignedPairExclusion],
            &[XCycle, YCycle, TurbotFish, ForcingXChain, BidirectionalCycle, ForcingChain],
            &[AlignedTripletExclusion],
            &[NishioForcingChain],
            &[CellForcingChain, RegionForcingChain],
            &[DynamicForcingChain],
            &[DynamicForcingChainPlus],
        ],
        basics: &[
            Basic::Remainders,
            Basic::SolePartners,
            Basic::SoleCombinations,
            Basic::LineBounds,
            Basic::InniesOfOneHouse,
            Basic::SinglesInLines,
            Basic::Innies,
            Basic::SoleFits,
            Basic::NakedSingles,
            Basic::Combinations,
            Basic::Pairs,
            Basic::LineFits,
        ],
        marked_rungs: &[
            &[Pointing, Claiming],
            &[CageOverlap],
            &[KnightElimination, KingElimination, NeighbourElimination],
            &[InnieOutiePair],
            &[NakedPair],
            &[XWing],
            &[HiddenPair],
            &[NakedTriplet],
            &[InnieOutieSet],
            &[Swordfish],
            &[HiddenTriplet],
            &[XyWing],
            &[InnieOutieDifference],
            &[XyzWing],
            &[UniqueRectangle, UniqueLoop],
            &[CageClash],
            &[NakedQuad],
            &[Jellyfish],
            &[HiddenQuad],
            &[Bug],
            &[AlignedPairExclusion],
            &[XCycle, YCycle, TurbotFish, ForcingXChain, BidirectionalCycle, ForcingChain],
            &[NishioForcingChain],
            &[CellForcingChain, RegionForcingChain],
            &[DynamicForcingChain],
            &[DynamicForcingChainPlus],
        ],
        is_nested: false,
        work_limit: 150_000_000,
        cancel: &NEVER,
        lanes: Lanes::Avx512,
    };

    /// The same ladder, which goes on to nested forcing chains if it `is_nested`. A puzzle that it
    /// finished before keeps its path.
    pub fn nested(self, is_nested: bool) -> Self {
        if is_nested { Self { is_nested, work_limit: NESTED_WORK_LIMIT, ..self } } else { self }
    }

    /// The same ladder, which gives up once `cancel` is set.
    pub fn until(self, cancel: &Cancel) -> Ladder<'_> {
        Ladder { cancel, ..self }
    }

    /// The same ladder, on no wider instructions than `lanes`.
    pub fn on(self, lanes: Lanes) -> Self {
        Self { lanes, ..self }
    }

    /// The basic searches up to `ceiling`, in the order tried.
    #[inline]
    pub(crate) fn basics_up_to(self, ceiling: Rating) -> &'static [Basic] {
        &self.basics[..self.basics.partition_point(|basic| basic.rating() <= ceiling)]
    }

    /// The techniques that a puzzle of `kind` can need.
    pub(crate) fn techniques(self, kind: Kind) -> impl Iterator<Item = Technique> {
        let rungs = if kind.is_of_houses() { self.rungs } else { self.marked_rungs };
        let basic = Technique::ALL.iter().take_while(|it| it.least() <= Basic::TOP);
        basic
            .chain(rungs.iter().copied().flatten())
            .copied()
            .chain(self.is_nested.then_some(NestedForcingChain))
            .filter(move |&it| applies_to(it, kind))
    }

    /// The highest value that a step can have.
    pub(crate) fn top(self) -> Rating {
        let techniques = self.techniques(Kind::default());
        techniques.map(|technique| *technique.ratings().end()).max().unwrap_or(NO_CEILING)
    }

    #[inline]
    pub(crate) fn gives_up_after(self, work: u64) -> bool {
        work > self.work_limit || self.cancel.is_set()
    }
}
