//! The ladder: which searches are tried for the next step, in which order, and for how long.

use sudoku_press_core::Cancel;
use sudoku_press_core::internal::NEVER;

use crate::Rating;
use crate::Technique::{self, *};

/// A ceiling that no step reaches.
pub const NO_CEILING: Rating = Rating::from_tenths(u8::MAX);

/// What decides a puzzle's path, and with it the grade.
#[derive(Clone, Copy, Debug)]
pub struct Ladder<'a> {
    /// The searches above the hidden singles, in the order tried. Each is given as the techniques
    /// that it finds, the easiest first.
    pub(crate) rungs: &'static [&'static [Technique]],
    /// The work after which a puzzle counts as beyond the ladder.
    pub(crate) work_limit: u64,
    pub(crate) cancel: &'a Cancel,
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
        work_limit: 150_000_000,
        cancel: &NEVER,
    };

    /// The same ladder, which gives up once `cancel` is set.
    pub fn until(self, cancel: &Cancel) -> Ladder<'_> {
        Ladder { rungs: self.rungs, work_limit: self.work_limit, cancel }
    }

    pub(crate) fn techniques(self) -> impl Iterator<Item = Technique> {
        self.rungs.iter().copied().flatten().copied().chain([HiddenSingle])
    }

    /// The highest value that a step can have.
    pub(crate) fn top(self) -> Rating {
        self.techniques().map(|technique| *technique.ratings().end()).max().unwrap_or(NO_CEILING)
    }

    #[inline]
    pub(crate) fn gives_up_after(self, work: u64) -> bool {
        work > self.work_limit || self.cancel.is_set()
    }
}
