//! The patterns that a "plus" run looks for among the candidates that it has left.

use sudoku_press_core::internal::CellSet;
use sudoku_press_core::{Digit, DigitSet};

use super::graph::{Graph, Node};
use crate::board::{Board, CELLS, DIGITS, HouseIndex};
use crate::techniques::fish::Fish;
use crate::techniques::intersections::Lock;
use crate::techniques::sets::Tally;
use crate::techniques::subsets;
use crate::{Candidate, Technique};

/// A pattern that appeared during a run.
pub struct Finding {
    pub technique: Technique,
    pub house: Option<HouseIndex>,
    /// The erased candidates that stood in its way.
    pub reasons: Vec<Node>,
    pub removed: Vec<Node>,
}

/// All patterns of the first kind that has any, once the `erased` candidates are gone.
pub fn findings<const W: usize>(board: &Board<W>, graph: &Graph, erased: &[Node]) -> Vec<Finding> {
    let mut scratch = Scratch {
        board,
        graph,
        places: [CellSet::EMPTY; DIGITS],
        candidates: [DigitSet::EMPTY; CELLS],
        touched: DigitSet::EMPTY,
    };
    board
        .layout
        .digits
        .iter()
        .for_each(|digit| scratch.places[digit.index()] = board.places(digit));
    board.empty().iter().for_each(|cell| scratch.candidates[cell.index()] = board.candidates(cell));
    for Candidate { cell, digit } in erased.iter().map(|&node| graph.candidate(node)) {
        scratch.places[digit.index()].remove(cell);
        scratch.candidates[cell.index()].remove(digit);
        scratch.touched.insert(digit);
    }
    let mut found = Vec::new();
    for search in [Scratch::locks, Scratch::hidden_pairs, Scratch::naked_pairs, Scratch::x_wings] {
        board.spend(board.layout.side * board.layout.side);
        search(&scratch, &mut found);
        if !found.is_empty() {
            break;
        }
    }
    found
}

/// Some cells and some digits, standing for the candidates that those have among these.
type Marks<const W: usize> = (CellSet<W>, DigitSet);

struct Scratch<'a, const W: usize> {
    board: &'a Board<'a, W>,
    graph: &'a Graph,
    places: [CellSet<W>; DIGITS],
    candidates: [DigitSet; CELLS],
    /// The digits that lost a place. The others have no pattern of their own, as on the board.
    touched: DigitSet,
}

impl<const W: usize> Scratch<'_, W> {
    fn places(&self, digit: Digit) -> CellSet<W> {
        self.places[digit.index()]
    }

    /// A pattern that needs the `absent` marks to be erased, and removes the `barred`.
    fn finding(
        &self,
        technique: Technique,
        house: Option<HouseIndex>,
        absent: Marks<W>,
        barred: Marks<W>,
    ) -> Option<Finding> {
        let nodes = |(cells, digits): Marks<W>, left: bool| {
            let marks = self.board.marks(cells, digits);
            let marks = marks.filter(|mark| self.places(mark.digit).contains(mark.cell) == left);
            let mut nodes: Vec<_> = marks.filter_map(|mark| self.graph.node(mark)).collect();
            nodes.sort_unstable();
            nodes
        };
        let removed = Some(nodes(barred, true)).filter(|nodes| !nodes.is_empty())?;
        let reasons = Some(nodes(absent, false)).filter(|nodes| !nodes.is_empty())?;
        Some(Finding { technique, house, reasons, removed })
    }

    fn locks(&self, found: &mut Vec<Finding>) {
        let (board, layout) = (self.board, &self.board.layout);
        let mut locks = Vec::new();
        for digit in self.touched.iter() {
            Lock::each(layout, digit, self.places(digit), board.lacking(digit), |lock| {
                locks.push(lock);
            });
        }
        locks.sort_unstable();
        for lock in locks {
            let (digit, outside) =
                (DigitSet::of(lock.digit), layout.cells(lock.base) - layout.cells(lock.cover));
            found.extend(self.finding(
                lock.technique(),
                Some(lock.base),
                (outside, digit),
                (lock.barred(layout), digit),
            ));
        }
    }

    fn hidden_pairs(&self, found: &mut Vec<Finding>) {
        let (board, layout) = (self.board, &self.board.layout);
        for house in
            layout.columns_first(layout.all).filter(|&house| board.empty_in(house).len() > 4)
        {
            let empty = board.empty_in(house);
            let scarce =
                Tally::of(empty.iter().map(|cell| self.candidates[cell.index()])).with_up_to(2);
            let options =
                scarce.iter().map(|digit| (DigitSet::of(digit), self.places(digit) & empty));
            subsets::find(options, 2, |digits, cells| {
                let (absent, barred) = ((empty - cells, digits), (cells, layout.digits - digits));
                found.extend(self.finding(Technique::HiddenPair, Some(house), absent, barred));
                None::<()>
            });
        }
    }

    fn naked_pairs(&self, found: &mut Vec<Finding>) {
        let (board, layout) = (self.board, &self.board.layout);
        for house in
            layout.columns_first(layout.all).filter(|&house| board.empty_in(house).len() >= 4)
        {
            let empty = board.empty_in(house);
            let options =
                empty.iter().map(|cell| (CellSet::of(cell), self.candidates[cell.index()]));
            subsets::find(options.filter(|(_, digits)| digits.len() == 2), 2, |cells, digits| {
                let (absent, barred) = ((cells, layout.digits - digits), (empty - cells, digits));
                found.extend(self.finding(Technique::NakedPair, Some(house), absent, barred));
                None::<()>
            });
        }
    }

    fn x_wings(&self, found: &mut Vec<Finding>) {
        let (board, layout) = (self.board, &self.board.layout);
        let mut wings = Vec::new();
        for digit in self.touched.iter() {
            Fish::each(layout, digit, self.places(digit), board.lacking(digit), 2, |fish| {
                wings.push(fish);
            });
        }
        wings.sort_unstable();
        for wing in wings {
            let digit = DigitSet::of(wing.digit);
            found.extend(self.finding(
                Technique::XWing,
                None,
                (wing.base_cells(layout), digit),
                (wing.barred(layout), digit),
            ));
        }
    }
}
