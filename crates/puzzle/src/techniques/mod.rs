//! The techniques, a file per family, and the order in which they are tried.
//!
//! Which step a technique takes first decides the path, and now and then the rating, so each
//! follows the scan order of Sudoku Explainer 1.2.1.

mod bug;
mod chains;
mod deadly;
mod exclusion;
mod fish;
mod intersections;
mod loops;
mod sets;
pub mod singles;
mod subsets;
mod wings;

use chains::Chains;
pub use chains::trials;
use fish::Fishery;
use intersections::Intersections;
use loops::Loops;
use sets::Sets;

use crate::Technique::{self, *};
use crate::board::Board;
use crate::{Rating, Step};

/// The searches above the hidden singles, with what they remember from step to step.
pub struct Searches<const W: usize> {
    intersections: Intersections<W>,
    direct: (Sets<2>, Sets<3>),
    naked: (Sets<2>, Sets<3>, Sets<4>),
    hidden: (Sets<2>, Sets<3>, Sets<4>),
    fish: [Fishery<W>; 3],
    loops: Loops<W>,
    chains: Chains,
}

type Rung<const W: usize> = (Technique, fn(&mut Searches<W>, &Board<W>) -> Option<Step>);

impl<const W: usize> Searches<W> {
    /// Each search, in the order tried, with the easiest technique that it finds.
    const RUNGS: &[Rung<W>] = &[
        (DirectPointing, |this, board| this.intersections.direct(board)),
        (DirectHiddenPair, |this, board| this.direct.0.direct(board)),
        (NakedSingle, |_, board| singles::naked(board)),
        (DirectHiddenTriplet, |this, board| this.direct.1.direct(board)),
        (Pointing, |this, board| this.intersections.indirect(board)),
        (NakedPair, |this, board| this.naked.0.naked(board)),
        (XWing, |this, board| this.fish[0].find(board)),
        (HiddenPair, |this, board| this.hidden.0.hidden(board)),
        (NakedTriplet, |this, board| this.naked.1.naked(board)),
        (Swordfish, |this, board| this.fish[1].find(board)),
        (HiddenTriplet, |this, board| this.hidden.1.hidden(board)),
        (XyWing, |_, board| wings::xy(board)),
        (XyzWing, |_, board| wings::xyz(board)),
        (UniqueRectangle, |this, board| this.loops.find(board)),
        (NakedQuad, |this, board| this.naked.2.naked(board)),
        (Jellyfish, |this, board| this.fish[2].find(board)),
        (HiddenQuad, |this, board| this.hidden.2.hidden(board)),
        (Bug, |_, board| bug::find(board)),
        (AlignedPairExclusion, |_, board| exclusion::pair(board)),
        (XCycle, |this, board| this.chains.plain(board)),
        (AlignedTripletExclusion, |_, board| exclusion::triplet(board)),
        (NishioForcingChain, |this, board| this.chains.branching(board, NishioForcingChain)),
        (CellForcingChain, |this, board| this.chains.branching(board, CellForcingChain)),
        (DynamicForcingChain, |this, board| this.chains.branching(board, DynamicForcingChain)),
        (DynamicForcingChainPlus, |this, board| {
            this.chains.branching(board, DynamicForcingChainPlus)
        }),
    ];

    pub fn new(with_chains: bool) -> Self {
        Self {
            intersections: Intersections::new(),
            direct: (Sets::new(DirectHiddenPair), Sets::new(DirectHiddenTriplet)),
            naked: (Sets::new(NakedPair), Sets::new(NakedTriplet), Sets::new(NakedQuad)),
            hidden: (Sets::new(HiddenPair), Sets::new(HiddenTriplet), Sets::new(HiddenQuad)),
            fish: [Fishery::new(XWing, 2), Fishery::new(Swordfish, 3), Fishery::new(Jellyfish, 4)],
            loops: Loops::new(),
            chains: Chains::new(with_chains),
        }
    }

    /// The next step on a board without hidden singles, unless its value is above `ceiling`.
    pub fn next(&mut self, board: &mut Board<W>, ceiling: Rating) -> Option<Step> {
        board.refresh();
        let mut rungs = Self::RUNGS.iter().take_while(|(easiest, _)| easiest.least() <= ceiling);
        let step = rungs.find_map(|(_, search)| search(self, board))?;
        (step.rating <= ceiling && !board.is_exhausted()).then_some(step)
    }
}
