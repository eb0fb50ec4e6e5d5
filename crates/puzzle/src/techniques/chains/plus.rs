//! The patterns that a "plus" run looks for among the candidates that it has left.

use std::rc::Rc;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, HouseIndex, MOST_DIGITS, Span, StreamKey, Sum, Width};
use sudoku_press_core::{Digit, DigitSet};

use super::graph::{Graph, Node};
use super::removals::InnerStep;
use crate::board::Board;
use crate::board::markings::OpenCage;
use crate::techniques::combinations;
use crate::techniques::fish::Fish;
use crate::techniques::intersections::Lock;
use crate::techniques::markings::fillings::used_digits;
use crate::techniques::sets::PlaceCounts;
use crate::{Candidate, Technique};

/// The most empty cells of a sum of the rule of 45 that a run looks at.
const MOST_INNIES: usize = 3;

/// A pattern that appeared during a run.
pub struct InnerPattern {
    pub technique: Technique,
    pub house: Option<HouseIndex>,
    /// The erased candidates that stood in its way.
    pub reasons: Vec<Node>,
    pub removed: Vec<Node>,
    /// Present if it is the step of an inner search.
    pub chains: Option<InnerChains>,
}

/// A step of an inner search, and what tells it from those with other facts.
#[derive(Clone)]
pub struct InnerChains {
    pub step: Rc<InnerStep>,
    pub identity: StreamKey,
}

/// All patterns of the first kind that has any, once the `erased` candidates are gone.
pub fn found_patterns<W: Width>(
    board: &Board<W>,
    graph: &Graph,
    erased: &[Node],
) -> Vec<InnerPattern> {
    let mut remainder = Remainder {
        board,
        graph,
        places: [CellSet::EMPTY; MOST_DIGITS],
        candidates: W::per_cell(DigitSet::EMPTY),
        touched: DigitSet::EMPTY,
    };
    // The graph of an inner search has fewer candidates than the board.
    for Candidate { cell, digit } in graph.nodes().map(|node| graph.candidate(node)) {
        remainder.places[digit.index()].insert(cell);
        remainder.candidates.as_mut()[cell.index()].insert(digit);
    }
    for Candidate { cell, digit } in erased.iter().map(|&node| graph.candidate(node)) {
        remainder.places[digit.index()].remove(cell);
        remainder.candidates.as_mut()[cell.index()].remove(digit);
        remainder.touched.insert(digit);
    }
    let mut found = Vec::new();
    remainder.sums(&mut found);
    for search in
        [Remainder::locks, Remainder::hidden_pairs, Remainder::naked_pairs, Remainder::x_wings]
    {
        if !found.is_empty() {
            break;
        }
        board.count_work(board.view.cell_count());
        search(&remainder, &mut found);
    }
    found
}

/// Some cells and some digits, standing for the candidates that those have among these.
type CellsAndDigits<W> = (CellSet<W>, DigitSet);

struct Remainder<'a, W: Width> {
    board: &'a Board<'a, W>,
    graph: &'a Graph,
    places: [CellSet<W>; MOST_DIGITS],
    candidates: W::PerCell<DigitSet>,
    /// The digits that lost a place. The others have no pattern of their own, as on the board.
    touched: DigitSet,
}

impl<W: Width> Remainder<'_, W> {
    fn places(&self, digit: Digit) -> CellSet<W> {
        self.places[digit.index()]
    }

    /// A pattern that needs the `absent` marks to be erased, and removes the `barred`.
    fn pattern(
        &self,
        technique: Technique,
        house: Option<HouseIndex>,
        absent: CellsAndDigits<W>,
        barred: CellsAndDigits<W>,
    ) -> Option<InnerPattern> {
        let nodes = |(cells, digits): CellsAndDigits<W>, left: bool| {
            let marks = self.board.marks(cells, digits);
            let marks = marks.filter(|mark| self.places(mark.digit).contains(mark.cell) == left);
            let mut nodes: Vec<_> = marks.filter_map(|mark| self.graph.node(mark)).collect();
            nodes.sort_unstable();
            nodes
        };
        let removed = Some(nodes(barred, true)).filter(|nodes| !nodes.is_empty())?;
        let reasons = Some(nodes(absent, false)).filter(|nodes| !nodes.is_empty())?;
        Some(InnerPattern { technique, house, reasons, removed, chains: None })
    }

    /// What cages and arrows no longer use, or else short sums of the rule of 45.
    fn sums(&self, found: &mut Vec<InnerPattern>) {
        let (board, digits) = (self.board, self.candidates.as_ref());
        let Some(markings) = &board.markings else { return };
        let lost = |digit| board.places(digit) - self.places(digit);
        let touched = self.touched.iter().fold(CellSet::EMPTY, |all, digit| all | lost(digit));
        let narrow = |found: &mut Vec<_>, technique, rest: &Sum<W>, used: &[DigitSet]| {
            board.count_work(5 * rest.cells.len());
            let (absent, cells) = ((rest.cells, board.view.digits), rest.cells.iter().zip(used));
            for (cell, &used) in cells.filter(|&(cell, &used)| digits[cell.index()] != used) {
                let barred = (CellSet::of(cell), board.view.digits - used);
                found.extend(self.pattern(technique, None, absent, barred));
            }
        };
        for cage in markings.cages.iter().filter(|cage| cage.rest.cells.meets(touched)) {
            let used = OpenCage::new(cage.rest, digits, |_| true).fit.candidates;
            narrow(found, Technique::CageCombinations, &cage.rest, &used);
        }
        for (technique, sums, most) in [
            (Technique::LineFit, &markings.arrows[..], usize::MAX),
            (Technique::InnieOutieSet, markings.derived(Span::OneHouse), MOST_INNIES),
            (Technique::InnieOutieSet, markings.derived(Span::Several), MOST_INNIES),
        ] {
            let is_due =
                |it: &&Sum<W>| it.cells.meets(touched) && (it.cells & board.empty()).len() <= most;
            let sums = if found.is_empty() { sums } else { &[] };
            for rest in sums.iter().filter(is_due).map(|sum| markings.rest(sum)) {
                narrow(found, technique, &rest, &used_digits(&board.view, &rest, digits));
            }
        }
    }

    fn locks(&self, found: &mut Vec<InnerPattern>) {
        let (board, view) = (self.board, &self.board.view);
        let mut locks = Vec::new();
        for digit in self.touched.iter() {
            Lock::each(view, digit, self.places(digit), board.lacking(digit), |lock| {
                locks.push(lock);
            });
        }
        locks.sort_unstable();
        for lock in locks {
            let (digit, outside) =
                (DigitSet::of(lock.digit), view.cells(lock.base) - view.cells(lock.cover));
            found.extend(self.pattern(
                lock.technique(),
                Some(lock.base),
                (outside, digit),
                (lock.barred(view), digit),
            ));
        }
    }

    fn hidden_pairs(&self, found: &mut Vec<InnerPattern>) {
        let (board, view) = (self.board, &self.board.view);
        for house in view.columns_first(view.all).filter(|&house| board.empty_in(house).len() > 4) {
            let empty = board.empty_in(house);
            let scarce =
                PlaceCounts::of(empty.iter().map(|cell| self.candidates.as_ref()[cell.index()]))
                    .with_up_to(2);
            let options =
                scarce.iter().map(|digit| (DigitSet::of(digit), self.places(digit) & empty));
            combinations::find(options, 2, |digits, cells| {
                let (absent, barred) = ((empty - cells, digits), (cells, view.digits - digits));
                found.extend(self.pattern(Technique::HiddenPair, Some(house), absent, barred));
                None::<()>
            });
        }
    }

    fn naked_pairs(&self, found: &mut Vec<InnerPattern>) {
        let (board, view) = (self.board, &self.board.view);
        for house in view.columns_first(view.all).filter(|&house| board.empty_in(house).len() >= 4)
        {
            let empty = board.empty_in(house);
            let options = empty
                .iter()
                .map(|cell| (CellSet::of(cell), self.candidates.as_ref()[cell.index()]));
            combinations::find(
                options.filter(|(_, digits)| digits.len() == 2),
                2,
                |cells, digits| {
                    let (absent, barred) = ((cells, view.digits - digits), (empty - cells, digits));
                    found.extend(self.pattern(Technique::NakedPair, Some(house), absent, barred));
                    None::<()>
                },
            );
        }
    }

    fn x_wings(&self, found: &mut Vec<InnerPattern>) {
        let (board, view) = (self.board, &self.board.view);
        let mut wings = Vec::new();
        for digit in self.touched.iter() {
            Fish::each(view, digit, self.places(digit), board.lacking(digit), 2, |fish| {
                wings.push(fish);
            });
        }
        wings.sort_unstable();
        for wing in wings {
            let digit = DigitSet::of(wing.digit);
            found.extend(self.pattern(
                Technique::XWing,
                None,
                (wing.base_cells(view), digit),
                (wing.barred(view), digit),
            ));
        }
    }
}
