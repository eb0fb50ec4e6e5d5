//! Pencil marks and the rules of chains, kept in the plainest way.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_press_core::internal::prelude::*;
use sudoku_press_puzzle::{
    Candidate, Cause, Cell, Chain, Grid, House, HouseKind, Link, Shape, Technique,
};

use crate::conflicts::{clash, is_barred, share_sum};

/// That a cell holds a digit, or that it does not.
pub type Statement = (Candidate, bool);

pub struct Marks<'a> {
    shape: &'a Shape,
    /// The candidates of the empty cells.
    pub open: BTreeSet<Candidate>,
}

impl<'a> Marks<'a> {
    pub fn of(puzzle: &'a Grid) -> Self {
        let shape = puzzle.shape();
        let all = |cell| shape.size().digits().iter().map(move |digit| Candidate { cell, digit });
        let mut marks = Self { shape, open: shape.cells().flat_map(all).collect() };
        marks.open.retain(|&mark| !is_barred(shape, mark));
        puzzle.clues().for_each(|(cell, digit)| marks.place(Candidate { cell, digit }));
        marks
    }

    pub fn place(&mut self, placed: Candidate) {
        for digit in self.shape.size().digits().iter() {
            self.open.remove(&Candidate { digit, ..placed });
        }
        for &cell in self.shape.houses_of(placed.cell).flat_map(|house| house.cells()) {
            self.open.remove(&Candidate { cell, ..placed });
        }
        if !self.shape.kind().is_of_houses() {
            self.open.retain(|&mark| !clash(self.shape, placed, mark));
        }
    }

    /// Requires that each link follows from its reasons by the rule that it names.
    /// `all` are the chains of its step.
    pub fn check(&self, chain: &Chain, all: &[Chain]) {
        for (position, link) in chain.links().iter().enumerate() {
            let own = link.candidate();
            assert!(self.open.contains(&own));
            let reasons = link.reasons().iter().map(|&reason| &chain.links()[..position][reason]);
            let reasons: BTreeSet<_> =
                reasons.map(|link| (link.candidate(), link.holds())).collect();
            let rivals = self.open.iter().filter(|&&other| match link.house(self.shape) {
                _ if other == own => false,
                Some(house) => other.digit == own.digit && house.cells().contains(&other.cell),
                None => other.cell == own.cell,
            });
            let rivals: BTreeSet<_> = rivals.map(|&rival| (rival, !link.holds())).collect();
            let (holds, in_house) = (link.holds(), link.house(self.shape).is_some());
            let follows = match link.cause() {
                Cause::Assumption => position == 0 && reasons.is_empty(),
                Cause::LastCandidate => holds && !in_house && reasons == rivals,
                Cause::LastPlace => holds && in_house && reasons == rivals,
                Cause::CellTaken | Cause::DigitTaken => {
                    let is_named = in_house == (link.cause() == Cause::DigitTaken);
                    is_named && !holds && reasons.len() == 1 && reasons.is_subset(&rivals)
                }
                // That a sum forbids it is left to the check against the solution.
                Cause::Marking => {
                    let forbids = |&(other, holds): &(Candidate, bool)| {
                        holds
                            && (clash(self.shape, own, other)
                                || share_sum(self.shape, [own.cell, other.cell]))
                    };
                    !holds && reasons.len() == 1 && reasons.iter().all(forbids)
                }
                Cause::Pattern(
                    Technique::CageCombinations | Technique::LineFit | Technique::InnieOutieSet,
                ) => !holds && !reasons.is_empty() && reasons.iter().all(|(_, holds)| !holds),
                Cause::Pattern(_) if !link.inner_chains().is_empty() => {
                    let mut left = Marks { shape: self.shape, open: self.open.clone() };
                    reasons.iter().for_each(|(erased, _)| assert!(left.open.remove(erased)));
                    let inner = &all[link.inner_chains()];
                    inner.iter().for_each(|chain| left.check(chain, all));
                    !holds && reasons.iter().all(|it| !it.1) && left.proves(inner, (own, false))
                }
                Cause::Pattern(technique) => {
                    let erased = reasons.iter().map(|&(erased, _)| erased).collect();
                    !holds
                        && reasons.iter().all(|(_, holds)| !holds)
                        && self.has_pattern(technique, link.house(self.shape), &erased, own)
                }
                other => panic!("{other:?} is not checked"),
            };
            assert!(follows, "link {position} of {chain:?}");
        }
    }

    /// Whether `chains`, whose links are sound, leave no way around `goal`.
    pub fn proves(&self, chains: &[Chain], goal: Statement) -> bool {
        let statement = |link: &Link| (link.candidate(), link.holds());
        let gives_goal = |&(mark, holds): &Statement| {
            (mark, holds) == goal || holds && !goal.1 && self.are_rivals(mark, goal.0)
        };
        let mut cases = BTreeMap::<Statement, BTreeSet<Statement>>::new();
        for links in chains.iter().map(Chain::links) {
            cases.entry(statement(&links[0])).or_default().extend(links.iter().map(statement));
        }
        // A case is closed once it has the goal, or a statement and its opposite.
        let is_closed = |case: Statement| {
            let follows = cases.get(&case).cloned().unwrap_or([case].into());
            follows.iter().any(|it| gives_goal(it) || follows.contains(&(it.0, !it.1)))
        };
        let all_closed = |is_case: &dyn Fn(&Candidate) -> bool| {
            self.open.iter().filter(|it| is_case(it)).all(|&it| is_closed((it, true)))
        };
        let by_cases = cases.keys().any(|&(start, _)| {
            let in_house = |house: &House| {
                all_closed(&|it| it.digit == start.digit && house.cells().contains(&it.cell))
            };
            is_closed((start, true)) && is_closed((start, false))
                || all_closed(&|it| it.cell == start.cell)
                || self.shape.houses_of(start.cell).any(in_house)
        });
        // In a loop each statement leads to every other, so one of two opposite ones is a digit.
        let by_loop = chains.iter().map(Chain::links).any(|links| {
            let is_path = (1..links.len()).all(|at| links[at].reasons() == [at - 1]);
            let is_loop = is_path && links.first().map(statement) == links.last().map(statement);
            let sees = |holds| {
                links.iter().any(|it| it.holds() == holds && gives_goal(&(it.candidate(), true)))
            };
            is_loop && sees(true) && sees(false)
        });
        by_cases || by_loop
    }

    fn are_rivals(&self, one: Candidate, other: Candidate) -> bool {
        let share_house =
            || self.shape.houses_of(one.cell).any(|it| it.cells().contains(&other.cell));
        one != other && (one.cell == other.cell || one.digit == other.digit && share_house())
    }

    /// Whether a pattern of `technique` removes `own`, once the `erased` candidates are gone.
    fn has_pattern(
        &self,
        technique: Technique,
        house: Option<&House>,
        erased: &BTreeSet<Candidate>,
        own: Candidate,
    ) -> bool {
        let left = |house: &House| -> Vec<Candidate> {
            self.open
                .difference(erased)
                .filter(|it| house.cells().contains(&it.cell))
                .copied()
                .collect()
        };
        let places = |house: &House, digit| -> BTreeSet<Cell> {
            left(house).iter().filter(|it| it.digit == digit).map(|it| it.cell).collect()
        };
        let digits = |house: &House, cell| -> BTreeSet<_> {
            left(house).iter().filter(|it| it.cell == cell).map(|it| it.digit).collect()
        };
        let all = self.shape.size().digits();
        match (technique, house) {
            (Technique::Pointing | Technique::Claiming, Some(base)) => {
                let covers = |it: &House| places(base, own.digit).is_subset(&places(it, own.digit));
                !base.cells().contains(&own.cell) && self.shape.houses_of(own.cell).any(covers)
            }
            (Technique::HiddenPair, Some(house)) => all.iter().any(|digit| {
                let cells = places(house, digit);
                let pair = all.iter().filter(|&it| it != own.digit && places(house, it) == cells);
                cells.len() == 2 && cells.contains(&own.cell) && pair.count() >= 2
            }),
            (Technique::NakedPair, Some(house)) => house.cells().iter().any(|&cell| {
                let pair = digits(house, cell);
                let cells =
                    house.cells().iter().filter(|&&it| it != own.cell && digits(house, it) == pair);
                pair.len() == 2 && pair.contains(&own.digit) && cells.count() >= 2
            }),
            (Technique::XWing, None) => [
                (HouseKind::Row, Shape::column as fn(&Shape, Cell) -> usize),
                (HouseKind::Column, Shape::row),
            ]
            .into_iter()
            .any(|(kind, across)| {
                let lines = self
                    .shape
                    .houses()
                    .iter()
                    .filter(|it| it.kind() == kind && !it.cells().contains(&own.cell));
                let crossings = |line| {
                    places(line, own.digit).iter().map(|&it| across(self.shape, it)).collect()
                };
                let mut pairs: Vec<Vec<usize>> = lines.map(crossings).collect();
                pairs
                    .retain(|pair| pair.len() == 2 && pair.contains(&across(self.shape, own.cell)));
                pairs.iter().collect::<BTreeSet<_>>().len() < pairs.len()
            }),
            _ => false,
        }
    }
}
