//! What the names of variants mean.
//!
//! Code that treats variants differently asks a question here, or matches on [`Layout`] and
//! [`Rule`] without a wildcard. A new one then does not compile until it has answered everywhere.

use crate::constraint::ConstraintKind;

/// How the cells lie, and which of them form blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One grid of boxes.
    Classic,
    /// One grid of regions, which differ from puzzle to puzzle.
    Jigsaw,
    /// Grids of boxes with these top rows and left columns, in reading order.
    Overlapping(&'static [(u8, u8)]),
}

/// A rule that holds besides those of rows, columns and blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Both long diagonals are houses.
    Diagonal,
    /// Four windows are houses.
    Windoku,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// Neighbours never differ by 1.
    NonConsecutive,
    /// Cages.
    Killer,
    /// Odd and even cells.
    OddEven,
    /// Signs between neighbours.
    GreaterThan,
    /// Thermometers.
    Thermo,
    /// Arrows.
    Arrow,
    /// Dots or letters between neighbours.
    Pairs(PairRule, Shown),
}

/// Which neighbours get a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairRule {
    /// Those that differ by 1.
    Consecutive,
    /// Those too of which one is twice the other.
    Kropki,
    /// Those that add up to 5 or 10.
    Xv,
}

/// How many of the neighbours that could be marked are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// All, so that a missing mark says something.
    All,
    /// Any number.
    Some,
}

/// The ways to rename the digits that keep a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relabelling {
    /// The digits whose values are equal modulo this may change places, if there is one.
    pub modulus: Option<u8>,
    /// Whether the highest may become the lowest, and so on down, with the markings turned to suit.
    pub can_reverse: bool,
}

impl Relabelling {
    /// Every way.
    pub const ANY: Self = Self { modulus: Some(1), can_reverse: true };

    /// The ways that both allow.
    pub fn and(self, other: Self) -> Self {
        let modulus = self.modulus.zip(other.modulus).map(|(one, other)| one.max(other));
        Self { modulus, can_reverse: self.can_reverse && other.can_reverse }
    }
}

impl Rule {
    /// The sorts of constraint in which a puzzle shows it.
    pub const fn markings(self) -> &'static [ConstraintKind] {
        use ConstraintKind::*;
        match self {
            Self::Diagonal | Self::Windoku => &[],
            Self::AntiKnight | Self::AntiKing | Self::NonConsecutive => &[],
            Self::Killer => &[Cage],
            Self::OddEven => &[Odd, Even],
            Self::GreaterThan => &[Greater],
            Self::Thermo => &[Thermo],
            Self::Arrow => &[Arrow],
            Self::Pairs(PairRule::Consecutive, _) => &[Consecutive],
            Self::Pairs(PairRule::Kropki, _) => &[Consecutive, Double],
            Self::Pairs(PairRule::Xv, _) => &[Sum],
        }
    }

    /// Whether each puzzle has markings of its own for it.
    pub const fn is_marked(self) -> bool {
        !self.markings().is_empty()
    }

    /// Whether it only adds houses.
    pub const fn is_of_houses(self) -> bool {
        matches!(self, Self::Diagonal | Self::Windoku)
    }

    /// The steps, in rows down and columns right, between the cells that it makes differ.
    pub const fn moves(self) -> &'static [(isize, isize)] {
        match self {
            Self::AntiKnight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::AntiKing => &[(0, 1), (1, -1), (1, 0), (1, 1)],
            Self::Diagonal | Self::Windoku | Self::NonConsecutive | Self::Pairs(..) => &[],
            Self::Killer | Self::OddEven | Self::GreaterThan | Self::Thermo | Self::Arrow => &[],
        }
    }

    /// The marks whose condition neighbours without a mark must fail.
    pub const fn denied(self) -> &'static [ConstraintKind] {
        match self {
            Self::NonConsecutive => &[ConstraintKind::Consecutive],
            Self::Pairs(_, Shown::All) => self.markings(),
            Self::Pairs(_, Shown::Some) | Self::Diagonal | Self::Windoku => &[],
            Self::AntiKnight | Self::AntiKing | Self::Killer | Self::OddEven => &[],
            Self::GreaterThan | Self::Thermo | Self::Arrow => &[],
        }
    }

    /// How digits may be renamed under it.
    pub const fn relabelling(self) -> Relabelling {
        let (modulus, can_reverse) = match self {
            Self::Diagonal | Self::Windoku | Self::AntiKnight | Self::AntiKing => (Some(1), true),
            Self::OddEven => (Some(2), true),
            Self::NonConsecutive | Self::Killer | Self::GreaterThan | Self::Thermo => (None, true),
            Self::Pairs(PairRule::Consecutive, _) => (None, true),
            Self::Arrow | Self::Pairs(PairRule::Kropki | PairRule::Xv, _) => (None, false),
        };
        Relabelling { modulus, can_reverse }
    }
}
