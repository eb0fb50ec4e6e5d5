//! What the parts of a figure are drawn with.

use sudoku_press_core::Cell;
use sudoku_press_puzzle::Candidate;

use super::fit::Gauge;
use super::scene::Scene;
use crate::geometry::{Length, Point};
use crate::layout::design::Design;
use crate::layout::lattice::Lattice;
use crate::page::{Ink, Nib};
use crate::teaching::snapshot::Snapshot;

/// A figure that has its place on a page.
#[derive(Clone, Copy)]
pub struct Drafting<'a> {
    pub design: &'a Design,
    pub snapshot: &'a Snapshot,
    pub scene: &'a Scene,
    pub gauge: &'a Gauge,
    /// Of the whole grid, which may reach beyond the figure.
    pub lattice: &'a Lattice<'a>,
}

impl Drafting<'_> {
    pub fn shows(&self, cell: Cell) -> bool {
        self.gauge.cutout.holds(cell, self.lattice.shape)
    }

    /// The middle of a candidate.
    pub fn spot(&self, Candidate { cell, digit }: Candidate) -> Point {
        let shown = self.gauge.shown(self.snapshot, self.scene, cell);
        self.lattice.centre(cell) + self.gauge.offset(digit, shown)
    }

    /// A line of this `width`, or of the printer's least.
    pub fn nib(&self, width: Length, ink: Ink) -> Nib {
        Nib { width: width.max(self.design.template.printer.least_line), ink, dashes: None }
    }
}
