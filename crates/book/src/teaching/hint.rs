//! A step as a hint: where to look, the technique, and the first thing that follows.

use sudoku_press_core::internal::{CellSet, HouseSet, SumReason};
use sudoku_press_puzzle::internal::own_chains;
use sudoku_press_puzzle::internal::{Argument, Pattern, grounds_of};

use super::teller::{Teller, passage};
use crate::template::teaching::Voice;

/// A pattern of more cells is not listed.
const MOST_NAMED_CELLS: usize = 4;
/// Of a chain through more cells, only the start is named.
const LONGEST_NAMED_CHAIN: usize = 6;

impl Teller<'_> {
    pub fn hint(self, voice: Voice) -> String {
        let (words, step) = (self.words(), self.step);
        let technique = self.design.template.words.techniques.of(step.technique()).to_owned();
        let (mut sentences, name) = match (voice, step.cells().count()) {
            (Voice::Whole, _) => (self.where_to_look(), technique),
            (_, 2..=MOST_NAMED_CELLS) => {
                let cells = Vec::from_iter(step.cells().map(|cell| self.cell(cell))).join(", ");
                (Vec::new(), words.pattern.fill([&technique, &cells]))
            }
            _ => (Vec::new(), technique),
        };
        let removed = step.eliminations().first().map(|&it| (&words.remove, it));
        if let Some((phrase, it)) = step.placement().map(|it| (&words.place, it)).or(removed) {
            let (row, column) = (self.shape.row(it.cell) + 1, self.shape.column(it.cell) + 1);
            sentences.push(phrase.fill([&name, &self.digit(it.digit), &row, &column]));
        }
        passage(&sentences)
    }

    pub fn where_to_look(self) -> Vec<String> {
        let (words, (Pattern { cells, houses, .. }, argument)) =
            (self.words(), grounds_of(self.step));
        let within = |houses: HouseSet| match cells.len() {
            2..=MOST_NAMED_CELLS => {
                words.look_within.fill([&self.cells(cells), &self.houses(houses)])
            }
            _ => self.look_at(houses),
        };
        let at = |cells: CellSet| words.look.fill([&self.cells(cells)]);
        vec![match *argument {
            Argument::Sum { reason: SumReason::Cage(index) | SumReason::Arrow(index), .. }
            | Argument::Line(index) => words.look.fill([&self.marking(index)]),
            Argument::Sum { reason, minus, rest, .. } => return self.sum(reason, minus, rest),
            Argument::Confined { bases, .. } => within(bases),
            Argument::LastCell | Argument::LastPlace => self.look_at(houses),
            Argument::NakedSet | Argument::HiddenSet | Argument::Sight => within(houses),
            Argument::Exclusion { chosen } => at(chosen),
            Argument::Chains { ref chains, .. } => {
                let starts = own_chains(chains).iter().filter_map(|chain| chain.links().first());
                let starts = starts.map(|link| link.candidate().cell).collect();
                at(if cells.len() <= LONGEST_NAMED_CHAIN { cells } else { starts })
            }
            Argument::LastCandidate
            | Argument::Wing { .. }
            | Argument::Deadly { .. }
            | Argument::Pair { .. } => at(cells),
        }]
    }
}
