//! Sums: those of cages and arrows, and those that follow from the rule of 45.

pub mod combined;
pub mod derived;
pub mod distinct;

use crate::constraint::ConstraintKind;
use crate::shape::primitives::{ConstraintIndex, MOST_ADDENDS};
use crate::width::{CellSet, HouseSet, Width};
use crate::{Constraint, Shape};

/// Cells whose digits, less those of some others, come to a known total.
#[derive(Clone, Copy, Debug)]
pub struct Sum<W: Width> {
    /// All its cells.
    pub cells: CellSet<W>,
    /// Those of them that are taken away.
    pub minus: CellSet<W>,
    /// What is left.
    pub total: i32,
    /// Why.
    pub reason: SumReason<W>,
}

/// Why a [`Sum`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SumReason<W: Width> {
    /// It is a cage.
    Cage(ConstraintIndex),
    /// It is an arrow, whose circle is taken away.
    Arrow(ConstraintIndex),
    /// It is what these houses have besides the cages that lie wholly in them.
    Inside(HouseSet<W>),
    /// It is what the cages that cover these houses have outside them.
    Outside(HouseSet<W>),
    /// Some of the cages across the edge of these houses count by their parts inside, and the
    /// others, which are taken away, by their parts outside.
    Across(HouseSet<W>),
}

impl<W: Width> SumReason<W> {
    /// The houses that it is derived from, if any.
    pub fn houses(self) -> HouseSet<W> {
        match self {
            Self::Cage(_) | Self::Arrow(_) => HouseSet::EMPTY,
            Self::Inside(houses) | Self::Outside(houses) | Self::Across(houses) => houses,
        }
    }

    /// The same in the widest sets.
    pub fn widened(self) -> SumReason<crate::width::Wide> {
        match self {
            Self::Cage(index) => SumReason::Cage(index),
            Self::Arrow(index) => SumReason::Arrow(index),
            Self::Inside(houses) => SumReason::Inside(houses.resize()),
            Self::Outside(houses) => SumReason::Outside(houses.resize()),
            Self::Across(houses) => SumReason::Across(houses.resize()),
        }
    }
}

/// The cages of `shape` that have a sum.
pub fn cage_sums<W: Width>(shape: &Shape) -> Vec<Sum<W>> {
    stated(shape, ConstraintKind::Cage, |index, Constraint { cells, value, .. }| {
        let (total, reason) = ((*value)?.into(), SumReason::Cage(index));
        let sum =
            Sum { cells: cells.iter().copied().collect(), minus: CellSet::EMPTY, total, reason };
        (cells.len() <= MOST_ADDENDS).then_some(sum)
    })
}

/// What cages that cover all of `shape` add up to and what they must, if those differ.
pub fn wrong_total(shape: &Shape) -> Option<(usize, usize)> {
    let cages = shape.constraints().iter().filter(|it| it.kind == ConstraintKind::Cage);
    let sums = cages.filter_map(|cage| Some((cage.cells.len(), usize::from(cage.value?))));
    let (cells, stated) = sums.fold((0, 0), |all, own| (all.0 + own.0, all.1 + own.1));
    let total = cells * (shape.size().get() + 1) / 2;
    (cells == shape.cells().len() && stated != total).then_some((stated, total))
}

/// The arrows of `shape`.
pub fn arrow_sums<W: Width>(shape: &Shape) -> Vec<Sum<W>> {
    stated(shape, ConstraintKind::Arrow, |index, Constraint { cells, .. }| {
        let (minus, reason) = (CellSet::of(cells[0]), SumReason::Arrow(index));
        let sum = Sum { cells: cells.iter().copied().collect(), minus, total: 0, reason };
        (cells.len() <= MOST_ADDENDS + 1).then_some(sum)
    })
}

fn stated<W: Width>(
    shape: &Shape,
    kind: ConstraintKind,
    sum: impl Fn(ConstraintIndex, &Constraint) -> Option<Sum<W>>,
) -> Vec<Sum<W>> {
    let own = (0..).zip(shape.constraints()).filter(|(_, it)| it.kind == kind);
    own.filter_map(|(index, constraint)| sum(index, constraint)).collect()
}
