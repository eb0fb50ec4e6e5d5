//! All that a grid shows besides its digits: shading, lines and markings.
//!
//! Sizes are shares of a cell, unless they are said to be in ems.

mod border;
mod cages;
mod cells;
mod easel;
mod edges;
mod houses;
mod lines;
#[cfg(test)]
mod tests;

pub use easel::Easel;
use sudoku_press_common::Result;
use sudoku_press_core::Kind;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{PairRule, Rule};

use crate::geometry::Length;
use crate::layout::lattice::Lattice;
use crate::page::Page;

/// The largest type size of a digit.
pub const LARGEST_DIGIT: f64 = 0.85;

/// What a rule's markings ask of the type in a grid.
struct Lettering {
    /// The largest size of a digit that keeps clear of them.
    digit: f64,
    /// The largest size of their own characters, or else of a digit.
    smallest: f64,
}

impl Lettering {
    const UNMARKED: Self = Self::around(LARGEST_DIGIT);

    const fn around(digit: f64) -> Self {
        Self { digit, smallest: digit }
    }

    fn of(rule: Rule) -> Self {
        match rule {
            Rule::Diagonal | Rule::Windoku => Self::UNMARKED,
            Rule::AntiKnight | Rule::AntiKing | Rule::NonConsecutive => Self::UNMARKED,
            Rule::OddEven | Rule::GreaterThan | Rule::Thermo | Rule::Arrow => Self::around(0.66),
            Rule::Pairs(PairRule::Consecutive | PairRule::Kropki, _) => Self::around(0.66),
            Rule::Pairs(PairRule::Xv, _) => Self { digit: 0.62, smallest: *edges::LETTER.end() },
            Rule::Killer => Self { digit: 0.54, smallest: *cages::SUM.end() },
        }
    }
}

/// The largest type size of a digit among the markings of `kind`, if it has any.
pub fn largest_digit_among_markings(kind: Kind) -> Option<f64> {
    kind.rules().filter(|rule| rule.is_marked()).map(|it| Lettering::of(it).digit).reduce(f64::min)
}

/// The size to which the smallest type in a grid of `kind` can be raised.
pub fn room_for_type(kind: Kind) -> f64 {
    let sizes = kind.rules().map(|rule| Lettering::of(rule).smallest);
    sizes.fold(Lettering::UNMARKED.smallest, f64::min)
}

impl<'a> Easel<'a> {
    /// The cells in whose middles digits of `size` stand.
    pub fn places_of_digits(&self, size: Length) -> Lattice<'a> {
        self.lattice.lowered(cages::drop_of_digits(self, size))
    }

    /// Draws from the bottom layer up, so that nothing hides a line, a sum or a dot.
    pub fn draw(&self, page: &mut Page) -> Result<()> {
        houses::shade(self, page);
        lines::thermometers(self, page);
        cells::parities(self, page);
        houses::diagonals(self, page);
        lines::arrows(self, page);
        let sums = cages::outlines(self, page)?;
        self.lattice.lines(page);
        edges::marks(self, page)?;
        page.marks.extend(sums.marks);
        Ok(())
    }
}
