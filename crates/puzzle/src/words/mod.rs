//! Steps in English, for a reader who knows the rules and little else.

mod chains;

use sudoku_press_core::internal::CellSet;
use sudoku_press_core::{Cell, DigitSet, House, Shape};

use crate::board::HouseSet;
use crate::step::{Argument, Effect, Escape, Pattern};
use crate::{Candidate, Step, Technique};

pub fn describe(step: &Step, shape: &Shape) -> String {
    let words = Words { step, shape };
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
        Argument::Chains { proof, chains } => words.chains(*proof, chains),
    }
}

/// `a`, `a and b`, or `a, b and c`.
fn list(items: impl Iterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

fn digit_list(digits: DigitSet, conjunction: &str) -> String {
    list(digits.iter(), conjunction)
}

struct Words<'a> {
    step: &'a Step,
    shape: &'a Shape,
}

impl Words<'_> {
    fn cell(&self, cell: Cell) -> String {
        self.shape.cell_name(cell)
    }

    fn cells(&self, cells: CellSet, conjunction: &str) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), conjunction)
    }

    /// `row 4`, or `rows 4 and 7` for several of one kind.
    fn houses(&self, houses: HouseSet) -> String {
        let houses: Vec<&House> =
            houses.iter().filter_map(|house| self.shape.houses().get(house.get())).collect();
        match houses[..] {
            [first, _, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
                format!("{}s {}", first.kind(), list(houses.iter().map(|h| h.number()), "and"))
            }
            _ => list(houses.iter(), "and"),
        }
    }

    fn statement(&self, Candidate { cell, digit }: Candidate, holds: bool) -> String {
        format!("{} is {}{digit}", self.cell(cell), if holds { "" } else { "not " })
    }

    /// `r1c2 is 3 or 4, or r1c3 is 5`.
    fn cases(&self, candidates: &[Candidate]) -> String {
        let cases = by_cell(candidates)
            .map(|(cell, digits)| format!("{} is {}", self.cell(cell), digit_list(digits, "or")));
        cases.collect::<Vec<_>>().join(", or ")
    }

    /// `r1c2 is 3`, or `remove 3 and 4 from r1c2; 5 from r1c3 and r1c4`.
    fn result(&self) -> String {
        let removed = match &self.step.effect {
            Effect::Place(candidate) => return self.statement(*candidate, true),
            Effect::Remove(removed) => removed,
        };
        let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
        for (cell, digits) in by_cell(removed) {
            match groups.iter_mut().find(|(others, _)| *others == digits) {
                Some((_, cells)) => cells.insert(cell),
                None => groups.push((digits, CellSet::of(cell))),
            }
        }
        let groups = groups.iter().map(|&(digits, cells)| {
            format!("{} from {}", digit_list(digits, "and"), self.cells(cells, "and"))
        });
        format!("remove {}", groups.collect::<Vec<_>>().join("; "))
    }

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

/// The digits of each cell, from candidates that are sorted by cell.
fn by_cell(candidates: &[Candidate]) -> impl Iterator<Item = (Cell, DigitSet)> {
    candidates
        .chunk_by(|a, b| a.cell == b.cell)
        .map(|same| (same[0].cell, same.iter().map(|candidate| candidate.digit).collect()))
}
