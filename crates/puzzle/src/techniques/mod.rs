//! The techniques, a file per family.
//!
//! Which step a technique takes first decides the path, and now and then the rating, so each
//! follows the scan order of Sudoku Explainer 1.2.1.

mod bug;
pub mod chains;
mod combinations;
mod deadly;
mod exclusion;
mod fish;
mod intersections;
mod loops;
pub mod markings;
mod sets;
pub mod singles;
mod wings;

use chains::Chains;
use fish::FishSearch;
use intersections::Intersections;
use loops::Loops;
use markings::MarkedSearches;
use sets::Sets;
use sudoku_press_core::internal::Width;

use crate::Technique::{self, *};
use crate::board::Board;
use crate::ladder::Basic;
use crate::{Rating, Step};

/// The searches above the hidden singles, with what they remember from step to step.
pub struct Searches<W: Width> {
    /// Whether direct steps are sought. If not, the searches for their patterns find as much.
    with_direct: bool,
    intersections: Intersections<W>,
    direct: (Sets<W, 2>, Sets<W, 3>),
    naked: (Sets<W, 2>, Sets<W, 3>, Sets<W, 4>),
    hidden: (Sets<W, 2>, Sets<W, 3>, Sets<W, 4>),
    fish: [FishSearch<W>; 3],
    loops: Loops<W>,
    chains: Chains,
    marked: Option<MarkedSearches<W>>,
}

impl<W: Width> Searches<W> {
    pub fn new(board: &Board<W>, with_chains: bool, with_direct: bool) -> Self {
        Self {
            with_direct,
            intersections: Intersections::new(),
            direct: (Sets::new(DirectHiddenPair), Sets::new(DirectHiddenTriplet)),
            naked: (Sets::new(NakedPair), Sets::new(NakedTriplet), Sets::new(NakedQuad)),
            hidden: (Sets::new(HiddenPair), Sets::new(HiddenTriplet), Sets::new(HiddenQuad)),
            fish: [
                FishSearch::new(XWing, 2),
                FishSearch::new(Swordfish, 3),
                FishSearch::new(Jellyfish, 4),
            ],
            loops: Loops::new(),
            chains: Chains::new(with_chains),
            marked: board.markings.as_ref().map(|_| MarkedSearches::new(board)),
        }
    }

    /// Takes the singles and the basic steps up to `ceiling` on a board with markings, untold.
    pub fn exhaust_basics(&mut self, board: &mut Board<W>, ceiling: Rating) {
        self.marked.iter_mut().for_each(|marked| marked.exhaust(board, ceiling));
    }

    /// The next step on a board without leading singles, unless its value is above `ceiling`.
    pub fn next(&mut self, board: &mut Board<W>, ceiling: Rating) -> Option<Step> {
        let mut rungs = board.ladder.rungs;
        if let Some(marked) = &mut self.marked {
            let basic = marked.basic(board, ceiling);
            if basic.is_some() || ceiling <= Basic::TOP {
                return basic;
            }
            rungs = board.ladder.marked_rungs;
        }
        board.refresh();
        let easiest = rungs
            .iter()
            .map(|rung| rung[0])
            .chain(board.ladder.is_nested.then_some(NestedForcingChain));
        let mut rungs = easiest.take_while(|technique| technique.least() <= ceiling);
        let step = rungs.find_map(|technique| self.search(technique, board))?;
        (step.rating <= ceiling && !board.is_exhausted()).then_some(step)
    }

    /// Runs the search that finds `technique`, which may find its relatives too.
    fn search(&mut self, technique: Technique, board: &Board<W>) -> Option<Step> {
        match technique {
            HiddenSingle => singles::hidden(board),
            DirectPointing | DirectHiddenPair | DirectHiddenTriplet if !self.with_direct => None,
            DirectPointing => self.intersections.direct(board),
            DirectHiddenPair => self.direct.0.direct(board),
            NakedSingle => singles::naked(board),
            DirectHiddenTriplet => self.direct.1.direct(board),
            Pointing | Claiming => self.intersections.indirect(board),
            NakedPair => self.naked.0.naked(board),
            NakedTriplet => self.naked.1.naked(board),
            NakedQuad => self.naked.2.naked(board),
            HiddenPair => self.hidden.0.hidden(board),
            HiddenTriplet => self.hidden.1.hidden(board),
            HiddenQuad => self.hidden.2.hidden(board),
            XWing => self.fish[0].find(board),
            Swordfish => self.fish[1].find(board),
            Jellyfish => self.fish[2].find(board),
            XyWing => wings::xy(board),
            XyzWing => wings::xyz(board),
            UniqueRectangle | UniqueLoop => self.loops.find(board),
            Bug => bug::find(board),
            AlignedPairExclusion => exclusion::pair(board),
            AlignedTripletExclusion => exclusion::triplet(board),
            XCycle | YCycle | TurbotFish | ForcingXChain | BidirectionalCycle | ForcingChain => {
                self.chains.plain(board)
            }
            CellForcingChain | RegionForcingChain => self.chains.branching(board, CellForcingChain),
            NishioForcingChain | DynamicForcingChain | DynamicForcingChainPlus => {
                self.chains.branching(board, technique)
            }
            NestedForcingChain => self.chains.nested(board),
            CageOverlap | KnightElimination | KingElimination | NeighbourElimination
            | CageClash | InnieOutiePair | InnieOutieSet | InnieOutieDifference => {
                self.marked.as_mut()?.search(technique, board)
            }
            SumRemainder | SolePartner | SoleCombination | LineBounds | Innie | Outie
            | CageCombinations | DotPair | UnmarkedPair | LineFit => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use sudoku_press_core::internal::Narrow;

    use super::*;
    use crate::Grid;
    use crate::board::singles::Scope;
    use crate::ladder::{Ladder, NO_CEILING};

    /// Whether a puzzle of dynamic chains gets filled within `work_limit`, and what it took.
    fn attempt(work_limit: u64) -> (bool, u64) {
        let clues =
            "...9.32.......4.814...1......7.....261.........5..714.3.8.4.9.......9..772..3....";
        let puzzle: Grid = clues.parse().unwrap();
        let mut board = Board::<Narrow>::new(&puzzle, Ladder { work_limit, ..Ladder::V1 });
        let mut searches = Searches::new(&board, false, true);
        while !board.singles.fill(Scope::Houses, board.empty())
            && let Some(step) = searches.next(&mut board, NO_CEILING)
        {
            board.singles.apply(&step.effect);
        }
        (board.empty().is_empty(), board.work())
    }

    #[test]
    fn the_searches_stop_soon_after_the_limit() {
        let (finished, needed) = attempt(Ladder::V1.work_limit);
        assert!(finished && needed < Ladder::V1.work_limit / 20, "{needed}");
        let (finished, taken) = attempt(needed / 2);
        assert!(!finished && taken < needed * 6 / 10, "{taken} of {needed}");
    }
}
