//! The small phrases that sentences about a step are made of.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, HouseSet};
use sudoku_press_core::{Cell, DigitSet, House, HouseKind, Shape};

use crate::Step;
use crate::candidate::{Candidate, Effect};

/// `a`, `a and b`, or `a, b and c`.
pub fn list(items: impl Iterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

pub fn digit_list(digits: DigitSet, conjunction: &str) -> String {
    list(digits.iter(), conjunction)
}

pub struct Narrator<'a> {
    pub step: &'a Step,
    pub shape: &'a Shape,
}

impl Narrator<'_> {
    pub fn cell(&self, cell: Cell) -> String {
        self.shape.cell_name(cell)
    }

    pub fn cells(&self, cells: CellSet, conjunction: &str) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), conjunction)
    }

    /// `row 4`, or `rows 4 and 7` for several of one kind.
    pub fn houses(&self, houses: HouseSet) -> String {
        let houses: Vec<&House> =
            houses.iter().filter_map(|house| self.shape.houses().get(house.index())).collect();
        match houses[..] {
            [first, _, ..]
                if houses
                    .iter()
                    .all(|it| (it.kind(), it.grid()) == (first.kind(), first.grid())) =>
            {
                let plural = if first.kind() == HouseKind::Box { "es" } else { "s" };
                let grid = first.grid().map(|grid| format!(" of grid {grid}")).unwrap_or_default();
                let numbers = list(houses.iter().map(|house| house.number()), "and");
                format!("{}{plural} {numbers}{grid}", first.kind())
            }
            _ => list(houses.iter(), "and"),
        }
    }

    pub fn statement(&self, Candidate { cell, digit }: Candidate, holds: bool) -> String {
        format!("{} is {}{digit}", self.cell(cell), if holds { "" } else { "not " })
    }

    /// `r1c2 is 3 or 4, or r1c3 is 5`.
    pub fn cases(&self, candidates: &[Candidate]) -> String {
        let cases = by_cell(candidates)
            .map(|(cell, digits)| format!("{} is {}", self.cell(cell), digit_list(digits, "or")));
        cases.collect::<Vec<_>>().join(", or ")
    }

    /// `r1c2 is 3`, or `remove 3 and 4 from r1c2; 5 from r1c3 and r1c4`.
    pub fn result(&self) -> String {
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
}

/// The digits of each cell, from candidates that are sorted by cell.
fn by_cell(candidates: &[Candidate]) -> impl Iterator<Item = (Cell, DigitSet)> {
    candidates
        .chunk_by(|a, b| a.cell == b.cell)
        .map(|same| (same[0].cell, same.iter().map(|candidate| candidate.digit).collect()))
}
