//! A step among text: its figure, and the sentences that walk through that.

use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_puzzle::Step;

use super::block::{Block, Illustration, Paragraph};
use crate::diagram::Diagram;
use crate::geometry::{Length, Rect};
use crate::layout::design::Design;
use crate::layout::frame::flow_body;
use crate::page::{Folio, Page};
use crate::teaching::stage::Stage;
use crate::teaching::teller::Teller;

/// A figure that needs no more than this share of the column has its sentences beside it.
const MOST_BESIDE: f64 = 0.64;
/// The share of a page's height that a figure leaves to its words, where it can.
const MOST_HEIGHT: f64 = 0.8;

/// The figure of `step` at `stage`, and its walk. `name` is what a warning calls the figure.
pub fn blocks(design: &Design, name: String, stage: &Stage, step: &Step) -> Vec<Block> {
    let walk = Teller { design, shape: stage.grid.shape(), step }.walk(stage);
    let (walk, diagram) =
        (Block::Paragraph(Paragraph::of(&walk)), Diagram::new(stage.clone(), step));
    let (column, least) =
        (flow_body(&design.template, Folio::at(0), false).width, diagram.least_width(design));
    match least.fits(column * MOST_BESIDE) {
        true => vec![Block::Beside(Arc::new(StepFigure { name, diagram, least }), vec![walk])],
        false => {
            vec![Block::Figure(Arc::new(StepFigure { name, diagram, least: Length::ZERO })), walk]
        }
    }
}

struct StepFigure {
    name: String,
    diagram: Diagram,
    /// The width that it takes even if it is offered less.
    least: Length,
}

impl Illustration for StepFigure {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn size(&self, design: &Design, room: Rect) -> Result<(Length, Length)> {
        let room = Rect::sized(room.width.max(self.least), room.height * MOST_HEIGHT);
        Ok(self.diagram.size(design, room))
    }

    fn draw(&self, design: &Design, page: &mut Page, area: Rect) -> Result<()> {
        if self.diagram.is_sparse(design, area) {
            design.doubt("sparse figures", || {
                format!(
                    "{} shows only its marked candidates, as others may; for all of them use a \
                     larger page, or lower `least-type` under [printer]",
                    self.name
                )
            });
        }
        self.diagram.draw(design, page, area)
    }
}
