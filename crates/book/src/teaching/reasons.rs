//! The sentences that walk through the figure of a step.

use sudoku_press_core::internal::{CellSet, HouseSet};
use sudoku_press_core::{Cell, DigitSet};
use sudoku_press_puzzle::internal::own_chains;
use sudoku_press_puzzle::internal::{Argument, Escape, Pattern, grounds_of};
use sudoku_press_puzzle::{Candidate, Technique};

use super::snapshot::Snapshot;
use super::teller::{Teller, passage};

impl Teller<'_> {
    /// Why the step holds at `snapshot`, and what it changes.
    pub fn walk(self, snapshot: &Snapshot) -> String {
        let mut sentences = self.reasons(snapshot);
        sentences.push(self.result());
        passage(&sentences)
    }

    fn reasons(self, snapshot: &Snapshot) -> Vec<String> {
        let (Pattern { cells, digits, houses }, argument) = grounds_of(self.step);
        let (words, look) = (&self.words().reasons, self.look_at(houses));
        let (these, those) = (self.cells(cells), self.digits(digits));
        let fits_only = self.fits_only(cells, digits);
        match *argument {
            Argument::LastCell => vec![look, words.last_cell.fill([&these])],
            Argument::LastPlace => vec![look, fits_only],
            Argument::LastCandidate => vec![words.last_candidate.fill([&these, &those])],
            Argument::Confined { bases, covers, then } => {
                let cover = if covers.len() == 1 { &words.cover } else { &words.covers };
                let cover = cover.fill([&those, &self.houses(covers)]);
                let last = |it| words.last_place.fill([&those, &self.houses(HouseSet::of(it))]);
                vec![self.look_at(bases), fits_only, cover, then.map(last).unwrap_or_default()]
            }
            Argument::NakedSet => vec![look, words.naked_set.fill([&these, &those])],
            Argument::HiddenSet => {
                let left = |it: Candidate| words.left_over.fill([&self.digit(it.digit)]);
                let left = self.step.placement().map(left).unwrap_or_default();
                vec![look, words.hidden_set.fill([&these, &those]), left]
            }
            Argument::Wing { pivot, wings } => self.wing(snapshot, pivot, wings),
            Argument::Deadly { ref extras, escape } => self.deadly(extras, escape),
            Argument::Exclusion { chosen } => {
                vec![words.exclusion.fill([&self.cells(chosen), &self.any_cell(cells - chosen)])]
            }
            Argument::Sum { reason, minus, rest, inference } => {
                [self.sum(reason, minus, rest), self.inference(snapshot, rest, inference)].concat()
            }
            Argument::Line(index) => self.line(index),
            Argument::Pair { from, marking } => self.pair(from, marking),
            Argument::Sight => vec![look, fits_only, words.sight.clone()],
            Argument::Chains { proof, ref chains } => self.chains(proof, own_chains(chains)),
        }
    }

    fn wing(self, snapshot: &Snapshot, pivot: Cell, wings: [Candidate; 2]) -> Vec<String> {
        let shared = self.step.digits() - wings.iter().map(|wing| wing.digit).collect();
        let case = |Candidate { cell, digit }| {
            let words = &self.words().reasons;
            words.wing.fill([&self.cell(cell), &self.digit(digit), &self.digits(shared)])
        };
        let start = self.can_only_be(pivot, snapshot.candidates(pivot));
        vec![
            start,
            case(wings[0]),
            case(wings[1]),
            self.one_of(self.places(snapshot, shared), shared),
        ]
    }

    fn deadly(self, extras: &[Candidate], escape: Escape) -> Vec<String> {
        let (words, pattern) = (&self.words().reasons, grounds_of(self.step).0);
        let roofs: CellSet = extras.iter().map(|extra| extra.cell).collect();
        let digits: DigitSet = extras.iter().map(|extra| extra.digit).collect();
        let danger = match self.step.technique() {
            Technique::Bug => words.grave.clone(),
            _ => words.swap.fill([&self.cells(pattern.cells), &self.digits(pattern.digits)]),
        };
        let cases =
            words.extras.fill([&self.series(extras.iter().map(|&it| self.claim(it, true)))]);
        let look = self.look_at(pattern.houses);
        let set = |it: Pattern| (self.cells(it.cells), self.digits(it.digits));
        let way_out = match escape {
            Escape::OneCell => {
                vec![words.extra.fill([&self.cells(roofs), &self.any_digit(digits)])]
            }
            Escape::OneDigit => vec![self.one_of(roofs, digits)],
            Escape::NakedSet(it) => {
                vec![cases, look, words.with_naked_set.fill([&set(it).0, &set(it).1])]
            }
            Escape::HiddenSet(it) => {
                vec![cases, look, words.with_hidden_set.fill([&set(it).0, &set(it).1])]
            }
            Escape::Locked { digit, .. } => {
                vec![cases, look, self.fits_only(roofs, DigitSet::of(digit)), words.locked.clone()]
            }
        };
        [vec![danger], way_out].concat()
    }

    fn result(self) -> String {
        let words = &self.words().reasons;
        if let Some(Candidate { cell, digit }) = self.step.placement() {
            return words.place.fill([&self.cell(cell), &self.digit(digit)]);
        }
        // Cells that lose the same digits are named together.
        let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
        for same in self.step.eliminations().chunk_by(|one, other| one.cell == other.cell) {
            let digits = same.iter().map(|it| it.digit).collect();
            match groups.iter_mut().find(|group| group.0 == digits) {
                Some((_, cells)) => cells.insert(same[0].cell),
                None => groups.push((digits, CellSet::of(same[0].cell))),
            }
        }
        let removal =
            |(digits, cells)| words.removal.fill([&self.cells(cells), &self.digits(digits)]);
        words.remove.fill([&self.series(groups.into_iter().map(removal))])
    }

    /// The cells of the pattern that have one of `digits` as a candidate.
    pub(super) fn places(self, snapshot: &Snapshot, digits: DigitSet) -> CellSet {
        self.step.cells().filter(|&cell| !(snapshot.candidates(cell) & digits).is_empty()).collect()
    }

    pub(super) fn fits_only(self, cells: CellSet, digit: DigitSet) -> String {
        self.words().reasons.fits_only.fill([&self.any_cell(cells), &self.digits(digit)])
    }

    pub(super) fn can_only_be(self, cell: Cell, digits: DigitSet) -> String {
        self.words().reasons.can_only_be.fill([&self.cell(cell), &self.any_digit(digits)])
    }

    pub(super) fn one_of(self, cells: CellSet, digit: DigitSet) -> String {
        self.words().reasons.one_of.fill([&self.any_cell(cells), &self.digits(digit)])
    }
}
