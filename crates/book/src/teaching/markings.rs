//! The steps for cages, lines and dots in the template's words.

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{CellSet, ConstraintIndex, HouseSet, SumReason, Wide, cage_sums};
use sudoku_press_core::{Cell, ConstraintKind, DigitSet, Variant};
use sudoku_press_puzzle::Technique;
use sudoku_press_puzzle::internal::{Inference, fitting, grounds_of};

use super::snapshot::Snapshot;
use super::teller::Teller;

impl Teller<'_> {
    /// Why the cells of the pattern, less those of `minus`, come to `rest`.
    pub(super) fn sum(self, reason: SumReason<Wide>, minus: CellSet, rest: i32) -> Vec<String> {
        let (words, houses) = (&self.words().markings, reason.houses());
        let side = self.shape.size().get();
        let upshot = match self.step.cells().count() {
            1 => words.last.clone(),
            _ => self.equation(minus, rest),
        };
        let total = (houses.len() * side * (side + 1) / 2) as i32;
        let ground = match reason {
            SumReason::Cage(index) | SumReason::Arrow(index) => {
                let look = self.words().look.fill([&self.marking(index)]);
                return vec![look, upshot];
            }
            SumReason::Inside(_) => match self.caged(houses, |_, outside| outside == 0) {
                0 => words.uncaged.fill([&total]),
                caged => words.inside.fill([&caged, &(total - caged), &total]),
            },
            SumReason::Outside(_) => {
                let caged = self.caged(houses, |_, _| true);
                words.outside.fill([&caged, &(caged - total), &total])
            }
            SumReason::Across(_) => {
                words.across.fill([&self.caged(houses, |inside, outside| outside < inside), &total])
            }
        };
        vec![self.look_at(houses), ground, upshot]
    }

    /// The total of the cages in `houses` that `count`, by their cells inside and outside.
    fn caged(self, houses: HouseSet, count: impl Fn(usize, usize) -> bool) -> i32 {
        let area: CellSet = self.shape.tables().cells_of(houses);
        let cages = cage_sums::<Wide>(self.shape).into_iter().filter(|it| it.cells.meets(area));
        let counted = cages.filter(|it| count((it.cells & area).len(), (it.cells - area).len()));
        counted.map(|cage| cage.total).sum()
    }

    /// The sentence for `R1C1 + R1C2 = 7`, or for `R1C1 = R2C1 + 3`.
    fn equation(self, minus: CellSet, rest: i32) -> String {
        let side = |cells: CellSet, number: i32| {
            let number = (number > 0 || cells.is_empty()).then(|| number.to_string());
            Vec::from_iter(cells.iter().map(|cell| self.cell(cell)).chain(number)).join("\u{a0}+ ")
        };
        let plus = grounds_of(self.step).0.cells - minus;
        let sides = match plus.is_empty() {
            true => [side(minus, 0), (-rest).to_string()],
            false => [side(plus, -rest), side(minus, rest)],
        };
        self.words().markings.equation.fill([&sides.join("\u{a0}=\u{a0}")])
    }

    /// What follows where the cells of the pattern come to `rest`.
    pub(super) fn inference(
        self,
        snapshot: &Snapshot,
        rest: i32,
        inference: Inference,
    ) -> Vec<String> {
        let (words, digits) = (&self.words().markings, self.step.digits());
        let ways = |bits| {
            let way =
                |it: DigitSet| Vec::from_iter(it.iter().map(|it| it.get().to_string())).join("+");
            words.ways.fill([&self.any(fitting(self.step.cells().count(), rest, bits).map(way))])
        };
        let is_sole = self.step.technique() == Technique::SoleCombination;
        match inference {
            Inference::Last => Vec::new(),
            Inference::Fits { fitting } if is_sole && self.step.placement().is_none() => {
                vec![ways(fitting), words.used_up.clone()]
            }
            Inference::Fits { fitting } => vec![ways(fitting), self.what_fits()],
            Inference::Needs { fitting } => {
                vec![ways(fitting), self.one_of(self.places(snapshot, digits), digits)]
            }
            Inference::Holds { house, fitting } => {
                let house = self.houses(HouseSet::of(house));
                vec![words.needed.fill([&self.digits(digits), &house]), ways(fitting)]
            }
            Inference::Clashes { rival, is_cage, fitting } => {
                let clash = if is_cage { &words.clash_cage } else { &words.clash_cell };
                vec![ways(fitting), clash.fill([&self.cell(rival)])]
            }
            Inference::Loose => vec![self.what_fits()],
        }
    }

    fn what_fits(self) -> String {
        let words = &self.words().markings;
        let placed = self.step.placement();
        placed.map_or(words.unused.clone(), |it| words.forced.fill([&self.cell(it.cell)]))
    }

    pub(super) fn line(self, index: ConstraintIndex) -> Vec<String> {
        let variant = match self.shape.constraints()[usize::from(index)].kind {
            ConstraintKind::Greater => Variant::GreaterThan,
            ConstraintKind::Arrow => Variant::Arrow,
            _ => Variant::Thermo,
        };
        let reason = match self.step.technique() {
            Technique::LineBounds => self.words().markings.bounds.clone(),
            _ => self.what_fits(),
        };
        let look = self.words().look.fill([&self.marking(index)]);
        vec![look, self.design.rule_of(variant, self.shape.kind()), reason]
    }

    pub(super) fn pair(self, from: Cell, marking: Option<ConstraintIndex>) -> Vec<String> {
        let (words, both) = (&self.words().markings, self.cells(self.step.cells().collect()));
        let marking = marking.map(|index| &self.shape.constraints()[usize::from(index)]);
        let mut sentences = match marking.map(|it| (it.kind, it.value)) {
            Some((_, Some(sum))) => vec![words.total.fill([&both, &sum])],
            Some((ConstraintKind::Double, _)) => vec![words.double.fill([&both])],
            Some(_) => vec![words.differ.fill([&both])],
            None => {
                let denials = [
                    (ConstraintKind::Consecutive, &words.not_differ),
                    (ConstraintKind::Double, &words.not_double),
                    (ConstraintKind::Sum, &words.not_total),
                ];
                let is_denied =
                    |kind| self.shape.kind().rules().any(|it| it.denied().contains(&kind));
                denials.iter().filter(|it| is_denied(it.0)).map(|it| it.1.fill([&both])).collect()
            }
        };
        sentences.push(match self.step.placement() {
            Some(_) => words.partner.fill([&self.cell(from), &self.digits(self.step.digits())]),
            None => self.can_only_be(from, self.step.digits()),
        });
        sentences
    }
}
