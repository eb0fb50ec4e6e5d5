//! Steps in English, for a reader who knows the rules and little else.

mod chains;
mod markings;
mod phrases;

use phrases::{Narrator, digit_list};
use sudoku_press_core::internal::{CellSet, HouseSet};
use sudoku_press_core::{Cell, DigitSet, Shape};

use crate::step::{Argument, Escape, Pattern};
use crate::{Candidate, Step, Technique};

impl Step {
    /// Why the step holds and what it changes, in English on one line. `shape` is the puzzle's.
    ///
    /// The text does not name the technique: [`Technique::title`] does.
    pub fn describe(&self, shape: &Shape) -> String {
        describe(self, shape)
    }
}

fn describe(step: &Step, shape: &Shape) -> String {
    let words = Narrator { step, shape };
    let Pattern { cells, digits, houses } = step.pattern;
    let (these, house) = (words.cells(cells, "and"), words.houses(houses));
    let (all_digits, result) = (digit_list(digits, "and"), words.result());
    match &step.argument {
        Argument::LastCell => {
            format!("{these} is the last empty cell of {house}, so it is {all_digits}.")
        }
        Argument::LastPlace => {
            format!("In {house}, {all_digits} fits only in {these}, so {result}.")
        }
        Argument::LastCandidate => {
            format!("Every other digit is ruled out for {these}, so it is {all_digits}.")
        }
        Argument::Confined { bases, covers, then } => {
            words.confined(*bases, *covers, then.map(HouseSet::of))
        }
        Argument::NakedSet => format!(
            "In {house}, {these} can hold only {all_digits}, so they use those digits up: {result}."
        ),
        Argument::HiddenSet => {
            let set =
                format!("In {house}, {all_digits} fit only in {these}, so they fill those cells");
            match step.placement() {
                Some(single) => {
                    format!("{set}. That leaves {} one place there: {result}.", single.digit)
                }
                None => format!("{set}: {result}."),
            }
        }
        Argument::Wing { pivot, wings } => words.wing(*pivot, *wings),
        Argument::Deadly { extras, escape } => words.deadly(extras, *escape),
        Argument::Exclusion { chosen } => words.exclusion(*chosen),
        Argument::Sum { reason, minus, rest, inference } => {
            words.sum(*reason, *minus, *rest, *inference)
        }
        Argument::Line(index) => words.line(*index),
        Argument::Pair { from, marking } => words.pair(*from, *marking),
        Argument::Sight => words.sight(),
        Argument::Chains { proof, chains } => words.chains(*proof, chains),
    }
}

impl Narrator<'_> {
    fn confined(&self, bases: HouseSet, covers: HouseSet, then: Option<HouseSet>) -> String {
        let Pattern { cells, digits, .. } = self.step.pattern;
        let (digit, result) = (digit_list(digits, "and"), self.result());
        let (base, cover) = (self.houses(bases), self.houses(covers));
        let start = format!("In {base}, {digit} fits only in {}", self.cells(cells, "or"));
        match then {
            Some(house) => format!(
                "{start}, so it cannot go elsewhere in {cover}. That leaves it one place in {}: \
                 {result}.",
                self.houses(house)
            ),
            None if bases.len() == 1 => {
                format!("{start}, so it cannot go elsewhere in {cover}: {result}.")
            }
            None => {
                format!("{start}, so those cells supply the {digit} of each of {cover}: {result}.")
            }
        }
    }

    fn wing(&self, pivot: Cell, wings: [Candidate; 2]) -> String {
        let forcing: DigitSet = wings.iter().map(|wing| wing.digit).collect();
        let shared = digit_list(self.step.digits() - forcing, "and");
        let (own, holders) = match self.step.technique {
            Technique::XyWing => (forcing, self.step.pattern.cells - CellSet::of(pivot)),
            _ => (self.step.digits(), self.step.pattern.cells),
        };
        let [first, second] = wings.map(|Candidate { cell, digit }| {
            format!("it is {digit}, {} is {shared}", self.cell(cell))
        });
        format!(
            "{} is {}. If {first}; if {second}. So {} is {shared}, and a cell that sees them all \
             is not: {}.",
            self.cell(pivot),
            digit_list(own, "or"),
            self.cells(holders, "or"),
            self.result(),
        )
    }

    fn exclusion(&self, chosen: CellSet) -> String {
        let (all, rest) = if chosen.len() == 2 { ("both", "other") } else { ("all", "other two") };
        format!(
            "{} {all} see {}. If {}, every way to fill the {rest} repeats a digit in a house or \
             leaves {} without a candidate. So {}.",
            self.cells(chosen, "and"),
            self.cells(self.step.pattern.cells - chosen, "and"),
            self.cases(self.step.eliminations()),
            self.cells(self.step.pattern.cells - chosen, "or"),
            self.result(),
        )
    }

    fn deadly(&self, extras: &[Candidate], escape: Escape) -> String {
        let Pattern { cells, digits, .. } = self.step.pattern;
        let ways = self.cases(extras);
        let danger = match self.step.technique {
            Technique::Bug => format!(
                "Unless {ways}, every empty cell has two candidates and every candidate two places \
                 in each house, which never gives exactly one solution."
            ),
            _ => format!(
                "If {} held only {}, those digits could be swapped, and the puzzle has just one \
                 solution. So {ways}.",
                self.cells(cells, "and"),
                digit_list(digits, "and"),
            ),
        };
        let roofs: CellSet = extras.iter().map(|extra| extra.cell).collect();
        let (either, result) = (self.cells(roofs, "or"), self.result());
        let set = |set: Pattern| {
            (self.houses(set.houses), self.cells(set.cells, "and"), digit_list(set.digits, "and"))
        };
        match escape {
            Escape::OneCell => format!("{danger} Therefore {result}."),
            Escape::OneDigit => {
                format!("{danger} A cell that sees them all cannot hold that digit: {result}.")
            }
            Escape::NakedSet(pattern) => {
                let (house, cells, digits) = set(pattern);
                format!("{danger} With {cells}, that uses up {digits} in {house}: {result}.")
            }
            Escape::HiddenSet(pattern) => {
                let (house, cells, digits) = set(pattern);
                format!(
                    "{danger} In {house}, that leaves {digits} only {cells} and one of {either}, \
                     which they fill: {result}."
                )
            }
            Escape::Locked { house, digit } => {
                let house = self.houses(HouseSet::of(house));
                format!("{danger} The other of the two must be the {digit} of {house}: {result}.")
            }
        }
    }
}
