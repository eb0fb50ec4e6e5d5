//! What the parts of a board are drawn with.

use std::ops::RangeInclusive;

use sudoku_press_core::internal::Rule;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Constraint, ConstraintKind};

use crate::geometry::Length;
use crate::layout::design::Design;
use crate::layout::lattice::Lattice;
use crate::page::{Ink, Nib};
use crate::symbols::Alphabet;

/// A grid whose board is about to be drawn.
#[derive(Clone, Copy)]
pub struct Easel<'a> {
    pub design: &'a Design,
    pub lattice: &'a Lattice<'a>,
    /// Those of the shape, or none where they are left out.
    pub markings: &'a [Constraint],
    /// The ink of shaded cells.
    pub shade: Ink,
    /// The inks of white dots and of black ones.
    pub dots: [Ink; 2],
    pub least_type: Length,
    pub alphabet: Alphabet,
}

impl<'a> Easel<'a> {
    /// With every marking, as the template has it.
    pub fn new(design: &'a Design, lattice: &'a Lattice<'a>) -> Self {
        Self {
            design,
            lattice,
            markings: lattice.shape.constraints(),
            shade: Ink::Grey(lattice.style.shade.get()),
            dots: [Ink::WHITE, Ink::BLACK],
            least_type: design.template.printer.least_type,
            alphabet: design.symbols.alphabet(lattice.shape.kind()),
        }
    }

    pub(super) fn all(&self, kind: ConstraintKind) -> impl Iterator<Item = &'a Constraint> {
        self.markings.iter().filter(move |marking| marking.kind == kind)
    }

    pub(super) fn has(&self, rule: Rule) -> bool {
        self.lattice.shape.kind().rules().any(|it| it == rule)
    }

    /// A line whose width is a `share` of a cell, or the printer's least.
    pub(super) fn nib(&self, share: f64, ink: Ink) -> Nib {
        let width = (self.lattice.cell * share).max(self.design.template.printer.least_line);
        Nib { width, ink, dashes: None }
    }

    /// A grey that shows on shaded cells: so much `darker` than the shade, or than the usual one.
    pub(super) fn grey(&self, darker: f64) -> Ink {
        Ink::Grey((self.lattice.style.shade.get().max(0.15) + darker).min(1.0))
    }

    /// The smallest of `sizes` that is legible, if any is.
    pub(super) fn type_size(&self, sizes: RangeInclusive<f64>) -> Option<Length> {
        let cell = self.lattice.cell;
        Some((cell * *sizes.start()).max(self.least_type)).filter(|it| it.fits(cell * *sizes.end()))
    }

    /// The width of a disc in the middle of a cell. It keeps within the line of a cage.
    pub(super) fn disc(&self) -> Length {
        self.lattice.cell * if self.has(Rule::Killer) { 0.68 } else { 0.78 }
    }
}
