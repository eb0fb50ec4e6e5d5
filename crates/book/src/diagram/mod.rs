//! The figure of a step: a position with its candidates, the pattern, and what changes.

mod board;
mod clip;
mod cutout;
mod drafting;
mod fit;
mod pencil;
mod scene;

use drafting::Drafting;
use fit::{Gauge, Pencilling};
pub use scene::{Emphasis, Scene};
use sudoku_press_common::Result;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_puzzle::Step;

use crate::geometry::{Length, Rect};
use crate::layout::design::Design;
use crate::layout::lattice::{Lattice, frame_width};
use crate::page::Page;
use crate::teaching::snapshot::Snapshot;

pub struct Diagram {
    snapshot: Snapshot,
    scene: Scene,
}

impl Diagram {
    /// Of `step`, which is the next at `snapshot`.
    pub fn new(snapshot: Snapshot, step: &Step) -> Self {
        Self { scene: Scene::new(&snapshot, step), snapshot }
    }

    /// The least sizes at which it shows a whole grid, and all that its step speaks of.
    pub fn least_sizes(&self, design: &Design) -> [(Length, Length); 2] {
        Gauge::least_sizes(design, &self.snapshot, &self.scene)
    }

    /// Its width and its height. In too little `room` it shows less, but never in smaller type.
    pub fn size(&self, design: &Design, room: Rect) -> (Length, Length) {
        Gauge::best(design, &self.snapshot, &self.scene, room).size()
    }

    /// Whether `room` is too small for all the candidates that it would show.
    pub fn is_sparse(&self, design: &Design, room: Rect) -> bool {
        Gauge::best(design, &self.snapshot, &self.scene, room).pencilling != Pencilling::All
    }

    /// Draws it in an `area` of a size that it gave.
    pub fn draw(&self, design: &Design, page: &mut Page, area: Rect) -> Result<()> {
        let Self { snapshot, scene } = self;
        let (gauge, shape) = (&Gauge::best(design, snapshot, scene, area), snapshot.grid.shape());
        let style = &design.template.solutions;
        let frame = frame_width(shape.kind(), style.thick_line);
        let before = |lines: usize| gauge.cell * lines as f64 + (frame - style.thick_line) / 2.0;
        let whole = Rect::square(
            area.left + gauge.margin.x - before(gauge.cutout.columns.start),
            area.top + gauge.margin.y - before(gauge.cutout.rows.start),
            gauge.cell * shape.tables().canvas.side as f64 + frame,
        );
        let lattice = &Lattice::new(whole, shape, style);
        let drafting = Drafting { design, snapshot, scene, gauge, lattice };
        drafting.board(page)?;
        drafting.pencil(page);
        Ok(())
    }
}

#[cfg(test)]
mod tests;
