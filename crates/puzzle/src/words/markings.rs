//! The steps for cages, lines, dots and moves in English.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{
    CellSet, ConstraintIndex, HouseSet, Rule, SumReason, Wide, cage_sums, constraint_name,
};
use sudoku_press_core::{Cell, Constraint, ConstraintKind, DigitSet};

use super::phrases::{Narrator, digit_list, list};
use crate::board::markings::fitting;
use crate::step::{Inference, Pattern};
use crate::{Candidate, Technique};

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Narrator<'_> {
    fn constraint(&self, index: ConstraintIndex) -> Option<&Constraint> {
        self.shape.constraints().get(usize::from(index))
    }

    fn marking(&self, index: ConstraintIndex) -> String {
        self.constraint(index).map(|it| constraint_name(self.shape, it)).unwrap_or_default()
    }

    pub(super) fn sum(
        &self,
        reason: SumReason<Wide>,
        minus: CellSet,
        rest: i32,
        inference: Inference,
    ) -> String {
        let Pattern { cells, digits, .. } = self.step.pattern;
        let (ground, result) = (self.ground(reason, rest), self.result());
        let sum = format!("{ground} {}", self.equation(cells - minus, minus, rest));
        let ways = |bits| {
            let way =
                |digits: DigitSet| Vec::from_iter(digits.iter().map(|it| it.to_string())).join("+");
            let ways = list(fitting(cells.len(), rest, bits).map(way), "or");
            if ways.is_empty() { "nothing".to_owned() } else { ways }
        };
        let digit = digit_list(digits, "and");
        match inference {
            Inference::Last => format!("{ground} {result}."),
            Inference::Fits { fitting } if self.step.placement().is_some() => format!(
                "{sum}. Only {} fits there, and with the digits that those cells see, {result}.",
                ways(fitting)
            ),
            Inference::Fits { fitting } if self.step.technique == Technique::SoleCombination => {
                format!(
                    "{sum}. Only {} fits there, so they hold those digits, and no cell that sees them all does: {result}.",
                    ways(fitting)
                )
            }
            Inference::Fits { fitting } => {
                format!(
                    "{sum}. Their candidates allow only {}, and only in some orders: {result}.",
                    ways(fitting)
                )
            }
            Inference::Needs { fitting } => format!(
                "{sum}. Only {} fits there, so one of them is {digit}, and a cell that sees all its \
                 places is not: {result}.",
                ways(fitting)
            ),
            Inference::Holds { house, fitting } => format!(
                "{sum}. The {digit} of {} must be one of them, which leaves {}: {result}.",
                self.houses(HouseSet::of(house)),
                ways(fitting)
            ),
            Inference::Clashes { rival, is_cage, fitting } => format!(
                "{sum}. Any way but {} would leave nothing for {}{}: {result}.",
                ways(fitting),
                if is_cage { "the cage of " } else { "" },
                self.cell(rival)
            ),
            Inference::Loose => {
                format!("{sum}. Some candidates have no others to make that with: {result}.")
            }
        }
    }

    /// Why a sum holds that leaves `rest` to its empty cells, as the start of a sentence.
    fn ground(&self, reason: SumReason<Wide>, rest: i32) -> String {
        let (houses, side) = (reason.houses(), self.shape.size().get());
        let total = (houses.len() * side * (side + 1) / 2) as i32;
        let verb = if houses.len() == 1 { "adds" } else { "add" };
        let whole = format!("{} {verb} up to {total}", capitalised(&self.houses(houses)));
        let after = |filled: i32| match filled {
            0 => "So".to_owned(),
            _ => format!("With {filled} of that filled in,"),
        };
        match reason {
            SumReason::Cage(index) => format!("To complete {},", self.marking(index)),
            SumReason::Arrow(index) => {
                format!("For {} to add up to its circle,", self.marking(index))
            }
            SumReason::Inside(_) => match self.cages(houses, |_, outside| outside == 0) {
                (0, _) => format!("{whole}. {}", after(total - rest)),
                (caged, sums) => format!(
                    "{whole}. The cages wholly inside have {sums}, which leaves {}. {}",
                    total - caged,
                    after(total - caged - rest)
                ),
            },
            SumReason::Outside(_) => {
                let (caged, sums) = self.cages(houses, |_, _| true);
                let outside = caged - total;
                format!(
                    "{whole}. The cages there have {sums}, so {outside} lies outside. {}",
                    after(outside - rest)
                )
            }
            SumReason::Across(_) => {
                let (caged, sums) = self.cages(houses, |inside, outside| outside < inside);
                let gap = match total - caged {
                    0 => "as much as".to_owned(),
                    gap @ 1.. => format!("{gap} more than"),
                    gap => format!("{} less than", -gap),
                };
                let so = if total - caged == rest { "So" } else { "With the digits filled in," };
                format!(
                    "{whole}. The cages that lie wholly or mostly inside have {sums}, so the other \
                     cells inside come to {gap} those cages' cells outside. {so}"
                )
            }
        }
    }

    /// The total of the cages in `houses` that `count`, by their cells inside and outside. With it
    /// comes its working, such as `14 + 15 = 29`.
    fn cages(&self, houses: HouseSet, count: impl Fn(usize, usize) -> bool) -> (i32, String) {
        let tables = self.shape.tables();
        let area = houses.iter().filter_map(|house| tables.cells_in.get(house.index()));
        let area = area.fold(CellSet::EMPTY, |all, &cells| all | cells);
        let mut cages = cage_sums::<Wide>(self.shape);
        cages.retain(|it| {
            it.cells.meets(area) && count((it.cells & area).len(), (it.cells - area).len())
        });
        let total = cages.iter().map(|cage| cage.total).sum();
        let terms = Vec::from_iter(cages.iter().map(|cage| cage.total.to_string())).join(" + ");
        (total, if cages.len() == 1 { terms } else { format!("{terms} = {total}") })
    }

    /// `r1c1 + r1c2 = 7`, or `r1c1 = r2c1 + 3`.
    fn equation(&self, plus: CellSet, minus: CellSet, total: i32) -> String {
        let side = |cells: CellSet, number: i32| {
            let number = (number > 0 || cells.is_empty()).then(|| number.to_string());
            Vec::from_iter(cells.iter().map(|cell| self.cell(cell)).chain(number)).join(" + ")
        };
        match plus.is_empty() {
            true => format!("{} = {}", side(minus, 0), -total),
            false => format!("{} = {}", side(plus, -total), side(minus, total)),
        }
    }

    pub(super) fn line(&self, index: ConstraintIndex) -> String {
        let (rule, reason) = match self.constraint(index) {
            Some(Constraint { kind: ConstraintKind::Greater, cells, .. }) => (
                format!("{} is greater than {}", self.cell(cells[0]), self.cell(cells[1])),
                "The first needs a smaller candidate in the second, and the second a larger one in the first",
            ),
            Some(Constraint { kind: ConstraintKind::Arrow, .. }) => (
                format!("{} adds up to its circle", capitalised(&self.marking(index))),
                "Some candidates have no others to make that sum with",
            ),
            _ => (
                format!("The digits rise along {}", self.marking(index)),
                "Each cell needs a smaller candidate before it, and a larger one after it",
            ),
        };
        let reason = match self.step.technique {
            Technique::LineBounds => "Some digits are too high or too low for that",
            _ => reason,
        };
        format!("{rule}. {reason}: {}.", self.result())
    }

    pub(super) fn pair(&self, from: Cell, marking: Option<ConstraintIndex>) -> String {
        let Pattern { cells, digits, .. } = self.step.pattern;
        let (both, result) = (self.cells(cells, "and"), self.result());
        let known = format!("{} is {}", self.cell(from), digit_list(digits, "or"));
        let rule = match marking.and_then(|index| self.constraint(index)) {
            Some(Constraint { value: Some(sum), .. }) => format!("{both} add up to {sum}"),
            Some(Constraint { kind: ConstraintKind::Double, .. }) => {
                format!("Of {both}, one is twice the other")
            }
            Some(_) => format!("{both} differ by 1"),
            None => format!("{both} {}", self.denial()),
        };
        match self.step.placement() {
            Some(_) => format!("{rule}, and {known}. That leaves one digit: {result}."),
            None => format!("{rule}, and {known}: {result}."),
        }
    }

    /// What two neighbours without a mark may not do.
    fn denial(&self) -> String {
        let denied = |kind| self.shape.kind().rules().any(|rule| rule.denied().contains(&kind));
        let ways = [
            (ConstraintKind::Consecutive, "differ by 1"),
            (ConstraintKind::Double, "be a digit and its double"),
            (ConstraintKind::Sum, "add up to 5 or 10"),
        ];
        let ways = list(ways.into_iter().filter(|it| denied(it.0)).map(|it| it.1), "or");
        match self.shape.kind().rules().any(|rule| matches!(rule, Rule::Pairs(..))) {
            true => format!("may not {ways} without a mark"),
            false => format!("may not {ways}"),
        }
    }

    pub(super) fn sight(&self) -> String {
        let Pattern { cells, digits, houses } = self.step.pattern;
        let how = match self.step.technique {
            Technique::KnightElimination => {
                "A cell that sees them all, counting knight's moves, cannot hold it"
            }
            Technique::KingElimination => {
                "A cell that sees them all, counting king's moves, cannot hold it"
            }
            Technique::CageOverlap => {
                "A cell that sees them all, counting its cage, cannot hold it"
            }
            _ => {
                "Some candidates would clash with it in each of those, as a neighbour or in a house"
            }
        };
        let (house, digit) = (self.houses(houses), digit_list(digits, "and"));
        format!(
            "In {house}, {digit} fits only in {}. {how}: {}.",
            self.cells(cells, "or"),
            self.result()
        )
    }

    /// What keeps two candidates of different cells apart, besides houses.
    pub(super) fn bond(&self, one: Candidate, other: Candidate) -> String {
        let (tables, cells) = (self.shape.tables(), [one.cell, other.cell]);
        let step = tables.canvas.offset(one.cell.min(other.cell), one.cell.max(other.cell));
        let moved = self.shape.kind().rules().find(|rule| rule.moves().contains(&step));
        let mut ties = tables.primitives.ties_from(one.cell).iter();
        let tie =
            ties.find(|tie| tie.to == other.cell && !tie.partners(one.digit).contains(other.digit));
        let is_sum =
            |it: &&Constraint| matches!(it.kind, ConstraintKind::Cage | ConstraintKind::Arrow);
        let sums = self.shape.constraints().iter().filter(is_sum);
        let sums = sums.filter(|it| cells.iter().all(|cell| it.cells.contains(cell)));
        match (moved.filter(|_| one.digit == other.digit), tie.map(|tie| tie.source)) {
            (Some(Rule::AntiKnight), _) => "a knight's move away".to_owned(),
            (Some(_), _) => "a king's move away".to_owned(),
            (None, Some(Some(index))) => self.marking(index),
            (None, Some(None)) => format!("neighbours {}", self.denial()),
            (None, None) => list(sums.map(|it| constraint_name(self.shape, it)), "with"),
        }
    }
}
